//! A subscription as the `Events` stream.

use std::{pin::Pin, sync::Arc, time::Duration};

use futures_util::stream;
use tokio::time::{Instant, Sleep, sleep};
use tokio_stream::{Stream, StreamExt};
use tonic::Status;

use super::{error::ApiError, heartbeats::Heartbeats, language::Language, wire};
use crate::{
    clock::Clock,
    limits,
    proto::{EventsResponse, events_response::Kind},
    service::{RoomError, Subscription, Update},
};

pub type EventStream = Pin<Box<dyn Stream<Item = Result<EventsResponse, Status>> + Send>>;

pub fn stream(
    subscription: Subscription,
    clock: Arc<dyn Clock>,
    language: Language,
    first_heartbeat: Duration,
) -> EventStream {
    let silence = Box::pin(sleep(limits::HEARTBEAT));
    let viewer =
        Viewer { subscription, clock, silence, heartbeats: Heartbeats::new(first_heartbeat) };
    let kinds = stream::try_unfold(viewer, |mut viewer| async {
        Ok::<_, RoomError>(viewer.next().await?.map(|kind| (kind, viewer)))
    });
    Box::pin(kinds.map(move |kind| match kind {
        Ok(kind) => Ok(EventsResponse { kind: Some(kind) }),
        Err(error) => Err(ApiError::from(error).into_status(language)),
    }))
}

/// A subscription, and the timer of its heartbeats.
struct Viewer {
    subscription: Subscription,
    clock: Arc<dyn Clock>,
    /// One timer for the stream's life: putting it off is cheaper than making another.
    silence: Pin<Box<Sleep>>,
    heartbeats: Heartbeats,
}

impl Viewer {
    async fn next(&mut self) -> Result<Option<Kind>, RoomError> {
        let Self { subscription, clock, silence, heartbeats } = self;
        let time_left = subscription.gives_up_at().map(|end| clock.now().until(end));
        let giving_up = time_left.filter(|&left| left <= heartbeats.due_after());
        silence.as_mut().reset(Instant::now() + giving_up.unwrap_or(heartbeats.due_after()));
        tokio::select! {
            biased;
            update = subscription.next() => {
                heartbeats.note_news();
                Ok(update?.map(kind))
            }
            () = silence => {
                let heartbeat = heartbeats.beat(clock.now(), subscription.seq());
                Ok(giving_up.is_none().then_some(Kind::Heartbeat(heartbeat)))
            }
        }
    }
}

fn kind(update: Update) -> Kind {
    match update {
        Update::Snapshot(snapshot) => Kind::Snapshot(wire::room(*snapshot)),
        Update::Event(entry) => Kind::Event(wire::event(entry)),
        Update::Presence(connected) => Kind::Presence(wire::presence(connected)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        actors::{Watch, tests::Venue},
        game::{
            Command,
            tests::{ANA, at},
        },
        proto::Heartbeat,
    };

    #[tokio::test(start_paused = true)]
    async fn a_heartbeat_follows_news_at_its_own_interval_and_then_every_fifteen_seconds() {
        for first_heartbeat in [limits::HEARTBEAT, limits::EARLY_HEARTBEAT] {
            let venue = Venue::open().await;
            let (room, clock) = (venue.started_match(0).await, venue.world.clock.clone());
            let subscription = venue.rooms.watch(room, Watch::default()).await.unwrap();
            let events = stream(subscription, clock, Language::English, first_heartbeat);
            let heard: Vec<_> =
                events.skip(2).take(2).map(|sent| sent.unwrap().kind.unwrap()).collect().await;
            let beat = |second| {
                let now = Some(wire::timestamp(at(second) + first_heartbeat));
                Kind::Heartbeat(Heartbeat { now, seq: 5 })
            };
            assert_eq!(heard, [beat(0), beat(15)]);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn the_wait_for_a_rematch_ends_five_minutes_after_the_match() {
        let venue = Venue::open().await;
        let (room, clock) = (venue.started_match(0).await, venue.world.clock.clone());
        venue.play(room, ANA, Command::Resign).await.unwrap();
        tokio::time::sleep(Duration::from_secs(7)).await;
        let subscription =
            venue.rooms.watch(room, Watch { await_rematch: true, ..Watch::default() }).await;
        assert!(
            stream(subscription.unwrap(), clock.clone(), Language::English, limits::HEARTBEAT)
                .all(|sent| sent.is_ok())
                .await
        );
        assert_eq!(clock.now(), at(300));
    }
}
