//! The console for people: the whole board, redrawn as it changes.

use std::io::{self, Write};

use crossterm::{
    cursor::{MoveTo, MoveToNextLine},
    event::{self, Event, KeyCode, KeyModifiers},
    execute, queue,
    style::{Color, ContentStyle, Print, Stylize},
    terminal::{
        self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
        LeaveAlternateScreen,
    },
};
use picafija::proto::Seat;
use tokio::sync::mpsc;
use unicode_width::UnicodeWidthStr;

use super::{
    session::{Console, Input},
    text::printable,
    view::PlayerView,
};

const COLUMN: usize = 30;
const LOG_LINES: usize = 4;
const LONGEST_INPUT: usize = 40;
/// All but the guesses: the heading, the log, the help, the prompt and the gaps.
const OTHER_LINES: usize = 12 + LOG_LINES;

pub struct Screen {
    keys: mpsc::Receiver<Event>,
    typed: String,
    drawn: Vec<String>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let (sender, keys) = mpsc::channel(1);
        terminal::enable_raw_mode()?;
        let screen = Self { keys, typed: String::new(), drawn: Vec::new() };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
        std::thread::spawn(move || {
            while event::read().is_ok_and(|key| sender.blocking_send(key).is_ok()) {}
        });
        Ok(screen)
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
        let rows = usize::from(terminal::size()?.1).saturating_sub(OTHER_LINES).max(1);
        let mut lines = board(view, rows);
        lines.push(String::new());
        lines.extend(view.log[view.log.len().saturating_sub(LOG_LINES)..].iter().cloned());
        lines.push(String::new());
        lines.extend(
            view.language.help().lines().map(|line| paint(line, ContentStyle::new().dim())),
        );
        lines.extend([String::new(), status(view), format!("> {}", self.typed)]);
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

    fn start_over(&mut self) {
        self.typed.clear();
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
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => {
                return Input::Line(std::mem::take(&mut self.typed));
            }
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
}

/// Leaves the board in the terminal's history, since the screen itself goes when the game does.
pub fn print_board(view: &PlayerView) -> io::Result<()> {
    let ending = view.is_over().then(|| status(view));
    writeln!(
        io::stdout(),
        "{}\n\n{}",
        board(view, usize::MAX).join("\n"),
        ending.unwrap_or_default()
    )
}

/// Both players' latest `rows` guesses side by side, one's own on the left.
fn board(view: &PlayerView, rows: usize) -> Vec<String> {
    let [near, far] = match view.room.your_seat() {
        Seat::Two => [Seat::Two, Seat::One],
        _ => [Seat::One, Seat::Two],
    };
    let (near, far) = (history(view, near, rows), history(view, far, rows));
    let mut lines = vec![
        paint(&format!("Pica y Fija · {}", view.log[0]), ContentStyle::new().bold()),
        String::new(),
    ];
    for row in 0..near.len().max(far.len()) {
        let [left, right] = [&near, &far].map(|column| column.get(row).map_or("", String::as_str));
        let gap = " ".repeat(COLUMN + 2 - left.width());
        lines.push(format!(
            "{left}{gap}{}",
            paint(right, ContentStyle::new().with(Color::AnsiValue(214)))
        ));
    }
    lines
}

fn history(view: &PlayerView, seat: Seat, rows: usize) -> Vec<String> {
    let PlayerView { room, language, .. } = view;
    let Some(player) = room.players.iter().find(|player| player.seat() == seat) else {
        return Vec::new();
    };
    let revealed =
        room.outcome.iter().flat_map(|outcome| &outcome.secrets).find(|shown| shown.seat() == seat);
    let secret = match revealed {
        Some(shown) => &shown.secret,
        None if seat == room.your_seat() && !room.your_secret.is_empty() => &room.your_secret,
        None if player.ready => "????",
        None => "····",
    };
    let away = if player.connected || view.is_over() {
        String::new()
    } else {
        format!(" ({})", language.away())
    };
    let own: Vec<_> = room.attempts.iter().filter(|attempt| attempt.seat() == seat).collect();
    let guesses = own[own.len().saturating_sub(rows)..].iter().map(|made| {
        format!("{:>3}  {:<7}  {:^5}  {:^5}", made.turn, made.guess, made.picas, made.fijas)
    });
    let heading =
        [language.name(room, player.seat), format!("[{secret}]{away}"), language.columns()];
    heading.into_iter().chain(guesses).map(|line| fit(printable(&line))).collect()
}

fn fit(mut line: String) -> String {
    while line.width() > COLUMN {
        line.pop();
    }
    line
}

fn status(view: &PlayerView) -> String {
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

fn paint(text: &str, style: ContentStyle) -> String {
    if crate::cli::colour_is_welcome() { style.apply(text).to_string() } else { text.into() }
}
