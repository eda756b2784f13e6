import { useSignal } from "@preact/signals";

export interface Action {
  run: (event?: Event) => Promise<void>;
  busy: boolean;
  error: unknown;
}

/** Something that a form or a button starts, with whether it is under way and why it failed. */
export function useAction(action: () => Promise<void>): Action {
  const busy = useSignal(false);
  const error = useSignal<unknown>(undefined);
  const run = async (event?: Event): Promise<void> => {
    event?.preventDefault();
    busy.value = true;
    error.value = undefined;
    await action().catch((cause) => (error.value = cause));
    busy.value = false;
  };
  return { run, busy: busy.value, error: error.value };
}
