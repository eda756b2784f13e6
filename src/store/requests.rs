//! Request ids: which room each one was answered with, so that a repeat gets the same.

use sha2::{Digest, Sha256};

use super::{
    Result, RoomId, Store, Transaction,
    engine::{Lane, Value, cells},
    tables::Table,
};
use crate::game::{Id, PlayerKey, RoomCode};

/// A hash of who asked, for what, and under which id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RequestKey([u8; 32]);

impl RequestKey {
    /// `kind` keeps one call's ids apart from another's. It is part of the stored format.
    pub fn new(player: PlayerKey, kind: &str, id: &Id) -> Self {
        let text = format!("{kind}:{}", id.as_str());
        Self(Sha256::new().chain_update(player.0).chain_update(text).finalize().into())
    }
}

impl Store {
    /// The room that a request was answered with, if it has been made before.
    pub async fn room_of_request(&self, request: RequestKey) -> Result<Option<RoomCode>> {
        let sql = "SELECT code FROM picafija.requests JOIN picafija.rooms ON id = room
                   WHERE request = $1";
        self.read_cell(Lane::Lookup, sql, vec![request.into()]).await
    }
}

impl Transaction {
    /// Records a request's room. It is a conflict if the request has one already.
    pub fn add_request(&mut self, request: RequestKey, room: RoomId) {
        self.insert(Table::Requests, cells! { request: request, room: room });
    }

    /// Gives a request another room, because its caller could not be seated in the first.
    pub fn move_request(&mut self, request: RequestKey, room: RoomId) {
        self.update(Table::Requests, cells! { request: request }, cells! { room: room });
    }

    /// Gives every request that was answered with one room another, because its waiter has moved.
    pub fn move_requests(&mut self, from: RoomId, to: RoomId) {
        self.update(Table::Requests, cells! { room: from }, cells! { room: to });
    }
}

impl From<RequestKey> for Value {
    fn from(request: RequestKey) -> Self {
        Self::Bytes(request.0.into())
    }
}
