//! Profiles, leaderboards and lists of rooms, as lines.
//!
//! A name always comes last in its row, so no width that it may have can break a column.

use picafija::proto::{Phase, Player, Profile, Room, Seat};

use super::{Language, printable};

/// The columns that a leaderboard needs in its full form, with a short name.
const FULL_LEADERBOARD: usize = 72;

impl Language {
    pub fn profile(self, profile: &Profile) -> Vec<String> {
        let Profile { wins, losses, draws, rank, .. } = profile;
        let (name, id) = (self.owner(profile), printable(&profile.profile_id));
        let rating = profile.rating.unwrap_or_default();
        let points = match rating.provisional {
            true => format!("{} (provisional)", rating.value),
            false => rating.value.to_string(),
        };
        let mut lines = vec![
            say!(self, "Name        {name}", "Nombre      {name}"),
            say!(self, "Profile id  {id}", "Perfil      {id}"),
            say!(self, "Rating      {points}", "Puntuación  {points}"),
            say!(
                self,
                "Record      {wins} won, {losses} lost, {draws} drawn",
                "Historial   ganadas {wins}, perdidas {losses}, empatadas {draws}"
            ),
        ];
        let remarks = [
            (*rank > 0, say!(self, "Rank        {rank}", "Puesto      {rank}")),
            (profile.bot, say!(self, "A bot.", "Es un bot.")),
            (profile.online, say!(self, "Online now.", "En línea ahora.")),
            (profile.banned, say!(self, "Banned from this server.", "Tiene vetado este servidor.")),
            (!profile.takes_challenges, say!(self, "Takes no challenges.", "No acepta retos.")),
        ];
        lines.extend(remarks.into_iter().filter_map(|(applies, line)| applies.then_some(line)));
        lines
    }

    pub fn how_to_challenge(self, command: &str) -> String {
        say!(self, "To challenge this player: {command}", "Para retar a este jugador: {command}")
    }

    pub fn leaderboard(self, profiles: &[Profile], width: usize) -> Vec<String> {
        if profiles.is_empty() {
            return vec![say!(
                self,
                "Nobody is on this leaderboard yet. A player joins it once their rating is not provisional.",
                "Aún no hay nadie en esta clasificación. Se entra cuando la puntuación deja de ser provisional."
            )];
        }
        if width < FULL_LEADERBOARD {
            return profiles.iter().flat_map(|profile| self.compact_entry(profile)).collect();
        }
        let heading = say!(
            self,
            "  Rank  Rating      Won      Lost    Drawn  Profile id        Name",
            "Puesto  Puntos  Ganadas  Perdidas  Empates  Perfil            Nombre"
        );
        let rows = profiles.iter().map(|profile| {
            let Profile { rank, wins, losses, draws, .. } = profile;
            let rating = profile.rating.unwrap_or_default().value;
            let (id, name) = (printable(&profile.profile_id), self.owner(profile));
            format!("{rank:>6}  {rating:>6}  {wins:>7}  {losses:>8}  {draws:>7}  {id:<16}  {name}")
        });
        [heading].into_iter().chain(rows).collect()
    }

    /// The challenges to this player, and the commands that answer one.
    pub fn challenges(self, rooms: &[Room], accept: &str, decline: &str) -> Vec<String> {
        if rooms.is_empty() {
            return vec![say!(self, "Nobody has challenged you.", "Nadie te ha retado.")];
        }
        let mut lines = vec![
            say!(self, "Challenges to you", "Retos para ti"),
            say!(self, "  Room      Clock    Rating  From", "  Sala      Reloj    Puntos  De"),
        ];
        for room in rooms {
            let (code, name) = (printable(&room.code), self.name(room, Seat::One.into()));
            let rating = room.players.first().map_or(0, |player| player.rating);
            let clock = match room.rules.unwrap_or_default().turn_seconds {
                0 => "-".into(),
                seconds => format!("{seconds} s"),
            };
            lines.push(format!("  {code:<8}  {clock:<7}  {rating:>6}  {name}"));
            lines.extend(self.variant(room).map(|variant| format!("{:12}{variant}", "")));
        }
        lines.push(say!(self, "To accept one: {accept}", "Para aceptar uno: {accept}"));
        lines.push(say!(self, "To decline one: {decline}", "Para rechazar uno: {decline}"));
        lines
    }

    /// This player's unfinished matches, and the command that returns to one.
    pub fn matches(self, rooms: &[Room], resume: &str) -> Vec<String> {
        if rooms.is_empty() {
            return vec![self.no_matches()];
        }
        let mut lines = vec![
            say!(self, "Your unfinished matches", "Tus partidas sin terminar"),
            say!(self, "  Room      Waits for     Opponent", "  Sala      Espera        Rival"),
        ];
        for room in rooms {
            let opponent = room.players.iter().find(|player| player.seat != room.your_seat);
            let name = opponent.or(room.invited.as_ref()).map_or("-".into(), |it| self.player(it));
            lines.push(format!("  {:<8}  {:<12}  {name}", printable(&room.code), self.wait(room)));
        }
        lines.push(say!(self, "To return to one: {resume}", "Para volver a una: {resume}"));
        lines
    }

    /// One player's place on a leaderboard, for a narrow terminal.
    fn compact_entry(self, profile: &Profile) -> [String; 3] {
        let Profile { rank, wins, losses, draws, .. } = profile;
        let rating = profile.rating.unwrap_or_default().value;
        [
            format!("{rank}. {rating}  {}", self.owner(profile)),
            say!(
                self,
                "   {wins} won, {losses} lost, {draws} drawn",
                "   ganadas {wins}, perdidas {losses}, empates {draws}"
            ),
            format!("   {}", printable(&profile.profile_id)),
        ]
    }

    /// What an unfinished room is waiting for.
    fn wait(self, room: &Room) -> String {
        match room.phase() {
            Phase::Waiting if room.invited.is_some() => say!(self, "an answer", "respuesta"),
            Phase::Waiting => say!(self, "an opponent", "un rival"),
            Phase::Choosing if room.your_secret.is_empty() => {
                say!(self, "your secret", "tu secreto")
            }
            Phase::Choosing => say!(self, "their secret", "su secreto"),
            _ if room.own_turn().is_some() => say!(self, "your guess", "tu intento"),
            _ => say!(self, "their guess", "su intento"),
        }
    }

    pub(super) fn name_and_profile(self, player: &Player) -> String {
        let name = self.player(player);
        match printable(&player.profile_id).as_str() {
            "" => name,
            id => say!(self, "{name} (profile {id})", "{name} (perfil {id})"),
        }
    }
}
