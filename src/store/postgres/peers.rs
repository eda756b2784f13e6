use std::sync::Arc;

use async_trait::async_trait;
use tokio_postgres::types::Type;

use super::{
    PostgresStore,
    batcher::Batcher,
    millis, notices,
    pool::{Arguments, Pool},
};
use crate::{
    game::{BySeat, Entry, RoomCode},
    limits,
    store::{
        Held, Peers, Result, RoomId, StoreError,
        peers::News,
        record::{self, Row},
    },
};

#[async_trait]
impl Peers for PostgresStore {
    async fn since(&self, room: RoomId, seq: u32) -> Result<Vec<Entry>> {
        // The tail starts with the event that we have, unless retention has deleted the room.
        let tail = self.tails.ask((room, seq)).await?;
        record::decode_log(tail.get(1..).ok_or(StoreError::Conflict)?, seq)
    }

    async fn connected(&self, code: RoomCode) -> Result<BySeat<bool>> {
        let sql = "SELECT coalesce(bit_or(seats), 0) FROM picafija.present WHERE code = $1 AND node <> $2";
        Ok(seats(
            self.pool
                .one(sql, &[(&code.as_str(), Type::TEXT), (&self.node, Type::INT8)])
                .await?
                .get(0),
        ))
    }

    async fn compare(&self, rooms: &[Held]) -> Result<Vec<News>> {
        let codes: Vec<_> = rooms.iter().map(|room| room.code.as_str()).collect();
        let seqs: Vec<_> = rooms.iter().map(|room| i64::from(room.seq)).collect();
        let masks: Vec<_> = rooms.iter().map(|room| mask(room.connected)).collect();
        let lease = millis(limits::PRESENCE_LEASE);
        let arguments: Arguments = &[
            (&self.node, Type::INT8),
            (&lease, Type::INT8),
            (&codes, Type::TEXT_ARRAY),
            (&seqs, Type::INT8_ARRAY),
            (&masks, Type::INT4_ARRAY),
        ];
        let found = self
            .pool
            .query("SELECT * FROM picafija.compare($1, $2, $3, $4, $5)", arguments)
            .await?;
        let news = |row: &tokio_postgres::Row| {
            Some(News {
                code: RoomCode::parse(row.get(0))?,
                behind: row.get(1),
                elsewhere: seats(row.get(2)),
            })
        };
        Ok(found.iter().filter_map(news).collect())
    }

    async fn listen(&self, hear: &(dyn Fn(RoomCode) + Sync)) {
        notices::listen(&self.address, self.node, hear).await;
    }
}

pub fn tail_reader(pool: Arc<Pool>) -> Batcher<(RoomId, u32), Vec<Row>> {
    Batcher::start(move |asks| read_tails(pool.clone(), asks))
}

async fn read_tails(pool: Arc<Pool>, asks: Vec<(RoomId, u32)>) -> Result<Vec<Vec<Row>>> {
    let (rooms, seqs): (Vec<_>, Vec<_>) =
        asks.iter().map(|&(room, seq)| (room.0, i64::from(seq))).unzip();
    let sql = "SELECT place, seq, record FROM unnest($1, $2) WITH ORDINALITY AS asked (id, known, place),
                   LATERAL (SELECT * FROM picafija.events WHERE room = id AND seq >= known OFFSET 0) AS tail
               ORDER BY seq";
    let mut tails: Vec<_> = asks.iter().map(|_| Vec::new()).collect();
    for row in pool.query(sql, &[(&rooms, Type::INT8_ARRAY), (&seqs, Type::INT8_ARRAY)]).await? {
        tails[row.get::<_, i64>(0) as usize - 1]
            .push(Row { seq: row.get::<_, i64>(1) as u32, record: row.get(2) });
    }
    Ok(tails)
}

fn mask(seats: BySeat<bool>) -> i32 {
    i32::from(seats.one) | i32::from(seats.two) << 1
}

fn seats(mask: i32) -> BySeat<bool> {
    BySeat { one: mask & 1 != 0, two: mask & 2 != 0 }
}
