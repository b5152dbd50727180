import assert from "node:assert/strict";
import { test } from "node:test";
import { pictureAt, runningOrder } from "../../static/js/watch/tv/show/running-order.js";

const RESULT = {
  phase: "playing",
  racing: false,
  table: {},
  betting: { open: false },
  options: { bet_time: 30 },
};

/** Each picture that comes up within so many seconds, with how long it stays. */
function watch(order, seconds) {
  const seen = [];
  for (let gone = 0; gone < seconds; ) {
    const { picture, left } = pictureAt(order, gone + 1e-9);
    seen.push([picture, left]);
    gone += left + 1e-6;
  }
  return seen;
}
const names = (order, seconds) =>
  watch(order, seconds)
    .map(([picture]) => picture)
    .join(" ");

test("the lobby, the betting and the race each keep their picture", () => {
  const at = (view) => pictureAt(runningOrder({ ...RESULT, ...view }, false), 3600);
  assert.deepEqual(at({ phase: "lobby", table: null, betting: null }), {
    picture: "joining",
    left: Infinity,
  });
  assert.equal(at({ racing: true, betting: { open: true } }).picture, "tote");
  assert.equal(at({ racing: true }).picture, "race");
});

test("the photo is shown once, and the rest go round until the next race", () => {
  assert.equal(
    names(runningOrder(RESULT, true), 59),
    "photo result payouts leaders next result payouts leaders next",
  );
  assert.equal(names(runningOrder(RESULT, false), 28), "result payouts leaders next result");
});

test("a night without betting has no picture about money", () => {
  const view = { ...RESULT, betting: null, options: { bet_time: 0 } };
  assert.equal(names(runningOrder(view, true), 17), "photo result next");
  assert.equal(names(runningOrder({ ...view, phase: "finished" }, false), 14), "finale");
});

test("the last race is paid out before the champion is shown", () => {
  const order = runningOrder({ ...RESULT, phase: "finished" }, true);
  assert.equal(names(order, 55), "photo result payouts champion finale leaders champion");
});

test("however soon the next race starts, the payouts are shown, and nothing for under three seconds", () => {
  for (let seconds = 3; seconds <= 40; seconds++) {
    const seen = watch(runningOrder(RESULT, true, seconds), seconds);
    assert.ok(
      seen.some(([picture]) => picture === "payouts"),
      `${seconds}`,
    );
    assert.ok(
      seen.every(([, stays]) => stays > 2.99),
      `${seconds}`,
    );
  }
  assert.equal(names(runningOrder(RESULT, true, 20), 20), "photo result payouts leaders next");
  assert.equal(names(runningOrder(RESULT, true, 8), 8), "photo payouts");
});
