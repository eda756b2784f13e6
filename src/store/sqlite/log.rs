//! The SQL for rooms and their events.

use rusqlite::{Connection, OptionalExtension, Result};

use super::{alarms, listings, platform};
use crate::{
    game::{RoomCode, Seat},
    store::{
        self, Alarm, Query, RoomId, Stage, StoreError,
        change::{Change, Opening},
        record::{RoomRows, Row},
    },
};

pub fn create(db: &Connection, opening: &Opening) -> Result<store::Result<()>> {
    let sql = "INSERT INTO rooms (code, setup) VALUES (?, ?) ON CONFLICT DO NOTHING";
    if db.prepare_cached(sql)?.execute((opening.code.as_str(), &opening.setup))? == 0 {
        return Ok(Err(StoreError::Conflict));
    }
    let room = RoomId(db.last_insert_rowid());
    if let Some((rules, host)) = opening.listing {
        listings::add(db, room, rules, host, opening.change.time)?;
    }
    append(db, room, &opening.change)
}

pub fn append(db: &Connection, room: RoomId, change: &Change) -> Result<store::Result<()>> {
    if change.is_epilogue()
        && !db.prepare_cached("SELECT 1 FROM rooms WHERE id = ?")?.exists([room.0])?
    {
        return Ok(Err(StoreError::Conflict));
    }
    if let Some(rematch) = &change.rematch
        && find(db, rematch.code)?.is_some()
    {
        return Ok(Err(StoreError::Conflict));
    }
    let mut insert =
        db.prepare_cached("INSERT INTO events VALUES (?, ?, ?) ON CONFLICT DO NOTHING")?;
    for row in &change.rows {
        // A log has no gaps, so only the first row can conflict: there is nothing to undo.
        if insert.execute((room.0, row.seq, &row.record))? == 0 {
            return Ok(Err(StoreError::Conflict));
        }
    }
    drop(insert);

    match change.alarm {
        Alarm::Keep => {}
        Alarm::Set(deadline) => alarms::set(db, room, change.seq, deadline, change.time)?,
        Alarm::Clear => alarms::clear(db, room)?,
    }
    for &(seat, player) in &change.seated {
        db.prepare_cached("INSERT INTO seats VALUES (?, ?)")?.execute((player.0, room.0))?;
        if seat == Seat::Two {
            listings::fill(db, room, player)?;
        }
    }
    if let Some(stage) = change.stage {
        db.prepare_cached("UPDATE rooms SET phase = ? WHERE id = ?")?
            .execute((stage as u8, room.0))?;
    }
    if change.stage == Some(Stage::Ended) {
        listings::remove(db, room)?;
        platform::add_result(db, room, change.time)?;
    }
    change.rematch.as_deref().map_or(Ok(Ok(())), |rematch| create(db, rematch))
}

pub fn find(db: &Connection, code: RoomCode) -> Result<Option<RoomId>> {
    db.prepare_cached("SELECT id FROM rooms WHERE code = ?")?
        .query_row([code.as_str()], |row| row.get(0).map(RoomId))
        .optional()
}

/// A damaged number or code is left for decoding to refuse: an error here would fail every other
/// room in the transaction.
pub fn read(db: &Connection, id: RoomId) -> Result<RoomRows> {
    let events = db
        .prepare_cached("SELECT seq, record FROM events WHERE room = ? ORDER BY seq")?
        .query_map([id.0], |row| Ok(Row { seq: row.get(0).unwrap_or(0), record: row.get(1)? }))?
        .collect::<Result<_>>()?;
    db.prepare_cached("SELECT code, setup FROM rooms WHERE id = ?")?.query_row([id.0], |row| {
        Ok(RoomRows { id, code: row.get(0).unwrap_or_default(), setup: row.get(1)?, events })
    })
}

/// One room more than the page holds, if there is one.
pub fn list(
    db: &Connection,
    Query { player, stage, before, size }: Query,
) -> Result<Vec<RoomRows>> {
    // One statement for each index, all with the same four arguments.
    let sql = match (player, stage) {
        (Some(_), _) => "SELECT room FROM seats CROSS JOIN rooms ON id = room
                         WHERE player = ?1 AND (?2 IS NULL OR phase = ?2) AND room < ?3 ORDER BY room DESC LIMIT ?4",
        (None, Some(_)) => "SELECT id FROM rooms WHERE phase = ?2 AND id < ?3 ORDER BY id DESC LIMIT ?4",
        (None, None) => "SELECT id FROM rooms WHERE id < ?3 ORDER BY id DESC LIMIT ?4",
    };
    let (player, stage) = (player.map(|key| key.0), stage.map(|stage| stage as u8));
    let arguments = (player, stage, before.map_or(i64::MAX, |room| room.0), size + 1);
    db.prepare_cached(sql)?.query_map(arguments, |row| read(db, RoomId(row.get(0)?)))?.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::tests::{Table, setup},
        store::{NewRoom, record::decode_room, sqlite::Database},
    };

    #[test]
    fn a_damaged_column_fails_its_room_and_not_the_transaction() {
        for damage in [
            "UPDATE events SET seq = -1 WHERE seq = 2",
            "UPDATE events SET seq = 1 << 32 WHERE seq = 5",
            "UPDATE rooms SET code = CAST(x'ff' AS TEXT)",
        ] {
            let db = &Database::in_memory().unwrap().connection;
            let (code, setup) = (RoomCode::from_random([7; 8]), setup(0, 0, false));
            let room = NewRoom { code, setup, log: Table::playing(setup).log, alarm: Alarm::Keep };
            create(db, &Opening::from(&room)).unwrap().unwrap();
            db.execute(damage, []).unwrap();
            let rows = read(db, RoomId(1)).expect(damage);
            assert!(matches!(decode_room(&rows), Err(StoreError::Damaged(_))), "{damage}");
        }
    }
}
