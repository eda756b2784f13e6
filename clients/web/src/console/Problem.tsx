import type { JSX } from "preact";
import { isWrongKey, reasonOf } from "./session";

/** Why a call failed, if it did. */
export function Problem({ error }: { error: unknown }): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {explain(error)}
    </p>
  );
}

function explain(error: unknown): string {
  if (isWrongKey(error)) return "That is not this server's platform key.";
  if (reasonOf(error) && error instanceof Error) return error.message;
  return "The server is not answering, so what is shown may be out of date.";
}
