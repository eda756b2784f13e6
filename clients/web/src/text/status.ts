// Where a match stands. It is all worked out from the room, so nothing is said that is not true.

import { otherSeat, Phase, type Room, Seat } from "picafija";
import { solves } from "../state/variant";
import { bySeat, mention, t } from ".";
import { verdict } from "./result";

/** A player forfeits when one more than this many of their turns in a row have run out. */
const TURNS_TO_MISS = 2;

/** Whose move it is. A player whose secret the page still holds `hasSecret` too. */
export function headline(room: Room, hasSecret = room.yourSecret !== ""): string {
  if (room.phase === Phase.ENDED) return verdict(room);
  if (room.invited) return t().waitingFor(mention(room, Seat.TWO));
  if (room.phase === Phase.WAITING) return room.listed ? t().searching : t().waitingForOpponent;
  if (room.phase === Phase.CHOOSING) {
    const opponent = mention(room, otherSeat(room.yourSeat));
    return hasSecret ? t().waitingFor(opponent) : t().choosingSecrets;
  }
  return room.turn ? bySeat(room, room.turn.seat, t().yourTurn, t().turnOf) : "";
}

/** What is at stake in the turn in progress, or which turn has just run out. */
export function warning(room: Room): string | undefined {
  if (!room.turn) return undefined;
  const [mover, other] = [room.turn.seat, otherSeat(room.turn.seat)];
  if (room.attempts.some(solves)) return lastGuessToDraw(room);

  const own = mover === room.yourSeat ? t().youMissedATurn : t().youTimedOut;
  const timedOut = (seat: Seat): string => bySeat(room, seat, own, t().timedOut);
  if (missedInARow(room, mover) === TURNS_TO_MISS) {
    return bySeat(room, mover, t().yourLastChance, t().lastChance);
  }
  const missed = [mover, other].filter((seat) => missedInARow(room, seat) > 0);
  // The opponent need not be told again, once they have moved since.
  const isNews = (seat: Seat): boolean => seat === other || seat === room.yourSeat;
  return missed.filter(isNews).map(timedOut).join(" ") || undefined;
}

/** Under equal turns, seat one has solved and seat two answers. */
function lastGuessToDraw(room: Room): string {
  const [solver, other] = [mention(room, Seat.ONE), mention(room, Seat.TWO)];
  if (room.yourSeat === Seat.ONE) return t().theyMayDraw(other);
  return room.yourSeat === Seat.TWO ? t().youMayDraw(solver) : t().mayDraw(solver, other);
}

/** How many of a seat's latest turns have run out. Each of the others has a guess. */
function missedInARow({ turn, attempts }: Room, seat: Seat): number {
  if (!turn) return 0;
  const hasHadThisRound = seat === Seat.ONE && turn.seat === Seat.TWO;
  const turnsOver = hasHadThisRound ? turn.number : turn.number - 1;
  return turnsOver - (attempts.findLast((made) => made.seat === seat)?.turn ?? 0);
}
