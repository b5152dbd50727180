import assert from "node:assert/strict";
import { test } from "node:test";
import { announced, freshPage, reported, setHidden } from "./page.js";

const { Stage } = await import("../../static/js/room/stage.js");

const viewAt = (seq) => ({ game: "loop-race", seats: [], queue: [], gone: [], table: { turn: seq } });
const frame = (seq, ...types) => ({ seq, events: types.map((type) => ({ type })), view: viewAt(seq) });
const move = (seq) => frame(seq, "turn_taken", "car_moved");

/** A stage at record 0, whose board takes a second over each move. `shown` has each view that it drew. */
function setStage(t, board = {}) {
  const pass = freshPage(t);
  const shown = [];
  const stage = new Stage("room", {}, ({ view }) => {
    if (view.table.turn !== (shown.at(-1) ?? 0)) shown.push(view.table.turn);
  });
  stage.ctx.view = viewAt(0);
  stage.ctx.board = {
    tell: ({ type }, _, { seq }) => (type === "car_moved" ? `Move ${seq}.` : null),
    animate: ({ type }, ctx) => type === "car_moved" && ctx.wait(1000),
    ...board,
  };
  return { stage, ctx: stage.ctx, shown, pass };
}

test("a move is played, then told and shown, and the next waits for it", async (t) => {
  const { stage, ctx, shown, pass } = setStage(t);
  stage.push(move(1));
  stage.push(move(2));
  await pass(999);
  assert.deepEqual([shown, announced, ctx.busy], [[], [], true]);
  await pass(1);
  assert.deepEqual([shown, announced, ctx.busy], [[1], ["Move 1."], true]);
  await pass(1000);
  assert.deepEqual([shown, announced, ctx.busy], [[1, 2], ["Move 1.", "Move 2."], false]);
});

test("a board can have an event told before it is played", async (t) => {
  const { stage, shown, pass } = setStage(t, { tellsAtOnce: () => true });
  stage.push(move(1));
  await pass();
  assert.deepEqual([shown, announced], [[], ["Move 1."]]);
  await pass(1000);
  assert.deepEqual(announced, ["Move 1."]);
});

test("a race's first view is shown before its events, which need its table", async (t) => {
  const { stage, shown, pass } = setStage(t);
  stage.push(frame(1, "race_started", "car_moved"));
  await pass();
  assert.deepEqual([shown, announced], [[1], []]);
});

test("with two moves waiting it skips to the last, which it plays, and loses no line", async (t) => {
  const { stage, shown, pass } = setStage(t);
  stage.push(move(1));
  await pass(100);
  stage.push(move(2));
  stage.push(move(3));
  await pass();
  assert.deepEqual(shown, [1, 2]);
  await pass(1000);
  assert.deepEqual(announced, ["Move 1.", "Move 2.", "Move 3."]);
});

test("a backlog that comes one message at a time is told whole, and not drawn move by move", async (t) => {
  const { stage, shown, pass } = setStage(t);
  setHidden(true);
  const { port1: socket, port2: server } = new MessageChannel();
  socket.onmessage = ({ data }) => stage.push(move(data));
  for (let seq = 1; seq <= 40; seq++) server.postMessage(seq);
  await pass();
  socket.close();
  assert.deepEqual([shown, announced.length], [[1, 39, 40], 40]);
});

test("countdowns that come just after a frame are not lost", async (t) => {
  const { stage, ctx, pass } = setStage(t);
  stage.push({ ...frame(1, "dressed"), timers: [{ left: 20 }] });
  await stage.reached(1);
  stage.retime([{ left: 15 }]);
  await pass();
  assert.deepEqual(ctx.timers, [{ left: 15 }]);
});

test("what is no move does not hurry it", async (t) => {
  const { stage, shown, pass } = setStage(t);
  for (const each of [move(1), frame(2, "dressed"), frame(3, "dressed"), frame(4, "dressed")])
    stage.push(each);
  await pass(999);
  assert.deepEqual(shown, []);
  await pass(1);
  assert.deepEqual(shown, [1, 2, 3, 4]);
});

test("a jump cuts the move short, and drops those that wait", async (t) => {
  const { stage, ctx, shown, pass } = setStage(t);
  stage.push(move(1));
  stage.push(move(2));
  await pass(100);
  stage.jump({ seq: 9, view: viewAt(9) });
  await pass();
  assert.deepEqual([shown, ctx.seq, ctx.busy], [[1, 9], 9, false]);
});

test("a hidden page waits for no animation", async (t) => {
  const { stage, shown, pass } = setStage(t);
  stage.push(move(1));
  await pass(100);
  setHidden(true);
  await pass();
  stage.push(move(2));
  await pass();
  assert.deepEqual(shown, [1, 2]);
});

test("nor does a page that shows something other than the board", async (t) => {
  const { stage, shown, pass } = setStage(t);
  stage.showsBoard = () => false;
  stage.push(move(1));
  await pass();
  assert.deepEqual([shown, announced], [[1], ["Move 1."]]);
});

test("a fault in one animation is reported, and holds up nothing", async (t) => {
  const fault = new Error("no such car");
  const { stage, shown, pass } = setStage(t, {
    animate: (_, __, { seq }) => seq === 1 && Promise.reject(fault),
  });
  stage.push(move(1));
  stage.push(move(2));
  await pass();
  assert.deepEqual([shown, reported], [[1, 2], [fault]]);
});

test("a record is reached once it is on screen, though more are to come", async (t) => {
  const { stage, pass } = setStage(t);
  const reached = t.mock.fn();
  stage.push(move(1));
  stage.push(move(2));
  stage.reached(1).then(reached);
  await pass(999);
  assert.equal(reached.mock.callCount(), 0);
  await pass(1);
  assert.equal(reached.mock.callCount(), 1);
});

test("new countdowns wait for the frame that they belong to", async (t) => {
  const { stage, ctx, pass } = setStage(t);
  stage.push({ ...move(1), timers: [{ left: 20 }] });
  stage.retime([{ left: 15 }]);
  assert.deepEqual(ctx.timers, []);
  await pass(1000);
  assert.deepEqual(ctx.timers, [{ left: 15 }]);
  stage.retime([]);
  assert.deepEqual(ctx.timers, []);
});

test("the feed keeps the newest 60 lines, in the order of their records", (t) => {
  const { stage, ctx } = setStage(t);
  for (let seq = 2; seq <= 140; seq += 2) stage.note({ text: "On time." }, seq);
  stage.note({ text: "Late." }, 137);
  const order = ctx.lines.map(({ seq }) => seq);
  assert.deepEqual([order.length, order.slice(0, 4)], [60, [140, 138, 137, 136]]);
});

test("another game brings its own board, and an empty feed", async (t) => {
  const { stage, ctx } = setStage(t);
  stage.note({ text: "Old news." }, 0);
  await stage.jump({ seq: 1, view: { ...viewAt(1), game: "quarter-mile" } });
  assert.equal(ctx.board, (await import("../../static/js/quarter-mile/index.js")).default);
  assert.deepEqual(ctx.lines, []);
});

test("a board that cannot be fetched is owned up to", async (t) => {
  const { stage, shown } = setStage(t);
  stage.onBoardMissing = t.mock.fn();
  await stage.jump({ seq: 1, view: { ...viewAt(1), game: "no-such-game" } });
  assert.deepEqual([stage.onBoardMissing.mock.callCount(), shown], [1, []]);
});
