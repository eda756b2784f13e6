import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal, open while it is rendered. The browser traps the focus and handles Escape. */
export function Dialog({ title, class: kind, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, rather than only removing it, is what gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={kind} aria-labelledby={heading} onClose={onClose}>
      {/* The focus starts here, so that a stray Enter meant for the board presses nothing. */}
      <h2 id={heading} tabIndex={-1} autofocus>
        {title}
      </h2>
      {children}
    </dialog>
  );
}
