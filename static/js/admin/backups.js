// Backups: the scheduled ones, and one to download.

import { html, nothing } from "../lit.js";
import { icon } from "../ui/art.js";
import { toast } from "../ui/notices.js";
import { sentence, verbatim } from "../ui/text.js";
import { rich, t } from "../ui/words.js";
import { ago, alarm, attempt, line, panel, size } from "./desk.js";
import { getBackup } from "./session.js";

/** @import { ScheduledBackups } from "../contract.js" */
/** @import { Desk } from "./desk.js" */

const SAVING_MS = 60_000;
let downloading = false;

/** @param {Desk} desk */
async function download(desk) {
  if (downloading) return;
  downloading = true;
  desk.redraw();
  await attempt(desk, async () => {
    const file = await getBackup().finally(() => {
      downloading = false;
    });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
    toast(t("op-downloaded"), "news");
  });
}

/** @param {string} text from the machine, in no reader's language */
const literal = (text) => html`<code dir="ltr" translate="no">${text}</code>`;

/** @param {Desk} desk @param {ScheduledBackups} schedule */
const scheduled = (desk, { folder, hours, keep, last, failure }) => [
  failure
    ? [alarm(t("op-backup-failed", { ago: ago(desk, failure.at) })), html`<p>${literal(failure.reason)}</p>`]
    : nothing,
  html`<p><b>${sentence(last ? t("op-last-backup", { ago: ago(desk, last.at), size: size(last.bytes) }) : t("op-no-backup-yet"))}</b></p>`,
  html`<p class="muted">${rich("op-schedule", { hours, folder: literal(folder) })} ${sentence(t("op-rotation", { keep }))}</p>`,
];

/** @param {Desk} desk */
export function backups(desk) {
  // Workers of one machine share a folder, and only the one whose turn it was knows of a failure.
  /** @type {Map<string, {host: string, schedule: ScheduledBackups}>} */
  const folders = new Map();
  for (const { host, backups: schedule } of [...desk.overview.servers].sort(
    (a, b) => a.started_at - b.started_at,
  )) {
    const place = `${host}:${schedule?.folder}`;
    if (schedule && !folders.get(place)?.schedule.failure) folders.set(place, { host, schedule });
  }
  return panel("backups", t("op-backups"), [
    folders.size
      ? [...folders.values()].map(({ host, schedule }) => [
          folders.size > 1 ? html`<h3>${verbatim(host)}</h3>` : nothing,
          scheduled(desk, schedule),
        ])
      : html`<p>${rich("op-unscheduled", { flag: literal("--backup-dir") })}</p>`,
    html`<button class="button" aria-disabled=${downloading} data-meaning="backup" @click=${() => download(desk)}>
      ${icon("download")}${sentence(t(downloading ? "op-downloading" : "op-download"))}
    </button>`,
    html`<div class="muted">${line(t("op-download-private"))}</div>`,
  ]);
}
