// At a glance: who is on, the storage, and the servers.

import { html, nothing } from "../lit.js";
import { icon } from "../ui/art.js";
import { sentence, verbatim } from "../ui/text.js";
import { figure, t } from "../ui/words.js";
import { ago, alarm, line, panel, size } from "./desk.js";

/** @import { RunningServer, Storage } from "../contract.js" */
/** @import { Desk } from "./desk.js" */

const COUNTS = /** @type {const} */ (["players", "spectators", "races", "rooms"]);
const KINDS = { sqlite: "SQLite", postgresql: "PostgreSQL" };
const LOW_BYTES = 500e6;

/** @param {Desk} desk */
export const onNow = ({ overview }) =>
  panel(
    "on-now",
    t("op-on-now"),
    html`<dl class="counts">
      ${COUNTS.map(
        (what) => html`<div>
          <dt class="muted">${sentence(t(`op-count-${what}`))}</dt>
          <dd class="display">${verbatim(figure(overview.on[what]))}</dd>
        </div>`,
      )}
    </dl>`,
  );

/** Low is too little for the database's next backup. @param {Storage} storage */
function space({ kind, bytes, free_bytes }) {
  if (free_bytes === null) return kind === "postgresql" ? line(t("op-free-unknown")) : nothing;
  const free = size(free_bytes);
  return free_bytes < LOW_BYTES + (bytes ?? 0)
    ? alarm(t("op-free-low", { free }))
    : line(t("op-free", { free }));
}

/** @param {Desk} desk */
export function storage(desk) {
  const { overview } = desk;
  // On a phone the backups' own panel is far down.
  const failure = overview.servers.find((server) => server.backups?.failure)?.backups?.failure;
  const { kind, health, rooms, max_rooms, bytes } = overview.storage;
  const verdict = t(`op-health-${health}`);
  return panel("storage", t("op-storage"), [
    health === "ok"
      ? html`<p class="lead healthy">${icon("check")} ${sentence(verdict)}</p>`
      : alarm(verdict),
    failure ? alarm(t("op-backup-failed", { ago: ago(desk, failure.at) })) : nothing,
    space(overview.storage),
    bytes === null ? nothing : line(t("op-database", { kind: KINDS[kind], size: size(bytes) })),
    rooms === null ? nothing : (rooms < max_rooms ? line : alarm)(t("op-stored", { rooms, most: max_rooms })),
  ]);
}

/** @param {Desk} desk */
export function servers(desk) {
  const { version, servers: all } = desk.overview;
  const redis = (/** @type {RunningServer} */ server) => (server.bus_up ? nothing : alarm(t("op-no-redis")));
  const oneOfSeveral = (/** @type {RunningServer} */ server) => {
    const facts = { version: server.version, ago: ago(desk, server.started_at), people: server.people };
    return html`<li><b>${verbatim(server.host)}</b>${line(t("op-server-line", facts))}${redis(server)}</li>`;
  };
  // Whichever server answers comes first, and a load balancer takes turns.
  const steady = [...all].sort((a, b) => a.started_at - b.started_at);
  return panel("servers", t("op-server"), [
    html`<p class="lead">${sentence(t("op-version", { version }))}</p>`,
    all.length > 1
      ? html`<ul class="stack">${steady.map(oneOfSeveral)}</ul>`
      : [line(t("op-started", { ago: ago(desk, all[0].started_at) })), redis(all[0])],
  ]);
}
