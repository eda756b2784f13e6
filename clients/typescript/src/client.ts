import type { MessageInitShape } from "@bufbuild/protobuf";
import { type Timestamp, timestampMs } from "@bufbuild/protobuf/wkt";
import { type CallOptions, createClient, type Transport } from "@connectrpc/connect";
import { bearerHeader } from "./bearer.js";
import { randomToken } from "./codes.js";
import { EventCursor } from "./cursor.js";
import {
  type CreateRoomRequestSchema,
  type EventsResponse,
  type FindMatchRequestSchema,
  GameService,
  type ListMyRoomsRequestSchema,
  type ListMyRoomsResponse,
  type ReviewedAttempt,
} from "./gen/picafija/v1/game_service_pb.js";
import type { Attempt, Room, Turn } from "./gen/picafija/v1/room_pb.js";
import { type Reconnecting, resuming } from "./resume.js";
import { present, type RetryOptions, retrying, type Send } from "./retry.js";
import { applyEvent, applyPresence } from "./room.js";

export interface ClientOptions {
  /** A guest's token, a JWT or a seat's token. By default a new guest. Empty for a spectator. */
  token?: string;
  /** The language of error messages, such as `es`. */
  language?: string;
  /** How long a call keeps trying, by default a minute. Advice to wait longer fails it at once. */
  retryForMs?: number;
}

export interface EventsOptions {
  /** Replay the events after this one, in place of a snapshot. 0 replays the whole match. */
  afterSeq?: number;
  /** With `afterSeq`: the history of the room that the number came from. */
  history?: string;
  /** Stay after the end, until a rematch starts or the time to ask for one is up. */
  awaitRematch?: boolean;
  /** Ends the stream. */
  signal?: AbortSignal;
}

/** A message of the `Events` stream, or word that the stream is being reopened. */
export type Update = Exclude<EventsResponse["kind"], { case: undefined }> | Reconnecting;

/** One player. Every failure is a `PicafijaError`. */
export class Client {
  /** Keep it, privately, to return to the same seats later. Assign a renewed JWT to it. */
  token: string;
  language: string | undefined;
  readonly #retryForMs: number | undefined;
  readonly #game: ReturnType<typeof createClient<typeof GameService>>;
  #serverAheadMs = 0;

  constructor(transport: Transport, options: ClientOptions = {}) {
    this.token = options.token ?? randomToken();
    this.language = options.language;
    this.#retryForMs = options.retryForMs;
    this.#game = createClient(GameService, transport);
  }

  /** Opens a room. By default `requestId` is a random one, so retries make only one room. */
  createRoom(request: MessageInitShape<typeof CreateRoomRequestSchema> = {}): Promise<Room> {
    const requestId = request.requestId || randomToken();
    return this.#seat((call) => this.#game.createRoom({ ...request, requestId }, call));
  }

  /** Quick match. It returns the same room until that match ends, and then finds another. */
  findMatch(request: MessageInitShape<typeof FindMatchRequestSchema> = {}): Promise<Room> {
    const requestId = request.requestId || randomToken();
    return this.#seat((call) => this.#game.findMatch({ ...request, requestId }, call));
  }

  joinRoom(roomCode: string, playerName = ""): Promise<Room> {
    return this.#seat((call) => this.#game.joinRoom({ roomCode, playerName }, call));
  }

  submitSecret(roomCode: string, secret: string): Promise<Room> {
    return this.#room((call) => this.#game.submitSecret({ roomCode, secret }, call));
  }

  /**
   * With `turn`, the player's own turn number, it is retried and still played only once. `signal`
   * gives it up, though by then it may have been played.
   */
  async guess(
    roomCode: string,
    guess: string,
    turn = 0,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<Attempt> {
    const send = (call: CallOptions) => this.#game.guess({ roomCode, guess, turn }, call);
    return present((await this.#call(send, { safeToRepeat: turn > 0, signal })).attempt);
  }

  getRoom(roomCode: string): Promise<Room> {
    return this.#room((call) => this.#game.getRoom({ roomCode }, call));
  }

  resign(roomCode: string): Promise<Room> {
    return this.#room((call) => this.#game.resign({ roomCode }, call));
  }

  /** Offers or accepts a rematch. Gives the new room's code once both players have asked. */
  async rematch(roomCode: string): Promise<string | undefined> {
    const answer = await this.#call((call) => this.#game.rematch({ roomCode }, call));
    return answer.roomCode || undefined;
  }

  /** Both players' guesses in an ended match, oldest first. */
  async reviewMatch(roomCode: string): Promise<ReviewedAttempt[]> {
    return (await this.#call((call) => this.#game.reviewMatch({ roomCode }, call))).attempts;
  }

  /** One page of this player's rooms, newest first. */
  listMyRooms(
    request: MessageInitShape<typeof ListMyRoomsRequestSchema> = {},
  ): Promise<ListMyRoomsResponse> {
    return this.#call((call) => this.#game.listMyRooms(request, call));
  }

  /**
   * Follows a room to its end, through any break, with no event missed or doubled. If a restore or
   * a failover may have undone events, it gives a snapshot, which replaces all that came before.
   */
  events(
    roomCode: string,
    { afterSeq, history, awaitRematch, signal }: EventsOptions = {},
  ): AsyncGenerator<Update> {
    const cursor = new EventCursor({ afterSeq, history });
    const open = async function* (this: Client, signal: AbortSignal): AsyncGenerator<Update> {
      const place = await cursor.prepare(() => this.#historyOf(roomCode, signal));
      const call = { headers: this.#headers(), signal };
      for await (const message of this.#game.events({ roomCode, awaitRematch, ...place }, call)) {
        cursor.advance(message);
        const { kind } = message;
        if (kind.case === "snapshot" || kind.case === "heartbeat") this.#setClock(kind.value.now);
        if (kind.case) yield kind;
      }
    };
    return resuming(open.bind(this), signal, (refusal) => cursor.startOverAfter(refusal));
  }

  /**
   * The room at the start of each of this player's turns, until the match ends. A turn that a
   * restore or a failover has undone comes again.
   */
  async *turns(
    roomCode: string,
    { signal }: { signal?: AbortSignal } = {},
  ): AsyncGenerator<Room & { turn: Turn }> {
    let room: Room | undefined;
    let lastTurn = 0;
    for await (const update of this.events(roomCode, { signal })) {
      if (update.case === "snapshot") {
        room = update.value;
        lastTurn = 0;
      }
      if (room && update.case === "event") room = applyEvent(room, update.value);
      if (room && update.case === "presence") room = applyPresence(room, update.value);
      if (room?.turn && room.turn.seat === room.yourSeat && room.turn.number > lastTurn) {
        lastTurn = room.turn.number;
        yield { ...room, turn: room.turn };
      }
    }
  }

  /** The time left to a deadline by the server's clock, whatever this device's says. */
  msUntil(deadline: Timestamp): number {
    return timestampMs(deadline) - (Date.now() + this.#serverAheadMs);
  }

  #setClock(now: Timestamp | undefined): void {
    if (now) this.#serverAheadMs = timestampMs(now) - Date.now();
  }

  #headers(): Record<string, string> {
    return {
      ...bearerHeader(this.token),
      ...(this.language && { "accept-language": this.language }),
    };
  }

  /** Asks once for a room's history. A stream can do without it, and reports its own errors. */
  async #historyOf(roomCode: string, signal: AbortSignal): Promise<string> {
    const send = (call: CallOptions) => this.#game.getRoom({ roomCode }, call);
    const answer = await this.#call(send, { retryForMs: 0, signal }).catch(() => undefined);
    return answer?.room?.history ?? "";
  }

  /** A call that seats the player. With a token of our own it is safe to repeat. */
  #seat(send: Send<{ room?: Room }>): Promise<Room> {
    this.token ||= randomToken();
    return this.#room(send);
  }

  async #room(send: Send<{ room?: Room }>): Promise<Room> {
    const room = present((await this.#call(send)).room);
    this.#setClock(room.now);
    return room;
  }

  #call<T>(send: Send<T>, options: RetryOptions = {}): Promise<T> {
    const sendWithHeaders: Send<T> = (call) => send({ ...call, headers: this.#headers() });
    return retrying(sendWithHeaders, { retryForMs: this.#retryForMs, ...options });
  }
}
