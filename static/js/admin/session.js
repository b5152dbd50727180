// The operator's requests. The password is kept in this page's memory and nowhere else.

import { api, Refusal, send } from "../ui/api.js";

/** @import { NewNotice } from "../contract.js" */

/** Percent-encoded, since a header holds only Latin-1 and loses its outer spaces. */
let token = "";

/** @param {string} password empty to sign out */
export function usePassword(password) {
  token = encodeURIComponent(password);
}

export const getOverview = () => api("/admin/overview", undefined, token);

/** @param {{after: string, q: string, on: boolean}} wanted */
export const getRooms = ({ after, q, on }) =>
  api(`/admin/rooms?after=${after}&on=${on}&q=${encodeURIComponent(q)}`, undefined, token);

/** @param {string} code */
export const deleteRoom = (code) => send(`/admin/rooms/${code}`, { method: "DELETE" }, token);

/** @param {NewNotice} notice */
export const postNotice = (notice) => api("/admin/notice", notice, token);

export const withdrawNotice = () => send("/admin/notice", { method: "DELETE" }, token);

export async function getBackup() {
  const response = await send("/admin/backup", {}, token);
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const whole = await response.blob().catch(() => {
    throw new Refusal({ code: "unreachable", key: "unreachable", message: "" });
  });
  return new File([whole], name ?? "speedway-backup.sqlite3");
}
