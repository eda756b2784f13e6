//! The console for pipes and screen readers: a line out for each thing that happens, and a line in
//! for each move.

use std::{
    future::pending,
    io::{self, BufRead, IsTerminal, Write},
    mem,
    pin::Pin,
};

use futures_util::{StreamExt, stream::Peekable};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;

use super::{
    console::{Console, Input},
    paint::output_width,
    reading::Reading,
    view::{MatchView, means_quit},
    warn,
};

pub struct Lines {
    typed: Peekable<ReceiverStream<String>>,
    /// How many lines of the view's log have been printed.
    logged: usize,
    /// How many lines of the view's ending have been printed.
    ended: usize,
    /// The last prompt that was printed, or the last news of a search.
    prompt: String,
}

impl Lines {
    pub fn open() -> Self {
        let (sender, typed) = mpsc::channel(1);
        // A thread of its own, since a read of standard input cannot be cancelled.
        std::thread::spawn(move || {
            let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.blocking_send(String::from_utf8_lossy(&line).into()))
        });
        let typed = ReceiverStream::new(typed).peekable();
        Self { typed, logged: 0, ended: 0, prompt: String::new() }
    }

    /// Waits for the next line, and leaves it unread.
    async fn peek(&mut self) -> Option<&String> {
        Pin::new(&mut self.typed).peek().await
    }
}

impl Console for Lines {
    fn show(&mut self, view: &MatchView) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let ending = view.ending();
        let news = view.log.iter().skip(mem::replace(&mut self.logged, view.log.len()));
        for line in news.chain(ending.iter().skip(self.ended)) {
            writeln!(out, "{line}")?;
        }
        self.ended = self.ended.max(ending.len());
        let prompt = view.prompt();
        if view.wants_input() && prompt != self.prompt {
            let clock = view.time_left().map(|left| format!(" ({:.0} s)", left.as_secs_f32()));
            writeln!(out, "{prompt}{}", clock.unwrap_or_default())?;
            self.prompt = prompt;
        }
        Ok(())
    }

    /// It goes to standard error, since scripts take the first line of output for the room's code.
    fn show_search(&mut self, status: &str) -> io::Result<()> {
        if status != self.prompt {
            warn(status);
            self.prompt = status.into();
        }
        Ok(())
    }

    fn show_reading(&mut self, view: &MatchView, reading: Reading) -> io::Result<()> {
        self.prompt.clear();
        writeln!(io::stdout(), "{}", reading.lines(view, output_width()).join("\n"))
    }

    fn start_over(&mut self) {
        self.logged = 0;
        self.ended = 0;
        self.prompt.clear();
    }

    /// A line is taken only when the match wants one, so a script can send all its moves at once.
    /// Only a person can quit out of turn.
    async fn input(&mut self, wanted: bool) -> Input {
        if !wanted {
            let is_a_person = io::stdin().is_terminal();
            if is_a_person && self.peek().await.is_some_and(|line| means_quit(line)) {
                return Input::Quit;
            }
            return pending().await;
        }
        let line = self.typed.next().await;
        line.filter(|line| !means_quit(line)).map_or(Input::Quit, Input::Line)
    }

    /// Input that ends with no move in it is a player who has left.
    async fn quit(&mut self) {
        if self.peek().await.is_some_and(|line| !means_quit(line)) {
            pending().await
        }
    }
}
