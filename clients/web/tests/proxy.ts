import { once } from "node:events";
import { createConnection, createServer } from "node:net";
import { Server } from "../../typescript/tests/server.js";

const FORBIDDEN = "HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\nconnection: close\r\n\r\n";

/** The real server, which pages reach through a proxy that can obstruct their WebSockets. */
export class ProxiedServer extends Server {
  /**
   * What becomes of a new WebSocket:
   * - "pass": it works.
   * - "refuse": the proxy answers 403.
   * - "strip": the server gets the request without its `Upgrade` header.
   * - "hang": nothing answers.
   * - "swallow": the handshake works, and no message gets through.
   */
  upgrades = "pass";
  /** How many WebSockets have been asked for. */
  upgradeCount = 0;

  #proxy = createServer({ noDelay: true }, (near) => this.#accept(near));
  #connections = new Set();
  /** The WebSockets that were passed: `near` is the page's end, and `far` the server's. */
  #sockets = new Set();

  get url() {
    return `http://game.test:${this.#proxy.address().port}/`;
  }

  async start() {
    await super.start();
    if (!this.#proxy.listening) await once(this.#proxy.listen(0, "127.0.0.1"), "listening");
  }

  async remove() {
    this.#proxy.close();
    for (const connection of this.#connections) connection.destroy();
    await super.remove();
  }

  /** From now on, the open WebSockets' requests reach the server and their responses are lost. */
  loseResponses() {
    for (const { near, far } of this.#sockets) far.unpipe(near);
  }

  /** From now on, nothing passes on the open WebSockets, and neither end is told. */
  silenceSockets() {
    this.loseResponses();
    for (const { near, far } of this.#sockets) near.unpipe(far);
  }

  breakSockets() {
    for (const { near } of this.#sockets) near.destroy();
  }

  #accept(near) {
    this.#connections.add(near);
    near.on("error", () => {});
    near.on("close", () => this.#connections.delete(near));
    // A browser opens a connection for each WebSocket, and sends its request in one piece.
    near.once("data", (bytes) => {
      const request = bytes.toString("latin1");
      if (/^GET \S*\/play /.test(request)) this.#upgrade(near, request);
      else this.#forward(near, request);
    });
  }

  #upgrade(near, request) {
    this.upgradeCount++;
    if (this.upgrades === "refuse") near.end(FORBIDDEN);
    if (this.upgrades === "strip") this.#forward(near, request.replace(/^upgrade:.*\r\n/im, ""));
    if (this.upgrades === "swallow") near.unpipe(this.#forward(near, request));
    if (this.upgrades === "pass") this.#sockets.add({ near, far: this.#forward(near, request) });
  }

  #forward(near, request) {
    const far = createConnection({ port: this.port, host: "127.0.0.1", noDelay: true });
    far.on("error", () => near.destroy());
    near.on("close", () => far.destroy());
    far.write(request, "latin1");
    near.pipe(far).pipe(near);
    return far;
  }
}
