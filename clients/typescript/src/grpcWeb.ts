import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { Client, type ClientOptions } from "./client.js";
import { Platform, type PlatformOptions } from "./platform.js";
import { parseServerUrlOnPage } from "./serverUrl.js";

export interface FetchOptions {
  /** Makes the requests, in place of the global `fetch`. */
  fetch?: typeof fetch;
}

/** A player on the server at `url`, over grpc-web. */
export function connect(url: string, options: ClientOptions & FetchOptions = {}): Client {
  const baseUrl = parseServerUrlOnPage(url);
  return new Client(createGrpcWebTransport({ baseUrl, fetch: options.fetch }), options);
}

/** For a backend whose runtime has only `fetch`. Never give the key to a browser. */
export function connectPlatform(url: string, options: PlatformOptions): Platform {
  return new Platform(createGrpcWebTransport({ baseUrl: parseServerUrlOnPage(url) }), options);
}
