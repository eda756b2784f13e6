import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { homeToken } from "../../state/identity";
import { PuzzlePlay } from "../../state/puzzle/play";
import { noteProgressIn, unfinishedDateIn } from "../../state/puzzle/unfinished";
import { hashOf, historyEntry } from "../../state/route";
import { t } from "../../text";
import { Problem } from "../parts/Problem";
import { DateBar } from "./DateBar";
import { PuzzleBoard } from "./PuzzleBoard";
import { PuzzleEnding } from "./PuzzleEnding";

/** The puzzle of the date in the address, or else today's. */
export function PuzzleScreen({ linkedDate }: { linkedDate?: string }): JSX.Element {
  const [entry, token] = [historyEntry.value, homeToken.value];
  const play = useMemo(
    () => new PuzzlePlay(linkedDate || unfinishedDateIn(entry)),
    [linkedDate, entry, token],
  );
  useEffect(() => play.follow(), [play]);
  useEffect(
    () => play.puzzle.subscribe((puzzle) => puzzle && !linkedDate && noteProgressIn(entry, puzzle)),
    [play],
  );
  return (
    <>
      <DateBar play={play} />
      <Stage key={`${entry} ${token}`} play={play} />
    </>
  );
}

function Stage({ play }: { play: PuzzlePlay }): JSX.Element {
  const [puzzle, absence] = [play.puzzle.value, play.absence.value];
  if (absence) return <NoPuzzle why={absence === "not-yet" ? t().puzzleNotYet : t().noSuchDate} />;
  if (!puzzle) return <Loading play={play} />;
  if (puzzle.finished) return <PuzzleEnding play={play} puzzle={puzzle} />;
  return <PuzzleBoard play={play} puzzle={puzzle} />;
}

function NoPuzzle({ why }: { why: string }): JSX.Element {
  return (
    <main class="narrow">
      <div class="card">
        <p role="alert">{why}</p>
        <a class="button primary" href={hashOf({ screen: "puzzle" })}>
          {t().todaysPuzzle}
        </a>
      </div>
    </main>
  );
}

function Loading({ play }: { play: PuzzlePlay }): JSX.Element {
  if (play.error.value === undefined) {
    return (
      <main class="narrow">
        <p class="hint" role="status">
          {play.isStalled.value ? t().stillTrying : t().loading}
        </p>
      </main>
    );
  }
  return (
    <main class="narrow">
      <Problem error={play.error.value} />
      <button type="button" onClick={() => play.read()}>
        {t().tryAgain}
      </button>
    </main>
  );
}
