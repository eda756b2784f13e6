import type { Standing } from "picafija";
import type { JSX } from "preact";
import { entrantName, words } from "../../text/tournament";

const RANKS = [1, 2, 3];
/** How many of the players who share a step are named on it. */
const MOST_NAMES = 3;

/** The first three ranks. Players who are level share a step, and a rank that nobody has has none. */
export function Podium({ standings }: { standings: Standing[] }): JSX.Element {
  return (
    <ol class="podium" aria-label={words().podium}>
      {RANKS.map((rank) => (
        <Step key={rank} players={standings.filter((standing) => standing.rank === rank)} />
      ))}
    </ol>
  );
}

function Step({ players }: { players: Standing[] }): JSX.Element | null {
  const [first] = players;
  if (!first) return null;
  const unnamed = players.length - MOST_NAMES;
  return (
    <li value={first.rank}>
      {players.slice(0, MOST_NAMES).map((player) => (
        <bdi key={player.number} translate={false}>
          {entrantName(player)}
        </bdi>
      ))}
      {unnamed > 0 && <small>{words().andMore(unnamed)}</small>}
      <p>
        <b>{first.rank}</b> {words().pointCount(first.points)}
      </p>
    </li>
  );
}
