import type { Tournament } from "picafija";
import type { JSX } from "preact";
import { isOpen, isOver } from "../../state/tournament/facts";
import type { Feed } from "../../state/tournament/feed";
import { words } from "../../text/tournament";
import { Clock } from "../parts/Clock";

interface Props {
  feed: Feed;
  tournament: Tournament;
}

/** The time to a tournament's start or to an arena's end, if it has one. */
export function Countdown({ feed, tournament }: Props): JSX.Element | null {
  const moment = isOpen(tournament) ? tournament.startsAt : tournament.endsAt;
  if (!moment || isOver(tournament)) return null;
  return (
    <p class="time-to-go">
      {isOpen(tournament) ? words().startsIn : words().endsIn}{" "}
      <Clock msLeft={() => feed.msUntil(moment)} />
    </p>
  );
}
