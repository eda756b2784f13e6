//! The console for people: the whole board, redrawn as it changes.

use std::{
    io::{self, Write},
    mem,
};

use crossterm::{
    cursor::{MoveTo, MoveToNextLine},
    event::{self, Event, KeyCode, KeyModifiers},
    execute, queue,
    style::Print,
    terminal::{
        self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
        LeaveAlternateScreen,
    },
};
use tokio::sync::mpsc;
use unicode_width::UnicodeWidthStr;

use super::{
    board::{self, bold, dim},
    console::{Console, Input},
    text::Language,
    view::PlayerView,
};

const LOG_LINES: usize = 4;
const LONGEST_INPUT: usize = 40;
/// All but the guesses and the notices: the heading, the log, the help, the prompt and the gaps.
const OTHER_LINES: usize = 12 + LOG_LINES;
/// The lines under a page of a review: a gap, the status and what is typed.
const UNDER_A_PAGE: usize = 3;

pub struct Screen {
    language: Language,
    keys: mpsc::Receiver<Event>,
    typed: String,
    drawn: Vec<String>,
    /// What was said before the screen opened. It is shown until the first line is typed.
    notices: Vec<String>,
    /// The lines of a review that are yet to be read. They take the board's place.
    review: Vec<String>,
}

impl Screen {
    pub fn open(language: Language, notices: &[String]) -> io::Result<Self> {
        let (sender, keys) = mpsc::channel(1);
        terminal::enable_raw_mode()?;
        let screen = Self {
            language,
            keys,
            typed: String::new(),
            drawn: Vec::new(),
            notices: notices.into(),
            review: Vec::new(),
        };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
        std::thread::spawn(move || {
            while event::read().is_ok_and(|key| sender.blocking_send(key).is_ok()) {}
        });
        Ok(screen)
    }

    fn match_lines(&self, view: &PlayerView) -> io::Result<Vec<String>> {
        let notices = self.notice_lines()?;
        let rows = usize::from(terminal::size()?.1).saturating_sub(OTHER_LINES + notices.len());
        let mut lines = board::board(view, rows.max(1));
        lines.push(String::new());
        lines.extend(view.log[view.log.len().saturating_sub(LOG_LINES)..].iter().cloned());
        lines.push(String::new());
        lines.extend(notices);
        match view.is_over() {
            true => lines.extend(board::ending(view)),
            false => lines.extend(self.language.help().lines().map(dim)),
        }
        lines.extend([String::new(), board::status(view)]);
        Ok(lines)
    }

    fn review_lines(&self) -> Vec<String> {
        let mut lines = self.review[..self.page_length()].to_vec();
        lines.extend([String::new(), bold(&self.language.turn_the_page())]);
        lines
    }

    /// How many of the review's lines are on the screen.
    fn page_length(&self) -> usize {
        let height = terminal::size().map_or(0, |(_, rows)| usize::from(rows));
        height.saturating_sub(UNDER_A_PAGE).max(1).min(self.review.len())
    }

    fn notice_lines(&self) -> io::Result<Vec<String>> {
        let width = usize::from(terminal::size()?.0);
        Ok(self.notices.iter().flat_map(|notice| wrapped(notice, width)).collect())
    }

    fn draw(&mut self, lines: Vec<String>) -> io::Result<()> {
        if lines == self.drawn {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        queue!(out, MoveTo(0, 0))?;
        for (index, line) in lines.iter().enumerate() {
            if index > 0 {
                queue!(out, MoveToNextLine(1))?;
            }
            queue!(out, Print(line), Clear(ClearType::UntilNewLine))?;
        }
        queue!(out, Clear(ClearType::FromCursorDown))?;
        self.drawn = lines;
        out.flush()
    }

    /// Enter alone turns a review's page. Anything else closes the review, and is for the game.
    fn enter(&mut self) -> Input {
        self.notices.clear();
        if self.typed.is_empty() && !self.review.is_empty() {
            self.review.drain(..self.page_length());
            return Input::Editing;
        }
        self.review.clear();
        Input::Line(mem::take(&mut self.typed))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), EnableLineWrap, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

impl Console for Screen {
    fn show(&mut self, view: &PlayerView) -> io::Result<()> {
        let mut lines = match self.review.is_empty() {
            true => self.match_lines(view)?,
            false => self.review_lines(),
        };
        lines.push(format!("> {}", self.typed));
        self.draw(lines)
    }

    fn show_search(&mut self, status: &str) -> io::Result<()> {
        let mut lines = vec![bold("Pica y Fija"), String::new()];
        lines.extend(self.notice_lines()?);
        lines.extend([bold(status), dim(&self.language.how_to_stop_searching())]);
        self.draw(lines)
    }

    fn show_review(&mut self, lines: Vec<String>) -> io::Result<()> {
        self.review = lines;
        Ok(())
    }

    fn start_over(&mut self) {
        self.typed.clear();
        self.review.clear();
    }

    async fn input(&mut self, _: bool) -> Input {
        let key = match self.keys.recv().await {
            None => return Input::Quit,
            Some(Event::Key(key)) if !key.is_release() => key,
            Some(_) => {
                self.drawn.clear();
                return Input::Editing;
            }
        };
        match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('c' | 'd'), true) => return Input::Quit,
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => return self.enter(),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => _ = self.typed.pop(),
            (KeyCode::Esc, _) | (KeyCode::Char('u'), true) => self.typed.clear(),
            (KeyCode::Char(typed), false)
                if self.typed.len() < LONGEST_INPUT && !typed.is_control() =>
            {
                self.typed.push(typed)
            }
            _ => {}
        }
        Input::Editing
    }

    async fn quit(&mut self) {
        while !matches!(self.input(false).await, Input::Quit) {}
    }
}

/// `text` broken between words into lines of at most `width`.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + word.width() < width => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}
