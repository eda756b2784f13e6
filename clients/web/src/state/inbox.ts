// The player's unfinished rooms, kept current on every screen.
import { batch, computed, effect, signal } from "@preact/signals";
import { type Client, Phase, pause, type Room, randomToken } from "picafija";
import { awakenings, isInView } from "./attention";
import {
  clientFor,
  clientWith,
  isOnWebSocket,
  isTokenRefusal,
  webSocketReturns,
} from "./connection";
import { homeIdentity, homeToken } from "./identity";
import { NEEDS, needOf } from "./need";
import { isSeatOnly, place } from "./route";
import { readStandingOffers } from "./standingOffers";
import { mayStream } from "./streamShare";

/** How often a tab asks, when its one grpc-web stream is a room's, a search's or a tournament's. */
const BESIDE_A_STREAM_MS = 15_000;
/** How often a tab asks, when newer tabs have all the grpc-web streams. */
const WITH_NO_STREAM_MS = 3_000;
/** How long after a deadline the server has surely dealt with it. */
const DEADLINE_GRACE_MS = 1_500;

/** Why the server will not have this player. */
export type Refusal = { case: "no-guests" | "revoked" } | { case: "account"; error: unknown };

/** Newest first. */
const rooms = signal<Room[]>([]);
/** Counts the reasons to read afresh, such as a turn that ran out, which the stream does not say. */
const rereadings = signal(0);

/** The client that read them last, which knows the server's time. */
let reader: Client | undefined;

export const refusal = signal<Refusal | undefined>(undefined);

/** The rooms, with those that need the player first. */
export const inbox = computed(() => {
  const rank = (room: Room): number => {
    const need = needOf(room);
    return need ? NEEDS.indexOf(need) : NEEDS.length;
  };
  return [...rooms.value].sort((one, other) => rank(one) - rank(other));
});

/** The code of the room on show. It is empty on any other screen. */
const shownCode = computed(() => (place.value.screen === "room" ? place.value.code : ""));

/** The rooms that need the player, but for the one on show. */
export const neededElsewhere = computed(() =>
  inbox.value.filter((room) => needOf(room) && room.code !== shownCode.value),
);

const way = computed(() => {
  if (isSeatOnly.value || place.value.screen === "wall") return "none";
  if (isOnWebSocket.value) return "stream";
  if (["room", "search", "tournament"].includes(place.value.screen)) return BESIDE_A_STREAM_MS;
  return mayStream.value ? "stream" : WITH_NO_STREAM_MS;
});

/** Keeps the inbox current for as long as the page is open. */
export function followInbox(): void {
  homeToken.subscribe(() => {
    rooms.value = [];
    refusal.value = undefined;
  });
  effect(() => {
    // Another tab may have played while this one was out of view, so it starts afresh then too.
    void [homeToken.value, awakenings.value, isInView.value, rereadings.value];
    // The stream does not tell of the player's own moves, so it starts afresh after each room.
    void shownCode.value;
    // A stream that began on grpc-web moves to the WebSocket once that works.
    void webSocketReturns.value;
    const pauseMs = way.value;
    if (pauseMs === "none") return;
    const reading = new AbortController();
    const client = clientFor(homeIdentity.peek(), reading.signal);
    const read =
      pauseMs === "stream" ? stream(client, reading.signal) : poll(client, pauseMs, reading.signal);
    read.catch((error) => noteRefusal(error, reading.signal));
    return () => reading.abort();
  });
}

/** How long the clock that is running in one of these rooms has left, if one is. */
export function msLeftIn({ turn, secretDeadline }: Room): number | undefined {
  const deadline = turn?.deadline ?? secretDeadline;
  return deadline && reader?.msUntil(deadline);
}

/** Reads the rooms again now, and so finds out whether the server still takes this player. */
export function rereadInbox(): void {
  rereadings.value = rereadings.peek() + 1;
}

/** Takes in a room as it is now. */
export function noteRoom(room: Room): void {
  const others = rooms.peek().filter(({ code }) => code !== room.code);
  const isOver = room.phase === Phase.ENDED && !needOf(room);
  rooms.value = isOver ? others : [room, ...others].sort(newestFirst);
}

async function stream(client: Client, signal: AbortSignal): Promise<void> {
  let lapse: number | undefined;
  signal.addEventListener("abort", () => clearTimeout(lapse));
  for await (const update of client.inbox({ signal })) {
    reader = client;
    if (update.case === "snapshot") takeSnapshot(update.value.rooms, client, signal);
    if (update.case === "room") noteRoom(update.value);
    clearTimeout(lapse);
    const ownTurns = rooms.peek().filter((room) => needOf(room) === "turn");
    const msLeft = ownTurns.flatMap(({ turn }) => turn?.deadline ?? []).map(client.msUntil, client);
    if (msLeft.length === 0) continue;
    lapse = setTimeout(rereadInbox, Math.max(0, Math.min(...msLeft)) + DEADLINE_GRACE_MS);
  }
}

/** A snapshot lacks the offers of a rematch, so those on show stay until they have been read again. */
function takeSnapshot(unfinished: Room[], client: Client, signal: AbortSignal): void {
  const offers = rooms.peek().filter((room) => needOf(room) === "rematch");
  rooms.value = [...unfinished, ...offers].sort(newestFirst);
  const replaceOffers = (standing: Room[]): void => {
    if (signal.aborted) return;
    batch(() => {
      rooms.value = rooms.peek().filter((room) => !offers.includes(room));
      for (const room of standing) noteRoom(room);
    });
  };
  readStandingOffers(client, signal).then(replaceOffers, () => replaceOffers([]));
}

async function poll(client: Client, pauseMs: number, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const page = await client.listMyRooms({ unfinished: true, pageSize: 100 });
    reader = client;
    rooms.value = page.rooms;
    await pause(pauseMs, signal);
  }
}

/** A guest gets the same refusal for a revoked token as from a server that takes no guests. */
async function noteRefusal(error: unknown, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  rooms.value = [];
  if (!isTokenRefusal(error)) {
    // As when another device has deleted the profile. The next reading finds the new one.
    await pause(WITH_NO_STREAM_MS, signal);
    if (!signal.aborted) rereadInbox();
  } else if (homeIdentity.peek() === "account") {
    refusal.value = { case: "account", error };
  } else {
    const asNewGuest = clientWith(randomToken(), signal, Infinity).listMyRooms({ pageSize: 1 });
    const takesGuests = await asNewGuest.then(Boolean, () => false);
    if (!signal.aborted) refusal.value = { case: takesGuests ? "revoked" : "no-guests" };
  }
}

function newestFirst(one: Room, other: Room): number {
  return Number((other.createdAt?.seconds ?? 0n) - (one.createdAt?.seconds ?? 0n));
}
