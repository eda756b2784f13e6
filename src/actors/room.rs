//! The room actor: it takes a match's calls one at a time.

use ractor::{Actor, ActorProcessingErr, ActorRef};
use tracing::Instrument;

use super::{
    message::{Call, Request},
    referee::Referee,
};

pub struct RoomActor;

impl Actor for RoomActor {
    type Msg = Call;
    type State = Referee;
    type Arguments = Referee;

    /// Runs in the supervisor, so the log is left for the first call to load.
    async fn pre_start(
        &self,
        _: ActorRef<Call>,
        referee: Referee,
    ) -> Result<Referee, ActorProcessingErr> {
        Ok(referee)
    }

    async fn handle(
        &self,
        _: ActorRef<Call>,
        call: Call,
        referee: &mut Referee,
    ) -> Result<(), ActorProcessingErr> {
        answer(referee, call.request).instrument(call.trace).await;
        referee.schedule_computer();
        drop(call.place);
        Ok(())
    }
}

/// A reply that finds its caller gone is dropped: the move stands, and the streams have it.
async fn answer(referee: &mut Referee, request: Request) {
    match request {
        Request::Look { viewer, reply } => _ = reply.send(referee.look(viewer).await),
        Request::Play { player, command, reply } => {
            _ = reply.send(referee.play(player, command).await);
        }
        Request::Guess { player, guess, turn, reply } => {
            _ = reply.send(referee.guess(player, guess, turn).await);
        }
        Request::Watch { watch, reply } => _ = reply.send(referee.watch(watch).await),
        Request::Abort { reply } => _ = reply.send(referee.abort().await),
        Request::Alarm { reply } => _ = reply.send(referee.answer_alarm().await),
    }
}
