import type { JSX } from "preact";
import { tabGuest } from "../../state/identity";
import type { Refusal } from "../../state/inbox";
import { replaceGuest } from "../../state/ownProfile";
import { t } from "../../text";
import { Problem } from "../parts/Problem";
import { JoinByCode } from "./JoinByCode";

/** What a visitor whom the server will not have sees, in place of their own screens. */
export function Refused({ refusal }: { refusal: Refusal }): JSX.Element {
  return (
    <>
      <section class="card">
        <h2>{refusal.case === "revoked" ? t().signedOut : t().signIn}</h2>
        {refusal.case === "account" && <Problem error={refusal.error} />}
        {refusal.case === "no-guests" && <p>{t().noGuests}</p>}
        {refusal.case === "revoked" && (
          <>
            <p>{t().signedOutHint}</p>
            <button type="button" class="primary" onClick={() => replaceGuest(tabGuest.value)}>
              {t().startAfresh}
            </button>
          </>
        )}
      </section>
      <section class="card">
        <JoinByCode />
      </section>
    </>
  );
}
