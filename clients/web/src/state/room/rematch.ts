// Offering, answering and following a rematch.
import { computed, effect, signal } from "@preact/signals";
import { clientFor } from "../connection";
import { setIdentityIn } from "../identity";
import { REMATCH_WINDOW_MS } from "../need";
import { goTo } from "../route";
import type { Session } from "./session";

/** By room, the way to give up a withdrawal that is still being tried. */
const withdrawals = new Map<string, AbortController>();

/** What the player can do about a rematch. */
export type RematchStage = "none" | "open" | "offered" | "received" | "started" | "past";

/** What became of the last offer, or of the opponent. */
export type RematchNews = "declined" | "withdrawn" | "left" | "expired";

export class Rematch {
  readonly stage = computed((): RematchStage => {
    const { room, opponent } = this.session;
    const { outcome, platformMatch, rematchRoomCode, rematchOfferedBy, yourSeat } = room.value;
    if (rematchRoomCode) return "started";
    if (!outcome || platformMatch || room.value.tournamentCode || !opponent) return "none";
    if (opponent.computer) return "open";
    // An erased player has no profile.
    if (!opponent.profileId || this.#window.value === "ahead") return "none";
    if (this.#window.value === "past") return "past";
    if (!rematchOfferedBy) return "open";
    return rematchOfferedBy === yourSeat ? "offered" : "received";
  });

  readonly news = computed((): RematchNews | undefined => {
    const { room, opponent, events } = this.session;
    const stage = this.stage.value;
    if (stage === "past") return room.value.rematchOfferedBy ? "expired" : undefined;
    if (stage === "none" || stage === "started" || !opponent) return undefined;
    if (!opponent.connected && !opponent.bot) return "left";
    if (room.value.rematchDeclinedBy !== opponent.seat) return undefined;
    const offers = events.flatMap(({ kind }) => (kind.case === "rematchOffered" ? kind.value : []));
    return offers.at(-1)?.seat === opponent.seat ? "withdrawn" : "declined";
  });

  /** Whether accepting would put the rating of someone who has left at stake. */
  readonly wouldBeUnfair = computed(
    () => this.session.room.value.rated && this.news.value === "left",
  );

  /** Whether the room will have no more events. */
  readonly isSettled = computed(() => {
    if (this.session.room.value.tournamentCode) return this.#window.value !== "ahead";
    return this.#window.value === "past" || this.stage.value === "started";
  });

  readonly #window = signal<"ahead" | "open" | "past">("ahead");

  constructor(private readonly session: Session) {}

  /** Offers a rematch, or accepts one. The room's events tell what came of it. */
  ask(): Promise<void> {
    const { client } = this.session;
    return this.session.act(async (code) => {
      withdrawals.get(code)?.abort();
      // Long after the end no stream is open, and only the computer still accepts.
      if (await client.rematch(code)) this.session.adopt(await client.getRoom(code));
    });
  }

  /** Declines the opponent's offer, or withdraws the player's own. */
  decline(): Promise<void> {
    return this.session.act((code) => this.session.client.rematch(code, { decline: true }));
  }

  /** Keeps the time and moves to the new room, until the returned function is called. */
  follow(): () => void {
    const withdraw = (): void => this.#withdrawOnLeaving();
    addEventListener("pagehide", withdraw);
    const stops = [this.#keepTime(), this.#moveWhenItStarts()];
    return () => {
      removeEventListener("pagehide", withdraw);
      for (const stop of stops) stop();
      withdraw();
    };
  }

  /**
   * An offer that stood on could seat the player in a match that they never see. So this outlives
   * the screen, and is tried for as long as the offer could be accepted.
   */
  #withdrawOnLeaving(): void {
    if (this.stage.peek() !== "offered") return;
    const { code } = this.session.room.peek();
    const withdrawal = new AbortController();
    withdrawals.get(code)?.abort();
    withdrawals.set(code, withdrawal);
    const client = clientFor(this.session.identity, withdrawal.signal, REMATCH_WINDOW_MS);
    client.rematch(code, { decline: true }).catch(() => {});
  }

  #keepTime(): () => void {
    const endedAt = computed(
      () => this.session.events.find(({ kind }) => kind.case === "matchEnded")?.time,
    );
    return effect(() => {
      if (!endedAt.value) return;
      const msLeft = this.session.client.msUntil(endedAt.value) + REMATCH_WINDOW_MS;
      this.#window.value = msLeft > 0 ? "open" : "past";
      const closing = setTimeout(() => (this.#window.value = "past"), msLeft);
      return () => clearTimeout(closing);
    });
  }

  /** Only a rematch that starts during the stay moves the tab, so an old match can be looked at. */
  #moveWhenItStarts(): () => void {
    const { room, seated, identity } = this.session;
    const next = computed(() => room.value.rematchRoomCode);
    const startedBefore = next.peek() !== "";
    return next.subscribe((code) => {
      if (!code || !seated) return;
      setIdentityIn(code, identity);
      if (!startedBefore) goTo({ screen: "room", code });
    });
  }
}
