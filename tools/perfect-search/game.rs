//! A game's codes and their scores, worked out once so that the search can look them up.

use crate::rules::{Rules, fijas_and_picas};

/// A code, as its index in [`Game::codes`].
pub type Code = u16;

/// Every score short of a win, as fijas and picas. A score is its index here. Codes of fewer than
/// four digits earn only some of them.
#[rustfmt::skip]
pub const SCORES: [(usize, usize); 13] = [
    (0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 0), (1, 1), (1, 2), (1, 3),
    (2, 0), (2, 1), (2, 2), (3, 0),
];
/// The score of a right guess, at any length. It is also the number of scores that do not win.
pub const WIN: usize = SCORES.len();

/// How many guesses are counted side by side, so that the compiler uses vector instructions.
pub const LANES: usize = 32;

/// For each score short of a win, how many secrets give it to each of [`LANES`] guesses in a row.
pub type Tally = [[u16; LANES]; SCORES.len()];

pub struct Game {
    pub rules: Rules,
    /// The digits of every code, lowest code first.
    pub codes: Vec<Vec<u8>>,
    /// Every score, by block of [`LANES`] guesses and then by secret. This order lets a tally read
    /// each block's scores from one place.
    blocks: Vec<Vec<[u8; LANES]>>,
}

impl Game {
    pub fn new(rules: Rules) -> Self {
        let codes = rules.codes();
        let mut blocks = Vec::new();
        for guesses in codes.chunks(LANES) {
            blocks.push(codes.iter().map(|secret| score_row(secret, guesses)).collect());
        }
        Self { rules, codes, blocks }
    }

    /// Every code, lowest first.
    pub fn all(&self) -> Vec<Code> {
        (0..self.codes.len() as Code).collect()
    }

    pub fn digits(&self, code: Code) -> &[u8] {
        &self.codes[usize::from(code)]
    }

    pub fn text(&self, code: Code) -> String {
        self.digits(code).iter().map(u8::to_string).collect()
    }

    pub fn score(&self, secret: Code, guess: Code) -> usize {
        let guess = usize::from(guess);
        self.blocks[guess / LANES][usize::from(secret)][guess % LANES].into()
    }

    /// The secrets that each score leaves, but for the win.
    pub fn split(&self, secrets: &[Code], guess: Code) -> [Vec<Code>; WIN] {
        let mut parts: [Vec<Code>; WIN] = Default::default();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts[self.score(secret, guess)].push(secret);
        }
        parts
    }

    /// How every guess splits `secrets`. The search spends most of its time here.
    pub fn tallies(&self, secrets: &[Code]) -> Vec<Tally> {
        let mut tallies = vec![[[0; LANES]; SCORES.len()]; self.blocks.len()];
        let mut rows = Vec::with_capacity(secrets.len());
        for (block, tally) in self.blocks.iter().zip(&mut tallies) {
            rows.clear();
            rows.extend(secrets.iter().map(|&secret| block[usize::from(secret)]));
            for rows in rows.chunks(u8::MAX.into()) {
                for (score, sizes) in tally.iter_mut().enumerate() {
                    for (size, count) in sizes.iter_mut().zip(count(rows, score as u8)) {
                        *size += u16::from(count);
                    }
                }
            }
        }
        tallies
    }
}

/// For each lane, how many of the rows have `score` there.
// Inlined, it loses its vector instructions.
#[inline(never)]
fn count(rows: &[[u8; LANES]], score: u8) -> [u8; LANES] {
    let mut counts = [0; LANES];
    for row in rows {
        for lane in 0..LANES {
            counts[lane] += u8::from(row[lane] == score);
        }
    }
    counts
}

/// The score that `secret` gives to each of `guesses`. Spare lanes hold a number that is no score.
fn score_row(secret: &[u8], guesses: &[Vec<u8>]) -> [u8; LANES] {
    let mut row = [u8::MAX; LANES];
    for (lane, guess) in guesses.iter().enumerate() {
        row[lane] = score(secret, guess) as u8;
    }
    row
}

fn score(secret: &[u8], guess: &[u8]) -> usize {
    let (fijas, picas) = fijas_and_picas(secret, guess);
    if fijas == secret.len() {
        return WIN;
    }
    SCORES.iter().position(|&score| score == (fijas, picas)).expect("every score is listed")
}
