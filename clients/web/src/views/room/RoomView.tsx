import { useSignalEffect } from "@preact/signals";
import { Phase } from "picafija";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { accompany } from "../../sound/cues";
import { isTokenRefusal } from "../../state/connection";
import { homeIdentity, isGuest, setIdentityIn, tabGuest } from "../../state/identity";
import { noteRoom, refusal, rereadInbox } from "../../state/inbox";
import { needOf } from "../../state/need";
import { announce, canNotify } from "../../state/notifications";
import { tellParentIfEnded } from "../../state/room/parent";
import type { Session } from "../../state/room/session";
import { hashOf, linkTo, place } from "../../state/route";
import { holdPairingsDuring } from "../../state/tournament/pairings";
import { t } from "../../text";
import { Ending } from "../ending/Ending";
import { Refused } from "../home/Refused";
import { CopyButton } from "../parts/CopyButton";
import { later } from "../parts/later";
import { NotificationChoice } from "../shell/Settings";
import { needHere } from "../shell/title";
import { ActivityLog } from "./ActivityLog";
import { Guesses } from "./Guesses";
import { GuessPad } from "./GuessPad";
import { Players } from "./Players";
import { SecretPad } from "./SecretPad";
import { StandingsLink } from "./StandingsLink";
import { StatusBar } from "./StatusBar";
import { Toolbar } from "./Toolbar";
import { Waiting } from "./Waiting";

const Review = later(async () => (await import("../ending/Review")).Review);

/** The board fills the screen, and each of its parts keeps its place from the first to the last. */
export function RoomView({ session }: { session: Session }): JSX.Element {
  useStay(session);
  const room = session.room.value;
  const hasStarted = room.phase === Phase.PLAYING || room.attempts.length > 0;
  const isReviewed = place.value.screen === "room" && place.value.reviewing && !!room.outcome;
  const watchLink = linkTo(hashOf({ screen: "room", code: room.code, watching: true }));
  if (
    refusal.value?.case === "revoked" &&
    session.seated &&
    session.identity === homeIdentity.value
  ) {
    return (
      <main class="narrow">
        <Refused refusal={refusal.value} />
      </main>
    );
  }
  if (isReviewed && hasStarted) {
    return (
      <main class="reviewed">
        <div class="column">
          <Players session={session} />
          <StatusBar session={session} />
          <Ending session={session} isReviewed />
        </div>
        <Review session={session} />
      </main>
    );
  }
  return (
    <main class="room">
      <div class="board">
        <Players session={session} />
        <StatusBar session={session} />
        <Toolbar session={session} hasGuesses={hasStarted} />
        {hasStarted ? <Guesses session={session} /> : <Waiting session={session} />}
        {room.outcome ? <Ending session={session} /> : <Keys session={session} />}
      </div>
      <div class="column extras">
        {!room.outcome && <StandingsLink room={room} />}
        <ActivityLog session={session} />
        <CopyButton text={watchLink} label={t().copyWatchLink} />
        {session.seated && !room.outcome && canNotify && <NotificationChoice />}
      </div>
    </main>
  );
}

function Keys({ session }: { session: Session }): JSX.Element | null {
  if (!session.seated) return null;
  const isPlaying = session.room.value.phase === Phase.PLAYING;
  return isPlaying ? <GuessPad session={session} /> : <SecretPad session={session} />;
}

/** Follows the room, and passes it on to all that is outside the board. */
function useStay(session: Session): void {
  const { identity, seated, room, secret, guessing } = session;
  useEffect(() => session.follow(), [session]);
  useEffect(() => holdPairingsDuring(session), [session]);
  useEffect(() => accompany(session), [session]);
  useSignalEffect(() => void (isTokenRefusal(session.error.value) && rereadInbox()));
  useSignalEffect(() => tellParentIfEnded(room.value));
  useSignalEffect(() => {
    if (!seated) return;
    const need = needOf(room.value);
    const isDone = need === "turn" ? !guessing.turn.value : secret.isSending.value;
    needHere.value = isDone ? undefined : need;
    announce(room.value);
    return () => (needHere.value = undefined);
  });
  useEffect(() => {
    if (!seated) return;
    setIdentityIn(room.peek().code, identity);
    if (isGuest(identity)) tabGuest.value = identity;
    // The home screen then shows the room as it was left, even before the server has said so.
    return () => void (identity === homeIdentity.peek() && noteRoom(room.peek()));
  }, [session]);
}
