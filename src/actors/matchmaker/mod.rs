//! The matchmaker: the actor that pairs strangers, whether they call `Seek` or `FindMatch`.
//!
//! A *seeker* waits in the [`queue`] with no room, for as long as their stream is open. A *finder*
//! is answered at once, with a room that someone waits in or one of their own to wait in.
//!
//! The actor works in [rounds](round). Each reads the seeks and the waiting rooms of every node,
//! chooses in memory, and commits on the condition that no other node has paired meanwhile.

mod finders;
mod queue;
mod round;
mod search;
mod seekers;

use ractor::{Actor, ActorProcessingErr, ActorRef};

pub(super) use self::queue::Queue;
pub use self::{
    finders::{Finder, Found},
    search::{Search, SearchNews},
};
use super::{Result, RoomError, Rooms};
use crate::game::{Player, Setup};

/// The way to the matchmaker.
#[derive(Clone)]
pub struct Matchmaker(pub(super) Rooms);

impl Matchmaker {
    /// The room that a finder should join.
    pub async fn find(&self, finder: Finder) -> Result<Found> {
        self.0.shared.queue.add_finder(finder)?.await.unwrap_or(Err(RoomError::Crashed))
    }

    /// Begins a player's search for a match with `setup`.
    pub fn seek(&self, player: Player, setup: Setup) -> Result<Search> {
        Search::begin(self.0.clone(), player, setup)
    }
}

/// The actor. The queue outlives it, so a crash costs no seeker their place.
pub(super) struct MatchmakerActor(pub Rooms);

/// The actor's one message. At most one waits, since a round takes all that is in the queue.
pub(super) struct MakeARound;

impl Actor for MatchmakerActor {
    type Msg = MakeARound;
    type State = ();
    type Arguments = ();

    async fn pre_start(
        &self,
        _: ActorRef<MakeARound>,
        (): (),
    ) -> std::result::Result<(), ActorProcessingErr> {
        Ok(())
    }

    async fn handle(
        &self,
        _: ActorRef<MakeARound>,
        MakeARound: MakeARound,
        (): &mut (),
    ) -> std::result::Result<(), ActorProcessingErr> {
        let (finders, replies): (Vec<_>, Vec<_>) = self.0.shared.queue.take_finders().unzip();
        let answers = round::make(&self.0, &finders).await;
        let answers = answers.unwrap_or_else(|error| vec![Err(error.into()); finders.len()]);
        for (reply, answer) in replies.into_iter().zip(answers) {
            _ = reply.send(answer);
        }
        Ok(())
    }
}
