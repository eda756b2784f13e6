// Sending the player's guess, and finding out what became of it.
import { batch, computed, effect, signal } from "@preact/signals";
import { reasonOf } from "../connection";
import type { Session } from "./session";

/** The refusals of a guess whose turn was over by the time that it arrived. */
const TOO_LATE = ["NOT_YOUR_TURN", "WRONG_TURN_NUMBER", "MATCH_OVER"];

interface Sending {
  guess: string;
  turn: number;
  /** Gives the call up. */
  call: AbortController;
}

export class Guessing {
  /** The guess that is on its way. */
  readonly sending = signal<Sending | undefined>(undefined);
  /** The last guess that came too late to be played. It stays in the field, for the next turn. */
  readonly late = signal("");
  /** The turn in progress, if it is this player's and they have not played it. */
  readonly turn = computed(() => {
    const { turn, yourSeat } = this.session.room.value;
    return turn?.seat === yourSeat && turn.number > this.#played.value ? turn : undefined;
  });

  readonly #played = signal(0);

  constructor(private readonly session: Session) {}

  /** Plays the draft, if it is the player's turn. */
  async send(): Promise<void> {
    const { session } = this;
    const turn = this.turn.peek()?.number;
    if (turn === undefined || this.sending.peek()) return;
    const sending = { guess: session.notes.draft.peek(), turn, call: new AbortController() };
    this.late.value = "";
    this.sending.value = sending;
    await session.act(async (code) => {
      try {
        await session.client.guess(code, sending.guess, turn, sending.call);
        this.#settle(sending, "played");
      } catch (error) {
        if (sending.call.signal.aborted) return;
        const isLate = TOO_LATE.includes(reasonOf(error));
        this.#settle(sending, isLate ? "late" : "refused");
        if (!isLate) throw error;
      }
    });
  }

  /** Lets the room's events settle a guess before its answer does, until the result is called. */
  follow(): () => void {
    const stop = effect(() => {
      const sending = this.sending.value;
      if (!sending || this.turn.value?.number === sending.turn) return;
      const { attempts, yourSeat } = this.session.room.value;
      const made = attempts.find(({ seat, turn }) => seat === yourSeat && turn === sending.turn);
      this.#settle(sending, made?.guess === sending.guess ? "played" : "late");
    });
    return () => {
      stop();
      this.sending.peek()?.call.abort();
    };
  }

  #settle(sending: Sending, outcome: "played" | "late" | "refused"): void {
    if (this.sending.peek() !== sending) return;
    sending.call.abort();
    batch(() => {
      this.sending.value = undefined;
      if (outcome === "late") this.late.value = sending.guess;
      if (outcome !== "played") return;
      this.#played.value = sending.turn;
      this.session.notes.update({ draft: "" });
    });
  }
}
