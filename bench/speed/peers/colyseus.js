// Colyseus, which keeps rooms in memory and sends only what changed. The argument is the port.
const { randomInt } = require("node:crypto");
const { Room, Server } = require("@colyseus/core");
const { schema } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");
const { PLAYERS, advance, deal } = require("./drag-strip");

const Card = schema({ lane: "uint8", suit: "uint8" });
const Lane = schema({ lane: "uint8", length: "uint8", position: "uint8" });
const Player = schema({ name: "string", purse: "int32", cards: [Card] });
const Table = schema({ rolls: "uint32", pot: "int32", lanes: [Lane], players: [Player] });

const as = (Type) => (plain) => new Type().assign(plain);

class Strip extends Room {
  onCreate() {
    const table = deal();
    const players = table.players.map((player) => as(Player)({ ...player, cards: player.cards.map(as(Card)) }));
    this.state = as(Table)({ ...table, lanes: table.lanes.map(as(Lane)), players });
    // Each move goes out at once, as it does from the others, and not on a timer.
    this.patchRate = null;
    this.onMessage("roll", (client) => this.roll(client.userData));
  }

  onJoin(client, { seat }) {
    client.userData = seat;
  }

  roll(seat) {
    if (seat === this.state.rolls % PLAYERS) {
      advance(this.state, randomInt(1, 7) + randomInt(1, 7));
      this.broadcastPatch();
    }
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("strip", Strip);
server.listen(Number(process.argv[2]), "127.0.0.1");
