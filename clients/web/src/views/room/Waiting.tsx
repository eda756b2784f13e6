import { Phase, Seat } from "picafija";
import type { JSX } from "preact";
import type { Session } from "../../state/room/session";
import { variantOf } from "../../state/variant";
import { mention, t } from "../../text";
import { Scroller } from "../parts/Scroller";
import { HowToPlay } from "../shell/HowToPlay";
import { Invite } from "./Invite";

/** What takes the guesses' place before there are any: the invitation, and then the rules. */
export function Waiting({ session }: { session: Session }): JSX.Element {
  const room = session.room.value;
  const isAlone = session.seated && room.phase === Phase.WAITING;
  return (
    <Scroller label={isAlone ? t().invite : t().howToPlay} class="waiting">
      {isAlone && room.invited && <p>{t().challengeSent(mention(room, Seat.TWO))}</p>}
      {isAlone && <Invite code={room.code} />}
      {!isAlone && !room.outcome && <HowToPlay variant={variantOf(room)} />}
    </Scroller>
  );
}
