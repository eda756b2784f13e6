import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Timestamp } from "@bufbuild/protobuf/wkt";
import { type CallOptions, type Client, createClient, type Transport } from "@connectrpc/connect";
import { randomToken } from "./codes.js";
import type { Room } from "./gen/picafija/v1/room_pb.js";
import type {
  CreateTournamentRequestSchema,
  ListLiveRoomsRequestSchema,
  ListTournamentsRequestSchema,
  ListTournamentsResponse,
  Tournament,
  TournamentService,
  WatchTournamentResponse,
} from "./gen/picafija/v1/tournament_service_pb.js";
import { type Reconnecting, resuming } from "./resume.js";
import { present, type Send } from "./retry.js";
import { ServerClock } from "./serverClock.js";
import { loadTournamentService } from "./tournamentService.js";

type Service = Client<typeof TournamentService>;

/** The fields of a `CreateTournamentRequest`. Only `format` is required. */
export type TournamentInit = MessageInitShape<typeof CreateTournamentRequestSchema>;

/** A message of the `WatchTournament` stream, or word that the stream is being reopened. */
export type TournamentUpdate =
  Exclude<WatchTournamentResponse["kind"], { case: undefined }> | Reconnecting;

/** The calls about tournaments that a player and a platform both have. Each is safe to repeat. */
export abstract class TournamentCalls {
  protected readonly clock = new ServerClock();
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /**
   * Creates a tournament, with the caller as its organiser. By default `requestId` is a random one,
   * so retries make only one tournament.
   */
  createTournament(request: TournamentInit): Promise<Tournament> {
    const named = { ...request, requestId: request.requestId || randomToken() };
    return this.callForTournament((service, call) => service.createTournament(named, call));
  }

  /** Takes a player out, by default the caller. Only the organiser may name another. */
  leaveTournament(code: string, profileId = ""): Promise<Tournament> {
    const request = { code, profileId };
    return this.callForTournament((service, call) => service.leaveTournament(request, call));
  }

  /** Starts a tournament now. It is for the organiser. */
  startTournament(code: string): Promise<Tournament> {
    return this.callForTournament((service, call) => service.startTournament({ code }, call));
  }

  /** Calls a tournament off. It is for the organiser. */
  cancelTournament(code: string): Promise<Tournament> {
    return this.callForTournament((service, call) => service.cancelTournament({ code }, call));
  }

  /** Reads a tournament, with all of its standings. */
  getTournament(code: string): Promise<Tournament> {
    return this.callForTournament((service, call) => service.getTournament({ code }, call));
  }

  /**
   * Follows a tournament through any break, until it has ended or been cancelled, or `signal`
   * aborts. Its standings are the first 50, and then the caller if they are lower.
   */
  watchTournament(
    code: string,
    { signal }: { signal?: AbortSignal } = {},
  ): AsyncGenerator<TournamentUpdate> {
    return resuming((attempt) => this.#watchOnce(code, attempt), signal);
  }

  /** One page of the listed tournaments, or with `yours` of the caller's own, newest first. */
  async listTournaments(
    request: MessageInitShape<typeof ListTournamentsRequestSchema> = {},
  ): Promise<ListTournamentsResponse> {
    const service = await this.#service();
    return this.call((call) => service.listTournaments(request, call));
  }

  /** The matches under way in a tournament, or by default those between strangers. */
  async listLiveRooms(
    request: MessageInitShape<typeof ListLiveRoomsRequestSchema> = {},
  ): Promise<Room[]> {
    const service = await this.#service();
    const { rooms } = await this.call((call) => service.listLiveRooms(request, call));
    this.clock.observe(rooms[0]?.now);
    return rooms;
  }

  /** The time left to a deadline by the server's clock, whatever this device's says. It errs short. */
  msUntil(deadline: Timestamp): number {
    return this.clock.msUntil(deadline);
  }

  /** The headers that say who is calling. */
  protected abstract headers(): Record<string, string>;

  /** Sends a call with those headers, and retries it. */
  protected abstract call<T>(send: Send<T>): Promise<T>;

  /** Sends a call whose answer is one tournament. */
  protected async callForTournament(
    send: (service: Service, call: CallOptions) => Promise<{ tournament?: Tournament }>,
  ): Promise<Tournament> {
    const service = await this.#service();
    const tournament = present((await this.call((call) => send(service, call))).tournament);
    this.clock.observe(tournament.now);
    return tournament;
  }

  async *#watchOnce(code: string, signal: AbortSignal): AsyncGenerator<TournamentUpdate> {
    const service = await this.#service();
    const call = { headers: this.headers(), signal };
    for await (const { kind } of service.watchTournament({ code }, call)) {
      if (!kind.case) continue;
      this.clock.observe(kind.value.now);
      yield kind;
    }
  }

  async #service(): Promise<Service> {
    return createClient(await loadTournamentService(), this.#transport);
  }
}
