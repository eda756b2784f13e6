import { Code, ConnectError, type Interceptor, type Transport } from "@connectrpc/connect";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { Client, type ClientOptions } from "./client.js";
import { Platform, type PlatformOptions } from "./platform.js";
import { parseServerUrl } from "./serverUrl.js";

export * from "./index.js";
export * from "./messages.js";

export interface TlsOptions {
  /** For an `https` URL: the certificates to trust in place of Node's own, as PEM text. */
  ca?: string;
}

/** A player on the server at `url`, over gRPC. An idle client does not keep the process alive. */
export function connect(url: string, options: ClientOptions & TlsOptions = {}): Client {
  return new Client(transport(url, options), options);
}

/** A platform's backend on the server at `url`, over gRPC. */
export function connectPlatform(url: string, options: PlatformOptions & TlsOptions): Platform {
  return new Platform(transport(url, options), options);
}

/** Names the server in each request. Left to itself, Node drops an IPv6 address's brackets. */
class SessionManager extends Http2SessionManager {
  override request(
    ...[method, path, headers, options]: Parameters<Http2SessionManager["request"]>
  ) {
    const { host } = new URL(this.authority);
    return super.request(method, path, { ":authority": host, ...headers }, options);
  }
}

function transport(url: string, { ca }: TlsOptions): Transport {
  const baseUrl = parseServerUrl(url);
  if (ca !== undefined && !baseUrl.startsWith("https://")) {
    throw new TypeError("With `ca`, the server's URL must start with https://");
  }
  const sessionManager = new SessionManager(baseUrl, {}, { ca });
  // A connection can die without closing, and every retry would then be sent down it.
  const dropSilentConnection: Interceptor = (next) => (request) => {
    request.signal.addEventListener("abort", () => {
      const { code } = ConnectError.from(request.signal.reason);
      if (code === Code.DeadlineExceeded) sessionManager.abort();
    });
    return next(request);
  };
  return createGrpcTransport({ baseUrl, sessionManager, interceptors: [dropSilentConnection] });
}
