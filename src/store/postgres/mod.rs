//! The store that many nodes share. PostgreSQL is all that they have in common.

mod batcher;
mod clock;
mod connect;
mod import;
mod json;
mod notices;
mod peers;
mod pool;
mod tls;
mod writer;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use tokio::{sync::Mutex, time::Instant};
use tokio_postgres::types::Type;

pub use self::import::import;
use self::{
    batcher::Batcher, clock::DatabaseClock, connect::Address, notices::Announcer, pool::Pool,
    writer::Writer,
};
use super::{
    Append, Cursor, NewRoom, Page, Pass, Peers, Query, Result, Results, RoomId, Store, StoreError,
    StoredRoom, Ticket,
    change::{Change, Opening},
    platform::ResultRows,
    record::{self, RoomRows, Row},
};
use crate::{
    game::{PlayerKey, RoomCode, Time},
    limits,
    metrics::Commits,
};

pub struct PostgresStore {
    pub clock: Arc<DatabaseClock>,
    address: Address,
    /// Tells this process's notices and presence from the others'.
    node: i64,
    pool: Arc<Pool>,
    writer: Writer,
    announcer: Announcer,
    /// Reads of what follows a `seq`, which every move on another node causes.
    tails: Batcher<(RoomId, u32), Vec<Row>>,
    /// Quick match takes turns in the database, and waiting for one should hold no connection.
    finding: Mutex<()>,
}

impl PostgresStore {
    pub async fn open(url: &str, commits: Commits) -> std::result::Result<Self, String> {
        let address = Address::parse(url)?;
        address.prepare().await?;
        let (pool, node) = (Arc::new(Pool::new(&address)), rand::random());
        let (writer, announcer) =
            (Writer::start(pool.clone(), commits), Announcer::start(pool.clone(), node));
        let tails = peers::tail_reader(pool.clone());
        Ok(Self {
            clock: Arc::default(),
            address,
            node,
            pool,
            writer,
            announcer,
            tails,
            finding: Mutex::default(),
        })
    }
}

#[async_trait]
impl Store for PostgresStore {
    async fn create(&self, room: &NewRoom) -> Result<()> {
        self.writer.write(json::opening(&Opening::from(room))).await
    }

    async fn load(&self, code: RoomCode) -> Result<Option<StoredRoom>> {
        let found = self
            .pool
            .query("SELECT * FROM picafija.logs WHERE code = $1", &[(&code.as_str(), Type::TEXT)])
            .await?;
        found.first().map(|row| record::decode_room(&room_rows(row))).transpose()
    }

    async fn append(&self, append: Append<'_>) -> Result<()> {
        self.writer.write(json::append(append.room, &Change::from(append))).await?;
        self.announcer.announce(append.code);
        Ok(())
    }

    async fn find_match(&self, otherwise: &NewRoom) -> Result<RoomCode> {
        let (hold, life) = (millis(limits::SEAT_HOLD), millis(limits::WAITER_LIFE));
        let otherwise = json::opening(&Opening::from(otherwise));
        let _turn = self.finding.lock().await;
        let sql = "SELECT picafija.find_match($1, $2, $3), picafija.be_durable()";
        let found = self
            .pool
            .one(sql, &[(&otherwise, Type::JSONB), (&hold, Type::INT8), (&life, Type::INT8)])
            .await?;
        found.get::<_, Option<_>>(0).and_then(RoomCode::parse).ok_or(StoreError::Conflict)
    }

    async fn keep_waiting(&self, rooms: Vec<RoomCode>) -> Result<()> {
        let codes: Vec<_> = rooms.iter().map(RoomCode::as_str).collect();
        let sql = "UPDATE picafija.listings SET seen_at = picafija.now() WHERE room IN (
                       SELECT room FROM picafija.listings l JOIN picafija.rooms ON id = room
                       WHERE code = ANY ($1) FOR UPDATE OF l SKIP LOCKED)";
        self.pool.query(sql, &[(&codes, Type::TEXT_ARRAY)]).await.map(drop)
    }

    async fn list(&self, Query { player, stage, before, size }: Query) -> Result<Page> {
        // It is planned afresh with its arguments, so the filters that are not set fall away.
        let sql = match player {
            Some(_) => "SELECT l.* FROM picafija.seats JOIN picafija.logs l ON id = room
                        WHERE player = $1 AND ($2 IS NULL OR phase = $2) AND room < $3 ORDER BY room DESC LIMIT $4",
            None => "SELECT * FROM picafija.logs WHERE ($2 IS NULL OR phase = $2) AND id < $3 ORDER BY id DESC LIMIT $4",
        };
        let (player, stage) = (player.map(|key| key.0.to_vec()), stage.map(|stage| stage as i64));
        let (before, limit) = (before.map_or(i64::MAX, |room| room.0), i64::from(size) + 1);
        let found = self
            .pool
            .query(
                sql,
                &[
                    (&player, Type::BYTEA),
                    (&stage, Type::INT8),
                    (&before, Type::INT8),
                    (&limit, Type::INT8),
                ],
            )
            .await?;
        Ok(Page::of(found.iter().map(room_rows).collect(), size))
    }

    async fn create_once(
        &self,
        ticket: &Ticket,
        otherwise: &NewRoom,
    ) -> Result<(StoredRoom, Ticket)> {
        let ((id, metadata), otherwise) =
            (ticket.encode(), json::opening(&Opening::from(otherwise)));
        let sql = "SELECT *, picafija.be_durable() FROM picafija.create_once($1, $2, $3)";
        let found = self
            .pool
            .query(sql, &[(&id, Type::TEXT), (&metadata, Type::BYTEA), (&otherwise, Type::JSONB)])
            .await?;
        let row = found.first().ok_or(StoreError::Conflict)?;
        Ok((record::decode_room(&room_rows(row))?, Ticket::decode((id, row.get("metadata")))?))
    }

    async fn add_passes(&self, room: RoomId, passes: Vec<(PlayerKey, PlayerKey)>) -> Result<()> {
        let (tokens, players): (Vec<_>, Vec<_>) =
            passes.iter().map(|(token, player)| (&token.0[..], &player.0[..])).unzip();
        let sql = "INSERT INTO picafija.passes SELECT token, id, player FROM picafija.rooms, unnest($2, $3) AS new (token, player)
                   WHERE id = $1 RETURNING picafija.be_durable()";
        self.pool
            .query(
                sql,
                &[
                    (&room.0, Type::INT8),
                    (&tokens, Type::BYTEA_ARRAY),
                    (&players, Type::BYTEA_ARRAY),
                ],
            )
            .await
            .map(drop)
    }

    async fn find_pass(&self, token: PlayerKey) -> Result<Option<Pass>> {
        let sql = "SELECT code, player FROM picafija.passes JOIN picafija.rooms ON id = room WHERE token = $1";
        let found = self.pool.query(sql, &[(&&token.0[..], Type::BYTEA)]).await?;
        Ok(found.first().and_then(|row| {
            Some(Pass {
                room: RoomCode::parse(row.get(0))?,
                player: PlayerKey(row.get::<_, &[u8]>(1).try_into().ok()?),
            })
        }))
    }

    async fn results(&self, after: Option<Cursor>) -> Result<Results> {
        // One statement, and so one moment. With nothing after the cursor it gives one row of nulls.
        let sql = "SELECT pruned_through, next.*,
                          (SELECT code FROM picafija.results JOIN picafija.rooms ON id = room WHERE position = $1) AS at_cursor
                   FROM picafija.retention LEFT JOIN (
                       SELECT position, l.*, external_id, metadata
                       FROM (SELECT * FROM picafija.results WHERE position > $1 ORDER BY position LIMIT $2) AS batch
                       JOIN picafija.logs l ON id = room LEFT JOIN picafija.tickets USING (room)) AS next ON true
                   ORDER BY position";
        let (position, limit) =
            (after.as_ref().map_or(0, |cursor| cursor.position), i64::from(limits::RESULTS_BATCH));
        let found = self.pool.query(sql, &[(&position, Type::INT8), (&limit, Type::INT8)]).await?;
        let result = |row: &tokio_postgres::Row| {
            let ticket = row.get::<_, Option<_>>("external_id").zip(row.get("metadata"));
            Some((row.get::<_, Option<_>>("position")?, room_rows(row), ticket))
        };
        let first = found.first().ok_or(StoreError::Unavailable)?;
        let next = found.iter().filter_map(result).collect();
        Ok(ResultRows {
            pruned_through: first.get(0),
            room_at_cursor: first.get("at_cursor"),
            next,
        }
        .after(after.as_ref()))
    }

    async fn prune(&self, age: Duration) -> Result<usize> {
        let (age, batch) = (millis(age), i64::from(limits::PRUNE_BATCH));
        let pruned = self
            .pool
            .one("SELECT picafija.prune($1, $2)", &[(&age, Type::INT8), (&batch, Type::INT8)])
            .await?;
        Ok(pruned.get::<_, i64>(0) as usize)
    }

    async fn claim_alarms(&self) -> Result<Vec<RoomCode>> {
        let sql = "UPDATE picafija.alarms
                   SET due = picafija.now() + ($1 << least(unanswered, 10)::int), unanswered = unanswered + 1
                   WHERE room = ANY (ARRAY (SELECT room FROM picafija.alarms WHERE due <= (SELECT picafija.now())
                                            ORDER BY due LIMIT $2 FOR UPDATE SKIP LOCKED))
                   RETURNING (SELECT code FROM picafija.rooms WHERE id = room)";
        let (lease, batch) = (millis(limits::ALARM_LEASE), limits::ALARM_BATCH as i64);
        let due = self.pool.query(sql, &[(&lease, Type::INT8), (&batch, Type::INT8)]).await?;
        Ok(due.iter().filter_map(|row| RoomCode::parse(row.get::<_, Option<_>>(0)?)).collect())
    }

    async fn reset_alarm(&self, room: RoomId, seq: u32, at: Time) -> Result<()> {
        let sql = "UPDATE picafija.alarms SET due = $3, as_of_seq = $2, unanswered = 0 WHERE room = $1 AND as_of_seq <= $2";
        self.pool
            .query(
                sql,
                &[(&room.0, Type::INT8), (&i64::from(seq), Type::INT8), (&at.0, Type::INT8)],
            )
            .await
            .map(drop)
    }

    async fn pulse(&self) -> Result<Time> {
        let (asked, gap) = (Instant::now(), millis(limits::OUTAGE_GAP));
        let answer =
            self.pool.probe("SELECT * FROM picafija.pulse($1)", &[(&gap, Type::INT8)]).await?;
        self.clock.set(Time(answer.get("at")), asked);
        Ok(Time(answer.get("came_back")))
    }

    fn peers(&self) -> Option<&dyn Peers> {
        Some(self)
    }

    async fn close(&self) {
        _ = self.compare(&[]).await;
        self.pool.close();
    }
}

fn room_rows(row: &tokio_postgres::Row) -> RoomRows {
    let events =
        row.get::<_, Vec<i64>>("seqs").into_iter().zip(row.get::<_, Vec<Vec<u8>>>("records"));
    let events = events.map(|(seq, record)| Row { seq: seq as u32, record }).collect();
    RoomRows { id: RoomId(row.get("id")), code: row.get("code"), setup: row.get("setup"), events }
}

fn millis(duration: Duration) -> i64 {
    (Time::EPOCH + duration).0
}
