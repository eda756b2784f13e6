import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { chosenVariant } from "../../state/preferences";
import { place } from "../../state/route";
import { PRESETS, type Variant } from "../../state/variant";
import { t } from "../../text";
import { exampleOf } from "../../text/example";
import { secretRules } from "../../text/variant";

/** The variant of the room on show, if one is. */
export const variantHere = signal<Variant | undefined>(undefined);

/** The game on show, or else the one that is chosen. */
function currentVariant(): Variant {
  if (place.value.screen === "puzzle") return PRESETS.classic;
  return variantHere.value ?? chosenVariant.value;
}

/** The rules of a variant, or on the puzzle's screen those of the puzzle. */
export function HowToPlay({ variant = currentVariant() }: { variant?: Variant }): JSX.Element {
  const isPuzzle = place.value.screen === "puzzle";
  const { secret, guess, pegs } = exampleOf(variant);
  const digitsWith = (peg: string): string[] => guess.filter((_, place) => pegs[place] === peg);
  return (
    <div class="how-to-play">
      <p>{isPuzzle ? t().puzzleRules : secretRules(variant).join(" ")}</p>
      <p>
        <span class="fija" /> {t().ruleFija}
        <br />
        <span class="pica" /> {t().rulePica}
      </p>
      <dl class={variant.length > 4 ? "example long" : "example"}>
        <dt>{t().exampleSecret}</dt>
        <dd>
          {secret.map((digit, place) => (
            <b key={place}>{digit}</b>
          ))}
        </dd>
        <dt>{t().columns.guess}</dt>
        <dd>
          {guess.map((digit, place) => (
            <b key={place} class={`is-${pegs[place]}`}>
              {digit}
            </b>
          ))}
        </dd>
      </dl>
      <p>
        {t().example(digitsWith("fija"), digitsWith("pica"))}{" "}
        {isPuzzle ? t().streakRule : t().ruleWin(variant)}
      </p>
      <p class="hint">{t().ruleMarks}</p>
    </div>
  );
}
