//! Reviews of ended matches and puzzles, which are the one answer that costs real CPU.

use std::sync::Arc;

use quick_cache::sync::Cache;
use tokio::task::spawn_blocking;

use super::{
    Result, RoomError,
    throttle::{Asker, Throttle},
};
use crate::{
    game::{Attempt, BySeat, Clue, Refusal, Stage, Variant, View},
    limits,
    solver::{self, Insight},
};

/// Both players' guesses, oldest first, each with what it achieved.
pub type Review = Arc<[(Attempt, Insight)]>;

/// All that a review depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ReviewKey {
    variant: Variant,
    attempts: Vec<Attempt>,
}

pub struct Reviews {
    finished: Arc<Cache<ReviewKey, Review>>,
    throttle: Throttle,
}

impl Reviews {
    pub fn new() -> Self {
        Self {
            finished: Arc::new(Cache::new(limits::REVIEWS_CACHED)),
            throttle: Throttle::default(),
        }
    }

    /// A match's review.
    pub async fn of(&self, view: View, asker: Asker) -> Result<Review> {
        // A review before the end would solve the match for either player.
        if view.phase.stage() != Stage::Ended {
            return Err(Refusal::MatchNotOver.into());
        }
        self.of_attempts(view.rules.variant, view.attempts, asker).await
    }

    /// The review of some guesses. However many ask, and whenever they hang up, it is worked out once.
    pub async fn of_attempts(
        &self,
        variant: Variant,
        attempts: Vec<Attempt>,
        asker: Asker,
    ) -> Result<Review> {
        let key = ReviewKey { variant, attempts };
        let work_out = self.work_out(key.clone(), asker);
        self.finished.get_or_insert_async(&key, work_out).await
    }

    async fn work_out(&self, key: ReviewKey, asker: Asker) -> Result<Review> {
        let permit = self.throttle.permit(asker).await?;
        let finished = self.finished.clone();
        // A caller who hangs up does not stop this, so it keeps the permit and saves its own answer.
        let work = move || {
            let _permit = permit;
            let review = finished.peek(&key).unwrap_or_else(|| go_over(&key));
            finished.insert(key, review.clone());
            review
        };
        Ok(spawn_blocking(work).await.map_err(|_| RoomError::Crashed)?)
    }
}

fn go_over(ReviewKey { variant, attempts }: &ReviewKey) -> Review {
    let mut insights =
        BySeat::from_fn(|seat| solver::review(*variant, &Clue::all_of(seat, attempts)).into_iter());
    attempts.iter().filter_map(|&attempt| Some((attempt, insights[attempt.seat].next()?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::*;

    #[tokio::test]
    async fn about_4096_reviews_are_remembered_and_any_other_is_worked_out() {
        let mut board = Board::playing(setup(0, 0, false));
        board.guess(ANA, BETOS_SECRET);
        let ended = board.game.view(None);

        let reviews = Reviews::new();
        // Blank reviews of 5,040 other matches, since real ones would be slow to work out.
        for guess in Variant::CLASSIC.codes() {
            let attempt = Attempt { guess, ..ended.attempts[0] };
            let key = ReviewKey { variant: Variant::CLASSIC, attempts: vec![attempt; 2] };
            reviews.finished.insert(key, Review::default());
        }
        assert!((3900..=4096).contains(&reviews.finished.len()), "{}", reviews.finished.len());
        assert_eq!(reviews.of(ended, Asker::default()).await.unwrap().len(), 1);
    }
}
