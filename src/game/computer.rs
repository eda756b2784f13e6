//! The computer as a player: its levels, when it moves, and what it is told.

use super::{
    Attempt, Digits, Match, Name, Nameplate, Phase, Player, PlayerKey, Rating, Score, Seat, Time,
    Variant, rules::SET_BACK,
};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// Whether the computer plays a variant at this level. It is perfect only where an exact search
    /// has proved it so.
    pub fn plays(self, variant: Variant) -> bool {
        let solved =
            [Variant::CLASSIC, Variant::THREE_DIGITS, Variant::NO_ZERO, Variant::MASTERMIND];
        self != Self::Perfect || solved.contains(&variant)
    }
}

/// One of a player's own guesses and its score: all that they know of the other secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub guess: Digits,
    pub score: Score,
}

impl Clue {
    pub fn all_of(seat: Seat, attempts: &[Attempt]) -> Vec<Self> {
        let own = attempts.iter().filter(|attempt| attempt.seat == seat);
        own.map(|&Attempt { guess, score, .. }| Self { guess, score }).collect()
    }
}

/// All that the computer is told when it is to move. No secret is in it.
pub struct ComputersTurn {
    pub variant: Variant,
    pub level: Level,
    pub seed: u64,
    pub clues: Vec<Clue>,
}

impl PlayerKey {
    /// The computer's key. No token hashes to it.
    pub const COMPUTER: Self = Self([0; 32]);
}

impl Player {
    pub fn computer(level: Level) -> Self {
        let nameplate = Nameplate {
            name: Name::cleaned("Computer"),
            computer: Some(level),
            rating: Some(Rating::of_computer(level).points()),
            ..Nameplate::default()
        };
        Self { key: PlayerKey::COMPUTER, nameplate }
    }
}

impl Match {
    /// When the computer makes its guess. `None` unless it is the computer's turn.
    pub fn computer_moves_at(&self) -> Option<Time> {
        self.computer_to_move()?;
        let (delay, clock) = (self.setup.computer_delay, self.setup.rules.turn_clock.duration());
        Some(self.last_event_at + clock.map_or(delay, |clock| delay.min(clock / 2)))
    }

    /// What the computer is told, once it has thought for long enough.
    pub fn computers_turn(&self, now: Time) -> Option<ComputersTurn> {
        self.computer_moves_at().filter(|&at| at <= now || self.last_event_at > now + SET_BACK)?;
        let (seat, level) = self.computer_to_move()?;
        let clues = Clue::all_of(seat, &self.attempts);
        let (variant, seed) = (self.setup.rules.variant, self.setup.computer_seed);
        Some(ComputersTurn { variant, level, seed, clues })
    }

    fn computer_to_move(&self) -> Option<(Seat, Level)> {
        let Phase::Playing(turn) = self.phase else { return None };
        Some((turn.seat, self.players[turn.seat].as_ref()?.nameplate.computer?))
    }
}
