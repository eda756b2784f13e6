//! What the player knows, and what their typing means. It does no I/O.

mod after_match;

use std::time::{Duration, Instant, SystemTime};

use picafija::{
    client::{self, Update},
    proto::{Phase, ReviewedAttempt, Room, Seat},
};

use self::after_match::AfterMatch;
use super::{
    removal::Removal,
    text::{Language, printable},
};

/// What a typed line asks the server to do. A guess comes with its turn's number.
pub enum Move {
    Secret(String),
    Guess(String, u32),
    Resign,
    /// Offers a rematch, or accepts one.
    Rematch,
    /// Declines a rematch, or withdraws one's own offer.
    DeclineRematch,
    Review,
}

/// What the server made of a [`Move`].
pub enum Answer {
    Secret(String),
    /// The turn with this number is played.
    Guessed(u32),
    Resigned,
    /// The new room's code, if both have asked for it.
    Rematch(Option<String>),
    Review(Vec<ReviewedAttempt>),
    /// The move was refused, because the player can no longer play.
    Removed(Removal),
}

/// The match as this player knows it, and as it has been told to them.
pub struct MatchView {
    pub room: Room,
    pub language: Language,
    /// All that has happened, in words.
    pub log: Vec<String>,
    pub reconnecting: bool,
    /// Whether the player stays after the match, for a rematch or a review.
    pub stays: bool,
    /// Whether the room's events have ended.
    pub has_heard_all: bool,
    /// The command with which a friend takes the free seat.
    join_command: String,
    /// The last of our turns that the server has answered. Its event may still be on the way.
    played: u32,
    /// Until the replay is over, the match's history has not all been told.
    caught_up: bool,
    /// The last event in the log.
    told: u32,
    /// Where in the log the answer to the last typed line is, if that was a complaint.
    complaint: Option<usize>,
    /// Whether the match had ended before this terminal came to it.
    came_after_the_end: bool,
    /// Whether this terminal gave up the match, or withdrew the challenge.
    has_resigned: bool,
    /// When `room.now` was true.
    entered: Instant,
    after_match: AfterMatch,
}

impl MatchView {
    pub fn new(room: Room, language: Language, join_command: &str, would_stay: bool) -> Self {
        let is_seated = room.your_seat() != Seat::Unspecified;
        Self {
            log: opening(&room, language, join_command),
            stays: would_stay && is_seated && room.rematch_room_code.is_empty(),
            came_after_the_end: room.phase() == Phase::Ended,
            room,
            language,
            reconnecting: false,
            has_heard_all: false,
            join_command: join_command.into(),
            played: 0,
            told: 0,
            complaint: None,
            has_resigned: false,
            caught_up: false,
            entered: Instant::now(),
            after_match: AfterMatch::default(),
        }
    }

    pub fn is_seated(&self) -> bool {
        self.room.your_seat() != Seat::Unspecified
    }

    /// Empty for a spectator, and on a server that has no profiles.
    pub fn own_profile_id(&self) -> String {
        let own = self.room.players.iter().find(|player| player.seat == self.room.your_seat);
        own.map(|player| player.profile_id.clone()).unwrap_or_default()
    }

    /// The log, and apart from it its last entry if that complains of what was typed.
    pub fn log_and_complaint(&self) -> (&[String], Option<&String>) {
        match self.log.split_last() {
            Some((last, rest)) if self.complaint == Some(rest.len()) => (rest, Some(last)),
            _ => (&self.log, None),
        }
    }

    pub fn is_over(&self) -> bool {
        self.room.phase() == Phase::Ended
    }

    pub fn wants_input(&self) -> bool {
        let has_a_move = self.caught_up && (self.needs_secret() || self.turn().is_some());
        has_a_move || (self.lingers() && !self.awaits_ratings())
    }

    /// What the game is waiting for.
    pub fn prompt(&self) -> String {
        match (self.turn(), self.room.turn) {
            _ if self.lingers() => self.prompt_after_match(),
            _ if self.is_over() => String::new(),
            _ if self.needs_secret() => self.language.ask_secret(&self.room),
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
                self.tell_of_rematch(event);
            }
            Update::Presence(_) => self.caught_up = true,
            _ => {}
        }
    }

    /// The move that a typed line stands for. If there is none, the log says why.
    pub fn read(&mut self, line: &str) -> Option<Move> {
        let typed = tidy(line);
        let is_a_challenge = self.room.invited.is_some();
        self.complaint = None;
        let made = match (typed.as_str(), self.turn()) {
            _ if !self.is_seated() => return None,
            ("", _) => return None,
            (word, _) if self.is_over() => self.read_after_match(word),
            ("resign" | "rendirse", _) => Ok(Move::Resign),
            ("withdraw" | "retirar", _) if is_a_challenge => Ok(Move::Resign),
            ("random" | "azar", _) if self.needs_secret() => {
                Ok(Move::Secret(self.room.random_code()?.to_string()))
            }
            (_, None) if !self.needs_secret() => Err(self.language.not_now()),
            (_, turn) => match (self.room.flaw_in(&typed), turn) {
                (Some(flaw), _) => Err(self.language.bad_code(&self.room, flaw)),
                (None, Some(turn)) => Ok(Move::Guess(typed, turn)),
                (None, None) => Ok(Move::Secret(typed)),
            },
        };
        self.has_resigned |= matches!(made, Ok(Move::Resign));
        made.map_err(|complaint| self.complain(complaint)).ok()
    }

    pub fn answered(&mut self, answer: client::Result<Answer>) {
        match answer {
            Ok(Answer::Secret(secret)) => {
                self.log.push(self.language.own_secret(&secret));
                self.room.your_secret = secret;
            }
            Ok(Answer::Guessed(turn)) => self.played = turn,
            // The end is on its way, and no other move should be asked for.
            Ok(Answer::Resigned) => self.caught_up = false,
            Ok(Answer::Rematch(Some(code))) => self.room.rematch_room_code = code,
            Ok(Answer::Rematch(None) | Answer::Review(_)) => {}
            Ok(Answer::Removed(removal)) => {
                self.rematch_refused();
                self.complain(self.language.removed(removal));
            }
            Err(error) => {
                if error.reason() == Some("REMATCH_UNAVAILABLE") {
                    self.rematch_refused();
                }
                // A resignation that is refused before the end gave nothing up.
                self.has_resigned &= self.is_over();
                self.complain(printable(&error.to_string()));
            }
        }
    }

    fn complain(&mut self, complaint: String) {
        self.complaint = Some(self.log.len());
        self.log.push(complaint);
    }

    /// Forgets all that was known, and tells the match as `snapshot` has it.
    fn start_over(&mut self, snapshot: Room) {
        let after_match = AfterMatch::as_in(&snapshot);
        let fresh = Self::new(snapshot, self.language, &self.join_command, self.stays);
        *self = Self { told: fresh.room.seq, stays: self.stays, after_match, ..fresh };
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

/// The first lines of the log: the room's code, and what kind of match it holds.
fn opening(room: &Room, language: Language, join_command: &str) -> Vec<String> {
    let mut log = vec![language.room(&printable(&room.code))];
    match &room.invited {
        _ if room.phase() != Phase::Waiting || room.listed => {}
        Some(invited) => log.push(language.challenge(room, invited)),
        None => log.push(language.invite(join_command)),
    }
    log.extend(language.variant(room));
    log.extend(room.series.map(|series| language.series(room, series)));
    log.extend(room.rated.then(|| language.rated(room)));
    log
}

/// Whether a typed line asks to leave, which it may at any time.
pub fn means_quit(line: &str) -> bool {
    matches!(tidy(line).as_str(), "quit" | "exit" | "salir")
}

/// Whether a typed line asks for help, which it may at any time.
pub fn means_help(line: &str) -> bool {
    matches!(tidy(line).as_str(), "help" | "ayuda" | "?")
}

/// Drops spaces, dashes and a file's byte-order mark, and narrows full-width digits.
pub fn tidy(line: &str) -> String {
    let narrow = |c| match c {
        '０'..='９' => char::from_digit(c as u32 - '０' as u32, 10),
        '-' | '‐'..='―' | '−' | '－' | '\u{feff}' => None,
        c => (!c.is_whitespace()).then(|| c.to_ascii_lowercase()),
    };
    line.chars().filter_map(narrow).collect()
}
