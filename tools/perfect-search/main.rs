//! Finds the strategy with the fewest guesses in total, and writes it to `src/solver/perfect.txt`.
//! See `docs/computer.md`. It needs only the standard library, so `rustc -O` builds it too.

mod bounds;
mod game;
mod search;
mod symmetry;
#[cfg(test)]
mod tests;

use std::{error::Error, fs, thread, time::Instant};

use game::{Code, Game, SCORES};
use search::Search;
use symmetry::Symmetry;

const TABLE: &str = "src/solver/perfect.txt";
const HEADER: &str = "\
# Made by `cargo run --release --example perfect-search`.
# Each line has the guesses so far, each with its fijas and picas, and then the next guess.
# Where there is no line, the next guess is the lowest code that could be the secret.
";

/// The table's lines for part of the game, and how many guesses each of its secrets takes.
#[derive(Default)]
struct Strategy {
    lines: String,
    lengths: Vec<usize>,
}

fn main() -> Result<(), Box<dyn Error>> {
    fs::metadata(TABLE).map_err(|error| format!("{TABLE}: {error}; run from the repo's root"))?;

    let start = Instant::now();
    let Strategy { lines, lengths } = strategy(&Game::new(10));
    fs::write(TABLE, format!("{HEADER}{lines}"))?;
    let (total, worst) = (lengths.iter().sum::<usize>(), lengths.iter().max().unwrap_or(&0));
    eprintln!("{total} guesses in total and at most {worst}, found in {:.0?}", start.elapsed());
    Ok(())
}

/// All first guesses are alike, so this opens with the lowest and gives each score a thread.
fn strategy(game: &Game) -> Strategy {
    let opening = 0;
    let symmetry = &Symmetry::full().after(game.digits(opening));
    let mut whole = Strategy { lines: String::new(), lengths: vec![1] };
    thread::scope(|scope| {
        let threads: Vec<_> = branches(game, &game.all(), opening)
            .map(|(clue, secrets)| {
                scope.spawn(move || {
                    let (mut search, mut part) = (Search::new(game), Strategy::default());
                    search.report_from = secrets.len();
                    part.add(game, &mut search, &secrets, symmetry, &[clue]);
                    part
                })
            })
            .collect();
        for thread in threads {
            let part = thread.join().expect("the search does not panic");
            whole.lines += &part.lines;
            whole.lengths.extend(part.lengths);
        }
    });
    whole
}

impl Strategy {
    fn add(
        &mut self,
        game: &Game,
        search: &mut Search,
        secrets: &[Code],
        symmetry: &Symmetry,
        clues: &[String],
    ) {
        let (_, guess) = search.best(secrets, symmetry);
        if guess != secrets[0] {
            self.lines += &format!("{}> {}\n", clues.concat(), game.text(guess));
        }
        if secrets.contains(&guess) {
            self.lengths.push(clues.len() + 1);
        }
        let symmetry = symmetry.after(game.digits(guess));
        for (clue, part) in branches(game, secrets, guess) {
            self.add(game, search, &part, &symmetry, &[clues, &[clue]].concat());
        }
    }
}

/// Each clue that `guess` can earn short of a win, as the table writes it, and the secrets left.
fn branches(
    game: &Game,
    secrets: &[Code],
    guess: Code,
) -> impl Iterator<Item = (String, Vec<Code>)> + use<> {
    let text = game.text(guess);
    let clues = SCORES.map(|(fijas, picas)| format!("{text} {fijas}F{picas}P "));
    clues.into_iter().zip(game.split(secrets, guess)).filter(|(_, part)| !part.is_empty())
}
