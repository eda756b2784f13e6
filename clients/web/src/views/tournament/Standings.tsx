import type { Standing, Tournament } from "picafija";
import type { JSX } from "preact";
import { isRunning } from "../../state/tournament/facts";
import { t } from "../../text";
import { entrantName, words } from "../../text/tournament";

interface Props {
  tournament: Tournament;
  /** The lines to show. */
  standings: Standing[];
}

/** A line for each player, best first. The viewer's own stays in view as the page scrolls. */
export function Standings({ tournament, standings }: Props): JSX.Element {
  return (
    <table class="standings" aria-label={t().standings}>
      <thead>
        <tr>
          <Heading kind="rank" brief="#" full={t().rank} />
          <th scope="col" class="name">
            {words().name}
          </th>
          <Heading kind="record" brief={words().recordInBrief} full={words().record} />
          <Heading kind="points" brief={words().pointsInBrief} full={words().points} />
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => (
          <Line key={standing.number} standing={standing} isLive={isRunning(tournament)} />
        ))}
      </tbody>
    </table>
  );
}

/** A column's heading, which is shown in brief and read aloud in full. */
function Heading(props: { kind: string; brief: string; full: string }): JSX.Element {
  return (
    <th scope="col" class={props.kind} title={props.full}>
      <span aria-hidden="true">{props.brief}</span>
      <span class="unseen">{props.full}</span>
    </th>
  );
}

function Line({ standing, isLive }: { standing: Standing; isLive: boolean }): JSX.Element {
  const { rank, wins, draws, losses, points, you, bot, withdrawn } = standing;
  const name = entrantName(standing);
  return (
    <tr aria-current={you} class={withdrawn ? "withdrawn" : undefined}>
      <td class="rank">{rank}</td>
      <th scope="row" class="name">
        <div>
          <bdi title={name} translate={false}>
            {name}
          </bdi>
          {bot && <small>{t().bot}</small>}
          {withdrawn && <small>{words().withdrawn}</small>}
          {isLive && standing.onAStreak && (
            <b class="double" role="img" aria-label={words().onAStreak} title={words().onAStreak}>
              ×2
            </b>
          )}
          {isLive && standing.liveMatches > 0 && (
            <span class="live" role="img" aria-label={words().playing} title={words().playing} />
          )}
        </div>
      </th>
      <td class="record">{`${wins}–${draws}–${losses}`}</td>
      <td class="points">{points}</td>
    </tr>
  );
}
