// Word from whoever runs the server: a notice to every room, or that this one is closed.

import { html, render } from "../lit.js";
import { icon } from "../ui/art.js";
import { onLanguage } from "../ui/catalogue.js";
import { openDialog } from "../ui/dialog.js";
import { recall, remember } from "../ui/memory.js";
import { announce, toast } from "../ui/notices.js";
import { root, topDialog } from "../ui/page.js";
import { sentence } from "../ui/text.js";
import { sentences, t } from "../ui/words.js";
import { noticeBody, restartWarning } from "./widgets/notice.js";

/** @import { Notice } from "../contract.js" */

export const styles = ["notice.css"];
export const words = ["notice"];

const REDRAW_MS = 5000;
const box = Object.assign(document.createElement("aside"), { className: "server-notice" });
/** @type {Notice | null} */
let standing = null;
let heardAt = 0;
let timer = 0;
let announced = "";

/** @param {Notice} notice */
const isPutAway = ({ id }) => !document.body.classList.contains("tv-page") && id === recall("notice", "");

function draw() {
  clearTimeout(timer);
  if (!standing || isPutAway(standing)) return box.remove();
  const { id, text, restart_in } = standing;
  const left = restart_in === null ? null : restart_in - (performance.now() - heardAt) / 1000;
  const dismiss = () => {
    remember("notice", id);
    draw();
  };
  box.setAttribute("aria-label", t("notice-from"));
  render(
    html`${icon("warning")}${noticeBody({ text, restart_in: left })}
      <button class="button" @click=${dismiss}>${sentence(t("got-it"))}</button>`,
    box,
  );
  if (!box.isConnected) document.body.append(box);
  timer = setTimeout(draw, REDRAW_MS);
}
onLanguage(draw);

/** @param {Notice | null} notice null takes the last one down */
export function showNotice(notice) {
  standing = notice;
  heardAt = performance.now();
  draw();
  if (!notice || notice.id === announced || isPutAway(notice)) return;
  announced = notice.id;
  const saying = sentences(notice.restart_in !== null && restartWarning(notice.restart_in), notice.text);
  announce(t("notice-from"));
  announce(saying);
  // The notice itself waits behind an open dialog.
  if (topDialog()) toast(t("notice-quoted", { words: saying }), "echo");
}

/** @param {boolean} isClub its owner can delete it too */
export function showClosed(isClub) {
  showNotice(null);
  document.body.classList.add("closed");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  openDialog(
    () => t("notice-closed-title"),
    () => html`<p class="room-closed">${sentence(t(isClub ? "notice-closed-club" : "notice-closed"))}</p>
      <a class="button solid" href="${root}/">${sentence(t("trouble-start-another"))}</a>`,
    { lasting: true },
  );
}
