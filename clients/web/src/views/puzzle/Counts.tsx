import type { GuessCounts, Puzzle } from "picafija";
import type { JSX } from "preact";
import { MOST_GUESSES } from "../../state/puzzle/reading";
import { t } from "../../text";
import { figure } from "../../text/figures";

/** How many guesses the player's puzzles have needed, beside how many this one needed of everyone. */
export function Counts({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const [own, everyones] = [rowsOf(puzzle.yourCounts), rowsOf(puzzle.everyonesCounts)];
  const resultRow = puzzle.solved ? puzzle.attempts.length - 1 : MOST_GUESSES;
  return (
    <section class="card counts">
      <h2>{t().guessesNeeded}</h2>
      <table aria-label={t().guessesNeeded}>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t().guesses}</span>
            </th>
            <th scope="col">{t().yourPuzzles}</th>
            <th scope="col">{t().everyonesPuzzles}</th>
          </tr>
        </thead>
        <tbody>
          {own.map((_, row) => (
            <tr key={row} class={row === resultRow ? "this-result" : undefined}>
              <th scope="row">
                {row < MOST_GUESSES ? (
                  row + 1
                ) : (
                  <span role="img" aria-label={t().puzzleIsFailed}>
                    X
                  </span>
                )}
                {row === resultRow && <span class="unseen">, {t().thisResult}</span>}
              </th>
              <Bar counts={own} row={row} />
              <Bar counts={everyones} row={row} />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** The puzzles that were solved with one guess, with two, and so on, and last the unsolved. */
function rowsOf(counts: GuessCounts | undefined): number[] {
  const solved = Array.from({ length: MOST_GUESSES }, (_, row) => counts?.solvedIn[row] ?? 0);
  return [...solved, counts?.unsolved ?? 0];
}

/** One count, after a bar that is to the scale of its column's largest. */
function Bar({ counts, row }: { counts: number[]; row: number }): JSX.Element {
  const count = counts[row] ?? 0;
  const share = count / Math.max(...counts);
  return (
    <td>
      {count > 0 && <span class="bar" style={{ "--share": share }} />}
      {figure(count)}
    </td>
  );
}
