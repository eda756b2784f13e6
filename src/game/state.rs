//! A match's state, and how each event changes it.

use super::{
    Attempt, BySeat, Command, Entry, Event, Outcome, Player, PlayerKey, Rematch, Seat, Secret,
    Setup, Time, Turn,
};

/// One match, secrets included. Outside `game` it is seen only through [`Match::view`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(super) setup: Setup,
    pub(super) phase: Phase,
    pub(super) players: BySeat<Option<Player>>,
    /// The player for whom seat two is reserved, until they take it.
    pub(super) invited: Option<Box<Player>>,
    pub(super) secrets: BySeat<Option<Secret>>,
    pub(super) secrets_submitted: BySeat<u32>,
    pub(super) timeouts_in_a_row: BySeat<u32>,
    pub(super) attempts: Vec<Attempt>,
    pub(super) rematch: Rematch,
    pub(super) seq: u32,
    pub(super) opened_at: Time,
    /// When play last moved on. What follows the end does not count.
    pub(super) last_event_at: Time,
}

/// How far a match has come, with what belongs to that part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Choosing { deadline: Option<Time> },
    Playing(Turn),
    Ended(Outcome),
}

/// A [`Phase`] without its details, by which rooms are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Waiting,
    Choosing,
    Playing,
    Ended,
}

impl Phase {
    pub fn stage(self) -> Stage {
        match self {
            Self::Waiting => Stage::Waiting,
            Self::Choosing { .. } => Stage::Choosing,
            Self::Playing(_) => Stage::Playing,
            Self::Ended(_) => Stage::Ended,
        }
    }
}

impl Match {
    /// The match that a log describes.
    pub fn replay<'a>(setup: Setup, log: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut game = Self {
            setup,
            phase: Phase::Waiting,
            players: BySeat::default(),
            invited: None,
            secrets: BySeat::default(),
            secrets_submitted: BySeat::default(),
            timeouts_in_a_row: BySeat::default(),
            attempts: Vec::new(),
            rematch: Rematch::default(),
            seq: 0,
            opened_at: Time::EPOCH,
            last_event_at: Time::EPOCH,
        };
        log.into_iter().for_each(|entry| game.apply(entry));
        game
    }

    /// A new match with these one or two players seated, and the log that says so. The computer,
    /// if it is one of them, submits `computers_secret` straight away.
    pub fn open(
        setup: Setup,
        players: &[Player],
        computers_secret: Secret,
        now: Time,
    ) -> (Self, Vec<Entry>) {
        let (host, others) = players.split_first().expect("a match opens with a player");
        let (mut game, mut log) = Self::hosted(setup, host.clone(), None, now);
        let joins =
            others.iter().map(|player| (player.key, Command::Join(player.nameplate.clone())));
        let computers = players.iter().filter(|player| player.nameplate.computer.is_some());
        let secrets = computers.map(|player| (player.key, Command::SubmitSecret(computers_secret)));
        for (player, command) in joins.chain(secrets) {
            let events = game.decide(player, &command, now).expect("a new match has room for two");
            log.extend(game.record(events, now));
        }
        (game, log)
    }

    /// A new match with `host` in seat one, and its log. Seat two is reserved for any `invited`.
    pub fn hosted(
        setup: Setup,
        host: Player,
        invited: Option<Player>,
        now: Time,
    ) -> (Self, Vec<Entry>) {
        let invited = invited.map(Box::new);
        let joined =
            Event::PlayerJoined { seat: Seat::One, player: host, secret_deadline: None, invited };
        let mut game = Self::replay(setup, []);
        let log = game.record(vec![joined], now);
        (game, log)
    }

    /// Numbers and applies freshly decided events, and returns them for the log.
    pub fn record(&mut self, events: Vec<Event>, time: Time) -> Vec<Entry> {
        let record = |event: Event| {
            let has_ended = self.phase.stage() == Stage::Ended;
            assert_eq!(has_ended, event.follows_the_end(), "only a rematch follows the end");
            let entry = Entry { seq: self.seq + 1, time, event };
            self.apply(&entry);
            entry
        };
        events.into_iter().map(record).collect()
    }

    /// Moves the match on by one entry of its log.
    pub fn apply(&mut self, entry: &Entry) {
        if self.seq == 0 {
            self.opened_at = entry.time;
        }
        self.seq = entry.seq;
        if !matches!(self.phase, Phase::Ended(_)) {
            self.last_event_at = entry.time;
        }
        match entry.event {
            Event::PlayerJoined { seat, ref player, secret_deadline, ref invited } => {
                self.players[seat] = Some(player.clone());
                self.invited = invited.clone();
                if self.players[seat.other()].is_some() {
                    self.phase = Phase::Choosing { deadline: secret_deadline };
                }
            }
            Event::SecretSubmitted { seat, secret } => {
                self.secrets[seat] = Some(secret);
                self.secrets_submitted[seat] += 1;
            }
            Event::MatchStarted { turn } => self.phase = Phase::Playing(turn),
            Event::GuessScored { attempt, next_turn } => {
                self.attempts.push(attempt);
                self.timeouts_in_a_row[attempt.seat] = 0;
                self.phase = next_turn.map_or(self.phase, Phase::Playing);
            }
            Event::TurnTimedOut { turn, next_turn } => {
                self.timeouts_in_a_row[turn.seat] += 1;
                self.phase = next_turn.map_or(self.phase, Phase::Playing);
            }
            Event::DeadlineExtended { deadline: extended } => {
                if let Phase::Choosing { deadline } | Phase::Playing(Turn { deadline, .. }) =
                    &mut self.phase
                {
                    *deadline = Some(extended);
                }
            }
            Event::MatchEnded { outcome } => self.phase = Phase::Ended(outcome),
            Event::RematchOffered { seat } => {
                self.rematch.offered_by = Some(seat);
                self.rematch.declined_by = None;
                self.rematch.offers[seat] += 1;
            }
            Event::RematchDeclined { seat } => {
                self.rematch.offered_by = None;
                self.rematch.declined_by = Some(seat);
            }
            Event::RematchStarted { room } => self.rematch.room = Some(room),
        }
    }

    /// The number of the last event.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Who holds each seat.
    pub fn player_keys(&self) -> BySeat<Option<PlayerKey>> {
        BySeat::from_fn(|seat| self.players[seat].as_ref().map(|player| player.key))
    }

    /// The seat that a player holds, if any.
    pub fn seat_of(&self, key: PlayerKey) -> Option<Seat> {
        self.players.find(|player| player.as_ref().is_some_and(|player| player.key == key))
    }

    /// The player for whom seat two is reserved, until they take it.
    pub fn invited(&self) -> Option<PlayerKey> {
        self.invited.as_ref().map(|player| player.key)
    }

    pub(super) fn has_invited(&self, player: PlayerKey) -> bool {
        self.invited() == Some(player)
    }

    /// Whether a player has a seat, or has one reserved.
    pub fn involves(&self, player: PlayerKey) -> bool {
        self.seat_of(player).is_some() || self.has_invited(player)
    }

    /// A seat's guess in the given turn, or with none given its latest.
    pub fn attempt(&self, seat: Seat, turn: Option<u32>) -> Option<Attempt> {
        let wanted = |attempt: &&Attempt| {
            attempt.seat == seat && turn.is_none_or(|turn| attempt.turn == turn)
        };
        self.attempts.iter().rfind(wanted).copied()
    }
}
