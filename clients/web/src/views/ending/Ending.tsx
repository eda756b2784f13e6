import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../../state/room/session";
import { hashOf } from "../../state/route";
import { t } from "../../text";
import { verdict } from "../../text/result";
import { Dialog } from "../parts/Dialog";
import { Problem } from "../parts/Problem";
import { StandingsLink } from "../room/StandingsLink";
import { fromTournaments } from "../tournament/fromTournaments";
import { Rematch } from "./Rematch";
import { Result } from "./Result";

const Onward = fromTournaments((screens) => screens.Onward);

interface Props {
  session: Session;
  /** Whether the review is shown in place of the board. */
  isReviewed?: boolean;
}

/** The result, over the board until it is dismissed, and what can come next. */
export function Ending({ session, isReviewed }: Props): JSX.Element {
  const room = session.room.value;
  const { aftermath } = session;
  const isOpen = useSignal(!aftermath.resultWasShown && !isReviewed && room.players.length > 1);
  const wasDismissed = useSignal(!isOpen.peek());
  const close = (): void => {
    wasDismissed.value = true;
    isOpen.value = false;
  };
  aftermath.resultWasShown = true;

  const here = { screen: "room", code: room.code, watching: session.isWatchOnly } as const;
  const review = room.attempts.length > 0 && !isReviewed && (
    <a class="button" href={hashOf({ ...here, reviewing: true })} onClick={close}>
      {t().review}
    </a>
  );
  const again = !room.platformMatch && !room.tournamentCode && (
    <a class="button" href="#lobby">
      {t().newMatch}
    </a>
  );
  const onward = room.tournamentCode && session.seated && (
    <div class="rematch">
      <Onward session={session} mayReturn={!wasDismissed.value} />
    </div>
  );
  const won = session.seated && room.outcome?.winner === room.yourSeat;
  return (
    <div class="after column">
      <Rematch session={session} />
      {!isOpen.value && onward}
      <div class="row next-steps settling">
        <button type="button" onClick={() => (isOpen.value = true)}>
          {t().seeResult}
        </button>
        {isReviewed && (
          <a class="button" href={hashOf(here)}>
            {t().seeBoard}
          </a>
        )}
        {review}
        {again}
        <StandingsLink room={room} />
      </div>
      {isOpen.value && (
        <Dialog title={verdict(room)} class={won ? "ending won" : "ending"} onClose={close}>
          <Result session={session} />
          <div class="column">
            <Rematch session={session} />
            {onward}
            <div class="row next-steps settling">
              <button type="button" onClick={close}>
                {isReviewed ? t().close : t().seeBoard}
              </button>
              {review}
              {again}
              <StandingsLink room={room} />
            </div>
            <Problem error={session.error.value} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
