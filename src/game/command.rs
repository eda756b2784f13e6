//! What a player can ask of a match, and why the rules may refuse it.

use super::{Digits, Misfit, Nameplate, RoomCode, Secret};

/// What a player asks of a match.
#[derive(Clone, Debug)]
pub enum Command {
    Join(Nameplate),
    SubmitSecret(Secret),
    /// A guess. Naming its turn makes it safe to repeat.
    Guess {
        guess: Digits,
        turn: Option<u32>,
    },
    Resign,
    /// Asks for a rematch, with the code that its room will have if this starts one.
    Rematch(RoomCode),
    /// Refuses the other player's offer of a rematch, or withdraws one's own.
    DeclineRematch,
    /// Calls off a room, but only while nobody else has sat down in it.
    LeaveEmptyRoom,
    /// Calls off a match that a seeker was given as they left, unless they have begun to play it.
    LeaveUnseenRoom,
}

impl Command {
    /// The secret or the guess that it carries.
    pub(super) fn code(&self) -> Option<Digits> {
        match *self {
            Self::SubmitSecret(secret) => Some(secret.reveal()),
            Self::Guess { guess, .. } => Some(guess),
            _ => None,
        }
    }
}

/// Why the rules turn a command down. Where several apply, the first here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The secret or the guess is not one of the variant's codes.
    Misfit(Misfit),
    NotAPlayer,
    MatchOver,
    MatchNotOver,
    MatchNotStarted,
    RoomFull,
    SecretLocked,
    NotYourTurn,
    /// A platform or a tournament made the match, or the opponent never came, is banned or has been erased.
    RematchUnavailable,
    RematchTooLate,
    TooManyRematchOffers,
    WrongTurnNumber {
        current: u32,
    },
}
