import type { Client } from "../client.js";
import { Phase, type Room, Seat } from "../gen/picafija/v1/room_pb.js";
import { otherSeat } from "../room.js";
import { type Jobs, persist } from "./jobs.js";

/** Gives a code for the room as it is. While its promise is pending, other matches go on. */
export type Chooser = (room: Room) => string | Promise<string>;

type Move = (signal: AbortSignal) => Promise<unknown>;

/** Makes one move at a time in each room, and many rooms' moves at once. */
export class Moves {
  readonly #client: Client;
  readonly #jobs: Jobs;
  /** Whether the choosers know a room's variant. */
  readonly #plays: (room: Room) => boolean;
  readonly #chooseSecret: Chooser;
  readonly #chooseGuess: Chooser;
  /** The codes of the rooms that have a job. */
  readonly #busy = new Set<string>();
  /** What each of those jobs has yet to begin. */
  readonly #nextMoves = new Map<string, Move>();

  constructor(
    client: Client,
    jobs: Jobs,
    plays: (room: Room) => boolean,
    chooseSecret: Chooser,
    chooseGuess: Chooser,
  ) {
    this.#client = client;
    this.#jobs = jobs;
    this.#plays = plays;
    this.#chooseSecret = chooseSecret;
    this.#chooseGuess = chooseGuess;
  }

  /**
   * Has a job make the move that a room needs, if it needs one. It goes by the room as the inbox
   * gave it, since a later read may be behind that.
   */
  hearOf(room: Room): void {
    const move = this.#moveFor(room);
    if (!move) return;
    this.#nextMoves.set(room.code, move);
    if (this.#busy.has(room.code)) return;
    this.#busy.add(room.code);
    this.#jobs.start((signal) => this.#makeMoves(room.code, signal));
  }

  async #makeMoves(roomCode: string, signal: AbortSignal): Promise<void> {
    for (;;) {
      const move = this.#nextMoves.get(roomCode);
      if (!move) break;
      this.#nextMoves.delete(roomCode);
      await persist(() => move(signal), signal);
    }
    this.#busy.delete(roomCode);
  }

  /** The move that a room needs from the bot, if any. */
  #moveFor(room: Room): Move | undefined {
    const { code, phase, turn, yourSeat } = room;
    if (!this.#plays(room)) return this.#refusalOf(room);
    if (yourSeat === Seat.UNSPECIFIED) {
      const isChallenge = phase === Phase.WAITING;
      return isChallenge ? () => this.#client.joinRoom(code) : undefined;
    }
    if (phase === Phase.CHOOSING && !room.yourSecret) {
      return (signal) => this.#submitSecret(room, signal);
    }
    if (turn?.seat === yourSeat) return (signal) => this.#guess(room, turn.number, signal);
    return isRematchOffered(room) ? () => this.#client.rematch(code) : undefined;
  }

  /** The move that keeps the bot out of a room, or out of its rematch. */
  #refusalOf(room: Room): Move | undefined {
    const { code, phase } = room;
    if (phase !== Phase.ENDED) return () => this.#client.resign(code);
    return isRematchOffered(room) ? () => this.#client.rematch(code, { decline: true }) : undefined;
  }

  async #submitSecret(room: Room, signal: AbortSignal): Promise<void> {
    const secret = await choiceOf(this.#chooseSecret, room);
    if (!signal.aborted) await this.#client.submitSecret(room.code, secret);
  }

  async #guess(room: Room, turn: number, signal: AbortSignal): Promise<void> {
    const guess = await choiceOf(this.#chooseGuess, room);
    if (!signal.aborted) await this.#client.guess(room.code, guess, turn, { signal });
  }
}

function isRematchOffered({ yourSeat, rematchOfferedBy, rematchRoomCode }: Room): boolean {
  const isSeated = yourSeat !== Seat.UNSPECIFIED;
  return isSeated && rematchOfferedBy === otherSeat(yourSeat) && !rematchRoomCode;
}

/** What a chooser gives. Anything but a string could not be sent, which would look like an outage. */
async function choiceOf(choose: Chooser, room: Room): Promise<string> {
  const choice: unknown = await choose(room);
  if (typeof choice === "string") return choice;
  throw new TypeError(`A chooser must give a string, and not ${String(choice)}.`);
}
