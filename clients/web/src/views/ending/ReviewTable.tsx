import type { ReviewedAttempt } from "picafija";
import type { JSX } from "preact";
import type { Variant } from "../../state/variant";
import { t } from "../../text";
import { figure } from "../../text/figures";
import { Code } from "../parts/Code";
import type { Side } from "../room/sides";
import { Pegs } from "./Pegs";

/** One player's part of a review. */
export interface Progress {
  name: string;
  side: Side;
  steps: ReviewedAttempt[];
}

export function ReviewTable({
  player,
  variant,
}: {
  player: Progress;
  variant: Variant;
}): JSX.Element {
  const { name, side, steps } = player;
  const { possible, couldWin, best } = t().reviewColumns;
  return (
    <table>
      <caption>
        <bdi>{name}</bdi>
      </caption>
      <thead>
        <tr>
          {[t().columns.guess, possible, couldWin, best].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {steps.map(
          ({
            attempt,
            possibleBefore,
            possibleAfter,
            wasPossible,
            bestGuess,
            bestGuessIsEstimate,
          }) =>
            attempt && (
              <tr key={attempt.turn} class={side}>
                <td class="code">
                  <Code code={attempt.guess} variant={variant} />
                  <Pegs attempt={attempt} />
                </td>
                <td>
                  {figure(possibleBefore)}{" "}
                  <span role="img" aria-label={t().downTo}>
                    →
                  </span>{" "}
                  <b>{figure(possibleAfter)}</b>
                </td>
                <td>{wasPossible ? t().yes : <b>{t().no}</b>}</td>
                <td class="code">
                  <Code code={bestGuess} variant={variant} />
                  {bestGuess === attempt.guess && <b>★</b>}
                  {bestGuessIsEstimate && <small>{t().estimate}</small>}
                </td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
