//! A subscription as the `WatchTournament` stream.

use std::{pin::Pin, sync::Arc};

use futures_util::stream;
use tokio::time::timeout;
use tokio_stream::{Stream, StreamExt};
use tonic::Status;

use super::{
    Result,
    wire::{Extent, Viewing},
};
use crate::{
    api::{call::Call, error::ApiError, heartbeats::Heartbeats},
    clock::Clock,
    game::tournament::Authority,
    proto::{WatchTournamentResponse, watch_tournament_response::Kind},
    service::TournamentSubscription,
};

pub type TournamentStream =
    Pin<Box<dyn Stream<Item = std::result::Result<WatchTournamentResponse, Status>> + Send>>;

pub fn of(
    subscription: TournamentSubscription,
    viewer: Option<Authority>,
    clock: Arc<dyn Clock>,
    call: &Call,
) -> TournamentStream {
    let language = call.language;
    let heartbeats = Heartbeats::new(call.first_heartbeat);
    let reader = Reader { subscription, viewer, clock, heartbeats, has_seen_the_end: false };
    let responses = stream::try_unfold(Box::new(reader), |mut reader| async {
        if reader.has_seen_the_end {
            return Ok(None);
        }
        let kind = reader.next().await?;
        Ok(Some((WatchTournamentResponse { kind: Some(kind) }, reader)))
    });
    Box::pin(responses.map(move |sent| sent.map_err(|error: ApiError| error.into_status(language))))
}

/// Someone who is watching a tournament.
struct Reader {
    subscription: TournamentSubscription,
    viewer: Option<Authority>,
    clock: Arc<dyn Clock>,
    heartbeats: Heartbeats,
    has_seen_the_end: bool,
}

impl Reader {
    /// The tournament once it has changed, or a heartbeat if it does not for a while.
    async fn next(&mut self) -> Result<Kind> {
        let Ok(standings) = timeout(self.heartbeats.due_after(), self.subscription.next()).await
        else {
            return Ok(Kind::Heartbeat(self.heartbeats.beat(self.clock.now(), 0)));
        };
        let standings = standings?;
        self.heartbeats.note_news();
        self.has_seen_the_end = standings.stored.tournament.phase().is_over();
        let viewing = Viewing { viewer: self.viewer, now: self.clock.now() };
        Ok(Kind::Tournament(viewing.tournament(&standings, Extent::LeadersAndViewer)))
    }
}
