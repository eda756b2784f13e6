//! Following all of a player's rooms. The stream sends state, so it resumes with no cursor.

use super::{Error, Result, link::Link, play::Messages, resume::Resumable};
use crate::proto::{InboxRequest, InboxResponse, Room, inbox_response::Kind};

/// A message of [`Client::inbox`](super::Client::inbox).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum InboxUpdate {
    /// One's unfinished rooms and challenges, which replace all that came before. One comes first,
    /// and another after each reconnection. Past 500 rooms, the others follow one by one.
    Snapshot(Vec<Room>),
    /// A room that has opened or changed. A challenge to this player has no `your_seat`.
    Room(Box<Room>),
    /// The stream broke, and is being opened again.
    Reconnecting(Error),
}

impl Resumable for InboxRequest {
    type Message = InboxResponse;
    type Item = InboxUpdate;

    async fn open(&mut self, link: &Link) -> Result<Messages<InboxResponse>> {
        let request = link.request(*self)?;
        Ok(link.subscribe(request).await?.into_inner())
    }

    fn advance(&mut self, message: InboxResponse) -> Option<InboxUpdate> {
        match message.kind? {
            Kind::Snapshot(snapshot) => Some(InboxUpdate::Snapshot(snapshot.rooms)),
            Kind::Room(room) => Some(InboxUpdate::Room(room.into())),
            Kind::Heartbeat(_) => None,
        }
    }

    fn interrupted(error: Error) -> Option<InboxUpdate> {
        Some(InboxUpdate::Reconnecting(error))
    }

    fn is_endless() -> bool {
        true
    }
}
