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
    pub(super) secrets: BySeat<Option<Secret>>,
    pub(super) secrets_submitted: BySeat<u32>,
    pub(super) timeouts_in_a_row: BySeat<u32>,
    pub(super) attempts: Vec<Attempt>,
    pub(super) rematch: Rematch,
    pub(super) seq: u32,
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
            secrets: BySeat::default(),
            secrets_submitted: BySeat::default(),
            timeouts_in_a_row: BySeat::default(),
            attempts: Vec::new(),
            rematch: Rematch::default(),
            seq: 0,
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
        let mut game = Self::replay(setup, []);
        let joins =
            players.iter().map(|player| (player.key, Command::Join(player.profile.clone())));
        let computers = players.iter().filter(|player| player.profile.computer.is_some());
        let secrets = computers.map(|player| (player.key, Command::SubmitSecret(computers_secret)));
        let mut log = Vec::new();
        for (player, command) in joins.chain(secrets) {
            let events = game.decide(player, &command, now).expect("a new match has room for two");
            log.extend(game.record(events, now));
        }
        (game, log)
    }

    /// Numbers and applies freshly decided events, and returns them for the log.
    pub fn record(&mut self, events: Vec<Event>, time: Time) -> Vec<Entry> {
        let record = |event| {
            let follows_an_end =
                matches!(event, Event::RematchOffered { .. } | Event::RematchStarted { .. });
            let has_ended = self.phase.stage() == Stage::Ended;
            assert_eq!(has_ended, follows_an_end, "only a rematch follows the end of a match");
            let entry = Entry { seq: self.seq + 1, time, event };
            self.apply(&entry);
            entry
        };
        events.into_iter().map(record).collect()
    }

    /// Moves the match on by one entry of its log.
    pub fn apply(&mut self, entry: &Entry) {
        self.seq = entry.seq;
        if !matches!(self.phase, Phase::Ended(_)) {
            self.last_event_at = entry.time;
        }
        match entry.event {
            Event::PlayerJoined { seat, ref player, secret_deadline } => {
                self.players[seat] = Some(player.clone());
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
            Event::RematchOffered { seat } => self.rematch.offered_by = Some(seat),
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

    /// A seat's guess in the given turn, or with none given its latest.
    pub fn attempt(&self, seat: Seat, turn: Option<u32>) -> Option<Attempt> {
        let wanted = |attempt: &&Attempt| {
            attempt.seat == seat && turn.is_none_or(|turn| attempt.turn == turn)
        };
        self.attempts.iter().rfind(wanted).copied()
    }
}
