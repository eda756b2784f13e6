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

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// A clock that was last read 20 s ago, and showed `since_epoch`.
    fn last_showed(since_epoch: Duration) -> SystemClock {
        SystemClock(Reading { since_epoch, at: Instant::now() - 20 * SECOND }.into())
    }

    #[test]
    fn after_a_jump_it_runs_five_percent_fast_or_slow() {
        let hour = 3600 * SECOND;
        for (showed, speed) in [(system_time() - hour, 1.05), (system_time() + hour, 0.95)] {
            let clock = last_showed(showed);
            let last_read_at = clock.0.lock().at;
            let counted = (Time::EPOCH + showed).until(clock.now());
            let passed = clock.0.lock().at - last_read_at;
            assert!((counted.div_duration_f64(passed) - speed).abs() < 0.001, "{counted:?}");
        }
    }

    #[test]
    fn once_it_has_caught_up_it_shows_the_systems_time() {
        // It was half a second behind, and 20 s are enough to make up a whole one.
        let clock = last_showed(system_time() - 20 * SECOND - SECOND / 2);
        let before = Time::EPOCH + system_time();
        let shown = clock.now();
        assert!(before <= shown && shown <= Time::EPOCH + system_time());
    }
}
