import type { Tournament } from "picafija";
import type { JSX } from "preact";
import { clientWith } from "../../state/connection";
import { saveCsv } from "../../state/tournament/csv";
import { isArena, isOpen } from "../../state/tournament/facts";
import { t } from "../../text";
import { words } from "../../text/tournament";
import { Problem } from "../parts/Problem";
import { useAction } from "../parts/useAction";
import { Entrants } from "./Entrants";
import { Standings } from "./Standings";
import type { ShownStandings } from "./useStandings";

interface Props {
  tournament: Tournament;
  standings: ShownStandings;
}

/** Who has joined, and from the start how they stand, with the ways to get every line. */
export function StandingsCard({ tournament, standings: { shown, showAll } }: Props): JSX.Element {
  const { code, playerCount } = tournament;
  const download = useAction(async (signal) => {
    saveCsv(await clientWith("", signal).getTournament(code));
  });
  const isRanked = !isOpen(tournament) && playerCount > 0;
  return (
    <section class="card">
      <h2>{isRanked ? t().standings : t().players}</h2>
      {isRanked ? (
        <Standings tournament={tournament} standings={shown} />
      ) : (
        <Entrants standings={shown} />
      )}
      {shown.length < playerCount && (
        <button type="button" disabled={showAll.busy} onClick={showAll.run}>
          {words().showAll(playerCount)}
        </button>
      )}
      {isRanked && (
        <>
          <p class="hint">{isArena(tournament) ? `×2 ${words().onAStreak}.` : words().tieBreaks}</p>
          <button type="button" onClick={download.run}>
            {download.busy ? t().loading : words().download}
          </button>
        </>
      )}
      <Problem error={showAll.error ?? download.error} />
    </section>
  );
}
