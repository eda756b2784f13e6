import type { JSX } from "preact";
import { hasColours, type Variant } from "../../state/variant";

/** A secret or a guess: plain digits, or in Mastermind each digit on a peg of its own colour. */
export function Code({ code, variant }: { code: string; variant: Variant }): JSX.Element {
  if (!hasColours(variant)) {
    return <span class={variant.length > 4 ? "digits long" : "digits"}>{code}</span>;
  }
  return (
    <span class="digits colours" translate={false}>
      {[...code].map((digit, place) => (
        <span key={place} data-digit={digit}>
          {digit}
        </span>
      ))}
    </span>
  );
}
