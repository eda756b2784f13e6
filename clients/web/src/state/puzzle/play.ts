// One stay on a puzzle's screen: the puzzle, kept current, and the player's guesses at it.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Client, PicafijaError, type Puzzle, pause } from "picafija";
import { awakenings, isInView } from "../attention";
import { clientFor, isTokenRefusal, PATIENCE_MS, reasonOf } from "../connection";
import { homeIdentity } from "../identity";
import { rereadInbox } from "../inbox";
import { Notes } from "../room/notes";
import { today } from "./calendar";
import { isPuzzleDate } from "./dates";
import { notePuzzle, readToday } from "./reading";

/** The refusals of a guess that another tab or device got ahead of. */
const OVERTAKEN = ["WRONG_TURN_NUMBER", "PUZZLE_OVER"];
/** The first and the longest pause before asking again for a review. Each doubles the last. */
const REVIEW_PAUSES_MS = { first: 1_000, longest: 30_000 };

export class PuzzlePlay {
  /** Undefined until it has been read. */
  readonly puzzle = signal<Puzzle | undefined>(undefined);
  readonly isSending = signal(false);
  /** Whether a call has waited long for the server, and is still being tried. */
  readonly isStalled = signal(false);
  /** Whether the last guess went unplayed, because another tab or device had played first. */
  readonly wasOvertaken = signal(false);
  /** Why the last guess or reading was refused. */
  readonly error = signal<unknown>(undefined);

  /** Why the date has no puzzle for this player, if it has none. */
  readonly absence = computed((): "no-such-date" | "not-yet" | undefined => {
    if (this.askedDate && !isPuzzleDate(this.askedDate)) return "no-such-date";
    if (reasonOf(this.error.value) === "PUZZLE_NOT_FOUND") return "not-yet";
    const puzzle = this.puzzle.value;
    // A puzzle that was begun further east stays open to its player.
    return puzzle?.attempts.length === 0 && puzzle.date > today.value ? "not-yet" : undefined;
  });

  readonly #identity = homeIdentity.peek();
  readonly #staying = new AbortController();
  #reading = new AbortController();
  #notes: Notes | undefined;

  /** With an empty `askedDate` it is the puzzle that is today's now, even once midnight has passed. */
  constructor(readonly askedDate: string) {}

  /** Empty while today's date is unknown. */
  get date(): string {
    return this.puzzle.value?.date ?? this.askedDate;
  }

  /** The marks and the draft. They are there to be had once the puzzle is. */
  get notes(): Notes {
    this.#notes ??= Notes.ofPuzzle(this.date, this.#identity);
    return this.#notes;
  }

  /** Keeps the puzzle current until the returned function is called, which gives up every call. */
  follow(): () => void {
    const stop = effect(() => {
      // Another tab or device may have played while this one was out of view.
      void [awakenings.value, isInView.value];
      untracked(() => void this.read());
    });
    return () => {
      stop();
      this.#reading.abort();
      this.#staying.abort();
    };
  }

  /** Reads the puzzle, unless a guess's answer is about to bring it. */
  async read(): Promise<void> {
    if (this.isSending.peek() || this.absence.peek() === "no-such-date") return;
    const signal = this.#restartReading();
    const { date } = this;
    const ask = (client: Client) => (date ? client.getPuzzle(date) : readToday(client));
    try {
      this.#take(await this.#untilAnswered(ask, signal));
      await this.#readMissingReview(signal);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  /** Plays the draft. It stays in the field until the server is known to have played it. */
  async guess(): Promise<void> {
    const puzzle = this.puzzle.peek();
    if (!puzzle || this.isSending.peek()) return;
    // A reading that was answered after the guess could be older than it.
    const reading = this.#restartReading();
    batch(() => {
      this.isSending.value = true;
      this.wasOvertaken.value = false;
      this.error.value = undefined;
    });
    try {
      await this.#send(puzzle.date, this.notes.draft.peek(), puzzle.attempts.length + 1);
    } catch (error) {
      if (!this.#staying.signal.aborted) this.#fail(error);
    }
    this.isSending.value = false;
    // The review is an extra, and the next reading asks for it again.
    await this.#readMissingReview(reading).catch(() => {});
  }

  /** Every try names the same date and turn, so the server plays at most one of them. */
  async #send(date: string, guess: string, turn: number): Promise<void> {
    const { signal } = this.#staying;
    try {
      const play = (client: Client) => client.guessPuzzle(date, guess, turn);
      this.#take(await this.#untilAnswered(play, signal));
      if (this.notes.draft.peek() === guess) this.notes.update({ draft: "" });
    } catch (error) {
      if (!OVERTAKEN.includes(reasonOf(error))) throw error;
      this.#take(await this.#untilAnswered((client) => client.getPuzzle(date), signal));
      this.wasOvertaken.value = true;
    }
  }

  /** A busy server leaves the review out, so this asks until it comes. */
  async #readMissingReview(signal: AbortSignal): Promise<void> {
    let pauseMs = REVIEW_PAUSES_MS.first;
    while (this.puzzle.peek()?.finished && this.puzzle.peek()?.review.length === 0) {
      await pause(pauseMs, signal);
      this.#take(await this.#untilAnswered((client) => client.getPuzzle(this.date), signal));
      pauseMs = Math.min(pauseMs * 2, REVIEW_PAUSES_MS.longest);
    }
  }

  /** Makes a call through any outage, and says so once that has lasted. A refusal is thrown. */
  async #untilAnswered(
    call: (client: Client) => Promise<Puzzle>,
    signal: AbortSignal,
  ): Promise<Puzzle> {
    const stalling = setTimeout(() => (this.isStalled.value = true), PATIENCE_MS);
    try {
      for (;;) {
        signal.throwIfAborted();
        try {
          return await call(clientFor(this.#identity, signal, PATIENCE_MS));
        } catch (error) {
          if (!(error instanceof PicafijaError && error.transient)) throw error;
          await pause(error.retryAfterMs ?? 0, signal);
        }
      }
    } finally {
      clearTimeout(stalling);
      this.isStalled.value = false;
    }
  }

  #take(puzzle: Puzzle): void {
    const before = this.puzzle.peek();
    const lacksReview = puzzle.finished && puzzle.review.length === 0;
    const hasNewGuess = puzzle.attempts.length > (before?.attempts.length ?? 0);
    batch(() => {
      notePuzzle(puzzle);
      this.puzzle.value = lacksReview ? { ...puzzle, review: before?.review ?? [] } : puzzle;
      this.error.value = undefined;
      // The draft may have been played just before a reload, with nobody there for its answer.
      const wasDraftPlayed =
        hasNewGuess && puzzle.attempts.at(-1)?.guess === this.notes.draft.peek();
      if (wasDraftPlayed) this.notes.update({ draft: "" });
    });
  }

  #fail(error: unknown): void {
    this.error.value = error;
    // The inbox finds out why, and the page then says how to sign in again.
    if (isTokenRefusal(error)) rereadInbox();
  }

  /** Gives up the reading that is under way, and gives the signal for the next. */
  #restartReading(): AbortSignal {
    this.#reading.abort();
    this.#reading = new AbortController();
    return this.#reading.signal;
  }
}
