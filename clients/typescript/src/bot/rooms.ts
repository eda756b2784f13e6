import { Code, ConnectError } from "@connectrpc/connect";
import { pause } from "../backoff.js";
import type { Client, SeekInit } from "../client.js";
import { PicafijaError } from "../error.js";
import type { Profile } from "../gen/picafija/v1/player_service_pb.js";
import { Phase, type Room } from "../gen/picafija/v1/room_pb.js";
import { type Jobs, persist } from "./jobs.js";
import type { Moves } from "./moves.js";

/**
 * How many matches from its own searches a bot plays at once. With no bound, two bots that seek
 * would be paired again and again, faster than they finish.
 */
const SOUGHT_AT_ONCE = 8;
/** The rest between one search and the next. */
const SEARCH_PAUSE_MS = 1_000;

/** How a bot comes by its rooms: through its inbox, and through its own searches. */
export class Rooms {
  readonly #client: Client;
  readonly #jobs: Jobs;
  readonly #moves: Moves;
  readonly #profileId: string;
  /** The codes of the rooms where the bot shows as connected. */
  readonly #connected = new Set<string>();
  /** How many of the matches that its own searches found are still being played. */
  #sought = 0;

  constructor(client: Client, jobs: Jobs, moves: Moves, profileId: string) {
    this.#client = client;
    this.#jobs = jobs;
    this.#moves = moves;
    this.#profileId = profileId;
  }

  async followInbox(signal: AbortSignal): Promise<void> {
    for await (const update of this.#client.inbox({ signal })) {
      if (update.case === "room") this.#hearOf(update.value);
      if (update.case === "snapshot" || update.case === "heartbeat") {
        this.#jobs.start((stopped) => persist(() => this.#checkStanding(), stopped));
      }
      if (update.case === "snapshot") {
        this.#jobs.start((stopped) => persist(() => this.#findMissedRematches(), stopped));
        for (const room of update.value.rooms) this.#hearOf(room);
      }
    }
  }

  async keepSeeking(request: SeekInit, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      if (this.#sought < SOUGHT_AT_ONCE) await this.#seekOneMatch(request, signal);
      await pause(SEARCH_PAUSE_MS, signal);
    }
  }

  async #seekOneMatch(request: SeekInit, signal: AbortSignal): Promise<void> {
    // An erased bot's token stands for a new player, who would be paired as a person.
    await persist(() => this.#checkStanding(), signal);
    for await (const update of this.#client.seek(request, { signal })) {
      if (update.case === "room") {
        this.#jobs.start((stopped) => this.#countAsSought(update.value.code, stopped));
      }
    }
  }

  #hearOf(room: Room): void {
    const isUnderWay = room.phase === Phase.CHOOSING || room.phase === Phase.PLAYING;
    if (isUnderWay && !this.#connected.has(room.code)) {
      this.#jobs.start((signal) => this.#stayConnected(room.code, signal));
    }
    this.#moves.hearOf(room);
  }

  /** Finds the offers made while the inbox was closed, since a snapshot has no ended room. */
  async #findMissedRematches(): Promise<void> {
    const { rooms } = await this.#client.listMyRooms({ pageSize: 100 });
    for (const room of rooms) {
      if (room.phase === Phase.ENDED) this.#moves.hearOf(room);
    }
  }

  /** Fails if the bot has been banned or erased. No stream tells of a ban. */
  async #checkStanding(): Promise<void> {
    refuseIfBanned(await this.#client.getProfile(this.#profileId));
  }

  async #stayConnected(roomCode: string, signal: AbortSignal): Promise<void> {
    this.#connected.add(roomCode);
    await this.#waitForTheEnd(roomCode, signal);
    this.#connected.delete(roomCode);
  }

  async #countAsSought(roomCode: string, signal: AbortSignal): Promise<void> {
    this.#sought += 1;
    await this.#waitForTheEnd(roomCode, signal);
    this.#sought -= 1;
  }

  /** Keeps a stream open until the match ends, which shows the bot as connected. */
  #waitForTheEnd(roomCode: string, signal: AbortSignal): Promise<void> {
    const readEvents = async (): Promise<void> => {
      for await (const _ of this.#client.events(roomCode, { signal }));
    };
    return persist(readEvents, signal);
  }
}

/** Throws the refusal that a banned bot would get for any seat. */
export function refuseIfBanned({ banned }: Profile): void {
  if (!banned) return;
  const cause = new ConnectError("This bot is banned from the server.", Code.PermissionDenied);
  throw Object.assign(new PicafijaError(cause), { reason: "BANNED" });
}
