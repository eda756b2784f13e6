use super::{Code, Profile, RoomCode, Secret};

/// What a player asks of a match.
#[derive(Clone, Debug)]
pub enum Command {
    Join(Profile),
    SubmitSecret(Secret),
    /// Naming the turn is what makes a guess safe to repeat.
    Guess {
        guess: Code,
        turn: Option<u32>,
    },
    Resign,
    /// With the code that the new room will have, if this starts one.
    Rematch(RoomCode),
}

/// Why the rules turn a command down. Where several apply, the first here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotAPlayer,
    MatchOver,
    MatchNotOver,
    MatchNotStarted,
    RoomFull,
    SecretLocked,
    NotYourTurn,
    RematchUnavailable,
    WrongTurnNumber { current: u32 },
}
