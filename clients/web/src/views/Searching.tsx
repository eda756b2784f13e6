import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../state/session";
import { t } from "../text";
import { LevelChoice } from "./LevelChoice";

const PATIENCE_MS = 15_000;

/** The wait for a quick match. If it drags on, the computer is offered. */
export function Searching({ session }: { session: Session }): JSX.Element {
  const dragging = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => (dragging.value = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [dragging]);
  return (
    <section class="card searching">
      <div class="seeking">
        <span class="pica" />
        <span class="fija" />
        <span class="pica" />
        <span class="fija" />
      </div>
      <p aria-live="polite">{dragging.value ? t().nobodyYet : t().searchingHint}</p>
      {dragging.value && (
        <>
          <LevelChoice />
          <button
            type="button"
            class="primary"
            disabled={session.busy.value}
            onClick={() => session.switchToComputer()}
          >
            {t().playComputer}
          </button>
        </>
      )}
    </section>
  );
}
