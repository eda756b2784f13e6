import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";

export interface Action {
  run: (event?: Event) => Promise<void>;
  busy: boolean;
  error: unknown;
}

/** A signal that aborts when the component leaves the page. */
export function useLeaving(): AbortSignal {
  const staying = useMemo(() => new AbortController(), []);
  useEffect(() => () => staying.abort(), [staying]);
  return staying.signal;
}

/**
 * Something that a form or a button starts, with whether it is under way and why it failed. It is
 * handed a signal that gives it up when its screen goes, and a second tap starts nothing.
 */
export function useAction(action: (signal: AbortSignal) => Promise<unknown>): Action {
  const busy = useSignal(false);
  const error = useSignal<unknown>(undefined);
  const leaving = useLeaving();
  const run = async (event?: Event): Promise<void> => {
    event?.preventDefault();
    if (busy.peek()) return;
    busy.value = true;
    error.value = undefined;
    await action(leaving).catch((cause) => (error.value = cause));
    busy.value = false;
  };
  return { run, busy: busy.value, error: error.value };
}

/** An action that starts as soon as its component is shown. */
export function useLoading(action: (signal: AbortSignal) => Promise<unknown>): Action {
  const loading = useAction(action);
  useEffect(() => void loading.run(), []);
  return loading;
}
