//! Starts and stops the room actors and the matchmaker. None holds any state of its own, so after
//! a crash, a restart or a quiet spell it is enough to start another.

use std::{collections::HashMap, sync::Arc};

use ractor::{Actor, ActorId, ActorProcessingErr, ActorRef, SupervisionEvent};

use super::{
    Rooms, Shared,
    live_room::LiveRoom,
    mailbox::{Delivery, Mailbox},
    matchmaker::MatchmakerActor,
    message::Call,
    room_actor::RoomActor,
};

pub struct Supervisor(pub(super) Arc<Shared>);

/// The supervisor's one message: a call for a room that had no actor. Handling it waits for
/// nothing, so no stall can make these pile up.
pub struct Wake(pub Arc<LiveRoom>, pub Box<Call>);

/// The room of each actor.
type Children = HashMap<ActorId, Arc<LiveRoom>>;
type Handled<T = ()> = Result<T, ActorProcessingErr>;

impl Actor for Supervisor {
    type Msg = Wake;
    type State = Children;
    type Arguments = ();

    async fn pre_start(&self, myself: ActorRef<Wake>, (): ()) -> Handled<Children> {
        self.start_matchmaker(myself).await?;
        Ok(Children::new())
    }

    async fn handle(
        &self,
        myself: ActorRef<Wake>,
        Wake(room, mut call): Wake,
        children: &mut Children,
    ) -> Handled {
        // A call ahead of this one may have woken the room already.
        while let Delivery::Asleep(undelivered) = room.deliver(*call) {
            call = undelivered;
            let handler = RoomActor { shared: self.0.clone(), room: room.clone() };
            let (actor, _) = myself.spawn_linked(None, handler, ()).await?;
            children.insert(actor.get_id(), room.clone());
            *room.mailbox.lock() = Some(Mailbox::of(actor));
        }
        Ok(())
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
            SupervisionEvent::ActorFailed(actor, error) => {
                if let Some(room) = children.remove(&actor.get_id()) {
                    tracing::error!(room = %room.code, %error, "room crashed; it restarts from its log");
                    // It may have committed something that it did not publish.
                    self.0.doubt(&room);
                } else {
                    tracing::error!(%error, "the matchmaker crashed; it restarts from its queue");
                    self.start_matchmaker(myself).await?;
                }
            }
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
    async fn start_matchmaker(&self, myself: ActorRef<Wake>) -> Handled {
        let rooms = Rooms { shared: self.0.clone(), supervisor: myself.clone() };
        let (actor, _) = myself.spawn_linked(None, MatchmakerActor(rooms), ()).await?;
        self.0.queue.hand_to(actor);
        Ok(())
    }
}
