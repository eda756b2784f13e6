//! Following one room: where its stream has come to, and what to do when the server goes back.

use super::{Client, Error, Result, link::Link, play::Messages, resume::Resumable};
use crate::proto::{Event, EventsRequest, EventsResponse, Presence, Room, events_response::Kind};

/// A message of [`Client::events`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Update {
    /// The whole room, which replaces all that came before. One comes first unless the stream
    /// starts from an event, and another whenever a restore or a failover may have undone events.
    Snapshot(Box<Room>),
    /// The next event. One of a kind that this client does not know has no `kind`.
    Event(Event),
    /// Who is connected. It also follows each reconnection.
    Presence(Presence),
    /// The stream broke, and is being opened again.
    Reconnecting(Error),
}

/// A place in a room's events.
pub(super) struct EventCursor {
    /// The request that goes on from here.
    request: EventsRequest,
    /// Whether the place is an `after_seq` with no history, which the server has yet to accept.
    unconfirmed: bool,
    /// The room's history from just before the stream opened at an unconfirmed place.
    learned_history: String,
}

impl EventCursor {
    pub fn new(request: EventsRequest) -> Self {
        let unconfirmed = request.after_seq.is_some() && request.history.is_empty();
        Self { request, unconfirmed, learned_history: String::new() }
    }

    /// Asks once for the room's history. The stream can do without it, and reports its own errors.
    async fn learn_history(&mut self, link: &Link) {
        let client = Client(link.without_retries());
        let room = client.get_room(&self.request.room_code).await;
        self.learned_history = room.map(|room| room.history).unwrap_or_default();
    }
}

impl Resumable for EventCursor {
    type Message = EventsResponse;
    type Item = Update;

    async fn open(&mut self, link: &Link) -> Result<Messages<EventsResponse>> {
        if self.unconfirmed {
            self.learn_history(link).await;
        }
        let request = link.request(self.request.clone())?;
        Ok(link.subscribe(request).await?.into_inner())
    }

    fn advance(&mut self, message: EventsResponse) -> Option<Update> {
        if self.unconfirmed {
            self.unconfirmed = false;
            self.request.history.clone_from(&self.learned_history);
        }
        Some(match message.kind? {
            Kind::Snapshot(room) => {
                self.request.after_seq = Some(room.seq);
                self.request.history.clone_from(&room.history);
                Update::Snapshot(room.into())
            }
            Kind::Event(event) => {
                self.request.after_seq = Some(event.seq);
                Update::Event(event)
            }
            Kind::Presence(presence) => Update::Presence(presence),
            Kind::Heartbeat(_) => return None,
        })
    }

    fn start_over_after(&mut self, error: &Error) -> bool {
        // At an unconfirmed place, SEQ_AHEAD is the caller's mistake and not a restore.
        let server_went_back = error.reason() == Some("SEQ_AHEAD") && !self.unconfirmed;
        if server_went_back {
            self.request.after_seq = None;
            self.request.history.clear();
        }
        server_went_back
    }

    fn interrupted(error: Error) -> Option<Update> {
        Some(Update::Reconnecting(error))
    }
}
