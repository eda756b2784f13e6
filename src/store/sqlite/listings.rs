//! The SQL for quick match.

use rusqlite::{Connection, OptionalExtension, Result};

use super::room_code;
use crate::{
    game::{PlayerKey, RoomCode, Rules, Time},
    limits,
    store::RoomId,
};

pub fn add(db: &Connection, room: RoomId, rules: Rules, host: PlayerKey, now: Time) -> Result<()> {
    let sql =
        "INSERT INTO listings (room, turn_seconds, secret_seconds, equal_turns, host, seen_at)
               VALUES (?, ?, ?, ?, ?, ?)";
    let (turn, secret) = (rules.turn_clock.seconds(), rules.secret_clock.seconds());
    db.prepare_cached(sql)?
        .execute((room.0, turn, secret, rules.equal_turns, host.0, now.0))
        .map(drop)
}

pub fn fill(db: &Connection, room: RoomId, guest: PlayerKey) -> Result<()> {
    let sql = "UPDATE listings SET guest = ?, is_full = TRUE WHERE room = ?";
    db.prepare_cached(sql)?.execute((guest.0, room.0)).map(drop)
}

pub fn remove(db: &Connection, room: RoomId) -> Result<()> {
    db.prepare_cached("DELETE FROM listings WHERE room = ?")?.execute([room.0]).map(drop)
}

pub fn keep_waiting(db: &Connection, code: RoomCode, now: Time) -> Result<()> {
    let sql = "UPDATE listings SET seen_at = ? WHERE room = (SELECT id FROM rooms WHERE code = ?)";
    db.prepare_cached(sql)?.execute((now.0, code.as_str())).map(drop)
}

/// The player's own room, or else one whose free seat is now held for them.
pub fn find(
    db: &Connection,
    player: PlayerKey,
    rules: Rules,
    now: Time,
) -> Result<Option<RoomCode>> {
    let (held_since, seen_since) = (now - limits::SEAT_HOLD, now - limits::WAITER_LIFE);
    let own = "UPDATE listings SET seen_at = iif(host = ?1, ?3, seen_at)
               WHERE room = (SELECT max(room) FROM listings
                             WHERE host = ?1 OR (guest = ?1 AND (is_full OR held_at > ?2)))
               RETURNING (SELECT code FROM rooms WHERE id = room)";
    let own = db.prepare_cached(own)?.query_row((player.0, held_since.0, now.0), room_code);
    if let Some(own) = own.optional()? {
        return Ok(own);
    }
    let hold = "UPDATE listings SET guest = ?1, held_at = ?2
                WHERE room = (SELECT min(room) FROM listings INDEXED BY waiters
                              WHERE (turn_seconds, secret_seconds, equal_turns) = (?3, ?4, ?5)
                                AND NOT is_full AND seen_at > ?6 AND (held_at IS NULL OR held_at <= ?7))
                RETURNING (SELECT code FROM rooms WHERE id = room)";
    let (turn, secret) = (rules.turn_clock.seconds(), rules.secret_clock.seconds());
    let arguments = (player.0, now.0, turn, secret, rules.equal_turns, seen_since.0, held_since.0);
    Ok(db.prepare_cached(hold)?.query_row(arguments, room_code).optional()?.flatten())
}
