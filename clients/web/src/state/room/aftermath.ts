// What the server works out after a match, and that no event brings: its review, and the ratings.
import { computed, effect, signal, untracked } from "@preact/signals";
import { EndReason, pause, type ReviewedAttempt, type Room } from "picafija";
import { costliestGuess, type Slip } from "./costliest";
import type { Session } from "./session";

/** The ratings are due within 2 s of the end. These are the pauses before each look for them. */
const RATING_PAUSES_MS = [300, 500, 700, 1_000, 2_500];

/** What the review says of the player's own guesses. */
export interface Lesson {
  /** The costliest, unless each was a best one. */
  slip: Slip | undefined;
  /** Whether any of the best guesses is only an estimate. */
  isEstimate: boolean;
}

export class Aftermath {
  /** Both players' guesses. Undefined until it has been read. */
  readonly review = signal<ReviewedAttempt[] | undefined>(undefined);
  readonly reviewError = signal<unknown>(undefined);
  readonly lesson = signal<Lesson | undefined>(undefined);
  /** Whether the ratings' changes have been waited for in vain, so that the match did not count. */
  readonly didNotCount = signal(false);

  /** Whether the result has opened by itself, which it does once in a stay. */
  resultWasShown = false;

  constructor(private readonly session: Session) {}

  /** Reads them once the match has ended, unless the returned function has been called. */
  follow(): () => void {
    const hasEnded = computed(() => this.session.room.value.outcome !== undefined);
    return effect(() => {
      if (!hasEnded.value) return;
      const reading = new AbortController();
      untracked(() => {
        this.#readReview().catch((error) => (this.reviewError.value = error));
        // With no answer, the ending shows no change of rating.
        this.#readRatings(reading.signal).catch(() => {});
      });
      return () => reading.abort();
    });
  }

  async #readReview(): Promise<void> {
    const { client, room } = this.session;
    const { code, attempts, yourSeat } = room.peek();
    const review = attempts.length > 0 ? await client.reviewMatch(code) : [];
    this.review.value = review;
    const own = review.filter(({ attempt }) => attempt?.seat === yourSeat);
    if (own.length === 0) return;
    const isEstimate = own.some(({ bestGuessIsEstimate }) => bestGuessIsEstimate);
    this.lesson.value = { slip: await costliestGuess(room.peek(), own), isEstimate };
  }

  async #readRatings(signal: AbortSignal): Promise<void> {
    const { client, room } = this.session;
    const isMissing = (): boolean => room.peek().ratingChanges.length === 0;
    if (!room.peek().rated || !isDecided(room.peek())) return;
    for (const pauseMs of RATING_PAUSES_MS) {
      if (!isMissing()) return;
      await pause(pauseMs, signal);
      if (signal.aborted) return;
      this.session.adopt(await client.getRoom(room.peek().code));
    }
    this.didNotCount.value = isMissing();
  }
}

export function isDraw({ outcome }: Room): boolean {
  return outcome?.reason === EndReason.BOTH_SOLVED || outcome?.reason === EndReason.TURN_LIMIT;
}

/** Whether the match had a winner or was a draw. No other counts for anything. */
export function isDecided(room: Room): boolean {
  return !!room.outcome?.winner || isDraw(room);
}
