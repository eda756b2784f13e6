import type { JSX } from "preact";
import { figure } from "./words";

const HEIGHT = 100;

export interface Line {
  name: string;
  /** One for each second, oldest first. A second with nothing to measure has none. */
  values: (number | undefined)[];
}

interface Props {
  title: string;
  unit: string;
  lines: Line[];
}

/** The last two minutes of one or two figures, from zero up to their peak. */
export function Chart({ title, unit, lines }: Props): JSX.Element {
  const peak = Math.max(0, ...lines.flatMap(({ values }) => values.map((value) => value ?? 0)));
  const width = (lines[0]?.values.length ?? 0) - 1;
  const latest = ({ values }: Line): string => {
    const value = values.findLast((value) => value !== undefined);
    return value === undefined ? "none" : `${figure(value)}${unit}`;
  };
  return (
    <section class="card chart" aria-label={title}>
      <div class="heading">
        <h2>{title}</h2>
        <ul class="legend">
          {lines.map((line) => (
            <li key={line.name}>
              {line.name} <b>{latest(line)}</b>
            </li>
          ))}
        </ul>
      </div>
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {lines.map(({ name, values }) => (
          <path key={name} d={pathOf(values, peak)} />
        ))}
      </svg>
      <p class="hint">
        The last two minutes on this node, with a peak of {figure(peak)}
        {unit}.
      </p>
    </section>
  );
}

/** A line through the values, broken where there is none. A value that stands alone is a dot. */
function pathOf(values: Line["values"], peak: number): string {
  const step = (value: number | undefined, second: number): string => {
    if (value === undefined) return "";
    const point = `${second} ${(HEIGHT * (1 - value / (peak || 1))).toFixed(1)}`;
    return values[second - 1] === undefined ? `M${point}h0` : `L${point}`;
  };
  return values.map(step).join("");
}
