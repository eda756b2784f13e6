//! Branch and bound over sets of possible secrets.

use std::collections::HashMap;

use crate::{
    bounds::{self, Survey},
    game::{Code, Game},
    symmetry::Symmetry,
};

/// What has been proved of a set: it costs at least `cost`, and exactly that if there is a guess.
#[derive(Clone, Copy)]
struct Proof {
    cost: u16,
    guess: Option<Code>,
}

pub struct Search<'a> {
    game: &'a Game,
    proofs: HashMap<Box<[Code]>, Proof>,
    /// About what a set of each size costs. It only decides which guess is tried first.
    estimates: Vec<u32>,
    /// Sets of at least this size report progress.
    pub report_from: usize,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game) -> Self {
        let estimate = |size: f64| (size * (100.0 + 48.0 * size.max(1.0).ln())) as u32;
        let estimates = (0..=game.codes.len()).map(|size| estimate(size as f64)).collect();
        Self { game, proofs: HashMap::new(), estimates, report_from: usize::MAX }
    }

    /// The least cost of `secrets`, and a first guess that achieves it.
    pub fn best(&mut self, secrets: &[Code], symmetry: &Symmetry) -> (u16, Code) {
        let proof = self.solve(secrets, symmetry, u16::MAX);
        (proof.cost, proof.guess.expect("every set costs less than the largest number"))
    }

    /// Finds the exact cost of `secrets`, or proves that it is at least `limit`.
    fn solve(&mut self, secrets: &[Code], symmetry: &Symmetry, limit: u16) -> Proof {
        let known = self.glance(secrets);
        if known.guess.is_some() || known.cost >= limit {
            return known;
        }
        let survey = Survey::new(self.game, secrets);
        let mut best = Proof { cost: limit, guess: None };
        let mut least_rejected = u16::MAX;
        let guesses = self.worth_trying(&survey, secrets.len(), symmetry, limit);
        for (tried, &guess) in guesses.iter().enumerate() {
            if survey.floors[usize::from(guess)] >= best.cost {
                continue;
            }
            let cost = self.try_guess(secrets, guess, symmetry, survey.branching, best.cost);
            if cost < best.cost {
                best = Proof { cost, guess: Some(guess) };
            }
            least_rejected = least_rejected.min(cost);
            if secrets.len() >= self.report_from {
                let (size, all) = (secrets.len(), guesses.len());
                eprintln!("{size} secrets: tried {} of {all}, best {}", tried + 1, best.cost);
            }
            if best.cost <= known.cost {
                break;
            }
        }
        if best.guess.is_none() {
            let untried = survey.floors.iter().copied().filter(|&floor| floor >= limit);
            best.cost = untried.fold(least_rejected, u16::min);
        }
        self.proofs.insert(secrets.into(), best);
        best
    }

    /// One of each kind of guess that splits the set and might beat `limit`, likeliest first.
    fn worth_trying(
        &self,
        survey: &Survey,
        size: usize,
        symmetry: &Symmetry,
        limit: u16,
    ) -> Vec<Code> {
        let estimate = |guess| survey.sizes(guess).map(|n| self.estimates[usize::from(n)]).sum();
        let mut guesses: Vec<(u32, Code)> = (0..)
            .zip(&survey.floors)
            .filter(|&(guess, &floor)| floor < limit && symmetry.is_lowest(self.game.digits(guess)))
            .filter(|&(guess, _)| survey.sizes(guess).all(|part| usize::from(part) < size))
            .map(|(guess, _)| (estimate(guess), guess))
            .collect();
        guesses.sort_unstable();
        guesses.into_iter().map(|(_, guess)| guess).collect()
    }

    /// The cost of starting with `guess` if that is below `limit`, or else a lower bound that is
    /// not. The parts' bounds are raised in rounds, the cheap ones first.
    fn try_guess(
        &mut self,
        secrets: &[Code],
        guess: Code,
        symmetry: &Symmetry,
        branching: u16,
        limit: u16,
    ) -> u16 {
        let mut parts: Vec<_> = (self.game.split(secrets, guess).into_iter())
            .filter(|part| !part.is_empty())
            .map(|part| (bounds::floor(part.len() as u16, branching), part))
            .collect();
        parts.sort_by_key(|(_, part)| part.len());
        let mut total = secrets.len() as u16 + parts.iter().map(|(floor, _)| floor).sum::<u16>();
        for (floor, part) in parts.iter_mut().rev() {
            let raised = self.glance(part).cost.max(*floor);
            total += raised - std::mem::replace(floor, raised);
            if total >= limit {
                return total;
            }
        }
        let symmetry = symmetry.after(self.game.digits(guess));
        for (floor, part) in &parts {
            let others = total - floor;
            total = others + self.solve(part, &symmetry, limit - others).cost;
            if total >= limit {
                break;
            }
        }
        total
    }

    /// What can be proved of `secrets` by looking no more than one guess ahead.
    fn glance(&mut self, secrets: &[Code]) -> Proof {
        if let Some((cost, guess)) = bounds::obvious(self.game, secrets) {
            return Proof { cost, guess: Some(guess) };
        }
        if let Some(&proof) = self.proofs.get(secrets) {
            return proof;
        }
        let proof = Proof { cost: Survey::new(self.game, secrets).floor(), guess: None };
        self.proofs.insert(secrets.into(), proof);
        proof
    }
}
