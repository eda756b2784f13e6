//! What goes on the screen, and what gives way when it is too short for everything.

use crossterm::style::{ContentStyle, Stylize};

use super::{
    board::{self, Board},
    paint::{Size, bold, dim, styled, wrapped},
    text::Language,
    view::MatchView,
};

/// The most entries of the log that the screen shows.
const LOG_ENTRIES: usize = 4;
/// The rows that the guesses get before their heading does: the latest, and the sign of the rest.
const FEWEST_GUESS_ROWS: usize = 2;

/// One picture of the screen. Its parts ask for rows in order of importance, until none are left.
pub struct Layout {
    width: usize,
    free_rows: usize,
    /// The status and what is being typed, which get their rows first and are drawn last.
    foot: Vec<String>,
}

impl Layout {
    pub fn of_match(view: &MatchView, typed: &str) -> Self {
        Self::new(typed, |width| status(view, width))
    }

    pub fn of_search(news: &str, typed: &str) -> Self {
        Self::new(typed, |width| bold(news, width))
    }

    fn new(typed: &str, status: impl Fn(usize) -> Vec<String>) -> Self {
        let Size { width, height } = Size::of_terminal();
        let mut layout = Self { width, free_rows: height, foot: Vec::new() };
        layout.foot = layout.fit_start([status(width), typing(typed, width)].concat());
        layout
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn search(mut self, language: Language, notices: &[String]) -> Vec<String> {
        let hint = self.fit_whole(dim(&language.how_to_stop_searching(), self.width));
        let notices = self.fit_latest(notices);
        let title = self.fit_whole(bold("Pica y Fija", self.width));
        self.finish([title, notices, hint])
    }

    /// The board and all that is around it. `scroll` is how many of the latest guess rows the
    /// player has scrolled past, and is cut down to as many as there are to pass.
    pub fn board(
        mut self,
        view: &MatchView,
        notices: &[String],
        scroll: &mut usize,
    ) -> Vec<String> {
        let width = self.width;
        let Board { heading, guesses } = Board::of(view, width);
        let (log, complaint) = view.log_and_complaint();

        let ending = self.fit_start(board::ending(view, width));
        let complaint = complaint.map_or(Vec::new(), |it| self.fit_start(wrapped(it, width)));
        let has_room = heading.len() + guesses.len().min(FEWEST_GUESS_ROWS) <= self.free_rows;
        let heading = if has_room { self.fit_whole(heading) } else { Vec::new() };
        let guesses = self.fit_guesses(guesses, view.language, scroll);
        let title = self.fit_whole(board::title(view, width));
        let notices = self.fit_latest(notices);
        let log = self.fit_latest(&log[log.len().saturating_sub(LOG_ENTRIES)..]);
        let hint = match view.is_over() {
            true => Vec::new(),
            false => self.fit_whole(dim(&view.language.hint(view.is_seated()), width)),
        };

        let board = [heading, guesses].concat();
        let news = [log, complaint].concat();
        self.finish([title, board, news, [notices, hint, ending].concat()])
    }

    /// As many of `unread` as fit, and how many that is.
    pub fn page(mut self, language: Language, unread: &[String]) -> (Vec<String>, usize) {
        let hint = dim(&language.turn_the_page(), self.width);
        let hint = if hint.len() < self.free_rows { self.fit_whole(hint) } else { Vec::new() };
        let page = self.fit_start(unread.into());
        let length = page.len();
        (self.finish([page, hint]), length)
    }

    /// The blocks and then the foot, with an empty line after each block while rows are left.
    fn finish(mut self, blocks: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
        let mut lines = Vec::new();
        for block in blocks.into_iter().filter(|block| !block.is_empty()) {
            lines.extend(block);
            lines.extend(self.fit_whole(vec![String::new()]));
        }
        [lines, self.foot].concat()
    }

    /// All of the rows, or those that fit under a sign that counts the rest.
    fn fit_guesses(
        &mut self,
        rows: Vec<String>,
        language: Language,
        scroll: &mut usize,
    ) -> Vec<String> {
        if rows.len() <= self.free_rows {
            *scroll = 0;
            return self.fit_whole(rows);
        }
        let shown = self.free_rows.saturating_sub(1);
        let hidden = rows.len() - shown;
        *scroll = hidden.min(*scroll);
        let above = hidden - *scroll;
        let mut lines = dim(&language.hidden_rows(above, *scroll), self.width);
        // The counts come first in the sign, so a narrow screen loses only words.
        lines.truncate(1);
        lines.extend_from_slice(&rows[above..above + shown]);
        self.fit_start(lines)
    }

    /// The latest entries that fit, each wrapped and whole.
    fn fit_latest(&mut self, entries: &[String]) -> Vec<String> {
        let mut lines = Vec::new();
        for entry in entries.iter().rev() {
            let fitted = self.fit_whole(wrapped(entry, self.width));
            if fitted.is_empty() {
                break;
            }
            lines = [fitted, lines].concat();
        }
        lines
    }

    /// All of the lines, or none.
    fn fit_whole(&mut self, lines: Vec<String>) -> Vec<String> {
        if lines.len() <= self.free_rows { self.fit_start(lines) } else { Vec::new() }
    }

    /// As many of the first lines as fit.
    fn fit_start(&mut self, mut lines: Vec<String>) -> Vec<String> {
        lines.truncate(self.free_rows);
        self.free_rows -= lines.len();
        lines
    }
}

/// What the game is waiting for, and the clock.
fn status(view: &MatchView, width: usize) -> Vec<String> {
    let bold = ContentStyle::new().bold();
    if view.reconnecting {
        return styled(&view.language.connection(true), width, bold.red());
    }
    let seconds = view.time_left().map(|left| left.as_secs_f32().round() as u32);
    let clock = seconds.map(|seconds| format!("  {}:{:02}", seconds / 60, seconds % 60));
    let style = if view.wants_input() { bold.green() } else { bold };
    styled(&(view.prompt() + &clock.unwrap_or_default()), width, style)
}

/// What is being typed. The cursor rests at its end.
fn typing(typed: &str, width: usize) -> Vec<String> {
    let line = format!("> {typed}");
    let mut lines = wrapped(&line, width);
    // Wrapping drops a space at the end, which the cursor should follow.
    if let Some(last) = lines.last_mut().filter(|_| line.ends_with(' ')) {
        last.push(' ');
    }
    lines
}
