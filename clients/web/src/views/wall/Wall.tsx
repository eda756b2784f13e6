import type { Tournament } from "picafija";
import type { JSX } from "preact";
import { hashOf, linkTo } from "../../state/route";
import { hasPodium, isOpen, isRunning, takesPlayers } from "../../state/tournament/facts";
import { t } from "../../text";
import { inHalves } from "../../text/figures";
import { progressOf, summaryOf, titleOf, words } from "../../text/tournament";
import { QrCode } from "../parts/QrCode";
import { Countdown } from "../tournament/Countdown";
import { Entrants } from "../tournament/Entrants";
import { Podium } from "../tournament/Podium";
import { Standings } from "../tournament/Standings";
import { Unread } from "../tournament/Unread";
import { useFeed } from "../tournament/useFeed";
import { LiveBoards } from "./LiveBoards";

/** How many lines of the standings fit, alone and above the way to join. */
const LINES = { alone: 13, aboveInvitation: 10 };
/** How many names fit before the start. The latest to join are the ones shown. */
const NAMES = 40;

/** A tournament for a projector. It sends no token, and so takes no seat and shows no secret. */
export function Wall({ code }: { code: string }): JSX.Element {
  const feed = useFeed(code, "spectator");
  const tournament = feed.tournament.value;
  if (!tournament || feed.error.value !== undefined) return <Unread feed={feed} />;
  const details = [summaryOf(tournament), progressOf(tournament)].filter(Boolean).join(" · ");
  return (
    <>
      <div class="wall-heading">
        <h2>
          <a href={hashOf({ screen: "tournament", code })} title={words().toTournament}>
            <bdi translate={false}>{titleOf(tournament)}</bdi>
          </a>
        </h2>
        <p class="details">{feed.reconnecting.value ? t().reconnecting : details}</p>
        <Countdown feed={feed} tournament={tournament} />
      </div>
      <div class="stage">
        <Stage tournament={tournament} />
      </div>
      <div class="beside">
        <Players tournament={tournament} />
        {isRunning(tournament) && takesPlayers(tournament) && <Invitation code={tournament.code} />}
      </div>
    </>
  );
}

function Stage({ tournament }: { tournament: Tournament }): JSX.Element {
  if (isOpen(tournament)) return <Invitation code={tournament.code} />;
  if (isRunning(tournament)) return <LiveBoards tournament={tournament} />;
  if (hasPodium(tournament)) return <Podium standings={tournament.standings} />;
  return <p class="last-word">{words().phases[tournament.phase]}</p>;
}

function Players({ tournament }: { tournament: Tournament }): JSX.Element {
  const { standings, playerCount } = tournament;
  const lines = takesPlayers(tournament) ? LINES.aboveInvitation : LINES.alone;
  const shown = isOpen(tournament) ? standings.slice(-NAMES) : standings.slice(0, lines);
  return (
    <div class="wall-players">
      {isOpen(tournament) ? (
        <Entrants standings={shown} />
      ) : (
        <Standings tournament={tournament} standings={shown} />
      )}
      {shown.length < playerCount && <p>{words().andMore(playerCount - shown.length)}</p>}
    </div>
  );
}

function Invitation({ code }: { code: string }): JSX.Element {
  const hash = hashOf({ screen: "tournament", code });
  return (
    <div class="wall-invitation">
      <QrCode text={linkTo(hash)} label={t().qr} />
      <div>
        <h3>{words().scanToJoin}</h3>
        <p class="digits" translate={false}>
          {inHalves(code)}
        </p>
        <p class="address" translate={false}>
          <span>{linkTo("")}</span>
          <span>{hash}</span>
        </p>
      </div>
    </div>
  );
}
