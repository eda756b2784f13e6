import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { homeClient } from "../../state/connection";
import { linkTo } from "../../state/route";
import { t } from "../../text";
import { Confirm } from "../parts/Confirm";
import { CopyButton } from "../parts/CopyButton";
import { LinkField } from "../parts/LinkField";
import { Problem } from "../parts/Problem";
import { QrCode } from "../parts/QrCode";
import { useAction } from "../parts/useAction";

/** Carrying a guest to another device, and taking that back. */
export function Devices(): JSX.Element {
  const link = useSignal("");
  const isAlone = useSignal(false);
  const mint = useAction(async (signal) => {
    const device = await homeClient(signal).createToken();
    link.value = linkTo(`#${new URLSearchParams({ device })}`);
    isAlone.value = false;
  });
  const revoke = useAction(async (signal) => {
    await homeClient(signal).revokeTokens();
    link.value = "";
    isAlone.value = true;
  });
  const card = useRef<HTMLElement>(null);
  useEffect(() => void (link.value && card.current?.scrollIntoView()), [link.value]);
  return (
    <section ref={card} class="card devices">
      {link.value ? (
        <>
          <h2>{t().useOnAnotherDevice}</h2>
          <p class="hint">{t().deviceHint}</p>
          <QrCode text={link.value} label={t().deviceQr} />
          <LinkField url={link.value} label={t().deviceLink} />
          <CopyButton text={link.value} label={t().copy} />
        </>
      ) : (
        <button type="button" class="primary" disabled={mint.busy} onClick={mint.run}>
          {t().useOnAnotherDevice}
        </button>
      )}
      <Confirm
        action={t().signOutOthers}
        question={t().confirmSignOut}
        detail={t().signOutHint}
        disabled={revoke.busy}
        onConfirm={revoke.run}
      />
      {isAlone.value && <p role="status">{t().othersSignedOut}</p>}
      <Problem error={mint.error ?? revoke.error} />
    </section>
  );
}
