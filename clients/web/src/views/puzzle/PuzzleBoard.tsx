import type { Puzzle } from "picafija";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PuzzlePlay } from "../../state/puzzle/play";
import { MOST_GUESSES } from "../../state/puzzle/reading";
import { PRESETS } from "../../state/variant";
import { describeError, t } from "../../text";
import { Scroller } from "../parts/Scroller";
import { GuessTable } from "../room/Guesses";
import { GuessKeys } from "../room/GuessKeys";
import { HowToPlay } from "../shell/HowToPlay";

interface Props {
  play: PuzzlePlay;
  puzzle: Puzzle;
}

/** An unfinished puzzle. Until the first guess, the rules take the place of the guesses. */
export function PuzzleBoard({ play, puzzle }: Props): JSX.Element {
  const { attempts } = puzzle;
  return (
    <main class="puzzle-board">
      <Status play={play} puzzle={puzzle} />
      {attempts.length > 0 ? (
        <Guesses puzzle={puzzle} />
      ) : (
        <Scroller label={t().howToPlay} class="waiting">
          <HowToPlay />
        </Scroller>
      )}
      <GuessKeys
        variant={PRESETS.classic}
        notes={play.notes}
        attempts={attempts}
        isTurn
        isSending={play.isSending.value}
        idleNote={{ text: "" }}
        onWrite={() => (play.wasOvertaken.value = false)}
        onSend={() => play.guess()}
      />
    </main>
  );
}

function Guesses({ puzzle: { attempts } }: { puzzle: Puzzle }): JSX.Element {
  const columns = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => columns.current?.parentElement?.scrollTo(0, 0), [attempts.length]);
  return (
    <Scroller label={t().guesses} class="guesses">
      <div ref={columns} class="columns">
        <GuessTable label={t().you} attempts={attempts} variant={PRESETS.classic} side="near" />
      </div>
    </Scroller>
  );
}

/** Which guess is next, and below that any trouble, or else the last score for a screen reader to say. */
function Status({ play, puzzle }: Props): JSX.Element {
  const turn = puzzle.attempts.length + 1;
  const trouble = troubleOf(play);
  return (
    <div class="status yours">
      <p role="status">{turn === MOST_GUESSES ? t().lastGuess : t().guessOf(turn, MOST_GUESSES)}</p>
      {!puzzle.practice && <p class="streak">{t().streak(puzzle.streak)}</p>}
      <div class="notice" aria-live="polite">
        {trouble ? (
          <p key="trouble" class="trouble" role="alert">
            {trouble}
          </p>
        ) : (
          <p>{latestNews(puzzle)}</p>
        )}
      </div>
    </div>
  );
}

function troubleOf({ error, isStalled, wasOvertaken }: PuzzlePlay): string {
  if (error.value !== undefined) return describeError(error.value);
  if (isStalled.value) return t().stillTrying;
  return wasOvertaken.value ? t().overtaken : "";
}

function latestNews({ attempts, practice }: Puzzle): string {
  const last = attempts.at(-1);
  if (last) return t().youGuessed(last.guess, t().score(last.picas, last.fijas));
  return practice ? t().practiceHint : t().streakRule;
}
