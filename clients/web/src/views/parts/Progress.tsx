import type { JSX } from "preact";
import { t } from "../../text";
import { Problem } from "./Problem";
import type { Action } from "./useAction";

/** Why something could not be read, with a way to try again. Until then, that it is on its way. */
export function Progress({ of, isShown }: { of: Action; isShown: boolean }): JSX.Element | null {
  if (of.error === undefined) return isShown ? null : <p class="hint">{t().loading}</p>;
  return (
    <>
      <Problem error={of.error} />
      <button type="button" onClick={of.run}>
        {t().tryAgain}
      </button>
    </>
  );
}
