import type { JSX } from "preact";
import { isSeatGrant } from "../../state/grants";
import type { Session } from "../../state/room/session";
import { describeError, t } from "../../text";
import { describeEvent } from "../../text/activity";
import { turnClockInWords } from "../../text/figures";
import { whyItEnded } from "../../text/result";
import { headline, warning } from "../../text/status";
import { gameOf } from "../../text/variant";
import { Clock } from "../parts/Clock";

/** Whose move it is and how long they have, and below that the one thing most worth knowing. */
export function StatusBar({ session }: { session: Session }): JSX.Element {
  const room = session.room.value;
  const deadline = room.turn?.deadline ?? room.secretDeadline;
  const [trouble, urgent] = [troubleOf(session), warning(room)];
  return (
    <div class={session.guessing.turn.value ? "status yours" : "status"}>
      <p role="status">{headline(room, session.secret.saved.value !== "")}</p>
      {deadline && <Clock msLeft={() => session.client.msUntil(deadline)} />}
      <div class="notice" aria-live="polite">
        {trouble && (
          <p class="trouble" role="alert">
            {trouble}
          </p>
        )}
        {!trouble && urgent && <p class="warning">{urgent}</p>}
        {!trouble && !urgent && <Aside session={session} />}
      </div>
    </div>
  );
}

/** What keeps the board from being true, or the player from playing. */
function troubleOf({ error, reconnecting, restored, seated, identity }: Session): string {
  if (error.value !== undefined) return describeError(error.value);
  if (reconnecting.value) return t().reconnecting;
  if (restored.value) return t().restored;
  return !seated && isSeatGrant(identity) ? t().notYourSeat : "";
}

function Aside({ session }: { session: Session }): JSX.Element {
  const room = session.room.value;
  if (room.outcome) return <p>{whyItEnded(room)}</p>;
  const occasion = room.tournamentCode && t().tournament;
  const withGame = (text: string): string =>
    [occasion, gameOf(room), text].filter(Boolean).join(" · ");
  if (!session.seated) return <p>{withGame(t().watching)}</p>;
  if (session.secret.isHeld.value) {
    const held = session.secret.waitsForBoth ? t().secretHeld : t().secretHeldSlow;
    return <p>{room.rules?.secretSeconds ? t().secretHeldOnClock : held}</p>;
  }
  if (!room.turn) return <p>{withGame(turnClockInWords(room.rules))}</p>;
  const latest = session.events.at(-1);
  // The log reads this out already.
  return <p aria-hidden="true">{latest && describeEvent(room, latest)}</p>;
}
