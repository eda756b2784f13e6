//! The screen's picture of a match: both players' guesses side by side, and what is waited for.

use std::io::{self, Write};

use crossterm::{
    cursor::MoveToColumn,
    style::{Color, ContentStyle, Stylize},
    terminal::{Clear, ClearType},
};
use picafija::proto::{Player, Seat};

use super::{
    text::{isolated, printable, shortened},
    view::PlayerView,
};

/// The width of each player's side.
const COLUMN: u16 = 30;
/// Where the far player's side begins.
const FAR_SIDE: u16 = COLUMN + 2;

/// Leaves the board in the terminal's history, since the screen itself goes when the game does.
pub fn print(view: &PlayerView) -> io::Result<()> {
    writeln!(io::stdout(), "{}\n\n{}", board(view, usize::MAX).join("\n"), ending(view).join("\n"))
}

/// Both players' latest `rows` guesses side by side, one's own on the left.
pub fn board(view: &PlayerView, rows: usize) -> Vec<String> {
    let [near, far] = match view.room.your_seat() {
        Seat::Two => [Seat::Two, Seat::One],
        _ => [Seat::One, Seat::Two],
    };
    let (near, far) = (history(view, near, rows), history(view, far, rows));
    let mut lines = vec![bold(&format!("Pica y Fija · {}", view.log[0])), String::new()];
    // Terminals differ on how wide a name is, so the cursor is moved rather than spaces counted.
    let gap = format!("{}{}", Clear(ClearType::UntilNewLine), MoveToColumn(FAR_SIDE));
    for row in 0..near.len().max(far.len()) {
        let [left, right] = [&near, &far].map(|column| column.get(row).map_or("", String::as_str));
        let right = paint(right, ContentStyle::new().with(Color::AnsiValue(214)));
        lines.push(format!("{left}{gap}{right}"));
    }
    lines
}

pub fn ending(view: &PlayerView) -> Vec<String> {
    view.ending().iter().map(|line| bold(line)).collect()
}

pub fn status(view: &PlayerView) -> String {
    let seconds = view.time_left().map(|left| left.as_secs_f32().round() as u32);
    let clock = seconds
        .map(|seconds| format!("  {}:{:02}", seconds / 60, seconds % 60))
        .unwrap_or_default();
    let bold = ContentStyle::new().bold();
    match view.reconnecting {
        true => paint(&view.language.connection(true), bold.red()),
        false => {
            paint(&(view.prompt() + &clock), if view.wants_input() { bold.green() } else { bold })
        }
    }
}

pub fn bold(text: &str) -> String {
    paint(text, ContentStyle::new().bold())
}

pub fn dim(text: &str) -> String {
    paint(text, ContentStyle::new().dim())
}

fn paint(text: &str, style: ContentStyle) -> String {
    if crate::cli::colour_is_welcome() { style.apply(text).to_string() } else { text.into() }
}

/// One player's side of the board.
fn history(view: &PlayerView, seat: Seat, rows: usize) -> Vec<String> {
    let PlayerView { room, language, .. } = view;
    let Some(player) = room.players.iter().find(|player| player.seat() == seat) else {
        return Vec::new();
    };
    let own: Vec<_> = room.attempts.iter().filter(|attempt| attempt.seat() == seat).collect();
    let guesses = own[own.len().saturating_sub(rows)..].iter().map(|made| {
        format!("{:>3}  {:<7}  {:^5}  {:^5}", made.turn, made.guess, made.picas, made.fijas)
    });
    let heading = [language.bare_name(player), about(view, player), language.columns()];
    let fit = |line: String| isolated(&shortened(&printable(&line), COLUMN.into()));
    heading.into_iter().chain(guesses).map(fit).collect()
}

/// A player's secret as far as it is known, their rating if it is at stake, and if they are away.
fn about(view: &PlayerView, player: &Player) -> String {
    let room = &view.room;
    let mut revealed = room.outcome.iter().flat_map(|outcome| &outcome.secrets);
    let secret = match revealed.find(|shown| shown.seat == player.seat) {
        Some(shown) => &shown.secret,
        None if player.seat == room.your_seat && !room.your_secret.is_empty() => &room.your_secret,
        None if player.ready => "????",
        None => "····",
    };
    let mut line = format!("[{secret}]");
    if room.rated {
        line += &format!(" {}", player.rating);
    }
    if !player.connected && (!view.is_over() || view.may_play_again()) {
        line += &format!(" ({})", view.language.away());
    }
    line
}
