import type { JSX } from "preact";
import type { Session } from "../../state/room/session";
import { codeCount, variantOf } from "../../state/variant";
import { shortName, t } from "../../text";
import { Problem } from "../parts/Problem";
import { nearThenFar, sideOf } from "../room/sides";
import { ReviewChart } from "./ReviewChart";
import { type Progress, ReviewTable } from "./ReviewTable";

/** How each player narrowed down the other's secret. */
export function Review({ session }: { session: Session }): JSX.Element {
  const room = session.room.value;
  const { review, reviewError } = session.aftermath;
  const variant = variantOf(room);
  const hasEstimates = review.value?.some(({ bestGuessIsEstimate }) => bestGuessIsEstimate);
  const players = nearThenFar(room)
    .map(
      (seat): Progress => ({
        name: shortName(room, seat),
        side: sideOf(room, seat),
        steps: review.value?.filter(({ attempt }) => attempt?.seat === seat) ?? [],
      }),
    )
    .filter(({ steps }) => steps.length > 0);
  return (
    <>
      <section class="card narrowing">
        <h2>{t().narrowing}</h2>
        {!review.value && reviewError.value === undefined && <p class="hint">{t().loading}</p>}
        {players.length > 0 && <ReviewChart players={players} secrets={codeCount(variant)} />}
        <Problem error={reviewError.value} />
      </section>
      <section class="card review">
        <h2 class="unseen">{t().guesses}</h2>
        {players.map((player) => (
          <ReviewTable key={player.side} player={player} variant={variant} />
        ))}
        <p class="hint">{t().reviewHint}</p>
        {hasEstimates && <p class="hint">{t().estimateHint}</p>}
      </section>
    </>
  );
}
