//! The challenges that each player has been sent, and has not accepted.

use super::{
    Result, RoomId, Store, Transaction,
    engine::{Lane, Row, cells},
    tables::Table,
};
use crate::game::{Challenge, PlayerKey, Stage, Time};

impl Store {
    /// The challenges that `opponent` was sent after `since`, and has not accepted.
    pub async fn challenges_to(&self, opponent: PlayerKey, since: Time) -> Result<Vec<Challenge>> {
        let sql =
            "SELECT challenger, sent_at, phase FROM picafija.challenges CROSS JOIN picafija.rooms
                   WHERE id = room AND opponent = $1 AND sent_at > $2";
        let rows = self.read(Lane::Lookup, sql, vec![opponent.into(), since.into()]).await?;
        rows.iter().map(challenge).collect()
    }
}

fn challenge(row: &Row) -> Result<Challenge> {
    let stage: Stage = row.get(2)?;
    let is_waiting = stage == Stage::Waiting;
    Ok(Challenge { challenger: row.get(0)?, sent_at: row.get(1)?, is_waiting })
}

impl Transaction {
    pub(super) fn add_challenge(
        &mut self,
        room: RoomId,
        challenger: PlayerKey,
        opponent: PlayerKey,
        sent_at: Time,
    ) {
        self.insert(
            Table::Challenges,
            cells! { room: room, challenger: challenger, opponent: opponent, sent_at: sent_at },
        );
    }

    /// Deletes a room's challenge, if it has one.
    pub(super) fn remove_challenge(&mut self, room: RoomId) {
        self.delete(Table::Challenges, cells! { room: room });
    }
}
