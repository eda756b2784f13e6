//! The review of a match or a puzzle, as lines.

use picafija::proto::{Attempt, ReviewedAttempt, Room, Seat};

use super::{Language, printable};

/// The columns that a review of the classic game needs in its full form.
const FULL_REVIEW: usize = 56;
/// The digits in the classic game's 5,040, for which the titles of the columns are spaced.
const CLASSIC_COUNT: usize = 4;

/// How wide a review's columns are.
#[derive(Clone, Copy)]
struct Form {
    is_compact: bool,
    /// For a guess and its mark, in the compact form.
    guess: usize,
    /// For each count of secrets.
    count: usize,
}

impl Form {
    /// The form for a review that begins with `first`, in lines of `width`.
    fn of(first: &ReviewedAttempt, width: usize) -> Self {
        let count = first.possible_before.to_string().len().max(CLASSIC_COUNT);
        Self {
            is_compact: width < FULL_REVIEW + 2 * (count - CLASSIC_COUNT),
            guess: first.best_guess.len().clamp(4, 6) + 1,
            count,
        }
    }
}

impl Language {
    /// Each player's guesses, beside what their earlier scores had told them.
    pub fn review(self, room: &Room, attempts: &[ReviewedAttempt], width: usize) -> Vec<String> {
        let Some(first) = attempts.first() else {
            return vec![say!(self, "Nobody made a guess.", "Nadie hizo ningún intento.")];
        };
        let form = Form::of(first, width);
        let mut lines = Vec::new();
        for player in &room.players {
            lines.push(self.name_and_profile(player));
            lines.push(self.review_columns(form));
            lines.extend(attempts.iter().filter_map(|made| row(made, player.seat, form)));
            lines.push(String::new());
        }
        lines.extend(self.review_notes(attempts));
        lines
    }

    /// The same for a player who had no opponent. With no guesses, it has no lines.
    pub fn review_alone(self, attempts: &[ReviewedAttempt], width: usize) -> Vec<String> {
        let Some(first) = attempts.first() else { return Vec::new() };
        let form = Form::of(first, width);
        let mut lines = vec![self.review_columns(form)];
        lines.extend(attempts.iter().filter_map(|made| row(made, Seat::One.into(), form)));
        lines.extend(self.review_notes(attempts));
        lines
    }

    /// What the marks and the last column mean.
    fn review_notes(self, attempts: &[ReviewedAttempt]) -> Vec<String> {
        let mut lines = Vec::new();
        if attempts.iter().any(|made| !made.was_possible) {
            lines.push(say!(
                self,
                "* The earlier scores had ruled this guess out.",
                "* Las pistas anteriores ya descartaban este intento."
            ));
        }
        if attempts.iter().any(|made| made.best_guess_is_estimate) {
            lines.push(say!(
                self,
                "~ An estimate: there were too many codes to try them all.",
                "~ Una estimación: había demasiados códigos para probarlos todos."
            ));
        }
        lines.push(say!(
            self,
            "The best guess leaves the fewest secrets possible, on average.",
            "El mejor intento deja, en promedio, menos secretos posibles."
        ));
        lines
    }

    fn review_columns(self, Form { is_compact, guess, count }: Form) -> String {
        let both_counts = 2 * count + " → ".chars().count();
        if is_compact {
            let (played, left) = (say!(self, "Guess", "Int."), say!(self, "Left", "Posibles"));
            let best = say!(self, "Best", "Mejor");
            return format!("  # {played:<guess$} P F {left:>both_counts$} {best}");
        }
        let left = say!(self, "Secrets left", "Posibles");
        let best = say!(self, "Best guess", "Mejor intento");
        format!("{}  {left:>width$}  {best}", self.columns(false), width = both_counts + 1)
    }
}

/// The row for a guess, if it was made from `seat`.
fn row(reviewed: &ReviewedAttempt, seat: i32, form: Form) -> Option<String> {
    let Form { is_compact, guess: guess_width, count } = form;
    let made = reviewed.attempt.as_ref().filter(|made| made.seat == seat)?;
    let guess = printable(&made.guess) + if reviewed.was_possible { "" } else { "*" };
    let (before, after) = (reviewed.possible_before, reviewed.possible_after);
    let left = format!("{before:>count$} → {after:>count$}");
    let best =
        printable(&reviewed.best_guess) + if reviewed.best_guess_is_estimate { "~" } else { "" };
    let Attempt { turn, picas, fijas, .. } = made;
    Some(match is_compact {
        true => format!("{turn:>3} {guess:<guess_width$} {picas} {fijas} {left} {best}"),
        false => format!("{turn:>3}  {guess:<7}  {picas:^5}  {fijas:^5}   {left}  {best}"),
    })
}
