//! The SQL for a platform's matches, the results, and retention.

use rusqlite::{Connection, OptionalExtension, Result};

use super::{log, room_code};
use crate::{
    game::{PlayerKey, Time},
    limits,
    store::{
        self, Pass, RoomId,
        change::Opening,
        platform::{ResultRows, TicketRow},
        record::RoomRows,
    },
};

pub fn create_once(
    db: &Connection,
    ticket: TicketRow,
    otherwise: &Opening,
) -> Result<store::Result<(RoomRows, TicketRow)>> {
    let (external_id, metadata) = ticket;
    let existing = db
        .prepare_cached("SELECT room, metadata FROM tickets WHERE external_id = ?")?
        .query_row([&external_id], |row| Ok((RoomId(row.get(0)?), row.get(1)?)));
    let (room, metadata) = match existing.optional()? {
        Some(existing) => existing,
        None => {
            if let Err(taken) = log::create(db, otherwise)? {
                return Ok(Err(taken));
            }
            let sql =
                "INSERT INTO tickets SELECT id, ?, ? FROM rooms WHERE code = ? RETURNING room";
            let arguments = (&external_id, &metadata, otherwise.code.as_str());
            (RoomId(db.prepare_cached(sql)?.query_row(arguments, |row| row.get(0))?), metadata)
        }
    };
    Ok(Ok((log::read(db, room)?, (external_id, metadata))))
}

pub fn add_pass(db: &Connection, room: RoomId, token: PlayerKey, player: PlayerKey) -> Result<()> {
    let sql = "INSERT INTO passes SELECT ?, id, ? FROM rooms WHERE id = ?";
    db.prepare_cached(sql)?.execute((token.0, player.0, room.0)).map(drop)
}

pub fn find_pass(db: &Connection, token: PlayerKey) -> Result<Option<Pass>> {
    let found = db
        .prepare_cached("SELECT code, player FROM passes JOIN rooms ON id = room WHERE token = ?")?
        .query_row([token.0], |row| Ok(room_code(row)?.zip(row.get(1).ok().map(PlayerKey))));
    Ok(found.optional()?.flatten().map(|(room, player)| Pass { room, player }))
}

pub fn add_result(db: &Connection, room: RoomId, ended_at: Time) -> Result<()> {
    db.prepare_cached("INSERT INTO results (room, ended_at) VALUES (?, ?)")?
        .execute((room.0, ended_at.0))
        .map(drop)
}

pub fn results(db: &Connection, after: i64) -> Result<ResultRows> {
    let sql =
        "SELECT position, room, external_id, metadata FROM results LEFT JOIN tickets USING (room)
               WHERE position > ? ORDER BY position LIMIT ?";
    let next = db
        .prepare_cached(sql)?
        .query_map((after, limits::RESULTS_BATCH), |row| {
            let ticket = row.get::<_, Option<_>>(2)?.zip(row.get(3)?);
            Ok((row.get(0)?, log::read(db, RoomId(row.get(1)?))?, ticket))
        })?
        .collect::<Result<_>>()?;
    let sql = "SELECT pruned_through, (SELECT code FROM results JOIN rooms ON id = room WHERE position = ?)
               FROM retention";
    db.prepare_cached(sql)?.query_row([after], |row| {
        Ok(ResultRows { pruned_through: row.get(0)?, room_at_cursor: row.get(1)?, next })
    })
}

pub fn prune(db: &Connection, ended_before: Time) -> Result<usize> {
    let oldest: Vec<(i64, i64, i64)> = db
        .prepare_cached("SELECT position, room, ended_at FROM results ORDER BY position LIMIT ?")?
        .query_map([limits::PRUNE_BATCH], |row| row.try_into())?
        .collect::<Result<_>>()?;
    // It stops at the first match to keep, so that what is left has no gap.
    let due = oldest.iter().take_while(|&&(.., ended_at)| ended_at < ended_before.0);
    for &(position, room, _) in due.clone() {
        for (sql, key) in [
            ("DELETE FROM events WHERE room = ?", room),
            ("DELETE FROM seats WHERE room = ?", room),
            ("DELETE FROM tickets WHERE room = ?", room),
            ("DELETE FROM passes WHERE room = ?", room),
            ("DELETE FROM rooms WHERE id = ?", room),
            ("DELETE FROM results WHERE position = ?", position),
            ("UPDATE retention SET pruned_through = ?", position),
        ] {
            db.prepare_cached(sql)?.execute([key])?;
        }
    }
    Ok(due.count())
}
