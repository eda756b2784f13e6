// The way to the server.
import { untracked } from "@preact/signals";
import { type Client, connect, PicafijaError } from "picafija";
import { ensureToken, homeIdentity, type Identity, isGuest, tokenOf } from "./identity";

/** How long something that a person waits for is tried, before the page says what is wrong. */
export const PATIENCE_MS = 5_000;

const SERVER = new URL(".", location.href).href;

/** A client whose calls are given up when `signal` aborts, and by default not before. */
export function clientFor(identity: Identity, signal?: AbortSignal, retryForMs = Infinity): Client {
  if (isGuest(identity)) ensureToken(identity);
  const token = untracked(() => tokenOf(identity));
  return clientWith(token, signal, retryForMs);
}

export function clientWith(token: string, signal?: AbortSignal, retryForMs = PATIENCE_MS): Client {
  return connect(SERVER, { token, retryForMs, signal, fetch: fetchFromServer });
}

/** A client for what a button does outside any room. */
export function homeClient(signal?: AbortSignal): Client {
  return clientFor(homeIdentity.peek(), signal, PATIENCE_MS);
}

/** The server's reason for a refusal. It is empty for any other failure. */
export function reasonOf(error: unknown): string {
  return (error instanceof PicafijaError && error.reason) || "";
}

/** Whether the server would not have the caller. */
export function isTokenRefusal(error: unknown): boolean {
  return reasonOf(error).startsWith("TOKEN_");
}

/**
 * Our server answers every call with 200. Any other status is a proxy's, and since the page came
 * from this same address, it is an outage like any other.
 */
async function fetchFromServer(url: RequestInfo | URL, request?: RequestInit): Promise<Response> {
  // An offer of a rematch is withdrawn as the tab closes, so that call must outlive the page.
  const keepalive = String(url).endsWith("/Rematch");
  const response = await fetch(url, { ...request, keepalive });
  if (!response.ok) throw new Error(`A proxy answered ${response.status}.`);
  return response;
}
