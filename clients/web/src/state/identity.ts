// Who this tab is.
import { computed } from "@preact/signals";
import { randomToken } from "picafija";
import { type Grant, grants } from "./grants";
import { recall, remember, stored } from "./storage";

/** A browser is one guest, and has a second token only to sit opposite itself in another tab. */
export type Guest = "token" | "second-token";

export type Identity = Guest | Grant | "spectator";

const guestTokens = {
  token: stored("browser", "token", ""),
  "second-token": stored("browser", "second-token", ""),
};
ensureToken("token");

/** Which of the browser's two guests this tab last played as. */
export const tabGuest = stored<Guest>("tab", "guest", "token");

/** Who this tab is outside any room. */
export const homeIdentity = computed<Guest | "account">(() =>
  grants.value.account ? "account" : tabGuest.value,
);

export const homeToken = computed(() => tokenOf(homeIdentity.value));

/** Empty for a spectator, and for a second guest who has yet to make a call. */
export function tokenOf(identity: Identity): string {
  if (identity === "spectator") return "";
  return isGuest(identity) ? guestTokens[identity].value : (grants.value[identity] ?? "");
}

export function ensureToken(guest: Guest): void {
  if (!guestTokens[guest].peek()) setToken(guest, randomToken());
}

export function setToken(guest: Guest, token: string): void {
  guestTokens[guest].value = token;
}

/** Which guest this tab is in a room, so that a reload returns to the same seat. */
export function guestIn(roomCode: string): Guest | undefined {
  const identity = recall<Identity>("tab", `identity.${roomCode}`);
  return identity && isGuest(identity) ? identity : undefined;
}

/** Whether this tab has had a seat in a room, or has been sent to one there. */
export function hasBeenIn(roomCode: string): boolean {
  return recall("tab", `identity.${roomCode}`) !== undefined;
}

export function setIdentityIn(roomCode: string, identity: Identity): void {
  remember("tab", `identity.${roomCode}`, identity);
}

export function isGuest(identity: Identity): identity is Guest {
  return identity === "token" || identity === "second-token";
}
