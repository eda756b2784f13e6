import { type Attempt, otherSeat, type Room } from "picafija";
import { levelOf, t, verdict } from ".";

/** A score in the page's own signs: a disc for a fija, a ring for a pica, a dot for a miss. */
export function pegs({ fijas, picas }: Attempt): string {
  return ("●".repeat(fijas) + "○".repeat(picas)).padEnd(4, "·");
}

/** A player's match with nothing given away: no digit, no person's name and no link. */
export function spoilerFree(room: Room): string {
  const winner = room.outcome?.winner;
  const decided = winner === room.yourSeat ? t().iWon : t().iLost;
  const result = winner ? decided : verdict(room);
  const level = levelOf(room, otherSeat(room.yourSeat));
  const scores = room.attempts.filter(({ seat }) => seat === room.yourSeat).map(pegs);
  const against = level ? ` ${t().againstComputer(level)}` : "";
  return [`Pica y Fija: ${result}${against}`, ...scores].join("\n");
}
