//! Quick match: which room a player who asks for one is sent to.

use std::time::Duration;

use super::{PlayerKey, RoomCode, Rules, Time};

/// How long a waiter counts after their last call, or after their stream has closed.
pub const WAITER_LIFE: Duration = Duration::from_secs(30);
/// How long a free seat is kept for the player who was sent to it. Then it is offered again.
pub const SEAT_HOLD: Duration = Duration::from_secs(10);

/// An unfinished room that was opened to quick match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub code: RoomCode,
    pub rules: Rules,
    /// Who opened it.
    pub host: PlayerKey,
    pub host_is_bot: bool,
    /// When the host was last known to be waiting.
    pub seen_at: Time,
    pub second_seat: SecondSeat,
}

/// The state of a listed room's second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondSeat {
    Free,
    Held {
        guest: PlayerKey,
        since: Time,
    },
    Taken {
        guest: PlayerKey,
    },
    /// It is offered to nobody, because the host is moving to another waiter's room.
    Withdrawn,
}

impl Listing {
    /// Who has the second seat, or has it held for them.
    fn guest(&self, now: Time) -> Option<PlayerKey> {
        match self.second_seat {
            SecondSeat::Free | SecondSeat::Withdrawn => None,
            SecondSeat::Held { guest, since } => (now < since + SEAT_HOLD).then_some(guest),
            SecondSeat::Taken { guest } => Some(guest),
        }
    }

    /// Whether `player` is its host or its guest.
    pub fn belongs_to(&self, player: PlayerKey, now: Time) -> bool {
        self.host == player || self.guest(now) == Some(player)
    }

    /// Whether its host is waiting there with nobody on the way.
    pub fn has_a_free_seat(&self, now: Time) -> bool {
        self.second_seat != SecondSeat::Withdrawn && self.guest(now).is_none()
    }

    /// Whether a player who asks for `rules` may be sent to it.
    pub fn is_open_to(&self, rules: Rules, now: Time) -> bool {
        self.rules == rules && self.has_a_free_seat(now) && now < self.seen_at + WAITER_LIFE
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{ANA, BETO, at, setup};

    #[test]
    fn a_held_seat_is_offered_again_if_it_is_not_taken_and_a_waiter_lapses() {
        let rules = setup(60, 120, false).rules;
        let held = Listing {
            code: RoomCode::from_random([0; 8]),
            rules,
            host: ANA,
            host_is_bot: false,
            seen_at: at(0),
            second_seat: SecondSeat::Held { guest: BETO, since: at(1) },
        };
        for (second, is_betos, is_open) in
            [(10, true, false), (11, false, true), (30, false, false)]
        {
            assert_eq!(held.belongs_to(BETO, at(second)), is_betos, "at {second}");
            assert_eq!(held.is_open_to(rules, at(second)), is_open, "at {second}");
            assert!(held.belongs_to(ANA, at(second)));
        }
        assert!(!held.is_open_to(setup(60, 120, true).rules, at(11)));
    }
}
