import { useSignalEffect } from "@preact/signals";
import { Phase } from "picafija";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { accompany } from "../sound/cues";
import { isSeatGrant } from "../state/grants";
import { tellParentIfEnded } from "../state/parent";
import { reviewing } from "../state/route";
import type { Session } from "../state/session";
import { t } from "../text";
import { ActivityLog } from "./ActivityLog";
import { CodeEntry } from "./CodeEntry";
import { Ending } from "./Ending";
import { GuessTable } from "./GuessTable";
import { Invite } from "./Invite";
import { Players } from "./Players";
import { Problem } from "./Problem";
import { Resign } from "./Resign";
import { Review } from "./Review";
import { marksFor, Scratchpad } from "./Scratchpad";
import { Searching } from "./Searching";
import { SecretChoice } from "./SecretChoice";
import { StatusBar } from "./StatusBar";

const TITLE = document.title;

export function RoomView({ session }: { session: Session }): JSX.Element {
  useEffect(() => session.follow(), [session]);
  useEffect(() => accompany(session), [session]);
  useSignalEffect(() => tellParentIfEnded(session.room.value));
  useSignalEffect(() => {
    document.title = session.myTurn.value ? `● ${t().yourTurn} · ${TITLE}` : TITLE;
    return () => {
      document.title = TITLE;
    };
  });

  const room = session.room.value;
  const marks = useMemo(() => marksFor(room), [room.code]);
  const seated = session.seated.value;
  const [playing, ended] = [room.phase === Phase.PLAYING, room.phase === Phase.ENDED];
  const reviewed = ended && reviewing.value && room.attempts.length > 0;
  return (
    <main class="room">
      <div class="banner" role="status">
        {session.reconnecting.value && <p>{t().reconnecting}</p>}
      </div>
      <div class="column">
        {session.restored.value && (
          <p class="card" role="alert">
            {t().restored}
          </p>
        )}
        <Players session={session} />
        <StatusBar session={session} />
        {room.phase === Phase.WAITING &&
          (room.listed ? <Searching session={session} /> : <Invite code={room.code} />)}
        {seated && playing && (
          <CodeEntry
            label={t().yourGuess}
            action={t().sendGuess}
            enabled={session.myTurn.value !== undefined && !session.busy.value}
            marks={marks.value}
            onSubmit={(guess) => session.guess(guess)}
          />
        )}
        {ended && <Ending session={session} reviewed={reviewed} />}
        <Problem error={session.error.value} />
        {!seated && isSeatGrant(session.identity) && (
          <p class="problem" role="alert">
            {t().notYourSeat}
          </p>
        )}
      </div>
      {reviewed ? (
        <Review session={session} />
      ) : (
        <div class="column">
          {seated && !playing && !ended && <SecretChoice session={session} />}
          {(playing || room.attempts.length > 0) && <GuessTable room={room} />}
          {seated && playing && <Scratchpad marks={marks} />}
          <ActivityLog session={session} />
          {seated && !ended && <Resign session={session} />}
        </div>
      )}
    </main>
  );
}
