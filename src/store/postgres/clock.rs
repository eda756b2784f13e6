//! The time as the database tells it.

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::{clock::Clock, game::Time, limits};

/// The database's time, carried forward between readings. Nodes whose own clocks differ all agree on it.
#[derive(Default)]
pub struct DatabaseClock(Mutex<Option<(Time, Instant)>>);

impl DatabaseClock {
    /// The database read `time` at some moment since `asked`.
    pub(super) fn set(&self, time: Time, asked: Instant) {
        let round_trip = asked.elapsed();
        let mut reading = self.0.lock();
        if reading.is_none() || round_trip <= limits::CLOCK_READING {
            *reading = Some((time, asked + round_trip / 2));
        }
    }
}

impl Clock for DatabaseClock {
    fn now(&self) -> Time {
        self.0.lock().map_or(Time::EPOCH, |(time, read_at)| time + read_at.elapsed())
    }
}
