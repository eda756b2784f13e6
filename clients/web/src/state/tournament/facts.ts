// What follows from a tournament's fields.
import { type Standing, type Tournament, TournamentFormat, TournamentPhase } from "picafija";

export function isArena({ format }: Tournament): boolean {
  return format === TournamentFormat.ARENA;
}

export function isOpen({ phase }: Tournament): boolean {
  return phase === TournamentPhase.OPEN;
}

export function isRunning({ phase }: Tournament): boolean {
  return phase === TournamentPhase.RUNNING;
}

/** Whether it has ended or been cancelled. */
export function isOver({ phase }: Tournament): boolean {
  return phase >= TournamentPhase.ENDED;
}

export function takesPlayers(tournament: Tournament): boolean {
  return isOpen(tournament) || (isArena(tournament) && isRunning(tournament));
}

/** Whether it was played to its end, and someone scored. */
export function hasPodium({ phase, standings }: Tournament): boolean {
  return phase === TournamentPhase.ENDED && standings.some(({ points }) => points > 0);
}

/** The viewer's line, if they have joined. */
export function ownStanding({ standings }: Tournament): Standing | undefined {
  return standings.find(({ you }) => you);
}

/** One of its moments as a date. An unset one is the start of 1970. */
export function dateFrom(moment: Tournament["now"]): Date {
  return new Date(Number(moment?.seconds ?? 0n) * 1_000 + (moment?.nanos ?? 0) / 1_000_000);
}

/** Whether a round robin's player has a result for each of their matches. */
export function hasPlayedAll(tournament: Tournament, { wins, draws, losses }: Standing): boolean {
  const matches = (tournament.playerCount - 1) * tournament.matchesPerPair;
  return !isArena(tournament) && wins + draws + losses >= matches;
}
