import type { JSX } from "preact";
import { today } from "../../state/puzzle/calendar";
import { addDays, FIRST_DATE, isPuzzleDate } from "../../state/puzzle/dates";
import type { PuzzlePlay } from "../../state/puzzle/play";
import { hashOf } from "../../state/route";
import { t } from "../../text";
import { dateInWords } from "../../text/puzzle";
import { Icon } from "../parts/Icon";
import { keepFocus } from "../parts/Segments";

/** Which puzzle is on show, between the ways to the day before and the day after. */
export function DateBar({ play }: { play: PuzzlePlay }): JSX.Element {
  const { date } = play;
  const isDate = isPuzzleDate(date);
  return (
    <nav class="date-bar" aria-label={t().puzzleDates}>
      {isDate && date > FIRST_DATE && <Step to={addDays(date, -1)} way="earlier" />}
      <h2>
        {play.puzzle.value?.practice ? t().practice : t().dailyPuzzle}{" "}
        <time dateTime={isDate ? date : undefined}>{isDate && dateInWords(date)}</time>
      </h2>
      {isDate && date < today.value && <Step to={addDays(date, 1)} way="later" />}
    </nav>
  );
}

function Step({ to, way }: { to: string; way: "earlier" | "later" }): JSX.Element {
  const label = way === "earlier" ? t().dayBefore : t().dayAfter;
  return (
    <a
      class={`button step-${way}`}
      href={hashOf({ screen: "puzzle", date: to })}
      aria-label={label}
      title={label}
      onMouseDown={keepFocus}
    >
      <Icon name={way} />
    </a>
  );
}
