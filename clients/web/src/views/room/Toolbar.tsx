import { Phase, Seat } from "picafija";
import type { JSX } from "preact";
import type { Session } from "../../state/room/session";
import { shortName, t } from "../../text";
import { Confirm } from "../parts/Confirm";
import { Segments } from "../parts/Segments";
import { nearThenFar } from "./sides";

/** The row above the guesses: the filter, and the way out of the match. */
export function Toolbar({
  session,
  hasGuesses,
}: {
  session: Session;
  hasGuesses: boolean;
}): JSX.Element {
  const { phase, outcome } = session.room.value;
  const mayStart = phase === Phase.CHOOSING && session.secret.isHeld.value;
  return (
    <div class="toolbar">
      {hasGuesses && <Filter session={session} />}
      {mayStart && (
        <button type="button" onClick={() => session.secret.startAnyway()}>
          {t().startAnyway}
        </button>
      )}
      {session.seated && !outcome && <Resign session={session} />}
    </div>
  );
}

function Filter({ session }: { session: Session }): JSX.Element {
  const room = session.room.value;
  const [near, far] = nearThenFar(room);
  const choices: [Seat, string][] = [
    [Seat.UNSPECIFIED, t().all],
    [near, session.seated ? t().mine : shortName(room, near)],
    [far, session.seated ? t().theirs : shortName(room, far)],
  ];
  return (
    <Segments
      label={t().show}
      choices={choices}
      chosen={session.notes.filter.value}
      onChoose={(filter) => session.notes.update({ filter })}
    />
  );
}

function Resign({ session }: { session: Session }): JSX.Element {
  const { phase, platformMatch, tournamentCode, rated } = session.room.value;
  const isBinding =
    platformMatch || tournamentCode !== "" || (rated && !session.opponent?.computer);
  const loses = phase === Phase.PLAYING || isBinding;
  return (
    <Confirm
      // If the match starts meanwhile, what was asked is no longer what would happen.
      key={loses}
      class="quiet"
      action={loses ? t().resign : t().leave}
      question={loses ? t().confirmResign : t().confirmLeave}
      refusal={t().stay}
      onConfirm={() => session.resign()}
    />
  );
}
