//! Presence, and the notices that `NOTIFY` lost, through unlogged tables.
//!
//! An exchange sends only what has changed and reads only what is new, so rooms in which nothing
//! happens cost nothing. A player who is online has a row of `presence` as a room does, with their
//! profile's id for its code and seat one for its seats.

use std::time::Duration;

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio_postgres::types::Type;

use super::{Address, Announcer, Connection, listener, notices, parameters::Parameters};
use crate::{
    batcher::{self, Batcher, Batches},
    game::{BySeat, ProfileId, RoomCode, Time},
    limits,
    store::{Headcount, News, Notice, Peers, PresenceChanges, Result, StoreError},
};

/// Its parameters are the node, its lease, how long notices are kept, the time of the oldest notice
/// to read, the rooms whose presence has changed, their seats, and the notices that say so.
const EXCHANGE: &str = "
    WITH clock AS MATERIALIZED (SELECT picafija.now() AS now),
    changed AS (SELECT * FROM unnest($5, $6) AS changed (code, seats)),
    lease AS (
        INSERT INTO picafija.presence_leases (node, until) SELECT $1, now + $2 FROM clock
        ON CONFLICT (node) DO UPDATE SET until = excluded.until),
    arrivals AS (
        INSERT INTO picafija.presence (code, node, seats) SELECT code, $1, seats FROM changed WHERE seats <> 0
        ON CONFLICT (code, node) DO UPDATE SET seats = excluded.seats),
    departures AS (
        DELETE FROM picafija.presence
        WHERE node = $1 AND code = ANY (ARRAY (SELECT code FROM changed WHERE seats = 0))),
    news AS (INSERT INTO picafija.notices (sent_at, node, notices) SELECT now, $1, $7 FROM clock WHERE $7 <> ''),
    old_notices AS (
        DELETE FROM picafija.notices WHERE ctid = ANY (ARRAY (
            SELECT ctid FROM picafija.notices WHERE sent_at < (SELECT now - $3 FROM clock) FOR UPDATE SKIP LOCKED))),
    dead_nodes AS (
        DELETE FROM picafija.presence_leases WHERE node IN (
            SELECT node FROM picafija.presence_leases
            WHERE node <> $1 AND until < (SELECT now - $3 FROM clock) FOR UPDATE SKIP LOCKED)
        RETURNING node),
    their_players AS (
        DELETE FROM picafija.presence WHERE EXISTS (TABLE dead_nodes) AND node IN (TABLE dead_nodes))
    SELECT now,
           EXISTS (SELECT FROM picafija.presence_leases WHERE node = $1 AND until > now),
           ARRAY (SELECT node FROM picafija.presence_leases WHERE node <> $1 AND until > now ORDER BY node),
           ARRAY (SELECT notices FROM picafija.notices WHERE sent_at > $4 AND node <> $1)
    FROM clock";

pub struct PostgresPeers {
    address: Address,
    node: i64,
    connection: Connection,
    announcer: Announcer,
    presence: Batcher<String, Result<BySeat<bool>>>,
    last_exchange: Mutex<LastExchange>,
}

struct LastExchange {
    time: Time,
    /// The other nodes that were alive then.
    nodes: Vec<i64>,
}

impl PostgresPeers {
    pub fn start(address: Address, node: i64, announcer: Announcer) -> Self {
        let (presence, batches) = batcher::queue(limits::READ_BATCH, batcher::BatchStart::AtOnce);
        tokio::spawn(read_presence(Connection::to(&address), node, batches));
        // The first exchange finds this node out of touch, so it has no use for older notices.
        let last_exchange = LastExchange { time: Time(i64::MAX), nodes: Vec::new() }.into();
        let connection = Connection::to(&address);
        Self { address, node, connection, announcer, presence, last_exchange }
    }
}

#[async_trait]
impl Peers for PostgresPeers {
    async fn listen(&self, hear: &(dyn Fn(Notice) + Sync)) {
        listener::listen(&self.address, &self.connection, self.node, hear).await;
    }

    async fn exchange(&self, presence: &PresenceChanges) -> Result<News> {
        let PresenceChanges { rooms, players } = presence;
        let changes: Vec<_> = rooms.iter().map(|&(code, _)| Notice::Presence { code }).collect();
        let rooms = rooms.iter().map(|&(code, seats)| (code.to_string(), mask(seats)));
        let players = players.iter().map(|&(id, is_online)| (id.to_string(), is_online.into()));
        let (codes, masks): (Vec<String>, Vec<i32>) = rooms.chain(players).unzip();
        let oldest_notice = self.last_exchange.lock().time - limits::NOTICE_OVERLAP;
        let mut parameters = Parameters::default();
        parameters.add(self.node, Type::INT8);
        parameters.add(millis(limits::PRESENCE_LEASE), Type::INT8);
        parameters.add(millis(limits::NOTICE_LIFE), Type::INT8);
        parameters.add(oldest_notice.0, Type::INT8);
        parameters.add(codes, Type::TEXT_ARRAY);
        parameters.add(masks, Type::INT4_ARRAY);
        parameters.add(notices::encode(&changes), Type::TEXT);
        let rows = self.connection.run(EXCHANGE.into(), parameters).await;
        let row = &rows.map_err(|_| StoreError::Unavailable)?[0];
        self.announcer.announce(&changes);

        let this = LastExchange { time: Time(row.get(0)), nodes: row.get(2) };
        let had_lease: bool = row.get(1);
        let texts: Vec<&str> = row.get(3);
        let mut last = self.last_exchange.lock();
        let nodes_changed = this.nodes != last.nodes;
        *last = this;
        let notices = texts.into_iter().flat_map(notices::decode).collect();
        Ok(News { notices, nodes_changed, was_out_of_touch: !had_lease })
    }

    async fn connected(&self, code: RoomCode) -> Result<BySeat<bool>> {
        self.presence.ask(code.to_string()).await.unwrap_or(Err(StoreError::Unavailable))
    }

    async fn is_online(&self, player: ProfileId) -> Result<bool> {
        let seats = self.presence.ask(player.to_string()).await;
        Ok(seats.unwrap_or(Err(StoreError::Unavailable))?.one)
    }

    async fn headcount(&self) -> Result<Headcount> {
        // A profile's id has sixteen characters, and a room's code eight.
        let sql = "SELECT (SELECT count(*) FROM picafija.presence_leases
                           WHERE until > picafija.now() AND node <> $1),
                          (SELECT count(DISTINCT code) FROM picafija.present WHERE length(code) = 16)";
        let mut parameters = Parameters::default();
        parameters.add(self.node, Type::INT8);
        let rows = self.connection.run(sql.into(), parameters).await;
        let row = &rows.map_err(|_| StoreError::Unavailable)?[0];
        let (other_nodes, players): (i64, i64) = (row.get(0), row.get(1));
        Ok(Headcount { nodes: other_nodes as u32 + 1, players: players as u32 })
    }

    async fn leave(&self) {
        let mut parameters = Parameters::default();
        parameters.add(self.node, Type::INT8);
        let sql = "UPDATE picafija.presence_leases SET until = 0 WHERE node = $1";
        _ = self.connection.run(sql.into(), parameters).await;
    }
}

async fn read_presence(
    connection: Connection,
    node: i64,
    mut batches: Batches<String, Result<BySeat<bool>>>,
) {
    let sql = "SELECT (SELECT coalesce(bit_or(seats), 0) FROM picafija.present
                       WHERE code = wanted AND node <> $2)
               FROM unnest($1) WITH ORDINALITY AS asked (wanted, place) ORDER BY place";
    while let Some((codes, replies)) = batches.next().await {
        let mut parameters = Parameters::default();
        let count = codes.len();
        parameters.add(codes, Type::TEXT_ARRAY);
        parameters.add(node, Type::INT8);
        replies.send(match connection.run_or_repeat(sql.into(), parameters).await {
            Ok(rows) => rows.iter().map(|row| Ok(seats(row.get(0)))).collect(),
            Err(_) => vec![Err(StoreError::Unavailable); count],
        });
    }
}

/// Seats as the table has them: 1 for seat one, plus 2 for seat two.
fn mask(seats: BySeat<bool>) -> i32 {
    i32::from(seats.one) | i32::from(seats.two) << 1
}

fn seats(mask: i32) -> BySeat<bool> {
    BySeat { one: mask & 1 != 0, two: mask & 2 != 0 }
}

fn millis(duration: Duration) -> i64 {
    (Time::EPOCH + duration).0
}
