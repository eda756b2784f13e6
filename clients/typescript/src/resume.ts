import { Code, ConnectError } from "@connectrpc/connect";
import { Backoff, pause } from "./backoff.js";
import { PicafijaError } from "./error.js";
import { isOverALimit } from "./retry.js";

/** The server sends a heartbeat after 15 s of silence. */
const SILENCE_MS = 25_000;

/** The stream broke, and is being opened again. */
export interface Reconnecting {
  case: "reconnecting";
  value: PicafijaError;
}

/**
 * Reads a stream to its end, calling `open` again whenever it breaks or falls silent. It ends
 * quietly when `signal` aborts. `startOverAfter` is asked about any other refusal, and says whether
 * `open` will now start from a place that mends it.
 */
export async function* resuming<T>(
  open: (signal: AbortSignal) => AsyncIterable<T>,
  signal?: AbortSignal,
  startOverAfter?: (refusal: PicafijaError) => boolean,
): AsyncGenerator<T | Reconnecting> {
  const backoff = new Backoff();
  while (!signal?.aborted) {
    const attempt = new AbortController();
    const hangUp = (): void => attempt.abort();
    const timeOut = (): void =>
      attempt.abort(new ConnectError("The server fell silent.", Code.DeadlineExceeded));
    signal?.addEventListener("abort", hangUp);
    let watchdog = setTimeout(timeOut, SILENCE_MS);
    let failure: PicafijaError;
    try {
      for await (const message of open(attempt.signal)) {
        // Time that the reader takes is not the server's silence.
        clearTimeout(watchdog);
        backoff.reset();
        yield message;
        watchdog = setTimeout(timeOut, SILENCE_MS);
      }
      return;
    } catch (cause) {
      failure = new PicafijaError(cause);
    } finally {
      clearTimeout(watchdog);
      signal?.removeEventListener("abort", hangUp);
      hangUp();
    }
    if (signal?.aborted) return;
    const waitingMayMendIt = failure.transient || isOverALimit(failure);
    if (!waitingMayMendIt && !startOverAfter?.(failure)) throw failure;
    yield { case: "reconnecting", value: failure };
    await pause(backoff.pauseMsAfter(failure), signal);
  }
}
