//! How many guesses each of the last seconds had, and how long they took.

use std::{collections::VecDeque, time::Duration};

use crate::{game::Time, limits};

/// The longest time that the first bucket holds.
const FIRST_BUCKET: Duration = Duration::from_micros(125);
/// Buckets for each doubling of the time. A percentile is then at most 19% too high.
const BUCKETS_PER_DOUBLING: f64 = 4.0;
/// Enough to reach half a minute. Anything slower counts as that.
const BUCKETS: usize = 73;

/// The seconds that had any guess, oldest first.
#[derive(Default)]
pub struct RecentGuesses(VecDeque<Histogram>);

/// One second's guesses, counted by how long they took.
struct Histogram {
    second: i64,
    buckets: [u32; BUCKETS],
}

/// One second, summed up. Its times are zero if it had no guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GuessSecond {
    pub guesses: u32,
    pub p50: Duration,
    pub p99: Duration,
}

impl RecentGuesses {
    pub fn add(&mut self, now: Time, took: Duration) {
        let second = second_of(now);
        if self.0.back().is_none_or(|last| last.second != second) {
            // One second more than is shown, since the present one is not over.
            if self.0.len() > limits::SECONDS_CHARTED {
                self.0.pop_front();
            }
            self.0.push_back(Histogram { second, buckets: [0; BUCKETS] });
        }
        let doublings = took.div_duration_f64(FIRST_BUCKET).log2();
        let bucket = ((doublings * BUCKETS_PER_DOUBLING).ceil() as usize).min(BUCKETS - 1);
        self.0.back_mut().expect("it was just made sure of").buckets[bucket] += 1;
    }

    /// Each of the whole seconds before `now`, oldest first.
    pub fn before(&self, now: Time) -> Vec<GuessSecond> {
        let seconds = second_of(now) - limits::SECONDS_CHARTED as i64..second_of(now);
        let histogram = |second| self.0.iter().find(|it| it.second == second);
        seconds.map(|second| histogram(second).map(Histogram::sum_up).unwrap_or_default()).collect()
    }
}

impl Histogram {
    fn sum_up(&self) -> GuessSecond {
        let guesses: u32 = self.buckets.iter().sum();
        let percentile = |percent: u32| self.time_of((guesses * percent).div_ceil(100));
        GuessSecond { guesses, p50: percentile(50), p99: percentile(99) }
    }

    /// The time within which the quickest `count` guesses were answered.
    fn time_of(&self, count: u32) -> Duration {
        let running_totals = self.buckets.iter().scan(0, |total, bucket| {
            *total += bucket;
            Some(*total)
        });
        let bucket = running_totals.take_while(|&total| total < count).count();
        FIRST_BUCKET.mul_f64((bucket as f64 / BUCKETS_PER_DOUBLING).exp2())
    }
}

fn second_of(time: Time) -> i64 {
    time.0.div_euclid(1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_whole_second_has_its_count_and_percentiles_and_old_ones_are_forgotten() {
        let mut recent = RecentGuesses::default();
        for second in 0..1000 {
            recent.add(Time(second * 1000), Duration::ZERO);
        }
        for millis in 1..=100 {
            recent.add(Time(1_001_000 + millis), Duration::from_millis(millis as u64));
        }
        recent.add(Time(1_002_000), Duration::from_secs(3600));
        assert_eq!(recent.0.len(), 121);

        let seconds = recent.before(Time(1_002_999));
        let [.., instant, quiet, busy] = seconds[..] else { panic!() };
        assert_eq!(seconds.iter().map(|second| second.guesses).sum::<u32>(), 118 + 100);
        assert_eq!((instant.p99, quiet), (FIRST_BUCKET, GuessSecond::default()));
        assert!((50..60).contains(&busy.p50.as_millis()), "{busy:?}");
        assert!((99..118).contains(&busy.p99.as_millis()), "{busy:?}");
        assert_eq!(recent.before(Time(1_003_000))[119].p50.as_secs(), 32);
    }
}
