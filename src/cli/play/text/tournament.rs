//! The words of `picafija tournament`.

use std::time::SystemTime;

use picafija::proto::{Room, Standing, Tournament, TournamentFormat, TournamentPhase};
use prost_types::Timestamp;

use super::{Language, isolated, printable, shortened};

/// The columns that a line of the standings needs before the name, with and without the profile id.
const FULL_LINE: usize = 58;
const COMPACT_LINE: usize = 12;
/// The columns that are worth leaving for a name.
const SHORTEST_NAME: usize = 12;

impl Language {
    /// What its organiser needs next. The first line ends with the code.
    pub fn tournament_created(
        self,
        tournament: &Tournament,
        page: &str,
        start: &str,
    ) -> Vec<String> {
        let code = printable(&tournament.code);
        let mut lines = vec![say!(self, "Tournament {code}", "Torneo {code}")];
        lines.extend(self.terms(tournament));
        lines.extend([
            say!(
                self,
                "People join at {page}#tournament={code}",
                "Las personas entran en {page}#tournament={code}"
            ),
            say!(
                self,
                "Bots join with PICAFIJA_TOURNAMENT={code}",
                "Los bots entran con PICAFIJA_TOURNAMENT={code}"
            ),
            say!(
                self,
                "For a projector: {page}#wall={code}",
                "Para un proyector: {page}#wall={code}"
            ),
            say!(self, "To start it: {start}", "Para empezarlo: {start}"),
        ]);
        lines
    }

    /// A tournament with its standings, in lines of `width`.
    pub fn tournament(self, tournament: &Tournament, width: usize) -> Vec<String> {
        let mut lines = vec![title(tournament)];
        lines.extend(self.terms(tournament));
        lines.push(self.progress(tournament));
        if !tournament.standings.is_empty() {
            lines.push(String::new());
            lines.extend(self.standings(&tournament.standings, width));
        }
        lines
    }

    /// How far a tournament has come, in one line.
    pub fn progress(self, tournament: &Tournament) -> String {
        let Tournament { player_count, finished_matches, live_matches, total_matches, .. } =
            tournament;
        let time_to = |time| time_between(tournament.now, time);
        match (tournament.phase(), time_to(tournament.starts_at), time_to(tournament.ends_at)) {
            (TournamentPhase::Open, None, _) => {
                say!(self, "Open. Players: {player_count}.", "Abierto. Jugadores: {player_count}.")
            }
            (TournamentPhase::Open, Some(wait), _) => say!(
                self,
                "Open. Players: {player_count}. It starts in {wait}.",
                "Abierto. Jugadores: {player_count}. Empieza en {wait}."
            ),
            (TournamentPhase::Running, _, None) => say!(
                self,
                "Running. Matches: {finished_matches} of {total_matches} over, {live_matches} under way.",
                "En juego. Partidas: {finished_matches} de {total_matches} terminadas, {live_matches} en curso."
            ),
            (TournamentPhase::Running, _, Some(left)) => say!(
                self,
                "Running, for {left} more. Matches: {finished_matches} over, {live_matches} under way.",
                "En juego, por {left} más. Partidas: {finished_matches} terminadas, {live_matches} en curso."
            ),
            (TournamentPhase::Cancelled, ..) => say!(self, "Cancelled.", "Cancelado."),
            _ => say!(
                self,
                "Ended. Matches: {finished_matches}.",
                "Terminado. Partidas: {finished_matches}."
            ),
        }
    }

    /// A list of one's own tournaments.
    pub fn tournaments(self, tournaments: &[Tournament]) -> Vec<String> {
        if tournaments.is_empty() {
            return vec![say!(self, "You have no tournaments.", "No tienes torneos.")];
        }
        let line = |tournament: &Tournament| {
            let phase = match tournament.phase() {
                TournamentPhase::Open => say!(self, "open", "abierto"),
                TournamentPhase::Running => say!(self, "running", "en juego"),
                TournamentPhase::Cancelled => say!(self, "cancelled", "cancelado"),
                _ => say!(self, "ended", "terminado"),
            };
            format!("{phase:<9}  {}", title(tournament))
        };
        tournaments.iter().map(line).collect()
    }

    pub fn not_a_time(self) -> String {
        say!(
            self,
            "use a time with its unit, such as 20m or 1h",
            "usa un tiempo con su unidad, como 20m o 1h"
        )
    }

    pub fn not_an_arenas_length(self) -> String {
        say!(self, "an arena lasts from 1s to 24h", "una arena dura de 1s a 24h")
    }

    pub fn tournaments_are_on_the_page(self) -> String {
        say!(
            self,
            "that link is a tournament's: open it in a browser",
            "ese enlace es de un torneo: ábrelo en un navegador"
        )
    }

    pub fn no_tournaments(self) -> String {
        say!(
            self,
            "this server is too old for tournaments",
            "este servidor es demasiado antiguo para los torneos"
        )
    }

    /// Its format, its clock and any variant.
    fn terms(self, tournament: &Tournament) -> Vec<String> {
        let (count, length) =
            (tournament.matches_per_pair, span(tournament.duration_seconds.into()));
        let format = match (tournament.format(), count) {
            (TournamentFormat::Arena, _) => {
                say!(self, "An arena of {length}", "Una arena de {length}")
            }
            (_, 1) => say!(
                self,
                "A round robin, with one match for each pair",
                "Una liga, con una partida por pareja"
            ),
            _ => say!(
                self,
                "A round robin, with {count} matches for each pair",
                "Una liga, con {count} partidas por pareja"
            ),
        };
        let turn = tournament.rules.unwrap_or_default().turn_seconds;
        let mut lines =
            vec![say!(self, "{format} and {turn} s a turn.", "{format} y {turn} s por turno.")];
        lines.extend(self.variant(&Room { variant: tournament.variant, ..Default::default() }));
        lines.extend(tournament.rated.then(|| say!(self, "It is rated.", "Es puntuado.")));
        lines
    }

    fn standings(self, standings: &[Standing], width: usize) -> Vec<String> {
        let is_compact = width < FULL_LINE + SHORTEST_NAME;
        let heading = match is_compact {
            true => say!(self, "   #   Pts  Name", "   #   Pts  Nombre"),
            false => say!(
                self,
                "   #  Points      Won   Drawn     Lost  Profile id        Name",
                "   #  Puntos  Ganadas Empates Perdidas  Perfil            Nombre"
            ),
        };
        let line = |standing: &Standing| {
            let Standing { rank, points, wins, draws, losses, .. } = standing;
            let figures = match is_compact {
                true => format!("{rank:>4} {points:>5}"),
                false => {
                    let id = printable(&standing.profile_id);
                    format!("{rank:>4}  {points:>6}  {wins:>7} {draws:>7} {losses:>8}  {id:<16}")
                }
            };
            let room = width.saturating_sub(if is_compact { COMPACT_LINE } else { FULL_LINE });
            format!("{figures}  {}", isolated(&shortened(&self.entrant(standing), room)))
        };
        [heading].into_iter().chain(standings.iter().map(line)).collect()
    }

    fn entrant(self, standing: &Standing) -> String {
        let number = standing.number;
        let name = match printable(&standing.name) {
            name if name.is_empty() => say!(self, "Player {number}", "Jugador {number}"),
            name => name,
        };
        if standing.withdrawn { say!(self, "(out) {name}", "(fuera) {name}") } else { name }
    }
}

/// Its code, and its name if it has one.
fn title(tournament: &Tournament) -> String {
    let name = isolated(&printable(&tournament.name));
    format!("{}  {name}", printable(&tournament.code)).trim_end().into()
}

/// How long it is from `now` until `time`, if there is such a time.
fn time_between(now: Option<Timestamp>, time: Option<Timestamp>) -> Option<String> {
    let [now, time] = [now?, time?].map(SystemTime::try_from);
    let left = time.ok()?.duration_since(now.ok()?).unwrap_or_default();
    Some(span(left.as_secs_f64().round() as u64))
}

/// A length of time in its two largest units, which read the same in each language.
fn span(seconds: u64) -> String {
    let units = [(seconds / 3600, "h"), (seconds / 60 % 60, "min"), (seconds % 60, "s")];
    let parts = units.iter().filter(|(count, _)| *count > 0).take(2);
    let parts: Vec<_> = parts.map(|(count, unit)| format!("{count} {unit}")).collect();
    if parts.is_empty() { "0 s".into() } else { parts.join(" ") }
}
