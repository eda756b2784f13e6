//! Seeks: the queue of players who look for an opponent, on every node.
//!
//! A matchmaker changes these rows only together with the pairing turn, so they need no conditions.

use super::{
    Notice, Result, Store, Transaction,
    engine::{Lane, Row, cells},
    tables::Table,
};
use crate::game::{Id, Nameplate, Player, PlayerKey, Rating, RoomCode, Rules, Seek, Time};

/// A seek's key. It is random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeekId(pub i64);

/// A seek, as its row and its player's profile have it.
#[derive(Clone, Debug)]
pub struct StoredSeek {
    pub id: SeekId,
    /// The node that has its stream.
    pub node: i64,
    /// Its rating is the player's as of the read.
    pub seek: Seek,
    /// When its node last vouched that the stream was open.
    pub seen_at: Time,
    /// The room that it has been sent to, if any.
    pub found: Option<RoomCode>,
    /// Whether its player has been banned or erased.
    pub is_barred: bool,
}

impl Store {
    /// Every seek, oldest first. One that is damaged is passed over, so that it stops no other.
    pub async fn seeks(&self) -> Result<Vec<StoredSeek>> {
        let sql =
            "SELECT id, node, seek.player, seek.name, account, seek.is_bot, rating, turn_seconds,
                          secret_seconds, equal_turns, rated, since, seen_at, found, is_barred,
                          variant
                   FROM picafija.seeks AS seek
                   LEFT JOIN picafija.profiles AS profile ON profile.player = seek.player
                   ORDER BY since, id";
        let rows = self.read(Lane::Lookup, sql, Vec::new()).await?;
        Ok(rows.iter().filter_map(|row| decode(row).ok()).collect())
    }
}

fn decode(row: &Row) -> Result<StoredSeek> {
    let rating: Option<i64> = row.get(6)?;
    let rating = rating.map_or(Rating::NEW, |value| Rating { value, ..Rating::NEW });
    let nameplate = Nameplate {
        name: row.get(3)?,
        computer: None,
        account: row.get(4)?,
        is_bot: row.get(5)?,
        rating: Some(rating.points()),
    };
    let seek = Seek {
        player: Player { key: row.get(2)?, nameplate },
        rules: Rules {
            variant: row.get(15)?,
            turn_clock: row.get(7)?,
            secret_clock: row.get(8)?,
            equal_turns: row.get(9)?,
        },
        rated: row.get(10)?,
        since: row.get(11)?,
    };
    Ok(StoredSeek {
        id: SeekId(row.get(0)?),
        node: row.get(1)?,
        seek,
        seen_at: row.get(12)?,
        found: row.get(13)?,
        is_barred: row.get::<Option<bool>>(14)?.unwrap_or(false),
    })
}

impl Transaction {
    pub fn add_seek(&mut self, id: SeekId, node: i64, seek: &Seek, now: Time) {
        let Player { key, nameplate } = &seek.player;
        self.insert(
            Table::Seeks,
            cells! {
                id: id.0,
                node: node,
                player: *key,
                name: nameplate.name.as_str(),
                account: nameplate.account.as_ref().map(Id::as_str),
                is_bot: nameplate.is_bot,
                variant: seek.rules.variant,
                turn_seconds: seek.rules.turn_clock.seconds(),
                secret_seconds: seek.rules.secret_clock.seconds(),
                equal_turns: seek.rules.equal_turns,
                rated: seek.rated,
                since: seek.since,
                seen_at: now,
            },
        );
        self.announce_queue();
    }

    /// Notes that a seek's stream is still open.
    pub fn vouch_for_seek(&mut self, id: SeekId, now: Time) {
        self.update(Table::Seeks, cells! { id: id.0 }, cells! { seen_at: now });
    }

    /// Sends a seek to a room.
    pub fn answer_seek(&mut self, id: SeekId, room: RoomCode) {
        self.update(Table::Seeks, cells! { id: id.0 }, cells! { found: room });
        self.announce_queue();
    }

    pub fn remove_seek(&mut self, id: SeekId) {
        self.delete(Table::Seeks, cells! { id: id.0 });
        self.announce_queue();
    }

    /// Deletes an erased player's seeks, which a node that has died may have left behind.
    pub fn remove_seeks_of(&mut self, player: PlayerKey) {
        self.delete(Table::Seeks, cells! { player: player });
    }

    /// Wakes every matchmaker that has seekers.
    pub(super) fn announce_queue(&mut self) {
        if !self.notices.contains(&Notice::Queue) {
            self.notices.push(Notice::Queue);
        }
    }
}
