import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { grantIn, isSeatGrant } from "../state/grants";
import { effectsOn, language, musicOn } from "../state/preferences";
import { codeIn, roomCode } from "../state/route";
import { t } from "../text";
import { Dialog } from "./Dialog";
import { HowToPlay } from "./HowToPlay";
import { Icon } from "./Icon";

export function Header(): JSX.Element {
  const helping = useSignal(false);
  const other = language.value === "en" ? "es" : "en";
  // The lobby has no way back to a seat that only its token holds.
  const seatOnly = isSeatGrant(grantIn(codeIn(roomCode.value ?? "")));
  return (
    <header>
      <h1>
        <a href={seatOnly ? undefined : "#lobby"}>
          <span class="pica" /> <span class="fija" /> Pica y Fija
        </a>
      </h1>
      <Toggle on={musicOn} icon="music" label={t().music} />
      <Toggle on={effectsOn} icon="speaker" label={t().effects} />
      <button
        type="button"
        class="tool"
        lang={other}
        aria-label={`${other.toUpperCase()}: ${t().otherLanguage}`}
        onClick={() => (language.value = other)}
      >
        {other.toUpperCase()}
      </button>
      <button
        type="button"
        class="tool"
        aria-label={t().howToPlay}
        title={t().howToPlay}
        onClick={() => (helping.value = true)}
      >
        <Icon name="help" />
      </button>
      {helping.value && (
        <Dialog title={t().howToPlay} onClose={() => (helping.value = false)}>
          <HowToPlay />
          <button type="button" onClick={() => (helping.value = false)}>
            {t().close}
          </button>
        </Dialog>
      )}
    </header>
  );
}

function Toggle({
  on,
  icon,
  label,
}: {
  on: Signal<boolean>;
  icon: "music" | "speaker";
  label: string;
}): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      aria-label={label}
      title={label}
      aria-pressed={on.value}
      onClick={() => (on.value = !on.value)}
    >
      <Icon name={icon} off={!on.value} />
    </button>
  );
}
