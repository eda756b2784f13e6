import { Code, ConnectError } from "@connectrpc/connect";

/** The header that carries a token, or none for the empty token. */
export function bearerHeader(token: string | undefined): Record<string, string> {
  const trimmed = token?.trim() ?? "";
  // The transport's own complaint about such a header would pass for an outage, and be retried.
  if (/[^ -~]/.test(trimmed)) {
    throw new ConnectError("A token has only visible ASCII characters.", Code.Unauthenticated);
  }
  return trimmed ? { authorization: `Bearer ${trimmed}` } : {};
}
