// The player's date: the server's time, in this browser's time zone. The device's clock has no say.
import { signal } from "@preact/signals";
import type { Puzzle } from "picafija";

/** As YYYY-MM-DD. It is empty until the server has told the time, and changes at midnight. */
export const today = signal("");

/** The server's time less `performance.now()`, which setting the device's clock does not move. */
let offsetMs = 0;
let midnightTimer: number | undefined;

/** Takes in the time on a puzzle that has just arrived. It errs late, so no date comes too soon. */
export function noteServerTime({ now }: Puzzle): void {
  if (!now) return;
  offsetMs = Number(now.seconds) * 1_000 + now.nanos / 1_000_000 - performance.now();
  keepDate();
}

export function msUntilMidnight(): number {
  const now = serverTime();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return midnight.getTime() - now.getTime();
}

function keepDate(): void {
  const now = serverTime();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  clearTimeout(midnightTimer);
  midnightTimer = setTimeout(keepDate, msUntilMidnight());
  today.value = parts.map((part) => String(part).padStart(2, "0")).join("-");
}

function serverTime(): Date {
  return new Date(performance.now() + offsetMs);
}
