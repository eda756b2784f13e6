import { useSignal } from "@preact/signals";
import { randomCode } from "picafija";
import type { JSX } from "preact";
import { playEffect } from "../../sound/cues";
import type { Session } from "../../state/room/session";
import { variantOf } from "../../state/variant";
import { t } from "../../text";
import { secretHint } from "../../text/variant";
import { Icon } from "../parts/Icon";
import { Pad } from "./Pad";

export function SecretPad({ session: { secret, room } }: { session: Session }): JSX.Element {
  const typed = useSignal("");
  const variant = variantOf(room.value);
  const hint = secret.saved.value ? t().secretSaved : secretHint(variant);
  const save = (): void => {
    playEffect("saved");
    secret.save(typed.value);
    typed.value = "";
  };
  return (
    <Pad
      label={t().yourSecret}
      action={secret.saved.value ? t().changeSecret : t().saveSecret}
      variant={variant}
      code={typed.value}
      maySend
      note={{ text: secret.isSending.value ? t().sending : hint }}
      extraKey={
        <button
          type="button"
          aria-label={t().random}
          title={t().random}
          onClick={() => (typed.value = randomCode(variant))}
        >
          <Icon name="die" />
        </button>
      }
      onChange={(code) => (typed.value = code)}
      onSend={save}
    />
  );
}
