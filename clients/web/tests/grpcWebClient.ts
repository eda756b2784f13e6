// Runs in the browser: another site's script, on Google's client.
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { GrpcWebClientBase, MethodDescriptor, MethodType } from "grpc-web";
import { EventsRequestSchema, EventsResponseSchema } from "picafija";

const EVENTS = new MethodDescriptor(
  "/picafija.v1.GameService/Events",
  MethodType.SERVER_STREAMING,
  Object,
  Object,
  (request) => toBinary(EventsRequestSchema, create(EventsRequestSchema, request)),
  (bytes) => fromBinary(EventsResponseSchema, bytes),
);

window.seen = [];
window.follow = (server, roomCode) => {
  new GrpcWebClientBase({ format: "text" })
    .serverStreaming(new URL(EVENTS.getName(), server).href, { roomCode, afterSeq: 0 }, {}, EVENTS)
    .on("data", ({ kind }) => kind.case === "event" && window.seen.push(kind.value.kind.case))
    .on("error", ({ message }) => window.seen.push(message))
    .on("status", ({ code }) => window.seen.push(`status ${code}`));
};
