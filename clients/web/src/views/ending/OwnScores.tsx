import type { Attempt } from "picafija";
import type { JSX } from "preact";
import type { Lesson } from "../../state/room/aftermath";
import { t } from "../../text";
import { lesson } from "../../text/result";
import { CopyButton } from "../parts/CopyButton";
import { ShareButton } from "../parts/ShareButton";
import { Pegs } from "./Pegs";

interface Props {
  attempts: Attempt[];
  /** Undefined until the review has come. */
  learned: Lesson | undefined;
  textToShare: string;
}

/** The player's scores as a grid to share, and one sentence from the review. */
export function OwnScores({ attempts, learned, textToShare }: Props): JSX.Element {
  return (
    <div class="own-match">
      <div class="grid" role="img" aria-label={t().yourScores}>
        {attempts.map((attempt) => (
          <Pegs key={attempt.turn} attempt={attempt} />
        ))}
      </div>
      <p class="lesson">{learned && lesson(learned)}</p>
      <div class="row settling">
        <CopyButton text={textToShare} label={t().copyResult} />
        <ShareButton text={textToShare} />
      </div>
    </div>
  );
}
