import type { JSX } from "preact";
import { level } from "../../state/preferences";
import { isClassic, levelIn, levelsOf, type Variant } from "../../state/variant";
import { t } from "../../text";
import { Segments } from "../parts/Segments";

export function LevelChoice({ variant }: { variant: Variant }): JSX.Element {
  const chosen = levelIn(variant, level.value);
  const hints = isClassic(variant) ? t().classicLevelHints : t().levelHints;
  return (
    <div class="levels">
      <Segments
        label={t().level}
        choices={levelsOf(variant).map((choice) => [choice, t().levels[choice]])}
        chosen={chosen}
        onChoose={(choice) => (level.value = choice)}
      />
      <p class="hint" aria-live="polite">
        {hints[chosen]}
      </p>
    </div>
  );
}
