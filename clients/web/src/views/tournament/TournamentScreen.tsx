import { type Tournament, TournamentPhase } from "picafija";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { homeIdentity } from "../../state/identity";
import { hashOf } from "../../state/route";
import {
  dateFrom,
  hasPodium,
  isArena,
  isOpen,
  isOver,
  takesPlayers,
} from "../../state/tournament/facts";
import type { Feed } from "../../state/tournament/feed";
import { variantOf } from "../../state/variant";
import { t } from "../../text";
import { momentInWords, progressOf, summaryOf, titleOf, words } from "../../text/tournament";
import { useSettlingWhen } from "../parts/useSettlingWhen";
import { Invite } from "../room/Invite";
import { variantHere } from "../shell/HowToPlay";
import { Countdown } from "./Countdown";
import { Crosstable } from "./Crosstable";
import { Organising } from "./Organising";
import { Podium } from "./Podium";
import { StandingsCard } from "./StandingsCard";
import { TakingPart } from "./TakingPart";
import { Unread } from "./Unread";
import { useFeed } from "./useFeed";
import { useStandings } from "./useStandings";

/** A tournament, for its organiser, its players and anyone who has its link. */
export function TournamentScreen({ code }: { code: string }): JSX.Element {
  const feed = useFeed(code, homeIdentity.value);
  const tournament = feed.tournament.value;
  if (!tournament || feed.error.value !== undefined) return <Unread feed={feed} />;
  return <Cards feed={feed} tournament={tournament} />;
}

interface Props {
  feed: Feed;
  tournament: Tournament;
}

/** What the viewer came for is first: for the organiser the link and Start, and for others Join. */
function Cards({ feed, tournament }: Props): JSX.Element {
  const standings = useStandings(tournament);
  const controls = useSettlingWhen(tournament.phase);
  useVariantInHelp(tournament);
  const sharesFirst = tournament.youOrganise && isOpen(tournament);
  const hasCrosstable = !isArena(tournament) && tournament.finishedMatches > 0;
  return (
    <>
      <div ref={controls} class="column">
        <Overview feed={feed} tournament={tournament} />
        {sharesFirst && <Sharing tournament={tournament} />}
        {tournament.youOrganise && !isOver(tournament) && (
          <Organising feed={feed} tournament={tournament} standings={standings.shown} />
        )}
        <TakingPart feed={feed} tournament={tournament} />
      </div>
      <div class="column">
        <StandingsCard tournament={tournament} standings={standings} />
        {hasCrosstable && <Crosstable standings={standings.shown} />}
        {!sharesFirst && <Sharing tournament={tournament} />}
      </div>
    </>
  );
}

function Overview({ feed, tournament }: Props): JSX.Element {
  const { startsAt, phase } = tournament;
  return (
    <section class="card overview">
      <h2>
        <bdi translate={false}>{titleOf(tournament)}</bdi>
      </h2>
      <p class="hint">{summaryOf(tournament)}</p>
      {isOpen(tournament) && startsAt && (
        <p class="hint">{words().startsOn(momentInWords(dateFrom(startsAt)))}</p>
      )}
      <Countdown feed={feed} tournament={tournament} />
      {phase === TournamentPhase.CANCELLED ? (
        <p role="alert">{words().wasCancelled}</p>
      ) : (
        !isOpen(tournament) && <p class="hint">{progressOf(tournament)}</p>
      )}
      {hasPodium(tournament) && <Podium standings={tournament.standings} />}
      {feed.reconnecting.value && (
        <p class="problem" role="alert">
          {t().reconnecting}
        </p>
      )}
    </section>
  );
}

function Sharing({ tournament }: { tournament: Tournament }): JSX.Element {
  const { code } = tournament;
  const title = takesPlayers(tournament) ? words().invitePlayers : words().inviteSpectators;
  return (
    <section class="card sharing">
      <Invite code={code} screen="tournament" title={title} />
      <a class="button" href={hashOf({ screen: "wall", code })}>
        {words().openWall}
      </a>
      <p class="hint">{words().wallHint}</p>
    </section>
  );
}

/** Has the header's help explain this tournament's game. */
function useVariantInHelp(tournament: Tournament): void {
  useEffect(() => {
    variantHere.value = variantOf(tournament);
    return () => (variantHere.value = undefined);
  }, [tournament.code]);
}
