import { effect, type Signal, signal } from "@preact/signals";
import {
  applyEvent,
  applyPresence,
  type Client,
  type Event,
  otherSeat,
  type Player,
  type Presence,
  pause,
  type Room,
  Seat,
  type Update,
} from "picafija";
import { awakenings } from "../attention";
import {
  clientFor,
  isOnWebSocket,
  isTokenRefusal,
  reasonOf,
  webSocketReturns,
} from "../connection";
import { type Identity, tokenOf } from "../identity";
import { mayStream } from "../streamShare";
import { Aftermath } from "./aftermath";
import { Guessing } from "./guessing";
import { Notes } from "./notes";
import { Rematch } from "./rematch";
import { SecretChoice } from "./secretChoice";

const POLL_MS = 1_500;

/** Something for the activity log. It is put into words when shown, in the language of the moment. */
export type Activity = { case: "event"; value: Event } | { case: "arrived" | "left"; value: Seat };

/** This tab's stay in one room: its state, kept current, and what the player can do to it. */
export class Session {
  readonly room: Signal<Room>;
  readonly seated: boolean;
  readonly notes: Notes;
  readonly secret: SecretChoice;
  readonly guessing: Guessing;
  readonly rematch: Rematch;
  readonly aftermath: Aftermath;

  readonly activity = signal<Activity[]>([]);
  /** The last event that came after the player entered. */
  readonly news = signal<Event | undefined>(undefined);
  readonly reconnecting = signal(false);
  /** Whether the server has gone back, or lost the room. Another session then takes over. */
  readonly outdated = signal(false);
  /** Whether to say that the server went back. It is said until the match moves on. */
  readonly restored = signal(false);
  /** Why the last action or the stream failed. It is dropped once the match moves on. */
  readonly error = signal<unknown>(undefined);
  /** How many actions are on their way. Each is retried until the server answers. */
  readonly pending = signal(0);

  readonly #renewals = signal(0);
  readonly #seqOnEntry: number;
  readonly #wasOverOnEntry: boolean;
  /** The history that this session's room, log and turn numbers belong to. */
  readonly #history: string;
  /** The last event in the activity log. The room may be further on, from a call's answer. */
  #seq = 0;

  constructor(
    readonly identity: Identity,
    readonly client: Client,
    room: Room,
  ) {
    this.room = signal(room);
    this.seated = room.yourSeat !== Seat.UNSPECIFIED;
    this.#seqOnEntry = room.seq;
    this.#wasOverOnEntry = room.outcome !== undefined;
    this.#history = room.history;
    this.notes = Notes.ofRoom(room);
    this.secret = new SecretChoice(this);
    this.guessing = new Guessing(this);
    this.rematch = new Rematch(this);
    this.aftermath = new Aftermath(this);
  }

  get opponent(): Player | undefined {
    const { players, yourSeat } = this.room.value;
    return players.find(({ seat }) => this.seated && seat === otherSeat(yourSeat));
  }

  /** Whether the tab would take no seat, even if one were its own. */
  get isWatchOnly(): boolean {
    return this.identity === "spectator";
  }

  /** Whether the match ended during this stay, and not before it. */
  get sawTheEnd(): boolean {
    return !this.#wasOverOnEntry && this.room.value.outcome !== undefined;
  }

  /** The events so far, oldest first. */
  get events(): Event[] {
    return this.activity.value.flatMap((entry) => (entry.case === "event" ? entry.value : []));
  }

  /** Keeps the room current until the returned function is called. */
  follow(): () => void {
    const parts = [this.secret, this.guessing, this.rematch, this.aftermath];
    const stops = [effect(() => this.#read()), ...parts.map((part) => part.follow())];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Takes up its identity's newest token. False if that token has another seat. */
  async renewToken(): Promise<boolean> {
    this.client.token = tokenOf(this.identity);
    let sameSeat = true;
    await this.act(async (code) => {
      sameSeat = (await this.client.getRoom(code)).yourSeat === this.room.peek().yourSeat;
      if (sameSeat) this.#renewals.value++;
    });
    return sameSeat;
  }

  resign(): Promise<void> {
    return this.act(async (code) => this.adopt(await this.client.resign(code)));
  }

  /** Runs one of the player's actions, and keeps its failure to be shown. */
  async act(action: (roomCode: string) => Promise<unknown>): Promise<void> {
    this.error.value = undefined;
    this.pending.value = this.pending.peek() + 1;
    try {
      await action(this.room.peek().code);
    } catch (error) {
      this.error.value = error;
    }
    this.pending.value = this.pending.peek() - 1;
  }

  /** Takes in a call's answer, which may be older than what the stream has brought since. */
  adopt(answer: Room): void {
    if (answer.history !== this.#history) {
      this.outdated.value = true;
      return;
    }
    const room = this.room.peek();
    const { yourSecret, ratingChanges } = answer;
    this.room.value = answer.seq > room.seq ? answer : { ...room, yourSecret, ratingChanges };
  }

  /** An effect, which starts reading again whenever the connection or the token is another. */
  #read(): (() => void) | undefined {
    if (this.outdated.value) return;
    void [awakenings.value, webSocketReturns.value, this.#renewals.value];
    const reading = new AbortController();
    const streams = isOnWebSocket.value || mayStream.value;
    const read = streams ? this.#stream(reading.signal) : this.#poll(reading.signal);
    read.catch((error) => {
      this.reconnecting.value = false;
      if (reasonOf(error) === "ROOM_NOT_FOUND") this.outdated.value = true;
      else this.error.value = error;
    });
    return () => reading.abort();
  }

  async #stream(signal: AbortSignal): Promise<void> {
    const from = { afterSeq: this.#seq, history: this.#history, awaitRematch: true, signal };
    for await (const update of this.client.events(this.room.peek().code, from)) this.#take(update);
    // An ended room's stream may have nothing more to send.
    if (!signal.aborted) this.reconnecting.value = false;
  }

  /** Reads each replay up to the presence that ends it. As a spectator, or the seat would flicker. */
  async #poll(signal: AbortSignal): Promise<void> {
    const client = clientFor("spectator");
    do {
      const from = { afterSeq: this.#seq, history: this.#history, signal };
      for await (const update of client.events(this.room.peek().code, from)) {
        this.#take(update);
        if (update.case === "presence") break;
      }
      if (!signal.aborted) this.reconnecting.value = false;
      await pause(POLL_MS, signal);
    } while (!signal.aborted && !this.rematch.isSettled.peek());
  }

  #take(update: Update): void {
    this.reconnecting.value = update.case === "reconnecting";
    // The stream starts from an event, so a snapshot means that the server went back.
    if (update.case === "snapshot") this.outdated.value = true;
    if (update.case === "event" && update.value.seq > this.#seq) this.#takeEvent(update.value);
    if (update.case === "presence") this.#takePresence(update.value);
  }

  #takeEvent(event: Event): void {
    const room = this.room.peek();
    this.#seq = event.seq;
    this.room.value = applyEvent(room, event);
    this.#log({ case: "event", value: event });
    if (event.seq <= this.#seqOnEntry) return;

    this.news.value = event;
    if (event.kind.case !== "deadlineExtended") this.restored.value = false;
    if (!isTokenRefusal(this.error.peek())) this.error.value = undefined;
    // The event does not say what the secret is, and another tab may have chosen it.
    const { kind } = event;
    const isOwnSecret = kind.case === "secretSubmitted" && kind.value.seat === room.yourSeat;
    if (isOwnSecret && event.seq > room.seq) {
      void this.act(async (code) => this.adopt(await this.client.getRoom(code)));
    }
  }

  #takePresence(presence: Presence): void {
    const room = this.room.peek();
    this.room.value = applyPresence(room, presence);
    for (const { seat, connected, computer } of room.players) {
      const hasChanged = connected !== presence.connected.includes(seat);
      if (hasChanged && seat !== room.yourSeat && !computer) {
        this.#log({ case: connected ? "left" : "arrived", value: seat });
      }
    }
  }

  #log(activity: Activity): void {
    this.activity.value = [...this.activity.peek(), activity];
  }
}
