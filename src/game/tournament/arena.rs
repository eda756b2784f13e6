//! Who plays next, and the arena's way to choose that.

use std::time::Duration;

use super::{Entrant, Format, Number, Phase, Tournament};
use crate::game::{BySeat, Time};

/// How long two players who have just met wait for anyone else to come free.
const WAIT_FOR_ANOTHER: Duration = Duration::from_secs(3);
/// How many matches an arena opens in all. It keeps the log about as short as a round robin's
/// longest.
const MATCHES_PER_ARENA: usize = 250_000;

impl Tournament {
    /// The entrants whom an arena would pair now, if they are online.
    pub fn free_in_arena(&self, now: Time) -> Vec<&Entrant> {
        let is_pairing = self.phase == Phase::Running
            && self.plan.format.is_arena()
            && !self.is_out_of_time(now);
        let is_free = |entrant: &&Entrant| entrant.is_in() && entrant.live_matches == 0;
        self.placed().filter(|_| is_pairing).filter(is_free).collect()
    }

    /// The matches that should open now, the most pressing first. `online` has those of
    /// [`Tournament::free_in_arena`] who are online.
    pub fn pairs(&self, online: &[Number], now: Time) -> Vec<BySeat<Number>> {
        match self.plan.format {
            Format::RoundRobin { .. } => self.round_robin_pairs(),
            Format::Arena { .. } => {
                let opened = self.finished_matches as usize + self.live.len();
                let mut pairs = self.arena_pairs(online, now);
                pairs.truncate(MATCHES_PER_ARENA.saturating_sub(opened));
                pairs
            }
        }
    }

    /// Whoever has waited longest gets the opponent who is nearest in the standings, and so on.
    fn arena_pairs(&self, online: &[Number], now: Time) -> Vec<BySeat<Number>> {
        let mut position = vec![0; self.entrants.len() + 1];
        for (line, place) in self.standings().into_iter().enumerate() {
            position[place.entrant.0 as usize] = line;
        }
        let position = |entrant: &Entrant| position[entrant.number.0 as usize];
        let mut waiting: Vec<_> = online.iter().map(|&number| self.entrant(number)).collect();
        waiting.sort_by_key(|entrant| (entrant.free_since, position(entrant)));

        let mut pairs = Vec::new();
        let mut left_over = Vec::new();
        while !waiting.is_empty() {
            let chooser = waiting.remove(0);
            let others =
                waiting.iter().enumerate().filter(|(_, other)| !have_just_met(chooser, other));
            match others.min_by_key(|(_, other)| position(other).abs_diff(position(chooser))) {
                Some((nearest, _)) => pairs.push(seated(chooser, waiting.remove(nearest))),
                None => left_over.push(chooser),
            }
        }
        if let [one, other, ..] = left_over[..]
            && pairs.is_empty()
            && self.may_meet_again(one, other, now)
        {
            pairs.push(seated(one, other));
        }
        pairs
    }

    /// Whether two who have just met have waited long enough for others, or there are no others.
    fn may_meet_again(&self, one: &Entrant, other: &Entrant, now: Time) -> bool {
        let are_alone = self.placed().filter(|entrant| entrant.is_in()).count() == 2;
        are_alone || one.free_since.max(other.free_since) + WAIT_FOR_ANOTHER <= now
    }
}

fn have_just_met(one: &Entrant, other: &Entrant) -> bool {
    one.last_opponent == Some(other.number) || other.last_opponent == Some(one.number)
}

/// A pair's seats. Seat one goes to whoever has had it less.
fn seated(one: &Entrant, other: &Entrant) -> BySeat<Number> {
    let (first, second) =
        if one.seat_balance <= other.seat_balance { (one, other) } else { (other, one) };
    BySeat { one: first.number, two: second.number }
}
