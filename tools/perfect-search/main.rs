//! Finds the strategy with the fewest guesses in total for each game in [`TABLES`], and writes it
//! to `src/solver/tables`. The arguments name the tables to write; with none, it writes them all.
//!
//! See `docs/computer.md`. It needs only the standard library, so `rustc -O` builds it too.

mod bounds;
mod game;
mod rules;
mod search;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;

use std::{env, fs, process::ExitCode, time::Instant};

use game::Game;
use rules::Rules;
use strategy::Strategy;

/// Where the tables go, from the repo's root.
const FOLDER: &str = "src/solver/tables";

/// Every table that this tool can write.
const TABLES: [Table; 4] = [
    Table { name: "3-of-10", rules: Rules::without_repeats(3, 10) },
    Table { name: "4-of-9", rules: Rules::without_repeats(4, 9) },
    Table { name: "4-of-10", rules: Rules::without_repeats(4, 10) },
    Table { name: "mastermind", rules: Rules::with_repeats(4, 6) },
];

/// A file that holds the best strategy for one game.
#[derive(Clone, Copy, Debug)]
struct Table {
    /// The file's name without `.txt`, and the argument that asks for it.
    name: &'static str,
    rules: Rules,
}

fn main() -> ExitCode {
    let arguments = env::args_os().skip(1);
    let names: Vec<String> = arguments.map(|name| name.to_string_lossy().into()).collect();
    match run(&names) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Writes the named tables. It checks the names and the folder first, as a search can take minutes.
fn run(names: &[String]) -> Result<(), String> {
    let tables = choose_tables(names)?;
    fs::metadata(FOLDER).map_err(|error| format!("{FOLDER}: {error}; run from the repo's root"))?;
    tables.into_iter().try_for_each(Table::write)
}

/// The tables with these names, or all of them if there are no names.
fn choose_tables(names: &[String]) -> Result<Vec<Table>, String> {
    if names.is_empty() {
        return Ok(TABLES.to_vec());
    }
    names.iter().map(|name| Table::named(name)).collect()
}

impl Table {
    fn named(name: &str) -> Result<Self, String> {
        TABLES.into_iter().find(|table| table.name == name).ok_or_else(|| {
            let known = TABLES.map(|table| table.name).join(", ");
            format!("there is no table called `{name}`; the tables are {known}")
        })
    }

    /// Searches for the best strategy, writes the file, and reports the figures on stderr.
    fn write(self) -> Result<(), String> {
        let name = self.name;
        let start = Instant::now();
        let game = Game::new(self.rules);
        let strategy = Strategy::best(&game);

        let path = format!("{FOLDER}/{name}.txt");
        let text = self.header() + &strategy.lines;
        fs::write(&path, text).map_err(|error| format!("{path}: {error}"))?;

        let total = strategy.total();
        let average = total as f64 / game.codes.len() as f64;
        let worst = strategy.worst();
        let elapsed = start.elapsed();
        eprintln!(
            "{name}: {total} guesses in total, {average:.3} on average and at most {worst}, \
             found in {elapsed:.0?}"
        );
        Ok(())
    }

    /// The comment at the top of the file.
    fn header(self) -> String {
        let name = self.name;
        let length = self.rules.length;
        let (lowest, highest) = self.rules.digits().into_inner();
        let repeats = if self.rules.repeats { "which may repeat" } else { "all different" };
        format!(
            "\
# The best strategy for codes of {length} digits from {lowest} to {highest}, {repeats}.
# Made by `cargo run --release --example perfect-search -- {name}`.
# Each line has the guesses so far, each with its fijas and picas, and then the next guess.
# Where there is no line, the next guess is the lowest code that could be the secret.
"
        )
    }
}
