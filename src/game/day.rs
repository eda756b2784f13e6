//! The dates of the daily puzzle, and when each is the date somewhere on Earth.

use std::{fmt, time::Duration};

use jiff::{SignedDuration, civil::Date};

use super::Time;

const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = HOUR.saturating_mul(24);
/// How long before UTC a date begins in the first time zone, on the Line Islands.
const FIRST_ZONE_LEAD: Duration = HOUR.saturating_mul(14);
/// How long after UTC a date ends in the last time zone, on Baker Island.
const LAST_ZONE_LAG: Duration = HOUR.saturating_mul(12);

/// A date in no time zone, as the days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub i32);

impl Day {
    /// The first date that has a puzzle.
    pub const FIRST: Self = Self(0);
    const FIRST_DATE: Date = Date::constant(1970, 1, 1);

    /// Reads a date such as `2026-03-01`.
    pub fn parse(text: &str) -> Option<Self> {
        let date = Date::strptime("%Y-%m-%d", text.trim()).ok()?;
        Some(Self((date - Self::FIRST_DATE).get_days()))
    }

    /// The date in UTC at some moment.
    pub fn at(time: Time) -> Self {
        Self(time.0.div_euclid(DAY.as_millis() as i64) as i32)
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// Whether it is this date, or a later one, anywhere.
    pub fn has_begun(self, now: Time) -> bool {
        self <= Self::at(now + FIRST_ZONE_LEAD)
    }

    /// Whether it is a later date everywhere.
    pub fn has_ended(self, now: Time) -> bool {
        self < Self::at(now - LAST_ZONE_LAG)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let since_the_first = SignedDuration::from_hours(24 * i64::from(self.0));
        Self::FIRST_DATE.saturating_add(since_the_first).fmt(f)
    }
}
