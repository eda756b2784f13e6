//! The order of a tournament's players.

use std::cmp::Reverse;

use super::{Entrant, Number, Tournament, scoring::points_in};

/// One line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub entrant: Number,
    /// From 1. Those who are level share one.
    pub rank: u32,
    /// Their points against those who have as many points as they do. An arena has none.
    pub head_to_head: u32,
    /// The points that they took from each opponent, times that opponent's points. An arena has none.
    pub sonneborn_berger: u32,
}

impl Tournament {
    /// Best first. Those who are level come in the order of their numbers.
    pub fn standings(&self) -> Vec<Place> {
        let merit = |place: &Place| {
            (self.entrant(place.entrant).points, place.head_to_head, place.sonneborn_berger)
        };
        let mut places: Vec<_> = self.placed().map(|entrant| self.unranked(entrant)).collect();
        places.sort_by_key(|place| Reverse(merit(place)));
        let mut rank = 1;
        for level in places.chunk_by_mut(|one, other| merit(one) == merit(other)) {
            level.iter_mut().for_each(|place| place.rank = rank);
            rank += level.len() as u32;
        }
        places
    }

    fn unranked(&self, entrant: &Entrant) -> Place {
        let mut place =
            Place { entrant: entrant.number, rank: 0, head_to_head: 0, sonneborn_berger: 0 };
        for (&opponent, record) in &entrant.encounters {
            let (taken, opponents_points) = (points_in(record), self.entrant(opponent).points);
            place.sonneborn_berger += taken * opponents_points;
            if opponents_points == entrant.points {
                place.head_to_head += taken;
            }
        }
        place
    }
}
