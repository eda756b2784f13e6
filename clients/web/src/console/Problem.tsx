import type { JSX } from "preact";
import { isWrongKey, reasonOf } from "./session";

const STALE = "what is shown may be out of date";

interface Props {
  error: unknown;
  /** What follows from a server that does not answer. */
  consequence?: string;
}

/** Why a call failed, if it did. */
export function Problem({ error, consequence = STALE }: Props): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {explain(error) ?? `The server is not answering, so ${consequence}.`}
    </p>
  );
}

function explain(error: unknown): string | undefined {
  if (isWrongKey(error)) return "That is not this server's platform key.";
  return reasonOf(error) && error instanceof Error ? error.message : undefined;
}
