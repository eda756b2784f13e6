//! The best strategy for a whole game, as the lines of a table.

use std::thread;

use crate::{
    game::{Code, Game, SCORES},
    search::Search,
    symmetry::Symmetry,
};

/// How to play a game, or a part of one.
#[derive(Default)]
pub struct Strategy {
    /// The table's lines, one for each guess that is not the lowest possible secret.
    pub lines: String,
    /// How many guesses it takes to find each secret.
    pub guess_counts: Vec<usize>,
}

/// A point in a game at which there is a guess to choose.
struct Turn {
    /// The guesses so far with their scores, as the table writes them.
    clues: Vec<String>,
    /// The secrets that fit the clues, lowest first.
    secrets: Vec<Code>,
    symmetry: Symmetry,
}

impl Strategy {
    /// The strategy with the fewest guesses in total. Each score of the opening gets a thread.
    pub fn best(game: &Game) -> Self {
        let symmetry = Symmetry::full(game.rules);
        let first = Turn { clues: Vec::new(), secrets: game.all(), symmetry };
        let opening = best_opening(game, &first);
        let mut whole = Self::default();
        whole.record(game, &first, opening);
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for second in first.after(game, opening) {
                threads.push(scope.spawn(move || Self::best_from(game, &second)));
            }
            for thread in threads {
                let part = thread.join().expect("the search does not panic");
                whole.lines += &part.lines;
                whole.guess_counts.extend(part.guess_counts);
            }
        });
        whole
    }

    /// The guesses that it takes to find every secret.
    pub fn total(&self) -> usize {
        self.guess_counts.iter().sum()
    }

    /// The most guesses that any secret takes.
    pub fn worst(&self) -> usize {
        self.guess_counts.iter().copied().fold(0, usize::max)
    }

    /// The best strategy for the part of the game that begins at `turn`.
    fn best_from(game: &Game, turn: &Turn) -> Self {
        let mut search = Search::new(game);
        search.report_from = turn.secrets.len();
        let mut part = Self::default();
        part.play_out(game, &mut search, turn);
        part
    }

    /// Records the best guess at `turn`, and at every turn that can follow it.
    fn play_out(&mut self, game: &Game, search: &mut Search, turn: &Turn) {
        let (_, guess) = search.best(&turn.secrets, &turn.symmetry);
        self.record(game, turn, guess);
        for next in turn.after(game, guess) {
            self.play_out(game, search, &next);
        }
    }

    /// Records that `guess` is the one to play at `turn`.
    fn record(&mut self, game: &Game, turn: &Turn, guess: Code) {
        if guess != turn.secrets[0] {
            self.lines += &format!("{}> {}\n", turn.clues.concat(), game.text(guess));
        }
        if turn.secrets.contains(&guess) {
            self.guess_counts.push(turn.clues.len() + 1);
        }
    }
}

impl Turn {
    /// The turns that can follow `guess`: one for each score that it can earn short of a win.
    fn after(&self, game: &Game, guess: Code) -> Vec<Self> {
        let mut turns = Vec::new();
        for ((fijas, picas), secrets) in SCORES.into_iter().zip(game.split(&self.secrets, guess)) {
            if secrets.is_empty() {
                continue;
            }
            let mut clues = self.clues.clone();
            clues.push(format!("{} {fijas}F{picas}P ", game.text(guess)));
            let symmetry = self.symmetry.after(game.digits(guess));
            turns.push(Self { clues, secrets, symmetry });
        }
        turns
    }
}

/// The best first guess. Without repeats all openings are alike, so the lowest needs no search.
fn best_opening(game: &Game, first: &Turn) -> Code {
    if !game.rules.repeats {
        return first.secrets[0];
    }
    let mut search = Search::new(game);
    search.report_from = first.secrets.len();
    let (_, opening) = search.best(&first.secrets, &first.symmetry);
    opening
}
