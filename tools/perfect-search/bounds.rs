//! Lower bounds on the cost of a set of secrets: the total of the guesses that finding each takes.

use crate::game::{Code, Game, LANES, Tally, WIN};

/// What is known of every guess from the sizes of its parts alone.
pub struct Survey {
    tallies: Vec<Tally>,
    /// For each guess, the least that the set can cost if it comes first.
    pub floors: Vec<u16>,
    /// The most parts that a guess makes, the win aside. No subset splits into more.
    pub branching: u16,
}

impl Survey {
    pub fn new(game: &Game, secrets: &[Code]) -> Self {
        let tallies = game.tallies(secrets);
        let mut most = [0; LANES];
        for tally in &tallies {
            for (most, parts) in most.iter_mut().zip(sum_parts(tally, 0, |size| size.min(1))) {
                *most = parts.max(*most);
            }
        }
        let branching = most.into_iter().fold(0, u16::max);
        let mut floors = Vec::with_capacity(tallies.len() * LANES);
        for tally in &tallies {
            floors.extend(sum_parts(tally, secrets.len() as u16, |size| floor(size, branching)));
        }
        floors.truncate(game.codes.len());
        Self { tallies, floors, branching }
    }

    pub fn floor(&self) -> u16 {
        self.floors.iter().copied().fold(u16::MAX, u16::min)
    }

    pub fn sizes(&self, guess: Code) -> impl Iterator<Item = u16> {
        let guess = usize::from(guess);
        self.tallies[guess / LANES].iter().map(move |sizes| sizes[guess % LANES])
    }
}

fn sum_parts(tally: &Tally, start: u16, value: impl Fn(u16) -> u16) -> [u16; LANES] {
    let mut sums = [start; LANES];
    for sizes in tally {
        for lane in 0..LANES {
            sums[lane] += value(sizes[lane]);
        }
    }
    sums
}

/// At best the first guess finds one secret, the second `branching` more, the third its square.
pub fn floor(size: u16, branching: u16) -> u16 {
    let after_one = size.saturating_sub(1);
    let after_two = after_one.saturating_sub(branching);
    size + after_one + after_two + after_two.saturating_sub(branching * branching)
}

/// The cost and best guess of a set in which one of the secrets tells all the others apart, or all
/// but two. Nothing beats that: a guess that cannot win costs at least two for each secret.
pub fn obvious(game: &Game, secrets: &[Code]) -> Option<(u16, Code)> {
    let size = secrets.len() as u16;
    if secrets.len() > WIN + 2 {
        return None;
    }
    let mut best = None;
    for &guess in secrets {
        let scores = secrets.iter().fold(0u16, |set, &secret| set | 1 << game.score(secret, guess));
        match size - scores.count_ones() as u16 {
            0 => return Some((2 * size - 1, guess)),
            1 => best = best.or(Some((2 * size, guess))),
            _ => {}
        }
    }
    best
}
