//! Taking an erased player out of their rooms. It is the only change ever made to a stored record.

use super::{
    Notice, Result, RoomId, Store, StoreError, Transaction, Urgency,
    engine::{Lane, cells},
    logs::RoomRows,
    record,
    tables::Table,
};
use crate::game::{Entry, PlayerKey, Seat, Stage};

impl Store {
    /// Up to `count` rooms that name a player, who had a seat there or had one reserved.
    pub async fn rooms_naming(&self, player: PlayerKey, count: u32) -> Result<Vec<RoomId>> {
        let sql = "SELECT room FROM picafija.seats WHERE player = $1
                   UNION ALL SELECT room FROM picafija.challenges WHERE opponent = $1 LIMIT $2";
        let rows = self.read(Lane::Bulk, sql, vec![player.into(), count.into()]).await?;
        rows.iter().map(|row| row.get(0)).collect()
    }

    /// The transaction that takes a player out of a room and its result. It is a conflict if the
    /// room has not ended.
    pub async fn erasure_from(&self, room: RoomId, player: PlayerKey) -> Result<Transaction> {
        let mut transaction = Transaction { erases: Some(Urgency::Soon), ..Transaction::default() };
        match self.erase_from_log(room, player, &mut transaction).await {
            // A log that cannot be read cannot be rewritten, and may still hold the name.
            Err(StoreError::Damaged(_)) => transaction.delete(Table::Events, cells! { room: room }),
            erased => erased?,
        }
        self.erase_from_result(room, player, &mut transaction).await?;
        transaction.delete(Table::Seats, cells! { room: room, player: player });
        transaction.delete(Table::Passes, cells! { room: room, player: player });
        transaction.delete(Table::Unfinished, cells! { room: room, player: player });
        self.erase_from_challenge(room, player, &mut transaction).await?;
        Ok(transaction)
    }

    /// Deletes a challenge to the player, or blanks them out of one that they sent. That row stays,
    /// since it counts against its opponent's limits, and leads to the room if the opponent is
    /// erased too.
    async fn erase_from_challenge(
        &self,
        room: RoomId,
        player: PlayerKey,
        transaction: &mut Transaction,
    ) -> Result<()> {
        let sql = "SELECT opponent FROM picafija.challenges WHERE room = $1";
        let Some(row) = self.read_row(Lane::Bulk, sql, vec![room.into()]).await? else {
            return Ok(());
        };
        if row.get::<PlayerKey>(0)? == player {
            transaction.remove_challenge(room);
        } else {
            let erased = cells! { challenger: PlayerKey::erased(Seat::One) };
            transaction.update(Table::Challenges, cells! { room: room }, erased);
        }
        Ok(())
    }

    /// Rewrites the records that name the player, and the head whose checksum covers them.
    async fn erase_from_log(
        &self,
        room: RoomId,
        player: PlayerKey,
        transaction: &mut Transaction,
    ) -> Result<()> {
        let rows = self.rows_of(room).await?;
        let Some(rows) = RoomRows::from_rows(&rows)? else { return Ok(()) };
        let stored = rows.check()?;
        if stored.game.phase().stage() != Stage::Ended {
            return Err(StoreError::Conflict);
        }
        let mut head = rows.empty_head()?;
        for (entry, &(seq, unchanged)) in stored.log.iter().zip(&rows.records) {
            let event = entry.event.clone().without(player);
            if event == entry.event {
                head = head.extended(unchanged, stored.head.format);
                continue;
            }
            let record = record::encode_entry(&Entry { event, ..*entry });
            head = head.extended(&record, stored.head.format);
            transaction.update(
                Table::Events,
                cells! { room: room, seq: seq },
                cells! { record: record },
            );
        }
        transaction.replace_head(room, stored.head, head);
        transaction.notices.push(Notice::Moved { code: stored.code, seq: Notice::REWRITTEN });
        Ok(())
    }

    async fn erase_from_result(
        &self,
        room: RoomId,
        player: PlayerKey,
        transaction: &mut Transaction,
    ) -> Result<()> {
        let result = self.unless_damaged(room, self.result_of(room).await).await?;
        let Some(mut result) = result else { return Ok(()) };
        let Some(ending) = &mut result.ending else { return Ok(()) };
        for seat in Seat::BOTH {
            if ending.players[seat] == Some(player) {
                ending.players[seat] = Some(PlayerKey::erased(seat));
                transaction.erase_rating_change(room, seat);
            }
        }
        transaction.rewrite_result(&result);
        Ok(())
    }
}
