import type { JSX } from "preact";
import { t } from "../../text";
import { clockFace } from "../../text/figures";
import { useTicks } from "./useTicks";

const URGENT_SECONDS = 10;

/** The time that is left. It rounds down, so that it never shows more than there is. */
export function Clock({ msLeft }: { msLeft: () => number }): JSX.Element {
  useTicks();
  const seconds = Math.max(0, Math.floor(msLeft() / 1_000));
  return (
    <span
      role="timer"
      aria-label={t().timeLeft}
      translate={false}
      class={seconds < URGENT_SECONDS ? "urgent" : ""}
    >
      {clockFace(seconds)}
    </span>
  );
}
