//! The time of day, behind a trait so that tests can hand in their own.

use std::time::SystemTime;

use crate::game::Time;

pub trait Clock: Send + Sync + 'static {
    fn now(&self) -> Time;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Time {
        Time::EPOCH + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}

/// Follows tokio's clock, which a test can pause and advance.
#[cfg(test)]
pub struct TokioClock(pub tokio::time::Instant);

#[cfg(test)]
impl Clock for TokioClock {
    fn now(&self) -> Time {
        Time::EPOCH + self.0.elapsed()
    }
}
