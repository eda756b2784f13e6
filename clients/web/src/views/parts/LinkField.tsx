import type { JSX } from "preact";

/** A link to be copied by hand. */
export function LinkField({ url, label }: { url: string; label: string }): JSX.Element {
  return (
    <input
      readOnly
      class="link"
      aria-label={label}
      value={url}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}
