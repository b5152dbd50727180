import assert from "node:assert/strict";
import { test } from "node:test";
import { comeOnline, freshPage, setHidden } from "./page.js";

const { Connection } = await import("../../static/js/room/connection.js");

const WELCOME = {
  type: "welcome",
  seats: ["s1"],
  seq: 1,
  view: { locked: false, table: { turn: 3, race: 1 } },
};
const ROLL = { do: "roll", as: "s1", turn: 3 };
const refused = (id, code) => ({ type: "refused", id, error: { code, message: "" } });

/** A connection that has begun to open. The test plays the server, and each retry waits its longest. */
function connect(t, tokens = () => ["secret"]) {
  const line = { pass: freshPage(t), sockets: [], statuses: [], httpIsUp: false };
  globalThis.WebSocket = class {
    static OPEN = 1;
    sent = [];
    constructor(url) {
      this.url = url;
      line.sockets.push(this);
      line.socket = this;
    }
    send = (text) => this.sent.push(JSON.parse(text));
    close = () => Object.assign(this, { readyState: 3 });
    say = (message) => this.onmessage?.({ data: JSON.stringify(message) });
    cut = () => this.close().onclose?.();
    upgrade = () => Object.assign(this, { readyState: 1 }).onopen();
    welcome() {
      this.upgrade();
      this.say(WELCOME);
    }
  };
  t.mock.method(Math, "random", () => 1);
  globalThis.fetch = async () => (line.httpIsUp ? { ok: true, json: () => ({}) } : Promise.reject());
  line.connection = new Connection(tokens);
  line.connection.on("status", (status) => line.statuses.push(status));
  line.connection.open();
  return line;
}

function online(t, tokens) {
  const line = connect(t, tokens);
  line.socket.welcome();
  line.socket.sent.length = 0;
  return line;
}

test("it says hello under the page's sub-path, and is online once welcomed", (t) => {
  const { socket, connection } = connect(t);
  socket.upgrade();
  assert.equal(socket.url, "wss://speedway.test/games/ws/BCDFGH");
  assert.deepEqual([socket.sent[0].type, socket.sent[0].tokens], ["hello", ["secret"]]);
  assert.equal(connection.status, "connecting");
  socket.say(WELCOME);
  assert.equal(connection.status, "online");
});

test("each hello has the tokens of the moment, and a spectator's has none", (t) => {
  const tokens = [];
  const line = connect(t, () => [...tokens]);
  line.socket.welcome();
  tokens.push("new");
  line.connection.open();
  line.socket.welcome();
  const hellos = line.sockets.map(({ sent, readyState }) => [sent[0].tokens, readyState]);
  assert.deepEqual(hellos, [
    [undefined, 3],
    [["new"], 1],
  ]);
});

test("a refused hello is told apart from a refused command", (t) => {
  const { socket, connection } = connect(t);
  const heard = [];
  for (const type of ["turned_away", "refused"]) connection.on(type, () => heard.push(type));
  socket.upgrade();
  socket.say(refused(null, "stands_full"));
  assert.deepEqual(heard, ["turned_away"]);
});

test("a change is heard as a whole update, and one out of order brings a new socket", async (t) => {
  const { socket, sockets, connection, pass } = online(t);
  const views = [];
  connection.on("update", ({ view }) => views.push(view));
  socket.say({ type: "change", seq: 2, changes: { table: { turn: 4 } } });
  socket.say({ type: "change", seq: 3, changes: { locked: true } });
  socket.say({ type: "change", seq: 5, changes: { locked: false } });
  assert.deepEqual(views, [
    { locked: false, table: { turn: 4, race: 1 } },
    { locked: true, table: { turn: 4, race: 1 } },
  ]);
  await pass(100);
  assert.equal(sockets.length, 2);
});

test("each command gets its own answer", async (t) => {
  const { socket, connection } = online(t);
  const answers = [connection.command(ROLL), connection.command(ROLL)];
  const [first, second] = socket.sent.map(({ id }) => id);
  socket.say(refused(second, "stale_turn"));
  socket.say({ type: "ack", id: first, seq: 2 });
  const types = (await Promise.all(answers)).map(({ type }) => type);
  assert.deepEqual(types, ["ack", "refused"]);
});

test("a command waits for the welcome, and a reaction does not", (t) => {
  const { socket, connection } = connect(t);
  socket.upgrade();
  connection.command(ROLL);
  connection.post({ type: "react", reaction: "boo" });
  assert.equal(socket.sent.length, 1);
  socket.say(WELCOME);
  assert.deepEqual(socket.sent.slice(1), [{ type: "command", ...ROLL, id: socket.sent[1].id }]);
});

test("only an unanswered command is sent again after a cut, under the same id", async (t) => {
  const line = online(t);
  line.connection.command(ROLL);
  line.connection.command({ ...ROLL, turn: 4 });
  const [answered, lost] = line.socket.sent;
  line.socket.say({ type: "ack", id: answered.id, seq: 2 });
  line.socket.cut();
  await line.pass(100);
  line.socket.welcome();
  assert.deepEqual(line.sockets[1].sent.slice(1), [lost]);
});

test("a command that could not be stored is sent again until it is", async (t) => {
  const { socket, connection, statuses, pass } = online(t);
  const answer = connection.command(ROLL);
  const [command] = socket.sent;
  socket.say(refused(command.id, "storage_down"));
  await pass(1500);
  assert.deepEqual(socket.sent, [command, command]);
  socket.say({ type: "ack", id: command.id, seq: 2 });
  assert.equal((await answer).type, "ack");
  assert.deepEqual(statuses, ["online", "stalled", "online"]);
});

test("an unanswered command stalls after 4 seconds, and the socket is given up after 5", async (t) => {
  const { sockets, connection, pass } = online(t);
  connection.command(ROLL);
  await pass(3999);
  assert.equal(connection.status, "online");
  await pass(1);
  assert.deepEqual([connection.status, sockets.length], ["stalled", 1]);
  await pass(1100);
  assert.equal(sockets.length, 2);
});

test("a quiet socket is pinged, and kept only while it answers", async (t) => {
  const { socket, sockets, pass } = online(t);
  await pass(15_000);
  assert.deepEqual(socket.sent, [{ type: "ping" }]);
  socket.say({ type: "pong" });
  await pass(15_000 + 4999);
  assert.deepEqual([socket.sent.length, socket.readyState], [2, 1]);
  await pass(1);
  await pass(100);
  assert.deepEqual([socket.readyState, sockets.length], [3, 2]);
});

test("a phone that wakes gives a dead socket 2 seconds", async (t) => {
  const { socket, pass } = online(t);
  setHidden(true);
  assert.deepEqual(socket.sent, []);
  setHidden(false);
  await pass(2000);
  assert.deepEqual([socket.sent, socket.readyState], [[{ type: "ping" }], 3]);
});

test("a quick reconnection goes unmentioned, and a slow one does not", async (t) => {
  const line = online(t);
  line.socket.cut();
  await line.pass(1400);
  line.socket.welcome();
  await line.pass(3000);
  assert.ok(!line.statuses.includes("offline"));
  line.socket.cut();
  await line.pass(1500);
  assert.equal(line.connection.status, "offline");
});

test("retries slow down to one in 5 seconds, and a welcome makes them quick again", async (t) => {
  const line = online(t);
  async function retriesAfter(ms) {
    const lost = line.socket;
    lost.cut();
    await line.pass(ms - 1);
    assert.equal(line.socket, lost, `before ${ms} ms`);
    await line.pass(1);
    assert.notEqual(line.socket, lost, `after ${ms} ms`);
  }
  for (const ms of [100, 200, 400, 800, 1600, 3200, 5000, 5000]) await retriesAfter(ms);
  line.socket.welcome();
  await retriesAfter(100);
});

test("the network's return does not wait for the next retry", (t) => {
  const { socket, sockets } = online(t);
  socket.cut();
  comeOnline();
  assert.equal(sockets.length, 2);
});

test("a socket that is never welcomed is replaced", async (t) => {
  const { socket, sockets, pass } = connect(t);
  socket.upgrade();
  await pass(6100);
  assert.deepEqual([socket.readyState, sockets.length], [3, 2]);
});

test("requests that work while sockets do not mean a proxy in the way", async (t) => {
  const line = connect(t);
  line.httpIsUp = true;
  line.socket.cut();
  await line.pass(100);
  assert.equal(line.connection.status, "blocked");
  line.httpIsUp = false;
  line.socket.cut();
  await line.pass();
  assert.equal(line.connection.status, "offline");
});

test("a server that has just come back is not taken for such a proxy", async (t) => {
  const line = online(t);
  line.socket.cut();
  await line.pass(100);
  line.httpIsUp = true;
  line.socket.cut();
  await line.pass(200);
  line.socket.welcome();
  assert.deepEqual(line.statuses, ["online", "online"]);
});

test("once it has given up, nothing brings it back", async (t) => {
  const { socket, sockets, connection, pass } = online(t);
  socket.cut();
  connection.giveUp();
  comeOnline();
  await pass(10_000);
  assert.deepEqual([connection.status, sockets.length], ["gone", 1]);
});
