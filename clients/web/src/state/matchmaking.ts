// The ways to start a match.
import type { Client, Room } from "picafija";
import { clientFor, type Identity, lobbyIdentity, setIdentityIn } from "./identity";
import { cleanName, level, rules } from "./preferences";
import { goToRoom } from "./route";

/** How long a button that opens a room waits, before it says what is wrong. */
const OPENING_PATIENCE_MS = 5_000;

export function playComputer(): Promise<void> {
  return openRoom((client) =>
    client.createRoom({ playerName: cleanName(), computer: level.value }),
  );
}

export function playFriend(): Promise<void> {
  return openRoom((client) => client.createRoom({ playerName: cleanName(), rules: rules.value }));
}

/** Under the default rules, since only those who ask for the same rules meet. */
export function playAnyone(): Promise<void> {
  return openRoom((client) => client.findMatch({ playerName: cleanName() }));
}

/** Tells the server that a waiter with no stream is still there. */
export async function stayListed(identity: Identity, code: string): Promise<void> {
  // Never retried: by then the room may have ended, and the call would open another.
  const room = await clientFor(identity, 0)
    .findMatch({ playerName: cleanName() })
    .catch(() => undefined);
  // It ended while the call was on its way, and nobody asked for the room that took its place.
  if (room && room.code !== code) await clientFor(identity).resign(room.code);
}

async function openRoom(open: (client: Client) => Promise<Room>): Promise<void> {
  const identity = lobbyIdentity();
  const { code } = await open(clientFor(identity, OPENING_PATIENCE_MS));
  setIdentityIn(code, identity);
  goToRoom(code);
}
