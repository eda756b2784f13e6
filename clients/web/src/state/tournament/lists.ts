// What the home screen lists: tournaments to join, and matches to watch.
import { signal } from "@preact/signals";
import type { Room, Tournament } from "picafija";
import { clientWith, homeClient } from "../connection";
import { pollInView } from "./polling";

const POLL_MS = 15_000;
/** The rows of each list that is for everyone. */
const PUBLIC_ROWS = 5;

export class Lists {
  /** The unfinished tournaments that the viewer created or has joined. */
  readonly own = signal<Tournament[]>([]);
  /** The unfinished tournaments that are shown to everyone. */
  readonly listed = signal<Tournament[]>([]);
  /** The matches under way between strangers. */
  readonly live = signal<Room[]>([]);

  /** Keeps them current, until the returned function is called. */
  follow(): () => void {
    return pollInView((signal) => this.#read(signal), POLL_MS);
  }

  /** A list that cannot be read stays as it was. All three change at one moment. */
  async #read(signal: AbortSignal): Promise<void> {
    const anyone = clientWith("", signal);
    const [own, listed, live] = await Promise.allSettled([
      homeClient(signal).listTournaments({ unfinished: true, yours: true }),
      anyone.listTournaments({ unfinished: true, pageSize: PUBLIC_ROWS }),
      anyone.listLiveRooms({ pageSize: PUBLIC_ROWS }),
    ]);
    if (own.status === "fulfilled") this.own.value = own.value.tournaments;
    if (listed.status === "fulfilled") this.listed.value = listed.value.tournaments;
    if (live.status === "fulfilled") this.live.value = live.value;
  }
}
