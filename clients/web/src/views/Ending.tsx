import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { roomHash } from "../state/route";
import type { Session } from "../state/session";
import { t, verdict, whyItEnded } from "../text";
import { Dialog } from "./Dialog";
import { Name, nearThenFar, sideOf } from "./Players";
import { Problem } from "./Problem";
import { Rematch } from "./Rematch";
import { SeriesScore } from "./SeriesScore";

interface Props {
  session: Session;
  /** Whether the review is shown in place of the board. */
  reviewed: boolean;
}

/** The result, over the board until it is dismissed, and what can come next. */
export function Ending({ session, reviewed }: Props): JSX.Element {
  const room = session.room.value;
  const open = useSignal(!reviewed && room.players.length > 1);
  const close = (): void => {
    open.value = false;
  };
  const won = session.seated.value && room.outcome?.winner === room.yourSeat;
  const secrets = nearThenFar(room).flatMap(
    (seat) => room.outcome?.secrets.filter((shown) => shown.seat === seat) ?? [],
  );
  const review = room.attempts.length > 0 && (
    <a class="button" href={roomHash(room.code, "review")} onClick={close}>
      {t().review}
    </a>
  );
  const again = !room.platformMatch && (
    <a class="button" href="#lobby">
      {t().newMatch}
    </a>
  );
  return (
    <>
      <SeriesScore room={room} />
      <Rematch session={session} />
      <div class="row next-steps">
        {reviewed ? (
          <a class="button" href={roomHash(room.code)}>
            {t().seeBoard}
          </a>
        ) : (
          <>
            <button type="button" onClick={() => (open.value = true)}>
              {t().seeResult}
            </button>
            {review}
          </>
        )}
        {again}
      </div>
      {open.value && (
        <Dialog title={verdict(room)} class={won ? "ending won" : "ending"} onClose={close}>
          <p>{whyItEnded(room)}</p>
          {secrets.length > 0 && (
            <ul class="players" aria-label={t().secrets}>
              {secrets.map(({ seat, secret }) => (
                <li key={seat} class={sideOf(room, seat)}>
                  <p class="who">
                    <Name room={room} seat={seat} />
                  </p>
                  <p class="secret digits">{secret}</p>
                </li>
              ))}
            </ul>
          )}
          <SeriesScore room={room} />
          <Rematch session={session} />
          <Problem error={session.error.value} />
          <div class="row next-steps">
            <button type="button" onClick={close}>
              {t().seeBoard}
            </button>
            {review}
            {again}
          </div>
        </Dialog>
      )}
    </>
  );
}
