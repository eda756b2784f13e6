// The player's ended matches. They are kept between visits to the list, so Back finds it whole.
import { signal } from "@preact/signals";
import { Phase, type Room } from "picafija";
import { homeClient } from "./connection";

const PAGE_SIZE = 20;

/** Newest first. Undefined until the first page has been read. */
export const pastMatches = signal<Room[] | undefined>(undefined);
/** Where the older ones begin. Empty if there are none. */
export const olderToken = signal("");

/** Reads the newest page, and keeps the older ones if they follow on from it. */
export async function readNewest(signal: AbortSignal): Promise<void> {
  const { rooms, nextPageToken } = await readPage("", signal);
  const known = pastMatches.peek() ?? [];
  const overlap = known.findIndex(({ code }) => code === rooms.at(-1)?.code);
  const older = overlap < 0 ? [] : known.slice(overlap + 1);
  pastMatches.value = [...rooms, ...older];
  if (older.length === 0) olderToken.value = nextPageToken;
}

export async function readOlder(signal: AbortSignal): Promise<void> {
  const { rooms, nextPageToken } = await readPage(olderToken.peek(), signal);
  pastMatches.value = [...(pastMatches.peek() ?? []), ...rooms];
  olderToken.value = nextPageToken;
}

export function forgetPastMatches(): void {
  pastMatches.value = undefined;
  olderToken.value = "";
}

/** The next page that has a match to list, or else the last. */
async function readPage(
  pageToken: string,
  signal: AbortSignal,
): Promise<{ rooms: Room[]; nextPageToken: string }> {
  const page = await homeClient(signal).listMyRooms({ pageSize: PAGE_SIZE, pageToken });
  // A room that closed before anyone came was no match.
  const rooms = page.rooms.filter((room) => room.phase === Phase.ENDED && room.players.length > 1);
  const { nextPageToken } = page;
  if (rooms.length === 0 && nextPageToken) return readPage(nextPageToken, signal);
  return { rooms, nextPageToken };
}
