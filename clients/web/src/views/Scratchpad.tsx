import type { Signal } from "@preact/signals";
import type { Room } from "picafija";
import type { JSX } from "preact";
import { stored } from "../state/storage";
import { t } from "../text";

export const DIGITS = [..."1234567890"];

type Mark = "unknown" | "out" | "in";
export type Marks = Partial<Record<string, Mark>>;

const NEXT: Record<Mark, Mark> = { unknown: "out", out: "in", in: "unknown" };

export function marksFor(room: Room): Signal<Marks> {
  return stored<Marks>("tab", `marks.${room.code}`, {});
}

export function Scratchpad({ marks }: { marks: Signal<Marks> }): JSX.Element {
  return (
    <section class="card">
      <h2>
        {t().scratchpad} <small class="hint">{t().scratchpadHint}</small>
      </h2>
      <div class="scratchpad">
        {DIGITS.map((digit) => {
          const mark = marks.value[digit] ?? "unknown";
          return (
            <button
              key={digit}
              type="button"
              class={mark}
              aria-label={`${digit}: ${t().marks[mark]}`}
              onClick={() => (marks.value = { ...marks.value, [digit]: NEXT[mark] })}
            >
              {digit}
            </button>
          );
        })}
      </div>
    </section>
  );
}
