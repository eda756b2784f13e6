//! The round robin's schedule.
//!
//! Matches are ordered by the circle method, in rounds in which everyone plays once. Nobody waits
//! for a round to end, though: a match opens as soon as both of its players have room for it.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Award, Entrant, Event, Format, Number, Phase, Tournament, scoring::points_for};
use crate::game::{BySeat, PlayerKey, RoomCode, Verdict};

/// How many matches a bot plays at once. A person plays one.
const MATCHES_PER_BOT: u32 = 8;

/// A pair's next match. The lowest is the first to be opened.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fixture {
    /// How many of the pair's matches have begun before it.
    begun: u32,
    round: usize,
    /// The two players' places in the field, lower first.
    places: (usize, usize),
}

impl Tournament {
    /// How many matches a round robin has in all. An arena has no such number, and gives 0.
    pub fn total_matches(&self) -> u32 {
        let players = self.player_count();
        self.matches_per_pair() * players * players.saturating_sub(1) / 2
    }

    /// The events that settle the unplayed matches of whoever has left a running round robin.
    pub fn forfeits(&self) -> Vec<Event> {
        let field: Vec<_> = self.placed().collect();
        let forfeit = |Fixture { begun, places: (one, two), .. }| {
            let pair = BySeat { one: field[one], two: field[two] };
            let awards = BySeat::from_fn(|seat| {
                let verdict = match (pair[seat].is_in(), pair[seat.other()].is_in()) {
                    (true, _) => Some(Verdict::Won),
                    (false, true) => Some(Verdict::Lost),
                    (false, false) => None,
                };
                Award { verdict, points: points_for(verdict), was_absent: false }
            });
            let entrants = BySeat::from_fn(|seat| pair[seat].number);
            let matches = self.matches_per_pair() - begun;
            let both_are_in = pair.one.is_in() && pair.two.is_in();
            (!both_are_in).then_some(Event::Forfeited { entrants, matches, awards })
        };
        self.fixtures(&field).into_iter().filter_map(forfeit).collect()
    }

    /// The live matches that are lost to whoever has left a round robin, each with that player.
    pub fn owed_resignations(&self) -> Vec<(RoomCode, PlayerKey)> {
        let leavers = self.placed().filter(|entrant| !entrant.is_in() && entrant.live_matches > 0);
        let their_rooms = |entrant: &Entrant| {
            let player = entrant.player.key;
            self.rooms_of(entrant.number).into_iter().map(move |room| (room, player))
        };
        leavers.filter(|_| !self.plan.format.is_arena()).flat_map(their_rooms).collect()
    }

    /// Whether it is a running round robin with every match over.
    pub fn has_played_all(&self) -> bool {
        let is_under_way = self.phase == Phase::Running && !self.plan.format.is_arena();
        is_under_way && self.finished_matches == self.total_matches()
    }

    /// The matches of a round robin that can open now, in order.
    pub(super) fn round_robin_pairs(&self) -> Vec<BySeat<Number>> {
        let field: Vec<_> = self.placed().collect();
        let mut room_for: Vec<_> = field.iter().map(|entrant| room_for_matches(entrant)).collect();
        let mut fixtures: BinaryHeap<_> = self.fixtures(&field).into_iter().map(Reverse).collect();
        let mut pairs = Vec::new();
        while let Some(Reverse(fixture)) = fixtures.pop() {
            let Fixture { begun, places: (lower, higher), .. } = fixture;
            if begun == self.matches_per_pair() || room_for[lower] == 0 || room_for[higher] == 0 {
                continue;
            }
            room_for[lower] -= 1;
            room_for[higher] -= 1;
            // This alternates within a pair, and gives each player seat one against half the field.
            let lower_is_first = (lower + higher + begun as usize) % 2 == 1;
            let (one, two) = if lower_is_first { (lower, higher) } else { (higher, lower) };
            pairs.push(BySeat { one: field[one].number, two: field[two].number });
            fixtures.push(Reverse(Fixture { begun: begun + 1, ..fixture }));
        }
        pairs
    }

    /// The next match of each pair that has one left. Only a running round robin has any.
    fn fixtures(&self, field: &[&Entrant]) -> Vec<Fixture> {
        if self.phase != Phase::Running || self.plan.format.is_arena() {
            return Vec::new();
        }
        let pairs =
            (0..field.len()).flat_map(|higher| (0..higher).map(move |lower| (lower, higher)));
        let next_match = |places @ (lower, higher): (usize, usize)| {
            let begun = field[lower].begun_against.get(&field[higher].number).copied().unwrap_or(0);
            let round = round_of(places, field.len());
            (begun < self.matches_per_pair()).then_some(Fixture { begun, round, places })
        };
        pairs.filter_map(next_match).collect()
    }

    fn matches_per_pair(&self) -> u32 {
        match self.plan.format {
            Format::RoundRobin { matches_per_pair } => matches_per_pair,
            Format::Arena { .. } => 0,
        }
    }
}

/// How many more matches an entrant can take now.
fn room_for_matches(entrant: &Entrant) -> u32 {
    let at_once = if entrant.player.nameplate.is_bot { MATCHES_PER_BOT } else { 1 };
    if entrant.is_in() { at_once.saturating_sub(entrant.live_matches) } else { 0 }
}

/// The round in which two places meet. An odd number of players stand in a circle, and meet when
/// their places add up to the round. That leaves one out, who meets any player in the middle.
fn round_of((lower, higher): (usize, usize), players: usize) -> usize {
    let circle = if players % 2 == 1 { players } else { players - 1 };
    let is_in_the_middle = higher == circle;
    (lower + if is_in_the_middle { lower } else { higher }) % circle
}
