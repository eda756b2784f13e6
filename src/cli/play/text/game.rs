//! The words of a match, from sitting down to the verdict.

use picafija::proto::{
    Attempt, EndReason, Event, Outcome, Phase, Player, Room, Seat, Series, event::Kind,
};

use super::{Language, printable};
use crate::cli::play::removal::Removal;

impl Language {
    pub fn room(self, code: &str) -> String {
        say!(self, "Room {code}", "Sala {code}")
    }

    pub fn invite(self, command: &str) -> String {
        say!(self, "Your friend joins with: {command}", "Tu rival entra con: {command}")
    }

    pub fn challenge(self, room: &Room, invited: &Player) -> String {
        let (host, invited) = (self.name(room, Seat::One.into()), self.player(invited));
        say!(self, "{host} challenges {invited}.", "{host} reta a {invited}.")
    }

    /// Both players' ratings, as they were when they sat down.
    pub fn rated(self, room: &Room) -> String {
        let ratings = room.players.iter().map(|one| format!("{} {}", self.player(one), one.rating));
        let ratings = ratings.collect::<Vec<_>>().join(", ");
        say!(self, "A rated match: {ratings}.", "Partida puntuada: {ratings}.")
    }

    /// The score before this match, in a run of rematches.
    pub fn series(self, room: &Room, series: Series) -> String {
        let Series { seat_one_wins, seat_two_wins, .. } = series;
        let [one, two] = [Seat::One, Seat::Two].map(|seat| self.name(room, seat.into()));
        let score = format!("{one} {seat_one_wins}, {two} {seat_two_wins}");
        say!(self, "A rematch. Wins so far: {score}.", "Revancha. Victorias hasta ahora: {score}.")
    }

    /// The few lines of help that stay under the board.
    pub fn hint(self, is_seated: bool) -> String {
        let words = match is_seated {
            true => say!(
                self,
                "Type \"resign\" to give up, \"quit\" to leave, or \"help\".",
                "Escribe \"rendirse\", \"salir\" o \"ayuda\"."
            ),
            false => say!(self, "Type \"quit\" to leave.", "Escribe \"salir\" para irte."),
        };
        format!("{}\n{words}", self.scoring())
    }

    pub fn help(self, room: &Room) -> Vec<String> {
        let shape = self.shape(room);
        vec![
            say!(
                self,
                "Find your opponent's secret before they find yours. A secret or a guess is {shape}.",
                "Adivina el secreto de tu rival antes de que adivine el tuyo. Un secreto o un intento son {shape}."
            ),
            self.scoring(),
            String::new(),
            say!(self, "random: picks your secret.", "azar: elige tu secreto."),
            say!(self, "resign: gives up.", "rendirse: da la partida por perdida."),
            say!(
                self,
                "withdraw: takes back your challenge, or your offer of a rematch.",
                "retirar: anula tu reto, o tu oferta de revancha."
            ),
            say!(
                self,
                "rematch, accept, decline: offer or answer a rematch, after the match.",
                "revancha, aceptar, rechazar: ofrecen o responden una revancha, al terminar."
            ),
            say!(
                self,
                "review: goes over each guess, after the match.",
                "repasar: recorre cada intento, al terminar."
            ),
            say!(
                self,
                "quit, or Ctrl-C: leaves. An unfinished match goes on.",
                "salir, o Ctrl-C: sale. Una partida sin terminar sigue."
            ),
        ]
    }

    fn scoring(self) -> String {
        say!(
            self,
            "Fija: right digit, right place. Pica: right digit, wrong place.",
            "Fija: cifra correcta en su lugar. Pica: cifra correcta en otro lugar."
        )
    }

    pub fn columns(self, is_compact: bool) -> String {
        match is_compact {
            true => say!(self, "  # Guess P F", "  # Int.  P F"),
            false => say!(self, "  #  Guess    Picas  Fijas", "  #  Intento  Picas  Fijas"),
        }
    }

    /// The sign that some rows of guesses are off the screen.
    pub fn hidden_rows(self, above: usize, below: usize) -> String {
        let counts = match (above, below) {
            (_, 0) => format!("↑ {above}"),
            (0, _) => format!("↓ {below}"),
            _ => format!("↑ {above} ↓ {below}"),
        };
        say!(self, "{counts} more (arrow keys)", "{counts} más (flechas)")
    }

    pub fn away(self) -> String {
        say!(self, "away", "ausente")
    }

    pub fn ask_secret(self, room: &Room) -> String {
        let shape = self.shape(room);
        say!(
            self,
            "Choose your secret: {shape}, or \"random\".",
            "Elige tu secreto: {shape}, o \"azar\"."
        )
    }

    pub fn own_secret(self, secret: &str) -> String {
        say!(self, "Your secret is {secret}.", "Tu secreto es {secret}.")
    }

    pub fn ask_guess(self, turn: u32) -> String {
        say!(self, "Your turn: guess {turn}.", "Tu turno: intento {turn}.")
    }

    pub fn turn_of(self, name: &str) -> String {
        say!(self, "{name} is guessing.", "Le toca a {name}.")
    }

    pub fn waiting(self, phase: Phase) -> String {
        match phase {
            Phase::Waiting => say!(self, "Waiting for an opponent.", "Esperando a un rival."),
            _ => say!(self, "Waiting for both secrets.", "Esperando los dos secretos."),
        }
    }

    pub fn not_now(self) -> String {
        say!(self, "It is not your turn yet.", "Aún no es tu turno.")
    }

    pub fn connection(self, lost: bool) -> String {
        if lost {
            say!(self, "Reconnecting…", "Reconectando…")
        } else {
            say!(self, "Connected again.", "Conexión recuperada.")
        }
    }

    pub fn restored(self) -> String {
        say!(
            self,
            "The server was restored, so the latest moves may have been undone.",
            "El servidor se restauró, y las últimas jugadas pueden haberse deshecho."
        )
    }

    pub fn verdict(self, room: &Room) -> String {
        if let Some(invited) = &room.invited {
            return self.challenge_ended(room, invited);
        }
        let outcome = room.outcome.clone().unwrap_or_default();
        let winner = self.name(room, outcome.winner);
        let who = match outcome.winner() {
            Seat::Unspecified => say!(self, "Nobody wins", "No gana nadie"),
            seat if seat == room.your_seat() => say!(self, "You win", "Ganaste"),
            _ => say!(self, "{winner} wins", "Gana {winner}"),
        };
        match outcome.reason() {
            EndReason::BothSolved => {
                say!(self, "{who}: both solved it.", "{who}: ambos acertaron.")
            }
            EndReason::Resigned => say!(self, "{who}, by resignation.", "{who}, por rendición."),
            EndReason::Abandoned | EndReason::Expired => {
                say!(self, "{who}: time ran out.", "{who}: se acabó el tiempo.")
            }
            EndReason::TurnLimit => {
                say!(self, "{who}: the turns ran out.", "{who}: se acabaron los turnos.")
            }
            EndReason::Aborted => {
                say!(self, "{who}: the match was called off.", "{who}: la partida se canceló.")
            }
            _ => say!(self, "{who}!", "¡{who}!"),
        }
    }

    /// The verdict for a player whose removal ended the match.
    pub fn verdict_after_removal(self, room: &Room, removal: Removal) -> String {
        let removed = self.removed(removal);
        let winner = room.outcome.as_ref().map_or(Seat::Unspecified, |outcome| outcome.winner());
        let name = self.name(room, winner.into());
        match winner {
            Seat::Unspecified => {
                say!(self, "{removed} The match is called off.", "{removed} La partida se cancela.")
            }
            _ => say!(self, "{removed} {name} wins.", "{removed} Gana {name}."),
        }
    }

    pub fn removed(self, removal: Removal) -> String {
        match removal {
            Removal::Banned => say!(
                self,
                "You have been banned from this server.",
                "Te han vetado en este servidor."
            ),
            Removal::Erased => say!(
                self,
                "Your player has been erased from this server.",
                "Tu jugador ha sido borrado de este servidor."
            ),
        }
    }

    /// How a challenge ended with no match. The server does not say who called it off.
    fn challenge_ended(self, room: &Room, invited: &Player) -> String {
        let name = self.player(invited);
        let has_expired = room.outcome.as_ref().is_some_and(|it| it.reason() == EndReason::Expired);
        match room.your_seat() {
            _ if has_expired => say!(
                self,
                "The challenge to {name} expired with no answer.",
                "El reto a {name} caducó sin respuesta."
            ),
            Seat::Unspecified => say!(
                self,
                "The challenge to {name} was declined or withdrawn.",
                "El reto a {name} fue rechazado o retirado."
            ),
            _ => say!(
                self,
                "{name} declined the challenge, unless you withdrew it from elsewhere.",
                "{name} rechazó el reto, salvo que lo retiraras desde otro lugar."
            ),
        }
    }

    /// Who made a guess, the guess and its score.
    pub fn attempt(self, room: &Room, attempt: &Attempt) -> String {
        format!("{}: {}", self.name(room, attempt.seat), scored(attempt))
    }

    /// The revealed secrets. A match that never started has none.
    pub fn secrets(self, room: &Room, outcome: &Outcome) -> Option<String> {
        let secrets = outcome
            .secrets
            .iter()
            .map(|shown| format!("{} {}", self.name(room, shown.seat), printable(&shown.secret)))
            .reduce(|one, two| format!("{one}, {two}"))?;
        Some(say!(self, "The secrets: {secrets}.", "Los secretos: {secrets}."))
    }

    pub fn event(self, room: &Room, event: &Event) -> Option<String> {
        let name = |seat| self.name(room, seat);
        Some(match event.kind.as_ref()? {
            Kind::PlayerJoined(joined) => {
                let name = name(joined.player.as_ref()?.seat);
                say!(self, "{name} joined.", "{name} entró.")
            }
            Kind::SecretSubmitted(submitted) if submitted.seat != room.your_seat => {
                let name = name(submitted.seat);
                say!(self, "{name} chose a secret.", "{name} eligió su secreto.")
            }
            Kind::GuessScored(scored) => self.attempt(room, scored.attempt.as_ref()?),
            Kind::TurnTimedOut(timed_out) => {
                let name = name(timed_out.turn?.seat);
                say!(self, "{name} ran out of time.", "A {name} se le acabó el tiempo.")
            }
            Kind::DeadlineExtended(_) => say!(
                self,
                "The server was away, so the clock has more time.",
                "El servidor estuvo caído, así que el reloj tiene más tiempo."
            ),
            Kind::MatchEnded(ended) => self.secrets(room, ended.outcome.as_ref()?)?,
            _ => return None,
        })
    }
}

/// A guess and its score, which read the same in each language.
pub fn scored(attempt: &Attempt) -> String {
    let count = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let picas = count(attempt.picas, "pica");
    let fijas = count(attempt.fijas, "fija");
    format!("{} → {picas}, {fijas}", printable(&attempt.guess))
}
