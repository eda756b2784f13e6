import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { chosenVariant } from "../../state/preferences";
import type { Variant } from "../../state/variant";
import { t } from "../../text";
import { exampleOf } from "../../text/example";
import { secretRules } from "../../text/variant";

/** The variant of the room on show, if one is. */
export const variantHere = signal<Variant | undefined>(undefined);

/** The rules of a variant: by default the one on show, or else the one that is chosen. */
export function HowToPlay({
  variant = variantHere.value ?? chosenVariant.value,
}: {
  variant?: Variant;
}): JSX.Element {
  const { secret, guess, pegs } = exampleOf(variant);
  const digitsWith = (peg: string): string[] => guess.filter((_, place) => pegs[place] === peg);
  return (
    <div class="how-to-play">
      <p>{secretRules(variant).join(" ")}</p>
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
        {t().example(digitsWith("fija"), digitsWith("pica"))} {t().ruleWin(variant)}
      </p>
      <p class="hint">{t().ruleMarks}</p>
    </div>
  );
}
