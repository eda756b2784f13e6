//! The SQL for deadlines, and for the outages that extend them.

use rusqlite::{Connection, Result};

use super::room_code;
use crate::{
    game::{Deadline, RoomCode, Time},
    limits,
    store::RoomId,
};

pub fn set(db: &Connection, room: RoomId, seq: u32, deadline: Deadline, now: Time) -> Result<()> {
    db.prepare_cached("REPLACE INTO alarms VALUES (?, ?, ?, ?, 0)")?.execute((
        room.0,
        deadline.at.0,
        deadline.is_clock,
        seq,
    ))?;
    if deadline.is_clock {
        db.prepare_cached("UPDATE uptime SET alive_at = ? WHERE alive_at IS NULL")?
            .execute([now.0])?;
    }
    Ok(())
}

pub fn clear(db: &Connection, room: RoomId) -> Result<()> {
    db.prepare_cached("DELETE FROM alarms WHERE room = ?")?.execute([room.0]).map(drop)
}

pub fn reset(db: &Connection, room: RoomId, seq: u32, at: Time) -> Result<()> {
    let sql = "UPDATE alarms SET due = ?3, as_of_seq = ?2, unanswered = 0
               WHERE room = ?1 AND as_of_seq <= ?2";
    db.prepare_cached(sql)?.execute((room.0, seq, at.0)).map(drop)
}

pub fn claim(db: &Connection, now: Time) -> Result<Vec<RoomCode>> {
    let sql =
        "UPDATE alarms SET due = ?1 + (?2 << min(unanswered, 10)), unanswered = unanswered + 1
               WHERE room IN (SELECT room FROM alarms WHERE due <= ?1 ORDER BY due LIMIT ?3)
               RETURNING (SELECT code FROM rooms WHERE id = room)";
    let arguments = (now.0, limits::ALARM_LEASE.as_millis() as i64, limits::ALARM_BATCH as i64);
    db.prepare_cached(sql)?.query_map(arguments, room_code)?.filter_map(Result::transpose).collect()
}

pub fn pulse(db: &Connection, now: Time) -> Result<Time> {
    let sql = "UPDATE uptime SET
                   back_at = iif(?1 - alive_at > ?2, ?1, back_at),
                   alive_at = iif(EXISTS (SELECT 1 FROM alarms WHERE is_clock), ?1, NULL)
               WHERE alive_at IS NOT NULL";
    db.prepare_cached(sql)?.execute((now.0, limits::OUTAGE_GAP.as_millis() as i64))?;
    db.prepare_cached("SELECT back_at FROM uptime")?.query_row([], |row| row.get(0).map(Time))
}

/// A file has one server, so however quickly it restarts, the whole service was down.
pub fn note_restart(db: &Connection, now: Time) -> Result<()> {
    // If the time has been set back, the running clocks' alarms would not ring until it caught up.
    db.execute(
        "UPDATE alarms SET due = ?1 WHERE is_clock AND (SELECT alive_at > ?1 FROM uptime)",
        [now.0],
    )?;
    let sql = "UPDATE uptime SET back_at = iif(alive_at IS NULL, min(back_at, ?1), ?1), alive_at = iif(alive_at IS NULL, NULL, ?1)";
    db.execute(sql, [now.0]).map(drop)
}
