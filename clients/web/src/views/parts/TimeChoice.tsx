import type { JSX } from "preact";
import { language } from "../../state/preferences";
import { t } from "../../text";
import { length } from "../../text/figures";

interface Props {
  label: string;
  /** In seconds. With 0 there is no limit. */
  choices: number[];
  chosen: number;
  onChoose: (seconds: number) => void;
}

/** A menu of lengths of time. */
export function TimeChoice({ label, choices, chosen, onChoose }: Props): JSX.Element {
  return (
    <label class="clock-choice">
      {label}
      <select
        key={language.value}
        value={chosen}
        onChange={(event) => onChoose(Number(event.currentTarget.value))}
      >
        {choices.map((seconds) => (
          <option key={seconds} value={seconds}>
            {seconds ? length(seconds) : t().noClock}
          </option>
        ))}
      </select>
    </label>
  );
}
