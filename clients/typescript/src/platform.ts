import type { MessageInitShape } from "@bufbuild/protobuf";
import { type Client, createClient, type Transport } from "@connectrpc/connect";
import { bearerHeader } from "./bearer.js";
import {
  AdminService,
  type CreatePlayerRequestSchema,
  type CreatePlayerResponse,
  type GetStatusResponse,
  type ListResultsRequestSchema,
} from "./gen/picafija/v1/admin_service_pb.js";
import {
  type CreateMatchRequestSchema,
  type CreateMatchResponse,
  type ListRoomsRequestSchema,
  type ListRoomsResponse,
  type MatchResult,
  PlatformService,
} from "./gen/picafija/v1/platform_service_pb.js";
import type { Profile } from "./gen/picafija/v1/player_service_pb.js";
import type { Room } from "./gen/picafija/v1/room_pb.js";
import { resuming } from "./resume.js";
import { present, retrying, type Send } from "./retry.js";
import { TournamentCalls } from "./tournaments.js";

export interface PlatformOptions {
  /** The server's `--platform-key`. */
  key: string;
  /** How long a call keeps trying. By default a minute. */
  retryForMs?: number;
}

export interface ResultsOptions {
  /** The `cursor` of the last result that was handled. By default it starts from the oldest. */
  afterCursor?: string;
  /** Ends the stream. */
  signal?: AbortSignal;
}

/** A game platform's backend. Every call is retried, and every failure is a `PicafijaError`. */
export class Platform extends TournamentCalls {
  readonly #service: Client<typeof PlatformService>;
  readonly #admin: Client<typeof AdminService>;
  readonly #key: string;
  readonly #retryForMs: number | undefined;

  constructor(transport: Transport, { key, retryForMs }: PlatformOptions) {
    super(transport);
    this.#service = createClient(PlatformService, transport);
    this.#admin = createClient(AdminService, transport);
    this.#key = key;
    this.#retryForMs = retryForMs;
  }

  /** Opens a room with both players seated. The same `externalId` gives the same room. */
  createMatch(
    request: MessageInitShape<typeof CreateMatchRequestSchema>,
  ): Promise<CreateMatchResponse> {
    return this.call((call) => this.#service.createMatch(request, call));
  }

  /** One page of rooms, newest first. */
  listRooms(
    request: MessageInitShape<typeof ListRoomsRequestSchema> = {},
  ): Promise<ListRoomsResponse> {
    return this.call((call) => this.#service.listRooms(request, call));
  }

  /** Ends a match with no winner. */
  async abortMatch(roomCode: string): Promise<Room> {
    return present((await this.call((call) => this.#service.abortMatch({ roomCode }, call))).room);
  }

  /** Every ended match, once and in order, through any break. It then waits for more. */
  async *results({ afterCursor, signal }: ResultsOptions = {}): AsyncGenerator<MatchResult> {
    const open = (signal: AbortSignal) =>
      this.#service.results({ afterCursor }, { headers: this.headers(), signal });
    for await (const message of resuming(open, signal)) {
      if ("kind" in message && message.kind.case === "result") {
        afterCursor = message.kind.value.cursor;
        yield message.kind.value;
      }
    }
  }

  /** Gives an account a profile and a token. The same `id` gives the same profile. */
  createPlayer(
    request: MessageInitShape<typeof CreatePlayerRequestSchema>,
  ): Promise<CreatePlayerResponse> {
    return this.call((call) => this.#admin.createPlayer(request, call));
  }

  /** Resigns a player's matches and keeps them from every seat, or with `lift` ends that. */
  async banPlayer(profileId: string, { lift }: { lift?: boolean } = {}): Promise<Profile> {
    const answer = await this.call((call) => this.#admin.banPlayer({ profileId, lift }, call));
    return present(answer.profile);
  }

  /** Deletes a profile, and takes its player out of every room and result, for good. */
  async erasePlayer(profileId: string): Promise<void> {
    await this.call((call) => this.#admin.erasePlayer({ profileId }, call));
  }

  /** Up to 20 players, by a profile's id, an account, or a part of a name. */
  async findPlayers(query: string): Promise<Profile[]> {
    return (await this.call((call) => this.#admin.findPlayers({ query }, call))).profiles;
  }

  /** One page of what `results` gives. A page that is not full means that there are no more yet. */
  async listResults(
    request: MessageInitShape<typeof ListResultsRequestSchema> = {},
  ): Promise<MatchResult[]> {
    return (await this.call((call) => this.#admin.listResults(request, call))).results;
  }

  /** What is going on in the server now. */
  getStatus(): Promise<GetStatusResponse> {
    return this.call((call) => this.#admin.getStatus({}, call));
  }

  protected headers(): Record<string, string> {
    return bearerHeader(this.#key);
  }

  protected call<T>(send: Send<T>): Promise<T> {
    return retrying((call) => send({ ...call, headers: this.headers() }), {
      retryForMs: this.#retryForMs,
    });
  }
}
