// The real stage and boards, fed with the frames of real games.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { announced, freshPage, reported, setHidden } from "./page.js";

const { Stage } = await import("../../static/js/room/stage.js");
const { roomSound } = await import("../../static/js/room/commentary.js");
const { SOUNDS } = await import("../../static/js/ui/sound.js");

const python = process.env.PYTHON ?? ".venv/bin/python";
const { lobby, ...games } = JSON.parse(
  execFileSync(python, ["-m", "tests.js.frames"], { maxBuffer: 2 ** 26 }),
);

/** Plays a log to whoever holds `mine`, and returns its frames, each with what was `said` and what `sounds` it has. */
async function hear(t, frames, mine = []) {
  t.mock.timers.reset();
  freshPage(t);
  setHidden(true);
  const stage = new Stage("room", {}, () => {});
  const { ctx } = stage;
  ctx.mine = mine;
  const heard = [];
  for (const frame of frames) {
    await stage.push(frame);
    const sounds = frame.events.map((event) => ctx.board.sound(event, ctx) ?? roomSound(event, ctx));
    heard.push({ ...frame, said: announced.splice(0), sounds: sounds.filter(Boolean) });
  }
  assert.deepEqual(reported, []);
  return heard;
}

/** Each event of a type, with all that its frame said and a way to name seats. There must be some. */
function* each(heard, type) {
  const frames = heard.filter(({ events }) => events.some((event) => event.type === type));
  assert.ok(frames.length, `no ${type} in this log`);
  for (const { events, said, view } of frames) {
    const name = (seat) => [...view.seats, ...view.gone].find(({ id }) => id === seat).name;
    for (const event of events) if (event.type === type) yield { ...event, text: said.join(" "), name, view };
  }
}

const says = (text, words) => assert.ok(text.includes(words), `“${text}” lacks “${words}”`);

for (const [log, frames] of Object.entries(games)) {
  test(`${log}: every turn is told in whole sentences, to a spectator and to a player`, async (t) => {
    for (const mine of [[], ["s1"]]) {
      const heard = await hear(t, frames, mine);
      for (const { text } of each(heard, "turn_taken")) assert.notEqual(text, "");
      for (const line of heard.flatMap(({ said }) => said)) {
        assert.match(line, /^[A-Z].*[.!]$/);
        assert.doesNotMatch(line, /undefined|null|NaN|\[object|Someone| [ .,]|\b1 (steps|rows|points)/);
      }
      for (const sound of heard.flatMap(({ sounds }) => sounds)) assert.ok(sound in SOUNDS || sound[0].hz);
    }
  });

  test(`${log}: a screen that opens half-way says what the others say`, async (t) => {
    const half = Math.floor(frames.length / 2);
    const early = await hear(t, frames);
    const late = await hear(t, [{ ...frames[half], events: [] }, ...frames.slice(half + 1)]);
    const said = (heard) => heard.map((frame) => frame.said);
    assert.deepEqual(said(late.slice(1)), said(early.slice(half + 1)));
  });
}

test("the room tells who comes and goes, and keeps a right-to-left name to itself", async (t) => {
  assert.deepEqual(
    (await hear(t, lobby)).flatMap(({ said }) => said),
    [
      "Next up: Quarter Mile.",
      "Ann pulls in, only slightly on fire.",
      "Bo arrives, indicating correctly.",
      "\u2068נועה\u2069 rolls up to the grid.",
      "Di joins the queue for a seat.",
      "Bo: <b>Hello</b>",
      "Ann: Hello yourself",
      "Bo is now Bob.",
      "Bob turns cruise control on.",
      "The room is locked.",
      "The room is open again.",
      "\u2068נועה\u2069 is shown the black flag.",
      "Di takes a free seat.",
      "Bob is now the host.",
      "Ann heads for the exit.",
      "Next up: Loop Race.",
    ],
  );
});

test("the room chimes for arrivals, and for chat that is not one's own", async (t) => {
  const heard = await hear(t, lobby, ["s1"]);
  assert.deepEqual(
    heard.flatMap(({ sounds }) => sounds),
    ["join", "join", "join", "join", "chat"],
  );
});

test("Quarter Mile names each roller, roll, speeder and payout", async (t) => {
  for (const log of ["two-players", "house-rules", "real-dice"]) {
    const heard = await hear(t, games[log]);
    for (const { text, name, seat, dice } of each(heard, "rolled"))
      assert.match(text, new RegExp(`${name(seat)} rolls ${dice[0] + dice[1]}\\b`));
    for (const { text, marker } of each(heard, "pulled_over")) says(text, `in a hand costs ${marker}.`);
    for (const { text, name, payouts } of each(heard, "lane_won"))
      for (const [seat, amount] of Object.entries(payouts))
        assert.match(text, new RegExp(`${name(seat)}[\\w ,]* collects? ${amount}\\b`));
  }
});

test("Quarter Mile tells a player of their own hand and fines, and a spectator of nobody's", async (t) => {
  const told = async (mine) =>
    (await hear(t, games["two-players"], mine)).flatMap(({ said }) => said).join(" ");
  const [player, spectator] = [await told(["s1"]), await told([])];
  for (const own of [/You hold/, /is a speeder, so you pay/]) {
    assert.match(player, own);
    assert.doesNotMatch(spectator, own);
  }
});

test("Quarter Mile tells of each house rule", async (t) => {
  const heard = await hear(t, games["house-rules"]);
  for (const { text } of each(heard, "brian_joined")) says(text, "is Brian, an undercover cop");
  for (const { text, name, seat, to } of each(heard, "tricked"))
    says(text, `${name(seat)} sells ${name(to)}`);
  for (const { text, name, seat } of each(heard, "dice_grabbed")) says(text, `${name(seat)} tows the dice`);
  for (const { text, strike } of each(heard, "bumped"))
    says(text, ["2 to the pot", "everyone’s lawyer", "loses licence and cards"][strike - 1]);
});

test("Loop Race gives each move's steps, what a restart cost, and each car's points", async (t) => {
  const heard = await hear(t, games["teams-and-moving-blocks"]);
  for (const { text, name, seat, car, path, view } of each(heard, "car_moved")) {
    says(text, name(seat));
    if (!view.table.cars.find(({ id }) => id === car).place) says(text, ` ${path.length}`);
  }
  for (const { text, lost } of each(heard, "car_restarted"))
    says(text, lost > 0 ? `${lost} row` : "boxed in");
  for (const { text, points } of each(heard, "car_finished")) says(text, `for ${points} point`);
  for (const { text, standings } of each(heard, "loop_race_scored"))
    says(text, `${standings[0].team} wins the race with ${standings[0].points} points.`);
});

test("Loop Race numbers the cars of a player who has several", async (t) => {
  for (const { text, name, seat, car, view } of each(await hear(t, games["two-cars-each"]), "car_moved"))
    says(text, `${name(seat)}’s car ${view.table.cars.find(({ id }) => id === car).number}`);
});

test("Loop Race tells of a race called off, and the room of the evening's winner", async (t) => {
  const heard = await hear(t, games["evening-with-a-race-called-off"]);
  for (const { text } of each(heard, "loop_race_called_off")) says(text, "the race is called off");
  for (const { text, name, winners } of each(heard, "evening_ended"))
    says(text, `The evening goes to ${name(winners[0])}`);
});
