import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { Dialog } from "../views/parts/Dialog";
import { useAction } from "../views/parts/useAction";
import { Problem } from "./Problem";

interface Props {
  /** The name of the button that asks, and of the one that confirms. */
  action: string;
  question: string;
  /** What will happen, and to whom. */
  children: ComponentChildren;
  carryOut: () => Promise<unknown>;
}

/** A button that asks first. Its question stays open until the server has done it. */
export function Confirmed({ action, question, children, carryOut }: Props): JSX.Element {
  const asking = useSignal(false);
  const close = (): void => {
    asking.value = false;
  };
  const doing = useAction(() => carryOut().then(close));
  return (
    <>
      <button type="button" onClick={() => (asking.value = true)}>
        {action}
      </button>
      {asking.value && (
        <Dialog title={question} onClose={close}>
          {children}
          <Problem
            error={doing.error}
            consequence="this may not have been done. Trying again is safe"
          />
          <div class="row settling">
            <button type="button" onClick={close}>
              Cancel
            </button>
            <button type="button" class="danger" disabled={doing.busy} onClick={doing.run}>
              {action}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
