//! A reader of results as the `Results` stream.

use std::{pin::Pin, sync::Arc};

use futures_util::stream;
use tokio::time::{Instant, sleep};
use tokio_stream::{Stream, StreamExt};
use tonic::Status;

use super::{error::ApiError, language::Language, wire};
use crate::{
    clock::Clock,
    limits,
    proto::{Heartbeat, ResultsResponse, results_response::Kind},
    service::ResultReader,
};

pub type ResultStream = Pin<Box<dyn Stream<Item = Result<ResultsResponse, Status>> + Send>>;

pub fn stream(reader: ResultReader, clock: Arc<dyn Clock>, language: Language) -> ResultStream {
    let responses = stream::try_unfold((reader, clock), |(mut reader, clock)| async {
        let kind = next_message(&mut reader, &*clock).await?;
        Ok(Some((ResultsResponse { kind: Some(kind) }, (reader, clock))))
    });
    Box::pin(responses.map(move |sent| sent.map_err(|error: ApiError| error.into_status(language))))
}

/// The next result, or a heartbeat if none comes for a while.
async fn next_message(reader: &mut ResultReader, clock: &dyn Clock) -> Result<Kind, ApiError> {
    let silent_since = Instant::now();
    while silent_since.elapsed() < limits::HEARTBEAT {
        match reader.next().await? {
            Some(result) => return Ok(Kind::Result(wire::result(result))),
            None => sleep(limits::RESULTS_PERIOD).await,
        }
    }
    Ok(Kind::Heartbeat(Heartbeat { now: Some(wire::timestamp(clock.now())), seq: 0 }))
}
