import { effect, signal } from "@preact/signals";
import { type Client, pause, type Tournament } from "picafija";
import { awakenings, isInView } from "../attention";
import { clientFor, isTokenRefusal } from "../connection";
import { type Identity, tokenOf } from "../identity";
import { rereadInbox } from "../inbox";
import { mayStream } from "../streamShare";
import { dateFrom, isOver } from "./facts";
import { pairedRoomCode } from "./pairings";

/** How often a tab asks, when newer tabs have all the streams. */
const POLL_MS = 3_000;

/** One tournament, kept current. While a player's feed streams, an arena takes them for online. */
export class Feed {
  /** Undefined until it has been read. */
  readonly tournament = signal<Tournament | undefined>(undefined);
  readonly reconnecting = signal(false);
  /** Why it cannot be read. */
  readonly error = signal<unknown>(undefined);

  /** The client that read it last, which knows the server's time. */
  #reader: Client | undefined;

  constructor(
    readonly code: string,
    private readonly identity: Identity,
  ) {}

  /** Keeps it current until the returned function is called. */
  follow(): () => void {
    const stop = effect(() => {
      void [awakenings.value, tokenOf(this.identity)];
      // A player's hidden tab reads on, to tell them of their next match.
      if (this.identity === "spectator" && !isInView.value) return;
      const reading = new AbortController();
      this.#readOrWatch(mayStream.value, reading.signal).catch((error) => {
        if (!reading.signal.aborted) this.error.value = error;
      });
      return () => reading.abort();
    });
    return () => {
      stop();
      pairedRoomCode.value = "";
    };
  }

  /** Takes in a call's answer, unless the stream has brought a later one since. */
  adopt(answer: Tournament): void {
    const known = this.tournament.peek();
    if (dateFrom(answer.now) >= dateFrom(known?.now)) this.#take(answer);
  }

  /** The time left to one of its moments, by the server's clock. */
  msUntil(moment: NonNullable<Tournament["now"]>): number {
    return this.#reader?.msUntil(moment) ?? 0;
  }

  /** Someone whom the server will not have can still watch. */
  async #readOrWatch(streams: boolean, signal: AbortSignal): Promise<void> {
    const readAs = (identity: Identity): Promise<void> => {
      const client = clientFor(identity, signal);
      return streams ? this.#stream(client, signal) : this.#poll(client, signal);
    };
    try {
      await readAs(this.identity);
    } catch (error) {
      if (!isTokenRefusal(error)) throw error;
      rereadInbox();
      await readAs("spectator");
    }
  }

  async #stream(client: Client, signal: AbortSignal): Promise<void> {
    for await (const update of client.watchTournament(this.code, { signal })) {
      this.reconnecting.value = update.case === "reconnecting";
      if (update.case !== "tournament") continue;
      this.#reader = client;
      this.#take(update.value);
    }
  }

  async #poll(client: Client, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const tournament = await client.getTournament(this.code);
      this.#reader = client;
      this.reconnecting.value = false;
      this.#take(tournament);
      if (isOver(tournament)) return;
      await pause(POLL_MS, signal);
    }
  }

  #take(tournament: Tournament): void {
    this.error.value = undefined;
    this.tournament.value = tournament;
    const roomCode = tournament.yourRoomCodes.at(-1) ?? "";
    if (roomCode === pairedRoomCode.peek()) return;
    pairedRoomCode.value = roomCode;
    // A hidden tab stays where it is, and its inbox gives the title and the notification.
    if (!isInView.peek()) rereadInbox();
  }
}
