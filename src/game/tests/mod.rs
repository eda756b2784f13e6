//! A board to play on, with the time in the test's hands.

mod clocks;
mod play;
pub mod properties;
mod puzzle;
mod rematch;
pub mod variants;

use std::time::Duration;

use super::*;

pub const ANA: PlayerKey = PlayerKey([1; 32]);
pub const BETO: PlayerKey = PlayerKey([2; 32]);
pub const STRANGER: PlayerKey = PlayerKey([3; 32]);
pub const ANAS_SECRET: &str = "1234";
pub const BETOS_SECRET: &str = "5678";
pub const MISS: &str = "9012";
pub const DAY: u64 = 86_400;
pub const DEFAULTS: Defaults = Defaults {
    expire_after: Duration::from_secs(DAY),
    expire_computer_after: Duration::from_secs(30 * DAY),
    computer_delay: Duration::ZERO,
};

pub fn code(text: &str) -> Digits {
    text.parse().unwrap()
}

pub fn secret(text: &str) -> Command {
    Command::SubmitSecret(Secret::new(code(text)))
}

pub fn guess(text: &str, turn: Option<u32>) -> Command {
    Command::Guess { guess: code(text), turn }
}

pub fn join() -> Command {
    Command::Join(Nameplate::default())
}

pub fn person(key: PlayerKey) -> Player {
    Player { key, nameplate: Nameplate::default() }
}

pub fn rematch() -> Command {
    Command::Rematch(RoomCode::from_random([9; 8]))
}

pub fn setup(turn_seconds: u32, secret_seconds: u32, equal_turns: bool) -> Setup {
    let rules = Rules {
        variant: Variant::CLASSIC,
        turn_clock: ClockLength::from_seconds(turn_seconds).unwrap(),
        secret_clock: ClockLength::from_seconds(secret_seconds).unwrap(),
        equal_turns,
    };
    Setup { rules, expire_after: Duration::from_secs(DAY), ..Setup::default() }
}

pub fn in_variant(variant: Variant, setup: Setup) -> Setup {
    Setup { rules: Rules { variant, ..setup.rules }, ..setup }
}

pub fn at(seconds: u64) -> Time {
    Time::EPOCH + Duration::from_secs(seconds)
}

pub struct Board {
    pub game: Match,
    pub log: Vec<Entry>,
    pub now: Time,
    outage_ended_at: Time,
}

impl Board {
    pub fn waiting(setup: Setup) -> Self {
        Self::seating(setup, &[person(ANA)])
    }

    pub fn seating(setup: Setup, players: &[Player]) -> Self {
        let (game, log) = Match::open(setup, players, Secret::new(code(BETOS_SECRET)), Time::EPOCH);
        Self { game, log, now: Time::EPOCH, outage_ended_at: Time::EPOCH }
    }

    pub fn choosing(setup: Setup) -> Self {
        let mut board = Self::waiting(setup);
        board.play(BETO, join()).unwrap();
        board
    }

    pub fn playing(setup: Setup) -> Self {
        let mut board = Self::choosing(setup);
        board.play(ANA, secret(ANAS_SECRET)).unwrap();
        board.play(BETO, secret(BETOS_SECRET)).unwrap();
        board
    }

    /// Plays a command, and says how many events it added.
    pub fn play(&mut self, player: PlayerKey, command: Command) -> Result<usize, Refusal> {
        let events = self.game.decide(player, &command, self.now)?;
        Ok(self.record(events))
    }

    pub fn guess(&mut self, player: PlayerKey, text: &str) {
        self.play(player, guess(text, None)).unwrap();
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
        let timing =
            Timing { arrived_at: self.now, now: self.now, outage_ended_at: self.outage_ended_at };
        while self.record(self.game.overdue(timing)) > 0 {}
    }

    pub fn outage(&mut self, seconds: u64) {
        self.outage_ended_at = self.now + Duration::from_secs(seconds);
        self.wait(seconds);
    }

    pub fn turn(&self) -> Turn {
        match self.game.phase {
            Phase::Playing(turn) => turn,
            phase => panic!("no turn in {phase:?}"),
        }
    }

    pub fn ending(&self) -> Option<(EndReason, Option<Seat>)> {
        match self.game.phase {
            Phase::Ended(outcome) => Some((outcome.reason, outcome.winner)),
            _ => None,
        }
    }

    fn record(&mut self, events: Vec<Event>) -> usize {
        let count = events.len();
        self.log.extend(self.game.record(events, self.now));
        count
    }
}
