// How a match ended.
import { type Attempt, EndReason, otherSeat, type Room, Seat } from "picafija";
import { isDraw, type Lesson } from "../state/room/aftermath";
import { hashOf, linkTo } from "../state/route";
import { bySeat, levelOf, mention, t } from ".";
import { figure } from "./figures";
import { gameOf } from "./variant";

export function verdict(room: Room): string {
  const winner = room.outcome?.winner;
  if (!winner) return isDraw(room) ? t().draw : t().over;
  if (room.yourSeat === Seat.UNSPECIFIED) return t().wins(mention(room, winner));
  return winner === room.yourSeat ? t().victory : t().defeat;
}

/** Who did what to end it. */
export function whyItEnded(room: Room): string {
  const { winner = Seat.UNSPECIFIED, reason } = room.outcome ?? {};
  const loser = otherSeat(winner);
  switch (reason) {
    case EndReason.SOLVED:
      return solution(room, winner);
    case EndReason.BOTH_SOLVED:
      return t().bothSolved;
    case EndReason.RESIGNED:
      return bySeat(room, loser, t().youResigned, t().resigned);
    case EndReason.ABANDONED:
      if (!winner) return t().bothAbandoned;
      return room.players.every(({ ready }) => ready)
        ? bySeat(room, loser, t().youAbandoned, t().abandoned)
        : bySeat(room, loser, t().youChoseNoSecret, t().choseNoSecret);
    case EndReason.TURN_LIMIT:
      return t().turnLimit;
    case EndReason.ABORTED:
      return room.invited ? t().challengeOff(mention(room, Seat.TWO)) : t().aborted;
    case EndReason.EXPIRED:
      return t().expired;
    default:
      return "";
  }
}

function solution(room: Room, winner: Seat): string {
  const made = room.attempts.filter(({ seat }) => seat === winner).length;
  if (room.yourSeat === winner) return t().youSolved(mention(room, otherSeat(winner)), made);
  return (room.yourSeat ? t().solvedYours : t().solved)(mention(room, winner), made);
}

/** The one sentence that the ending takes from the review. */
export function lesson({ slip, isEstimate }: Lesson): string {
  if (!slip) return isEstimate ? t().seemsFlawless : t().flawless;
  const { turn, guess, bestGuess, wasCertain, left, bestLeft } = slip;
  const why = wasCertain
    ? t().onlyPossible(bestGuess)
    : t().betterGuess(bestGuess, figure(bestLeft), figure(left));
  const costMost = isEstimate ? t().seemsToCostMost : t().costMost;
  return `${costMost(turn, guess)} ${why}`;
}

export type Peg = "fija" | "pica" | "miss";

/** A score as a peg for each digit, the fijas first. */
export function pegsOf({ fijas, picas, guess }: Attempt): Peg[] {
  return [...guess].map((_, place) => {
    if (place < fijas) return "fija";
    return place < fijas + picas ? "pica" : "miss";
  });
}

/** A score as coloured squares. They tell neither the digits nor their places. */
export function squaresOf(attempt: Attempt): string {
  const squares: Record<Peg, string> = { fija: "🟩", pica: "🟧", miss: "⬛" };
  return pegsOf(attempt)
    .map((peg) => squares[peg])
    .join("");
}

/** A player's match as coloured squares, with no guess or name, and a link to watch it. */
export function resultToShare(room: Room): string {
  const winner = room.outcome?.winner;
  const decided = winner === room.yourSeat ? t().iWon : t().iLost;
  const level = levelOf(room, otherSeat(room.yourSeat));
  const against = level ? ` ${t().againstComputer(level)}` : "";
  const own = room.attempts.filter(({ seat }) => seat === room.yourSeat);
  const game = gameOf(room);
  return [
    `Pica y Fija${game ? ` (${game})` : ""}: ${winner ? decided : verdict(room)}${against}`,
    ...own.map(squaresOf),
    linkTo(hashOf({ screen: "room", code: room.code, watching: true })),
  ].join("\n");
}
