import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { words } from "../../text/tournament";

const MINUTE_MS = 60_000;
/** How far ahead the server lets a tournament start. */
const FURTHEST_MS = 30 * 24 * 60 * MINUTE_MS;

/** A date and time in this device's zone, or none. */
export function StartTimeField({ typed }: { typed: Signal<string> }): JSX.Element {
  return (
    <label>
      {words().startTime}
      <input
        type="datetime-local"
        min={localTimeIn(MINUTE_MS)}
        max={localTimeIn(FURTHEST_MS)}
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      <span class="hint">{words().startTimeHint}</span>
    </label>
  );
}

/** A moment from now as the field writes it, such as "2026-03-14T10:30". */
function localTimeIn(ms: number): string {
  const moment = new Date(Date.now() + ms);
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, "YYYY-MM-DDThh:mm".length);
}
