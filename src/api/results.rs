//! A reader of results as the `Results` stream.

use std::{pin::Pin, sync::Arc, time::Duration};

use futures_util::stream;
use tokio::time::{Instant, sleep};
use tokio_stream::{Stream, StreamExt};
use tonic::Status;

use super::{call::Call, error::ApiError, platform_keys::Admission, wire};
use crate::{
    clock::Clock,
    limits,
    proto::{Heartbeat, ResultsResponse, results_response::Kind},
    service::ResultReader,
};

pub type ResultStream = Pin<Box<dyn Stream<Item = Result<ResultsResponse, Status>> + Send>>;

pub fn stream(
    reader: ResultReader,
    admission: Admission,
    clock: Arc<dyn Clock>,
    call: &Call,
) -> ResultStream {
    let (language, first_heartbeat) = (call.language, call.first_heartbeat());
    let follower =
        Follower { reader, admission, clock, first_heartbeat, next_heartbeat: limits::HEARTBEAT };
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
    /// How long a silence may be that follows a result.
    first_heartbeat: Duration,
    /// How long the coming silence may be.
    next_heartbeat: Duration,
}

impl Follower {
    /// The next result, or a heartbeat if none comes for a while.
    async fn next(&mut self) -> Result<Kind, ApiError> {
        let silent_since = Instant::now();
        while silent_since.elapsed() < self.next_heartbeat {
            let next = self.reader.next().await?;
            self.admission.check()?;
            if let Some(result) = next {
                self.next_heartbeat = self.first_heartbeat;
                return Ok(Kind::Result(wire::result(result)));
            }
            sleep(limits::RESULTS_PERIOD).await;
        }
        self.next_heartbeat = limits::HEARTBEAT;
        Ok(Kind::Heartbeat(Heartbeat { now: Some(wire::timestamp(self.clock.now())), seq: 0 }))
    }
}
