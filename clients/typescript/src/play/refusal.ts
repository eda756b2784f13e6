import { toBinary } from "@bufbuild/protobuf";
import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { DurationSchema } from "@bufbuild/protobuf/wkt";
import { ConnectError } from "@connectrpc/connect";
import type { Refusal } from "../gen/picafija/v1/play_service_pb.js";

const ERROR_DOMAIN = "picafija";

/** The error that the request's own RPC would have failed with, details included. */
export function errorOf(refusal: Refusal): ConnectError {
  const { code, reason, message, localizedMessage, field, retryAfter } = refusal;
  const error = new ConnectError(message, code);
  const addDetail = (name: string, value: Uint8Array): void => {
    error.details.push({ type: `google.rpc.${name}`, value });
  };
  if (reason) addDetail("ErrorInfo", encode(reason, ERROR_DOMAIN));
  if (localizedMessage) addDetail("LocalizedMessage", encode("", localizedMessage));
  if (field) addDetail("BadRequest", encode(encode(field, message)));
  if (retryAfter) addDetail("RetryInfo", encode(toBinary(DurationSchema, retryAfter)));
  return error;
}

/** Encodes a message whose fields are numbered from 1, and each hold text or an encoded message. */
function encode(...fields: (string | Uint8Array)[]): Uint8Array {
  const writer = new BinaryWriter();
  for (const [index, value] of fields.entries()) {
    writer.tag(index + 1, WireType.LengthDelimited);
    if (typeof value === "string") writer.string(value);
    else writer.bytes(value);
  }
  return writer.finish();
}
