import { EventEmitter, once } from "node:events";
import { connect, constants, createServer } from "node:http2";

/** A gRPC proxy in front of the real server. It lists the calls, and can obstruct `Play`. */
export class Relay {
  /** The name of each call so far, such as "Guess". */
  calls = [];
  /** What becomes of a new `Play` stream: "pass", "refuse" or "hang". */
  play = "pass";
  url = "";
  /** Emits "data" with each piece that a client sends on a `Play` stream that was passed. */
  sent = new EventEmitter();
  #server;
  /** The open `Play` streams: `near` is the client's, and `far` the server's. */
  #sessions = new Set();

  /** Starts one that lasts as long as the test. */
  static async start(t, server) {
    const relay = new Relay();
    relay.#server = server;
    const listener = createServer().on("stream", (near, headers) => relay.#take(near, headers));
    listener.on("session", (connection) => t.after(() => connection.destroy()));
    await once(listener.listen(0, "127.0.0.1"), "listening");
    t.after(() => listener.close());
    relay.url = `http://127.0.0.1:${listener.address().port}`;
    return relay;
  }

  count(name) {
    return this.calls.filter((call) => call === name).length;
  }

  /** From now on, the open sessions' requests reach the server and their responses are lost. */
  loseResponses() {
    for (const { near, far } of this.#sessions) far.unpipe(near);
  }

  breakSessions() {
    for (const { near } of this.#sessions) near.destroy(new Error("broken"));
  }

  #take(near, headers) {
    const name = headers[":path"].split("/").at(-1);
    this.calls.push(name);
    near.on("error", () => {});
    if (name !== "Play" || this.play === "pass") {
      const streams = { near, far: this.#forward(near, headers) };
      if (name === "Play") {
        this.#sessions.add(streams);
        near.on("data", (bytes) => this.sent.emit("data", bytes));
      }
      near.on("close", () => this.#sessions.delete(streams));
    } else if (this.play === "refuse") {
      near.respond({ ":status": 403 }, { endStream: true });
    }
  }

  #forward(near, headers) {
    const fail = (error) => near.destroy(error);
    const connection = connect(this.#server.loopback).on("error", fail);
    const far = connection.request(headers).on("error", fail);
    let trailers = {};
    far.on("trailers", (received) => (trailers = received));
    far.on("response", (response, flags) => {
      if (near.destroyed) return;
      const endStream = Boolean(flags & constants.NGHTTP2_FLAG_END_STREAM);
      near.respond(response, { endStream, waitForTrailers: !endStream });
      if (!endStream) far.pipe(near);
    });
    far.on("aborted", () => fail(new Error("The server went away.")));
    near.on("wantTrailers", () => near.sendTrailers(trailers));
    near.on("close", () => connection.destroy());
    near.pipe(far);
    return far;
  }
}
