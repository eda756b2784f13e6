//! The guess that leaves the fewest secrets possible on average, found within a bound on the work.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::game::{Digits, Score, Variant};

/// The scorings that advice on all of one player's guesses may take, unless the game is classic.
const BUDGET: usize = 64_000_000;
/// One piece of advice may take the rest of the budget, divided by this.
const SHARES: usize = 4;
/// The scorings that one piece of advice may take once the budget has all but gone.
const LEAST_ALLOWANCE: usize = 200_000;
/// What it costs to weigh a guess besides scoring it, in scorings.
const COST_OF_A_GUESS: usize = 12;
/// The most secrets that an estimate weighs each guess against.
const SAMPLE_OF_SECRETS: usize = 2000;
/// How many numbers of fijas there are, and of picas.
const COUNTS: usize = Digits::MAX_LENGTH + 1;

/// The best guess that was found for some secrets.
#[derive(Clone, Copy)]
pub struct Advice {
    pub guess: Digits,
    /// Its [`Split::total_left`], which is exact.
    pub total_left: u64,
    /// Whether there may be a better one.
    pub is_estimate: bool,
}

/// Advises one player, guess after guess, out of one budget.
pub struct Adviser {
    variant: Variant,
    codes: Vec<Digits>,
    budget_left: usize,
    /// Its seed is fixed, so that a review is the same on every node.
    rng: Xoshiro256PlusPlus,
}

impl Adviser {
    pub fn new(variant: Variant) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(0);
        Self { variant, codes: variant.codes(), budget_left: BUDGET, rng }
    }

    /// The best guess when `secrets` are possible. They come lowest first.
    pub fn best_guess(&mut self, secrets: &[Digits]) -> Advice {
        let allowance = (self.budget_left / SHARES).max(LEAST_ALLOWANCE);
        let cost_of_trying_all = self.codes.len() * (secrets.len() + COST_OF_A_GUESS);
        let (guess, is_estimate) = if secrets.len() == self.codes.len() {
            (best_of(&openings(self.variant), secrets), false)
        } else if let Some(guess) = one_that_tells_all_apart(secrets) {
            (guess, false)
        } else if cost_of_trying_all <= allowance || self.variant == Variant::CLASSIC {
            self.spend(cost_of_trying_all);
            (best_of(&self.codes, secrets), false)
        } else {
            self.spend(allowance);
            (self.estimate(secrets, allowance), true)
        };
        Advice { guess, total_left: Split::of(secrets, guess).total_left(), is_estimate }
    }

    /// The best of as many guesses as `allowance` pays for, against a sample of the secrets. Up to
    /// half of those guesses could be right.
    fn estimate(&mut self, secrets: &[Digits], allowance: usize) -> Digits {
        let mut draw = |codes: &[Digits], count: usize| -> Vec<Digits> {
            codes.sample(&mut self.rng, count).copied().collect()
        };
        let mut sample = draw(secrets, SAMPLE_OF_SECRETS);
        let guess_count = allowance / (sample.len() + COST_OF_A_GUESS);
        let mut guesses = draw(secrets, guess_count / 2);
        guesses.extend(draw(&self.codes, guess_count - guesses.len()));
        sample.sort_unstable();
        best_of(&guesses, &sample)
    }

    fn spend(&mut self, scorings: usize) {
        self.budget_left = self.budget_left.saturating_sub(scorings);
    }
}

/// Ties go to a guess that could be right, and then to the lowest.
fn best_of(guesses: &[Digits], secrets: &[Digits]) -> Digits {
    let rank = |&guess: &Digits| {
        let split = Split::of(secrets, guess);
        (split.total_left(), !split.has_a_win(), guess)
    };
    guesses.iter().copied().min_by_key(rank).expect("there are guesses")
}

/// The lowest secret that gives each of the others a score of its own. No guess can do better.
fn one_that_tells_all_apart(secrets: &[Digits]) -> Option<Digits> {
    if secrets.len() > COUNTS * COUNTS {
        return None;
    }
    let others = |guess| Split::of(secrets, guess).total_left() as usize;
    secrets.iter().copied().find(|&guess| others(guess) == secrets.len() - 1)
}

/// The lowest first guess of each kind. While every secret is possible, all that sets two guesses
/// apart is how often their digits repeat, so there are at most eleven kinds.
fn openings(variant: Variant) -> Vec<Digits> {
    /// Adds each code that goes on from `start` with the next digit, at most `longest` times.
    fn add(variant: Variant, start: &[u8], longest: usize, openings: &mut Vec<Digits>) {
        let places_left = variant.length() as usize - start.len();
        if places_left == 0 {
            return openings.extend(Digits::new(start).filter(|&code| variant.check(code).is_ok()));
        }
        let digit = start.last().map_or(*variant.digits().start(), |last| last + 1);
        for times in 1..=longest.min(places_left) {
            add(variant, &[start, &vec![digit; times]].concat(), times, openings);
        }
    }
    let mut openings = Vec::new();
    add(variant, &[], Digits::MAX_LENGTH, &mut openings);
    openings
}

/// How many of some secrets give each score to one guess.
pub struct Split {
    /// By fijas, and then by picas.
    sizes: [[u32; COUNTS]; COUNTS],
    /// The fijas that win.
    length: usize,
}

impl Split {
    pub fn of(secrets: &[Digits], guess: Digits) -> Self {
        let mut sizes = [[0; COUNTS]; COUNTS];
        for secret in secrets {
            let Score { fijas, picas } = secret.score(guess);
            sizes[fijas as usize][picas as usize] += 1;
        }
        Self { sizes, length: guess.length() }
    }

    /// How many secrets give the guess this score.
    pub fn size_of(&self, score: Score) -> u32 {
        let sizes = self.sizes.get(usize::from(score.fijas));
        sizes.and_then(|sizes| sizes.get(usize::from(score.picas))).copied().unwrap_or(0)
    }

    /// How many secrets the guess leaves possible, summed over each of them being the real one.
    pub fn total_left(&self) -> u64 {
        let misses = self.sizes[..self.length].as_flattened();
        misses.iter().map(|&size| u64::from(size) * u64::from(size)).sum()
    }

    fn has_a_win(&self) -> bool {
        self.sizes[self.length][0] > 0
    }
}
