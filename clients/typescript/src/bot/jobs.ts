import { Backoff, pause } from "../backoff.js";
import { PicafijaError } from "../error.js";
import { isOverALimit } from "../retry.js";

/** The refusals that say only that one room has moved on, gone back or gone. */
const ROOM_HAS_CHANGED = [
  "MATCH_NOT_OVER",
  "MATCH_NOT_STARTED",
  "MATCH_OVER",
  "NOT_A_PLAYER",
  "NOT_YOUR_TURN",
  "REMATCH_UNAVAILABLE",
  "ROOM_DAMAGED",
  "ROOM_FULL",
  "ROOM_NOT_FOUND",
  "SECRET_LOCKED",
  "WRONG_TURN_NUMBER",
];

/** Work that ends early if its signal aborts. */
type Job = (signal: AbortSignal) => Promise<void>;

/** The jobs of one bot. They all stop together, at the first failure of any. */
export class Jobs {
  /** What stops each running job. They share none, as Node warns of a signal with many listeners. */
  readonly #stoppers = new Set<AbortController>();
  #isStopped = false;
  #failure: { cause: unknown } | undefined;
  #onStop: () => void = () => {};

  start(job: Job): void {
    if (this.#isStopped) return;
    const stopper = new AbortController();
    this.#stoppers.add(stopper);
    void job(stopper.signal)
      .catch((cause: unknown) => this.#fail(cause))
      .finally(() => this.#stoppers.delete(stopper));
  }

  stop(): void {
    this.#isStopped = true;
    for (const stopper of this.#stoppers) stopper.abort();
    this.#onStop();
  }

  /** Waits until the jobs stop, and throws the failure that stopped them, if one did. */
  async wait(): Promise<void> {
    if (!this.#isStopped) {
      await new Promise<void>((resolve) => {
        this.#onStop = resolve;
      });
    }
    if (this.#failure) throw this.#failure.cause;
  }

  #fail(cause: unknown): void {
    if (this.#isStopped) return;
    this.#failure = { cause };
    this.stop();
  }
}

/**
 * Does a step, however long an outage lasts. It drops a step whose room has changed, since the inbox
 * tells of any next move there.
 */
export async function persist(step: () => Promise<unknown>, signal: AbortSignal): Promise<void> {
  const backoff = new Backoff();
  while (!signal.aborted) {
    try {
      await step();
      return;
    } catch (error) {
      if (!(error instanceof PicafijaError)) throw error;
      if (ROOM_HAS_CHANGED.includes(error.reason ?? "")) return;
      if (!error.transient && !isOverALimit(error)) throw error;
      await pause(backoff.pauseMsAfter(error), signal);
    }
  }
}
