//! The console for pipes and screen readers: a line out for each thing that happens, and a line in
//! for each move.

use std::io::{self, BufRead, Write};

use tokio::sync::mpsc;

use super::{
    session::{Console, Input},
    view::PlayerView,
};

pub struct Lines {
    typed: mpsc::Receiver<String>,
    logged: usize,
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
        Self { typed, logged: 0, prompt: String::new() }
    }
}

impl Console for Lines {
    fn show(&mut self, view: &PlayerView) -> io::Result<()> {
        let mut out = io::stdout().lock();
        for line in &view.log[std::mem::replace(&mut self.logged, view.log.len())..] {
            writeln!(out, "{line}")?;
        }
        let prompt = view.prompt();
        if (view.wants_input() || view.has_told_the_end()) && prompt != self.prompt {
            let clock = view.time_left().map(|left| format!(" ({:.0} s)", left.as_secs_f32()));
            writeln!(out, "{prompt}{}", clock.unwrap_or_default())?;
            self.prompt = prompt;
        }
        Ok(())
    }

    fn start_over(&mut self) {
        self.logged = 0;
        self.prompt.clear();
    }

    /// A line is taken only when the match wants one, so a script can send all its moves at once.
    async fn input(&mut self, wanted: bool) -> Input {
        if !wanted {
            return std::future::pending().await;
        }
        self.typed.recv().await.map_or(Input::Quit, Input::Line)
    }
}
