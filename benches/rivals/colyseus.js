import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Match } from "./game.js";

/** Plain messages with no synchronised state, which is the cheapest way to use it. */
class Table extends Room {
  maxClients = 2;
  match = new Match();

  onCreate() {
    this.patchRate = null;
    this.onMessage("guess", (client, guess) => {
      const event = this.match.guess(client.userData, guess);
      client.send("answer", event?.attempt);
      if (event) this.broadcast("result", event);
    });
  }

  onJoin(client, { secret }) {
    client.userData = this.match.secrets.length;
    this.match.submit(client.userData, secret);
  }

  onDispose() {
    clearTimeout(this.match.clock);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("table", Table);
await server.listen(0, "127.0.0.1", 4096);
console.log(`http://127.0.0.1:${http.address().port}`);
