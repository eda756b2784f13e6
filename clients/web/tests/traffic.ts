import { fromBinary } from "@bufbuild/protobuf";
import { PlayRequestSchema, PlayResponseSchema } from "picafija";

/** The grpc-web calls that a WebSocket stands in for. */
const CARRIED = /\/(SubmitSecret|Guess|Resign|Events|Inbox|Seek)$/;

/** What one page sends of its moves and subscriptions, and by which way. */
export class Traffic {
  /** Each WebSocket so far: its `url`, its `requests`, and whether it `isOpen`. */
  sockets = [];
  /** The name of each such call over grpc-web, such as "Guess". */
  calls = [];
  /** Grows whenever the server answers a request for a room's events, even with a refusal. */
  roomAnswers = 0;

  /** Starts to record a page. It serves as a visitor's `prepare`. */
  prepare = (page) => {
    page.on("request", (request) =>
      this.calls.push(...(CARRIED.exec(request.url())?.slice(1) ?? [])),
    );
    page.on("response", (response) => {
      if (response.url().endsWith("/Events")) this.roomAnswers++;
    });
    page.on("websocket", (socket) => {
      const record = { url: socket.url(), requests: [], isOpen: true };
      this.sockets.push(record);
      socket.on("framesent", ({ payload }) =>
        record.requests.push(fromBinary(PlayRequestSchema, payload)),
      );
      socket.on("framereceived", ({ payload }) => {
        const { id } = fromBinary(PlayResponseSchema, payload);
        const request = record.requests.find((request) => request.id === id);
        if (request?.kind.case === "events") this.roomAnswers++;
      });
      socket.on("close", () => (record.isOpen = false));
    });
  };

  /** The kind of each request on the newest WebSocket, such as "guess". */
  get kinds() {
    return this.sockets.at(-1)?.requests.flatMap(({ kind }) => kind.case ?? []) ?? [];
  }

  /** How many times a room's events have been asked for, by either way. */
  get roomReadings() {
    const requests = this.sockets.flatMap(({ requests }) => requests);
    const onSockets = requests.filter(({ kind }) => kind.case === "events");
    return onSockets.length + this.calls.filter((name) => name === "Events").length;
  }
}
