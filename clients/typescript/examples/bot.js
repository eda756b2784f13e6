import { connect, Level, randomCode } from "picafija";

function fits(secret, { guess, fijas, picas }) {
  const placed = [...guess].filter((digit, place) => secret[place] === digit).length;
  const shared = [...guess].filter((digit) => secret.includes(digit)).length;
  return placed === fijas && shared === fijas + picas;
}

const client = connect(process.env.PICAFIJA_SERVER ?? "http://127.0.0.1:50051");
const { code, yourSeat } = await client.createRoom({ computer: Level.EASY });
await client.submitSecret(code, randomCode());

for await (const { attempts, turn } of client.turns(code)) {
  const mine = attempts.filter(({ seat }) => seat === yourSeat);
  let guess = randomCode();
  while (!mine.every((attempt) => fits(guess, attempt))) guess = randomCode();
  await client.guess(code, guess, turn.number).catch((error) => {
    // These mean that the turn is gone, as after a restore. `turns` brings the next one.
    if (!["NOT_YOUR_TURN", "WRONG_TURN_NUMBER"].includes(error.reason)) throw error;
  });
}

const { outcome } = await client.getRoom(code);
console.log(outcome.winner === yourSeat ? "I won" : "I lost");
