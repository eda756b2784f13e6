import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { Client, type ClientOptions } from "./client.js";
import { Platform, type PlatformOptions } from "./platform.js";
import { webTransport } from "./play/webTransport.js";
import { parseServerUrlOnPage } from "./serverUrl.js";

export interface FetchOptions {
  /** Makes the requests, in place of the global `fetch`. No WebSocket is then opened. */
  fetch?: typeof fetch;
}

/** A player on the server at `url`, over a WebSocket and grpc-web. */
export function connect(url: string, options: ClientOptions & FetchOptions = {}): Client {
  const baseUrl = parseServerUrlOnPage(url);
  const { fetch } = options;
  // A WebSocket would go around whatever the caller's own `fetch` adds or checks.
  const transport = fetch ? createGrpcWebTransport({ baseUrl, fetch }) : webTransport(baseUrl);
  return new Client(transport, options);
}

/** For a backend whose runtime has only `fetch`. Never give the key to a browser. */
export function connectPlatform(url: string, options: PlatformOptions): Platform {
  return new Platform(createGrpcWebTransport({ baseUrl: parseServerUrlOnPage(url) }), options);
}
