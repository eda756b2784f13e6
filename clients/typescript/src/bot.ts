import { Code, ConnectError } from "@connectrpc/connect";
import { Backoff, pause } from "./backoff.js";
import type { Client, SeekInit } from "./client.js";
import { codeProblem } from "./codes.js";
import { PicafijaError } from "./error.js";
import type { Profile } from "./gen/picafija/v1/player_service_pb.js";
import { Phase, type Room, Seat } from "./gen/picafija/v1/room_pb.js";
import { isOverALimit } from "./retry.js";
import { otherSeat } from "./room.js";

/**
 * How many matches from its own searches a bot plays at once. With no bound, two bots that seek
 * would be paired again and again, faster than they finish.
 */
const SOUGHT_AT_ONCE = 8;
/** The rest between one search and the next. */
const SEARCH_PAUSE_MS = 1_000;

/** Gives a code for the room as it is. While its promise is pending, other matches go on. */
export type Chooser = (room: Room) => string | Promise<string>;

/** A player that sits online, and takes every match, challenge and rematch that comes its way. */
export class Bot {
  /** What others give as `opponent` to challenge this bot. */
  readonly profileId: string;
  readonly #client: Client;
  #seek: SeekInit | undefined;

  private constructor(client: Client, profileId: string) {
    this.#client = client;
    this.profileId = profileId;
  }

  /** Marks the client's profile as a bot's, with the given name. */
  static async signIn(client: Client, name: string): Promise<Bot> {
    const profile = await client.updateProfile({ name, bot: true });
    refuseIfBanned(profile);
    return new Bot(client, profile.profileId);
  }

  /** Has it also look for other bots. It rests while eight matches that it found go on. */
  seeking(request: SeekInit = {}): this {
    this.#seek = request;
    return this;
  }

  /**
   * Plays any number of matches at once, through any outage, until `signal` aborts. Its matches are
   * then left as they are. If a chooser throws or gives an invalid code, the bot reports that with
   * `console.error` and resigns that match.
   *
   * It throws only if the bot cannot go on, as with `BANNED`, `TOKEN_INVALID` or
   * `PROFILE_NOT_FOUND`.
   */
  play(
    chooseSecret: Chooser,
    chooseGuess: Chooser,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<void> {
    const run = new BotRun(this.#client, this.profileId, { chooseSecret, chooseGuess });
    return run.play(this.#seek, signal);
  }
}

interface Choosers {
  chooseSecret: Chooser;
  chooseGuess: Chooser;
}

/** A bot from its start until it stops. Its inbox says which rooms need a move. */
class BotRun {
  readonly #client: Client;
  readonly #profileId: string;
  readonly #choosers: Choosers;
  readonly #stopper = new AbortController();
  /** The rooms that must be read again. */
  readonly #due = new Set<string>();
  /** The rooms where a move is being chosen or sent. */
  readonly #attended = new Set<string>();
  /** The rooms where the bot has a stream open. Each one's promise settles when its match ends. */
  readonly #watched = new Map<string, Promise<void>>();
  /** What ends each of those streams. Node warns of a signal that has many listeners. */
  readonly #watchStoppers = new Set<AbortController>();
  /** What stopped the bot, unless its caller did. */
  #failure: unknown;

  constructor(client: Client, profileId: string, choosers: Choosers) {
    this.#client = client;
    this.#profileId = profileId;
    this.#choosers = choosers;
  }

  async play(seek: SeekInit | undefined, signal: AbortSignal | undefined): Promise<void> {
    if (signal?.aborted) return;
    const stop = (): void => this.#stop();
    signal?.addEventListener("abort", stop);
    if (seek) void this.#stopOnFailure(this.#keepSeeking(seek));
    await this.#stopOnFailure(this.#followInbox());
    signal?.removeEventListener("abort", stop);
    if (this.#failure) throw this.#failure;
  }

  get #stopped(): boolean {
    return this.#stopper.signal.aborted;
  }

  #stop(): void {
    this.#stopper.abort();
    for (const stopper of this.#watchStoppers) stopper.abort();
  }

  /** Waits for a job, and leaves the first failure of any for `play` to throw. */
  async #stopOnFailure(job: Promise<void>): Promise<void> {
    try {
      await job;
    } catch (failure) {
      if (!this.#stopped) this.#failure = failure;
      this.#stop();
    }
  }

  async #followInbox(): Promise<void> {
    for await (const update of this.#client.inbox({ signal: this.#stopper.signal })) {
      if (update.case === "room") this.#notice(update.value);
      if (update.case === "snapshot") {
        for (const room of update.value.rooms) this.#notice(room);
        void this.#stopOnFailure(this.#try(() => this.#noticeMissedRematches()));
      }
      if (update.case === "snapshot" || update.case === "heartbeat") {
        void this.#stopOnFailure(this.#try(() => this.#checkStanding()));
      }
    }
  }

  /** Finds the offers made while the inbox was closed, since a snapshot has no ended room. */
  async #noticeMissedRematches(): Promise<void> {
    const { rooms } = await this.#client.listMyRooms({ pageSize: 100 });
    for (const room of rooms) {
      if (room.phase === Phase.ENDED) this.#notice(room);
    }
  }

  /** Fails if the bot has been banned or erased. No stream tells of a ban. */
  async #checkStanding(): Promise<void> {
    refuseIfBanned(await this.#client.getProfile(this.#profileId));
  }

  /** Watches a match of the bot's, and attends to it if it needs a move. */
  #notice(room: Room): void {
    if (room.phase === Phase.CHOOSING || room.phase === Phase.PLAYING) void this.#watch(room.code);
    if (!this.#moveFor(room)) return;
    this.#due.add(room.code);
    if (!this.#attended.has(room.code)) void this.#stopOnFailure(this.#attend(room.code));
  }

  async #attend(roomCode: string): Promise<void> {
    this.#attended.add(roomCode);
    while (this.#due.delete(roomCode)) await this.#try(() => this.#move(roomCode));
    this.#attended.delete(roomCode);
  }

  async #move(roomCode: string): Promise<void> {
    // The inbox's copy may be older than the bot's own last move.
    const room = await this.#client.getRoom(roomCode);
    if (!this.#stopped) await this.#moveFor(room)?.();
  }

  /** The move that a room needs from the bot, if any. */
  #moveFor(room: Room): (() => Promise<unknown>) | undefined {
    const client = this.#client;
    const { code, phase, turn, yourSeat } = room;
    if (yourSeat === Seat.UNSPECIFIED) {
      const isChallenge = phase === Phase.WAITING;
      return isChallenge ? () => client.joinRoom(code) : undefined;
    }
    if (phase === Phase.CHOOSING && !room.yourSecret) {
      const send = (secret: string) => client.submitSecret(code, secret);
      return () => this.#chooseAndSend(room, this.#choosers.chooseSecret, send);
    }
    if (turn?.seat === yourSeat) {
      const send = (guess: string) => client.guess(code, guess, turn.number);
      return () => this.#chooseAndSend(room, this.#choosers.chooseGuess, send);
    }
    const isOffered = room.rematchOfferedBy === otherSeat(yourSeat) && !room.rematchRoomCode;
    return isOffered ? () => client.rematch(code) : undefined;
  }

  /** Plays the chooser's code. If it has none, the bot resigns, so that nobody is left waiting. */
  async #chooseAndSend(
    room: Room,
    choose: Chooser,
    send: (code: string) => Promise<unknown>,
  ): Promise<void> {
    let code: string;
    try {
      code = validCode(await choose(room));
    } catch (error) {
      if (this.#stopped) return;
      console.error(`The bot resigns room ${room.code}: its chooser failed.`, error);
      await this.#client.resign(room.code);
      return;
    }
    if (!this.#stopped) await send(code);
  }

  /** Keeps a stream open until the match ends, which shows the bot as connected. */
  #watch(roomCode: string): Promise<void> {
    let ended = this.#watched.get(roomCode);
    if (!ended) {
      ended = this.#stopOnFailure(this.#stayToTheEnd(roomCode));
      this.#watched.set(roomCode, ended);
    }
    return ended;
  }

  async #stayToTheEnd(roomCode: string): Promise<void> {
    const stopper = new AbortController();
    this.#watchStoppers.add(stopper);
    await this.#try(async () => {
      for await (const _ of this.#client.events(roomCode, { signal: stopper.signal }));
    });
    this.#watchStoppers.delete(stopper);
    this.#watched.delete(roomCode);
  }

  async #keepSeeking(request: SeekInit): Promise<void> {
    const { signal } = this.#stopper;
    const sought = new Set<Promise<void>>();
    while (!this.#stopped) {
      // An erased bot's token stands for a new player, who would be paired as a person.
      await this.#try(() => this.#checkStanding());
      for await (const update of this.#client.seek(request, { signal })) {
        if (update.case !== "room") continue;
        const ended = this.#watch(update.value.code);
        sought.add(ended);
        void ended.then(() => sought.delete(ended));
      }
      if (sought.size >= SOUGHT_AT_ONCE) await Promise.race(sought);
      await pause(SEARCH_PAUSE_MS, signal);
    }
  }

  /**
   * Does a step, however long an outage lasts. It passes over a refusal such as `MATCH_OVER` or
   * `NOT_YOUR_TURN`, which says only that one room is no longer as it was read. The inbox tells of
   * any next move there.
   */
  async #try(step: () => Promise<void>): Promise<void> {
    const backoff = new Backoff();
    while (!this.#stopped) {
      try {
        return await step();
      } catch (error) {
        if (!(error instanceof PicafijaError) || endsTheBot(error)) throw error;
        if (!error.transient && !isOverALimit(error)) return;
        await pause(backoff.pauseMsAfter(error));
      }
    }
  }
}

/** What a chooser gave, if it is a code. */
function validCode(choice: unknown): string {
  if (typeof choice === "string" && !codeProblem(choice)) return choice;
  throw new TypeError(`A chooser must give a string of four different digits, and not ${choice}.`);
}

/** Whether a refusal is about the bot itself, and not about one room. */
function endsTheBot({ code, reason }: PicafijaError): boolean {
  return code === Code.Unauthenticated || reason === "BANNED" || reason === "PROFILE_NOT_FOUND";
}

/** Throws the refusal that a banned bot would get for any seat. */
function refuseIfBanned({ banned }: Profile): void {
  if (!banned) return;
  const cause = new ConnectError("This bot is banned from the server.", Code.PermissionDenied);
  throw Object.assign(new PicafijaError(cause), { reason: "BANNED" });
}
