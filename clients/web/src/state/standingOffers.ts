// The rematches that were offered while the page was closed. An inbox's snapshot has no ended room.
import type { Client, Room } from "picafija";
import { clientFor } from "./connection";
import { needOf, REMATCH_WINDOW_MS } from "./need";

/** How many of the player's newest rooms are looked through. */
const ROOMS_SEARCHED = 20;

/** The player's ended rooms in which an offer of a rematch can still be accepted. */
export async function readStandingOffers(client: Client, signal: AbortSignal): Promise<Room[]> {
  const { rooms } = await client.listMyRooms({ pageSize: ROOMS_SEARCHED });
  const standing: Room[] = [];
  for (const room of rooms.filter((room) => needOf(room) === "rematch")) {
    if (await isWithinWindow(room, signal)) standing.push(room);
  }
  return standing;
}

/** Only a room's events say when it ended. A spectator reads them, or the seat would flicker. */
async function isWithinWindow({ code, now }: Room, signal: AbortSignal): Promise<boolean> {
  for await (const update of clientFor("spectator").events(code, { afterSeq: 0, signal })) {
    if (update.case !== "event" || update.value.kind.case !== "matchEnded") continue;
    const secondsSinceEnd = Number((now?.seconds ?? 0n) - (update.value.time?.seconds ?? 0n));
    return secondsSinceEnd * 1_000 < REMATCH_WINDOW_MS;
  }
  return false;
}
