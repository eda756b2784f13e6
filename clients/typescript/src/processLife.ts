// What keeps a Node process alive. In a browser, none of it makes a difference.
import { LONGEST_TIMER_MS } from "./backoff.js";

export type Timer = ReturnType<typeof setTimeout>;

/** Keeps the process from exiting, until the returned function is called. */
export function keepProcessAlive(): () => void {
  const timer = setInterval(() => {}, LONGEST_TIMER_MS);
  return () => clearInterval(timer);
}

/** As `setTimeout`, except that the process does not stay alive for it. */
export function setBackgroundTimeout(action: () => void, ms: number): Timer {
  const timer = setTimeout(action, ms);
  (timer as { unref?(): void }).unref?.();
  return timer;
}
