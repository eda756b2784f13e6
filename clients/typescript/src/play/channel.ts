import type { ConnectError } from "@connectrpc/connect";
import type { PlayRequest, PlayResponse } from "../gen/picafija/v1/play_service_pb.js";

/** What carries one session's messages: a gRPC stream, or a WebSocket. */
export interface Channel {
  /** Sends a request. Those that are sent while the channel connects wait for it. */
  send(request: PlayRequest): void;
  /** Hangs up. With the code `DeadlineExceeded`, the connection under it is taken for dead too. */
  close(reason: ConnectError): void;
  /** Says whether a request is open. In Node, only then does the channel keep the process alive. */
  setBusy?(isBusy: boolean): void;
}

/** Whoever hears from a channel. Neither method is called before the channel has been returned. */
export interface ChannelListener {
  onResponse(response: PlayResponse): void;
  /** The channel has ended, or could not be opened. */
  onEnd(cause?: unknown): void;
}

/** Starts to open a channel. It throws where the runtime has none. */
export type OpenChannel = (listener: ChannelListener) => Channel;
