import type { JSX } from "preact";
import { reasonOf } from "../../state/connection";
import { words } from "../../text/tournament";
import { Problem } from "../parts/Problem";

/** Why something failed, if it did. It knows the reasons that only tournaments have. */
export function Refusal({ error }: { error: unknown }): JSX.Element {
  const refusals: Partial<Record<string, string>> = words().refusals;
  const refusal = refusals[reasonOf(error)];
  if (!refusal) return <Problem error={error} />;
  return (
    <p class="problem" role="alert">
      {refusal}
    </p>
  );
}
