//! Seeking: which two players who look for an opponent may meet.

use std::time::Duration;

use super::{Listing, Player, Rules, Time};

/// How far a rated seeker's opponent may be from their own rating at first, in points.
const FIRST_WINDOW: u32 = 150;
/// The points by which that window widens in a second.
const WIDENING: u32 = 30;
/// How long a rated seeker waits before anyone will do.
const PATIENCE: Duration = Duration::from_secs(30);

/// One player's search for an opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seek {
    pub player: Player,
    pub rules: Rules,
    pub rated: bool,
    /// When it began.
    pub since: Time,
}

impl Seek {
    /// What two seeks must have in common to meet.
    pub fn pool(&self) -> (Rules, bool, bool) {
        (self.rules, self.rated, self.player.nameplate.is_bot)
    }

    /// Whether the two had both begun by `moment`, and suited each other then.
    pub fn can_meet(&self, other: &Self, moment: Time) -> bool {
        self.pool() == other.pool()
            && self.player.key != other.player.key
            && self.accepts(other, moment)
            && other.accepts(self, moment)
    }

    /// Whether it may take the free seat of a room that waits for quick match.
    pub fn can_join(&self, listing: &Listing, now: Time) -> bool {
        !self.rated
            && listing.is_open_to(self.rules, now)
            && listing.host != self.player.key
            && listing.host_is_bot == self.player.nameplate.is_bot
    }

    /// How far apart two seekers' ratings are, where that matters.
    pub fn distance_to(&self, other: &Self) -> u32 {
        let ratings = self.player.nameplate.rating.zip(other.player.nameplate.rating);
        ratings.filter(|_| self.rated).map_or(0, |(own, others)| own.abs_diff(others))
    }

    fn accepts(&self, other: &Self, moment: Time) -> bool {
        let waited = self.since.until(moment);
        let is_within_window =
            || self.distance_to(other) <= FIRST_WINDOW + WIDENING * waited.as_secs() as u32;
        self.since <= moment && (waited >= PATIENCE || is_within_window())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{
        PlayerKey,
        tests::{ANA, BETO, at, person},
    };

    fn seek(key: PlayerKey, rating: i32, since: u64) -> Seek {
        let mut player = person(key);
        player.nameplate.rating = Some(rating);
        Seek { player, rules: Rules::default(), rated: true, since: at(since) }
    }

    #[test]
    fn a_rated_window_starts_at_150_and_takes_anyone_after_30_seconds() {
        let patient = seek(ANA, 1500, 0);
        for (rating, meets_at) in [(1650, 100), (1349, 101), (1950, 110), (4000, 130)] {
            let newcomer = seek(BETO, rating, 100);
            assert!(!patient.can_meet(&newcomer, at(meets_at - 1)), "{rating}");
            assert!(patient.can_meet(&newcomer, at(meets_at)), "{rating}");
        }
    }

    #[test]
    fn only_other_players_in_the_same_pool_meet() {
        let unrated = |seek| Seek { rated: false, ..seek };
        let ana = unrated(seek(ANA, 1500, 0));
        let beto = unrated(seek(BETO, 3000, 0));
        assert!(ana.can_meet(&beto, at(0)));

        let mut bot = beto.clone();
        bot.player.nameplate.is_bot = true;
        let other_rules = Seek { rules: Rules::default().for_quick_match(), ..beto };
        for other in [ana.clone(), seek(BETO, 1500, 0), bot, other_rules] {
            assert!(!ana.can_meet(&other, at(60)), "{other:?}");
        }
    }
}
