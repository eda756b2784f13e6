import { createClient, type Transport } from "@connectrpc/connect";
import { type PlayRequest, PlayService } from "../gen/picafija/v1/play_service_pb.js";
import { keepProcessAlive } from "../processLife.js";
import type { Channel, ChannelListener } from "./channel.js";
import { Queue } from "./queue.js";

/** Opens the `Play` stream on a transport that can stream both ways. */
export function openGrpcStream(transport: Transport, listener: ChannelListener): Channel {
  const requests = new Queue<PlayRequest>();
  const call = new AbortController();
  const read = async (): Promise<void> => {
    const responses = createClient(PlayService, transport).play(requests, { signal: call.signal });
    for await (const response of responses) listener.onResponse(response);
  };
  read().then(listener.onEnd, listener.onEnd);

  let letProcessEnd: (() => void) | undefined;
  return {
    send: (request) => requests.push(request),
    close(reason) {
      call.abort(reason);
      requests.end();
    },
    setBusy(isBusy) {
      letProcessEnd?.();
      letProcessEnd = isBusy ? keepProcessAlive() : undefined;
    },
  };
}
