//! The tournament actor: it gathers the calls that have queued, and has them answered together.

use std::{mem, sync::Arc};

use ractor::{Actor, ActorProcessingErr, ActorRef, MessagingErr};
use tokio::sync::{OwnedSemaphorePermit, oneshot};

use super::{LiveTournament, Result, Standings, director::Director};
use crate::{
    actors::Rooms,
    game::{RoomCode, tournament::Command},
};

/// A request about a tournament, with who waits for it.
pub struct Call {
    pub tournament: Arc<LiveTournament>,
    pub(super) request: Request,
    pub(super) reply: oneshot::Sender<Result<Arc<Standings>>>,
    /// Its place in the actor's queue. A ractor mailbox has no bound of its own.
    pub(super) _place: OwnedSemaphorePermit,
}

/// What a tournament is asked.
pub enum Request {
    /// To be read, and nothing more.
    Look,
    Command(Command),
    /// These rooms of its own have ended.
    Ended(Vec<RoomCode>),
    /// The store's alarm for it has rung, and must be set again.
    Alarm,
}

/// What the actor is sent.
pub enum Message {
    Call(Box<Call>),
    /// Its own reminder to answer the calls that it has gathered. It queues behind those that wait.
    AnswerAll,
}

pub struct TournamentActor(pub Rooms);

/// What the actor keeps between messages.
pub struct ActorState {
    calls: Vec<Call>,
    director: Director,
}

impl Request {
    /// The rooms that it says have ended.
    pub fn ended_rooms(&self) -> &[RoomCode] {
        if let Self::Ended(rooms) = self { rooms } else { &[] }
    }
}

impl Call {
    /// Queues it for its tournament's actor. If there is none, here is the call back.
    pub fn deliver(self: Box<Self>) -> std::result::Result<(), Box<Self>> {
        let Some(actor) = self.tournament.actor.lock().clone() else { return Err(self) };
        match actor.cast(Message::Call(self)) {
            Err(MessagingErr::SendErr(Message::Call(call))) => Err(call),
            _ => Ok(()),
        }
    }
}

impl Actor for TournamentActor {
    type Msg = Message;
    type State = ActorState;
    type Arguments = ();

    async fn pre_start(
        &self,
        _: ActorRef<Message>,
        (): (),
    ) -> std::result::Result<ActorState, ActorProcessingErr> {
        Ok(ActorState { calls: Vec::new(), director: Director::new(self.0.clone()) })
    }

    async fn handle(
        &self,
        myself: ActorRef<Message>,
        message: Message,
        state: &mut ActorState,
    ) -> std::result::Result<(), ActorProcessingErr> {
        if let Message::Call(call) = message {
            state.calls.push(*call);
            // An actor that is being drained takes no more messages, so it answers at once.
            if state.calls.len() > 1 || myself.cast(Message::AnswerAll).is_ok() {
                return Ok(());
            }
        }
        let calls = mem::take(&mut state.calls);
        let requests: Vec<_> = calls.iter().map(|call| &call.request).collect();
        let answers = state.director.answer(&calls[0].tournament, &requests).await;
        for (call, answer) in calls.into_iter().zip(answers) {
            _ = call.reply.send(answer);
        }
        Ok(())
    }
}
