//! Starts and stops the actors of rooms and tournaments, and the matchmaker. None holds any state of
//! its own, so after a crash, a restart or a quiet spell it is enough to start another.

use std::{collections::HashMap, sync::Arc};

use ractor::{Actor, ActorId, ActorProcessingErr, ActorRef, SupervisionEvent};

use super::{
    Rooms, Shared,
    live_room::LiveRoom,
    mailbox::{Delivery, Mailbox},
    matchmaker::MatchmakerActor,
    message::Call,
    room_actor::RoomActor,
    tournaments::{self, TournamentActor},
};
use crate::game::tournament::TournamentCode;

pub struct Supervisor(pub(super) Arc<Shared>);

/// The supervisor's one message: a call for a room or a tournament that had no actor. Handling it
/// waits for nothing, so no stall can make these pile up.
pub enum Wake {
    Room(Arc<LiveRoom>, Box<Call>),
    Tournament(Box<tournaments::Call>),
}

/// What an actor serves. The matchmaker is no child in this sense.
pub enum Child {
    Room(Arc<LiveRoom>),
    Tournament(TournamentCode),
}

type Children = HashMap<ActorId, Child>;
type Handled<T = ()> = Result<T, ActorProcessingErr>;

impl Actor for Supervisor {
    type Msg = Wake;
    type State = Children;
    type Arguments = ();

    async fn pre_start(&self, myself: ActorRef<Wake>, (): ()) -> Handled<Children> {
        self.start_matchmaker(myself).await?;
        Ok(Children::new())
    }

    async fn handle(&self, myself: ActorRef<Wake>, wake: Wake, children: &mut Children) -> Handled {
        match wake {
            Wake::Room(room, call) => self.wake_room(myself, room, call, children).await,
            Wake::Tournament(call) => self.wake_tournament(myself, call, children).await,
        }
    }

    /// ractor's default would stop every room when any one ends.
    async fn handle_supervisor_evt(
        &self,
        myself: ActorRef<Wake>,
        event: SupervisionEvent,
        children: &mut Children,
    ) -> Handled {
        match event {
            SupervisionEvent::ActorTerminated(actor, ..) => _ = children.remove(&actor.get_id()),
            SupervisionEvent::ActorFailed(actor, error) => match children.remove(&actor.get_id()) {
                Some(Child::Room(room)) => {
                    tracing::error!(room = %room.code, %error, "room crashed; it restarts from its log");
                    // It may have committed something that it did not publish.
                    self.0.doubt(&room);
                }
                Some(Child::Tournament(code)) => {
                    tracing::error!(tournament = %code, %error, "tournament crashed; it restarts from its log");
                }
                None => {
                    tracing::error!(%error, "the matchmaker crashed; it restarts from its queue");
                    self.start_matchmaker(myself).await?;
                }
            },
            _ => {}
        }
        Ok(())
    }

    /// Draining, unlike stopping, finishes the calls that are queued.
    async fn post_stop(&self, myself: ActorRef<Wake>, _: &mut Children) -> Handled {
        myself.drain_children_and_wait(None).await;
        Ok(())
    }
}

impl Supervisor {
    async fn wake_room(
        &self,
        myself: ActorRef<Wake>,
        room: Arc<LiveRoom>,
        mut call: Box<Call>,
        children: &mut Children,
    ) -> Handled {
        // A call ahead of this one may have woken the room already.
        while let Delivery::Asleep(undelivered) = room.deliver(*call) {
            call = undelivered;
            let handler = RoomActor { shared: self.0.clone(), room: room.clone() };
            let (actor, _) = myself.spawn_linked(None, handler, ()).await?;
            children.insert(actor.get_id(), Child::Room(room.clone()));
            *room.mailbox.lock() = Some(Mailbox::of(actor));
        }
        Ok(())
    }

    async fn wake_tournament(
        &self,
        myself: ActorRef<Wake>,
        mut call: Box<tournaments::Call>,
        children: &mut Children,
    ) -> Handled {
        while let Err(undelivered) = call.deliver() {
            call = undelivered;
            let handler = TournamentActor(self.rooms(&myself));
            let (actor, _) = myself.spawn_linked(None, handler, ()).await?;
            children.insert(actor.get_id(), Child::Tournament(call.tournament.code));
            *call.tournament.actor.lock() = Some(actor);
        }
        Ok(())
    }

    fn rooms(&self, myself: &ActorRef<Wake>) -> Rooms {
        Rooms { shared: self.0.clone(), supervisor: myself.clone() }
    }

    async fn start_matchmaker(&self, myself: ActorRef<Wake>) -> Handled {
        let (actor, _) =
            myself.spawn_linked(None, MatchmakerActor(self.rooms(&myself)), ()).await?;
        self.0.queue.hand_to(actor);
        Ok(())
    }
}
