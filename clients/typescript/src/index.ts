// What browser.ts and node.ts both export, besides the messages. Each adds its own way to connect.
export { pause } from "./backoff.js";
export { Bot } from "./bot/bot.js";
export type { Chooser } from "./bot/moves.js";
export { candidates, score } from "./candidates.js";
export {
  Client,
  type ClientOptions,
  type EventsOptions,
  type InboxUpdate,
  type SeekUpdate,
  type Update,
} from "./client.js";
export { type CodeProblem, codeProblem, randomCode, randomToken, tidy } from "./codes.js";
export { PicafijaError } from "./error.js";
export { Platform, type PlatformOptions, type ResultsOptions } from "./platform.js";
export { applyEvent, applyPresence, otherSeat } from "./room.js";
export type { TournamentInit, TournamentUpdate } from "./tournaments.js";
export { digitsOf } from "./variant.js";
