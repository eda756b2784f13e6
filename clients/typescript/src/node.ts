import { Code, ConnectError, type Interceptor, type Transport } from "@connectrpc/connect";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { Client, type ClientOptions } from "./client.js";
import { Platform, type PlatformOptions } from "./platform.js";
import { openGrpcStream } from "./play/grpcChannel.js";
import { Sessions } from "./play/sessions.js";
import { PlayTransport } from "./play/transport.js";
import { keepProcessAlive } from "./processLife.js";
import { parseServerUrl } from "./serverUrl.js";

export * from "./index.js";
export * from "./messages.js";

export interface TlsOptions {
  /** For an `https` URL: the certificates to trust in place of Node's own, as PEM text. */
  ca?: string;
}

/** A player on the server at `url`, over gRPC. An idle client does not keep the process alive. */
export function connect(url: string, options: ClientOptions & TlsOptions = {}): Client {
  const grpc = transport(url, options);
  const sessions = new Sessions((listener) => openGrpcStream(grpc, listener));
  return new Client(new PlayTransport(sessions, grpc), options);
}

/** A platform's backend on the server at `url`, over gRPC. */
export function connectPlatform(url: string, options: PlatformOptions & TlsOptions): Platform {
  return new Platform(transport(url, options), options);
}

/** The HTTP/2 connection to one server, which is made again whenever it is needed. */
class Connection extends Http2SessionManager {
  override async request(
    ...[method, path, headers, options]: Parameters<Http2SessionManager["request"]>
  ) {
    // Left to itself, Node drops an IPv6 address's brackets.
    const { host } = new URL(this.authority);
    const stream = await super.request(method, path, { ":authority": host, ...headers }, options);
    // Each call keeps the process alive, in place of the connection. `Play` stays open while it is
    // idle, so its channel decides for itself.
    stream.session?.unref();
    if (!path.endsWith(".PlayService/Play")) stream.once("close", keepProcessAlive());
    return stream;
  }
}

function transport(url: string, { ca }: TlsOptions): Transport {
  const baseUrl = parseServerUrl(url);
  if (ca !== undefined && !baseUrl.startsWith("https://")) {
    throw new TypeError("With `ca`, the server's URL must start with https://");
  }
  const sessionManager = new Connection(baseUrl, {}, { ca });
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
