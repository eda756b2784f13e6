import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../state/session";
import { nameOf, t, verdict, whyItEnded } from "../text";
import { Dialog } from "./Dialog";
import { sideOf } from "./Players";

/** The result, over the board until it is dismissed. */
export function Ending({ session }: { session: Session }): JSX.Element {
  const open = useSignal(true);
  const room = session.room.value;
  const won = session.seated.value && room.outcome?.winner === room.yourSeat;
  const again = (
    <a class="button primary" href="#lobby">
      {t().newMatch}
    </a>
  );
  return (
    <>
      <div class="row">
        <button type="button" onClick={() => (open.value = true)}>
          {t().seeResult}
        </button>
        {again}
      </div>
      {open.value && (
        <Dialog
          title={verdict(room)}
          class={won ? "ending won" : "ending"}
          onClose={() => (open.value = false)}
        >
          <p>{whyItEnded(room)}</p>
          <ul class="players" aria-label={t().secrets}>
            {room.outcome?.secrets.map(({ seat, secret }) => (
              <li key={seat} class={sideOf(room, seat)}>
                <p class="who">
                  <bdi>{nameOf(room, seat)}</bdi>
                </p>
                <p class="secret digits">{secret}</p>
              </li>
            ))}
          </ul>
          <div class="row">
            <button type="button" onClick={() => (open.value = false)}>
              {t().seeBoard}
            </button>
            {again}
          </div>
        </Dialog>
      )}
    </>
  );
}
