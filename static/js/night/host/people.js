// Everyone whose name can be on a screen, to rename or remove.

import { html, nothing, repeat } from "../../lit.js";
import { clubTools } from "../../room/club.js";
import { everyone } from "../../room/everyone.js";
import { tokenOf } from "../../room/seats.js";
import { api } from "../../ui/api.js";
import { icon } from "../../ui/art.js";
import { areYouSure, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { code } from "../../ui/page.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { openDoor, waitingAtDoor } from "./door.js";

/** @import { Person } from "../../contract.js" */
/** @import { Context } from "../../room/board.js" */

const ROWS_AT_A_TIME = 40;

/** Case, accents and fancy letters make no difference to a search. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();

/** @param {Person} person */
const whom = ({ seat, fan }) => (seat ? { seat } : { fan });

/** @param {Context} ctx @param {Person} person @param {() => void} done */
function openRename(ctx, person, done) {
  const body = (/** @type {() => void} */ close) => {
    const submit = async (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
      event.preventDefault();
      const name = event.target.person.value.trim();
      if (name !== person.name && !(await ctx.send("rename", { name, ...whom(person) }, ctx.view.host)))
        return;
      close();
      done();
    };
    return html`<form class="stack" @submit=${submit}>
      <label class="label">${t("host-new-name")}
        <input class="field" name="person" dir="auto" autocomplete="off" enterkeyhint="done" autofocus value=${person.name}
          @focus=${(/** @type {{target: HTMLInputElement}} */ event) => event.target.select()}>
      </label>
      <p class="muted">${t("host-rename-means")}</p>
      <button class="button solid">${t("host-rename")}</button>
    </form>`;
  };
  openDialog(() => t("host-rename-who", { who: person.name }), body, { lasting: true });
}

/** @param {Context} ctx @param {Omit<Person, "role">} person @param {() => void} [done] */
export async function remove(ctx, { name, seat, fan }, done) {
  // A member's name is in the club's table, and goes from there only if the host says so.
  const club = everyone(ctx.view).some(({ id, left }) => id === seat && !left) && clubTools(ctx);
  if (club && seat) return club.openRemove(ctx, seat, done);
  const sure = await areYouSure(
    () => t("seat-remove-sure", { who: name }),
    () => t("host-remove-means"),
    () => t("seat-remove-yes"),
  );
  if (!sure) return;
  const { host } = ctx.view;
  await (seat
    ? ctx.send("kick", { seat, forget: true }, host)
    : ctx.send("remove_fan", { fan: fan ?? "" }, host));
  done?.();
}

/** @param {Context} ctx @param {Person} person @param {() => void} refresh */
const row = (ctx, person, refresh) =>
  html`<li>
    <span class="host-who"><b>${verbatim(person.name)}</b> <small>${sentence(t("host-role", { role: person.role }))}</small></span>
    <button class="button bare" aria-label="${t("host-rename")} · ${person.name}"
      @click=${() => openRename(ctx, person, refresh)}>${t("host-rename")}</button>
    <button class="button square bare" aria-label=${t("roster-remove", { who: person.name })}
      ?disabled=${ctx.mine.some((seat) => seat === person.seat)} @click=${() => remove(ctx, person, refresh)}>${icon("close")}</button>
  </li>`;

/** The list is fetched when asked for and after each change, so no row moves under a finger. @param {Context} ctx */
export function openPeople(ctx) {
  /** @type {(Person & {plain: string})[] | null} */
  let people = null;
  let [query, most] = ["", ROWS_AT_A_TIME];
  const refresh = async () => {
    try {
      const answer = await api(`/rooms/${code}/people`, undefined, tokenOf(ctx.view.host));
      people = answer.people.map((person) => ({ ...person, plain: plain(person.name) }));
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    ctx.redraw();
  };
  const search = (/** @type {{target: HTMLInputElement}} */ event) => {
    [query, most] = [plain(event.target.value), ROWS_AT_A_TIME];
    ctx.redraw();
  };
  const showMore = () => {
    most += ROWS_AT_A_TIME;
    ctx.redraw();
  };
  const body = () => {
    const found = people?.filter((person) => person.plain.includes(query)) ?? [];
    const waiting = waitingAtDoor(ctx);
    return html`
      ${waiting ? html`<button class="button solid" @click=${() => openDoor(ctx, refresh)}>${t("host-at-door", { count: waiting })}</button>` : nothing}
      <div class="host-search">
        <input class="field" type="search" dir="auto" autocomplete="off" aria-label=${t("host-search")}
          placeholder=${t("host-search")} @input=${search}>
        <button class="button square" aria-label=${t("host-refresh")} @click=${refresh}>${icon("replay")}</button>
      </div>
      <p class="muted" role="status">${people ? sentence(t("host-found", { count: found.length })) : nothing}</p>
      <ul class="host-list tall" aria-label=${t("host-people")}>
        ${repeat(
          found.slice(0, most),
          ({ seat, fan }) => seat ?? fan,
          (person) => row(ctx, person, refresh),
        )}
      </ul>
      ${found.length > most ? html`<button class="button" @click=${showMore}>${t("host-more")}</button>` : nothing}`;
  };
  openDialog(() => t("host-people"), body, { lasting: true, applies: () => ctx.isHost });
  refresh();
}
