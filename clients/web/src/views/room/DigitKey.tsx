import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Mark } from "../../state/room/notes";
import { hasColours, type Variant } from "../../state/variant";
import { t } from "../../text";
import { Code } from "../parts/Code";

/** How long a key is held down to mark it. */
const HOLD_MS = 450;

interface Props {
  digit: string;
  variant: Variant;
  mark?: Mark;
  onPress: (digit: string) => void;
  /** Called in place of `onPress`, for a long press or a right click. */
  onHold?: (digit: string) => void;
}

/** One digit's key, which also shows the player's mark on that digit. */
export function DigitKey({
  digit,
  variant,
  mark = "unknown",
  onPress,
  onHold,
}: Props): JSX.Element {
  const timer = useRef<number>(undefined);
  const wasHeld = useRef(false);
  const release = (): void => clearTimeout(timer.current);
  const hold = (): void => {
    release();
    if (!wasHeld.current) onHold?.(digit);
    wasHeld.current = onHold !== undefined;
  };
  return (
    <button
      type="button"
      class={mark}
      translate={false}
      title={mark === "unknown" ? undefined : t().marks[mark]}
      onPointerDown={() => {
        wasHeld.current = false;
        timer.current = setTimeout(hold, HOLD_MS);
      }}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => {
        event.preventDefault();
        hold();
      }}
      onClick={({ detail }) => {
        // A click with no count comes from the keyboard, and follows no press of the pointer.
        if (!wasHeld.current || detail === 0) onPress(digit);
      }}
    >
      {hasColours(variant) ? <Code code={digit} variant={variant} /> : digit}
    </button>
  );
}
