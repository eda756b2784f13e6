//! What a room's actor is asked, and what it answers.

use tokio::sync::oneshot;
use tracing::Span;

use super::{Result, feed::Committed, freshness::CallNumber};
use crate::game::{Command, PlayerKey, Time};

/// A request that may change a room, with who waits for it.
pub struct Call {
    pub request: Request,
    /// When it reached the server. Deadlines are judged as of this.
    pub arrived_at: Time,
    /// Its place among the room's calls.
    pub number: CallNumber,
    /// The caller's span, if it has one, so that the room's log lines carry its trace.
    pub trace: Span,
    pub reply: oneshot::Sender<Result<Answer>>,
}

/// What to do once the room's deadlines are settled.
pub enum Request {
    Play {
        player: PlayerKey,
        command: Command,
    },
    /// A platform calls the match off.
    Abort,
    /// Only settles the deadlines.
    Settle,
    /// The store's alarm for the room has rung, and must be set again.
    Alarm,
}

/// The room after a request.
#[derive(Debug)]
pub struct Answer {
    pub room: Committed,
    /// Whether the request itself added an event. A repeat does not.
    pub had_effect: bool,
}
