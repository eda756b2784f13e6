import type { Tournament } from "picafija";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hasBeenIn } from "../../state/identity";
import type { Session } from "../../state/room/session";
import { goTo } from "../../state/route";
import { hasPlayedAll, isOver, ownStanding } from "../../state/tournament/facts";
import { words } from "../../text/tournament";
import { useFeed } from "./useFeed";

/** How long a result stays on show, when no next match takes its place. */
const RETURN_MS = 8_000;

interface Props {
  session: Session;
  /** Whether the player has left the result as it came, and not turned to the board or the review. */
  mayReturn: boolean;
}

/**
 * What follows a tournament's match, for one of its players. The room's stream has ended, so the
 * tournament's takes over, and brings the next match.
 */
export function Onward({ session, mayReturn }: Props): JSX.Element {
  const { code, tournamentCode } = session.room.value;
  const tournament = useFeed(tournamentCode, session.identity).tournament.value;
  const returns = mayReturn && session.sawTheEnd;
  useEffect(() => {
    if (!returns) return;
    const timer = setTimeout(() => goTo({ screen: "tournament", code: tournamentCode }), RETURN_MS);
    return () => clearTimeout(timer);
  }, [returns]);
  return <p aria-live="polite">{tournament && newsOf(tournament, code, returns)}</p>;
}

function newsOf(tournament: Tournament, endedRoomCode: string, returns: boolean): string {
  const own = ownStanding(tournament);
  const next = tournament.yourRoomCodes.find((code) => code !== endedRoomCode);
  if (next) return hasBeenIn(next) ? words().inMatch : words().nextIsReady;
  if (returns) return words().backSoon;
  if (isOver(tournament)) return words().itIsOver;
  if (!own || own.withdrawn) return words().youAreOut;
  return hasPlayedAll(tournament, own) ? words().allPlayed : words().awaitingNext;
}
