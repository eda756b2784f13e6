//! Starts and stops the room actors. A crash, a restart and a quiet spell all end the same way:
//! the next call wakes the room from its log.

use std::{collections::HashMap, sync::Arc};

use ractor::{Actor, ActorId, ActorProcessingErr, ActorRef, SupervisionEvent};
use tracing::Span;

use super::{Shared, message::Request, referee::Referee, room::RoomActor};
use crate::game::RoomCode;

pub struct Supervisor(pub(super) Arc<Shared>);

pub enum Supervise {
    /// A request for a room that had no actor.
    Wake(RoomCode, Box<Request>, Span),
    Sweep,
}

type Children = HashMap<ActorId, RoomCode>;
type Handled<T = ()> = Result<T, ActorProcessingErr>;

impl Actor for Supervisor {
    type Msg = Supervise;
    type State = Children;
    type Arguments = ();

    async fn pre_start(&self, _: ActorRef<Supervise>, (): ()) -> Handled<Children> {
        Ok(Children::new())
    }

    async fn handle(
        &self,
        myself: ActorRef<Supervise>,
        message: Supervise,
        children: &mut Children,
    ) -> Handled {
        let directory = &self.0.directory;
        match message {
            Supervise::Sweep => directory.sweep(),
            Supervise::Wake(code, request, trace) => {
                // A request ahead of this one may have woken the room already.
                let mut request = *request;
                while let Err(undelivered) = directory.deliver(code, request, &trace) {
                    request = undelivered;
                    let referee = Referee::new(code, self.0.clone(), directory.feed(code));
                    let (actor, _) = myself.spawn_linked(None, RoomActor, referee).await?;
                    children.insert(actor.get_id(), code);
                    directory.set_actor(code, actor);
                }
            }
        }
        Ok(())
    }

    /// ractor's default would stop every room when any one ends.
    async fn handle_supervisor_evt(
        &self,
        _: ActorRef<Supervise>,
        event: SupervisionEvent,
        children: &mut Children,
    ) -> Handled {
        match event {
            SupervisionEvent::ActorTerminated(actor, ..) => _ = children.remove(&actor.get_id()),
            SupervisionEvent::ActorFailed(actor, error) => {
                if let Some(code) = children.remove(&actor.get_id()) {
                    tracing::error!(room = %code, %error, "room crashed; it restarts from its log");
                    self.0.directory.revisit(code);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Draining, unlike stopping, finishes the calls that are queued.
    async fn post_stop(&self, myself: ActorRef<Supervise>, _: &mut Children) -> Handled {
        myself.drain_children_and_wait(None).await;
        Ok(())
    }
}
