//! The one path that every change to a tournament takes: load, decide, commit, publish.

use std::sync::Arc;

use futures_util::future::join_all;
use tokio::time::Instant;

use super::{
    LiveTournament, Result, Standings, TournamentError,
    actor::Request,
    step::{Rulings, Step},
};
use crate::{
    actors::{RoomError, Rooms},
    game::Command,
    limits,
    store::{self, StoreError, StoredTournament},
};

/// What takes one tournament's calls through it.
pub struct Director {
    rooms: Rooms,
    /// When it last read the rooms of all the tournament's live matches.
    audited_at: Option<Instant>,
}

impl Director {
    pub fn new(rooms: Rooms) -> Self {
        Self { rooms, audited_at: None }
    }

    /// The answer to each request.
    pub async fn answer(
        &mut self,
        live: &LiveTournament,
        requests: &[&Request],
    ) -> Vec<Result<Arc<Standings>>> {
        let (standings, rulings) = match self.carry_out(live, requests).await {
            Ok(outcome) => outcome,
            Err(error) => return vec![Err(error); requests.len()],
        };
        let answer = |()| standings.clone();
        rulings.into_iter().map(|it| it.map(answer).map_err(TournamentError::Refused)).collect()
    }

    /// Carries out the requests together, and tries again after a conflict. A conflict means that
    /// another node has moved the tournament on, that a new room's code was taken, or that a player
    /// has just been barred.
    async fn carry_out(
        &mut self,
        live: &LiveTournament,
        requests: &[&Request],
    ) -> Result<(Arc<Standings>, Rulings)> {
        if requests.iter().all(|request| matches!(request, Request::Look)) {
            return Ok((self.load(live).await?, vec![Ok(()); requests.len()]));
        }
        for _ in 0..limits::CONFLICT_TRIES {
            let before = self.load(live).await?;
            match self.take_a_step(&before.stored, requests).await {
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(logged(live, error)),
                Ok((after, rulings)) => {
                    self.resign_for_leavers(&after).await;
                    return Ok((live.publish(after), rulings));
                }
            }
        }
        Err(StoreError::Conflict.into())
    }

    /// The tournament as the store has it now.
    async fn load(&self, live: &LiveTournament) -> Result<Arc<Standings>> {
        let known = live.latest.borrow().as_ref().map(|latest| latest.stored.clone());
        let stored = self.rooms.shared.world.store.tournament(live.code, known).await;
        let stored = stored.map_err(|error| logged(live, error))?;
        Ok(live.publish(stored.ok_or(RoomError::NotFound)?))
    }

    async fn take_a_step(
        &mut self,
        before: &Arc<StoredTournament>,
        requests: &[&Request],
    ) -> store::Result<(Arc<StoredTournament>, Rulings)> {
        let has_rung = requests.iter().any(|request| matches!(request, Request::Alarm));
        let audits = has_rung && self.audited_at.is_none_or(|at| at.elapsed() >= limits::AUDIT_GAP);
        let mut step = Step::begin(&self.rooms.shared, before, has_rung);
        let rulings = step.decide(requests, audits).await?;
        let after = step.commit().await?;
        if audits {
            self.audited_at = Some(Instant::now());
        }
        Ok((after, rulings))
    }

    /// Resigns the matches that players have left behind. One that fails is still owed at the next step.
    async fn resign_for_leavers(&self, stored: &StoredTournament) {
        let now = self.rooms.shared.world.clock.now();
        let resign = |(room, player)| self.rooms.play(room, player, Command::Resign, now);
        join_all(stored.tournament.owed_resignations().into_iter().map(resign)).await;
    }
}

/// A store's error as a tournament's. Damage is logged here, where the tournament is known.
fn logged(live: &LiveTournament, error: StoreError) -> TournamentError {
    if let StoreError::Damaged(_) = error {
        tracing::error!(tournament = %live.code, "{error}");
    }
    error.into()
}
