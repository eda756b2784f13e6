// A puzzle's date and result, in words.
import type { Puzzle } from "picafija";
import { MOST_GUESSES } from "../state/puzzle/reading";
import { hashOf, linkTo } from "../state/route";
import { t } from ".";
import { regionalLanguage } from "./figures";
import { squaresOf } from "./result";

/** A date such as "Sat, 14 Mar 2026". It is the same day in every time zone. */
export function dateInWords(date: string): string {
  return new Date(date).toLocaleDateString(regionalLanguage(), {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });
}

/** A finished puzzle as coloured squares, with no guess or name, and a link to play it. */
export function puzzleToShare({ date, attempts, solved, practice }: Puzzle): string {
  const count = `${solved ? attempts.length : "X"}/${MOST_GUESSES}`;
  const mark = practice ? ` (${t().practice})` : "";
  return [
    `Pica y Fija ${date}${mark}: ${count}`,
    ...attempts.map(squaresOf),
    linkTo(hashOf({ screen: "puzzle", date })),
  ].join("\n");
}
