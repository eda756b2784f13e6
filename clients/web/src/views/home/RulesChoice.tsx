// The rules of a room for a friend, or of a challenge.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { rules } from "../../state/preferences";
import { t } from "../../text";
import { Check } from "../parts/Check";
import { TimeChoice } from "../parts/TimeChoice";

const HOUR = 60 * 60;
/** In seconds. With 0 there is no clock. */
const CLOCKS = {
  turnSeconds: [15, 30, 60, 120, 300, HOUR, 8 * HOUR, 24 * HOUR, 0],
  secretSeconds: [30, 60, 120, 300, HOUR, 24 * HOUR, 0],
};

export function TurnClockChoice(): JSX.Element {
  return <ClockChoice rule="turnSeconds" label={t().turnClock} />;
}

/** The rules that few change. It starts open if they have been changed. */
export function MoreRules(): JSX.Element {
  const { secretSeconds, equalTurns } = rules.value;
  const startsOpen = useMemo(() => secretSeconds > 0 || equalTurns, []);
  return (
    <details class="more-rules" open={startsOpen}>
      <summary>{t().moreRules}</summary>
      <div class="column">
        <ClockChoice rule="secretSeconds" label={t().secretClock} />
        <Check
          label={t().equalTurns}
          checked={equalTurns}
          onChange={(checked) => (rules.value = { ...rules.value, equalTurns: checked })}
        />
      </div>
    </details>
  );
}

function ClockChoice({ rule, label }: { rule: keyof typeof CLOCKS; label: string }): JSX.Element {
  return (
    <TimeChoice
      label={label}
      choices={CLOCKS[rule]}
      chosen={rules.value[rule]}
      onChoose={(seconds) => (rules.value = { ...rules.value, [rule]: seconds })}
    />
  );
}
