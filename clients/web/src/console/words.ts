// How the console says the API's values. It is in English, as the flags and the log are.
import type { Timestamp } from "@bufbuild/protobuf/wkt";
import { EndReason, Level, Phase, type Player, type Room } from "picafija";

export const PHASES: Record<Phase, string> = {
  [Phase.UNSPECIFIED]: "Any",
  [Phase.WAITING]: "Waiting",
  [Phase.CHOOSING]: "Choosing",
  [Phase.PLAYING]: "Playing",
  [Phase.ENDED]: "Ended",
};

const ENDINGS: Partial<Record<EndReason, string>> = {
  [EndReason.SOLVED]: "Solved",
  [EndReason.BOTH_SOLVED]: "Both solved",
  [EndReason.RESIGNED]: "Resigned",
  [EndReason.ABANDONED]: "Abandoned",
  [EndReason.TURN_LIMIT]: "Turn limit",
  [EndReason.ABORTED]: "Aborted",
  [EndReason.EXPIRED]: "Expired",
};

/** A room's phase, or how it ended. */
export function stateOf({ phase, outcome }: Room): string {
  return (outcome && ENDINGS[outcome.reason]) ?? PHASES[phase];
}

export function nameOf({ name, computer, profileId }: Player): string {
  if (computer) return `Computer (${Level[computer]?.toLowerCase()})`;
  return profileId ? name || "(no name)" : "(erased)";
}

export function figure(count: number): string {
  return count.toLocaleString("en", { maximumFractionDigits: count < 10 ? 2 : 0 });
}

export function dateAndTime(time: Timestamp | undefined): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return time ? new Date(Number(time.seconds) * 1000).toLocaleString("en-GB", style) : "";
}

/** How long it is from one time to a later one, in the largest unit that fits. */
export function between(from: Timestamp | undefined, to: Timestamp | undefined): string {
  const seconds = from && to ? Math.max(0, Number(to.seconds - from.seconds)) : 0;
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.floor(seconds / 60)} min` : `${Math.floor(seconds / 3600)} h`;
}
