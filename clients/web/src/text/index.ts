// The page's words. Reading them in a view makes that view follow the language switch.
import { type Room, Seat } from "picafija";
import { reasonOf } from "../state/connection";
import { grants } from "../state/grants";
import { language } from "../state/preferences";
import { en, es, type Words } from "./words";

/** The most characters of a name inside a sentence, which must fit a phone's status bar. */
const MENTION_LENGTH = 16;
/** A first word of this length, such as "The" or "Mr.", does not say who is meant. */
const SHORTEST_MENTION = 3;

export function t(): Words {
  return { en, es }[language.value];
}

/** The name of whoever has a seat, or is challenged to take it. */
export function nameOf(room: Room, seat: Seat): string {
  const level = levelOf(room, seat);
  if (level) return `${t().computer} (${level})`;
  const player = room.players.find((player) => player.seat === seat) ?? room.invited;
  return player?.name || t().player(seat);
}

/** The level's name, if the computer has this seat. */
export function levelOf(room: Room, seat: Seat): string | undefined {
  const level = room.players.find((player) => player.seat === seat)?.computer;
  return level ? t().levels[level] : undefined;
}

/** A seat's name where there is little room. */
export function shortName(room: Room, seat: Seat): string {
  if (seat === room.yourSeat) return t().you;
  return levelOf(room, seat) ? t().computer : nameOf(room, seat);
}

/** A seat's name inside a sentence. A long one is cut after a word, or else to its start. */
export function mention(room: Room, seat: Seat): string {
  if (levelOf(room, seat)) return t().computer;
  const name = nameOf(room, seat);
  const words = name.split(" ");
  const starts = words.map((_, last) => words.slice(0, last + 1).join(" "));
  const start = starts.find((text) => text.length > SHORTEST_MENTION);
  const fits = (text: string): boolean => [...text].length <= MENTION_LENGTH;
  if (fits(name)) return isolated(name);
  if (start && fits(start)) return isolated(start);
  return isolated(`${[...name].slice(0, MENTION_LENGTH - 1).join("")}…`);
}

/** A name that cannot reorder the sentence around it, even if it reads from right to left. */
export function isolated(name: string): string {
  return /[^\0-\u058f…]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** What a seat did: `own` if it is the viewer's, and otherwise a sentence with their name. */
export function bySeat(
  room: Room,
  seat: Seat | undefined,
  own: string,
  other: (name: string) => string,
): string {
  return seat === room.yourSeat ? own : other(mention(room, seat ?? Seat.UNSPECIFIED));
}

export function describeError(error: unknown): string {
  const refusals: Partial<Record<string, string>> = t().refusals;
  const reason = reasonOf(error);
  // With no token from a platform, the one that is refused is a guest's, and has been revoked.
  const isGuest = Object.keys(grants.value).length === 0;
  if (reason === "TOKEN_INVALID" && isGuest) return `${t().signedOut}.`;
  return reason ? (refusals[reason] ?? t().otherProblem) : t().unreachable;
}
