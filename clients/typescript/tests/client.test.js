import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createConnection, createServer } from "node:net";
import { describe, test } from "node:test";
import { connect, connectPlatform, Level, Seat } from "picafija";
import { accountFlags, jwt } from "./accounts.js";
import { printed, run } from "./program.js";
import { Server } from "./server.js";

const KEY = "a-platform-key-for-the-client-tests";

async function serve(t, flagsFor = () => []) {
  const server = new Server();
  server.flags = ["--computer-delay-ms=0", ...(await flagsFor(server.folder))];
  await server.start();
  t.after(() => server.remove());
  return server;
}

/** A proxy whose `cut` silences the connections so far, without closing them. */
async function cable(t, server) {
  const sockets = [];
  const proxy = createServer((near) => {
    const far = createConnection(server.port, "127.0.0.1");
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}).unref());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  const cut = () => {
    for (const socket of sockets) socket.unpipe();
  };
  return { url: `http://127.0.0.1:${proxy.address().port}`, cut };
}

describe("against the server", { concurrency: 3 }, () => {
  test("a stream that falls silent is resumed on a new connection", async (t) => {
    const server = await serve(t);
    const { url, cut } = await cable(t, server);
    const ana = connect(server.loopback);
    const { code } = await ana.createRoom();
    const seen = [];
    for await (const update of connect(url).events(code, { afterSeq: 0, signal: t.signal })) {
      if (update.case === "event") seen.push(update.value.seq);
      if (update.case === "reconnecting") seen.push(update.value.message);
      if (update.case === "presence" && seen.length === 1) {
        cut();
        await ana.resign(code);
      }
    }
    assert.deepEqual(seen, [1, "The server fell silent.", 2]);
  });

  test("a call that gets no answer is sent again on a new connection", async (t) => {
    const { url, cut } = await cable(t, await serve(t));
    const ana = connect(url, { retryForMs: 15_000 });
    const { code } = await ana.createRoom();
    cut();
    assert.equal((await ana.submitSecret(code, "1234")).yourSecret, "1234");
  });

  test("turns gives each turn once, across restarts, and ends with the match", async (t) => {
    const server = await serve(t);
    const [ana, beto] = [connect(server.loopback), connect(server.loopback, { token: "" })];
    const { code } = await ana.createRoom();
    await beto.joinRoom(code);
    await Promise.all([ana.submitSecret(code, "1234"), beto.submitSecret(code, "5678")]);
    const seen = [];
    for await (const { turn, attempts } of ana.turns(code)) {
      seen.push(`turn ${turn.number} after ${attempts.length}`);
      await server.kill();
      const guess = turn.number < 3 ? "9012" : "5678";
      await Promise.all([ana.guess(code, guess, turn.number), server.start()]);
      if (turn.number < 3) await beto.guess(code, "9012", turn.number);
    }
    assert.deepEqual(seen, ["turn 1 after 0", "turn 2 after 2", "turn 3 after 4"]);
  });

  test("TLS needs a certificate that is trusted", async (t) => {
    const server = await serve(t, async (cwd) => {
      const request = `req -x509 -newkey ed25519 -nodes -keyout key.pem -out cert.pem
        -subj /CN=picafija -addext subjectAltName=IP:127.0.0.1`;
      await run("openssl", request.split(/\s+/), { cwd });
      return ["--tls-cert=cert.pem", "--tls-key=key.pem", `--platform-key=${KEY}`];
    });
    const url = server.loopback.replace("http", "https");
    const ca = readFileSync(`${server.folder}/cert.pem`, "utf8");
    const { code } = await connect(url, { ca }).createRoom();
    const { rooms } = await connectPlatform(url, { ca, key: KEY }).listRooms();
    assert.deepEqual(
      rooms.map((room) => room.code),
      [code],
    );
    await assert.rejects(connect(url, { retryForMs: 0 }).createRoom(), /self-signed certificate/);
    assert.throws(() => connect(server.loopback, { ca }), /must start with https:/);
  });

  test("a JWT names the player, and can be renewed", async (t) => {
    const server = await serve(t, (folder) => [...accountFlags(folder), "--no-guests"]);
    const ana = connect(server.loopback, { token: jwt("ana", -3_600) });
    await assert.rejects(ana.createRoom(), { name: "PicafijaError", reason: "TOKEN_EXPIRED" });
    ana.token = jwt("ana");
    const { players, yourSeat } = await ana.createRoom({ computer: Level.EASY });
    assert.deepEqual([players[0].id, yourSeat], ["ana", Seat.ONE]);
  });

  test("a stream reconnects with the current JWT", async (t) => {
    const server = await serve(t, accountFlags);
    const ana = connect(server.loopback, { token: jwt("ana") });
    const { code } = await ana.createRoom();
    const updates = ana.events(code, { signal: t.signal });
    const readUntil = async (wanted) => {
      while ((await updates.next()).value.case !== wanted);
    };
    await readUntil("presence");

    // A JWT that is renewed during the outage is in time.
    ana.token = jwt("ana", -3_600);
    await server.kill();
    await readUntil("reconnecting");
    ana.token = jwt("ana");
    await server.start();
    await ana.submitSecret(code, "1234");
    await readUntil("event");

    // One that is not renewed ends the stream.
    ana.token = jwt("ana", -3_600);
    await server.kill();
    await server.start();
    await assert.rejects(readUntil("event"), { reason: "TOKEN_EXPIRED" });
  });

  test("a token is trimmed, and one that cannot be sent is not retried", async (t) => {
    const server = await serve(t, accountFlags);
    const ana = connect(server.loopback, { token: `\n${jwt("ana")}\n` });
    const { code, players } = await ana.createRoom();
    assert.equal(players[0].id, "ana");
    ana.token = "two\nlines";
    const refusal = { name: "PicafijaError", message: /visible ASCII/, transient: false };
    await assert.rejects(ana.getRoom(code), refusal);
    await assert.rejects(ana.events(code, { signal: t.signal }).next(), refusal);
  });

  test("results resume across a restart, and from a cursor", async (t) => {
    const server = await serve(t, () => [`--platform-key=${KEY}`]);
    const platform = connectPlatform(server.loopback, { key: KEY });
    const end = async (externalId) => {
      const { room } = await platform.createMatch({ externalId, players: [{}, {}] });
      await platform.abortMatch(room.code);
    };
    const results = platform.results({ signal: t.signal });
    await end("first");
    const { value: first } = await results.next();
    await server.kill();
    const [{ value: second }] = await Promise.all([results.next(), end("second"), server.start()]);
    assert.deepEqual([first.externalId, second.externalId], ["first", "second"]);
    await results.return();

    const later = platform.results({ afterCursor: first.cursor });
    assert.equal((await later.next()).value.cursor, second.cursor);
    await later.return();
    const stranger = connectPlatform(server.loopback, { key: `not-${KEY}` });
    await assert.rejects(stranger.results().next(), { reason: "TOKEN_INVALID" });
  });

  test("the README's programs run", async (t) => {
    const server = await serve(t);
    const readme = readFileSync(`${import.meta.dirname}/../README.md`, "utf8");
    let output = "";
    for (const [, program] of readme.matchAll(/```js\n(.*?)```/gs)) {
      // The online bot never ends. The server's own suite plays against it.
      if (!program.includes("Bot.signIn")) output += await printed(program, server);
    }
    assert.match(
      output,
      /^I (won|lost)\nThe secret was \d{4}\. Streak: 1\nPick four different digits\n$/,
    );
  });

  test("the README has each example", () => {
    const textOf = (path) => readFileSync(`${import.meta.dirname}/../${path}`, "utf8");
    for (const example of ["examples/bot.js", "examples/onlineBot.js"]) {
      assert.ok(textOf("README.md").includes(textOf(example)), example);
    }
  });

  test("a program that leaves a stream early exits", async (t) => {
    const program = `import { connect } from "picafija";
      const client = connect(process.env.PICAFIJA_SERVER);
      for await (const update of client.events((await client.createRoom()).code)) {
        console.log(update.case);
        break;
      }`;
    assert.equal(await printed(program, await serve(t)), "snapshot\n");
  });
});
