import { Bot, candidates, connect, randomCode } from "picafija";

function chooseSecret(room) {
  return randomCode(room.variant);
}

function chooseGuess(room) {
  const fitting = candidates(room);
  return fitting[Math.floor(Math.random() * fitting.length)];
}

const client = connect(process.env.PICAFIJA_SERVER ?? "", { token: process.env.PICAFIJA_TOKEN });
const bot = await Bot.signIn(client, process.env.PICAFIJA_NAME || "JavaScript bot");
bot.joining(process.env.PICAFIJA_TOURNAMENT ?? "");
console.log("Challenge me:", bot.profileId);
await bot.play(chooseSecret, chooseGuess, { everyVariant: true });
