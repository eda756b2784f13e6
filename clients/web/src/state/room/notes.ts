// What a player has jotted down in one match or puzzle. It outlasts the tab.
import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import { type Room, Seat } from "picafija";
import type { Identity } from "../identity";
import { forget, recall, stored } from "../storage";

/** Longer than any match can sit untouched, unless the operator says otherwise. */
const KEPT_FOR_MS = 31 * 24 * 60 * 60_000;

export type Mark = "unknown" | "out" | "in";
export type Marks = Partial<Record<string, Mark>>;

const NEXT_MARK: Record<Mark, Mark> = { unknown: "out", out: "in", in: "unknown" };

interface Jottings {
  marks: Marks;
  /** Whose guesses are shown. Unspecified is both players'. */
  filter: Seat;
  /** The guess that is being typed. */
  draft: string;
  /** A secret that has been saved, and that the server does not have yet. */
  heldSecret: string;
  changedAt: number;
}

const isNotes = (key: string): boolean => key.startsWith("notes.");

forget("browser", (key) => {
  const changedAt = isNotes(key) && recall<Jottings>("browser", key)?.changedAt;
  return !!changedAt && changedAt < Date.now() - KEPT_FOR_MS;
});

export function forgetAllNotes(): void {
  forget("browser", isNotes);
}

/** Whether this browser holds back a secret that the player has saved for a room. */
export function holdsSecretFor(room: Room): boolean {
  return !!recall<Jottings>("browser", keyOf(room))?.heldSecret;
}

function keyOf({ code, yourSeat }: Room): string {
  return `notes.${code}.${yourSeat}`;
}

export class Notes {
  readonly marks: ReadonlySignal<Marks> = computed(() => this.#jottings.value.marks);
  readonly filter: ReadonlySignal<Seat> = computed(() => this.#jottings.value.filter);
  readonly draft: ReadonlySignal<string> = computed(() => this.#jottings.value.draft);
  readonly heldSecret: ReadonlySignal<string> = computed(() => this.#jottings.value.heldSecret);
  readonly #jottings: Signal<Jottings>;

  /** Each seat has its own, since one browser may hold both. */
  static ofRoom(room: Room): Notes {
    // Release 0.1.0 kept only the marks, and only in the tab.
    return new Notes(keyOf(room), recall<Marks>("tab", `marks.${room.code}`));
  }

  static ofPuzzle(date: string, identity: Identity): Notes {
    return new Notes(`notes.puzzle.${date}.${identity}`);
  }

  private constructor(key: string, marks: Marks = {}) {
    const blank = { marks, filter: Seat.UNSPECIFIED, draft: "", heldSecret: "", changedAt: 0 };
    this.#jottings = stored("browser", key, blank);
  }

  update(changes: Partial<Jottings>): void {
    this.#jottings.value = { ...this.#jottings.peek(), ...changes, changedAt: Date.now() };
  }

  /** Marks a digit out, then in, then neither. */
  cycleMark(digit: string): void {
    const marks = this.marks.peek();
    this.update({ marks: { ...marks, [digit]: NEXT_MARK[marks[digit] ?? "unknown"] } });
  }
}
