//! The `Results` stream: a cursor over the store.

use std::{collections::VecDeque, pin::Pin};

use futures_util::stream;
use tokio::time::{Instant, sleep};
use tokio_stream::{Stream, StreamExt};
use tonic::Status;

use super::{
    error::{ApiError, Problem},
    language::Language,
    wire,
};
use crate::{
    actors::{RoomError, Rooms, Snapshot},
    game::{BySeat, Event, Match},
    limits,
    proto::{Heartbeat, MatchResult, Phase, ResultsResponse, Room, results_response::Kind},
    store::{Cursor, Ended, Results, StoredRoom},
};

pub type ResultStream = Pin<Box<dyn Stream<Item = Result<ResultsResponse, Status>> + Send>>;

struct Reader {
    rooms: Rooms,
    after: Option<Cursor>,
    unsent: VecDeque<Ended>,
}

pub async fn stream(
    rooms: Rooms,
    after: Option<Cursor>,
    language: Language,
) -> Result<ResultStream, ApiError> {
    let mut reader = Reader { rooms, after, unsent: VecDeque::new() };
    // A bad cursor refuses the call, not its first message.
    reader.read().await?;
    let responses = stream::try_unfold(reader, |mut reader| async {
        Ok(Some((ResultsResponse { kind: Some(reader.next().await?) }, reader)))
    });
    Ok(Box::pin(
        responses.map(move |sent| sent.map_err(|error: ApiError| error.into_status(language))),
    ))
}

impl Reader {
    async fn next(&mut self) -> Result<Kind, ApiError> {
        let silent_since = Instant::now();
        loop {
            if let Some(ended) = self.unsent.pop_front() {
                return Ok(Kind::Result(result(ended)));
            }
            if silent_since.elapsed() >= limits::HEARTBEAT {
                let now = Some(wire::timestamp(self.rooms.world().clock.now()));
                return Ok(Kind::Heartbeat(Heartbeat { now, seq: 0 }));
            }
            self.read().await?;
            if self.unsent.is_empty() {
                sleep(limits::RESULTS_PERIOD).await;
            }
        }
    }

    async fn read(&mut self) -> Result<(), ApiError> {
        match self.rooms.store()?.results(self.after.clone()).await.map_err(RoomError::from)? {
            Results::Expired => return Err(ApiError::CursorExpired),
            Results::Foreign => return Err(ApiError::Field("after_cursor", Problem::NotOurs)),
            Results::Next(batch) => self.unsent = batch.into(),
        }
        if let Some(last) = self.unsent.back() {
            self.after = Some(last.cursor.clone());
        }
        Ok(())
    }
}

fn result(Ended { cursor, room, ticket }: Ended) -> MatchResult {
    let damaged =
        || Room { code: cursor.room.clone(), phase: Phase::Ended.into(), ..Room::default() };
    MatchResult {
        room: Some(room.and_then(as_it_ended).map_or_else(damaged, wire::room)),
        cursor: cursor.to_string(),
        external_id: ticket.external_id,
        metadata: ticket.metadata,
    }
}

/// Without the rematch, the presence or the time of reading, so that a result never changes.
fn as_it_ended(StoredRoom { code, setup, log, .. }: StoredRoom) -> Option<Snapshot> {
    let end = log.iter().position(|entry| matches!(entry.event, Event::MatchEnded { .. }))?;
    let view = Match::replay(setup, &log[..=end]).view(None);
    Some(Snapshot { code, view, connected: BySeat::default(), now: log[end].time })
}
