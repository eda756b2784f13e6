//! Writing a tournament: creating it, appending to its log, and deleting it.

use std::collections::BTreeSet;

use super::{StoredTournament, TournamentId, record};
use crate::{
    game::{
        PlayerKey,
        tournament::{Entry, Event, Number, Tournament, TournamentCode},
    },
    store::{
        Head, RequestKey, Transaction, Urgency, engine::cells, record::FIRST_CHECKED_FORMAT,
        tables::Table,
    },
};

impl Transaction {
    /// Stores a tournament that nobody has joined. It is a conflict if its id, its code or its request
    /// is taken.
    pub fn create_tournament(
        &mut self,
        id: TournamentId,
        code: TournamentCode,
        tournament: &Tournament,
        request: Option<RequestKey>,
    ) {
        let created_at = tournament.plan.created_at;
        let plan = record::encode_plan(&tournament.plan);
        self.add_head(id.log(), Head::empty(code.0, &plan, FIRST_CHECKED_FORMAT));
        self.add_alarm(id.log(), tournament.alarm(created_at).expect("it is open"), created_at);
        let row = cells! {
            id: id,
            code: code,
            plan: plan,
            organiser: tournament.organiser,
            request: request,
            is_listed: tournament.plan.is_listed,
            phase: tournament.phase(),
            players: 0_u32,
        };
        self.insert(Table::Tournaments, row);
    }

    /// Extends a tournament's log by the entry that makes it `after`, and returns the head that it
    /// will then have. It is a conflict unless the log still ends where `before` has it.
    pub fn append_to_tournament(
        &mut self,
        before: &StoredTournament,
        entry: &Entry,
        after: &Tournament,
    ) -> Head {
        let StoredTournament { id, head, tournament: before, .. } = before;
        let next =
            self.add_record(id.log(), *head, record::encode_entry(entry), FIRST_CHECKED_FORMAT);
        self.replace_head(id.log(), *head, next);
        self.write_entrants(*id, before, entry, after);
        let summary = |tournament: &Tournament| (tournament.phase(), tournament.player_count());
        if summary(before) != summary(after) {
            let values = cells! {
                phase: after.phase(),
                players: after.player_count(),
                ended_at: after.phase().is_over().then_some(entry.time),
            };
            self.update(Table::Tournaments, cells! { id: *id }, values);
        }
        next
    }

    /// Deletes every row of a tournament. Its rooms are no part of it.
    pub fn delete_tournament(&mut self, id: TournamentId) {
        self.erases = self.erases.max(Some(Urgency::Soon));
        for table in [Table::Heads, Table::Events, Table::Alarms] {
            self.delete(table, cells! { room: id.log() });
        }
        self.delete(Table::Tournaments, cells! { id: id });
        self.delete(Table::Entrants, cells! { tournament: id });
    }

    /// Takes a player out of the rows beside every tournament's log, even one that cannot be read.
    pub fn remove_from_tournaments(&mut self, player: PlayerKey) {
        let nobody = cells! { organiser: None::<PlayerKey>, request: None::<RequestKey> };
        self.update(Table::Tournaments, cells! { organiser: player }, nobody);
        self.delete(Table::Entrants, cells! { player: player });
    }

    /// Writes the row of each entrant who joins in `entry`, or is erased in it.
    fn write_entrants(
        &mut self,
        id: TournamentId,
        before: &Tournament,
        entry: &Entry,
        after: &Tournament,
    ) {
        let changed = |event: &Event| match *event {
            Event::Joined { entrant, .. } | Event::Erased { entrant } => Some(entrant),
            _ => None,
        };
        let numbers: BTreeSet<_> = entry.events.iter().filter_map(changed).collect();
        for entrant @ Number(number) in numbers {
            let its_row = cells! { tournament: id, number: number };
            let player = &after.entrant(entrant).player;
            if player.key.is_erased() {
                self.erases = self.erases.max(Some(Urgency::Soon));
                self.delete(Table::Entrants, its_row);
                continue;
            }
            self.forbid_if_barred(player.key);
            let values = cells! {
                player: player.key,
                name: player.nameplate.name.as_str(),
                account: player.nameplate.account.as_ref().map(|id| id.as_str()),
                is_bot: player.nameplate.is_bot,
            };
            if number > before.entrant_count() {
                self.insert(Table::Entrants, [its_row, values].concat());
            } else {
                self.update(Table::Entrants, its_row, values);
            }
        }
    }
}
