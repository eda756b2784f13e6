//! The daily puzzle. It has no clock and no audience, so it needs no actor: a guess reads one row,
//! and replaces it unless another guess has.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::{Context, Result, Review, RoomError, Source, reviews::Reviews};
use crate::{
    game::{
        Attempt, Day, Digits, GuessCounts, PlayerKey, Puzzle, PuzzleEnding, PuzzleMove, Secret,
        Time, streak,
    },
    limits,
    store::{StoreError, Transaction},
};

/// One date's puzzle, as one player may see it.
pub struct PuzzleView {
    pub day: Day,
    pub attempts: Vec<Attempt>,
    /// `None` until they have finished.
    pub aftermath: Option<Aftermath>,
    /// Whether it cannot add to their streak.
    pub is_practice: bool,
    pub streak: u32,
    pub own_counts: GuessCounts,
    pub everyones_counts: GuessCounts,
    pub now: Time,
}

/// What only a player who has finished may know.
pub struct Aftermath {
    pub ending: PuzzleEnding,
    pub secret: Secret,
    /// Empty if there were too many others to work out.
    pub review: Review,
}

pub struct Puzzles {
    context: Arc<Context>,
    /// Apart from the matches', so that no guess waits for the review of a large variant.
    reviews: Reviews,
    /// How each date went for everyone, and when that was counted.
    counts: Cache<Day, (GuessCounts, Time)>,
}

impl Puzzles {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, reviews: Reviews::new(), counts: Cache::new(limits::PUZZLE_COUNTS_CACHED) }
    }

    /// A date's puzzle as `viewer` may see it.
    pub async fn look(
        &self,
        source: Source,
        day: Day,
        viewer: Option<PlayerKey>,
    ) -> Result<PuzzleView> {
        Puzzle::check_date(day, source.arrived_at)?;
        self.context.rooms.check_open()?;
        let Some(player) = viewer else { return self.unplayed(source, day).await };
        let puzzle = self.context.world.store.puzzle(player, day).await?;
        self.view(source, day, player, puzzle).await
    }

    /// Plays a guess. Naming its turn makes it safe to repeat.
    pub async fn guess(
        &self,
        source: Source,
        day: Day,
        player: PlayerKey,
        guess: Digits,
        turn: Option<u32>,
    ) -> Result<PuzzleView> {
        Puzzle::check_date(day, source.arrived_at)?;
        self.context.rooms.check_open()?;
        let guessing = Guessing { context: self.context.clone(), source, day, player, guess, turn };
        let puzzle = self.context.detached.run(guessing.run()).await?;
        if puzzle.ending().is_some() {
            self.count_everyone(day).await?;
        }
        self.view(source, day, player, Some(puzzle)).await
    }

    /// A date's puzzle as a new player sees it.
    async fn unplayed(&self, source: Source, day: Day) -> Result<PuzzleView> {
        let now = source.arrived_at;
        let everyones_counts = match self.counts.get(&day) {
            Some((counts, counted_at)) if now < counted_at + limits::PUZZLE_COUNTS_AGE => counts,
            _ => self.count_everyone(day).await?,
        };
        Ok(PuzzleView {
            day,
            attempts: Vec::new(),
            aftermath: None,
            is_practice: day.has_ended(now),
            streak: 0,
            own_counts: GuessCounts::default(),
            everyones_counts,
            now: self.context.world.clock.now(),
        })
    }

    async fn view(
        &self,
        source: Source,
        day: Day,
        player: PlayerKey,
        puzzle: Option<Puzzle>,
    ) -> Result<PuzzleView> {
        let mut view = self.unplayed(source, day).await?;
        let finished = self.context.world.store.finished_puzzles(player).await?;
        view.streak = streak(&finished, source.arrived_at);
        for earlier in finished {
            view.own_counts.add(earlier.ending, 1);
            if earlier.day == day {
                view.is_practice = earlier.was_practice;
            }
        }
        let Some(puzzle) = puzzle else { return Ok(view) };
        view.attempts = puzzle.attempts();
        if let Some(ending) = puzzle.ending() {
            // The guess stands whatever becomes of its review, so no refusal may come of that.
            let asker = source.asker(Some(player));
            let review = self.reviews.of_attempts(Puzzle::VARIANT, puzzle.attempts(), asker).await;
            let review = review.unwrap_or_default();
            view.aftermath = Some(Aftermath { ending, secret: puzzle.secret, review });
        }
        Ok(view)
    }

    async fn count_everyone(&self, day: Day) -> Result<GuessCounts> {
        let world = &self.context.world;
        let counted_at = world.clock.now();
        let counts = world.store.puzzle_counts(day).await?;
        self.counts.insert(day, (counts, counted_at));
        Ok(counts)
    }
}

/// The playing of one guess.
struct Guessing {
    context: Arc<Context>,
    source: Source,
    day: Day,
    player: PlayerKey,
    guess: Digits,
    turn: Option<u32>,
}

impl Guessing {
    /// Gives the puzzle as the guess leaves it. A conflict means that another of the player's
    /// guesses came first, or that they have just been banned.
    async fn run(self) -> Result<Puzzle> {
        let Self { ref context, source, day, player, guess, turn } = self;
        let store = &context.world.store;
        let is_practice = day.has_ended(source.arrived_at);
        let _lock = context.lock_player(player).await;
        for _ in 0..limits::CONFLICT_TRIES {
            let (begun, profile) =
                tokio::try_join!(store.puzzle(player, day), store.profile(player))?;
            if profile.as_ref().is_some_and(|stored| stored.profile.is_barred()) {
                return Err(RoomError::Banned.into());
            }
            // These are the two ways in which one address could store rows without end.
            let is_paid_for = profile.is_none() || (begun.is_none() && is_practice);
            let charge = is_paid_for.then(|| context.payer(source).reserve()).transpose()?;
            let before = match begun {
                Some(puzzle) => puzzle,
                None => Puzzle::new(self.secret().await?),
            };
            let PuzzleMove::Played(after) = before.guess(guess, turn)? else { return Ok(before) };

            let mut transaction = Transaction::default();
            transaction.forbid_if_barred(player);
            transaction.ensure_profile(player);
            transaction.add_puzzle_guess(player, day, &after, is_practice);
            match store.commit(transaction).await {
                Err(StoreError::Conflict) => continue,
                committed => committed?,
            }
            if let Some(charge) = charge {
                charge.keep();
            }
            return Ok(after);
        }
        Err(RoomError::StorageUnavailable.into())
    }

    /// The date's secret. It is drawn for the first guess at it, so until then there is none to leak.
    async fn secret(&self) -> Result<Secret> {
        let world = &self.context.world;
        if let Some(secret) = world.store.puzzle_secret(self.day).await? {
            return Ok(secret);
        }
        let drawn = Secret::new(world.random.draw(|rng| Puzzle::VARIANT.random_code(rng)));
        let mut transaction = Transaction::default();
        transaction.ensure_puzzle_secret(self.day, drawn);
        world.store.commit(transaction).await?;
        // Another call's may have been stored first.
        Ok(world.store.puzzle_secret(self.day).await?.ok_or(RoomError::StorageUnavailable)?)
    }
}
