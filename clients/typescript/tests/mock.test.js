// What the real server cannot be made to do.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http2";
import { test } from "node:test";
import { fromBinary } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { connectNodeAdapter } from "@connectrpc/connect-node";
import { connect, EventSchema, EventsResponseSchema, GameService, Seat } from "picafija";

const outage = () => new ConnectError("down", Code.Unavailable);

async function clientOf(t, service) {
  const routes = (router) => router.service(GameService, service);
  const server = createServer(connectNodeAdapter({ routes }));
  server.on("session", (session) => t.after(() => session.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return connect(`http://127.0.0.1:${server.address().port}`);
}

test("only a call that is safe to repeat is retried", async (t) => {
  let calls;
  const failOnce = () => {
    if (++calls === 1) throw outage();
    return { room: {}, attempt: {} };
  };
  const client = await clientOf(t, { createRoom: failOnce, joinRoom: failOnce, guess: failOnce });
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
  assert.deepEqual(await outcome(() => client.createRoom()), ["down", 1]);
  assert.deepEqual(await outcome(() => client.guess("ROOM", "1234")), ["down", 1]);
  assert.deepEqual(await outcome(() => client.guess("ROOM", "1234", 1)), ["done", 2]);
  assert.deepEqual(await outcome(() => client.joinRoom("ROOM")), ["done", 2]);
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
