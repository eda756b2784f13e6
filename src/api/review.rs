//! `ReviewMatch`, which is the one call that costs real CPU.

use tokio::task::spawn_blocking;

use super::{costly::Costly, error::ApiError, wire};
use crate::{
    actors::RoomError,
    game::{Attempt, BySeat, Clue, Phase, Refusal, View},
    proto::ReviewedAttempt,
    solver::{self, Insight},
};

pub async fn review(view: View, reviews: &Costly) -> Result<Vec<ReviewedAttempt>, ApiError> {
    // Sooner, it would be a solver for either player.
    if !matches!(view.phase, Phase::Ended(_)) {
        return Err(RoomError::Refused(Refusal::MatchNotOver).into());
    }
    let turn = reviews.turn().await?;
    // The turn goes with the work, which a caller that hangs up does not stop.
    let reviewed = spawn_blocking(move || (go_over(&view.attempts), turn)).await;
    Ok(reviewed.map_err(|_| RoomError::Crashed)?.0)
}

fn go_over(attempts: &[Attempt]) -> Vec<ReviewedAttempt> {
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
