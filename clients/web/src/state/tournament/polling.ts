import { effect } from "@preact/signals";
import { pause } from "picafija";
import { isInView } from "../attention";

/**
 * Reads something again and again while the tab is in view, until the returned function is called.
 * A reading that fails is passed over, so what was read last stays on show.
 */
export function pollInView(
  read: (signal: AbortSignal) => Promise<unknown>,
  pauseMs: number,
): () => void {
  const poll = async (signal: AbortSignal): Promise<void> => {
    while (!signal.aborted) {
      await read(signal).catch(() => {});
      await pause(pauseMs, signal);
    }
  };
  return effect(() => {
    if (!isInView.value) return;
    const polling = new AbortController();
    void poll(polling.signal);
    return () => polling.abort();
  });
}
