//! When to try again, and how long to wait first.

use std::time::Duration;

use super::Error;

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

/// Whether a call that may already have taken effect can be sent again.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repeat {
    Safe,
    Unsafe,
}

impl Repeat {
    /// Whether to send the call again after `error`. A limit's refusal changed nothing, so any
    /// call may wait for as long as it advises.
    pub fn allows_retry_after(self, error: &Error) -> bool {
        let told_to_wait = error.is_over_a_limit() && error.retry_after().is_some();
        told_to_wait || (self == Self::Safe && error.is_transient())
    }
}

/// Pauses that double, with jitter so that a restarted server is not met by everyone at once.
#[derive(Default)]
pub(super) struct Backoff {
    ceiling: Duration,
}

impl Backoff {
    /// The next pause, on top of any wait that `error` advises.
    pub fn pause_after(&mut self, error: &Error) -> Duration {
        self.ceiling = (self.ceiling * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        let own_pause = self.ceiling.mul_f64(rand::random_range(0.5..1.0));
        error.retry_after().unwrap_or_default().saturating_add(own_pause)
    }
}
