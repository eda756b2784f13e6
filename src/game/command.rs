use super::{Code, Name, Secret};

/// What a player asks of a match.
#[derive(Clone, Debug)]
pub enum Command {
    Join(Name),
    SubmitSecret(Secret),
    /// Naming the turn is what makes a guess safe to repeat.
    Guess {
        guess: Code,
        turn: Option<u32>,
    },
    Resign,
}

/// Why the rules turn a command down. Where several apply, the first here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotAPlayer,
    MatchOver,
    MatchNotStarted,
    RoomFull,
    SecretLocked,
    NotYourTurn,
    WrongTurnNumber { current: u32 },
}
