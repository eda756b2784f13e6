import { pause } from "../backoff.js";
import type { OpenChannel } from "./channel.js";
import { Session } from "./session.js";

/** How long after a session starts to open its requests stop waiting, and take the fallback. */
const WAIT_MS = 2_000;
/** The pauses between tries at a session, while the fallback is in use. Each doubles the last. */
const FIRST_PAUSE_MS = 1_000;
const LONGEST_PAUSE_MS = 5 * 60_000;

/** Whose requests a session carries. It cannot unset its token, so those with none have their own. */
export type Callers = "with-token" | "without-token";

/**
 * Opens sessions as they are needed, and works out whether `Play` is offered at all.
 *
 * A session that fails to open says nothing by itself, since the server may be down. `Play` counts
 * as not offered only once the fallback has then been answered. From then on no request waits for a
 * session, and one is tried now and then beside the fallback.
 */
export class Sessions {
  readonly #openChannel: OpenChannel;
  readonly #onOffered: ((isOffered: boolean) => void) | undefined;
  readonly #latest = new Map<Callers, Session>();
  #play: "offered" | "in-doubt" | "not-offered" = "offered";
  #pauseMs = FIRST_PAUSE_MS;
  /** The `performance.now()` before which no session is tried beside the fallback. */
  #nextTryAt = 0;

  /** `onOffered` is told when `Play` is found not to be offered, and when it works after any failure. */
  constructor(openChannel: OpenChannel, onOffered?: (isOffered: boolean) => void) {
    this.#openChannel = openChannel;
    this.#onOffered = onOffered;
  }

  /** The session that is open now, if one is. */
  current(callers: Callers): Session | undefined {
    const session = this.#latest.get(callers);
    return session?.state === "open" ? session : undefined;
  }

  /** Opens a session if one is needed and may be had, and waits a short while for it. */
  async prepare(callers: Callers, signal?: AbortSignal): Promise<void> {
    if (this.current(callers) || this.#play === "not-offered" || signal?.aborted) return;
    const session = this.#open(callers);
    if (session) await waitToOpen(session, signal);
    if (!this.current(callers) && !signal?.aborted && this.#play === "offered") {
      this.#play = "in-doubt";
    }
  }

  /** Takes in that the server has answered a request which found no session. */
  noteFallbackAnswered(callers: Callers): void {
    if (this.#play === "in-doubt") {
      this.#play = "not-offered";
      this.#onOffered?.(false);
    }
    // The first try is at once, since the server may have just come back.
    if (this.#play !== "not-offered" || performance.now() < this.#nextTryAt) return;
    this.#nextTryAt = performance.now() + this.#pauseMs;
    this.#pauseMs = Math.min(2 * this.#pauseMs, LONGEST_PAUSE_MS);
    this.#open(callers);
  }

  /** Closes the sessions, and lets the next try come at once. */
  startAfresh(): void {
    for (const session of this.#latest.values()) session.close();
    this.#nextTryAt = 0;
  }

  /** Gives the session that is open or opening, or else a new one if the runtime can make it. */
  #open(callers: Callers): Session | undefined {
    const latest = this.#latest.get(callers);
    if (latest && latest.state !== "closed") return latest;
    try {
      const session = new Session(this.#openChannel);
      this.#latest.set(callers, session);
      void session.opening.then((hasOpened) => hasOpened && this.#noteOpened());
      return session;
    } catch {
      return undefined;
    }
  }

  #noteOpened(): void {
    const hadFailed = this.#play !== "offered";
    this.#play = "offered";
    this.#pauseMs = FIRST_PAUSE_MS;
    this.#nextTryAt = 0;
    if (hadFailed) this.#onOffered?.(true);
  }
}

/** Resolves once the session has opened, closed or had its time, or `signal` aborts. */
async function waitToOpen(session: Session, signal?: AbortSignal): Promise<void> {
  const waiting = new AbortController();
  const stop = (): void => waiting.abort();
  void session.opening.then(stop);
  signal?.addEventListener("abort", stop);
  await pause(Math.max(0, session.startedAt + WAIT_MS - performance.now()), waiting.signal);
  signal?.removeEventListener("abort", stop);
}
