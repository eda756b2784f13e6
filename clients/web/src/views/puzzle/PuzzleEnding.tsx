import { useSignal } from "@preact/signals";
import { type Puzzle, Seat } from "picafija";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { msUntilMidnight, today } from "../../state/puzzle/calendar";
import { addDays, FIRST_DATE } from "../../state/puzzle/dates";
import type { PuzzlePlay } from "../../state/puzzle/play";
import type { Lesson } from "../../state/room/aftermath";
import { costliestGuess } from "../../state/room/costliest";
import { hashOf } from "../../state/route";
import { PRESETS } from "../../state/variant";
import { t } from "../../text";
import { puzzleToShare } from "../../text/puzzle";
import { OwnScores } from "../ending/OwnScores";
import { Clock } from "../parts/Clock";
import { Code } from "../parts/Code";
import { Counts } from "./Counts";
import { PuzzleReview } from "./PuzzleReview";

interface Props {
  play: PuzzlePlay;
  puzzle: Puzzle;
}

/** A finished puzzle: its result, what to play next, the counts and the review. */
export function PuzzleEnding({ play, puzzle }: Props): JSX.Element {
  return (
    <main class="puzzle-ending">
      <div class="column">
        <Result play={play} puzzle={puzzle} />
        <Counts puzzle={puzzle} />
      </div>
      <div class="column">
        <PuzzleReview puzzle={puzzle} error={play.error.value} />
      </div>
    </main>
  );
}

function Result({ play, puzzle }: Props): JSX.Element {
  const { attempts, solved, secret, streak, practice } = puzzle;
  const learned = useLesson(puzzle);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The keys have gone, and the focus with them. A screen reader goes on from the result.
    const hasLostFocus = document.activeElement === document.body && document.hasFocus();
    if (hasLostFocus) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section class={solved ? "card puzzle-result solved" : "card puzzle-result"}>
      <h2 ref={heading} tabIndex={-1}>
        {solved ? t().puzzleIsSolved(attempts.length) : t().puzzleIsFailed}
      </h2>
      {play.wasOvertaken.value && (
        <p class="hint" role="alert">
          {t().overtaken}
        </p>
      )}
      <p class="facts">
        <span>
          {t().puzzleSecret}: <Code code={secret} variant={PRESETS.classic} />
        </span>{" "}
        <b class="streak">{t().streak(streak)}</b>
      </p>
      {practice && <p class="hint">{t().practiceHint}</p>}
      <OwnScores attempts={attempts} learned={learned} textToShare={puzzleToShare(puzzle)} />
      <NextSteps date={puzzle.date} />
    </section>
  );
}

/** The time until the next puzzle, which at midnight gives way to a link to it. */
function NextSteps({ date }: { date: string }): JSX.Element {
  return (
    <div class="row settling">
      {date === today.value ? (
        <p class="countdown">
          {t().nextPuzzleIn} <Clock msLeft={msUntilMidnight} />
        </p>
      ) : (
        <a class="button primary" href={hashOf({ screen: "puzzle", date: today.value })}>
          {t().todaysPuzzle}
        </a>
      )}
      {date > FIRST_DATE && (
        <a class="button" href={hashOf({ screen: "puzzle", date: addDays(date, -1) })}>
          {t().practiseEarlier}
        </a>
      )}
    </div>
  );
}

/** What the review says of the guesses, once it has come. */
function useLesson({ review }: Puzzle): Lesson | undefined {
  const learned = useSignal<Lesson | undefined>(undefined);
  useEffect(() => {
    if (review.length === 0) return;
    const finding = costliestGuess({ yourSeat: Seat.ONE }, review);
    void finding.then((slip) => (learned.value = { slip, isEstimate: false }));
  }, [review.length]);
  return learned.value;
}
