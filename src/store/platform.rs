//! What the store keeps for a platform: its matches' tickets, their seats' passes, and the results.

use std::{collections::HashMap, fmt};

use super::{
    Result, StoredRoom,
    record::{self, RoomRows},
};
use crate::game::{PlayerKey, RoomCode};

/// A platform's own details of a match. Empty for a match that no platform made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ticket {
    pub external_id: String,
    pub metadata: HashMap<String, String>,
}

/// A ticket as a table holds it: the external id, and the encoded metadata.
pub type TicketRow = (String, Vec<u8>);

impl Ticket {
    pub(super) fn encode(&self) -> TicketRow {
        (self.external_id.clone(), record::encode_metadata(&self.metadata))
    }

    pub(super) fn decode((external_id, metadata): TicketRow) -> Result<Self> {
        Ok(Self { external_id, metadata: record::decode_metadata(&metadata)? })
    }
}

/// What a seat's token is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    pub room: RoomCode,
    pub player: PlayerKey,
}

/// A place among the results. It names the room there too, so that a cursor from another database,
/// or from after a restored backup, is refused instead of silently skipping results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub position: i64,
    pub room: String,
}

impl Cursor {
    pub fn parse(text: &str) -> Option<Self> {
        let (position, room) = text.split_once('-')?;
        Some(Self { position: position.parse().ok().filter(|&at| at > 0)?, room: room.into() })
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.position, self.room)
    }
}

#[derive(Debug)]
pub struct Ended {
    pub cursor: Cursor,
    /// `None` if it is damaged.
    pub room: Option<StoredRoom>,
    pub ticket: Ticket,
}

#[derive(Debug)]
pub enum Results {
    Next(Vec<Ended>),
    /// Results after the cursor have been deleted.
    Expired,
    /// The cursor is not from this database.
    Foreign,
}

/// What a store reads to answer [`super::Store::results`], all as of one moment.
pub struct ResultRows {
    pub pruned_through: i64,
    /// The code of the room at the cursor's position, if that is still kept.
    pub room_at_cursor: Option<String>,
    pub next: Vec<(i64, RoomRows, Option<TicketRow>)>,
}

impl ResultRows {
    pub(super) fn after(self, cursor: Option<&Cursor>) -> Results {
        let ended = |(position, rows, ticket): (i64, RoomRows, Option<TicketRow>)| {
            let (external_id, metadata) = ticket.unwrap_or_default();
            let metadata = record::decode_metadata(&metadata);
            let metadata =
                metadata.inspect_err(|error| tracing::error!(room = rows.code, "{error}"));
            let ticket = Ticket { external_id, metadata: metadata.unwrap_or_default() };
            Ended {
                room: record::decode_or_log(&rows),
                cursor: Cursor { position, room: rows.code },
                ticket,
            }
        };
        match cursor {
            Some(cursor) if cursor.position < self.pruned_through => Results::Expired,
            Some(cursor)
                if cursor.position > self.pruned_through
                    && self.room_at_cursor.as_ref() != Some(&cursor.room) =>
            {
                Results::Foreign
            }
            _ => Results::Next(self.next.into_iter().map(ended).collect()),
        }
    }
}
