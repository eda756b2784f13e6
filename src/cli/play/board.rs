//! The board: both players' guesses, in the fullest form that a terminal's width allows.

use std::io::{self, Write};

use crossterm::{
    cursor::MoveToColumn,
    style::{Color, ContentStyle, Stylize},
    terminal::{Clear, ClearType},
};
use picafija::proto::{Attempt, Player, Seat};

use super::{
    paint::{Size, bold, paint, wrapped},
    text::{isolated, printable, shortened, variant_of},
    view::MatchView,
};

/// The columns between the two sides.
const GAP: usize = 2;
/// The most columns that a player's side takes.
const WIDEST_SIDE: usize = 30;
/// The columns that a side needs with "Picas" and "Fijas" spelt out.
const FULL_SIDE: usize = 26;
/// The columns that a side needs with "P" and "F".
const COMPACT_SIDE: usize = 13;

/// The most digits that a row has room for.
const LONGEST_CODE: u32 = 6;

/// The lines of the board, or of one player's side of it.
#[derive(Default)]
pub struct Board {
    /// Names, secrets and the titles of the columns.
    pub heading: Vec<String>,
    /// Oldest first.
    pub guesses: Vec<String>,
}

impl Board {
    /// The players side by side with one's own on the left, or in one list if that does not fit.
    pub fn of(view: &MatchView, width: usize) -> Self {
        let side_width = (width.saturating_sub(GAP) / 2).min(WIDEST_SIDE);
        if side_width < COMPACT_SIDE {
            return Self::list(view, width);
        }
        let seats = match view.room.your_seat() {
            Seat::Two => [Seat::Two, Seat::One],
            _ => [Seat::One, Seat::Two],
        };
        let [near, far] = seats.map(|seat| Self::side(view, seat, side_width));
        Self {
            heading: side_by_side(&near.heading, &far.heading, side_width),
            guesses: side_by_side(&near.guesses, &far.guesses, side_width),
        }
    }

    fn list(view: &MatchView, width: usize) -> Self {
        let MatchView { room, language, .. } = view;
        let players =
            room.players.iter().map(|one| format!("{} {}", language.player(one), about(view, one)));
        let guesses = room.attempts.iter().map(|attempt| language.attempt(room, attempt));
        Self {
            heading: players.flat_map(|line| wrapped(&line, width)).collect(),
            guesses: guesses.flat_map(|line| wrapped(&line, width)).collect(),
        }
    }

    fn side(view: &MatchView, seat: Seat, width: usize) -> Self {
        let MatchView { room, language, .. } = view;
        let Some(player) = room.players.iter().find(|player| player.seat() == seat) else {
            return Self::default();
        };
        let is_compact = width < FULL_SIDE;
        let about_lines = |player| wrapped(&about(view, player), width);
        // Both headings are equally tall, so that the titles of their columns are level.
        let tallest = room.players.iter().map(|one| about_lines(one).len()).max().unwrap_or(0);

        let mut heading = vec![isolated(&shortened(&language.bare_name(player), width))];
        heading.extend(about_lines(player));
        heading.resize(1 + tallest, String::new());
        heading.push(language.columns(is_compact));
        let own = room.attempts.iter().filter(|attempt| attempt.seat() == seat);
        Self { heading, guesses: own.map(|attempt| guess_row(attempt, is_compact)).collect() }
    }
}

/// Leaves the board in the terminal's history, since the screen itself goes when the game does.
pub fn print(view: &MatchView) -> io::Result<()> {
    let width = Size::of_terminal().width;
    let Board { heading, guesses } = Board::of(view, width);
    let gap = || vec![String::new()];
    let lines = [title(view, width), gap(), heading, guesses, gap(), ending(view, width)].concat();
    writeln!(io::stdout(), "{}", lines.join("\n"))
}

pub fn title(view: &MatchView, width: usize) -> Vec<String> {
    bold(&format!("Pica y Fija · {}", view.log[0]), width)
}

pub fn ending(view: &MatchView, width: usize) -> Vec<String> {
    view.ending().iter().flat_map(|line| bold(line, width)).collect()
}

fn side_by_side(near: &[String], far: &[String], side_width: usize) -> Vec<String> {
    // Terminals differ on how wide a name is, so the cursor is moved rather than spaces counted.
    let far_column = MoveToColumn((side_width + GAP) as u16);
    let gap = format!("{}{far_column}", Clear(ClearType::UntilNewLine));
    let line = |row: usize| {
        let [left, right] = [near, far].map(|side| side.get(row).map_or("", String::as_str));
        let right = paint(right, ContentStyle::new().with(Color::AnsiValue(214)));
        format!("{left}{gap}{right}")
    };
    (0..near.len().max(far.len())).map(line).collect()
}

fn guess_row(attempt: &Attempt, is_compact: bool) -> String {
    let Attempt { turn, picas, fijas, .. } = attempt;
    let guess = printable(&attempt.guess);
    match is_compact {
        // Six digits take a column from the turn's number, which seldom needs it.
        true if guess.len() > 5 => format!("{turn:>2} {guess} {picas} {fijas}"),
        true => format!("{turn:>3} {guess:<5} {picas} {fijas}"),
        false => format!("{turn:>3}  {guess:<7}  {picas:^5}  {fijas:^5}"),
    }
}

/// A player's secret as far as it is known, their rating if it is at stake, and if they are away.
fn about(view: &MatchView, player: &Player) -> String {
    let room = &view.room;
    let mut revealed = room.outcome.iter().flat_map(|outcome| &outcome.secrets);
    let blanks = |blank: &str| blank.repeat(variant_of(room).length.min(LONGEST_CODE) as usize);
    let secret = match revealed.find(|shown| shown.seat == player.seat) {
        Some(shown) => &shown.secret,
        None if player.seat == room.your_seat && !room.your_secret.is_empty() => &room.your_secret,
        None if player.ready => &blanks("?"),
        None => &blanks("·"),
    };
    let mut line = format!("[{}]", printable(secret));
    if room.rated {
        line += &format!(" {}", player.rating);
    }
    if !player.connected && (!view.is_over() || view.may_play_again()) {
        line += &format!(" ({})", view.language.away());
    }
    line
}
