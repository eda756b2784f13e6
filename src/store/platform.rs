//! What is stored for a platform: its own reference to each match, and its seats' tokens.

use std::collections::HashMap;

use super::{
    Result, RoomId, Store, StoreError, TokenHash, Transaction,
    checksum::Checksum,
    engine::{Lane, Row, cells},
    record,
    tables::Table,
};
use crate::game::{PlayerKey, RoomCode};

/// A platform's own details of a match. The table `tickets` holds them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExternalRef {
    pub external_id: String,
    pub metadata: HashMap<String, String>,
}

/// What a seat's token is good for: playing as one player, in one room. The table `passes` holds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatGrant {
    pub room: RoomCode,
    pub player: PlayerKey,
}

const TICKET: &str = "SELECT external_id, metadata, checksum FROM picafija.tickets WHERE room = $1";

impl Store {
    /// The room that a platform made under an id, if any.
    pub async fn room_of_external_id(&self, external_id: &str) -> Result<Option<RoomId>> {
        let sql = "SELECT room FROM picafija.tickets WHERE external_id = $1";
        self.read_cell(Lane::Lookup, sql, vec![external_id.into()]).await
    }

    /// A room's external reference, or `None` if no platform made it.
    pub async fn external_ref(&self, room: RoomId) -> Result<Option<ExternalRef>> {
        let Some(row) = self.read_row(Lane::Bulk, TICKET, vec![room.into()]).await? else {
            return Ok(None);
        };
        let is_intact = row.get::<Option<Checksum>>(2)? == Some(checksum_of_row(room, &row)?);
        let metadata = record::decode_metadata(row.get(1)?).filter(|_| is_intact);
        let damaged = || StoreError::Damaged("its external id or metadata has changed".into());
        let external_id: &str = row.get(0)?;
        Ok(Some(ExternalRef {
            external_id: external_id.into(),
            metadata: metadata.ok_or_else(damaged)?,
        }))
    }

    /// The checksum that a room's external reference should have, if it has one.
    pub(super) async fn external_ref_checksum(&self, room: RoomId) -> Result<Option<Checksum>> {
        let row = self.read_row(Lane::Bulk, TICKET, vec![room.into()]).await?;
        row.map(|row| checksum_of_row(room, &row)).transpose()
    }

    /// What a token is good for, if it is a seat's.
    pub async fn seat_grant(&self, token: TokenHash) -> Result<Option<SeatGrant>> {
        let sql = "SELECT code, player FROM picafija.passes JOIN picafija.rooms ON id = room
                   WHERE token = $1";
        let row = self.read_row(Lane::Lookup, sql, vec![token.into()]).await?;
        row.map(|row| Ok(SeatGrant { room: row.get(0)?, player: row.get(1)? })).transpose()
    }
}

impl Transaction {
    /// Ties a room to a platform's reference. It is a conflict if the external id is taken.
    pub fn add_external_ref(&mut self, room: RoomId, reference: &ExternalRef) {
        let external_id = reference.external_id.as_str();
        let metadata = record::encode_metadata(&reference.metadata);
        let checksum = checksum(room, external_id, &metadata);
        self.insert(
            Table::Tickets,
            cells! { room: room, external_id: external_id, metadata: metadata, checksum: checksum },
        );
    }

    /// Makes it a conflict if retention has deleted the room.
    pub fn require_room(&mut self, room: RoomId, code: RoomCode) {
        self.require(Table::Rooms, cells! { id: room, code: code });
    }

    /// Lets a token play as one of a room's players.
    pub fn add_seat_grant(&mut self, token: TokenHash, room: RoomId, player: PlayerKey) {
        self.insert(Table::Passes, cells! { token: token, room: room, player: player });
    }
}

fn checksum(room: RoomId, external_id: &str, metadata: &[u8]) -> Checksum {
    Checksum::of(&[&room.0.to_be_bytes(), external_id.as_bytes(), metadata])
}

fn checksum_of_row(room: RoomId, row: &Row) -> Result<Checksum> {
    Ok(checksum(room, row.get(0)?, row.get(1)?))
}
