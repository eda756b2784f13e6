//! The part of an upgrade that SQL cannot do.
//!
//! A migration's SQL changes the tables, and leaves a counter for each step that must follow in
//! Rust. A step goes through its table in batches. Each batch commits with the counter, so an
//! upgrade that is stopped goes on where it was, and nodes that start together do none twice.

use std::ops::RangeInclusive;

use futures_util::future::join_all;
use tokio::time::Instant;

use super::{
    Result, RoomId, Store, StoreError, StoredResult, Transaction,
    engine::{Lane, cells},
    logs::RoomRows,
    results::Ending,
    tables::Table,
};
use crate::{game::Phase, limits};

/// A step of an upgrade.
#[derive(Clone, Copy)]
enum Step {
    /// Gives each room of format 1 its head, and its external reference a checksum.
    SealRooms,
    /// Gives each result of format 1 its code, players, winner and reason.
    CompleteResults,
}

impl Step {
    /// In the order that they run.
    const ALL: [Self; 2] = [Self::SealRooms, Self::CompleteResults];

    /// Its counter, which holds the last key that is done, and is deleted when all are.
    fn counter(self) -> &'static str {
        match self {
            Self::SealRooms => "upgrade 2: rooms",
            Self::CompleteResults => "upgrade 2: results",
        }
    }

    /// The query for the first key after `$1`, and the last of all.
    fn keys_left(self) -> &'static str {
        match self {
            Self::SealRooms => {
                "SELECT (SELECT min(id) FROM picafija.rooms WHERE id > $1),
                        (SELECT max(id) FROM picafija.rooms)"
            }
            Self::CompleteResults => {
                "SELECT (SELECT min(position) FROM picafija.results WHERE position > $1),
                        (SELECT max(position) FROM picafija.results)"
            }
        }
    }
}

impl Store {
    pub(super) async fn finish_upgrade(&self) -> Result<()> {
        for step in Step::ALL {
            self.run_step(step).await?;
        }
        Ok(())
    }

    async fn run_step(&self, step: Step) -> Result<()> {
        let name = step.counter();
        let mut report_at = Instant::now();
        while let Some(done) = self.counter(name).await? {
            let mut transaction = Transaction::default();
            let batch = self.next_batch(step, done.value).await?;
            if let Some((keys, last)) = &batch {
                if Instant::now() >= report_at {
                    let done = done.value;
                    tracing::info!(step = name, done, of = last, "upgrading the database");
                    report_at = Instant::now() + limits::UPGRADE_REPORT;
                }
                for converted in join_all(keys.clone().map(|key| self.convert(step, key))).await {
                    transaction.changes.extend(converted?.changes);
                }
            }
            transaction.replace_counter(done, batch.map(|(keys, _)| *keys.end()));
            match self.commit(transaction).await {
                // After a conflict, another node has done this batch.
                Ok(()) | Err(StoreError::Conflict) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The keys of the batch after the key `done`, and the last key of all.
    /// Format 1 numbered its rows one after another, so a range of keys is a batch.
    async fn next_batch(
        &self,
        step: Step,
        done: i64,
    ) -> Result<Option<(RangeInclusive<i64>, i64)>> {
        let (first, last) = match self.read(Lane::Bulk, step.keys_left(), vec![done.into()]).await {
            Ok(rows) => (rows[0].get(0)?, rows[0].get(1)?),
            // Going on key by key steps over a damaged page, if there is an end to come to.
            Err(StoreError::Damaged(_)) => {
                let rows = self.read(Lane::Bulk, step.keys_left(), vec![i64::MAX.into()]).await?;
                (Some(done + 1), rows[0].get(1)?)
            }
            Err(error) => return Err(error),
        };
        let size = i64::from(limits::UPGRADE_BATCH);
        let keys = first.map(|first: i64| first..=first.saturating_add(size - 1));
        Ok(keys.zip(last))
    }

    /// The changes that a step makes for one key.
    async fn convert(&self, step: Step, key: i64) -> Result<Transaction> {
        match step {
            Step::SealRooms => self.seal(RoomId(key)).await,
            Step::CompleteResults => self.complete(key).await,
        }
    }

    /// A room that cannot be read gets no head, and so stays damaged.
    async fn seal(&self, room: RoomId) -> Result<Transaction> {
        let mut transaction = Transaction::default();
        let (rows, reference) = tokio::join!(self.rows_of(room), self.external_ref_checksum(room));
        let head = rows.and_then(|rows| {
            RoomRows::from_rows(&rows)?.map(|rows| rows.computed_head()).transpose()
        });
        if let Some(head) = self.unless_damaged(room, head).await? {
            transaction.add_head(room, head);
        }
        if let Some(checksum) = self.unless_damaged(room, reference).await? {
            transaction.update(
                Table::Tickets,
                cells! { room: room },
                cells! { checksum: checksum },
            );
        }
        Ok(transaction)
    }

    /// A result whose room cannot be read gets only its code.
    async fn complete(&self, position: i64) -> Result<Transaction> {
        let mut transaction = Transaction::default();
        let Some(result) = self.result_unless_damaged(position).await? else {
            return Ok(transaction);
        };
        let (code, ending) = match self
            .unless_damaged(result.room, self.room_by_id(result.room).await)
            .await?
        {
            Some(room) => match room.game.phase() {
                Phase::Ended(outcome) => (Some(room.code), Some(Ending::of(&room.game, outcome))),
                _ => (Some(room.code), None),
            },
            None => {
                (self.unless_damaged(result.room, self.code_of(result.room).await).await?, None)
            }
        };
        transaction.complete_result(&StoredResult { code, ending, ..result });
        Ok(transaction)
    }
}
