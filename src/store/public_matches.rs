//! The unfinished matches between strangers, which anyone may be shown.

use super::{
    Result, RoomId, Store, Transaction,
    engine::{Lane, cells},
    tables::Table,
};

impl Store {
    /// The newest `count` of them.
    pub async fn public_matches(&self, count: u32) -> Result<Vec<RoomId>> {
        let sql = "SELECT room FROM picafija.public_matches ORDER BY room DESC LIMIT $1";
        self.read(Lane::Bulk, sql, vec![count.into()]).await?.iter().map(|row| row.get(0)).collect()
    }
}

impl Transaction {
    pub(super) fn add_public_match(&mut self, room: RoomId) {
        self.insert(Table::PublicMatches, cells! { room: room });
    }

    pub(super) fn remove_public_match(&mut self, room: RoomId) {
        self.delete(Table::PublicMatches, cells! { room: room });
    }
}
