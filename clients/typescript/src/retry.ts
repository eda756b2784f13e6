import type { CallOptions } from "@connectrpc/connect";
import { Backoff } from "./backoff.js";
import { PicafijaError } from "./error.js";

/** A call that takes longer than this is taken for lost. */
const CALL_TIMEOUT_MS = 10_000;

export type Send<T> = (call: CallOptions) => Promise<T>;

/** Sends a call until it is answered, or `retryForMs` has passed. With 0 it is sent once. */
export async function retrying<T>(send: Send<T>, retryForMs = 60_000): Promise<T> {
  const giveUpAt = performance.now() + retryForMs;
  const backoff = new Backoff();
  for (;;) {
    try {
      return await send({ timeoutMs: CALL_TIMEOUT_MS });
    } catch (cause) {
      const error = new PicafijaError(cause);
      if (!error.transient || performance.now() >= giveUpAt) throw error;
    }
    await backoff.pause();
  }
}

/** A field that every answer must have. */
export function present<T>(field: T | undefined): T {
  if (field === undefined) throw new PicafijaError("The server's answer is incomplete.");
  return field;
}
