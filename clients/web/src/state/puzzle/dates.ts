// The dates of puzzles. Each is text, as YYYY-MM-DD, so that an earlier one sorts first.

export const FIRST_DATE = "1970-01-01";

const DAY_MS = 24 * 60 * 60_000;

/** Whether some text is a date on the calendar, and no earlier than the first puzzle's. */
export function isPuzzleDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || Number.isNaN(Date.parse(text))) return false;
  // Some browsers take 30 February for a day in March.
  return addDays(text, 0) === text && text >= FIRST_DATE;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}
