//! Reading a tournament's log, and checking that it is what was written.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use futures_util::future::try_join_all;

use super::{StoredTournament, TournamentId, record};
use crate::{
    game::{
        Nameplate, Player, Seat,
        tournament::{Entry, Event, Number, Tournament, TournamentCode},
    },
    limits,
    store::{
        Head, Result, Store, StoreError,
        engine::{Lane, Row},
        logs::{StoredHead, damaged},
        record::FIRST_CHECKED_FORMAT,
    },
};

impl Store {
    /// A tournament as it is now, or `None` if none has the code. If the stored log continues the
    /// one that is `known`, only its new records are read, and with none `known` itself is returned.
    pub async fn tournament(
        &self,
        code: TournamentCode,
        known: Option<Arc<StoredTournament>>,
    ) -> Result<Option<Arc<StoredTournament>>> {
        let sql = "SELECT id, plan, organiser, format, seq, checksum
                   FROM picafija.tournaments LEFT JOIN picafija.heads ON room = -id WHERE code = $1";
        let Some(row) = self.read_row(Lane::Lookup, sql, vec![code.into()]).await? else {
            return Ok(None);
        };
        let (id, stored_head) = (row.get(0)?, StoredHead::in_row(&row, 3)?);
        if let Some(known) = known.filter(|known| known.id == id) {
            match self.advance(known, stored_head).await {
                // A restore may have undone some of what was known.
                Err(StoreError::Damaged(_)) => {}
                advanced => return advanced.map(Some),
            }
        }
        self.advance(Arc::new(before_its_log(code, &row)?), stored_head).await.map(Some)
    }

    /// Whether any tournament has the code.
    pub async fn has_tournament(&self, code: TournamentCode) -> Result<bool> {
        let sql = "SELECT id FROM picafija.tournaments WHERE code = $1";
        Ok(self.read_row(Lane::Lookup, sql, vec![code.into()]).await?.is_some())
    }

    /// The code of the tournament that has an id.
    pub async fn tournament_code(&self, id: TournamentId) -> Result<Option<TournamentCode>> {
        let sql = "SELECT code FROM picafija.tournaments WHERE id = $1";
        self.read_cell(Lane::Lookup, sql, vec![id.into()]).await
    }

    /// Applies the records that lead from `start` to the stored head, once it is shown that they do.
    async fn advance(
        &self,
        mut start: Arc<StoredTournament>,
        stored_head: StoredHead,
    ) -> Result<Arc<StoredTournament>> {
        let rows = self.records_after(start.id, start.head.seq, stored_head.seq).await?;
        let records = rows.iter().map(|row| Ok((row.get(0)?, row.get(1)?)));
        let records: Vec<(u32, &[u8])> = records.collect::<Result<_>>()?;
        let head = stored_head.reached_from(start.head, &records)?;
        if head == start.head {
            return Ok(start);
        }
        let decode = |&(seq, bytes): &(u32, &[u8])| {
            record::decode_entry(bytes)
                .ok_or_else(|| damaged(&format!("record {seq} is unreadable")))
        };
        let mut entries: Vec<Entry> = records.iter().map(decode).collect::<Result<_>>()?;
        self.name_entrants(start.id, &mut entries).await?;

        let advanced = Arc::make_mut(&mut start);
        advanced.head = head;
        for Entry { time, events } in &entries {
            events.iter().for_each(|event| advanced.tournament.apply(event, *time));
            // The longest log takes a second to apply, and moves must not wait for that.
            tokio::task::coop::consume_budget().await;
        }
        Ok(start)
    }

    /// The records from after `first` up to `last`, in order.
    async fn records_after(&self, id: TournamentId, first: u32, last: u32) -> Result<Vec<Row>> {
        let sql = "SELECT seq, record FROM picafija.events
                   WHERE room = $1 AND seq > $2 AND seq <= $3 ORDER BY seq";
        let mut rows = Vec::new();
        for after in (first..last).step_by(limits::TOURNAMENT_RECORDS_READ as usize) {
            let up_to = last.min(after.saturating_add(limits::TOURNAMENT_RECORDS_READ));
            let page =
                self.read(Lane::Bulk, sql, vec![id.log().into(), after.into(), up_to.into()]);
            match page.await? {
                // The head is wrong, and may be wrong by billions.
                page if page.is_empty() => break,
                page => rows.extend(page),
            }
        }
        Ok(rows)
    }

    /// Fills in who each joiner is. One who has no row has been erased, and stays blank.
    async fn name_entrants(&self, id: TournamentId, entries: &mut [Entry]) -> Result<()> {
        let joiner = |event: &Event| match *event {
            Event::Joined { entrant, .. } => Some(entrant),
            _ => None,
        };
        let events = entries.iter().flat_map(|entry| &entry.events);
        let numbers: BTreeSet<_> = events.filter_map(joiner).collect();
        let players = try_join_all(numbers.iter().map(|&number| self.entrant(id, number))).await?;
        let players: BTreeMap<_, _> = numbers.into_iter().zip(players).collect();
        for event in entries.iter_mut().flat_map(|entry| &mut entry.events) {
            if let Event::Joined { entrant, player } = event {
                *player = players[entrant].clone();
            }
        }
        Ok(())
    }

    async fn entrant(&self, id: TournamentId, Number(number): Number) -> Result<Player> {
        let sql = "SELECT player, name, account, is_bot FROM picafija.entrants
                   WHERE tournament = $1 AND number = $2";
        let Some(row) = self.read_row(Lane::Bulk, sql, vec![id.into(), number.into()]).await?
        else {
            return Ok(Player::erased(Seat::One));
        };
        let (name, account, is_bot) = (row.get(1)?, row.get(2)?, row.get(3)?);
        let nameplate = Nameplate { name, account, is_bot, ..Nameplate::default() };
        Ok(Player { key: row.get(0)?, nameplate })
    }
}

/// A tournament as it was created, from its row.
fn before_its_log(code: TournamentCode, row: &Row) -> Result<StoredTournament> {
    let plan: &[u8] = row.get(1)?;
    let head = Head::empty(code.0, plan, FIRST_CHECKED_FORMAT);
    let plan = record::decode_plan(plan).ok_or_else(|| damaged("its plan is unreadable"))?;
    Ok(StoredTournament {
        id: row.get(0)?,
        code,
        head,
        tournament: Tournament::new(plan, row.get(2)?),
    })
}
