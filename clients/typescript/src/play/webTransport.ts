// The package does not export this file. The server's own page uses it, to share one WebSocket
// among all of its clients.
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { Sessions } from "./sessions.js";
import { PlayTransport } from "./transport.js";
import { openWebSocket } from "./webSocketChannel.js";

interface WebTransportOptions {
  /** Makes the grpc-web requests, in place of the global `fetch`. */
  fetch?: typeof fetch;
  /** Is told when the WebSocket is found not to work, and when it works after any failure. */
  onOffered?: (isOffered: boolean) => void;
}

/** A browser's way to the server at `baseUrl`: `Play` on a WebSocket, and grpc-web beside it. */
export function webTransport(
  baseUrl: string,
  { fetch, onOffered }: WebTransportOptions = {},
): PlayTransport {
  const sessions = new Sessions((listener) => openWebSocket(baseUrl, listener), onOffered);
  return new PlayTransport(sessions, createGrpcWebTransport({ baseUrl, fetch }));
}
