import { Level } from "picafija";
import type { JSX } from "preact";
import { level } from "../state/preferences";
import { t } from "../text";

const LEVELS = [Level.EASY, Level.MEDIUM, Level.HARD, Level.PERFECT] as const;

export function LevelChoice(): JSX.Element {
  return (
    <div class="levels">
      <fieldset class="segments" aria-label={t().level}>
        {LEVELS.map((choice) => (
          <button
            key={choice}
            type="button"
            aria-pressed={level.value === choice}
            onClick={() => (level.value = choice)}
          >
            {t().levels[choice]}
          </button>
        ))}
      </fieldset>
      <p class="hint" aria-live="polite">
        {t().levelHints[level.value]}
      </p>
    </div>
  );
}
