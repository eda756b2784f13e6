import { type Client, connect, randomToken } from "picafija";
import { language } from "./preferences";
import { recall, remember } from "./storage";

/** A browser is one player, and has a second token only to sit opposite itself in another tab. */
export type Identity = "token" | "second-token";

const SERVER = new URL(".", location.href).href;

export function exists(identity: Identity): boolean {
  return recall("browser", identity) !== undefined;
}

/** By default its calls are retried for as long as the page is open. */
export function clientFor(identity: Identity, retryForMs = Infinity): Client {
  if (!exists(identity)) remember("browser", identity, randomToken());
  const token = recall<string>("browser", identity);
  return connect(SERVER, { token, language: language.peek(), retryForMs });
}

/** A client with no seat anywhere. */
export function spectator(): Client {
  return connect(SERVER);
}

/** Who this tab is in a room, so that a reload returns to the same seat. */
export function identityIn(roomCode: string): Identity | undefined {
  return recall("tab", `identity.${roomCode}`);
}

export function setIdentityIn(roomCode: string, identity: Identity): void {
  remember("tab", `identity.${roomCode}`, identity);
}
