// The client's use of `Play`, and its fallback, against the real server.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { fromBinary } from "@bufbuild/protobuf";
import { createGrpcTransport } from "@connectrpc/connect-node";
import { Client, connect, EndReason, PlayRequestSchema, Seat } from "picafija";
import { connect as connectAsBrowser } from "../dist/browser.js";
import { serve, until } from "./players.js";
import { printed } from "./program.js";
import { Code } from "./refusal.js";
import { Relay } from "./relay.js";
import { Server } from "./server.js";

/** The calls that `Play` stands in for. */
const CARRIED = ["SubmitSecret", "Guess", "Resign", "Events", "Inbox", "Seek"];

const carriedIn = (calls) => calls.filter((name) => CARRIED.includes(name));

/** Ana, who calls through a relay, and Beto, who calls the server directly. */
async function meet(t, play = "pass") {
  const server = await serve(t);
  const relay = await Relay.start(t, server);
  relay.play = play;
  const options = { signal: t.signal };
  return {
    server,
    relay,
    ana: connect(relay.url, options),
    beto: connect(server.loopback, options),
  };
}

/** Starts a match with Ana (1234) to move against Beto (5678), and gives its code. */
async function start(ana, beto) {
  const { code } = await ana.createRoom();
  await beto.joinRoom(code);
  await Promise.all([ana.submitSecret(code, "1234"), beto.submitSecret(code, "5678")]);
  return code;
}

/** Plays a match that Ana wins at her third turn, and checks that each guess was played once. */
async function playMatch(ana, beto) {
  const code = await start(ana, beto);
  for await (const { turn } of ana.turns(code)) {
    await ana.guess(code, turn.number < 3 ? "9012" : "5678");
    if (turn.number < 3) await beto.guess(code, "9013");
  }
  assert.deepEqual(await guessesIn(beto, code), ["9012", "9013", "9012", "9013", "5678"]);
}

async function guessesIn(client, code) {
  return (await client.getRoom(code)).attempts.map(({ guess }) => guess);
}

/** Repeats a move that changes nothing, until one goes in a session. */
async function moveUntilInSession(relay, client, code) {
  let before;
  do {
    before = relay.count("SubmitSecret");
    await client.submitSecret(code, "1234");
  } while (relay.count("SubmitSecret") > before);
}

test("every move and subscription goes on one stream", async (t) => {
  const { relay, ana, beto } = await meet(t);
  const inbox = ana.inbox({ signal: t.signal });
  await until(inbox, "snapshot");
  const [{ code }] = await Promise.all([until(ana.seek(), "room"), until(beto.seek(), "room")]);
  assert.equal((await until(inbox, "room")).code, code);
  assert.equal((await ana.resign(code)).outcome.reason, EndReason.ABORTED);
  await playMatch(ana, beto);
  assert.deepEqual([relay.count("Play"), carriedIn(relay.calls)], [1, []]);
});

test("the released server, which has no Play, is asked for it only now and then", async (t) => {
  const server = new Server();
  server.binary = process.env.PICAFIJA_RELEASED ?? assert.fail("`dev test` builds that server.");
  await server.start();
  t.after(() => server.remove());
  const relay = await Relay.start(t, server);
  await playMatch(connect(relay.url), connect(server.loopback));
  assert.equal(relay.count("Guess"), 3);
  assert.ok(relay.count("Play") < carriedIn(relay.calls).length, relay.calls.join());
});

test("behind a proxy that refuses Play it falls back, and returns once that passes", async (t) => {
  const { relay, ana, beto } = await meet(t, "refuse");
  await playMatch(ana, beto);
  assert.equal(relay.count("Guess"), 3);

  relay.play = "pass";
  await moveUntilInSession(relay, ana, (await ana.createRoom()).code);
  relay.calls = [];
  await playMatch(ana, beto);
  assert.deepEqual(carriedIn(relay.calls), []);
});

test("behind a proxy that hangs Play, only the first move waits", async (t) => {
  const { relay, ana, beto } = await meet(t, "hang");
  const startedAt = performance.now();
  await playMatch(ana, beto);
  // One wait of 2 s. One for each of the five requests would be 10 s.
  assert.ok(performance.now() - startedAt < 8_000);
  assert.deepEqual([relay.count("Play"), relay.count("Guess")], [1, 3]);
});

test("a move that is given up while its session opens is never sent", async (t) => {
  const { server, relay, ana, beto } = await meet(t, "hang");
  const code = await start(connect(server.loopback, { token: ana.token }), beto);
  const giveUp = new AbortController();
  const guess = ana.guess(code, "9012", 1, giveUp);
  giveUp.abort();
  await assert.rejects(guess, { code: Code.Canceled });
  relay.play = "pass";
  await ana.guess(code, "9014", 1);
  assert.deepEqual(await guessesIn(beto, code), ["9014"]);
});

for (const stop of ["kill", "shutDown"]) {
  test(`after a ${stop} and a restart, the client is on Play again`, async (t) => {
    const { server, relay, ana, beto } = await meet(t);
    const code = await start(ana, beto);
    const updates = ana.events(code, { signal: t.signal });
    await until(updates, "presence");
    await server[stop]();
    const { reason, transient } = await until(updates, "reconnecting");
    assert.deepEqual([reason, transient], [stop === "kill" ? undefined : "SHUTTING_DOWN", true]);
    // This try finds no session, and no fallback either.
    await until(updates, "reconnecting");

    await server.start();
    relay.calls = [];
    await until(updates, "presence");
    await ana.guess(code, "9012", 1);
    assert.equal((await until(updates, "event", isGuess)).kind.value.attempt.guess, "9012");
    assert.deepEqual(relay.calls, ["Play"]);
  });
}

function isGuess({ kind }) {
  return kind.case === "guessScored";
}

test("a guess whose answer is lost is played once, and repeated only with its turn", async (t) => {
  const { relay, ana, beto } = await meet(t);
  const code = await start(ana, beto);
  const betosTurns = beto.turns(code, { signal: t.signal });
  /** Beto moves before the break, so a repeat that did not name its turn would be played again. */
  const loseAnswerTo = async (guess, turn) => {
    relay.loseResponses();
    const outcome = ana.guess(code, guess, turn).catch((error) => error);
    await betosTurns.next();
    await beto.guess(code, "9013");
    relay.breakSessions();
    return outcome;
  };
  assert.equal((await loseAnswerTo("9012", 1)).guess, "9012");
  assert.equal((await loseAnswerTo("9014", 0)).code, Code.Unavailable);
  assert.deepEqual(await guessesIn(beto, code), ["9012", "9013", "9014", "9013"]);
});

test("a refusal is the error that its own RPC gives", async (t) => {
  const { relay, ana } = await meet(t);
  const unary = new Client(createGrpcTransport({ baseUrl: relay.url }), { token: ana.token });
  const { code } = await ana.createRoom();
  const refusalsOf = async (client) => {
    const errors = [];
    for (const language of [undefined, "es", undefined]) {
      client.language = language;
      errors.push(await client.submitSecret(code, "1123").catch((error) => error));
      errors.push(
        await client
          .events(code, { afterSeq: 9 })
          .next()
          .catch((error) => error),
      );
      errors.push(
        await client
          .seek({ rules: { turnSeconds: 1e6 } })
          .next()
          .catch((error) => error),
      );
    }
    const typesOf = ({ details }) => details.map(({ type }) => type).sort();
    return errors.map((error) => ({ ...error, said: error.message, types: typesOf(error.cause) }));
  };
  const inSession = await refusalsOf(ana);
  assert.deepEqual(carriedIn(relay.calls), []);
  assert.deepEqual(inSession, await refusalsOf(unary));
  assert.equal(carriedIn(relay.calls).length, inSession.length);
  assert.deepEqual(
    inSession.slice(0, 3).map(({ reason }) => reason),
    ["CODE_REPEATED_DIGIT", "SEQ_AHEAD", "FIELD_INVALID"],
  );
  assert.notEqual(inSession[3].said, inSession[0].said);
});

test("a limit's refusal in a session has its advice", async (t) => {
  const { ana } = await meet(t);
  const SEEKS_OF_ONE_PLAYER = 16;
  const seek = () => ana.seek({}, { signal: t.signal });
  for (let count = 0; count < SEEKS_OF_ONE_PLAYER; count++) await until(seek(), "waiting");
  const { reason, retryAfterMs } = await until(seek(), "reconnecting");
  assert.deepEqual([reason, retryAfterMs], ["TOO_MANY_STREAMS", 1_000]);
});

test("a move that is too long, or cannot be encoded, fails alone", async (t) => {
  const { relay, beto } = await meet(t);
  const ana = connect(relay.url, { retryForMs: 0 });
  const code = await start(ana, beto);
  const updates = ana.events(code, { signal: t.signal });
  await until(updates, "presence");
  await assert.rejects(ana.guess(code, "9".repeat(20_000), 1), { reason: "MESSAGE_TOO_LARGE" });
  await assert.rejects(ana.guess(code, "9012", 1.5), { name: "PicafijaError" });
  await ana.guess(code, "9012", 1);
  assert.equal((await updates.next()).value.case, "event");
  assert.equal(relay.count("Play"), 1);
});

test("a renewed token reaches an open inbox, with no break", async (t) => {
  const { ana, beto } = await meet(t);
  const { profileId } = await ana.getProfile();
  const inbox = ana.inbox({ signal: t.signal });
  await until(inbox, "snapshot");
  ana.token = await ana.createToken();
  // This goes behind the renewal on the one connection, and ends the token that opened the inbox.
  await ana.revokeTokens();
  for (let count = 0; count < 2; count++) {
    const { code } = await beto.createRoom({ opponent: profileId });
    const { value: update } = await inbox.next();
    assert.deepEqual([update.case, update.value.code], ["room", code]);
  }
});

test("a client that drops its token is a spectator, and its open stream keeps its seat", async (t) => {
  const { ana, beto } = await meet(t);
  const code = await start(ana, beto);
  const asPlayer = await until(ana.events(code, { signal: t.signal }), "snapshot");
  ana.token = "";
  const watched = await until(ana.events(code, { signal: t.signal }), "snapshot");
  assert.deepEqual([asPlayer.yourSecret, watched.yourSecret], ["1234", ""]);
  assert.deepEqual([watched.yourSeat, watched.players[0].connected], [Seat.UNSPECIFIED, true]);
});

test("a stream that is not read is broken off, and then resumes with nothing lost", async (t) => {
  const { ana, beto } = await meet(t);
  const code = await start(ana, beto);
  const updates = ana.events(code, { signal: t.signal });
  const { seq } = await until(updates, "snapshot");
  // Each time that Beto comes and goes, Ana's stream has a presence for it.
  const isAnaConnected = async () => (await beto.getRoom(code)).players[0].connected;
  const isThere = ({ connected }) => connected.includes(Seat.TWO);
  do {
    const visit = beto.events(code);
    await until(visit, "presence", isThere);
    await visit.return();
  } while (await isAnaConnected());

  await ana.guess(code, "5678", 1);
  const rest = [];
  for await (const update of updates) rest.push(update);
  const breakAt = rest.findIndex((update) => update.case === "reconnecting");
  assert.deepEqual(
    [breakAt, rest[breakAt].value.message],
    [1_000, "The stream was not read in time."],
  );
  const events = rest.filter((update) => update.case === "event").map(({ value }) => value.seq);
  assert.deepEqual(events, [seq + 1, seq + 2]);
});

test("a session that only listens sends something every 20 s, so no proxy cuts it", async (t) => {
  const { relay, ana, beto } = await meet(t);
  const { code } = await beto.createRoom();
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const updates = ana.events(code, { signal: t.signal });
  await until(updates, "presence");
  const GRPC_PREFIX_BYTES = 5;
  for (let count = 0; count < 2; count++) {
    const sent = once(relay.sent, "data");
    t.mock.timers.tick(20_000);
    const [bytes] = await sent;
    const { kind } = fromBinary(PlayRequestSchema, bytes.subarray(GRPC_PREFIX_BYTES));
    assert.deepEqual(kind, { case: "cancel", value: 0 });
  }
  await beto.resign(code);
  assert.equal((await updates.next()).value.case, "event");
  assert.equal(relay.count("Play"), 1);
});

test("an idle session does not keep the process alive, and a subscription does", async (t) => {
  const program = `import { connect } from "picafija";
    const client = connect(process.env.PICAFIJA_SERVER);
    const { code } = await client.createRoom();
    await client.submitSecret(code, "1234");
    const updates = client.events(code);
    await updates.next();
    // This timer goes off only if something else keeps the process alive.
    setTimeout(async () => {
      await updates.return();
      console.log("left");
      setTimeout(() => console.log("still alive"), 5_000).unref();
    }, 200).unref();`;
  assert.equal(await printed(program, await serve(t)), "left\n");
});

test("the browser's build sends everything through a fetch that it is given", async (t) => {
  const server = await serve(t);
  const calls = [];
  const ana = connectAsBrowser(server.loopback, {
    fetch(url, request) {
      calls.push(url.split("/").at(-1));
      return fetch(url, request);
    },
  });
  const sockets = [];
  const { WebSocket } = globalThis;
  t.after(() => Object.assign(globalThis, { WebSocket }));
  globalThis.WebSocket = class {
    constructor(url) {
      sockets.push(url);
      throw new Error("This runtime has no WebSocket.");
    }
  };
  await playMatch(ana, connect(server.loopback));
  assert.deepEqual(carriedIn(calls), ["SubmitSecret", "Events", "Guess", "Guess", "Guess"]);
  assert.deepEqual(sockets, []);

  await playMatch(connectAsBrowser(server.loopback), connect(server.loopback));
  assert.equal(sockets[0], `ws://127.0.0.1:${server.port}/play`);
});
