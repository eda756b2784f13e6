// Which of a player's guesses did the least, beside the best one that they could have played.
import { candidates, type ReviewedAttempt, type Room } from "picafija";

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

/** Undefined if each of the player's guesses was a best one. It judges choices, and not luck. */
export function costliestGuess(room: Room, review: ReviewedAttempt[]): Slip | undefined {
  let possible = candidates({ ...room, attempts: [] });
  const slips: Slip[] = [];
  for (const { attempt, bestGuess } of review) {
    if (attempt?.seat !== room.yourSeat) continue;
    const { turn, guess, fijas, picas } = attempt;
    if (guess !== bestGuess) {
      const [left, bestLeft] = [averageLeft(guess, possible), averageLeft(bestGuess, possible)];
      slips.push({ turn, guess, bestGuess, wasCertain: possible.length === 1, left, bestLeft });
    }
    possible = possible.filter((secret) => score(secret, guess) === `${fijas} ${picas}`);
  }
  // Each guess divides what is left, so a ratio is what counts. The 1 stands for the last guess.
  const cost = ({ left, bestLeft }: Slip): number => (left + 1) / (bestLeft + 1);
  return slips.sort((one, other) => cost(other) - cost(one))[0];
}

/** A guess that wins leaves none. */
function averageLeft(guess: string, possible: string[]): number {
  const sizes = new Map<string, number>();
  for (const secret of possible.filter((secret) => secret !== guess)) {
    const outcome = score(secret, guess);
    sizes.set(outcome, (sizes.get(outcome) ?? 0) + 1);
  }
  return [...sizes.values()].reduce((sum, size) => sum + size * size, 0) / possible.length;
}

/** The fijas, and then the picas. */
function score(secret: string, guess: string): string {
  const fijas = [...guess].filter((digit, place) => secret[place] === digit).length;
  const shared = [...guess].filter((digit) => secret.includes(digit)).length;
  return `${fijas} ${shared - fijas}`;
}
