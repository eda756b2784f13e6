//! Relabellings of digits and positions that leave every guess so far as it is. They leave the
//! possible secrets as they are too, so guesses that they turn into each other are equally good.

use crate::game::{Digits, arrangements};

#[derive(Clone, Copy)]
struct Relabelling {
    positions: Digits,
    /// What each digit becomes. Digits not yet played have no image, and are interchangeable.
    digits: [Option<u8>; 10],
}

pub struct Symmetry(Vec<Relabelling>);

impl Symmetry {
    /// Before the first guess.
    pub fn full() -> Self {
        let relabelling = |positions| Relabelling { positions, digits: [None; 10] };
        Self(arrangements(4).into_iter().map(relabelling).collect())
    }

    pub fn after(&self, guess: Digits) -> Self {
        Self(self.0.iter().filter_map(|relabelling| relabelling.keeping(guess)).collect())
    }

    /// Whether `guess` is the lowest of the guesses that are like it.
    pub fn is_lowest(&self, guess: Digits) -> bool {
        self.0.iter().all(|relabelling| guess <= relabelling.lowest_image(guess))
    }
}

impl Relabelling {
    /// Extends this so that it turns `guess` into itself, if it can.
    fn keeping(mut self, guess: Digits) -> Option<Self> {
        for (position, image) in self.positions.into_iter().zip(guess) {
            let digit = usize::from(guess[usize::from(position)]);
            match self.digits[digit] {
                None if !self.digits.contains(&Some(image)) => self.digits[digit] = Some(image),
                known if known == Some(image) => {}
                _ => return None,
            }
        }
        Some(self)
    }

    fn lowest_image(&self, guess: Digits) -> Digits {
        let mut unplayed = (0..10).filter(|&digit| self.digits[usize::from(digit)].is_none());
        self.positions.map(|position| {
            let image = self.digits[usize::from(guess[usize::from(position)])];
            image.or_else(|| unplayed.next()).expect("unplayed digits stand in for each other")
        })
    }
}
