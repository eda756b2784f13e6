import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { neededElsewhere } from "../../state/inbox";
import { language, soundOn } from "../../state/preferences";
import { historyEntry, isSeatOnly, place } from "../../state/route";
import { t } from "../../text";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { keepFocus } from "../parts/Segments";
import { HowToPlay } from "./HowToPlay";
import { Settings } from "./Settings";

export function Header(): JSX.Element {
  const other = language.value === "en" ? "es" : "en";
  const waiting = place.value.screen === "home" ? 0 : neededElsewhere.value.length;
  return (
    <header>
      <h1>
        <a href={isSeatOnly.value ? undefined : "#lobby"} translate={false}>
          <span class="pica" /> <span class="fija" /> Pica y Fija
        </a>
        {waiting > 0 && (
          <a class="badge" href="#lobby" aria-label={t().waitingElsewhere(waiting)}>
            {waiting}
          </a>
        )}
      </h1>
      <button
        type="button"
        class="tool"
        aria-label={t().sound}
        title={t().sound}
        aria-pressed={soundOn.value}
        onMouseDown={keepFocus}
        onClick={() => (soundOn.value = !soundOn.value)}
      >
        <Icon name="speaker" off={!soundOn.value} />
      </button>
      <button
        type="button"
        class="tool"
        lang={other}
        translate={false}
        aria-label={`${other.toUpperCase()}: ${t().otherLanguage}`}
        onMouseDown={keepFocus}
        onClick={() => (language.value = other)}
      >
        {other.toUpperCase()}
      </button>
      <Opener key={`settings ${historyEntry.value}`} icon="sliders" title={t().settings}>
        <Settings />
      </Opener>
      <Opener key={`help ${historyEntry.value}`} icon="help" title={t().howToPlay}>
        <HowToPlay />
      </Opener>
    </header>
  );
}

interface OpenerProps {
  icon: "sliders" | "help";
  title: string;
  children: ComponentChildren;
}

/** A button that opens a dialog. A new `key` closes it, as going to another screen should. */
function Opener({ icon, title, children }: OpenerProps): JSX.Element {
  const isOpen = useSignal(false);
  const close = (): void => {
    isOpen.value = false;
  };
  return (
    <>
      <button
        type="button"
        class="tool"
        aria-label={title}
        title={title}
        onClick={() => (isOpen.value = true)}
      >
        <Icon name={icon} />
      </button>
      {isOpen.value && (
        <Dialog title={title} onClose={close}>
          {children}
          <button type="button" onClick={close}>
            {t().close}
          </button>
        </Dialog>
      )}
    </>
  );
}
