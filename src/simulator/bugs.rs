//! Bugs to plant under the real actors, to show that each invariant can fail.

use crate::{
    game::{Entry, Event},
    store::{Alarm, Append, Result, Store, sqlite::SqliteStore},
};

#[derive(Clone, Copy, Debug)]
pub enum Bug {
    /// Acknowledges the guess that ends a match without writing it.
    DropsTheLastGuess,
    WritesAGuessTwice,
    /// Reads a log back without one of its guesses.
    SkipsAnEvent,
    /// Reads times back to the second, so that viewers before and after a restart disagree.
    RoundsTimes,
    /// Reads each secret back as the other seat's.
    SwapsSecrets,
    ForgetsAlarms,
}

impl Bug {
    pub async fn append(self, store: &SqliteStore, append: Append<'_>) -> Result<()> {
        match (self, append.entries) {
            (Self::DropsTheLastGuess, [guess, _end]) if is_guess(guess) => Ok(()),
            (Self::WritesAGuessTwice, [guess]) if is_guess(guess) => {
                let entries = &[guess.clone(), Entry { seq: guess.seq + 1, ..guess.clone() }];
                store.append(Append { entries, ..append }).await
            }
            (Self::ForgetsAlarms, _) => {
                store.append(Append { alarm: Alarm::Clear, ..append }).await
            }
            _ => store.append(append).await,
        }
    }

    pub fn misread(self, log: &mut Vec<Entry>) {
        match self {
            Self::SkipsAnEvent => {
                if let Some(place) = log[..log.len() - 1].iter().position(is_guess) {
                    log.remove(place);
                }
            }
            Self::RoundsTimes => {
                log.iter_mut().for_each(|entry| entry.time.0 -= entry.time.0 % 1000)
            }
            Self::SwapsSecrets => {
                for entry in log {
                    if let Event::SecretSubmitted { seat, .. } = &mut entry.event {
                        *seat = seat.other();
                    }
                }
            }
            _ => {}
        }
    }
}

fn is_guess(entry: &Entry) -> bool {
    matches!(entry.event, Event::GuessScored { .. })
}
