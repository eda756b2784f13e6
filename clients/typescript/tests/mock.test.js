// What the real server cannot be made to do.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http2";
import { test } from "node:test";
import { fromBinary } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { connectNodeAdapter } from "@connectrpc/connect-node";
import {
  connect,
  EventSchema,
  EventsResponseSchema,
  GameService,
  PlayerService,
  Seat,
} from "picafija";
import { refusal } from "./refusal.js";

/** Longer than the client's own first pause. */
const ADVISED_MS = 400;

const outage = () => new ConnectError("down", Code.Unavailable);
const seqAhead = () => refusal(Code.OutOfRange, "SEQ_AHEAD");

async function clientOf(t, service) {
  const routes = (router) => router.service(GameService, service).service(PlayerService, service);
  const server = createServer(connectNodeAdapter({ routes }));
  server.on("session", (session) => t.after(() => session.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return connect(`http://127.0.0.1:${server.address().port}`);
}

/** A client whose calls each get the next answer: messages, and perhaps an error at the end. */
async function scripted(t, ...answers) {
  const calls = [];
  async function* events(request) {
    calls.push({ ...request, at: performance.now() });
    for (const step of answers.shift()) {
      if (step instanceof Error) throw step;
      yield step;
    }
  }
  const unary = async (request) => (await events(request).next()).value;
  const service = { events, createRoom: unary, findMatch: unary, getRoom: unary, guess: unary };
  return { client: await clientOf(t, service), calls };
}

const snapshot = (value) => ({ kind: { case: "snapshot", value } });
const eventAt = (seq) => ({ kind: { case: "event", value: { seq } } });
const placeOf = ({ afterSeq, history }) => [afterSeq, history];

function roomAtTurn(number, history) {
  return { yourSeat: Seat.ONE, turn: { seat: Seat.ONE, number }, seq: 3 + 2 * number, history };
}

async function all(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

test("only a call that is safe to repeat is retried", async (t) => {
  let calls;
  const failOnce = () => {
    if (++calls === 1) throw outage();
    return { room: {}, attempt: {}, profile: {} };
  };
  const names = [
    "createRoom",
    "joinRoom",
    "guess",
    "updateProfile",
    "createToken",
    "deleteProfile",
  ];
  const client = await clientOf(t, Object.fromEntries(names.map((name) => [name, failOnce])));
  const outcome = async (call) => {
    calls = 0;
    return [
      await call().then(
        () => "done",
        ({ message }) => message,
      ),
      calls,
    ];
  };
  assert.deepEqual(await outcome(() => client.createRoom()), ["done", 2]);
  assert.deepEqual(await outcome(() => client.guess("ROOM", "1234")), ["down", 1]);
  assert.deepEqual(await outcome(() => client.guess("ROOM", "1234", 1)), ["done", 2]);
  assert.deepEqual(await outcome(() => client.joinRoom("ROOM")), ["done", 2]);
  assert.deepEqual(await outcome(() => client.updateProfile({})), ["done", 2]);
  assert.deepEqual(await outcome(() => client.createToken()), ["down", 1]);
  assert.deepEqual(await outcome(() => client.deleteProfile()), ["down", 1]);
});

test("unknown kinds of message and event are passed over, and the seq is kept", async (t) => {
  const [field99, seq2] = [
    [0x9a, 0x06, 0],
    [0x08, 2],
  ];
  const event = (value) => ({ kind: { case: "event", value } });
  const started = { case: "matchStarted", value: { turn: { seat: Seat.ONE, number: 1 } } };
  const resumedAfter = [];
  const client = await clientOf(t, {
    async *events({ afterSeq }) {
      resumedAfter.push(afterSeq);
      if (afterSeq) return yield event({ seq: 3, kind: started });
      yield { kind: { case: "snapshot", value: { seq: 1, yourSeat: Seat.ONE } } };
      yield fromBinary(EventsResponseSchema, Uint8Array.from(field99));
      yield event(fromBinary(EventSchema, Uint8Array.of(...seq2, ...field99)));
      throw outage();
    },
  });
  const turnsAt = [];
  for await (const { seq } of client.turns("ROOM")) turnsAt.push(seq);
  assert.deepEqual({ turnsAt, resumedAfter }, { turnsAt: [3], resumedAfter: [undefined, 2] });
});

for (const method of ["createRoom", "findMatch"]) {
  test(`each ${method} has its own request id, and keeps it on a retry`, async (t) => {
    const done = [{ room: {} }];
    const { client, calls } = await scripted(t, [outage()], done, done, done);
    const request = {};
    await client[method](request);
    await client[method](request);
    await client[method]({ requestId: "mine" });
    const [first, retry, second, own] = calls.map(({ requestId }) => requestId);
    assert.equal(retry, first);
    assert.notEqual(second, first);
    assert.equal(own, "mine");
  });
}

// A limit's refusal changes nothing, so even a guess with no turn number is sent again.
for (const [code, reason, turn] of [
  [Code.Unavailable, "ROOM_TOO_NEW", 1],
  [Code.ResourceExhausted, "SERVER_FULL", 0],
]) {
  test(`after ${reason}, a call waits as long as it is advised`, async (t) => {
    const refused = [refusal(code, reason, ADVISED_MS)];
    const { client, calls } = await scripted(t, refused, [{ attempt: {} }]);
    await client.guess("ROOM", "1234", turn);
    assert.ok(calls[1].at - calls[0].at >= ADVISED_MS);
  });
}

test("advice beyond the patience fails at once, with its details", async (t) => {
  const metadata = { resume_cursor: "here", other: "" };
  const refused = [refusal(Code.ResourceExhausted, "RATE_LIMITED", 61_500, metadata)];
  const { client } = await scripted(t, refused, [{ room: {} }]);
  await assert.rejects(client.getRoom("ROOM"), { retryAfterMs: 61_500, metadata });
});

test("a guess that is given up is not sent again", async (t) => {
  const giveUp = new AbortController();
  let sent = 0;
  const client = await clientOf(t, {
    guess() {
      sent++;
      giveUp.abort();
      throw outage();
    },
  });
  const guess = client.guess("ROOM", "1234", 1, { signal: giveUp.signal });
  await assert.rejects(guess, { code: Code.Canceled });
  assert.equal(sent, 1);
});

test("a stream waits out a limit", async (t) => {
  const full = refusal(Code.ResourceExhausted, "TOO_MANY_STREAMS", ADVISED_MS);
  const { client, calls } = await scripted(t, [full], [eventAt(5)]);
  const [notice, event] = await all(client.events("ROOM", { afterSeq: 4, history: "old" }));
  assert.deepEqual([notice.value.reason, event.value.seq], ["TOO_MANY_STREAMS", 5]);
  assert.deepEqual(placeOf(calls[1]), [4, "old"]);
  assert.ok(calls[1].at - calls[0].at >= ADVISED_MS);
});

test("turns come again when the server goes back", async (t) => {
  const { client, calls } = await scripted(
    t,
    [snapshot(roomAtTurn(3, "first")), outage()],
    [seqAhead()], // The reopened stream is refused.
    [snapshot(roomAtTurn(2, "second")), seqAhead()], // The open stream is ended.
    [snapshot(roomAtTurn(2, "third"))],
  );
  const rooms = await all(client.turns("ROOM"));
  const turns = rooms.map(({ turn, history }) => `${turn.number} of ${history}`);
  assert.deepEqual(turns, ["3 of first", "2 of second", "2 of third"]);
  const fromSnapshot = [undefined, ""];
  assert.deepEqual(calls.map(placeOf), [fromSnapshot, [9, "first"], fromSnapshot, fromSnapshot]);
});

test("a caller's history leads to a snapshot on the first open", async (t) => {
  const { client, calls } = await scripted(t, [seqAhead()], [snapshot(roomAtTurn(1, "new"))]);
  const [, update] = await all(client.events("ROOM", { afterSeq: 9, history: "old" }));
  assert.deepEqual([update.case, update.value.history], ["snapshot", "new"]);
  assert.deepEqual(placeOf(calls[0]), [9, "old"]);
});

test("a stream from a bare seq learns the history", async (t) => {
  const found = [{ room: roomAtTurn(1, "old") }];
  const { client, calls } = await scripted(t, found, [eventAt(5), outage()], []);
  await all(client.events("ROOM", { afterSeq: 4 }));
  assert.deepEqual(placeOf(calls[2]), [5, "old"]);
});

test("a made-up seq is an error, even if the history cannot be learned", async (t) => {
  const { client } = await scripted(t, [outage()], [seqAhead()]);
  await assert.rejects(client.events("ROOM", { afterSeq: 99 }).next(), { reason: "SEQ_AHEAD" });
});

test("an inbox outlasts an end, and a token that expires once it has been renewed", async (t) => {
  const tokens = [];
  const client = await clientOf(t, {
    async *inbox(_, { requestHeader }) {
      const opened = tokens.push(requestHeader.get("authorization"));
      yield {};
      if (opened === 2) client.token = "renewed";
      if (opened > 1) throw refusal(Code.Unauthenticated, "TOKEN_EXPIRED");
    },
  });
  client.token = "first";
  await assert.rejects(all(client.inbox()), { reason: "TOKEN_EXPIRED" });
  assert.deepEqual(tokens, ["Bearer first", "Bearer first", "Bearer renewed"]);
});
