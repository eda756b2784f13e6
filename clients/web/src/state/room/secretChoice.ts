// The second secret starts the match and its clock. So where turns are timed, the page holds a
// saved secret back until both players are there.
import { computed, effect, signal, untracked } from "@preact/signals";
import { Phase } from "picafija";
import { isInView } from "../attention";
import { isTokenRefusal, reasonOf } from "../connection";
import type { Session } from "./session";

/** With turns of this length, the players do not expect to be there together. */
const SLOW_TURN_SECONDS = 60 * 60;
/** How long an opponent who has no stream counts as being there, after they join or choose. */
const LINGERING_MS = 60_000;

export class SecretChoice {
  /** The player's secret, whether or not the server has it yet. */
  readonly saved = computed(
    () => this.session.notes.heldSecret.value || this.session.room.value.yourSecret,
  );
  /** Whether a saved secret is waiting for both players to be there. */
  readonly isHeld = computed(() => !!this.session.notes.heldSecret.value && !this.#mayGo.value);
  readonly isSending = signal(false);

  /** Whether the player wants to start, although the opponent seems to be away. */
  readonly #isImpatient = signal(false);
  readonly #mayGo = computed(() => {
    const { phase, rules, secretDeadline, platformMatch, yourSecret } = this.session.room.value;
    const turnSeconds = rules?.turnSeconds ?? 0;
    // Holding it would save no turn, or would lose the match on the secrets' clock.
    if (turnSeconds === 0 || yourSecret || secretDeadline || platformMatch) return true;
    if (phase === Phase.WAITING || !isInView.value) return false;
    return !this.waitsForBoth || this.#isImpatient.value || this.#opponentIsHere();
  });

  constructor(private readonly session: Session) {}

  /** Whether turns are so short that the match should start only with the opponent there too. */
  get waitsForBoth(): boolean {
    return (this.session.room.value.rules?.turnSeconds ?? 0) < SLOW_TURN_SECONDS;
  }

  save(secret: string): void {
    this.session.error.value = undefined;
    this.session.notes.update({ heldSecret: secret });
  }

  startAnyway(): void {
    this.#isImpatient.value = true;
  }

  /** Sends the held secret when its time comes, until the returned function is called. */
  follow(): () => void {
    const { notes, room, error } = this.session;
    return effect(() => {
      const secret = notes.heldSecret.value;
      if (!secret || this.isSending.value) return;
      if (room.value.phase >= Phase.PLAYING) notes.update({ heldSecret: "" });
      else if (this.#mayGo.value && error.value === undefined) untracked(() => this.#send(secret));
    });
  }

  async #send(secret: string): Promise<void> {
    const { session } = this;
    this.isSending.value = true;
    await session.act(async (code) =>
      session.adopt(await session.client.submitSecret(code, secret)),
    );
    // It is kept for a renewed token, and for the next visit if the player has left meanwhile.
    const error = session.error.peek();
    const isKept = isTokenRefusal(error) || (error !== undefined && !reasonOf(error));
    if (!isKept && session.notes.heldSecret.peek() === secret) {
      session.notes.update({ heldSecret: "" });
    }
    this.isSending.value = false;
  }

  /** A program may play with no stream open, so there are more signs than being connected. */
  #opponentIsHere(): boolean {
    const { opponent, events, news, activity, client } = this.session;
    if (opponent?.connected || opponent?.bot) return true;
    // The host gave their secret before anyone came, and so asked to start with whoever does.
    const hostWouldNotWait = events[1]?.kind.case === "secretSubmitted";
    const actedAt = news.value?.time;
    const hasJustActed = actedAt !== undefined && -client.msUntil(actedAt) < LINGERING_MS;
    return hostWouldNotWait || (hasJustActed && activity.value.at(-1)?.case !== "left");
  }
}
