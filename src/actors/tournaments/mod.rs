//! Running tournaments. [`Tournaments`] is the way in.
//!
//! A tournament in use is a [`LiveTournament`]. Every call goes to its [actor], which the rooms'
//! supervisor starts. The actor hands all the calls that have queued to the [director], which reads
//! the store, decides and commits once for them all. Nothing is kept that the store lacks, so any
//! node can take any step, and of two that take the same step one is a conflict.
//!
//! With nobody calling, a tournament is woken by its alarm, and by the consumer of its [endings].

mod actor;
mod director;
mod endings;
mod live;
mod step;
mod subscription;

use std::sync::Arc;

use futures_util::future::join_all;
use tokio::sync::oneshot;

use self::actor::Request;
pub(super) use self::{
    actor::{Call, TournamentActor},
    endings::Endings,
    live::{LiveTournament, LiveTournaments},
};
pub use self::{live::Standings, subscription::TournamentSubscription};
use super::{RoomError, Rooms, supervisor::Wake};
use crate::{
    game::{
        PlayerKey, Profile,
        tournament::{Command, Refusal, TournamentCode},
    },
    store::{RoomId, StoreError, TournamentId},
};

type Result<T> = std::result::Result<T, TournamentError>;

/// Why a call about a tournament failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentError {
    /// The rules do not allow it.
    Refused(Refusal),
    /// It failed as a room can. `NotFound`, `Damaged` and `TooNew` are then said of the tournament.
    Failed(RoomError),
}

/// The door to every tournament.
#[derive(Clone)]
pub struct Tournaments(pub(super) Rooms);

impl Tournaments {
    /// A tournament as the store has it now.
    pub async fn look(&self, code: TournamentCode) -> Result<Arc<Standings>> {
        self.ask(code, Request::Look).await
    }

    /// Carries out a command, and gives the tournament as it then is.
    pub async fn command(&self, code: TournamentCode, command: Command) -> Result<Arc<Standings>> {
        self.ask(code, Request::Command(command)).await
    }

    /// Opens a stream on a tournament.
    pub async fn watch(
        &self,
        code: TournamentCode,
        viewer: Option<PlayerKey>,
    ) -> Result<TournamentSubscription> {
        TournamentSubscription::open(self.clone(), self.enter(code).await?, viewer).await
    }

    /// Wakes the tournament whose alarm, under this key, has rung.
    pub(super) async fn ring(&self, log: RoomId) -> super::Result<()> {
        let code = self.0.shared.world.store.tournament_code(TournamentId::of_log(log)).await?;
        unrefused(self.ask(code.ok_or(RoomError::NotFound)?, Request::Alarm).await)
    }

    /// Takes a barred player out of their tournaments. An erased one leaves even those that are over.
    pub(super) async fn sweep(&self, profile: &Profile) -> super::Result<()> {
        let mut joined = self.0.shared.world.store.tournaments_joined_by(profile.key).await?;
        joined.retain(|(_, phase)| profile.is_erased() || !phase.is_over());
        let command = if profile.is_erased() { Command::Erase } else { Command::Expel };
        for (code, _) in joined {
            unless_lost(unrefused(self.command(code, command(profile.key)).await))?;
        }
        Ok(())
    }

    /// Tells each tournament that some of its rooms have ended.
    async fn report(
        &self,
        endings: impl Iterator<Item = (TournamentCode, Request)>,
    ) -> super::Result<()> {
        let answers = join_all(endings.map(|(code, ended)| self.ask(code, ended))).await;
        answers.into_iter().map(unrefused).try_for_each(unless_lost)
    }

    async fn ask(&self, code: TournamentCode, request: Request) -> Result<Arc<Standings>> {
        self.send(&self.enter(code).await?, request).await
    }

    /// A tournament's place in memory. A code that none has gets no place, and no actor.
    async fn enter(&self, code: TournamentCode) -> Result<Arc<LiveTournament>> {
        let shared = &self.0.shared;
        if shared.tournaments.find(code).is_none() {
            self.0.check_open()?;
            if !shared.world.store.has_tournament(code).await? {
                return Err(RoomError::NotFound.into());
            }
        }
        Ok(shared.tournaments.enter(code)?)
    }

    /// Queues a request for the tournament's actor, which the supervisor starts if there is none.
    async fn send(&self, live: &Arc<LiveTournament>, request: Request) -> Result<Arc<Standings>> {
        self.0.check_open()?;
        let (reply, answer) = oneshot::channel();
        let call = Call { tournament: live.clone(), request, reply, _place: live.take_a_place()? };
        if let Err(call) = Box::new(call).deliver() {
            self.0.supervisor.cast(Wake::Tournament(call)).map_err(|_| RoomError::ShuttingDown)?;
        }
        answer.await.unwrap_or(Err(RoomError::Crashed.into()))
    }
}

/// The outcome of a request that the rules cannot refuse.
fn unrefused(answer: Result<Arc<Standings>>) -> super::Result<()> {
    match answer {
        Err(TournamentError::Failed(error)) => Err(error),
        Ok(_) | Err(TournamentError::Refused(_)) => Ok(()),
    }
}

/// Takes a tournament that is damaged or gone for one that has nothing left to do.
fn unless_lost(outcome: super::Result<()>) -> super::Result<()> {
    match outcome {
        Err(RoomError::Damaged | RoomError::NotFound) => Ok(()),
        outcome => outcome,
    }
}

impl From<RoomError> for TournamentError {
    fn from(error: RoomError) -> Self {
        Self::Failed(error)
    }
}

impl From<StoreError> for TournamentError {
    fn from(error: StoreError) -> Self {
        Self::Failed(error.into())
    }
}
