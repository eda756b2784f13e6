use super::{CODES, fits};
use crate::game::{Clue, Code};

/// What one guess achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Insight {
    /// How many secrets fitted the earlier clues.
    pub possible_before: u32,
    /// How many fit this one too: after a win, one.
    pub possible_after: u32,
    /// Whether the guess was among those before.
    pub was_possible: bool,
    /// Of all codes, one that leaves the fewest secrets possible on average, counting none after a
    /// win. Ties go to the guess played, then to one that could be right, then to the lowest.
    pub best_guess: Code,
}

/// An insight for each of one player's guesses. It takes millions of scorings, so keep it off the
/// async threads.
pub fn review(clues: &[Clue]) -> Vec<Insight> {
    let mut secrets = CODES.clone();
    // The best guess for `secrets`, kept until they change.
    let mut best = None;
    let insight = |&clue: &Clue| {
        let possible_before = secrets.len();
        let was_possible = secrets.contains(&clue.guess);
        // While every secret is possible, all guesses are alike.
        let best_guess = if possible_before == CODES.len() {
            clue.guess
        } else {
            let rival = *best.get_or_insert_with(|| best_guess(&secrets));
            std::cmp::min_by_key(clue.guess, rival, |&guess| total_left(&secrets, guess))
        };
        secrets.retain(|&secret| fits(secret, clue));
        if secrets.len() < possible_before {
            best = None;
        }
        Insight {
            possible_before: possible_before as u32,
            possible_after: secrets.len() as u32,
            was_possible,
            best_guess,
        }
    };
    clues.iter().map(insight).collect()
}

fn best_guess(secrets: &[Code]) -> Code {
    let rank = |&guess: &Code| (total_left(secrets, guess), secrets.binary_search(&guess).is_err());
    CODES.iter().copied().min_by_key(rank).expect("there are codes")
}

/// How many secrets `guess` leaves possible, summed over each of `secrets` being the real one.
fn total_left(secrets: &[Code], guess: Code) -> u32 {
    let mut sizes = [[0u32; 5]; 5];
    for secret in secrets {
        let score = secret.score(guess);
        sizes[usize::from(score.fijas)][usize::from(score.picas)] += 1;
    }
    // The last row, four fijas, is the win.
    sizes[..4].as_flattened().iter().map(|size| size * size).sum()
}
