//! The room actor: it takes the calls that may change a match, one at a time.

use std::sync::Arc;

use ractor::{Actor, ActorProcessingErr, ActorRef};
use tokio::{sync::oneshot, time::sleep};
use tokio_util::task::AbortOnDropHandle;
use tracing::{Instrument, Span};

use super::{
    Shared,
    live_room::LiveRoom,
    mailbox::QueuedCall,
    message::{Call, Request},
    referee::Referee,
};
use crate::game::Time;

pub struct RoomActor {
    pub(super) shared: Arc<Shared>,
    pub room: Arc<LiveRoom>,
}

/// The task that wakes the room for the computer's move. It is more punctual than the room's alarm.
type ComputerTimer = Option<AbortOnDropHandle<()>>;

impl Actor for RoomActor {
    type Msg = QueuedCall;
    type State = ComputerTimer;
    type Arguments = ();

    async fn pre_start(
        &self,
        _: ActorRef<QueuedCall>,
        (): (),
    ) -> Result<ComputerTimer, ActorProcessingErr> {
        Ok(None)
    }

    async fn handle(
        &self,
        _: ActorRef<QueuedCall>,
        QueuedCall { call, place }: QueuedCall,
        computer_timer: &mut ComputerTimer,
    ) -> Result<(), ActorProcessingErr> {
        let Call { request, arrived_at, number, trace, reply } = call;
        let referee =
            Referee { shared: &self.shared, room: &self.room, request, arrived_at, number };
        let in_room = trace.in_scope(|| tracing::trace_span!("room", room = %self.room.code));
        // Boxed, or every idle actor would carry the space for a move.
        let answer = Box::pin(referee.answer().instrument(in_room).instrument(trace)).await;
        // After a failure the timer is left as it was, or the alarm takes over.
        if let Ok(answer) = &answer {
            *computer_timer = answer.room.game.computer_moves_at().map(|due| self.wake_at(due));
        }
        // If the caller has gone, the move still stands, and the streams have it.
        _ = reply.send(answer);
        drop(place);
        Ok(())
    }
}

impl RoomActor {
    fn wake_at(&self, due: Time) -> AbortOnDropHandle<()> {
        let (clock, room) = (self.shared.world.clock.clone(), self.room.clone());
        AbortOnDropHandle::new(tokio::spawn(async move {
            while clock.now() < due {
                sleep(clock.now().until(due)).await;
            }
            let (reply, _nobody) = oneshot::channel();
            let (number, trace) = (room.number_call(), Span::none());
            _ = room.deliver(Call {
                request: Request::Settle,
                arrived_at: due,
                number,
                trace,
                reply,
            });
        }))
    }
}
