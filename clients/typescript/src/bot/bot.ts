import type { Client, SeekInit } from "../client.js";
import type { Room } from "../gen/picafija/v1/room_pb.js";
import { isSameVariant, type VariantInit } from "../variant.js";
import { Jobs, persist } from "./jobs.js";
import { type Chooser, Moves } from "./moves.js";
import { Rooms, refuseIfBanned } from "./rooms.js";

/** A player that sits online, and takes the matches, challenges and rematches that come its way. */
export class Bot {
  /** What others give as `opponent` to challenge this bot. */
  readonly profileId: string;
  readonly #client: Client;
  #seek: SeekInit | undefined;
  readonly #tournamentCodes = new Set<string>();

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

  /** Has it join a tournament when `play` begins. An empty code means none. */
  joining(code: string): this {
    if (code) this.#tournamentCodes.add(code);
    return this;
  }

  /**
   * Plays any number of matches at once, through any outage, until `signal` aborts. Its matches are
   * then left as they are. A choice that comes too late is dropped.
   *
   * It plays the classic game, the variant that it seeks and those of the tournaments that it joins.
   * It declines or resigns any other room, so that no challenge can hand its choosers a game that
   * they do not know. `everyVariant` has it play them all.
   *
   * It throws only what playing on cannot mend: a chooser's own error, the refusal of a choice that
   * is not a code, the refusal to let it join a tournament, or a refusal such as `BANNED`,
   * `TOKEN_INVALID` or `PROFILE_NOT_FOUND`.
   */
  async play(
    chooseSecret: Chooser,
    chooseGuess: Chooser,
    { signal, everyVariant }: { signal?: AbortSignal; everyVariant?: boolean } = {},
  ): Promise<void> {
    if (signal?.aborted) return;
    const seek = this.#seek;
    const classic: VariantInit = {};
    const variants = [classic, seek?.variant];
    const plays = ({ variant }: Room): boolean =>
      everyVariant || variants.some((known) => isSameVariant(variant, known));
    const jobs = new Jobs();
    const moves = new Moves(this.#client, jobs, plays, chooseSecret, chooseGuess);
    const rooms = new Rooms(this.#client, jobs, moves, this.profileId);
    const stop = (): void => jobs.stop();
    signal?.addEventListener("abort", stop);
    try {
      jobs.start(async (starting) => {
        // Joining comes first, or the bot would resign a match whose variant it has yet to learn.
        variants.push(...(await this.#joinTournaments(starting)));
        jobs.start((stopped) => rooms.followInbox(stopped));
        if (seek) jobs.start((stopped) => rooms.keepSeeking(seek, stopped));
      });
      await jobs.wait();
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  }

  /** Joins each of its tournaments, and gives their variants. */
  async #joinTournaments(signal: AbortSignal): Promise<VariantInit[]> {
    const variants: VariantInit[] = [];
    for (const code of this.#tournamentCodes) {
      await persist(async () => {
        const tournament = await this.#client.joinTournament(code);
        variants.push(tournament.variant);
      }, signal);
    }
    return variants;
  }
}
