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

use super::{
    console::{Console, Input},
    layout::Layout,
    reading::Reading,
    text::Language,
    view::{MatchView, means_quit},
    visit::Visit,
};

const LONGEST_INPUT: usize = 40;
/// How many rows of guesses Page Up and Page Down move by.
const LONG_SCROLL: usize = 5;

pub struct Screen {
    language: Language,
    keys: mpsc::Receiver<Event>,
    typed: String,
    drawn: Vec<String>,
    /// What was said before the screen opened. It is shown until the first line is typed.
    notices: Vec<String>,
    /// What was said before the screen opened, and holds only until the search ends.
    search_notices: Vec<String>,
    /// The latest news of the search, while there is one.
    search_news: Option<String>,
    /// How many rows back the player has scrolled the guesses.
    scroll: usize,
    /// What has taken the board's place.
    pages: Option<Pages>,
}

/// A text that is read a screen at a time.
struct Pages {
    reading: Reading,
    /// How many of its lines come before the page on the screen.
    start: usize,
    /// Where the next page starts, if there is one.
    next_start: Option<usize>,
}

impl Screen {
    pub fn open(visit: &Visit<'_>) -> io::Result<Self> {
        let (sender, keys) = mpsc::channel(1);
        terminal::enable_raw_mode()?;
        let screen = Self {
            language: visit.language,
            keys,
            typed: String::new(),
            drawn: Vec::new(),
            notices: visit.notices.clone(),
            search_notices: visit.search_notices.clone(),
            search_news: None,
            scroll: 0,
            pages: None,
        };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
        std::thread::spawn(move || {
            while event::read().is_ok_and(|key| sender.blocking_send(key).is_ok()) {}
        });
        Ok(screen)
    }

    fn draw_search(&mut self) -> io::Result<()> {
        let Some(news) = &self.search_news else { return Ok(()) };
        let notices = [&self.notices[..], &self.search_notices].concat();
        self.draw(Layout::of_search(news, &self.typed).search(self.language, &notices))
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

    /// Enter alone turns the page. Anything else closes the pages, and is for the game.
    fn enter(&mut self) -> Input {
        self.scroll = 0;
        let line = mem::take(&mut self.typed);
        if self.search_news.is_none() {
            self.notices.clear();
        }
        match self.pages.take() {
            Some(pages) if line.is_empty() => {
                self.pages = pages.next_start.map(|start| Pages { start, ..pages });
                Input::Editing
            }
            _ if means_quit(&line) => Input::Quit,
            _ => Input::Line(line),
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), EnableLineWrap, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

impl Console for Screen {
    fn show(&mut self, view: &MatchView) -> io::Result<()> {
        let layout = Layout::of_match(view, &self.typed);
        let Some(pages) = &mut self.pages else {
            let lines = layout.board(view, &self.notices, &mut self.scroll);
            return self.draw(lines);
        };
        let text = pages.reading.lines(view, layout.width());
        let unread = text.get(pages.start..).unwrap_or_default();
        let (lines, length) = layout.page(self.language, unread);
        pages.next_start = (length < unread.len()).then_some(pages.start + length);
        self.draw(lines)
    }

    fn show_search(&mut self, status: &str) -> io::Result<()> {
        self.search_news = Some(status.into());
        self.draw_search()
    }

    fn show_reading(&mut self, _: &MatchView, reading: Reading) -> io::Result<()> {
        self.pages = Some(Pages { reading, start: 0, next_start: None });
        Ok(())
    }

    fn start_over(&mut self) {
        self.typed.clear();
        self.search_news = None;
        self.scroll = 0;
        self.pages = None;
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
            (KeyCode::Up, _) => self.scroll += 1,
            (KeyCode::Down, _) => self.scroll = self.scroll.saturating_sub(1),
            (KeyCode::PageUp, _) => self.scroll += LONG_SCROLL,
            (KeyCode::PageDown, _) => self.scroll = self.scroll.saturating_sub(LONG_SCROLL),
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
        while !matches!(self.input(false).await, Input::Quit) {
            // A terminal that cannot be drawn on has gone, and its player with it.
            if self.draw_search().is_err() {
                return;
            }
        }
    }
}
