import { type Client, connect, PicafijaError, randomToken } from "picafija";
import { type Grant, grants } from "./grants";
import { language } from "./preferences";
import { recall, remember } from "./storage";

/** A browser is one guest, and has a second token only to sit opposite itself in another tab. */
type Guest = "token" | "second-token";

export type Identity = Guest | Grant | "spectator";

const SERVER = new URL(".", location.href).href;

/** Who this tab is outside any room. */
export function lobbyIdentity(): Identity {
  return grants.value.account ? "account" : "token";
}

export function exists(identity: Identity): boolean {
  return tokenOf(identity) !== "";
}

/** Empty for a spectator, and for a guest who has yet to make a call. */
export function tokenOf(identity: Identity): string {
  if (identity === "spectator") return "";
  return (isGuest(identity) ? recall<string>("browser", identity) : grants.peek()[identity]) ?? "";
}

/** By default its calls are retried for as long as the page is open. */
export function clientFor(identity: Identity, retryForMs = Infinity): Client {
  if (isGuest(identity) && !exists(identity)) remember("browser", identity, randomToken());
  return connect(SERVER, { token: tokenOf(identity), language: language.peek(), retryForMs });
}

/** Whether the server would not have the caller. To a guest, it means that it takes no guests. */
export function isTokenRefusal(error: unknown): boolean {
  return error instanceof PicafijaError && (error.reason?.startsWith("TOKEN_") ?? false);
}

/** Who this tab is in a room, so that a reload returns to the same seat. */
export function identityIn(roomCode: string): Identity | undefined {
  return recall("tab", `identity.${roomCode}`);
}

export function setIdentityIn(roomCode: string, identity: Identity): void {
  remember("tab", `identity.${roomCode}`, identity);
}

function isGuest(identity: Identity): identity is Guest {
  return identity === "token" || identity === "second-token";
}
