import { Level } from "picafija";
import type { JSX } from "preact";
import { level } from "../../state/preferences";
import { t } from "../../text";
import { Segments } from "../parts/Segments";

const LEVELS = [Level.EASY, Level.MEDIUM, Level.HARD, Level.PERFECT] as const;

export function LevelChoice(): JSX.Element {
  return (
    <div class="levels">
      <Segments
        label={t().level}
        choices={LEVELS.map((choice) => [choice, t().levels[choice]])}
        chosen={level.value}
        onChoose={(choice) => (level.value = choice)}
      />
      <p class="hint" aria-live="polite">
        {t().levelHints[level.value]}
      </p>
    </div>
  );
}
