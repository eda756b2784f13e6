//! A room's two seats, and pairs of values with one for each.

use std::ops::{Index, IndexMut};

/// A place in a room. Seat one moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySeat<T> {
    pub one: T,
    pub two: T,
}

impl<T> BySeat<T> {
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self { one: value(Seat::One), two: value(Seat::Two) }
    }

    /// The first seat whose value passes `test`.
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| test(&self[seat]))
    }
}

impl<T> BySeat<Option<T>> {
    /// The seats that have a value, in order.
    pub fn filled(&self) -> impl Iterator<Item = (Seat, &T)> {
        Seat::BOTH.into_iter().filter_map(|seat| Some((seat, self[seat].as_ref()?)))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::One => &self.one,
            Seat::Two => &self.two,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::One => &mut self.one,
            Seat::Two => &mut self.two,
        }
    }
}
