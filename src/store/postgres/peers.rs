use async_trait::async_trait;
use tokio_postgres::types::Type;

use super::{PostgresStore, millis, notices};
use crate::{
    game::{BySeat, Entry, RoomCode},
    limits,
    store::{
        Held, Peers, Result, RoomId,
        peers::News,
        record::{self, Row},
    },
};

#[async_trait]
impl Peers for PostgresStore {
    async fn since(&self, room: RoomId, seq: u32) -> Result<Vec<Entry>> {
        let sql =
            "SELECT seq, record FROM picafija.events WHERE room = $1 AND seq > $2 ORDER BY seq";
        let found =
            self.pool.query(sql, &[(&room.0, Type::INT8), (&i64::from(seq), Type::INT8)]).await?;
        let rows: Vec<_> = found
            .iter()
            .map(|row| Row { seq: row.get::<_, i64>(0) as u32, record: row.get(1) })
            .collect();
        record::decode_log(&rows, seq)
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
        let arguments: super::pool::Arguments = &[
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

fn mask(seats: BySeat<bool>) -> i32 {
    i32::from(seats.one) | i32::from(seats.two) << 1
}

fn seats(mask: i32) -> BySeat<bool> {
    BySeat { one: mask & 1 != 0, two: mask & 2 != 0 }
}
