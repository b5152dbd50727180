import assert from "node:assert/strict";
import { test } from "node:test";
import { freshPage, tap } from "./page.js";

const { Caller } = await import("../../static/js/caller/caller.js");
const { voiceFor } = await import("../../static/js/caller/voice.js");
const { mute } = await import("../../static/js/ui/sound.js");

const HELLO = "Your race caller is on the air.";
const voice = (lang, localService = true) => ({ lang, localService, default: false });

globalThis.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};

/** Queues lines as a browser does, and takes `lineMs` over each. `heard` marks those cut short with a dash. */
class Synthesiser {
  heard = [];
  voices = [voice("en-GB")];
  allowed = true;
  lineMs = 2500;
  #queue = [];
  #ending;

  getVoices = () => this.voices;

  speak(utterance) {
    if (!this.allowed) return queueMicrotask(() => utterance.onerror({ error: "not-allowed" }));
    if (this.#queue.push(utterance) === 1) this.#begin();
  }

  cancel() {
    clearTimeout(this.#ending);
    if (this.#queue.length) this.heard.push(`${this.heard.pop()}—`);
    for (const each of this.#queue.splice(0)) queueMicrotask(() => each.onerror({ error: "interrupted" }));
  }

  #begin() {
    const [utterance] = this.#queue;
    this.heard.push(utterance.text);
    queueMicrotask(utterance.onstart);
    this.#ending = setTimeout(() => {
      this.#queue.shift();
      if (this.#queue.length) this.#begin();
      utterance.onend();
    }, this.lineMs);
  }
}

/** A caller that is on, and has had time to say hello. */
async function onAir(t, changes = {}) {
  const pass = freshPage(t);
  const engine = Object.assign(new Synthesiser(), changes);
  globalThis.speechSynthesis = engine;
  mute(false);
  const view = { race: 1, seats: [{ name: "Ann" }], queue: [], gone: [], table: { turn: 1, to_act: "a" } };
  const ctx = { view, wanted: true, name: () => "Ann", redraw: () => caller.follow(ctx, ctx.wanted) };
  const stage = { ctx };
  const caller = new Caller(stage);
  ctx.redraw();
  await pass(2500);
  const greeting = engine.heard.splice(0);
  const tell = (text, type = "advanced") => stage.onTold({ text }, { type });
  return { caller, ctx, engine, heard: engine.heard, greeting, tell, pass };
}

test("however fast the race, each line begins within two seconds of its move", async (t) => {
  const { heard, tell, pass } = await onAir(t);
  for (let move = 0; move < 100; move++) {
    tell(`${move}`);
    const before = heard.length;
    await pass(400);
    if (heard.length > before) assert.equal(heard.at(-1), `${move}`);
  }
  await pass(5000);
  assert.deepEqual([heard.length, heard.at(-1)], [17, "99"]);
});

test("a line that has waited too long is dropped, and a long one gives way", async (t) => {
  const { engine, heard, tell, pass } = await onAir(t);
  tell("One");
  tell("Stale");
  await pass(2500);
  engine.lineMs = 9000;
  tell("A long-winded line about the satnav");
  await pass(3000);
  tell("Fresh");
  assert.deepEqual(heard, ["One", "A long-winded line about the satnav—", "Fresh"]);
});

test("the finish interrupts, and nothing interrupts the finish", async (t) => {
  const { heard, tell, pass } = await onAir(t);
  tell("Rolls");
  tell("Waits");
  tell("Wins", "lane_won");
  tell("The evening is over", "evening_ended");
  tell("Chatter");
  await pass(10_000);
  assert.deepEqual(heard, ["Rolls—", "Wins", "The evening is over"]);
});

test("an engine that never reports the end of a line does not silence the caller", async (t) => {
  const { engine, heard, tell, pass } = await onAir(t);
  engine.lineMs = 1e9;
  tell("Wins", "lane_won");
  await pass(4000);
  tell("Next");
  assert.deepEqual(heard, ["Wins—", "Next"]);
});

test("chat, arrivals and moves that the board skips are not read out", async (t) => {
  const { ctx, heard, tell } = await onAir(t);
  for (const type of ["chatted", "joined", "renamed", "left"]) tell("Rude", type);
  ctx.hurrying = true;
  tell("Skipped");
  tell("\u2068Ann\u2069 wins", "lane_won");
  assert.deepEqual(heard, ["Ann wins"]);
});

for (const [what, happen] of Object.entries({
  muting: () => mute(true),
  "switching off": (ctx) => Object.assign(ctx, { wanted: false }),
  "a change of name": (ctx) => Object.assign(ctx.view, { seats: [{ name: "Bo" }] }),
})) {
  test(`${what} stops the caller in mid-word`, async (t) => {
    const { ctx, heard, tell, pass } = await onAir(t);
    tell("Ann rolls");
    await pass(1000);
    tell("Ann pays");
    happen(ctx);
    ctx.redraw();
    await pass(5000);
    tell("Later");
    assert.deepEqual(heard, ["Ann rolls—", ...(what === "a change of name" ? ["Later"] : [])]);
  });
}

test("a player on this device is told once that it is their turn, after the last move", async (t) => {
  const { ctx, heard, tell, pass } = await onAir(t);
  tell("Bo rolls");
  ctx.myTurn = true;
  ctx.redraw();
  await pass(6000);
  ctx.redraw();
  assert.deepEqual(heard, ["Bo rolls", "Ann, it is your turn."]);
});

test("it asks for a tap where the browser wants one, and answers it", async (t) => {
  const { caller, engine, heard, pass } = await onAir(t, { allowed: false });
  assert.match(caller.trouble, /^Click, tap/);
  engine.allowed = true;
  tap();
  await pass();
  assert.deepEqual([heard, caller.trouble], [[HELLO], null]);
});

test("with no voice for the language it says so and is silent, until one comes", async (t) => {
  const { caller, engine, heard, greeting, tell, pass } = await onAir(t, { voices: [voice("de-DE")] });
  tell("Rolls");
  assert.deepEqual([greeting, heard], [[], []]);
  assert.match(caller.trouble, /no voice/);
  engine.voices.push(voice("en-US"));
  engine.onvoiceschanged();
  await pass();
  assert.deepEqual([heard, caller.trouble], [[HELLO], null]);
});

test("a voice on the device comes before the region's own", () => {
  const voices = [voice("en-US"), voice("pt-BR", false), voice("pt-PT"), voice("pt_BR")];
  assert.equal(voiceFor(voices, "pt-BR"), voices[3]);
  assert.equal(voiceFor(voices.slice(0, 3), "pt-BR"), voices[2]);
  assert.equal(voiceFor(voices, "ja"), undefined);
});
