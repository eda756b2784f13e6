import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../text";
import { Dialog } from "./Dialog";

interface Props {
  /** The name of the button that asks, and of the one that confirms. */
  action: string;
  question: string;
  detail?: string;
  /** The name of the way out. */
  refusal?: string;
  class?: string;
  disabled?: boolean;
  onConfirm: () => void;
}

/** A button for something that cannot be undone. */
export function Confirm(props: Props): JSX.Element {
  const asking = useSignal(false);
  const close = (): void => {
    asking.value = false;
  };
  const confirm = (): void => {
    close();
    props.onConfirm();
  };
  return (
    <>
      <button
        type="button"
        class={props.class}
        disabled={props.disabled}
        onClick={() => (asking.value = true)}
      >
        {props.action}
      </button>
      {asking.value && (
        <Dialog title={props.question} onClose={close}>
          {props.detail && <p>{props.detail}</p>}
          <div class="row settling">
            <button type="button" onClick={close}>
              {props.refusal ?? t().cancel}
            </button>
            <button type="button" class="danger" onClick={confirm}>
              {props.action}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
