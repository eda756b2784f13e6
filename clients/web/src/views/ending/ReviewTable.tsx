import type { ReviewedAttempt } from "picafija";
import type { JSX } from "preact";
import { t } from "../../text";
import { figure } from "../../text/figures";
import type { Side } from "../room/sides";
import { Pegs } from "./Pegs";

/** One player's part of a review. */
export interface Progress {
  name: string;
  side: Side;
  steps: ReviewedAttempt[];
}

export function ReviewTable({ name, side, steps }: Progress): JSX.Element {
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
          ({ attempt, possibleBefore, possibleAfter, wasPossible, bestGuess }) =>
            attempt && (
              <tr key={attempt.turn} class={side}>
                <td class="digits">
                  {attempt.guess}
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
                <td class="digits">
                  {bestGuess}
                  {bestGuess === attempt.guess && <b>★</b>}
                </td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
