// What the peers play: a state about the size of Quarter Mile's, and next to no rules.
const PLAYERS = 4;
const LANES = [3, 5, 6, 8, 9, 10, 9, 8, 6, 5, 3];

/** A fresh table, as plain data. */
function deal() {
  const hand = (/** @type {number} */ suit) => LANES.map((_, index) => ({ lane: index + 2, suit }));
  return {
    rolls: 0,
    pot: 0,
    lanes: LANES.map((length, index) => ({ lane: index + 2, length, position: 0 })),
    players: Array.from({ length: PLAYERS }, (_, n) => ({ name: `Driver ${n}`, purse: 60, cards: hand(n) })),
  };
}

/**
 * Moves one car and one coin.
 * @param {ReturnType<typeof deal>} table
 * @param {number} sum
 */
function advance(table, sum) {
  const lane = table.lanes[sum - 2];
  lane.position = (lane.position + 1) % lane.length;
  table.players[table.rolls % PLAYERS].purse -= 1;
  table.pot += 1;
  table.rolls += 1;
}

module.exports = { PLAYERS, advance, deal };
