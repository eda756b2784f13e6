import { useSignal } from "@preact/signals";
import type { Standing, Tournament } from "picafija";
import type { JSX } from "preact";
import { homeIdentity, isGuest, setIdentityIn } from "../../state/identity";
import { refusal } from "../../state/inbox";
import { nameOf } from "../../state/ownProfile";
import { hashOf } from "../../state/route";
import {
  hasPlayedAll,
  isArena,
  isOpen,
  isOver,
  isRunning,
  ownStanding,
  takesPlayers,
} from "../../state/tournament/facts";
import type { Feed } from "../../state/tournament/feed";
import { t } from "../../text";
import { rulesOf, words } from "../../text/tournament";
import { Refused } from "../home/Refused";
import { Confirm } from "../parts/Confirm";
import { NameField } from "../parts/NameField";
import type { Action } from "../parts/useAction";
import { useSettlingWhen } from "../parts/useSettlingWhen";
import { Refusal } from "./Refusal";
import { useChange } from "./useChange";

interface Props {
  feed: Feed;
  tournament: Tournament;
}

/** The viewer's own part in a tournament: its rules, the way in, what comes next, and the way out. */
export function TakingPart({ feed, tournament }: Props): JSX.Element {
  const own = ownStanding(tournament);
  const card = useSettlingWhen(`${own?.withdrawn} ${tournament.yourRoomCodes.length}`);
  const isInvited = !own && takesPlayers(tournament);
  const isTooLate = !own && !isInvited && isRunning(tournament) && !tournament.youOrganise;
  return (
    <>
      <div ref={card} class="card taking-part">
        {own && <OwnPart feed={feed} tournament={tournament} own={own} />}
        {isTooLate && <p>{words().tooLate}</p>}
        <details key={isInvited} class="more-rules" open={isInvited}>
          <summary>{t().rules}</summary>
          <ul aria-label={t().rules}>
            {rulesOf(tournament).map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </details>
        {isInvited && !refusal.value && <JoinForm feed={feed} />}
      </div>
      {isInvited && refusal.value && <Refused refusal={refusal.value} />}
    </>
  );
}

function useJoin(feed: Feed): Action {
  return useChange(feed, (client) => client.joinTournament(feed.code, nameOf(homeIdentity.peek())));
}

/** An account has a name already, and a guest must give one, for the standings to mean anything. */
function JoinForm({ feed }: { feed: Feed }): JSX.Element {
  const join = useJoin(feed);
  return (
    <form class="column" onSubmit={join.run}>
      {isGuest(homeIdentity.value) && <NameField required />}
      <button type="submit" class="primary" disabled={join.busy}>
        {join.busy ? t().connecting : words().joinIt}
      </button>
      <Refusal error={join.error} />
    </form>
  );
}

function OwnPart({ feed, tournament, own }: Props & { own: Standing }): JSX.Element {
  /** Whether the player left from this screen, and so needs no reason for being out. */
  const choseToLeave = useSignal(false);
  const join = useJoin(feed);
  const leave = useChange(feed, (client) => {
    choseToLeave.value = true;
    return client.leaveTournament(feed.code);
  });
  const roomCode = tournament.yourRoomCodes.at(-1);
  return (
    <>
      {!isOpen(tournament) && <h2>{words().ownPlace(own.rank, own.points)}</h2>}
      <p role="status">{whatComesNext(tournament, own, choseToLeave.value)}</p>
      {roomCode && (
        <a
          class="button primary"
          href={hashOf({ screen: "room", code: roomCode })}
          onClick={() => setIdentityIn(roomCode, homeIdentity.value)}
        >
          {words().goToMatch}
        </a>
      )}
      {own.withdrawn && takesPlayers(tournament) && (
        <button
          type="button"
          class="primary"
          disabled={join.busy}
          onClick={() => join.run().then(() => (choseToLeave.value = false))}
        >
          {words().joinAgain}
        </button>
      )}
      {!own.withdrawn && !isOver(tournament) && <Leave tournament={tournament} leave={leave} />}
      <Refusal error={own.withdrawn ? join.error : leave.error} />
    </>
  );
}

/** Leaving asks first only where it cannot be undone. */
function Leave({ tournament, leave }: { tournament: Tournament; leave: Action }): JSX.Element {
  if (takesPlayers(tournament)) {
    return (
      <button type="button" disabled={leave.busy} onClick={leave.run}>
        {isOpen(tournament) ? words().leaveIt : words().pause}
      </button>
    );
  }
  return (
    <Confirm
      class="quiet"
      action={words().leaveIt}
      question={words().confirmLeave}
      detail={words().leaveHint}
      refusal={words().stayIn}
      disabled={leave.busy}
      onConfirm={leave.run}
    />
  );
}

function whatComesNext(tournament: Tournament, own: Standing, choseToLeave: boolean): string {
  if (isOver(tournament)) return words().itIsOver;
  if (own.withdrawn && !choseToLeave) return words().withdrawnHint;
  if (own.withdrawn) return isArena(tournament) ? words().paused : words().hasLeft;
  if (isOpen(tournament)) return words().waitForStart;
  if (tournament.yourRoomCodes.length > 0) return words().inMatch;
  return hasPlayedAll(tournament, own) ? words().allPlayed : words().waitForMatch;
}
