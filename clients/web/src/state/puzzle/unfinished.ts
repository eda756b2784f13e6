// Which puzzle `#puzzle` stands for after a reload, so that midnight takes no unfinished one away.
import type { Puzzle } from "picafija";
import { recall, remember } from "../storage";

interface Unfinished {
  /** The entry of the tab's history in which it is being played. */
  entry: string;
  date: string;
}

/** The date of the puzzle that was left unfinished in this entry of the history. Empty if none was. */
export function unfinishedDateIn(entry: string): string {
  const unfinished = recall<Unfinished | null>("tab", "unfinished-puzzle");
  return unfinished?.entry === entry ? unfinished.date : "";
}

export function noteProgressIn(entry: string, { date, attempts, finished }: Puzzle): void {
  const isUnfinished = attempts.length > 0 && !finished;
  remember("tab", "unfinished-puzzle", isUnfinished ? { entry, date } : null);
}
