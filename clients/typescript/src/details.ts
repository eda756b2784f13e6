// Reads the details of a gRPC error. A few fields do not justify bundling Google's error types.
import { fromBinary } from "@bufbuild/protobuf";
import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";
import { DurationSchema } from "@bufbuild/protobuf/wkt";
import type { ConnectError } from "@connectrpc/connect";

export function reasonOf(error: ConnectError): string | undefined {
  return text(detail(error, "google.rpc.ErrorInfo"), 1);
}

export function metadataOf(error: ConnectError): Record<string, string> {
  const entries = values(detail(error, "google.rpc.ErrorInfo"), 3);
  return Object.fromEntries(entries.map((entry) => [text(entry, 1) ?? "", text(entry, 2) ?? ""]));
}

export function localizedMessageOf(error: ConnectError): string | undefined {
  return text(detail(error, "google.rpc.LocalizedMessage"), 2);
}

export function retryAfterMsOf(error: ConnectError): number | undefined {
  const [delay] = values(detail(error, "google.rpc.RetryInfo"), 1);
  if (!delay) return undefined;
  const { seconds, nanos } = fromBinary(DurationSchema, delay);
  return Math.max(0, Number(seconds) * 1_000 + Math.ceil(nanos / 1_000_000));
}

/** The encoded detail of one type. It is empty if the error has none. */
function detail(error: ConnectError, type: string): Uint8Array {
  const bytes = error.details.find((found) => "type" in found && found.type === type)?.value;
  return bytes instanceof Uint8Array ? bytes : new Uint8Array();
}

/** Each value of a field that holds text or messages, still encoded. */
function values(message: Uint8Array, field: number): Uint8Array[] {
  const found: Uint8Array[] = [];
  const reader = new BinaryReader(message);
  while (reader.pos < reader.len) {
    const [number, wireType] = reader.tag();
    if (number === field && wireType === WireType.LengthDelimited) found.push(reader.bytes());
    else reader.skip(wireType);
  }
  return found;
}

function text(message: Uint8Array, field: number): string | undefined {
  const [bytes] = values(message, field);
  return bytes && new TextDecoder().decode(bytes);
}
