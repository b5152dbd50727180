// boardgame.io with its default store, which is memory. The argument is the port.
const { Server } = require("boardgame.io/server");
const { advance, deal } = require("./drag-strip");

const roll = ({ G, random }) => advance(G, random.D6() + random.D6());
const game = {
  name: "strip",
  setup: deal,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { roll: { move: roll, client: false } },
};

// `run` cannot be told an address, and would listen on every interface.
const { app } = Server({ games: [game], origins: [] });
app.listen(Number(process.argv[2]), "127.0.0.1");
