//! Reading a room's log, and checking that it is what was written.

use super::{
    FORMAT, Result, Store, StoreError,
    checksum::Checksum,
    engine::{Cells, FromValue, Lane, Row, Value, cells},
    record,
};
use crate::game::{Entry, Match, RoomCode, Setup, Stage};

/// The store's own key for a room. Rooms that are live together have neighbouring keys, which
/// keeps their writes on the same few pages however many matches are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId(pub i64);

impl RoomId {
    /// An id that no room has. Its rows would lie beside those of the newest rooms.
    pub const NONE: Self = Self(i64::MAX);
}

/// Where a log ends, and what it takes to read it.
///
/// It is stored apart from the log, so a log that has lost its last records does not match it. Two
/// equal heads stand for the same log of the same room, which is what an append requires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head {
    /// The number of the last record.
    pub seq: u32,
    /// The oldest format whose readers understand the room's setup and all of its records.
    pub(super) format: u32,
    /// A running checksum of the room's code, its setup, and every record with its number.
    log_checksum: Checksum,
}

impl Head {
    /// The head of a room that has no record yet.
    pub(super) fn empty(code: RoomCode, setup: &[u8], format: u32) -> Self {
        Self { seq: 0, format, log_checksum: Checksum::of(&[code.as_str().as_bytes(), setup]) }
    }

    /// The head after one more record, which needs `format`.
    pub(super) fn extended(self, record: &[u8], format: u32) -> Self {
        let seq = self.seq + 1;
        let log_checksum = self.log_checksum.extended(seq, record);
        Self { seq, format: self.format.max(format), log_checksum }
    }

    /// The head after some records, each after its number, in a log that then needs `format`.
    fn after(mut self, records: &[(u32, &[u8])], format: u32) -> Result<Self> {
        for &(seq, record) in records {
            self = self.extended(record, format);
            if seq != self.seq {
                return Err(damaged(&format!("event {} is missing", self.seq)));
            }
        }
        Ok(Self { format, ..self })
    }

    /// The checksum that is stored. It covers the format too, so that damage cannot pass for the
    /// work of a newer version.
    pub(super) fn checksum(self) -> Checksum {
        self.log_checksum.sealed(self.format)
    }

    /// Its cells in the table `heads`.
    pub(super) fn cells(self) -> Cells {
        cells! { format: self.format, seq: self.seq, checksum: self.checksum() }
    }
}

/// A head as its table has it.
#[derive(Clone, Copy)]
pub(super) struct StoredHead {
    format: u32,
    pub seq: u32,
    checksum: Checksum,
}

impl StoredHead {
    /// Reads a head's format, `seq` and checksum, from the column `first` on.
    pub(super) fn in_row(row: &Row, first: usize) -> Result<Self> {
        let format: Option<u32> = row.get(first)?;
        let format = format.ok_or_else(|| damaged("its log has no head"))?;
        Ok(Self { format, seq: row.get(first + 1)?, checksum: row.get(first + 2)? })
    }

    /// The head that it is, once it is shown that `records` lead to it from `start`, and that this
    /// version can read them.
    pub(super) fn reached_from(self, start: Head, records: &[(u32, &[u8])]) -> Result<Head> {
        let head = start.after(records, self.format)?;
        if (head.seq, head.checksum()) != (self.seq, self.checksum) {
            return Err(damaged("its log does not match its checksum"));
        }
        if head.format > FORMAT {
            return Err(StoreError::TooNew);
        }
        Ok(head)
    }
}

/// A room, read whole and checked.
#[derive(Debug, PartialEq, Eq)]
pub struct StoredRoom {
    pub id: RoomId,
    pub code: RoomCode,
    pub head: Head,
    pub log: Vec<Entry>,
    /// The match that the log describes.
    pub game: Match,
}

/// What the store has after a head that the caller knows.
#[derive(Debug, PartialEq, Eq)]
pub enum Tail {
    /// The entries that follow it, which may be none, and the head after them.
    Continues(Vec<Entry>, Head),
    /// The stored log does not pass through that head: it is shorter, different or damaged.
    Differs,
    /// The room is no longer stored.
    Gone,
}

/// The query for a room's row and head, as one row whose `seq` is null, and its records after `$2`.
/// It is one statement, so that all of it is from one moment.
macro_rules! room_where {
    ($condition:literal) => {
        concat!(
            "SELECT NULL, setup, id, code, phase, format, seq, checksum
             FROM picafija.rooms LEFT JOIN picafija.heads ON room = id WHERE ",
            $condition,
            " UNION ALL
             SELECT seq, record, NULL, NULL, NULL, NULL, NULL, NULL FROM picafija.events
             WHERE seq > $2 AND room = (SELECT id FROM picafija.rooms WHERE ",
            $condition,
            ")"
        )
    };
}

const ROOM_BY_CODE: &str = room_where!("code = $1");
const ROOM_BY_ID: &str = room_where!("id = $1");

impl Store {
    /// A room, or `None` if none has the code.
    pub async fn room(&self, code: RoomCode) -> Result<Option<StoredRoom>> {
        self.room_in(Lane::Play, code).await
    }

    /// As [`Store::room`], for an inbox or a tournament, which read many and must not hold up play.
    pub async fn room_in_bulk(&self, code: RoomCode) -> Result<Option<StoredRoom>> {
        self.room_in(Lane::Bulk, code).await
    }

    async fn room_in(&self, lane: Lane, code: RoomCode) -> Result<Option<StoredRoom>> {
        let rows = self.read(lane, ROOM_BY_CODE, vec![code.into(), 0_u32.into()]).await?;
        let room = RoomRows::from_rows(&rows)?.map(|rows| rows.check()).transpose()?;
        match room {
            Some(room) if room.code != code => Err(damaged("its code leads to another room")),
            room => Ok(room),
        }
    }

    /// As [`Store::room`], for a reader of many rooms, who must not hold up play.
    pub async fn room_by_id(&self, id: RoomId) -> Result<Option<StoredRoom>> {
        let rows = self.rows_of(id).await?;
        RoomRows::from_rows(&rows)?.map(|rows| rows.check()).transpose()
    }

    /// What a room's log has gained since it ended at `known`.
    pub async fn tail(&self, code: RoomCode, known: Head) -> Result<Tail> {
        let rows = self.read(Lane::Play, ROOM_BY_CODE, vec![code.into(), known.seq.into()]).await?;
        let Some(rows) = RoomRows::from_rows(&rows)? else { return Ok(Tail::Gone) };
        match rows.entries_after(known) {
            Ok((entries, head)) => Ok(Tail::Continues(entries, head)),
            Err(StoreError::Damaged(_)) => Ok(Tail::Differs),
            Err(error) => Err(error),
        }
    }

    pub(super) async fn rows_of(&self, id: RoomId) -> Result<Vec<Row>> {
        self.read(Lane::Bulk, ROOM_BY_ID, vec![id.into(), 0_u32.into()]).await
    }
}

/// A room as the tables hold it, not yet checked.
pub(super) struct RoomRows<'a> {
    room: &'a Row,
    /// Each record after its number, in order.
    pub(super) records: Vec<(u32, &'a [u8])>,
}

impl<'a> RoomRows<'a> {
    /// Takes apart the answer to a query for a room. `None` if there is no such room.
    pub(super) fn from_rows(rows: &'a [Row]) -> Result<Option<Self>> {
        let mut room = None;
        let mut records = Vec::with_capacity(rows.len());
        for row in rows {
            match row.get(0)? {
                None => room = Some(row),
                Some(seq) => records.push((seq, row.get(1)?)),
            }
        }
        records.sort_unstable_by_key(|&(seq, _)| seq);
        Ok(room.map(|room| Self { room, records }))
    }

    pub(super) fn code(&self) -> Result<RoomCode> {
        self.room.get(3)
    }

    /// The head of the room before its first record.
    pub(super) fn empty_head(&self) -> Result<Head> {
        Ok(Head::empty(self.code()?, self.room.get(1)?, record::FIRST_CHECKED_FORMAT))
    }

    /// The head that a room of format 1 gets, which has none stored.
    pub(super) fn computed_head(&self) -> Result<Head> {
        self.empty_head()?.after(&self.records, record::FIRST_CHECKED_FORMAT)
    }

    /// The entries, once it is shown that they lead from `start` to the stored head.
    fn entries_after(&self, start: Head) -> Result<(Vec<Entry>, Head)> {
        let head = StoredHead::in_row(self.room, 5)?.reached_from(start, &self.records)?;
        let decode = |&(seq, bytes): &(u32, &[u8])| {
            record::decode_entry(seq, bytes)
                .ok_or_else(|| damaged(&format!("event {seq} is unreadable")))
        };
        Ok((self.records.iter().map(decode).collect::<Result<_>>()?, head))
    }

    fn setup(&self) -> Result<Setup> {
        record::decode_setup(self.room.get(1)?).ok_or_else(|| damaged("its setup is unreadable"))
    }

    pub(super) fn check(&self) -> Result<StoredRoom> {
        let (log, head) = self.entries_after(self.empty_head()?)?;
        let game = Match::replay(self.setup()?, &log);
        let stage: Stage = self.room.get(4)?;
        if log.is_empty() || stage != game.phase().stage() {
            return Err(damaged("its log stops short of its phase"));
        }
        Ok(StoredRoom { id: self.room.get(2)?, code: self.code()?, head, log, game })
    }
}

pub(super) fn damaged(cause: &str) -> StoreError {
    StoreError::Damaged(cause.into())
}

impl FromValue<'_> for RoomId {
    fn from_value(value: &Value) -> Option<Self> {
        i64::from_value(value).map(Self)
    }
}

impl From<RoomId> for Value {
    fn from(id: RoomId) -> Self {
        Self::Integer(id.0)
    }
}

/// The stages, in the order that the column `phase` numbers them from 1.
const STAGES: [Stage; 4] = [Stage::Waiting, Stage::Choosing, Stage::Playing, Stage::Ended];

impl FromValue<'_> for Stage {
    fn from_value(value: &Value) -> Option<Self> {
        STAGES.into_iter().find(|&stage| Value::from(stage) == *value)
    }
}

impl From<Stage> for Value {
    fn from(stage: Stage) -> Self {
        let place = STAGES.iter().position(|&listed| listed == stage);
        Self::Integer(1 + place.expect("every stage is listed") as i64)
    }
}
