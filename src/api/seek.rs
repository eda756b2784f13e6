//! A search for an opponent as the `Seek` stream.

use std::{pin::Pin, sync::Arc};

use futures_util::stream;
use tokio::time::timeout;
use tokio_stream::{Stream, StreamExt};
use tonic::Status;

use super::{call::Call, caller::Subscriber, error::ApiError, heartbeats::Heartbeats, wire};
use crate::{
    clock::Clock,
    proto::{SeekResponse, Waiting, seek_response::Kind},
    service::{SearchNews, Seeking},
};

pub type SeekStream = Pin<Box<dyn Stream<Item = Result<SeekResponse, Status>> + Send>>;

pub fn stream(
    seeking: Seeking,
    subscriber: Subscriber,
    clock: Arc<dyn Clock>,
    call: &Call,
) -> SeekStream {
    let language = call.language;
    let heartbeats = Heartbeats::new(call.first_heartbeat);
    let seeker = Seeker { seeking, subscriber, clock, heartbeats };
    let responses = stream::try_unfold(seeker, |mut seeker| async {
        let kind = seeker.next().await?;
        Ok(kind.map(|kind| (SeekResponse { kind: Some(kind) }, seeker)))
    });
    Box::pin(responses.map(move |sent| sent.map_err(|error: ApiError| error.into_status(language))))
}

/// A player who is waiting for an opponent.
struct Seeker {
    seeking: Seeking,
    subscriber: Subscriber,
    clock: Arc<dyn Clock>,
    heartbeats: Heartbeats,
}

impl Seeker {
    /// The next message, or `None` after the room.
    async fn next(&mut self) -> Result<Option<Kind>, ApiError> {
        let Ok(news) = timeout(self.heartbeats.due_after(), self.seeking.next()).await else {
            self.subscriber.check().await?;
            return Ok(Some(Kind::Heartbeat(self.heartbeats.beat(self.clock.now(), 0))));
        };
        self.heartbeats.note_news();
        match news {
            Ok(None) => Ok(None),
            Ok(Some(SearchNews::Seated(room))) => Ok(Some(Kind::Room(wire::room(*room)))),
            Ok(Some(SearchNews::Waiting { seekers })) => {
                self.subscriber.check().await?;
                Ok(Some(Kind::Waiting(Waiting { seekers })))
            }
            // A player who has been erased is barred too, and should hear which it is.
            Err(error) => self.subscriber.check().await.and(Err(error.into())),
        }
    }
}
