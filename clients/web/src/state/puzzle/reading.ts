// Reading puzzles, and keeping today's for the home screen.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Client, Puzzle } from "picafija";
import { awakenings, isInView } from "../attention";
import { clientFor, reasonOf } from "../connection";
import { homeIdentity } from "../identity";
import { noteServerTime, today } from "./calendar";

export const MOST_GUESSES = 10;

/** The last puzzle that was today's when it arrived. */
const latest = signal<Puzzle | undefined>(undefined);

/** Undefined until it has been read, and again at midnight. */
export const todaysPuzzle = computed(() =>
  latest.value?.date === today.value ? latest.value : undefined,
);

/** Whether midnight has come since today's puzzle was read. */
const isOutOfDate = computed(() => latest.value !== undefined && !todaysPuzzle.value);

/** Drops what was read for the last player, when the tab becomes another. */
export function forgetTodaysPuzzle(): void {
  latest.value = undefined;
}

/** Takes in a puzzle that has just arrived. */
export function notePuzzle(puzzle: Puzzle): void {
  noteServerTime(puzzle);
  if (puzzle.date === today.peek()) latest.value = puzzle;
}

/** Reads today's puzzle. Only an answer tells the date for sure, so it may take a second call. */
export async function readToday(client: Client): Promise<Puzzle> {
  const likely = await client.getPuzzle(today.peek()).catch((error) => {
    if (reasonOf(error) !== "PUZZLE_NOT_FOUND") throw error;
    return client.getPuzzle();
  });
  noteServerTime(likely);
  return likely.date === today.peek() ? likely : client.getPuzzle(today.peek());
}

/** Keeps today's puzzle current, until the returned function is called. */
export function followTodaysPuzzle(): () => void {
  return effect(() => {
    // Another tab or device may have played while this one was out of view.
    void [awakenings.value, isInView.value, isOutOfDate.value];
    const reading = new AbortController();
    const client = untracked(() => clientFor(homeIdentity.value, reading.signal));
    // With no answer the home screen says nothing of the puzzle, whose own screen will say why.
    readToday(client).then(notePuzzle, () => {});
    return () => reading.abort();
  });
}
