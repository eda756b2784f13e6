import type { Standing } from "picafija";
import type { JSX } from "preact";
import { t } from "../../text";
import { entrantName, words } from "../../text/tournament";

/** The names of those who have joined, before there is anything to rank them by. */
export function Entrants({ standings }: { standings: Standing[] }): JSX.Element {
  if (standings.length === 0) return <p class="hint">{words().nobodyJoined}</p>;
  return (
    <ul class="entrants" aria-label={t().players}>
      {standings.map((standing) => (
        <li key={standing.number} aria-current={standing.you}>
          <bdi translate={false}>{entrantName(standing)}</bdi>
        </li>
      ))}
    </ul>
  );
}
