//! What rated matches leave besides the ratings: each one's changes, and how often a pair has met.

use sha2::{Digest, Sha256};

use super::{
    Result, RoomId, Store, Transaction,
    engine::{FromValue, Lane, Row, Value, cells},
    tables::Table,
};
use crate::game::{BySeat, Meetings, PlayerKey, RatingChange, RoomCode, Seat, Time};

/// What a match did to each seat's rating. Both are `None` until it has been counted.
pub type RatingChanges = BySeat<Option<RatingChange>>;

/// A hash of two players, which is the same whichever seats they have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair([u8; 32]);

impl Pair {
    pub fn of(one: PlayerKey, other: PlayerKey) -> Self {
        let (first, second) = (one.min(other), one.max(other));
        Self(Sha256::new().chain_update(first.0).chain_update(second.0).finalize().into())
    }
}

impl Store {
    pub async fn rating_changes(&self, code: RoomCode) -> Result<RatingChanges> {
        let sql = "SELECT one_before, one_after, two_before, two_after
                   FROM picafija.rooms JOIN picafija.rating_changes ON room = id WHERE code = $1";
        let Some(row) = self.read_row(Lane::Lookup, sql, vec![code.into()]).await? else {
            return Ok(RatingChanges::default());
        };
        Ok(BySeat { one: change(&row, 0)?, two: change(&row, 2)? })
    }

    /// A pair's latest meetings, if any are stored.
    pub async fn meetings(&self, pair: Pair) -> Result<Option<Meetings>> {
        let sql = "SELECT since, matches FROM picafija.meetings WHERE pair = $1";
        let row = self.read_row(Lane::Bulk, sql, vec![pair.into()]).await?;
        row.map(|row| Ok(Meetings { since: row.get(0)?, count: row.get(1)? })).transpose()
    }

    /// Up to `count` pairs whose meetings began before `time`.
    pub async fn pairs_met_before(&self, time: Time, count: u32) -> Result<Vec<Pair>> {
        let sql = "SELECT pair FROM picafija.meetings WHERE since < $1 ORDER BY since LIMIT $2";
        let rows = self.read(Lane::Bulk, sql, vec![time.into(), count.into()]).await?;
        rows.iter().map(|row| row.get(0)).collect()
    }
}

/// The change that a row has in a column and the next.
fn change(row: &Row, column: usize) -> Result<Option<RatingChange>> {
    let (before, after): (Option<i32>, Option<i32>) = (row.get(column)?, row.get(column + 1)?);
    Ok(before.zip(after).map(|(before, after)| RatingChange { before, after }))
}

impl Transaction {
    pub fn add_rating_changes(&mut self, room: RoomId, BySeat { one, two }: RatingChanges) {
        self.ensure(
            Table::RatingChanges,
            cells! {
                room: room,
                one_before: one.map(|change| change.before),
                one_after: one.map(|change| change.after),
                two_before: two.map(|change| change.before),
                two_after: two.map(|change| change.after),
            },
        );
    }

    /// Blanks one seat's change, if the room has any.
    pub(super) fn erase_rating_change(&mut self, room: RoomId, seat: Seat) {
        let blank = match seat {
            Seat::One => cells! { one_before: Value::Null, one_after: Value::Null },
            Seat::Two => cells! { two_before: Value::Null, two_after: Value::Null },
        };
        self.update(Table::RatingChanges, cells! { room: room }, blank);
    }

    pub fn add_meetings(&mut self, pair: Pair, Meetings { since, count }: Meetings) {
        self.insert(Table::Meetings, cells! { pair: pair, since: since, matches: count });
    }

    pub fn update_meetings(&mut self, pair: Pair, Meetings { since, count }: Meetings) {
        self.update(
            Table::Meetings,
            cells! { pair: pair },
            cells! { since: since, matches: count },
        );
    }

    pub fn delete_meetings(&mut self, pair: Pair) {
        self.delete(Table::Meetings, cells! { pair: pair });
    }
}

impl FromValue<'_> for Pair {
    fn from_value(value: &Value) -> Option<Self> {
        <&[u8]>::from_value(value)?.try_into().ok().map(Self)
    }
}

impl From<Pair> for Value {
    fn from(pair: Pair) -> Self {
        Self::Bytes(pair.0.into())
    }
}
