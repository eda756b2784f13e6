//! Ratings: Glicko-2, updated after each match, with Lichess's parameters.

use std::time::Duration;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

use super::{Level, Time, Verdict};

/// How freely a volatility may change.
const TAU: f64 = 0.75;
const LEAST_DEVIATION: f64 = 45.0;
const MOST_DEVIATION: f64 = 500.0;
/// A rating is provisional while its deviation, rounded, is at least this.
const PROVISIONAL_DEVIATION: i32 = 110;
/// The rating periods by which a deviation grows in an idle day.
const PERIODS_PER_DAY: f64 = 0.21436;
/// The points in one unit of Glicko-2's own scale, on which a volatility is measured.
const GLICKO_SCALE: f64 = 173.7178;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// How long a player stays on a leaderboard after their last rated match.
const RANKED_FOR: Duration = DAY.saturating_mul(30);

/// A player's strength. Its numbers are whole billionths, so it is exactly the same once stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: i64,
    /// The deviation at `rated_at`.
    pub deviation: i64,
    pub volatility: i64,
    /// When the last rated match ended. `None` before the first.
    pub rated_at: Option<Time>,
}

/// What one match did to a rating, in whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}

impl Rating {
    /// The stored number that stands for one point.
    pub const POINT: i64 = 1_000_000_000;
    /// A new player's.
    pub const NEW: Self = Self::exactly(1500.0, MOST_DEVIATION, 0.09);

    const fn exactly(value: f64, deviation: f64, volatility: f64) -> Self {
        Self {
            value: to_billionths(value),
            deviation: to_billionths(deviation),
            volatility: to_billionths(volatility),
            rated_at: None,
        }
    }

    /// The computer's, which never changes. `docs/computer.md` says how they were worked out.
    pub fn of_computer(level: Level) -> Self {
        let value = match level {
            Level::Easy => 1283.0,
            Level::Medium => 1500.0,
            Level::Hard => 1651.0,
            Level::Perfect => 1706.0,
        };
        Self::exactly(value, LEAST_DEVIATION, 0.0)
    }

    /// The value, in whole points.
    pub fn points(self) -> i32 {
        from_billionths(self.value).round() as i32
    }

    /// The deviation at a moment, in whole points.
    pub fn deviation_at(self, now: Time) -> i32 {
        self.at(now).deviation.round() as i32
    }

    pub fn is_provisional_at(self, now: Time) -> bool {
        self.deviation_at(now) >= PROVISIONAL_DEVIATION
    }

    /// When it leaves the leaderboard if no more is played, by becoming provisional or too old.
    /// `None` if it was provisional from the start.
    pub fn ranked_until(self) -> Option<Time> {
        let rated_at = self.rated_at.filter(|&rated_at| !self.is_provisional_at(rated_at))?;
        let rounds_to_provisional = f64::from(PROVISIONAL_DEVIATION) - 0.5;
        let room_to_grow = rounds_to_provisional.powi(2) - from_billionths(self.deviation).powi(2);
        let days = room_to_grow / self.variance_per_day();
        Some(rated_at + DAY.mul_f64(days.min(RANKED_FOR.div_duration_f64(DAY))))
    }

    /// The rating after a match against `opponent` that ended at `ended_at`.
    pub fn after(self, opponent: Self, verdict: Verdict, ended_at: Time) -> Self {
        let next = update(self.at(ended_at), &[(opponent.at(ended_at), verdict)], TAU);
        let deviation = next.deviation.clamp(LEAST_DEVIATION, MOST_DEVIATION);
        Self { rated_at: Some(ended_at), ..Self::exactly(next.rating, deviation, next.volatility) }
    }

    /// The library's form of it, with the deviation that it has grown to by `now`.
    fn at(self, now: Time) -> Glicko2Rating {
        let idle = self.rated_at.map_or(Duration::ZERO, |rated_at| rated_at.until(now));
        let growth = idle.div_duration_f64(DAY) * self.variance_per_day();
        let deviation = (from_billionths(self.deviation).powi(2) + growth).sqrt();
        Glicko2Rating {
            rating: from_billionths(self.value),
            deviation: deviation.min(MOST_DEVIATION),
            volatility: from_billionths(self.volatility),
        }
    }

    /// What an idle day adds to the square of the deviation.
    fn variance_per_day(self) -> f64 {
        PERIODS_PER_DAY * (GLICKO_SCALE * from_billionths(self.volatility)).powi(2)
    }
}

/// One rating period of Glicko-2.
fn update(player: Glicko2Rating, matches: &[(Glicko2Rating, Verdict)], tau: f64) -> Glicko2Rating {
    let outcome = |verdict| match verdict {
        Verdict::Won => Outcomes::WIN,
        Verdict::Drew => Outcomes::DRAW,
        Verdict::Lost => Outcomes::LOSS,
    };
    let results: Vec<_> =
        matches.iter().map(|&(opponent, verdict)| (opponent, outcome(verdict))).collect();
    glicko2_rating_period(&player, &results, &Glicko2Config { tau, ..Glicko2Config::new() })
}

const fn to_billionths(number: f64) -> i64 {
    (number * Rating::POINT as f64).round() as i64
}

fn from_billionths(number: i64) -> f64 {
    number as f64 / Rating::POINT as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: u32) -> Time {
        Time::EPOCH + DAY * number
    }

    fn settled(deviation: f64) -> Rating {
        Rating { rated_at: Some(day(0)), ..Rating::exactly(1500.0, deviation, 0.09) }
    }

    #[test]
    fn glickmans_example_comes_out() {
        let rated = |rating, deviation| Glicko2Rating { rating, deviation, volatility: 0.06 };
        let matches = [
            (rated(1400.0, 30.0), Verdict::Won),
            (rated(1550.0, 100.0), Verdict::Lost),
            (rated(1700.0, 300.0), Verdict::Lost),
        ];
        let next = update(rated(1500.0, 200.0), &matches, 0.5);
        assert!((next.rating - 1464.06).abs() < 0.02, "{next:?}");
        assert!((next.deviation - 151.52).abs() < 0.02, "{next:?}");
        assert!((next.volatility - 0.05999).abs() < 0.00001, "{next:?}");
    }

    #[test]
    fn a_deviation_grows_with_idle_days_and_stays_within_its_bounds() {
        // Lichess chose its rate so that 60 grows to 110 in a year, at a volatility of 0.06.
        let calm = Rating { volatility: to_billionths(0.06), ..settled(60.0) };
        assert_eq!(calm.deviation_at(day(365)), 110);
        assert_eq!(calm.deviation_at(day(100_000)), 500);
        let sure = Rating { volatility: to_billionths(0.001), ..settled(45.0) };
        assert_eq!(sure.after(sure, Verdict::Drew, day(0)).deviation, sure.deviation);
    }

    #[test]
    fn a_rating_is_ranked_for_thirty_days_unless_it_turns_provisional_first() {
        assert_eq!(Rating::NEW.ranked_until(), None);
        assert_eq!(settled(109.6).ranked_until(), None);
        assert_eq!(settled(80.0).ranked_until(), Some(day(30)));
        let (unsure, second) = (settled(108.0), Duration::from_secs(1));
        let until = unsure.ranked_until().unwrap();
        assert!(
            !unsure.is_provisional_at(until - second) && unsure.is_provisional_at(until + second)
        );
    }

    #[test]
    fn an_absurd_upset_leaves_a_rating_that_can_be_used() {
        let giant = Rating { value: 9000 * Rating::POINT, ..settled(45.0) };
        let fallen = giant.after(settled(45.0), Verdict::Lost, day(0));
        assert!((8000..9000).contains(&fallen.points()), "{fallen:?}");
    }
}
