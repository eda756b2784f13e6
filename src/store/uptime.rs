//! The stored signs of life, and whether the database can take a move.

use std::sync::atomic::Ordering::Relaxed;

use super::{
    Result, RoomId, Store, StoreError, Transaction,
    engine::{Lane, Value, cells},
    tables::Table,
};
use crate::game::{Time, Uptime};

/// The key of the table's one row.
const THE_ROW: i64 = 1;
/// The rows of a trial write, and the bytes of each. Together they need more than a page of either
/// database, so a full disk has no space for them.
const TRIAL_ROWS: u32 = 16;
const TRIAL_ROW_BYTES: usize = 1024;

impl Store {
    /// The stored uptime, and when the oldest running clock started, if any runs.
    pub async fn uptime(&self) -> Result<(Uptime, Option<Time>)> {
        let sql = "SELECT alive_at, outage_ended_at, downtime,
                          (SELECT min(clock_since) FROM picafija.alarms WHERE clock_since IS NOT NULL)
                   FROM picafija.uptime";
        let row = self.read_row(Lane::Status, sql, Vec::new()).await?;
        let row = row.ok_or_else(|| StoreError::Damaged("the uptime is missing".into()))?;
        let uptime =
            Uptime { alive_at: row.get(0)?, outage_ended_at: row.get(1)?, downtime: row.get(2)? };
        Ok((uptime, row.get(3)?))
    }

    /// How many of this node's commits the database has refused.
    pub fn refused_commits(&self) -> u64 {
        self.writes.refused.count.load(Relaxed)
    }

    /// Whether the database refused a commit, and has taken no event since.
    pub fn is_refusing_moves(&self) -> bool {
        self.writes.refused.are_ongoing.load(Relaxed)
    }

    /// Finds out whether moves can be written again, by writing events of no room and deleting them.
    pub async fn try_a_write(&self) -> Result<()> {
        let mut deletion = Transaction::default();
        deletion.delete(Table::Events, cells! { room: RoomId::NONE });
        let mut trial = Transaction::default();
        for seq in 1..=TRIAL_ROWS {
            let record = vec![0; TRIAL_ROW_BYTES];
            trial.insert(Table::Events, cells! { room: RoomId::NONE, seq: seq, record: record });
        }
        let written = self.commit(trial).await;
        // After a conflict too: an earlier trial, on any node, may have left its rows.
        if written != Err(StoreError::Unavailable) {
            self.commit(deletion).await?;
        }
        written
    }
}

impl Transaction {
    /// Adds steps that change nothing, but wait or fail wherever a move would: they ask to write to
    /// each table that a move may, beside the newest rooms.
    pub fn touch_what_a_move_does(&mut self) {
        for (table, key) in [
            (Table::Heads, "room"),
            (Table::Rooms, "id"),
            (Table::Events, "room"),
            (Table::Seats, "room"),
            (Table::Alarms, "room"),
            (Table::Listings, "room"),
            (Table::Unfinished, "room"),
            (Table::Results, "position"),
        ] {
            self.delete(table, vec![(key, Value::from(RoomId::NONE))]);
        }
    }

    /// Replaces the uptime. It is a conflict if another node has done so since `old` was read.
    pub fn replace_uptime(&mut self, old: Uptime, new: Uptime) {
        self.require(
            Table::Uptime,
            cells! { id: THE_ROW, alive_at: old.alive_at, outage_ended_at: old.outage_ended_at },
        );
        self.update(
            Table::Uptime,
            cells! { id: THE_ROW },
            cells! { alive_at: new.alive_at, outage_ended_at: new.outage_ended_at, downtime: new.downtime },
        );
    }
}
