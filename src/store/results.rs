//! Results: the ended matches, in the order that they committed.
//!
//! The database gives each its position, and none becomes visible before an earlier one.

use std::fmt;

use futures_util::future::{OptionFuture, join_all};

use super::{
    HistoryId, Result, RoomId, Store, StoreError, Transaction,
    checksum::Checksum,
    engine::{Cells, Lane, Row, cells},
    record,
    tables::Table,
};
use crate::{
    game::{
        BySeat, EndReason, Match, Outcome, PlayerKey, RoomCode, Seat, Stage, Stakes, Time,
        tournament::TournamentCode,
    },
    limits,
};

/// One ended match, as its row has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredResult {
    pub position: i64,
    /// [`RoomId::NONE`] if the row is too damaged to say.
    pub room: RoomId,
    /// `None` if the row is too damaged to say, or if the upgrade to format 2 found the room
    /// damaged.
    pub code: Option<RoomCode>,
    pub ended_at: Time,
    /// The history that it was written in. `None` if format 1 wrote it.
    pub history: Option<HistoryId>,
    /// `None` if the row is damaged, or if the upgrade to format 2 found the room damaged.
    pub ending: Option<Ending>,
}

/// Who played a match, and how it ended. A consumer of results needs no log for these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// A seat is `None` if it stayed empty, or if the room was aborted for being damaged.
    pub players: BySeat<Option<PlayerKey>>,
    pub winner: Option<Seat>,
    pub reason: EndReason,
    pub stakes: Stakes,
    pub tournament: Option<TournamentCode>,
}

/// A place among the results, as a platform keeps it.
///
/// It names the result there as well as its position. After a restore another result may have that
/// position, and resuming from it would skip whatever came in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub position: i64,
    pub code: Option<RoomCode>,
    /// The result's history and time, which tell two endings of one room apart. Format 1 had neither.
    pub written: Option<(HistoryId, Time)>,
}

macro_rules! results_where {
    ($rest:literal) => {
        concat!(
            "SELECT position, room, code, ended_at, history, player_one, player_two, winner, reason,
                    checksum, stakes, tournament
             FROM picafija.results WHERE ",
            $rest
        )
    };
}

impl Store {
    /// A batch of the results from `position` on, all as of one moment unless a page is damaged.
    /// Results on a damaged page are logged and passed over.
    pub async fn results_from(&self, mut position: i64) -> Result<Vec<StoredResult>> {
        let sql = results_where!("position >= $1 ORDER BY position LIMIT $2");
        let mut results = Vec::new();
        // The first may be one that the caller has already, so that alone is no progress.
        while results.len() <= 1 {
            let arguments = vec![position.into(), limits::RESULTS_BATCH.into()];
            let read = self.read(Lane::Bulk, sql, arguments).await;
            match self.checked(read).await {
                Ok(rest) => return Ok([results, rest].concat()),
                Err(StoreError::Damaged(_)) => {}
                Err(error) => return Err(error),
            }
            let end = position + i64::from(limits::RESULTS_BATCH);
            let last = self.last_result_position().await?;
            let one_by_one = (position..end.min(last + 1)).map(|at| self.result_unless_damaged(at));
            for result in join_all(one_by_one).await {
                results.extend(result?);
            }
            if end > last {
                break;
            }
            position = end;
        }
        Ok(results)
    }

    /// The result at a position, if there is one and it can be read. Damage is logged.
    pub(super) async fn result_unless_damaged(
        &self,
        position: i64,
    ) -> Result<Option<StoredResult>> {
        let sql = results_where!("position = $1");
        let read = self.read(Lane::Bulk, sql, vec![position.into()]).await;
        match self.checked(read).await.map(|mut results| results.pop()) {
            Err(error @ StoreError::Damaged(_)) => {
                tracing::error!(result = position, "{error}");
                Ok(None)
            }
            read => read,
        }
    }

    /// A room's result, if it has one.
    pub(super) async fn result_of(&self, room: RoomId) -> Result<Option<StoredResult>> {
        let read = self.read(Lane::Bulk, results_where!("room = $1"), vec![room.into()]).await;
        Ok(self.checked(read).await?.pop())
    }

    /// The last result that is no later than `position`, and ended no later than `time`.
    pub async fn last_result_by(&self, position: i64, time: Time) -> Result<Option<StoredResult>> {
        let sql =
            results_where!("position <= $1 AND ended_at <= $2 ORDER BY position DESC LIMIT 1");
        let read = self.read(Lane::Bulk, sql, vec![position.into(), time.into()]).await;
        Ok(self.checked(read).await?.pop())
    }

    /// The position of the last result that is kept, or 0.
    pub async fn last_result_position(&self) -> Result<i64> {
        let sql = "SELECT position FROM picafija.results ORDER BY position DESC LIMIT 1";
        Ok(self.read_cell(Lane::Bulk, sql, Vec::new()).await?.unwrap_or(0))
    }

    /// The results in the answer to a query, each held against its checksum.
    async fn checked(&self, read: Result<Vec<Row>>) -> Result<Vec<StoredResult>> {
        let mut results = Vec::new();
        for row in read? {
            let result = decode(&row)?;
            let is_intact = row.get(9) == Ok(result.checksum());
            results.push(if is_intact { result } else { self.salvage(result).await? });
        }
        Ok(results)
    }

    /// What can be trusted of a damaged result. It keeps its room only if that room has its code and
    /// has ended, or it could show another's match, and have retention delete it.
    async fn salvage(&self, damaged: StoredResult) -> Result<StoredResult> {
        let outline = match OptionFuture::from(damaged.code.map(|code| self.outline(code))).await {
            None | Some(Err(StoreError::Damaged(_))) => None,
            Some(outline) => outline?,
        };
        let its_room = outline.filter(|room| room.id == damaged.room && room.stage == Stage::Ended);
        let code = its_room.as_ref().map(|room| room.code);
        tracing::error!(
            result = damaged.position,
            room = code.map(tracing::field::display),
            "a result does not match its checksum"
        );
        let room = its_room.map_or(RoomId::NONE, |room| room.id);
        Ok(StoredResult { room, code, ending: None, ..damaged })
    }
}

fn decode(row: &Row) -> Result<StoredResult> {
    Ok(StoredResult {
        position: row.get(0)?,
        room: row.get(1)?,
        code: row.get(2)?,
        ended_at: row.get(3)?,
        history: row.get(4)?,
        ending: decode_ending(row),
    })
}

fn decode_ending(row: &Row) -> Option<Ending> {
    let winner: Option<u32> = row.get(7).ok()?;
    Some(Ending {
        players: BySeat { one: row.get(5).ok()?, two: row.get(6).ok()? },
        winner: winner.and_then(record::decode_seat),
        reason: record::decode_reason(row.get(8).ok()?)?,
        stakes: record::decode_stakes(row.get(10).ok()?)?,
        tournament: row.get(11).ok()?,
    })
}

impl Transaction {
    pub(super) fn add_result(
        &mut self,
        room: RoomId,
        code: RoomCode,
        ending: Ending,
        ended_at: Time,
        history: HistoryId,
    ) {
        let result = StoredResult {
            position: 0,
            room,
            code: Some(code),
            ended_at,
            history: Some(history),
            ending: Some(ending),
        };
        let mut values = cells! { room: room, ended_at: ended_at, history: history };
        values.extend(result.details());
        self.insert(Table::Results, values);
        self.expire_by(ended_at + limits::RESULT_WRITE);
    }

    /// Stores a result's code and ending anew, for an upgrade or an erasure.
    pub(super) fn rewrite_result(&mut self, result: &StoredResult) {
        self.update(Table::Results, cells! { position: result.position }, result.details());
    }

    pub fn delete_result(&mut self, result: &StoredResult) {
        self.delete(Table::Results, cells! { position: result.position });
    }
}

impl Ending {
    pub(super) fn of(game: &Match, outcome: Outcome) -> Self {
        let Outcome { winner, reason, .. } = outcome;
        let tournament = game.setup().origin.tournament();
        Self { players: game.player_keys(), winner, reason, stakes: game.stakes(), tournament }
    }
}

impl StoredResult {
    /// The cursor that resumes just after it.
    pub fn cursor(&self) -> Cursor {
        let written = self.history.map(|history| (history, self.ended_at));
        Cursor { position: self.position, code: self.code, written }
    }

    /// The cells that say which room it is and how it ended.
    fn details(&self) -> Cells {
        let ending = self.ending;
        cells! {
            code: self.code,
            player_one: ending.and_then(|ending| ending.players.one),
            player_two: ending.and_then(|ending| ending.players.two),
            winner: ending.and_then(|ending| ending.winner).map(record::encode_seat),
            reason: ending.map(|ending| record::encode_reason(ending.reason)),
            stakes: ending.map(|ending| record::encode_stakes(ending.stakes)),
            tournament: ending.and_then(|ending| ending.tournament),
            checksum: self.checksum(),
        }
    }

    /// The checksum of all of it but its position, which is not known until it commits.
    fn checksum(&self) -> Option<Checksum> {
        let Ending { players, winner, reason, stakes, tournament } = self.ending?;
        let player = |seat: Seat| players[seat].as_ref().map_or(&[][..], |player| &player.0);
        Some(Checksum::of(&[
            &self.room.0.to_be_bytes(),
            self.code?.as_str().as_bytes(),
            &self.ended_at.0.to_be_bytes(),
            &self.history.map_or(0, |history| history.0).to_be_bytes(),
            player(Seat::One),
            player(Seat::Two),
            &winner.map_or(0, record::encode_seat).to_be_bytes(),
            &record::encode_reason(reason).to_be_bytes(),
            &record::encode_stakes(stakes).to_be_bytes(),
            tournament.as_ref().map_or("", |code| code.0.as_str()).as_bytes(),
        ]))
    }
}

impl Cursor {
    /// Whether it is the place that `stored` is. A stored result that has lost its code is still
    /// the one that a cursor from before the damage names.
    pub fn is_same_as(self, stored: Self) -> bool {
        self == Self { code: stored.code.or(self.code), ..stored }
    }

    /// Reads `POSITION-CODE`, as format 1 gave them, or `POSITION-CODE-HISTORY-TIME`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(4, '-');
        let position = parts.next()?.parse().ok().filter(|&position| position > 0)?;
        let code = match parts.next()? {
            "" => None,
            code => Some(RoomCode::parse(code)?),
        };
        let written = match parts.next() {
            Some(history) => Some((HistoryId::parse(history)?, Time(parts.next()?.parse().ok()?))),
            None => None,
        };
        Some(Self { position, code, written })
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.position, self.code.as_ref().map_or("", RoomCode::as_str))?;
        match self.written {
            Some((history, time)) => write!(f, "-{history}-{}", time.0),
            None => Ok(()),
        }
    }
}
