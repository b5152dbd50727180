// A field on its way out of the room or into it: as a file, and as the address of its printed sheet.

import { html } from "../../lit.js";
import { Refusal, send } from "../../ui/api.js";
import { icon } from "../../ui/art.js";
import { toast } from "../../ui/notices.js";
import { root } from "../../ui/page.js";
import { t } from "../../ui/words.js";

/** @import { Changes, Preview } from "../types.js" */

/** The server's limit on a body. */
const MAX_BYTES = 64 * 1024;

/** @param {Preview} preview */
export function save({ file, field }) {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(file)}`;
  Object.assign(document.createElement("a"), {
    href,
    download: `field-${field.rows}x${field.lanes}.txt`,
  }).click();
}

/** The options that a file holds. Throws an error whose message is for a person. @param {Blob} file */
export async function readFile(file) {
  if (file.size > MAX_BYTES) throw new Error(t("lr-file-huge"));
  const headers = { "Content-Type": "application/octet-stream" };
  /** @type {{options: Changes}} */
  const answer = await send("/games/loop-race/file", { method: "POST", headers, body: file })
    .then((response) => response.json())
    .catch((error) => {
      throw error instanceof Refusal && error.code !== "unreachable" ? error : new Error(t("lr-file-unsent"));
    });
  return answer.options;
}

/** @param {(options: Changes) => void} onLoad */
export function loadButton(onLoad) {
  const load = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    if (file) await readFile(file).then(onLoad, (error) => toast(error.message));
    // Or choosing the same file again would do nothing.
    target.value = "";
  };
  return html`<label class="button loop-load">
    ${icon("upload")} ${t("lr-file-load")}<input class="spoken" type="file" @change=${load}>
  </label>`;
}

/** The field travels as the text of its file. @param {Preview} preview */
export const printUrl = ({ file }) => `${root}/print#${new URLSearchParams({ field: file })}`;
