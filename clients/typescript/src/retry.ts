import { type CallOptions, Code } from "@connectrpc/connect";
import { Backoff, pause } from "./backoff.js";
import { PicafijaError } from "./error.js";

/** A call that takes longer than this is taken for lost. */
export const CALL_TIMEOUT_MS = 10_000;

export type Send<T> = (call: CallOptions) => Promise<T>;

export interface RetryOptions {
  /** How long to keep trying. With 0 the call is sent once. */
  retryForMs?: number;
  /** Whether the call can be sent again when it may already have taken effect. */
  safeToRepeat?: boolean;
  /** Gives the call up. */
  signal?: AbortSignal;
}

/** Sends a call until it is answered, or there is no time left for the wait that it needs. */
export async function retrying<T>(
  send: Send<T>,
  { retryForMs = 60_000, safeToRepeat = true, signal }: RetryOptions,
): Promise<T> {
  const giveUpAt = performance.now() + retryForMs;
  const backoff = new Backoff();
  for (;;) {
    try {
      return await send({ timeoutMs: CALL_TIMEOUT_MS, signal });
    } catch (cause) {
      const error = new PicafijaError(cause);
      const patienceLeftMs = giveUpAt - performance.now();
      const advisedMs = error.retryAfterMs ?? 0;
      if (!mayRetry(error, safeToRepeat) || advisedMs >= patienceLeftMs) throw error;
      await pause(Math.min(backoff.pauseMsAfter(error), patienceLeftMs), signal);
      if (signal?.aborted) throw error;
    }
  }
}

/** Whether one of the server's limits refused the call, which then changed nothing. */
export function isOverALimit(error: PicafijaError): boolean {
  return error.code === Code.ResourceExhausted;
}

/** Whether to send a call again. A limit's refusal changed nothing, so any call may wait. */
function mayRetry(error: PicafijaError, safeToRepeat: boolean): boolean {
  const toldToWait = isOverALimit(error) && error.retryAfterMs !== undefined;
  return toldToWait || (safeToRepeat && error.transient);
}

/** A field that every answer must have. */
export function present<T>(field: T | undefined): T {
  if (field === undefined) throw new PicafijaError("The server's answer is incomplete.");
  return field;
}
