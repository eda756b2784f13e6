import { otherSeat } from "picafija";
import type { JSX } from "preact";
import { roomHash } from "../state/route";
import type { Session } from "../state/session";
import { mention, t } from "../text";

/** Offers a rematch, accepts one, or leads to the one that has started. */
export function Rematch({ session }: { session: Session }): JSX.Element | null {
  const room = session.room.value;
  if (room.rematchRoomCode) {
    return (
      <a class="button primary" href={roomHash(room.rematchRoomCode)}>
        {session.seated.value ? t().goToRematch : t().watchRematch}
      </a>
    );
  }
  if (!session.seated.value || !session.rematchOpen.value) return null;

  const asker = room.rematchOfferedBy;
  const [asked, invited] = [asker === room.yourSeat, asker === otherSeat(room.yourSeat)];
  const opponent = mention(room, otherSeat(room.yourSeat));
  return (
    <div class="rematch">
      <p aria-live="polite">
        {asked && t().waitingFor(opponent)}
        {invited && t().offersRematch(opponent)}
      </p>
      <button
        type="button"
        class="primary"
        disabled={asked || session.busy.value}
        onClick={() => session.rematch()}
      >
        {invited ? t().acceptRematch : t().offerRematch}
      </button>
    </div>
  );
}
