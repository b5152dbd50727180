// The server's sums on cards and offers. They are asked for only while something shows them.

import { api, Refusal } from "../../../ui/api.js";
import { isAdvised, player } from "../../board/table.js";

/** @import { Advice, Ctx, Side } from "../../types.js" */
/** @typedef {{seat: string, offer: {to: string, give: Side, take: Side} | null}} Question whom to advise, and on what draft */
/** @typedef {{seq: number, race: number, turn: number, question: Question, advice: Advice | null}} Answer */

const BETWEEN_ASKS_MS = 150;
const RETRY_MS = 3000;
/** Figures stay up while the next are on their way, but not for more rolls than this. */
const TURNS_FRESH = 3;
/** How long a sheet waits for its figures, before it opens without them. */
const PATIENCE_MS = 500;

const newAdviser = () => ({
  /** The open sheet's. */
  question: /** @type {Question | null} */ (null),
  /** The table and the question that were last asked about. */
  asked: "",
  /** The request on its way, if any. */
  asking: /** @type {Promise<void> | null} */ (null),
  resting: false,
  shown: /** @type {Answer | null} */ (null),
  /** May be of a roll whose dice have yet to land on this screen. */
  latest: /** @type {Answer | null} */ (null),
});

/** @param {Ctx} ctx @param {Question} question */
async function ask(ctx, question) {
  const adviser = ctx.keep(newAdviser);
  const { code, race, table } = ctx.view;
  const { seat, offer } = question;
  let rest = BETWEEN_ASKS_MS;
  adviser.resting = true;
  try {
    const answer = await api(`/rooms/${code}/advice`, { seat, what_if: offer && { do: "offer", ...offer } });
    adviser.latest = { ...answer, race, turn: table.turn, question };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Trading works without figures, and none are better than old ones.
    Object.assign(adviser, { shown: null, latest: null, asked: "" });
    rest = RETRY_MS;
  }
  ctx.redraw();
  setTimeout(() => {
    adviser.resting = false;
    ctx.redraw();
  }, rest);
}

/** The latest advice, asked for again if the table or the question has changed. @param {Ctx} ctx @param {Question} [question] */
export function adviceOn(ctx, question) {
  const adviser = ctx.keep(newAdviser);
  if (!isAdvised(ctx)) return null;
  if (question) adviser.question = question;
  const { race, table } = ctx.view;
  const wanted = adviser.question ?? { seat: player(ctx) ?? "", offer: null };
  const now = JSON.stringify([race, table.turn, table.hands, table.offers, wanted]);
  if (now !== adviser.asked && !adviser.resting && !table.dice) {
    adviser.asked = now;
    adviser.asking = ask(ctx, wanted);
  }
  if (adviser.latest && adviser.latest.seq <= ctx.seq) adviser.shown = adviser.latest;
  const { shown } = adviser;
  return shown?.race === race && table.turn - shown.turn <= TURNS_FRESH ? shown : null;
}

/** Whether an answer is to what the sheet asks now. @param {Ctx} ctx @param {Answer} answer */
export const isToThePoint = (ctx, { question }) =>
  JSON.stringify(question) === JSON.stringify(ctx.keep(newAdviser).question);

/** So that a sheet opens with its deals in place. Gives whether they came in time. @param {Ctx} ctx @param {string} seat */
export async function firstAdvice(ctx, seat) {
  adviceOn(ctx, { seat, offer: null });
  await Promise.race([ctx.keep(newAdviser).asking, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  return adviceOn(ctx)?.question.seat === seat;
}

/** @param {Ctx} ctx */
export function forgetQuestion(ctx) {
  ctx.keep(newAdviser).question = null;
}
