//! Reading the ended matches in order, from a cursor that the reader keeps.

use std::{collections::VecDeque, sync::Arc};

use futures_util::future::join_all;

use super::{Cursor, EndedRoom, ExternalRef, Result, ServiceError, Snapshot};
use crate::{
    actors::{RETENTION, Rooms, World},
    game::{BySeat, Event, Match, Outcome, Time},
    limits,
    store::{self, ConsumerState, Ending, StoreError, StoredResult, StoredRoom},
};

/// An ended match. It is the same whenever it is read.
#[derive(Debug)]
pub struct MatchResult {
    pub cursor: Cursor,
    #[cfg_attr(not(feature = "webhooks"), expect(dead_code))]
    pub ended_at: Time,
    /// The room at the moment that it ended.
    pub room: EndedRoom,
    /// Empty unless a platform made the room.
    pub external_ref: ExternalRef,
}

#[derive(Clone)]
pub struct Results {
    world: Arc<World>,
    rooms: Rooms,
}

/// One reader's place among the results.
pub struct ResultReader {
    results: Results,
    /// The last result that has been read from the store. `None` before the first of all.
    after: Option<Cursor>,
    unsent: VecDeque<MatchResult>,
}

impl Results {
    pub(super) fn new(world: Arc<World>, rooms: Rooms) -> Self {
        Self { world, rooms }
    }

    /// A reader of the results after a cursor, or with none from the oldest that is kept. A bad
    /// cursor is refused here, and not at the first result.
    pub async fn after(&self, cursor: Option<Cursor>) -> Result<ResultReader> {
        let mut reader =
            ResultReader { results: self.clone(), after: cursor, unsent: VecDeque::new() };
        reader.refill().await?;
        Ok(reader)
    }

    /// Up to `size` of the results after a cursor. Fewer means that there are no more yet.
    pub async fn page(&self, cursor: Option<Cursor>, size: u32) -> Result<Vec<MatchResult>> {
        let mut reader = self.after(cursor).await?;
        let mut page = Vec::new();
        while page.len() < size as usize
            && let Some(result) = reader.next().await?
        {
            page.push(result);
        }
        Ok(page)
    }

    async fn batch_after(&self, cursor: Option<Cursor>) -> Result<Vec<MatchResult>> {
        self.rooms.check_open()?;
        let store = &self.world.store;
        // The cursor's own result is read with those after it, so both are from one history.
        let mut rows = store.results_from(cursor.map_or(0, |cursor| cursor.position)).await?;
        let is_at_cursor = |row: &StoredResult| Some(row.position) == cursor.map(|it| it.position);
        let at_cursor = rows.first().is_some_and(is_at_cursor).then(|| rows.remove(0).cursor());
        let read = join_all(rows.iter().map(|row| self.whole_result(row))).await;
        // Read last, so that it covers whatever retention has deleted in the meantime.
        let retention = store.consumer(RETENTION).await?.unwrap_or(ConsumerState::NEW);
        if let Some(cursor) = cursor {
            self.check(cursor, at_cursor, retention).await?;
        }

        let mut batch = Vec::new();
        for (row, result) in rows.iter().zip(read) {
            match result {
                _ if row.position <= retention.position => {}
                Ok(result) => batch.push(result),
                // What came before it is delivered first.
                Err(_) if !batch.is_empty() => break,
                Err(error) => return Err(error.into()),
            }
        }
        Ok(batch)
    }

    /// Refuses a cursor from which going on would skip a result. `stored` is the cursor of the result
    /// that has its position.
    async fn check(
        &self,
        cursor: Cursor,
        stored: Option<Cursor>,
        retention: ConsumerState,
    ) -> Result<()> {
        if cursor.position < retention.position {
            return Err(ServiceError::CursorExpired);
        }
        let is_ours = match (cursor.position == retention.position, retention.cursor) {
            (true, Some(last_deleted)) => cursor.is_same_as(last_deleted),
            // Format 1 kept nothing of a deleted result but its position.
            (true, None) => cursor.written.is_none(),
            (false, _) => stored.is_some_and(|stored| cursor.is_same_as(stored)),
        };
        if is_ours {
            return Ok(());
        }
        Err(ServiceError::CursorUndone { resume: self.last_result_shared_with(cursor).await? })
    }

    /// The last result that is sure to have come before `undone` in the history that gave it out.
    ///
    /// Everything written since the restore ended after `undone` did, and is past the end of that
    /// history. Either test would do, but the time can be set back and a restore can go unnoticed.
    /// After a failover, neither holds for a result that a node was still waiting to write.
    async fn last_result_shared_with(&self, undone: Cursor) -> store::Result<Option<Cursor>> {
        let store = &self.world.store;
        let Some((history, ended_at)) = undone.written else { return Ok(None) };
        let Some(end) = store.end_of_history(history).await? else { return Ok(None) };
        let sure_until = match store.peers() {
            Some(_) => ended_at - limits::RESULTS_IN_DOUBT,
            None => ended_at,
        };
        match store.last_result_by(end.min(undone.position - 1), sure_until).await {
            // Going on from the oldest result skips nothing either.
            Err(StoreError::Damaged(_)) => Ok(None),
            shared => Ok(shared?.as_ref().map(StoredResult::cursor)),
        }
    }

    pub(super) async fn whole_result(&self, row: &StoredResult) -> store::Result<MatchResult> {
        let store = &self.world.store;
        let (room, external_ref) =
            tokio::join!(store.room_by_id(row.room), store.external_ref(row.room));
        let room =
            unless_damaged(row, room)?.filter(|room| row.code.is_none_or(|code| code == room.code));
        let room = room.and_then(as_it_ended).map_or_else(|| damaged(row), EndedRoom::Whole);
        let external_ref = unless_damaged(row, external_ref)?.unwrap_or_default();
        Ok(MatchResult { cursor: row.cursor(), ended_at: row.ended_at, room, external_ref })
    }
}

impl ResultReader {
    /// The next result, or `None` if there is none yet.
    pub async fn next(&mut self) -> Result<Option<MatchResult>> {
        if self.unsent.is_empty() {
            self.refill().await?;
        }
        Ok(self.unsent.pop_front())
    }

    async fn refill(&mut self) -> Result<()> {
        self.unsent = self.results.batch_after(self.after).await?.into();
        if let Some(last) = self.unsent.back() {
            self.after = Some(last.cursor);
        }
        Ok(())
    }
}

/// What a read found of a result's room, with damage logged and taken for nothing found.
fn unless_damaged<T>(
    row: &StoredResult,
    read: store::Result<Option<T>>,
) -> store::Result<Option<T>> {
    let Err(error @ StoreError::Damaged(_)) = read else { return read };
    tracing::error!(room = row.code.map(tracing::field::display), result = row.position, "{error}");
    Ok(None)
}

/// A room without its rematch, its presence or the time of reading, so that a result never changes.
fn as_it_ended(StoredRoom { code, log, game, .. }: StoredRoom) -> Option<Box<Snapshot>> {
    let end = log.iter().position(|entry| matches!(entry.event, Event::MatchEnded { .. }))?;
    let view = Match::replay(*game.setup(), &log[..=end]).view(None);
    Some(Box::new(Snapshot::bare(code, view, log[end].time)))
}

fn damaged(row: &StoredResult) -> EndedRoom {
    let outcome =
        |Ending { winner, reason, .. }| Outcome { winner, reason, secrets: BySeat::default() };
    EndedRoom::Damaged { code: row.code, outcome: row.ending.map(outcome) }
}
