import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { Client, type ClientOptions } from "./client.js";

/** A client of the server at `url`, over grpc-web. */
export function connect(url: string, options?: ClientOptions): Client {
  return new Client(createGrpcWebTransport({ baseUrl: url }), options);
}
