// Which of a player's guesses did the least, beside the best one that they could have played.
import { candidates, pause, type ReviewedAttempt, type Room, score } from "picafija";
import { solves } from "../variant";

export interface Slip {
  turn: number;
  guess: string;
  bestGuess: string;
  /** Whether one secret alone still fitted the scores. */
  wasCertain: boolean;
  /** How many secrets each of the two guesses leaves, on average. */
  left: number;
  bestLeft: number;
}

/** How many secrets are scored before the page gets to answer taps again. There may be a million. */
const SLICE = 20_000;

/** Undefined if each guess of the player's won or was a best one. It judges choices, and not luck. */
export async function costliestGuess(
  room: Pick<Room, "variant" | "yourSeat">,
  review: ReviewedAttempt[],
): Promise<Slip | undefined> {
  let possible = candidates({ ...room, attempts: [] });
  const slips: Slip[] = [];
  for (const { attempt, bestGuess } of review) {
    if (attempt?.seat !== room.yourSeat) continue;
    const { turn, guess } = attempt;
    const groups = await groupByScore(possible, guess);
    if (guess !== bestGuess && !solves(attempt)) {
      const left = averageLeft(groups, guess);
      const bestLeft = averageLeft(await groupByScore(possible, bestGuess), bestGuess);
      slips.push({ turn, guess, bestGuess, wasCertain: possible.length === 1, left, bestLeft });
    }
    possible = groups.get(asNumber(attempt)) ?? [];
  }
  // Each guess divides what is left, so a ratio is what counts. The 1 stands for the last guess.
  const cost = ({ left, bestLeft }: Slip): number => (left + 1) / (bestLeft + 1);
  return slips.sort((one, other) => cost(other) - cost(one))[0];
}

/** The secrets that would give a guess each score. */
type Groups = Map<number, string[]>;

async function groupByScore(secrets: string[], guess: string): Promise<Groups> {
  const groups: Groups = new Map();
  for (let start = 0; start < secrets.length; start += SLICE) {
    if (start > 0) await pause(0);
    for (const secret of secrets.slice(start, start + SLICE)) {
      const outcome = asNumber(score(secret, guess));
      if (!groups.has(outcome)) groups.set(outcome, []);
      groups.get(outcome)?.push(secret);
    }
  }
  return groups;
}

/** A guess that wins leaves none. */
function averageLeft(groups: Groups, guess: string): number {
  let [secrets, left] = [0, 0];
  for (const group of groups.values()) {
    secrets += group.length;
    if (group[0] !== guess) left += group.length ** 2;
  }
  return left / secrets;
}

function asNumber({ fijas, picas }: ReturnType<typeof score>): number {
  return fijas * 10 + picas;
}
