import type { Puzzle } from "picafija";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { followTodaysPuzzle, todaysPuzzle } from "../../state/puzzle/reading";
import { hashOf } from "../../state/route";
import { t } from "../../text";

/** The way to today's puzzle, with how far the player has got, and their streak. */
export function PuzzleEntry(): JSX.Element {
  useEffect(followTodaysPuzzle, []);
  const puzzle = todaysPuzzle.value;
  return (
    <a class="button puzzle-entry" href={hashOf({ screen: "puzzle" })}>
      <b>{t().dailyPuzzle}</b>{" "}
      <small class={puzzle?.finished ? "" : "to-play"}>{puzzle && progressOf(puzzle)}</small>{" "}
      {puzzle && puzzle.streak > 0 && <b class="streak">{t().streak(puzzle.streak)}</b>}
    </a>
  );
}

function progressOf({ attempts, finished, solved }: Puzzle): string {
  if (solved) return `✓ ${t().puzzleIsSolved(attempts.length)}`;
  if (finished) return t().puzzleIsFailed;
  return attempts.length > 0 ? t().puzzleIsBegun(attempts.length) : t().puzzleIsNew;
}
