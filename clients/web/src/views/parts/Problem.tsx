import type { JSX } from "preact";
import { describeError } from "../../text";

/** Why something failed, if it did. */
export function Problem({ error }: { error: unknown }): JSX.Element | null {
  if (error === undefined) return null;
  return (
    <p class="problem" role="alert">
      {describeError(error)}
    </p>
  );
}
