import { useSignal } from "@preact/signals";
import { pause } from "picafija";
import { useEffect } from "preact/hooks";
import { isWrongKey, signOut } from "./session";

const PERIOD_MS = 2000;

export interface Polled<T> {
  /** The last answer, which stays when a later call fails. */
  value: T | undefined;
  /** Why the last call failed, if it did. */
  error: unknown;
}

/** Reads something now, again every two seconds, and afresh whenever `subject` changes. */
export function usePolling<T>(read: () => Promise<T>, subject?: unknown): Polled<T> {
  const polled = useSignal<Polled<T>>({ value: undefined, error: undefined });
  useEffect(() => {
    const staying = new AbortController();
    const poll = async (): Promise<void> => {
      while (!staying.signal.aborted) {
        const next = await read().then(
          (value) => ({ value, error: undefined }),
          (error: unknown) => ({ value: polled.peek().value, error }),
        );
        if (staying.signal.aborted) return;
        if (isWrongKey(next.error)) return signOut("The server no longer accepts your key.");
        polled.value = next;
        await pause(PERIOD_MS, staying.signal);
      }
    };
    void poll();
    return () => staying.abort();
  }, [subject]);
  return polled.value;
}
