// The home screen's lists of tournaments and matches. They are fetched with those lists.
import { TournamentFormat, TournamentPhase } from "picafija";
import { count } from "./count";

/** Words by an enum's value. One that is newer than this page has none. */
type ByValue = Partial<Record<number, string>>;

export const en = {
  yourTournaments: "Your tournaments",
  openTournaments: "Open to everyone",
  liveMatches: "Live matches to watch",
  unnamed: "Tournament",
  formats: {
    [TournamentFormat.ROUND_ROBIN]: "Round robin",
    [TournamentFormat.ARENA]: "Arena",
  } as ByValue,
  phases: {
    [TournamentPhase.OPEN]: "Not started",
    [TournamentPhase.RUNNING]: "Under way",
    [TournamentPhase.ENDED]: "Finished",
    [TournamentPhase.CANCELLED]: "Cancelled",
  } as ByValue,
  playerCount: (players: number) => count(players, "player"),
  versus: (one: string, other: string) => `${one} vs ${other}`,
};

export const es: typeof en = {
  yourTournaments: "Tus torneos",
  openTournaments: "Abiertos a todos",
  liveMatches: "Partidas en vivo",
  unnamed: "Torneo",
  formats: {
    [TournamentFormat.ROUND_ROBIN]: "Liga",
    [TournamentFormat.ARENA]: "Arena",
  },
  phases: {
    [TournamentPhase.OPEN]: "Sin empezar",
    [TournamentPhase.RUNNING]: "En curso",
    [TournamentPhase.ENDED]: "Terminado",
    [TournamentPhase.CANCELLED]: "Cancelado",
  },
  playerCount: (players) => count(players, "participante"),
  versus: (one, other) => `${one} contra ${other}`,
};
