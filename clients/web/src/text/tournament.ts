// A tournament in words.
import type { Standing, Tournament } from "picafija";
import { language } from "../state/preferences";
import { isArena, isOpen } from "../state/tournament/facts";
import { variantOf } from "../state/variant";
import { t } from ".";
import { length, regionalLanguage } from "./figures";
import { gameOf, secretRules } from "./variant";
import { en, es } from "./words/tournament";

/** The tournaments' own words, which follow the language switch as those of `t` do. */
export function words(): typeof en {
  return { en, es }[language.value];
}

export function titleOf({ name }: Tournament): string {
  return name || words().unnamed;
}

/** What a player goes by in the standings. */
export function entrantName({ profileId, name, number }: Standing): string {
  if (!profileId) return words().erased;
  return name || t().player(number);
}

/** Its phase, format, size and game, on one line. */
export function summaryOf(tournament: Tournament): string {
  const { phase, format, playerCount } = tournament;
  const parts = [
    words().phases[phase],
    words().formats[format],
    words().playerCount(playerCount),
    gameOf(tournament),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** How many matches are over and under way. It is empty before the start. */
export function progressOf(tournament: Tournament): string {
  if (isOpen(tournament)) return "";
  const { finishedMatches, totalMatches, liveMatches } = tournament;
  const played = isArena(tournament)
    ? words().played(finishedMatches)
    : words().playedOf(finishedMatches, totalMatches);
  return liveMatches > 0 ? `${played} · ${words().beingPlayed(liveMatches)}` : played;
}

/** The sentences that someone should read before they join. */
export function rulesOf(tournament: Tournament): string[] {
  const { turnSeconds = 0, secretSeconds = 0 } = tournament.rules ?? {};
  const pairing = isArena(tournament)
    ? [words().arenaRule(length(tournament.durationSeconds)), words().streakRule]
    : [words().roundRobinRule(tournament.matchesPerPair)];
  return [
    ...secretRules(variantOf(tournament)),
    words().pointsRule,
    ...pairing,
    words().clocksRule(length(turnSeconds), length(secretSeconds)),
    words().absenceRule,
    ...(tournament.rated ? [words().ratedRule] : []),
  ];
}

/** A moment such as "Sat 14 Mar, 10:30", in this device's time zone. */
export function momentInWords(moment: Date): string {
  return moment.toLocaleString(regionalLanguage(), {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}
