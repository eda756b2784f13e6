//! The SQL for rooms and their events.

use rusqlite::{Connection, OptionalExtension, Result};

use super::alarms;
use crate::{
    game::{RoomCode, Time},
    store::{
        self, Alarm, Append, RoomId, StoreError,
        record::{self, Row},
    },
};

/// An append, encoded before it joins the queue so that the one writer does only SQL.
pub struct Change {
    rows: Vec<Row>,
    alarm: Alarm,
    time: Time,
}

impl From<Append<'_>> for Change {
    fn from(Append { entries, alarm }: Append<'_>) -> Self {
        let time = entries.last().map_or(Time::EPOCH, |entry| entry.time);
        Self { rows: entries.iter().map(record::encode_entry).collect(), alarm, time }
    }
}

pub fn create(
    db: &Connection,
    code: RoomCode,
    setup: &[u8],
    opening: &Change,
) -> Result<store::Result<()>> {
    let sql = "INSERT INTO rooms (code, setup) VALUES (?, ?) ON CONFLICT DO NOTHING";
    match db.prepare_cached(sql)?.execute((code.as_str(), setup))? {
        0 => Ok(Err(StoreError::Conflict)),
        _ => append(db, RoomId(db.last_insert_rowid()), opening),
    }
}

pub fn append(db: &Connection, room: RoomId, change: &Change) -> Result<store::Result<()>> {
    let mut insert =
        db.prepare_cached("INSERT INTO events VALUES (?, ?, ?) ON CONFLICT DO NOTHING")?;
    let mut seq = 0;
    for row in &change.rows {
        // A log has no gaps, so only the first row can conflict: there is nothing to undo.
        if insert.execute((room.0, row.seq, &row.record))? == 0 {
            return Ok(Err(StoreError::Conflict));
        }
        seq = row.seq;
    }
    match change.alarm {
        Alarm::Keep => {}
        Alarm::Set(deadline) => alarms::set(db, room, seq, deadline, change.time)?,
        Alarm::Clear => alarms::clear(db, room)?,
    }
    Ok(Ok(()))
}

/// A room's id, setup and events, still encoded.
pub type Encoded = (RoomId, Vec<u8>, Vec<Row>);

pub fn read(db: &Connection, code: RoomCode) -> Result<Option<Encoded>> {
    let room = db
        .prepare_cached("SELECT id, setup FROM rooms WHERE code = ?")?
        .query_row([code.as_str()], |row| Ok((row.get(0)?, row.get(1)?)));
    let Some((id, setup)) = room.optional()? else { return Ok(None) };
    let rows = db
        .prepare_cached("SELECT seq, record FROM events WHERE room = ? ORDER BY seq")?
        .query_map([id], |row| Ok(Row { seq: row.get(0)?, record: row.get(1)? }))?
        .collect::<Result<_>>()?;
    Ok(Some((RoomId(id), setup, rows)))
}
