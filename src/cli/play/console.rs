//! What the game needs from a terminal, which the screen and plain lines each give in their way.

use std::io;

use super::{reading::Reading, view::MatchView};

pub enum Input {
    Line(String),
    /// Something changed that is not yet a line.
    Editing,
    /// Ctrl-C, the word for it, or the end of the input.
    Quit,
}

pub trait Console {
    fn show(&mut self, view: &MatchView) -> io::Result<()>;

    /// Shows how the search for an opponent is going.
    fn show_search(&mut self, status: &str) -> io::Result<()>;

    fn show_reading(&mut self, view: &MatchView, reading: Reading) -> io::Result<()>;

    /// Forgets what it has shown and what is half typed, as the view's log starts afresh.
    fn start_over(&mut self);

    /// `wanted` says whether the match is waiting for this player. Cancelling it loses nothing.
    async fn input(&mut self, wanted: bool) -> Input;

    /// Waits until the player quits, and takes no move meanwhile. Cancelling it loses nothing.
    async fn quit(&mut self);
}
