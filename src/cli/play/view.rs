//! What the player knows, and what their typing means. It does no I/O.

use std::time::{Duration, Instant, SystemTime};

use picafija::{
    Code,
    client::{self, Update},
    proto::{Phase, Room, Seat},
};
use rand::seq::IteratorRandom;

use super::text::{Language, printable};

/// What a typed line asks the server to do. A guess comes with its turn's number.
pub enum Move {
    Secret(String),
    Guess(String, u32),
    Resign,
}

/// The match as this player knows it, and as it has been told to them.
pub struct PlayerView {
    pub room: Room,
    pub language: Language,
    /// All that has happened, in words.
    pub log: Vec<String>,
    pub reconnecting: bool,
    /// The command with which a friend takes the free seat.
    join_command: String,
    /// The last of our turns that the server has answered. Its event may still be on the way.
    played: u32,
    /// Until the replay is over, the match's history has not all been told.
    caught_up: bool,
    /// The last event in the log.
    told: u32,
    /// When `room.now` was true.
    entered: Instant,
}

impl PlayerView {
    pub fn new(room: Room, language: Language, join_command: &str) -> Self {
        let mut log = vec![language.room(&printable(&room.code))];
        if room.phase() == Phase::Waiting && !room.listed {
            log.push(language.invite(join_command));
        }
        Self {
            room,
            language,
            log,
            reconnecting: false,
            join_command: join_command.into(),
            played: 0,
            told: 0,
            caught_up: false,
            entered: Instant::now(),
        }
    }

    pub fn is_seated(&self) -> bool {
        self.room.your_seat() != Seat::Unspecified
    }

    pub fn is_over(&self) -> bool {
        self.room.phase() == Phase::Ended
    }

    /// An ended room's own verdict waits for the replay of how it came about.
    pub fn has_told_the_end(&self) -> bool {
        self.is_over() && self.told == self.room.seq
    }

    pub fn wants_input(&self) -> bool {
        self.caught_up && (self.needs_secret() || self.turn().is_some())
    }

    /// What the match is waiting for.
    pub fn prompt(&self) -> String {
        match (self.turn(), self.room.turn) {
            _ if self.is_over() => self.language.verdict(&self.room),
            _ if self.needs_secret() => self.language.ask_secret(),
            (Some(number), _) => self.language.ask_guess(number),
            (None, Some(turn)) => self.language.turn_of(&self.language.name(&self.room, turn.seat)),
            (None, None) => self.language.waiting(self.room.phase()),
        }
    }

    /// By the server's clock, whatever this machine's says.
    pub fn time_left(&self) -> Option<Duration> {
        let deadline =
            self.room.turn.and_then(|turn| turn.deadline).or(self.room.secret_deadline)?;
        let now = SystemTime::try_from(self.room.now?).ok()? + self.entered.elapsed();
        Some(SystemTime::try_from(deadline).ok()?.duration_since(now).unwrap_or_default())
    }

    pub fn update(&mut self, update: &Update) {
        self.room.apply(update);
        let was_reconnecting =
            std::mem::replace(&mut self.reconnecting, matches!(update, Update::Reconnecting(_)));
        if was_reconnecting != self.reconnecting {
            self.log.push(self.language.connection(self.reconnecting));
        }
        match update {
            Update::Snapshot(room) => self.start_over(Room::clone(room)),
            Update::Event(event) => {
                self.told = event.seq;
                self.log.extend(self.language.event(&self.room, event));
            }
            Update::Presence(_) => self.caught_up = true,
            _ => {}
        }
    }

    /// The move that a typed line stands for. If there is none, the log says why.
    pub fn read(&mut self, line: &str) -> Option<Move> {
        let typed = tidy(line);
        let made = match (typed.as_str(), self.turn()) {
            _ if !self.is_seated() => return None,
            ("resign" | "rendirse", _) => Ok(Move::Resign),
            ("random" | "azar", _) if self.needs_secret() => {
                Ok(Move::Secret(Code::all().choose(&mut rand::rng())?.to_string()))
            }
            ("", _) => return None,
            (_, None) if !self.needs_secret() => Err(self.language.not_now()),
            (_, turn) => match (typed.parse::<Code>(), turn) {
                (Err(problem), _) => Err(self.language.bad_code(problem)),
                (Ok(_), Some(turn)) => Ok(Move::Guess(typed, turn)),
                (Ok(_), None) => Ok(Move::Secret(typed)),
            },
        };
        made.map_err(|complaint| self.log.push(complaint)).ok()
    }

    pub fn answered(&mut self, answer: client::Result<Move>) {
        match answer {
            Ok(Move::Secret(secret)) => {
                self.log.push(self.language.own_secret(&secret));
                self.room.your_secret = secret;
            }
            Ok(Move::Guess(_, turn)) => self.played = turn,
            // The end is on its way, and nothing more should be asked for.
            Ok(Move::Resign) => self.caught_up = false,
            Err(error) => self.log.push(printable(&error.to_string())),
        }
    }

    /// Forgets all that was known, and tells the match as `snapshot` has it.
    fn start_over(&mut self, snapshot: Room) {
        let fresh = Self::new(snapshot, self.language, &self.join_command);
        *self = Self { told: fresh.room.seq, ..fresh };
        let Self { room, language, log, .. } = self;
        log.extend(room.attempts.iter().map(|attempt| language.attempt(room, attempt)));
        log.push(language.restored());
        log.extend(room.outcome.as_ref().and_then(|outcome| language.secrets(room, outcome)));
    }

    fn needs_secret(&self) -> bool {
        let choosing = matches!(self.room.phase(), Phase::Waiting | Phase::Choosing);
        choosing && self.is_seated() && self.room.your_secret.is_empty()
    }

    fn turn(&self) -> Option<u32> {
        self.room.own_turn().filter(|&turn| turn > self.played)
    }
}

/// Drops spaces, dashes and a file's byte-order mark, and narrows full-width digits.
fn tidy(line: &str) -> String {
    let narrow = |c| match c {
        '０'..='９' => char::from_digit(c as u32 - '０' as u32, 10),
        '-' | '‐'..='―' | '−' | '－' | '\u{feff}' => None,
        c => (!c.is_whitespace()).then(|| c.to_ascii_lowercase()),
    };
    line.chars().filter_map(narrow).collect()
}
