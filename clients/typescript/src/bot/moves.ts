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
  readonly #chooseSecret: Chooser;
  readonly #chooseGuess: Chooser;
  /** The codes of the rooms that have a job. */
  readonly #busy = new Set<string>();
  /** Those of them with news that their job has yet to read. */
  readonly #unread = new Set<string>();

  constructor(client: Client, jobs: Jobs, chooseSecret: Chooser, chooseGuess: Chooser) {
    this.#client = client;
    this.#jobs = jobs;
    this.#chooseSecret = chooseSecret;
    this.#chooseGuess = chooseGuess;
  }

  /** Has a job make the move that a room needs, if it needs one. */
  hearOf(room: Room): void {
    if (!this.#moveFor(room)) return;
    this.#unread.add(room.code);
    if (this.#busy.has(room.code)) return;
    this.#busy.add(room.code);
    this.#jobs.start((signal) => this.#catchUp(room.code, signal));
  }

  async #catchUp(roomCode: string, signal: AbortSignal): Promise<void> {
    while (this.#unread.has(roomCode)) {
      this.#unread.delete(roomCode);
      await persist(() => this.#readAndMove(roomCode, signal), signal);
    }
    this.#busy.delete(roomCode);
  }

  async #readAndMove(roomCode: string, signal: AbortSignal): Promise<void> {
    // The inbox's copy may be older than the bot's own last move.
    const room = await this.#client.getRoom(roomCode);
    const move = this.#moveFor(room);
    if (move && !signal.aborted) await move(signal);
  }

  /** The move that a room needs from the bot, if any. It goes by the room's state alone. */
  #moveFor(room: Room): Move | undefined {
    const { code, phase, turn, yourSeat } = room;
    if (yourSeat === Seat.UNSPECIFIED) {
      const isChallenge = phase === Phase.WAITING;
      return isChallenge ? () => this.#client.joinRoom(code) : undefined;
    }
    if (phase === Phase.CHOOSING && !room.yourSecret) {
      return (signal) => this.#submitSecret(room, signal);
    }
    if (turn?.seat === yourSeat) return (signal) => this.#guess(room, turn.number, signal);
    const isOffered = room.rematchOfferedBy === otherSeat(yourSeat) && !room.rematchRoomCode;
    return isOffered ? () => this.#client.rematch(code) : undefined;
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

/** What a chooser gives. Anything but a string could not be sent, which would look like an outage. */
async function choiceOf(choose: Chooser, room: Room): Promise<string> {
  const choice: unknown = await choose(room);
  if (typeof choice === "string") return choice;
  throw new TypeError(`A chooser must give a string, and not ${String(choice)}.`);
}
