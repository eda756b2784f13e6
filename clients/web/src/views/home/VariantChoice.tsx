// Which game the player's next matches are.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { chosenVariant } from "../../state/preferences";
import {
  codeCount,
  DIGIT_COUNTS,
  LENGTHS,
  PRESET_NAMES,
  PRESETS,
  presetOf,
  type Variant,
} from "../../state/variant";
import { t } from "../../text";
import { figure } from "../../text/figures";
import { Check } from "../parts/Check";
import { Dialog } from "../parts/Dialog";
import { Segments } from "../parts/Segments";

/** Whether the choice is open. The screen below takes no taps for a moment after it closes. */
export const isChoosingVariant = signal(false);

/** A button that says what is chosen, and opens the choice. */
export function VariantChoice(): JSX.Element {
  const variant = chosenVariant.value;
  const preset = presetOf(variant);
  const close = (): void => {
    isChoosingVariant.value = false;
  };
  useEffect(() => close, []);
  return (
    <>
      <button
        type="button"
        class="chosen-variant"
        aria-haspopup="dialog"
        onClick={() => (isChoosingVariant.value = true)}
      >
        <b>
          {t().game}: {preset ? t().presets[preset] : t().ownGame}
        </b>{" "}
        <small>{t().codeInBrief(variant)}</small> <u>{t().change}</u>
      </button>
      {isChoosingVariant.value && (
        <Dialog title={t().chooseGame} class="variants" onClose={close}>
          <div class="column settling">
            <Presets />
            <OwnVariant />
            <p class="summary" aria-live="polite">
              <b>{t().codeInBrief(variant)}</b>{" "}
              <span class="hint">{t().possibleSecrets(figure(codeCount(variant)))}</span>
            </p>
            <button type="button" class="primary" onClick={close}>
              {t().done}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Presets(): JSX.Element {
  return (
    <div class="presets">
      {PRESET_NAMES.map((preset) => (
        <button
          key={preset}
          type="button"
          aria-pressed={preset === presetOf(chosenVariant.value)}
          onClick={() => (chosenVariant.value = PRESETS[preset])}
        >
          {t().presets[preset]}
        </button>
      ))}
    </div>
  );
}

/** Every variant. A change that would leave no codes is disabled. */
function OwnVariant(): JSX.Element {
  const variant = chosenVariant.value;
  const allows = (change: Partial<Variant>): boolean => codeCount({ ...variant, ...change }) > 0;
  const make = (change: Partial<Variant>): void => {
    chosenVariant.value = { ...variant, ...change };
  };
  const numbers = (field: "length" | "digitCount", label: string, all: number[]): JSX.Element => (
    <div>
      <p class="hint" aria-hidden="true">
        {label}
      </p>
      <Segments
        label={label}
        choices={all.map((number) => [number, `${number}`])}
        chosen={variant[field]}
        allows={(number) => allows({ [field]: number })}
        onChoose={(number) => make({ [field]: number })}
      />
    </div>
  );
  return (
    <div class="column own-variant">
      <h3>{t().makeYourOwn}</h3>
      {numbers("length", t().codeLength, LENGTHS)}
      {numbers("digitCount", t().digitCount, DIGIT_COUNTS)}
      <Check
        label={t().repeats}
        checked={variant.repeats}
        disabled={!allows({ repeats: false })}
        onChange={(repeats) => make({ repeats })}
      />
    </div>
  );
}
