// The way to the server.
import { batch, signal, untracked } from "@preact/signals";
import { Client, PicafijaError } from "picafija";
import { webTransport } from "../../../typescript/src/play/webTransport";
import { awakenings } from "./attention";
import { ensureToken, homeIdentity, type Identity, isGuest, tokenOf } from "./identity";

/** How long something that a person waits for is tried, before the page says what is wrong. */
export const PATIENCE_MS = 5_000;

const SERVER = new URL(".", location.href).href;

/** Whether moves and subscriptions take the WebSocket, and not grpc-web. True until it fails. */
export const isOnWebSocket = signal(true);

/**
 * Counts the times that the WebSocket has opened after failing or being slow. Streams are reopened
 * after each, since any that began meanwhile are on grpc-web and hold the browser's few connections.
 */
export const webSocketReturns = signal(0);

/** All of the tab's clients share it, and so one WebSocket. */
const transport = webTransport(SERVER, { fetch: fetchFromServer, onOffered: noteWebSocket });
awakenings.subscribe(() => transport.startAfresh());
// A page that is kept for Back would keep its WebSocket open, and its player would show as there.
addEventListener("pagehide", () => transport.startAfresh());

function noteWebSocket(works: boolean): void {
  batch(() => {
    isOnWebSocket.value = works;
    if (works) webSocketReturns.value = webSocketReturns.peek() + 1;
  });
}

/** A client whose calls are given up when `signal` aborts, and by default not before. */
export function clientFor(identity: Identity, signal?: AbortSignal, retryForMs = Infinity): Client {
  if (isGuest(identity)) ensureToken(identity);
  const token = untracked(() => tokenOf(identity));
  return clientWith(token, signal, retryForMs);
}

export function clientWith(token: string, signal?: AbortSignal, retryForMs = PATIENCE_MS): Client {
  return new Client(transport, { token, retryForMs, signal });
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
