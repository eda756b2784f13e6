//! The words of the daily puzzle.

use std::time::Duration;

use picafija::proto::{Attempt, GuessCounts, Puzzle};

use super::{Language, game::scored, printable};

const MAX_GUESSES: usize = 10;
const CODE_LENGTH: u32 = 4;

impl Language {
    /// Which puzzle it is, its rules unless it is finished, and the guesses so far.
    pub fn puzzle_opening(self, puzzle: &Puzzle) -> Vec<String> {
        let date = printable(&puzzle.date);
        let mut lines = vec![say!(self, "The puzzle of {date}", "El acertijo del {date}")];
        if puzzle.practice {
            lines.push(say!(
                self,
                "That date is over, so this is practice and leaves your streak as it is.",
                "Esa fecha ya pasó, así que es de práctica y no cambia tu racha."
            ));
        }
        if !puzzle.finished {
            lines.extend(self.puzzle_help());
        }
        lines.extend(puzzle.attempts.iter().map(|made| self.puzzle_attempt(made)));
        lines
    }

    pub fn puzzle_help(self) -> Vec<String> {
        vec![
            say!(
                self,
                "Find the secret, four different digits, in ten guesses. It is the same for everyone.",
                "Adivina el secreto, cuatro cifras distintas, en diez intentos. Es el mismo para todos."
            ),
            self.hint(false).replace('\n', " "),
        ]
    }

    pub fn ask_puzzle_guess(self, turn: u32) -> String {
        say!(self, "Guess {turn} of {MAX_GUESSES}:", "Intento {turn} de {MAX_GUESSES}:")
    }

    pub fn puzzle_attempt(self, attempt: &Attempt) -> String {
        format!("{:>2}. {}", attempt.turn, scored(attempt))
    }

    pub fn already_tried(self, guess: &str) -> String {
        let guess = printable(guess);
        say!(self, "You have already tried {guess}.", "Ya probaste {guess}.")
    }

    pub fn played_elsewhere(self, guess: &str) -> String {
        let guess = printable(guess);
        say!(
            self,
            "You have guessed somewhere else meanwhile, so {guess} was not played.",
            "Mientras tanto jugaste en otro lugar, así que {guess} no se jugó."
        )
    }

    pub fn guess_is_waiting(self, cause: &str) -> String {
        say!(
            self,
            "The server has not taken your guess yet ({cause}). Still trying…",
            "El servidor aún no ha recibido tu intento ({cause}). Reintentando…"
        )
    }

    pub fn puzzle_is_kept(self) -> String {
        say!(self, "Your guesses are kept. To go on:", "Tus intentos se guardan. Para seguir:")
    }

    /// All that there is to say of a finished puzzle, for lines of `width`.
    pub fn puzzle_ending(self, puzzle: &Puzzle, width: usize) -> Vec<String> {
        let (streak, secret) = (puzzle.streak, printable(&puzzle.secret));
        let verdict = match (puzzle.solved, puzzle.attempts.len()) {
            (true, 1) => say!(self, "Solved with one guess!", "¡Resuelto con un solo intento!"),
            (true, count) => {
                say!(self, "Solved in {count} guesses!", "¡Resuelto en {count} intentos!")
            }
            (false, _) => say!(
                self,
                "No guesses are left. The secret was {secret}.",
                "No quedan intentos. El secreto era {secret}."
            ),
        };
        let streak = say!(self, "Days in a row: {streak}", "Días seguidos: {streak}");
        let parts = [
            vec![verdict, streak],
            self.review_alone(&puzzle.review, width),
            self.guess_counts(puzzle),
            self.grid(puzzle),
        ];
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts.flat_map(|part| part.into_iter().chain([String::new()])).collect()
    }

    pub fn next_puzzle_in(self, wait: Duration) -> String {
        let minutes = wait.as_secs().div_ceil(60);
        let (hours, minutes) = (minutes / 60, minutes % 60);
        say!(
            self,
            "The next puzzle comes in {hours} h {minutes} min.",
            "El próximo acertijo llega en {hours} h {minutes} min."
        )
    }

    pub fn todays_puzzle_waits(self, command: &str) -> String {
        say!(self, "Today's puzzle is waiting: {command}", "Te espera el de hoy: {command}")
    }

    pub fn puzzle_has_no_options(self) -> String {
        say!(
            self,
            "the daily puzzle is the classic game, with no clock and no rating",
            "el acertijo diario es el juego clásico, sin reloj y sin puntuación"
        )
    }

    pub fn no_puzzles(self) -> String {
        say!(
            self,
            "this server is too old for the daily puzzle",
            "este servidor es demasiado antiguo para el acertijo diario"
        )
    }

    /// A table of the guesses needed: on all of the player's dates, and by everyone on this one.
    fn guess_counts(self, puzzle: &Puzzle) -> Vec<String> {
        let column = |counts: &Option<GuessCounts>| {
            let GuessCounts { solved_in, unsolved } = counts.clone().unwrap_or_default();
            solved_in.into_iter().chain([unsolved])
        };
        let labels = (1..=MAX_GUESSES).map(|guesses| guesses.to_string());
        let labels = labels.chain([say!(self, "none", "nunca")]);
        let counts = column(&puzzle.your_counts).zip(column(&puzzle.everyones_counts));
        let rows = labels.zip(counts).filter(|(_, counts)| *counts != (0, 0));
        let mut lines = vec![
            say!(self, "  Solved       You  Everyone", "Resuelto       Tú,    Todos,"),
            say!(self, "      in  all days  this day", "      en   siempre  este día"),
        ];
        lines.extend(rows.map(|(label, (own, all))| format!("{label:>8}{own:>10}{all:>10}")));
        lines
    }

    /// The scores as a picture to share. It has no digit, and tells no digit's place.
    fn grid(self, puzzle: &Puzzle) -> Vec<String> {
        let needed = if puzzle.solved { puzzle.attempts.len().to_string() } else { "X".into() };
        let mut heading = format!("Pica y Fija {} {needed}/{MAX_GUESSES}", printable(&puzzle.date));
        if puzzle.practice {
            heading += &say!(self, " (practice)", " (práctica)");
        }
        let row = |made: &Attempt| {
            let mark = |place| match place {
                _ if place < made.fijas => '🟩',
                _ if place - made.fijas < made.picas => '🟧',
                _ => '⬛',
            };
            (0..CODE_LENGTH).map(mark).collect()
        };
        [heading].into_iter().chain(puzzle.attempts.iter().map(row)).collect()
    }
}
