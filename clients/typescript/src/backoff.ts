import type { PicafijaError } from "./error.js";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3_000;
/** A timer that is set for longer than this goes off at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Pauses that double, with jitter so that a restarted server is not met by everyone at once. */
export class Backoff {
  #ceiling = FIRST_PAUSE_MS;

  reset(): void {
    this.#ceiling = FIRST_PAUSE_MS;
  }

  /** The next pause, on top of any wait that `error` advises. */
  pauseMsAfter(error: PicafijaError): number {
    const ownPauseMs = (this.#ceiling * (1 + Math.random())) / 2;
    this.#ceiling = Math.min(this.#ceiling * 2, LONGEST_PAUSE_MS);
    return (error.retryAfterMs ?? 0) + ownPauseMs;
  }
}

/** Resolves after `ms`, or as soon as `signal` aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, signal?.aborted ? 0 : Math.min(ms, LONGEST_TIMER_MS));
    signal?.addEventListener("abort", done);
  });
}
