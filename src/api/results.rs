//! A reader of results as the `Results` stream.

use std::{pin::Pin, sync::Arc};

use futures_util::stream;
use tokio::time::{Instant, sleep};
use tokio_stream::{Stream, StreamExt};
use tonic::Status;

use super::{call::Call, error::ApiError, heartbeats::Heartbeats, platform_keys::Admission, wire};
use crate::{
    clock::Clock,
    limits,
    proto::{ResultsResponse, results_response::Kind},
    service::ResultReader,
};

pub type ResultStream = Pin<Box<dyn Stream<Item = Result<ResultsResponse, Status>> + Send>>;

pub fn stream(
    reader: ResultReader,
    admission: Admission,
    clock: Arc<dyn Clock>,
    call: &Call,
) -> ResultStream {
    let language = call.language;
    let heartbeats = Heartbeats::new(call.first_heartbeat);
    let follower = Follower { reader, admission, clock, heartbeats };
    let responses = stream::try_unfold(follower, |mut follower| async {
        let kind = follower.next().await?;
        Ok(Some((ResultsResponse { kind: Some(kind) }, follower)))
    });
    Box::pin(responses.map(move |sent| sent.map_err(|error: ApiError| error.into_status(language))))
}

/// A platform that is reading the results.
struct Follower {
    reader: ResultReader,
    admission: Admission,
    clock: Arc<dyn Clock>,
    heartbeats: Heartbeats,
}

impl Follower {
    /// The next result, or a heartbeat if none comes for a while.
    async fn next(&mut self) -> Result<Kind, ApiError> {
        let silent_since = Instant::now();
        while silent_since.elapsed() < self.heartbeats.due_after() {
            let next = self.reader.next().await?;
            self.admission.check()?;
            if let Some(result) = next {
                self.heartbeats.note_news();
                return Ok(Kind::Result(wire::result(result)));
            }
            sleep(limits::RESULTS_PERIOD).await;
        }
        Ok(Kind::Heartbeat(self.heartbeats.beat(self.clock.now(), 0)))
    }
}
