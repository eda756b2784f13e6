import type { ComponentChildren, JSX } from "preact";

interface Props {
  label: string;
  class?: string;
  children: ComponentChildren;
}

export function Scroller({ label, class: kind = "", children }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <section class={`scroller ${kind}`} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
