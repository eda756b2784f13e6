//! The codes and their scores, as tables. A code is its index, lowest first.

pub type Code = u16;
pub type Digits = [u8; 4];

/// Every score that can happen, as fijas and picas. A score is its index here.
#[rustfmt::skip]
pub const SCORES: [(usize, usize); 14] = [
    (0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 0), (1, 1), (1, 2), (1, 3),
    (2, 0), (2, 1), (2, 2), (3, 0), (4, 0),
];
/// The last score, and so also the number of scores that do not win.
pub const WIN: usize = SCORES.len() - 1;

/// How many guesses are counted side by side, so that the compiler uses vector instructions.
pub const LANES: usize = 32;

/// For each score, how many secrets give it to each of [`LANES`] consecutive guesses.
pub type Tally = [[u16; LANES]; SCORES.len()];

pub struct Game {
    pub codes: Vec<Digits>,
    /// By block of guesses, then by secret: a tally reads each block's scores from one place.
    blocks: Vec<Vec<[u8; LANES]>>,
}

impl Game {
    /// The game played with the lowest `digits` digits.
    pub fn new(digits: u8) -> Self {
        let codes = arrangements(digits);
        let scores = |guesses: &[Digits], secret| {
            std::array::from_fn(|lane| guesses.get(lane).map_or(u8::MAX, |&g| score(secret, g)))
        };
        let block = |guesses| codes.iter().map(|&secret| scores(guesses, secret)).collect();
        Self { blocks: codes.chunks(LANES).map(block).collect(), codes }
    }

    pub fn all(&self) -> Vec<Code> {
        (0..self.codes.len() as Code).collect()
    }

    pub fn digits(&self, code: Code) -> Digits {
        self.codes[usize::from(code)]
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

/// Every way to put four different numbers below `base` in a row, lowest first.
pub fn arrangements(base: u8) -> Vec<Digits> {
    let base = u32::from(base);
    (0..base.pow(4))
        .map(|number| [3, 2, 1, 0].map(|place| (number / base.pow(place) % base) as u8))
        .filter(|digits| (1..4).all(|i| !digits[..i].contains(&digits[i])))
        .collect()
}

fn score(secret: Digits, guess: Digits) -> u8 {
    let fijas = (0..4).filter(|&i| secret[i] == guess[i]).count();
    let picas = guess.iter().filter(|digit| secret.contains(digit)).count() - fijas;
    SCORES.iter().position(|&score| score == (fijas, picas)).expect("every score is listed") as u8
}
