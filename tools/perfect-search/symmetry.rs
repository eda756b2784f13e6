//! Relabellings of digits and positions that leave every guess so far as it is. They leave the
//! possible secrets as they are too, so guesses that they turn into each other are equally good.

use crate::rules::{MAX_LENGTH, Rules};

/// A reordering of the positions, together with a renaming of the digits.
#[derive(Clone, Copy)]
struct Relabelling {
    /// For each position, the position that its digit comes from.
    sources: [usize; MAX_LENGTH],
    /// What each digit becomes. Digits not yet played have no name, and are interchangeable.
    names: [Option<u8>; 10],
}

/// Every relabelling that leaves the guesses so far as they are.
pub struct Symmetry {
    rules: Rules,
    relabellings: Vec<Relabelling>,
}

impl Symmetry {
    /// The symmetry before the first guess, when the positions can go in any order.
    pub fn full(rules: Rules) -> Self {
        // The orders of n positions are the codes that have each of the digits 1 to n once.
        let orders = Rules::without_repeats(rules.length, rules.length as u8).codes();
        let mut relabellings = Vec::new();
        for order in orders {
            let mut sources = [0; MAX_LENGTH];
            for (source, number) in sources.iter_mut().zip(order) {
                *source = usize::from(number - 1);
            }
            relabellings.push(Relabelling { sources, names: [None; 10] });
        }
        Self { rules, relabellings }
    }

    /// The symmetry that is left once `guess` has been played.
    pub fn after(&self, guess: &[u8]) -> Self {
        let kept = self.relabellings.iter().filter_map(|relabelling| relabelling.keeping(guess));
        Self { rules: self.rules, relabellings: kept.collect() }
    }

    /// Whether `guess` is the lowest of the guesses that are like it.
    pub fn is_lowest(&self, guess: &[u8]) -> bool {
        !self.relabellings.iter().any(|relabelling| relabelling.can_lower(guess, self.rules))
    }
}

impl Relabelling {
    /// Extends this so that it turns `guess` into itself, if it can.
    fn keeping(mut self, guess: &[u8]) -> Option<Self> {
        for (source, &wanted) in self.sources.into_iter().zip(guess) {
            let digit = usize::from(guess[source]);
            match self.names[digit] {
                None if !self.names.contains(&Some(wanted)) => self.names[digit] = Some(wanted),
                Some(name) if name == wanted => {}
                _ => return None,
            }
        }
        Some(self)
    }

    /// Whether this can turn `guess` into a lower code. Each unplayed digit takes the lowest name
    /// that is free, and keeps that name if it repeats.
    fn can_lower(&self, guess: &[u8], rules: Rules) -> bool {
        let mut free = rules.digits().filter(|&digit| self.names[usize::from(digit)].is_none());
        let mut names = self.names;
        for (source, &original) in self.sources.into_iter().zip(guess) {
            let digit = usize::from(guess[source]);
            let name = names[digit].or_else(|| free.next());
            let name = name.expect("there is a free name for each unplayed digit");
            names[digit] = Some(name);
            if name != original {
                return name < original;
            }
        }
        false
    }
}
