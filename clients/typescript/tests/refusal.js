import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { ConnectError } from "@connectrpc/connect";

export { Code } from "@connectrpc/connect";

/** Encodes a message from `[number, value]` pairs, whose values are text, bytes or integers. */
export function encode(...fields) {
  const writer = new BinaryWriter();
  for (const [number, value] of fields) {
    if (typeof value === "number") writer.tag(number, WireType.Varint).int32(value);
    else writer.tag(number, WireType.LengthDelimited).bytes(Buffer.from(value));
  }
  return writer.finish();
}

/** An error as the real server words it, with `waitMs` as its advice. */
export function refusal(code, reason, waitMs, metadata = {}) {
  const error = new ConnectError(reason, code);
  const entries = Object.entries(metadata).map(([key, value]) => [3, encode([1, key], [2, value])]);
  const info = encode([1, reason], [2, "picafija"], ...entries);
  error.details.push({ type: "google.rpc.ErrorInfo", value: info });
  if (waitMs !== undefined) {
    const delay = encode([1, Math.floor(waitMs / 1_000)], [2, (waitMs % 1_000) * 1_000_000]);
    error.details.push({ type: "google.rpc.RetryInfo", value: encode([1, delay]) });
  }
  return error;
}
