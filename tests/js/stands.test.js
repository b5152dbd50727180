import assert from "node:assert/strict";
import { test } from "node:test";
import { freshPage } from "./page.js";

const { Stands } = await import("../../static/js/night/stands.js");

/** A fan while betting is open. The test plays the server. */
function atTheTote(t) {
  const line = { pass: freshPage(t), posted: [], requests: [] };
  const handlers = {};
  line.say = (message) => handlers[message.type](message);
  line.account = (stakes, n) => line.say({ type: "account", fan: { state: "in", stakes, n } });
  globalThis.fetch = (_, { method, body }) =>
    new Promise((resolve, lose) => {
      const answer = (json) => resolve({ ok: !json.error, json: async () => json });
      line.requests.push({ method, slip: JSON.parse(body), answer, lose });
    });
  const on = (type, handler) => Object.assign(handlers, { [type]: handler });
  line.stands = new Stands({ on, post: (message) => line.posted.push(message) }, () => "token");
  line.account({ 4: 1 }, 6);
  line.say({ type: "tote", race: 1, open: true, runners: [{ id: "7", staked: 0 }] });
  return line;
}

test("a slip is sent again until it has an answer, and shown until the account has it", async (t) => {
  const { stands, requests, pass, account } = atTheTote(t);
  const sent = stands.bet(1, { 7: 30 });
  requests[0].lose();
  await pass(300);
  requests[1].answer({ error: { code: "storage_down", key: "refused-storage-down", message: "" } });
  await pass(600);
  assert.deepEqual(
    requests.map(({ method, slip }) => [method, slip]),
    Array(3).fill(["PUT", { race: 1, stakes: { 7: 30 }, n: 7 }]),
  );
  requests[2].answer({ stakes: { 7: 30 } });
  await sent;
  assert.deepEqual([stands.sending, stands.slip], [false, { 7: 30 }]);
  account({ 9: 2 }, 8);
  assert.deepEqual(stands.slip, { 9: 2 });
});

test("a later slip takes the place of one that is lost, and a refused one leaves what stands", async (t) => {
  const { stands, requests, pass } = atTheTote(t);
  const [first, second] = [stands.bet(1, { 7: 1 }), stands.bet(1, { 7: 2 })];
  requests[0].lose();
  await pass(1000);
  await first;
  assert.deepEqual([requests.map(({ slip }) => slip.n), stands.sending], [[7, 8], true]);
  requests[1].answer({ error: { code: "bets_closed", key: "refused-bets-closed", message: "" } });
  await assert.rejects(second, { code: "bets_closed" });
  assert.deepEqual([stands.sending, stands.slip], [false, { 4: 1 }]);
});

test("it asks again after each welcome, and a change leaves the last tote as it was", (t) => {
  const { stands, posted, say } = atTheTote(t);
  const before = stands.tote;
  say({ type: "tote_change", changes: { runners: { 0: { staked: 5 } } } });
  assert.deepEqual([before.runners[0].staked, stands.tote.runners[0].staked], [0, 5]);
  say({ type: "welcome" });
  assert.deepEqual(posted, Array(2).fill({ type: "stands", token: "token", changes: true }));
});
