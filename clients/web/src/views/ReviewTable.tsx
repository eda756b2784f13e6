import type { ReviewedAttempt } from "picafija";
import type { JSX } from "preact";
import { figure, t } from "../text";
import { pegs } from "../text/result";

/** One player's part of a review. */
export interface Progress {
  name: string;
  side: "near" | "far";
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
                  <span role="img" aria-label={t().score(attempt.picas, attempt.fijas)}>
                    {pegs(attempt)}
                  </span>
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
                  {bestGuess === attempt.guess && <span>★</span>}
                </td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
