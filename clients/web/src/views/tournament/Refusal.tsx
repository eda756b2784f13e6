import { PicafijaError } from "picafija";
import type { JSX } from "preact";
import { words } from "../../text/tournament";
import { Problem } from "../parts/Problem";

/** Why something failed, if it did. It knows the reasons that only tournaments have. */
export function Refusal({ error }: { error: unknown }): JSX.Element {
  const refusal = inWords(error);
  if (!refusal) return <Problem error={error} />;
  return (
    <p class="problem" role="alert">
      {refusal}
    </p>
  );
}

function inWords(error: unknown): string | undefined {
  if (!(error instanceof PicafijaError)) return undefined;
  // Only the server's message says whether it is full, has started, or has taken this player out.
  if (error.reason === "TOURNAMENT_CLOSED") return error.message;
  const refusals: Partial<Record<string, string>> = words().refusals;
  return refusals[error.reason ?? ""];
}
