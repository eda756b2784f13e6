//! `ReviewMatch`, which is the one call that costs real CPU.

use std::sync::Arc;

use tokio::{sync::Semaphore, task::spawn_blocking};

use super::{error::ApiError, wire};
use crate::{
    actors::RoomError,
    game::{Attempt, BySeat, Clue, Phase, Refusal, View},
    limits,
    proto::ReviewedAttempt,
    solver::{self, Insight},
};

pub struct Reviewer {
    turns: Arc<Semaphore>,
}

impl Reviewer {
    pub fn new() -> Self {
        Self { turns: Arc::new(Semaphore::new(limits::REVIEWS_AT_ONCE)) }
    }

    pub async fn review(&self, view: View) -> Result<Vec<ReviewedAttempt>, ApiError> {
        // Sooner, it would be a solver for either player.
        if !matches!(view.phase, Phase::Ended(_)) {
            return Err(RoomError::Refused(Refusal::MatchNotOver).into());
        }
        let turn = self.turns.clone().acquire_owned().await;
        // The turn goes with the work, which a caller that hangs up does not stop.
        let reviewed = spawn_blocking(move || (review(&view.attempts), turn)).await;
        Ok(reviewed.map_err(|_| RoomError::Crashed)?.0)
    }
}

fn review(attempts: &[Attempt]) -> Vec<ReviewedAttempt> {
    let mut insights =
        BySeat::from_fn(|seat| solver::review(&Clue::all_of(seat, attempts)).into_iter());
    let reviewed = attempts.iter().filter_map(|&attempt| {
        let Insight { possible_before, possible_after, was_possible, best_guess } =
            insights[attempt.seat].next()?;
        Some(ReviewedAttempt {
            attempt: Some(wire::attempt(attempt)),
            possible_before,
            possible_after,
            was_possible,
            best_guess: best_guess.to_string(),
        })
    });
    reviewed.collect()
}
