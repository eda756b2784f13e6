//! The time of day, behind a trait so that tests can hand in their own.

use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;

use crate::{game::Time, limits};

pub trait Clock: Send + Sync + 'static {
    fn now(&self) -> Time;
}

/// The system's time, except that it never jumps: it runs a little fast or slow until the two agree
/// again. A jump would otherwise expire every quiet room, or stop every clock.
pub struct SystemClock(Mutex<Reading>);

struct Reading {
    since_epoch: Duration,
    at: Instant,
}

fn system_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

impl SystemClock {
    pub fn new() -> Self {
        Self(Reading { since_epoch: system_time(), at: Instant::now() }.into())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Time {
        let mut last = self.0.lock();
        let at = Instant::now();
        let (expected, slack) =
            (last.since_epoch + (at - last.at), (at - last.at) / limits::CLOCK_SLEW);
        *last =
            Reading { since_epoch: system_time().clamp(expected - slack, expected + slack), at };
        Time::EPOCH + last.since_epoch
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
