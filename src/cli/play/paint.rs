//! Text made ready for a terminal: wrapped to its width, and styled.

use std::io::{self, IsTerminal, Write};

use crossterm::{
    style::{ContentStyle, Stylize},
    terminal,
};
use textwrap::{Options, WordSplitter};

/// The size of a terminal that does not tell its own, in columns and rows.
const USUAL_SIZE: (u16, u16) = (80, 24);

/// How much text a terminal can show at once.
#[derive(Clone, Copy)]
pub struct Size {
    /// All the columns but the last, which some terminals erase when a full line is cleared after.
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn of_terminal() -> Self {
        let told = terminal::size().ok().filter(|&(columns, rows)| columns > 1 && rows > 0);
        let (columns, rows) = told.unwrap_or(USUAL_SIZE);
        Self { width: usize::from(columns) - 1, height: rows.into() }
    }
}

/// How wide a printed line may be. A pipe or a file has no limit.
pub fn output_width() -> usize {
    if io::stdout().is_terminal() { Size::of_terminal().width } else { usize::MAX }
}

/// Writes lines to standard output, wrapped to the terminal.
pub fn print(lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match lines.into_iter().flat_map(fitted).try_for_each(|line| writeln!(out, "{line}")) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// A line wrapped to the terminal. One with a command or a link stays whole, so that it can be copied.
fn fitted(line: String) -> Vec<String> {
    if ["picafija play ", "picafija tournament ", "://"].iter().any(|it| line.contains(it)) {
        vec![line]
    } else {
        wrapped(&line, output_width())
    }
}

/// `text` broken between words into lines of at most `width`.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    // A hyphen is no place to break a flag or a token.
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

pub fn bold(text: &str, width: usize) -> Vec<String> {
    styled(text, width, ContentStyle::new().bold())
}

pub fn dim(text: &str, width: usize) -> Vec<String> {
    styled(text, width, ContentStyle::new().dim())
}

/// `text` wrapped to `width`, with each line in `style`.
pub fn styled(text: &str, width: usize, style: ContentStyle) -> Vec<String> {
    wrapped(text, width).iter().map(|line| paint(line, style)).collect()
}

pub fn paint(line: &str, style: ContentStyle) -> String {
    if crate::cli::colour_is_welcome() { style.apply(line).to_string() } else { line.into() }
}
