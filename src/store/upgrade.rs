//! The part of an upgrade that SQL cannot do.
//!
//! A migration's SQL changes the tables, and leaves a counter for each step that must follow in
//! Rust. A step goes through its table in batches. Each batch commits with the counter, so an
//! upgrade that is stopped goes on where it was, and nodes that start together do none twice.

use std::ops::RangeInclusive;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep};

use super::{
    Result, RoomId, Store, StoreError, StoredResult, Transaction,
    engine::{Lane, cells},
    logs::RoomRows,
    results::Ending,
    tables::Table,
};
use crate::{game::Phase, limits};

/// How often in a row a batch is tried again while the store is unavailable. One slow statement
/// must not end an upgrade that has run for minutes.
const RETRIES: u32 = 5;

/// Where a step stands after a batch.
enum Progress {
    Unfinished,
    Finished,
}

/// A step of an upgrade, which converts the rows of one table.
#[derive(Clone, Copy)]
enum Conversion {
    /// Gives each room of format 1 its head, and its external reference a checksum.
    SealRooms,
    /// Gives each result of format 1 its code, players, winner and reason.
    CompleteResults,
}

impl Conversion {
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
        for step in Conversion::ALL {
            self.run_step(step).await?;
        }
        Ok(())
    }

    async fn run_step(&self, step: Conversion) -> Result<()> {
        let mut report_at = Instant::now();
        let mut failures = 0;
        loop {
            match self.run_batch(step, &mut report_at).await {
                Ok(Progress::Finished) => return Ok(()),
                // After a conflict, another node has done this batch.
                Ok(Progress::Unfinished) | Err(StoreError::Conflict) => failures = 0,
                Err(StoreError::Unavailable) if failures < RETRIES => {
                    failures += 1;
                    sleep(limits::RETRY_AFTER).await;
                }
                Err(error) => return Err(error),
            }
        }
    }

    /// Converts the step's next batch. It logs its progress if `report_at` has come.
    async fn run_batch(&self, step: Conversion, report_at: &mut Instant) -> Result<Progress> {
        let Some(counter) = self.counter(step.counter()).await? else {
            return Ok(Progress::Finished);
        };
        let mut transaction = Transaction::default();
        let Some((keys, last)) = self.next_batch(step, counter.value).await? else {
            transaction.replace_counter(counter, None);
            return self.commit(transaction).await.map(|()| Progress::Finished);
        };
        if Instant::now() >= *report_at {
            let (step, done) = (step.counter(), counter.value);
            tracing::info!(step, done, of = last, "upgrading the database");
            *report_at = Instant::now() + limits::UPGRADE_REPORT;
        }
        transaction.replace_counter(counter, Some(*keys.end()));
        for converted in join_all(keys.map(|key| self.convert(step, key))).await {
            transaction.changes.extend(converted?.changes);
        }
        self.commit(transaction).await.map(|()| Progress::Unfinished)
    }

    /// The keys of the batch after the key `done`, and the last key of all.
    /// Format 1 numbered its rows one after another, so a range of keys is a batch.
    async fn next_batch(
        &self,
        step: Conversion,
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
    async fn convert(&self, step: Conversion, key: i64) -> Result<Transaction> {
        match step {
            Conversion::SealRooms => self.seal(RoomId(key)).await,
            Conversion::CompleteResults => self.complete(key).await,
        }
    }

    /// Gives a room its head and checksums. One that cannot be read gets no head, and so stays
    /// damaged.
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

    /// Gives a result its code and ending. One whose room cannot be read gets only its code.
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
        transaction.rewrite_result(&StoredResult { code, ending, ..result });
        Ok(transaction)
    }
}
