import { BinaryReader } from "@bufbuild/protobuf/wire";
import { Code, ConnectError } from "@connectrpc/connect";

/** With no reason, these come from a proxy or the wrong server, and will not pass by waiting. */
const LASTING = [
  Code.NotFound,
  Code.OutOfRange,
  Code.PermissionDenied,
  Code.Unauthenticated,
  Code.Unimplemented,
];

/** A refusal by the server, or a failure to reach it. */
export class PicafijaError extends Error {
  override readonly name = "PicafijaError";
  /** The gRPC status. */
  readonly code: Code;
  /** What to match on, such as `NOT_YOUR_TURN`. Undefined when the server did not answer. */
  readonly reason: string | undefined;

  constructor(cause: unknown) {
    const error = ConnectError.from(cause);
    super(detail(error, "google.rpc.LocalizedMessage", 2) ?? error.rawMessage, { cause });
    this.code = error.code;
    this.reason = detail(error, "google.rpc.ErrorInfo", 1);
  }

  /** Whether the same call may succeed later. If so, it may also have taken effect already. */
  get transient(): boolean {
    return this.reason ? this.code === Code.Unavailable : !LASTING.includes(this.code);
  }
}

/** One string of one detail. Two fields do not justify bundling Google's error types. */
function detail(error: ConnectError, type: string, field: number): string | undefined {
  const bytes = error.details.find((found) => "type" in found && found.type === type)?.value;
  if (!(bytes instanceof Uint8Array)) return undefined;
  const reader = new BinaryReader(bytes);
  while (reader.pos < reader.len) {
    const [number, wireType] = reader.tag();
    if (number === field) return reader.string();
    reader.skip(wireType);
  }
  return undefined;
}
