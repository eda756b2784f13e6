// The scenario that every language's client plays: conformance URL [ROOM].
import { createInterface } from "node:readline";
import { connect, Seat } from "picafija";

const [url, room] = process.argv.slice(2);
const input = createInterface(process.stdin);
const guesses = input[Symbol.asyncIterator]();

const client = connect(url);
const { code, yourSeat } = await (room ? client.joinRoom(room) : client.createRoom());
console.log(`room ${code}`);
await client.submitSecret(code, "1123").catch(({ reason }) => console.log(`refused ${reason}`));
await client.submitSecret(code, yourSeat === Seat.ONE ? "1234" : "5678");

for await (const update of client.events(code, { afterSeq: 0 })) {
  if (update.case !== "event") continue;
  const { seq, kind } = update.value;
  console.log(`event ${seq}`);
  if (kind.case === "matchEnded") console.log(`winner ${kind.value.outcome.winner}`);
  const turn = kind.case === "matchStarted" ? kind.value.turn : kind.value?.nextTurn;
  if (turn?.seat === yourSeat) await client.guess(code, (await guesses.next()).value, turn.number);
}
input.close();
