import { create, type MessageInitShape } from "@bufbuild/protobuf";
import {
  type CallOptions,
  Code,
  ConnectError,
  createClient,
  type Transport,
} from "@connectrpc/connect";
import { bearerHeader } from "./bearer.js";
import { randomToken } from "./codes.js";
import { EventCursor } from "./cursor.js";
import type { PicafijaError } from "./error.js";
import {
  type CreateRoomRequestSchema,
  type EventsResponse,
  type FindMatchRequestSchema,
  GameService,
  type ListMyRoomsRequestSchema,
  type ListMyRoomsResponse,
  type ReviewedAttempt,
} from "./gen/picafija/v1/game_service_pb.js";
import {
  type GetLeaderboardRequestSchema,
  type GetLeaderboardResponse,
  type InboxResponse,
  PlayerService,
  type Profile,
  SeekRequestSchema,
  type SeekResponse,
  type UpdateProfileRequestSchema,
} from "./gen/picafija/v1/player_service_pb.js";
import { type Puzzle, PuzzleService } from "./gen/picafija/v1/puzzle_service_pb.js";
import type { Attempt, Room, Turn } from "./gen/picafija/v1/room_pb.js";
import type { Tournament } from "./gen/picafija/v1/tournament_service_pb.js";
import { PlayTransport } from "./play/transport.js";
import { type Reconnecting, resuming } from "./resume.js";
import { present, type RetryOptions, retrying, type Send } from "./retry.js";
import { applyEvent, applyPresence } from "./room.js";
import { Search } from "./search.js";
import { TournamentCalls, type TournamentInit } from "./tournaments.js";

export interface ClientOptions {
  /** A guest's token, a JWT or a seat's token. By default a new guest. Empty for a spectator. */
  token?: string;
  /** The language of error messages, such as `es`. */
  language?: string;
  /** How long a call keeps trying, by default a minute. Advice to wait longer fails it at once. */
  retryForMs?: number;
  /** Gives up every call that has no signal of its own, though by then it may have taken effect. */
  signal?: AbortSignal;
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

/** A message of the `Inbox` stream, or word that the stream is being reopened. */
export type InboxUpdate = Exclude<InboxResponse["kind"], { case: undefined }> | Reconnecting;

/** A message of the `Seek` stream, or word that the stream is being reopened. */
export type SeekUpdate = Exclude<SeekResponse["kind"], { case: undefined }> | Reconnecting;

/** The fields of a `SeekRequest`, each of them optional. */
export type SeekInit = MessageInitShape<typeof SeekRequestSchema>;

/** One player. Every failure is a `PicafijaError`. */
export class Client extends TournamentCalls {
  language: string | undefined;
  #token: string;
  readonly #transport: Transport;
  readonly #retryForMs: number | undefined;
  readonly #game: ReturnType<typeof createClient<typeof GameService>>;
  readonly #player: ReturnType<typeof createClient<typeof PlayerService>>;
  readonly #puzzles: ReturnType<typeof createClient<typeof PuzzleService>>;
  readonly #signal: AbortSignal | undefined;

  constructor(transport: Transport, options: ClientOptions = {}) {
    super(transport);
    this.#token = options.token ?? randomToken();
    this.#transport = transport;
    this.language = options.language;
    this.#retryForMs = options.retryForMs;
    this.#signal = options.signal;
    this.#game = createClient(GameService, transport);
    this.#player = createClient(PlayerService, transport);
    this.#puzzles = createClient(PuzzleService, transport);
  }

  /** Keep it, privately, to return to the same seats later. Assign a renewed JWT to it. */
  get token(): string {
    return this.#token;
  }

  set token(token: string) {
    this.#token = token;
    if (this.#transport instanceof PlayTransport) this.#transport.renewToken(token);
  }

  /**
   * Opens a room, which with `opponent` is a challenge. By default `requestId` is a random one, so
   * retries make only one room.
   */
  createRoom(request: MessageInitShape<typeof CreateRoomRequestSchema> = {}): Promise<Room> {
    const requestId = request.requestId || randomToken();
    return this.#seat((call) => this.#game.createRoom({ ...request, requestId }, call));
  }

  /** Quick match. It returns the same room until that match ends, and then finds another. */
  findMatch(request: MessageInitShape<typeof FindMatchRequestSchema> = {}): Promise<Room> {
    const requestId = request.requestId || randomToken();
    return this.#seat((call) => this.#game.findMatch({ ...request, requestId }, call));
  }

  /** Takes the free seat, or accepts a challenge. */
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
    return present((await this.call(send, { safeToRepeat: turn > 0, signal })).attempt);
  }

  getRoom(roomCode: string): Promise<Room> {
    return this.#room((call) => this.#game.getRoom({ roomCode }, call));
  }

  /** Gives up, or declines a challenge. */
  resign(roomCode: string): Promise<Room> {
    return this.#room((call) => this.#game.resign({ roomCode }, call));
  }

  /**
   * Offers or accepts a rematch. Gives the new room's code once both players have asked. With
   * `decline` it refuses the other player's offer, or withdraws this player's own.
   */
  async rematch(
    roomCode: string,
    { decline }: { decline?: boolean } = {},
  ): Promise<string | undefined> {
    const answer = await this.call((call) => this.#game.rematch({ roomCode, decline }, call));
    return answer.roomCode || undefined;
  }

  /** Both players' guesses in an ended match, oldest first. */
  async reviewMatch(roomCode: string): Promise<ReviewedAttempt[]> {
    return (await this.call((call) => this.#game.reviewMatch({ roomCode }, call))).attempts;
  }

  /** One page of this player's rooms, newest first. */
  listMyRooms(
    request: MessageInitShape<typeof ListMyRoomsRequestSchema> = {},
  ): Promise<ListMyRoomsResponse> {
    return this.call((call) => this.#game.listMyRooms(request, call));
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
      const call = { headers: this.headers(), signal };
      const askedAt = performance.now();
      for await (const message of this.#game.events({ roomCode, awaitRematch, ...place }, call)) {
        cursor.advance(message);
        const { kind } = message;
        if (kind.case === "snapshot") this.clock.observe(kind.value.now, askedAt);
        if (kind.case === "heartbeat") this.clock.observe(kind.value.now);
        if (kind.case === "event") this.clock.observe(kind.value.time);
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

  /** Reads a profile, by default this player's own. */
  async getProfile(profileId = ""): Promise<Profile> {
    const answer = await this.call((call) => this.#player.getProfile({ profileId }, call));
    return present(answer.profile);
  }

  /** Changes the fields that are given, in this player's profile. */
  async updateProfile(
    request: MessageInitShape<typeof UpdateProfileRequestSchema>,
  ): Promise<Profile> {
    // With a token of our own it is safe to repeat.
    this.token ||= randomToken();
    const answer = await this.call((call) => this.#player.updateProfile(request, call));
    return present(answer.profile);
  }

  /** Mints another token for the same guest. It is not retried after an outage. */
  async createToken(): Promise<string> {
    const send = (call: CallOptions) => this.#player.createToken({}, call);
    return (await this.call(send, { safeToRepeat: false })).token;
  }

  /** Revokes each of this guest's tokens but the client's own. */
  async revokeTokens(): Promise<void> {
    await this.call((call) => this.#player.revokeTokens({}, call));
  }

  /** Erases this player, which cannot be undone. It is not retried after an outage. */
  async deleteProfile(): Promise<void> {
    await this.call((call) => this.#player.deleteProfile({}, call), { safeToRepeat: false });
  }

  /** One page of the people's or the bots' leaderboard, best first. */
  getLeaderboard(
    request: MessageInitShape<typeof GetLeaderboardRequestSchema> = {},
  ): Promise<GetLeaderboardResponse> {
    return this.call((call) => this.#player.getLeaderboard(request, call));
  }

  /**
   * Follows all of this player's rooms and the challenges to them, through any break, until `signal`
   * aborts. It starts with a snapshot, and gives another after each break.
   */
  inbox({ signal }: { signal?: AbortSignal } = {}): AsyncGenerator<InboxUpdate> {
    let sentToken = "";
    const open = async function* (this: Client, signal: AbortSignal): AsyncGenerator<InboxUpdate> {
      sentToken = this.token;
      for await (const { kind } of this.#player.inbox({}, { headers: this.headers(), signal })) {
        if (kind.case === "snapshot") this.clock.observe(kind.value.rooms[0]?.now);
        if (kind.case === "room" || kind.case === "heartbeat") this.clock.observe(kind.value.now);
        if (kind.case) yield kind;
      }
      throw endedEarly();
    };
    const isRenewed = ({ reason }: PicafijaError) =>
      reason === "TOKEN_EXPIRED" && this.token !== sentToken;
    return resuming(open.bind(this), signal, isRenewed);
  }

  /**
   * Looks for an opponent. It gives `waiting`, `heartbeat` and `reconnecting`, and last the `room`.
   * Leaving the loop or aborting `signal` ends the search.
   *
   * After a break it looks among this player's unfinished rooms for a match that was made at that
   * moment, and seeks again only if there is none.
   */
  seek(
    request: SeekInit = {},
    { signal }: { signal?: AbortSignal } = {},
  ): AsyncGenerator<SeekUpdate> {
    const search = new Search(create(SeekRequestSchema, request));
    const open = async function* (this: Client, signal: AbortSignal): AsyncGenerator<SeekUpdate> {
      const found = search.foundAmong(await this.#unfinishedRooms(signal));
      if (found) return yield { case: "room", value: found };
      const call = { headers: this.headers(), signal };
      for await (const { kind } of this.#player.seek(request, call)) {
        if (kind.case === "room" || kind.case === "heartbeat") this.clock.observe(kind.value.now);
        if (kind.case) yield kind;
        if (kind.case === "room") return;
      }
      throw endedEarly();
    };
    return resuming(open.bind(this), signal);
  }

  /** A date's puzzle, as far as this player has got. `date` is YYYY-MM-DD, by default today in UTC. */
  getPuzzle(date = ""): Promise<Puzzle> {
    return this.#puzzle((call) => this.#puzzles.getPuzzle({ date }, call));
  }

  /**
   * Guesses a date's secret. With a `date` and a `turn`, which is one more than the puzzle has
   * attempts, it is retried and still played only once. `signal` gives it up, though by then it may
   * have been played.
   */
  guessPuzzle(
    date: string,
    guess: string,
    turn = 0,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<Puzzle> {
    this.token ||= randomToken();
    const send = (call: CallOptions) => this.#puzzles.guessPuzzle({ date, guess, turn }, call);
    return this.#puzzle(send, { safeToRepeat: date !== "" && turn > 0, signal });
  }

  override createTournament(request: TournamentInit): Promise<Tournament> {
    // With a token of our own it is safe to repeat.
    this.token ||= randomToken();
    return super.createTournament(request);
  }

  /** Enters a tournament, by default under the name in this player's profile. */
  joinTournament(code: string, playerName = ""): Promise<Tournament> {
    this.token ||= randomToken();
    const request = { code, playerName };
    return this.callForTournament((service, call) => service.joinTournament(request, call));
  }

  protected headers(): Record<string, string> {
    return {
      ...bearerHeader(this.token),
      ...(this.language && { "accept-language": this.language }),
    };
  }

  /** Asks once for a room's history. A stream can do without it, and reports its own errors. */
  async #historyOf(roomCode: string, signal: AbortSignal): Promise<string> {
    const send = (call: CallOptions) => this.#game.getRoom({ roomCode }, call);
    const answer = await this.call(send, { retryForMs: 0, signal }).catch(() => undefined);
    return answer?.room?.history ?? "";
  }

  /** Part of one try of a stream, so it is not retried by itself. */
  async #unfinishedRooms(signal: AbortSignal): Promise<Room[]> {
    const call = { headers: this.headers(), signal };
    const rooms: Room[] = [];
    let pageToken = "";
    do {
      const request = { pageSize: 100, pageToken, unfinished: true };
      const page = await this.#game.listMyRooms(request, call);
      rooms.push(...page.rooms);
      pageToken = page.nextPageToken;
    } while (pageToken);
    for (const { now } of rooms) this.clock.observe(now);
    return rooms;
  }

  /** A call that seats the player. With a token of our own it is safe to repeat. */
  #seat(send: Send<{ room?: Room }>): Promise<Room> {
    this.token ||= randomToken();
    return this.#room(send);
  }

  async #room(send: Send<{ room?: Room }>): Promise<Room> {
    const timed: Send<Room | undefined> = async (call) => {
      const askedAt = performance.now();
      const { room } = await send(call);
      this.clock.observe(room?.now, askedAt);
      return room;
    };
    return present(await this.call(timed));
  }

  async #puzzle(send: Send<{ puzzle?: Puzzle }>, options?: RetryOptions): Promise<Puzzle> {
    const puzzle = present((await this.call(send, options)).puzzle);
    this.clock.observe(puzzle.now);
    return puzzle;
  }

  protected call<T>(send: Send<T>, options: RetryOptions = {}): Promise<T> {
    const sendWithHeaders: Send<T> = (call) => send({ ...call, headers: this.headers() });
    const signal = options.signal ?? this.#signal;
    return retrying(sendWithHeaders, { retryForMs: this.#retryForMs, ...options, signal });
  }
}

/** The break of a stream that the server ended with OK, though there was more to come. */
function endedEarly(): ConnectError {
  return new ConnectError("The server ended the stream.", Code.Unavailable);
}
