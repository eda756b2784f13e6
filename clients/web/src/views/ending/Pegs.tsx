import type { Attempt } from "picafija";
import type { JSX } from "preact";
import { t } from "../../text";
import { pegsOf } from "../../text/result";

/** A score in the page's own signs: a disc for a fija, a ring for a pica, a dot for a miss. */
export function Pegs({ attempt }: { attempt: Attempt }): JSX.Element {
  return (
    <span class="pegs" role="img" aria-label={t().score(attempt.picas, attempt.fijas)}>
      {pegsOf(attempt).map((peg, place) => (
        <span key={place} class={peg} />
      ))}
    </span>
  );
}
