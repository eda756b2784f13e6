import { Code, ConnectError } from "@connectrpc/connect";
import { localizedMessageOf, metadataOf, reasonOf, retryAfterMsOf } from "./details.js";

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
  /** The facts that come with the reason, such as `resume_cursor`. */
  readonly metadata: Readonly<Record<string, string>>;
  /** How long the server asks the caller to wait before trying again, if it says. */
  readonly retryAfterMs: number | undefined;

  constructor(cause: unknown) {
    const error = ConnectError.from(cause);
    super(localizedMessageOf(error) ?? error.rawMessage, { cause });
    this.code = error.code;
    this.reason = reasonOf(error);
    this.metadata = metadataOf(error);
    this.retryAfterMs = retryAfterMsOf(error);
  }

  /** Whether the same call may succeed later. If so, it may also have taken effect already. */
  get transient(): boolean {
    return this.reason ? this.code === Code.Unavailable : !LASTING.includes(this.code);
  }
}
