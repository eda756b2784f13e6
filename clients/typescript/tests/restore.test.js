// The real server, which goes back to a backup in the middle of a match.
import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, Seat } from "picafija";
import { Server } from "./server.js";

test("a match goes on from a backup", async (t) => {
  const server = new Server();
  await server.start();
  t.after(() => server.remove());
  const [ana, beto] = [connect(server.loopback), connect(server.loopback)];
  const { code } = await ana.createRoom();
  await beto.joinRoom(code);
  await ana.submitSecret(code, "1234");
  await beto.submitSecret(code, "5678");
  const turns = ana.turns(code, { signal: t.signal });
  assert.equal((await turns.next()).value.turn.number, 1);

  server.backUp();
  await ana.guess(code, "9012", 1);
  await beto.guess(code, "9012", 1);
  const { value: undone } = await turns.next();
  assert.equal(undone.turn.number, 2);

  await server.restore();
  const { value: room } = await turns.next();
  assert.deepEqual([room.turn.number, room.attempts], [1, []]);
  await ana.guess(code, "5678", 1);
  assert.equal((await turns.next()).done, true);
  assert.equal((await ana.getRoom(code)).outcome.winner, Seat.ONE);
  assert.notEqual(room.history, undone.history);
});
