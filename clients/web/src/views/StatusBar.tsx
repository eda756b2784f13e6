import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../state/session";
import { headline, t } from "../text";

const URGENT_SECONDS = 10;

/** Whose move it is, and how long they have. */
export function StatusBar({ session }: { session: Session }): JSX.Element {
  const room = session.room.value;
  const deadline = room.turn?.deadline ?? room.secretDeadline;
  return (
    <div class={session.myTurn.value ? "status yours" : "status"}>
      <p role="status">
        {headline(room)}
        {!session.seated.value && <small>{t().watching}</small>}
      </p>
      {deadline && <Clock msLeft={() => session.client.msUntil(deadline)} />}
    </div>
  );
}

function Clock({ msLeft }: { msLeft: () => number }): JSX.Element {
  const ticks = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => ticks.value++, 250);
    return () => clearInterval(timer);
  }, [ticks]);
  void ticks.value;

  const seconds = Math.max(0, Math.round(msLeft() / 1000));
  const minutes = Math.floor(seconds / 60);
  const pad = (part: number): string => String(part % 60).padStart(2, "0");
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return (
    <span role="timer" aria-label={t().timeLeft} class={seconds <= URGENT_SECONDS ? "urgent" : ""}>
      {lead}:{pad(seconds)}
    </span>
  );
}
