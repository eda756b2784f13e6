import type { Puzzle } from "picafija";
import type { JSX } from "preact";
import { codeCount, PRESETS } from "../../state/variant";
import { t } from "../../text";
import { ReviewChart } from "../ending/ReviewChart";
import { type Progress, ReviewTable } from "../ending/ReviewTable";
import { Problem } from "../parts/Problem";

/** How the player narrowed down the secret. `error` is why the last reading failed, if it did. */
export function PuzzleReview({ puzzle, error }: { puzzle: Puzzle; error: unknown }): JSX.Element {
  if (puzzle.review.length === 0) {
    return (
      <section class="card">
        <h2>{t().review}</h2>
        {error === undefined ? <p class="hint">{t().loading}</p> : <Problem error={error} />}
      </section>
    );
  }
  const player: Progress = { name: t().review, side: "near", steps: puzzle.review };
  return (
    <>
      <section class="card review">
        <ReviewTable player={player} variant={PRESETS.classic} />
        <p class="hint">{t().reviewHint}</p>
      </section>
      <section class="card narrowing">
        <h2>{t().narrowing}</h2>
        <ReviewChart
          players={[{ ...player, name: t().you }]}
          secrets={codeCount(PRESETS.classic)}
        />
      </section>
    </>
  );
}
