import { create } from "@bufbuild/protobuf";
import { createClient, type Transport } from "@connectrpc/connect";
import {
  type PlayRequest,
  PlayRequestSchema,
  PlayService,
} from "../gen/picafija/v1/play_service_pb.js";
import { keepProcessAlive, setBackgroundTimeout, type Timer } from "../processLife.js";
import type { Channel, ChannelListener } from "./channel.js";
import { Queue } from "./queue.js";

/** How long the stream may go without sending. By default nginx cuts a request after 60 s of that. */
const LONGEST_SILENCE_MS = 20_000;

/** Opens the `Play` stream on a transport that can stream both ways. */
export function openGrpcStream(transport: Transport, listener: ChannelListener): Channel {
  const requests = new Queue<PlayRequest>();
  const call = new AbortController();
  const read = async (): Promise<void> => {
    const responses = createClient(PlayService, transport).play(requests, { signal: call.signal });
    for await (const response of responses) listener.onResponse(response);
  };
  read().then(listener.onEnd, listener.onEnd);

  let silence: Timer | undefined;
  const send = (request: PlayRequest): void => {
    requests.push(request);
    clearTimeout(silence);
    silence = setBackgroundTimeout(() => send(requestWithNoEffect()), LONGEST_SILENCE_MS);
  };

  let letProcessEnd: (() => void) | undefined;
  return {
    send,
    close(reason) {
      clearTimeout(silence);
      call.abort(reason);
      requests.end();
    },
    setBusy(isBusy) {
      letProcessEnd?.();
      letProcessEnd = isBusy ? keepProcessAlive() : undefined;
    },
  };
}

/** A request that gets no response: it cancels id 0, which no subscription has. */
function requestWithNoEffect(): PlayRequest {
  return create(PlayRequestSchema, { kind: { case: "cancel", value: 0 } });
}
