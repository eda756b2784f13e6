// Scripted answers, which stand in for the real server's where it cannot be made to give them.
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { encode } from "../../typescript/tests/refusal.js";

const FRAME_HEADER_BYTES = 5;
const TRAILERS_FLAG = 0x80;
const CONTENT_TYPE = { "content-type": "application/grpc-web+proto" };

/** The message that a grpc-web request carries. */
export function requestOf(route, schema) {
  return fromBinary(schema, route.request().postDataBuffer().subarray(FRAME_HEADER_BYTES));
}

/** Answers a call with one message. It then ends with OK, or with an error that `refusal` made. */
export function answer(route, schema, message, error) {
  const messageFrame = frame(0, toBinary(schema, create(schema, message)));
  const body = Buffer.concat([messageFrame, endingFrame(error)]);
  return route.fulfill({ headers: CONTENT_TYPE, body });
}

/** Fails a call with an error that `refusal` made. */
export function refuse(route, error) {
  return route.fulfill({ headers: CONTENT_TYPE, body: endingFrame(error) });
}

/** Gives the page's next calls of `method` to `steps`, one each. Later calls reach the server. */
export function script(page, method, ...steps) {
  return page.route(`**/${method}`, (route) => (steps.shift() ?? passOn)(route));
}

function passOn(route) {
  return route.continue();
}

function endingFrame({ code = 0, rawMessage = "", details = [] } = {}) {
  const packed = details.map(({ type, value }) => [3, encode([1, `/${type}`], [2, value])]);
  const status = Buffer.from(encode([1, code], [2, rawMessage], ...packed)).toString("base64");
  const trailers = [`grpc-status: ${code}`];
  if (code !== 0) trailers.push(`grpc-status-details-bin: ${status}`);
  return frame(TRAILERS_FLAG, Buffer.from(trailers.join("\r\n")));
}

function frame(flags, payload) {
  const header = Buffer.alloc(FRAME_HEADER_BYTES);
  header.writeUInt8(flags);
  header.writeUInt32BE(payload.length, 1);
  return Buffer.concat([header, payload]);
}
