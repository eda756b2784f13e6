import type { Standing } from "picafija";
import type { JSX } from "preact";
import { entrantName, words } from "../../text/tournament";
import { Scroller } from "../parts/Scroller";

const POINTS_FOR_A_WIN = 2;

/** A round robin's points, player against player. A column has the number of that player's row. */
export function Crosstable({ standings }: { standings: Standing[] }): JSX.Element {
  return (
    <section class="card">
      <h2>{words().crosstable}</h2>
      <Scroller label={words().crosstable} class="crosstable">
        <table translate={false}>
          <thead>
            <tr>
              <th scope="col">{words().name}</th>
              {standings.map((opponent, index) => (
                <th key={opponent.number} scope="col" title={entrantName(opponent)}>
                  <span aria-hidden="true">{index + 1}</span>
                  <span class="unseen">{entrantName(opponent)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((player, index) => (
              <tr key={player.number} aria-current={player.you}>
                <th scope="row">
                  <small aria-hidden="true">{index + 1}</small> <bdi>{entrantName(player)}</bdi>
                </th>
                {standings.map((opponent) => cellOf(player, opponent))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="hint">{words().crosstableHint}</p>
    </section>
  );
}

/** The points that one player took from another. It is empty until they have a result. */
function cellOf(player: Standing, { number }: Standing): JSX.Element {
  if (player.number === number) return <td key={number} class="self" />;
  const encounter = player.encounters.find(({ opponent }) => opponent === number);
  if (!encounter) return <td key={number} />;
  const { wins, draws, losses } = encounter;
  const lead = wins > losses ? "gain" : wins < losses ? "loss" : undefined;
  return (
    <td key={number} class={lead} title={`${words().recordInBrief}: ${wins}–${draws}–${losses}`}>
      {wins * POINTS_FOR_A_WIN + draws}
    </td>
  );
}
