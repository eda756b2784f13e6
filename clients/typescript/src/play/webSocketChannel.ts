import { fromBinary, toBinary } from "@bufbuild/protobuf";
import {
  type PlayRequest,
  PlayRequestSchema,
  PlayResponseSchema,
} from "../gen/picafija/v1/play_service_pb.js";
import type { Channel, ChannelListener } from "./channel.js";

/** Opens the WebSocket of the server at `baseUrl`, which may be relative to the page. */
export function openWebSocket(baseUrl: string, listener: ChannelListener): Channel {
  const socket = new WebSocket(socketUrl(baseUrl));
  const unsent: PlayRequest[] = [];
  const send = (request: PlayRequest): void => {
    if (socket.readyState === WebSocket.CONNECTING) unsent.push(request);
    else socket.send(toBinary(PlayRequestSchema, request));
  };
  socket.binaryType = "arraybuffer";
  socket.onopen = () => unsent.splice(0).forEach(send);
  socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
    try {
      listener.onResponse(fromBinary(PlayResponseSchema, new Uint8Array(data)));
    } catch (cause) {
      listener.onEnd(cause);
    }
  };
  socket.onerror = () => listener.onEnd();
  socket.onclose = () => listener.onEnd();
  return { send, close: () => socket.close() };
}

function socketUrl(baseUrl: string): string {
  const { href } = new URL(baseUrl.replace(/\/?$/, "/play"), globalThis.location?.href);
  return href.replace(/^http/, "ws");
}
