import { candidates, connect, Level, randomCode } from "picafija";

const client = connect(process.env.PICAFIJA_SERVER ?? "http://127.0.0.1:50051");
const { code, yourSeat } = await client.createRoom({ computer: Level.EASY });
await client.submitSecret(code, randomCode());

for await (const room of client.turns(code)) {
  await client.guess(code, candidates(room)[0], room.turn.number).catch((error) => {
    // These mean that the turn or the match ended first. `turns` brings any next turn.
    if (!["MATCH_OVER", "NOT_YOUR_TURN", "WRONG_TURN_NUMBER"].includes(error.reason)) throw error;
  });
}

const { outcome } = await client.getRoom(code);
console.log(outcome.winner === yourSeat ? "I won" : "I lost");
