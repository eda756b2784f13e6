import { computed, effect, signal } from "@preact/signals";
import {
  applyEvent,
  applyPresence,
  type Client,
  type Event,
  Phase,
  PicafijaError,
  pause,
  type Room,
  Seat,
  type Update,
} from "picafija";
import { clientFor, type Identity, setIdentityIn, tokenOf } from "./identity";
import { playComputer, stayListed } from "./matchmaking";
import { language } from "./preferences";
import { goToRoom } from "./route";
import { mayStream, shareStreams } from "./streamShare";

const POLL_MS = 1_500;
/** Well inside the 30 s for which a waiter with no stream counts. */
const STAY_LISTED_MS = 10_000;
const REMATCH_WINDOW_MS = 5 * 60_000;
/** A phone that was locked for this long may have lost its connection without being told. */
const NAP_MS = 5_000;

/** Something for the activity log. It is put into words when shown, in the language of the moment. */
export type Activity =
  | { case: "event"; value: Event }
  | { case: "arrived" | "left"; value: Seat }
  | { case: "error"; value: unknown };

/** This tab's stay in one room: its state, kept current, and what the player can do to it. */
export class Session {
  readonly room;
  readonly activity = signal<Activity[]>([]);
  readonly reconnecting = signal(false);
  /** Whether the server has gone back, or lost the room. Another session then takes over. */
  readonly outdated = signal(false);
  /** Whether to say that the server went back. It is said until the player's next action. */
  readonly restored = signal(false);
  /** Why the last action failed. */
  readonly error = signal<unknown>(undefined);
  /** Whether an action is on its way. It is retried until the server answers. */
  readonly busy = signal(false);
  /** The last event that came after the player entered. */
  readonly news = signal<Event | undefined>(undefined);
  readonly seated = computed(() => this.room.value.yourSeat !== Seat.UNSPECIFIED);
  /** The turn in progress, if it is this player's and they have not played it. */
  readonly myTurn = computed(() => {
    const { turn, yourSeat } = this.room.value;
    return turn?.seat === yourSeat && turn.number > this.#played.value ? turn : undefined;
  });
  /** Whether a rematch can be offered or accepted now. */
  readonly rematchOpen = computed(() => {
    const { players, platformMatch, rematchRoomCode } = this.room.value;
    const possible = players.length > 1 && !platformMatch && !rematchRoomCode;
    return possible && this.#rematchWindow.value === "open";
  });

  readonly #rematchWindow = signal<"ahead" | "open" | "past">("ahead");
  readonly #played = signal(0);
  readonly #reopenings = signal(0);
  readonly #seqOnEntry: number;
  /** The history that this session's room, log and turn numbers belong to. */
  readonly #history: string;
  /** Gives up a guess that is still on its way. */
  readonly #guessing = new AbortController();
  /** The last event in the activity log. The room may be further on, from a call's answer. */
  #seq = 0;

  constructor(
    readonly identity: Identity,
    readonly client: Client,
    room: Room,
  ) {
    this.room = signal(room);
    this.#seqOnEntry = room.seq;
    this.#history = room.history;
  }

  /** Keeps the room current until the returned function is called. */
  follow(): () => void {
    const stay = new AbortController();
    shareStreams(stay.signal);
    this.#reopenAfterNaps(stay.signal);
    const stopReading = effect(() => {
      if (this.outdated.value) return;
      void this.#reopenings.value;
      const reading = new AbortController();
      const read = mayStream.value ? this.#stream(reading.signal) : this.#poll(reading.signal);
      read.catch((error) => {
        const roomIsGone = error instanceof PicafijaError && error.reason === "ROOM_NOT_FOUND";
        if (roomIsGone) this.#retire();
        else this.#fail(error);
      });
      return () => reading.abort();
    });
    const stopMoving = this.#moveToRematch();
    const stopTranslating = language.subscribe((chosen) => {
      this.client.language = chosen;
    });
    return () => {
      stay.abort();
      stopReading();
      stopMoving();
      stopTranslating();
    };
  }

  /** Takes up its identity's newest token. False if that token has another seat. */
  async renewToken(): Promise<boolean> {
    this.client.token = tokenOf(this.identity);
    let sameSeat = true;
    await this.#act(async (code) => {
      sameSeat = (await this.client.getRoom(code)).yourSeat === this.room.peek().yourSeat;
      if (sameSeat) this.#reopenings.value++;
    });
    return sameSeat;
  }

  submitSecret(secret: string): Promise<boolean> {
    return this.#act(async (code) => this.#adopt(await this.client.submitSecret(code, secret)));
  }

  guess(guess: string): Promise<boolean> {
    const turn = this.myTurn.value?.number;
    if (turn === undefined) return Promise.resolve(false);
    return this.#act(async (code) => {
      const attempt = await this.client.guess(code, guess, turn, { signal: this.#guessing.signal });
      this.#played.value = attempt.turn;
    });
  }

  resign(): Promise<boolean> {
    return this.#act(async (code) => this.#adopt(await this.client.resign(code)));
  }

  /** Offers a rematch, or accepts one. The room's events tell what came of it. */
  rematch(): Promise<boolean> {
    return this.#act(async (code) => void (await this.client.rematch(code)));
  }

  /** Gives up waiting for a person. The room is closed first, so that nobody is paired with it. */
  switchToComputer(): Promise<boolean> {
    return this.#act(async (code) => {
      await this.client.resign(code);
      await playComputer();
    });
  }

  async #act(action: (roomCode: string) => Promise<void>): Promise<boolean> {
    this.error.value = undefined;
    this.restored.value = false;
    this.busy.value = true;
    try {
      await action(this.room.value.code);
      return true;
    } catch (error) {
      this.#fail(error);
      return false;
    } finally {
      this.busy.value = false;
    }
  }

  async #stream(signal: AbortSignal): Promise<void> {
    for await (const update of this.client.events(this.room.peek().code, {
      afterSeq: this.#seq,
      history: this.#history,
      awaitRematch: true,
      signal,
    })) {
      this.#take(update);
    }
  }

  /** Reads each replay up to the presence that ends it. As a spectator, or the seat would flicker. */
  async #poll(signal: AbortSignal): Promise<void> {
    const client = clientFor("spectator");
    let listedAt = -Infinity;
    do {
      for await (const update of client.events(this.room.peek().code, {
        afterSeq: this.#seq,
        history: this.#history,
        signal,
      })) {
        this.#take(update);
        if (update.case === "presence") break;
      }
      const { code, listed, phase } = this.room.peek();
      // Only straight after a replay, which has just shown that the room still waits.
      const searching = listed && phase === Phase.WAITING && this.seated.peek();
      if (
        searching &&
        !signal.aborted &&
        !this.busy.peek() &&
        Date.now() - listedAt > STAY_LISTED_MS
      ) {
        listedAt = Date.now();
        await stayListed(this.identity, code);
      }
      await pause(POLL_MS, signal);
    } while (
      !signal.aborted &&
      (this.#rematchWindow.peek() === "ahead" || this.rematchOpen.peek())
    );
  }

  #take(update: Update): void {
    const room = this.room.value;
    this.reconnecting.value = update.case === "reconnecting";
    if (update.case === "snapshot") {
      // The stream starts from an event, so a snapshot means that the server went back.
      this.#retire();
    } else if (update.case === "event" && update.value.seq > this.#seq) {
      const { seq, time, kind } = update.value;
      this.#seq = seq;
      this.room.value = applyEvent(room, update.value);
      this.#log(update);
      if (seq > this.#seqOnEntry) this.news.value = update.value;
      if (kind.case === "matchEnded" && time) {
        this.#openRematchFor(this.client.msUntil(time) + REMATCH_WINDOW_MS);
      }
      // The event does not say what the secret is, and another tab may have chosen it.
      const ownSecret = kind.case === "secretSubmitted" && kind.value.seat === room.yourSeat;
      if (ownSecret && seq > room.seq) void this.#refresh();
    } else if (update.case === "presence") {
      this.room.value = applyPresence(room, update.value);
      for (const { seat, connected, computer } of room.players) {
        if (
          seat !== room.yourSeat &&
          !computer &&
          connected !== update.value.connected.includes(seat)
        ) {
          this.#log({ case: connected ? "left" : "arrived", value: seat });
        }
      }
    }
  }

  #retire(): void {
    this.#guessing.abort();
    this.outdated.value = true;
  }

  #openRematchFor(ms: number): void {
    this.#rematchWindow.value = ms > 0 ? "open" : "past";
    if (ms > 0) setTimeout(() => (this.#rematchWindow.value = "past"), ms);
  }

  /** Only a rematch that starts during the stay moves the tab, so an old match can be looked at. */
  #moveToRematch(): () => void {
    const rematch = computed(() => this.room.value.rematchRoomCode);
    const startedBefore = rematch.peek() !== "";
    return rematch.subscribe((code) => {
      if (!code || !this.seated.peek()) return;
      setIdentityIn(code, this.identity);
      if (!startedBefore) goToRoom(code);
    });
  }

  async #refresh(): Promise<void> {
    try {
      this.#adopt(await this.client.getRoom(this.room.peek().code));
    } catch (error) {
      this.#fail(error);
    }
  }

  /** A call's answer may be older than what the stream has brought since. */
  #adopt(answer: Room): void {
    if (answer.history !== this.#history) {
      this.#retire();
      return;
    }
    const room = this.room.value;
    this.room.value = answer.seq > room.seq ? answer : { ...room, yourSecret: answer.yourSecret };
  }

  #reopenAfterNaps(signal: AbortSignal): void {
    const reopen = (): void => {
      this.#reopenings.value++;
    };
    let hiddenAt = Infinity;
    const onVisibility = (): void => {
      if (document.hidden) hiddenAt = Date.now();
      else if (Date.now() - hiddenAt > NAP_MS) reopen();
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    addEventListener("online", reopen, { signal });
    addEventListener("offline", reopen, { signal });
  }

  #fail(error: unknown): void {
    this.error.value = error;
    this.#log({ case: "error", value: error });
  }

  #log(activity: Activity): void {
    this.activity.value = [...this.activity.value, activity];
  }
}
