import { signal } from "@preact/signals";
import type { Client, Room } from "picafija";
import { clientWith } from "../connection";
import { pollInView } from "./polling";

const POLL_MS = 1_500;
/** How long a match's result stays on its board. */
const RESULT_MS = 4_000;
/** How many matches are asked for. A board whose match is not among them is read by itself. */
const PAGE_SIZE = 20;

/** How many boards a wall has: enough for every match, up to the most that can be read from afar. */
export function boardCountFor(playerCount: number): number {
  const matches = Math.floor(playerCount / 2);
  return [1, 2, 4].find((boards) => boards >= matches) ?? 6;
}

/** The matches on a tournament's wall. Each keeps its board until its result has been shown. */
export class Boards {
  /** Each board's match, if it has one. */
  readonly rooms = signal<(Room | undefined)[]>([]);
  /** The client that read them last, which knows the server's time. */
  reader: Client | undefined;

  /** By room, when its result was first shown. */
  readonly #endedAt = new Map<string, number>();

  constructor(private readonly tournamentCode: string) {}

  /** Keeps `count` boards current, until the returned function is called. */
  follow(count: number): () => void {
    return pollInView((signal) => this.#read(count, signal), POLL_MS);
  }

  async #read(count: number, signal: AbortSignal): Promise<void> {
    const client = clientWith("", signal);
    const { tournamentCode } = this;
    const live = await client.listLiveRooms({ tournamentCode, pageSize: PAGE_SIZE });
    const before = Array.from({ length: count }, (_, board) => this.rooms.peek()[board]);
    const kept = await Promise.all(before.map((room) => room && this.#update(room, live, client)));
    const newcomers = live.filter(({ code }) => !before.some((room) => room?.code === code));
    if (live.length > 0) this.reader = client;
    this.rooms.value = kept.map((room) => room ?? newcomers.shift());
  }

  /** A board's match as it is now, or undefined once the board is free. */
  async #update(shown: Room, live: Room[], client: Client): Promise<Room | undefined> {
    const endedAt = this.#endedAt.get(shown.code);
    if (endedAt !== undefined) return performance.now() - endedAt < RESULT_MS ? shown : undefined;

    const listed = live.find(({ code }) => code === shown.code);
    const room = listed ?? (await client.getRoom(shown.code).catch(() => undefined));
    if (room?.outcome) this.#endedAt.set(room.code, performance.now());
    return room;
  }
}
