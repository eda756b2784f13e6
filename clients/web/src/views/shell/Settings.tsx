import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { install, installOffer } from "../../state/install";
import { canNotify, isNotifying, permission, setNotifying } from "../../state/notifications";
import { effectsOn, musicOn, soundOn } from "../../state/preferences";
import { t } from "../../text";
import { Check } from "../parts/Check";

export function Settings(): JSX.Element {
  return (
    <>
      <SoundCheck label={t().music} setting={musicOn} />
      <SoundCheck label={t().effects} setting={effectsOn} />
      <NotificationChoice />
      {installOffer.value && (
        <button type="button" class="primary" onClick={install}>
          {t().install}
        </button>
      )}
    </>
  );
}

function SoundCheck({ label, setting }: { label: string; setting: Signal<boolean> }): JSX.Element {
  return (
    <Check
      label={label}
      checked={setting.value && soundOn.value}
      disabled={!soundOn.value}
      onChange={(checked) => (setting.value = checked)}
    />
  );
}

export function NotificationChoice(): JSX.Element {
  const isBlocked = permission.value === "denied";
  const hint = isBlocked ? t().notificationsBlocked : t().notificationsHint;
  return (
    <div>
      <Check
        label={t().notifications}
        checked={isNotifying.value}
        disabled={!canNotify}
        onChange={setNotifying}
      />
      <p class="hint">{canNotify ? hint : t().notificationsMissing}</p>
    </div>
  );
}
