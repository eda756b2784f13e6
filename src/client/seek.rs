//! One search for an opponent.

use std::fmt;

use futures_util::TryStreamExt;
use tokio::time::{Instant, timeout_at};

use super::{
    Result,
    link::{cut_short, silence},
    play::Messages,
    resume::SILENCE,
};
use crate::proto::{Room, SeekResponse, Waiting, seek_response::Kind};

/// A search for an opponent, from [`Client::seek`](super::Client::seek). Dropping it ends the search.
#[must_use]
pub struct Seek {
    stream: Messages<SeekResponse>,
    last_heard: Instant,
}

/// How a [`Seek`] is going.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum SeekUpdate {
    /// The search goes on.
    Waiting(Waiting),
    /// The match, with both players seated. The search is over.
    Found(Box<Room>),
}

impl Seek {
    pub(super) fn new(stream: Messages<SeekResponse>) -> Self {
        Self { stream, last_heard: Instant::now() }
    }

    /// The next update. Cancelling it loses nothing.
    ///
    /// A stream that breaks or falls silent is an error, and is not opened again.
    pub async fn next(&mut self) -> Result<SeekUpdate> {
        loop {
            let read = timeout_at(self.last_heard + SILENCE, self.stream.try_next()).await;
            let message = read.map_err(|_| silence())??.ok_or_else(cut_short)?;
            self.last_heard = Instant::now();
            match message.kind {
                Some(Kind::Waiting(waiting)) => return Ok(SeekUpdate::Waiting(waiting)),
                Some(Kind::Room(room)) => return Ok(SeekUpdate::Found(room.into())),
                Some(Kind::Heartbeat(_)) | None => {}
            }
        }
    }

    /// Waits for the match.
    pub async fn room(mut self) -> Result<Room> {
        loop {
            if let SeekUpdate::Found(room) = self.next().await? {
                return Ok(*room);
            }
        }
    }
}

impl fmt::Debug for Seek {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seek").finish_non_exhaustive()
    }
}
