//! An inbox as the `Inbox` stream.

use std::{collections::VecDeque, pin::Pin, sync::Arc};

use futures_util::stream;
use tokio::time::Instant;
use tokio_stream::{Stream, StreamExt};
use tonic::Status;

use super::{call::Call, caller::Subscriber, error::ApiError, heartbeats::Heartbeats, wire};
use crate::{
    clock::Clock,
    proto::{InboxResponse, InboxSnapshot, inbox_response::Kind},
    service::{Inbox, Snapshot},
};

pub type InboxStream = Pin<Box<dyn Stream<Item = Result<InboxResponse, Status>> + Send>>;

/// The stream that begins with the rooms in `first`.
pub fn stream(
    inbox: Inbox,
    first: Vec<Snapshot>,
    subscriber: Subscriber,
    clock: Arc<dyn Clock>,
    call: &Call,
) -> InboxStream {
    let language = call.language;
    let heartbeats = Heartbeats::new(call.first_heartbeat);
    let reader = Reader {
        inbox,
        subscriber,
        clock,
        heartbeats,
        first: Some(first),
        unsent: VecDeque::new(),
    };
    let responses = stream::try_unfold(Box::new(reader), |mut reader| async {
        let kind = reader.next().await?;
        Ok(Some((InboxResponse { kind: Some(kind) }, reader)))
    });
    Box::pin(responses.map(move |sent| sent.map_err(|error: ApiError| error.into_status(language))))
}

/// A player who is reading their inbox.
struct Reader {
    inbox: Inbox,
    subscriber: Subscriber,
    clock: Arc<dyn Clock>,
    heartbeats: Heartbeats,
    /// The rooms of the first message, until it is sent.
    first: Option<Vec<Snapshot>>,
    unsent: VecDeque<Snapshot>,
}

impl Reader {
    /// The next room, or a heartbeat if none has news for a while.
    async fn next(&mut self) -> Result<Kind, ApiError> {
        if let Some(rooms) = self.first.take() {
            self.heartbeats.note_news();
            let rooms = rooms.into_iter().map(wire::room).collect();
            return Ok(Kind::Snapshot(InboxSnapshot { rooms }));
        }
        let heartbeat_at = Instant::now() + self.heartbeats.due_after();
        while self.unsent.is_empty() && Instant::now() < heartbeat_at {
            self.unsent = self.inbox.next(heartbeat_at).await?.into();
            self.subscriber.check().await?;
        }
        let Some(room) = self.unsent.pop_front() else {
            return Ok(Kind::Heartbeat(self.heartbeats.beat(self.clock.now(), 0)));
        };
        self.heartbeats.note_news();
        Ok(Kind::Room(wire::room(room)))
    }
}
