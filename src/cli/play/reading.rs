//! The texts that a player asks for, which may be longer than a screen.

use picafija::proto::ReviewedAttempt;

use super::{paint::wrapped, view::MatchView};

pub enum Reading {
    Help,
    Review(Vec<ReviewedAttempt>),
}

impl Reading {
    pub fn lines(&self, view: &MatchView, width: usize) -> Vec<String> {
        let lines = match self {
            Self::Help => view.language.help(&view.room),
            Self::Review(attempts) => view.language.review(&view.room, attempts, width),
        };
        lines.iter().flat_map(|line| wrapped(line, width)).collect()
    }
}
