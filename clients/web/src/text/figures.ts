// Numbers, lengths of time and dates.
import type { Room, Rules } from "picafija";
import { language } from "../state/preferences";
import { t } from ".";

const [MINUTE, HOUR, DAY] = [60, 60 * 60, 24 * 60 * 60];

/** A count, or an average with two decimals at most. */
export function figure(number: number): string {
  return number.toLocaleString(language.value, { maximumFractionDigits: number < 10 ? 2 : 0 });
}

/** The length of a clock, such as "5 min". */
export function length(seconds: number): string {
  if (seconds === DAY) return t().oneDay;
  if (seconds % HOUR === 0) return `${seconds / HOUR} h`;
  return seconds > MINUTE && seconds % MINUTE === 0 ? `${seconds / MINUTE} min` : `${seconds} s`;
}

export function turnClockInWords(rules: Rules | undefined): string {
  return rules?.turnSeconds ? t().perTurn(length(rules.turnSeconds)) : t().noTurnClock;
}

/** A clock's face, such as "0:59" or "23:59:59". */
export function clockFace(seconds: number): string {
  const minutes = Math.floor(seconds / MINUTE);
  const pad = (part: number): string => String(part % 60).padStart(2, "0");
  const lead = seconds < HOUR ? minutes : `${Math.floor(seconds / HOUR)}:${pad(minutes)}`;
  return `${lead}:${pad(seconds)}`;
}

/** A room's or a tournament's code as it is read out, such as "ABCD-2345". */
export function inHalves(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

export function openedAt({ createdAt }: Room): Date {
  return new Date(Number(createdAt?.seconds ?? 0n) * 1_000);
}

/** A date as this browser's region writes it, with the year only if it is not this one. */
export function dateOf(moment: Date): string {
  const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return moment.toLocaleDateString(regionalLanguage(), {
    day: "numeric",
    month: "short",
    year,
  });
}

/** The page's language, with this browser's region if it names one for that language. */
export function regionalLanguage(): string {
  return navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
}
