const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3_000;

/** Pauses that double, with jitter so that a restarted server is not met by everyone at once. */
export class Backoff {
  #ceiling = FIRST_PAUSE_MS;

  reset(): void {
    this.#ceiling = FIRST_PAUSE_MS;
  }

  pause(signal?: AbortSignal): Promise<void> {
    const ms = (this.#ceiling * (1 + Math.random())) / 2;
    this.#ceiling = Math.min(this.#ceiling * 2, LONGEST_PAUSE_MS);
    return pause(ms, signal);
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
    const timer = setTimeout(done, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", done);
  });
}
