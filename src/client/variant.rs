//! The codes of a room's variant.

use crate::{
    Digits, Flaw,
    game::{self, Clue},
    proto::Room,
};

impl Room {
    /// What the room would refuse a secret or a guess for, if anything. Of a variant that only a
    /// newer version knows, it finds none.
    pub fn flaw_in(&self, code: &str) -> Option<Flaw> {
        self.known_variant()?.read(code).err().map(|misfit| misfit.flaw)
    }

    /// Any code of the room's variant, each as likely as the next. `None` if only a newer version
    /// knows that variant.
    pub fn random_code(&self) -> Option<Digits> {
        Some(self.known_variant()?.random_code(&mut rand::rng()))
    }

    /// The codes that fit the scores of the viewer's own guesses, lowest first. Before the first,
    /// that is all of the variant's. There are none if only a newer version knows that variant.
    pub fn possible_secrets(&self) -> Vec<Digits> {
        let own = self.attempts.iter().filter(|attempt| attempt.seat == self.your_seat);
        let clues: Vec<_> = own
            .filter_map(|made| Some(Clue { guess: made.guess.parse().ok()?, score: made.score() }))
            .collect();
        self.known_variant().map(|variant| variant.possible(&clues)).unwrap_or_default()
    }

    pub(crate) fn known_variant(&self) -> Option<game::Variant> {
        self.variant.unwrap_or_default().read().ok()
    }
}
