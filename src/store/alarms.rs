//! Alarms: for each unfinished room or tournament, when to wake it with nobody calling.

use super::{
    Result, RoomId, Store, Transaction,
    engine::{Lane, cells},
    tables::Table,
};
use crate::game::{Deadline, RoomCode, Time};

/// What an append does to its room's alarm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlarmChange {
    Keep,
    /// It rings at another time, for the same kind of deadline.
    Move(Time),
    /// A clock has started, or the last one has stopped.
    Replace(Deadline),
    Clear,
}

impl AlarmChange {
    /// The least change that takes a room from one alarm to another.
    ///
    /// An alarm may ring early but never late, so a deadline that only moves on costs no write,
    /// unless the alarm `has_rung`.
    pub fn between(before: Option<Deadline>, after: Option<Deadline>, has_rung: bool) -> Self {
        match (before, after) {
            (None, _) => Self::Keep,
            (Some(_), None) => Self::Clear,
            (Some(old), Some(new)) if old.is_clock != new.is_clock => Self::Replace(new),
            (Some(old), Some(new)) if has_rung || new.at < old.at => Self::Move(new.at),
            (Some(_), Some(_)) => Self::Keep,
        }
    }
}

/// Whose alarms are meant. A tournament's is under [its log's key](super::TournamentId::log).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlarmOwners {
    Rooms,
    Tournaments,
}

/// An alarm whose time has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DueAlarm {
    pub room: RoomId,
    pub due: Time,
    /// How often in a row it has been put off because its room could not answer.
    pub failures: u32,
}

impl Store {
    /// The first `count` alarms that are due by `time`, the most overdue first.
    pub async fn due_alarms(
        &self,
        whose: AlarmOwners,
        time: Time,
        count: usize,
    ) -> Result<Vec<DueAlarm>> {
        let sql = "SELECT room, due, failures FROM picafija.alarms
                   WHERE due <= $1 AND (room < 0) = $3 ORDER BY due LIMIT $2";
        let of_tournaments = whose == AlarmOwners::Tournaments;
        let arguments = vec![time.into(), (count as i64).into(), of_tournaments.into()];
        let rows = self.read(Lane::Play, sql, arguments).await?;
        rows.iter()
            .map(|row| Ok(DueAlarm { room: row.get(0)?, due: row.get(1)?, failures: row.get(2)? }))
            .collect()
    }

    /// The code of the room that has an id. It is read apart from the room's alarm, so that one
    /// damaged row stops no other room's alarm.
    pub async fn code_of(&self, room: RoomId) -> Result<Option<RoomCode>> {
        let sql = "SELECT code FROM picafija.rooms WHERE id = $1";
        self.read_cell(Lane::Play, sql, vec![room.into()]).await
    }

    /// The rooms and arenas that have a clock running.
    pub async fn rooms_with_clocks(&self) -> Result<Vec<RoomId>> {
        let sql = "SELECT room FROM picafija.alarms WHERE clock_since IS NOT NULL";
        self.read(Lane::Status, sql, Vec::new()).await?.iter().map(|row| row.get(0)).collect()
    }
}

impl Transaction {
    pub(super) fn add_alarm(&mut self, room: RoomId, alarm: Deadline, now: Time) {
        let clock_since = alarm.is_clock.then_some(now);
        self.insert(
            Table::Alarms,
            cells! { room: room, due: alarm.at, clock_since: clock_since, failures: 0_u32 },
        );
    }

    pub fn change_alarm(&mut self, room: RoomId, change: AlarmChange, now: Time) {
        let its_row = || cells! { room: room };
        match change {
            AlarmChange::Keep => {}
            AlarmChange::Move(due) => {
                self.update(Table::Alarms, its_row(), cells! { due: due, failures: 0_u32 });
            }
            AlarmChange::Replace(Deadline { at, is_clock }) => {
                let clock_since = is_clock.then_some(now);
                let values = cells! { due: at, clock_since: clock_since, failures: 0_u32 };
                self.update(Table::Alarms, its_row(), values);
            }
            AlarmChange::Clear => self.delete(Table::Alarms, its_row()),
        }
    }

    /// Puts off an alarm that its room could not answer, unless it has been changed meanwhile.
    pub fn postpone_alarm(&mut self, alarm: DueAlarm, until: Time) {
        self.update(
            Table::Alarms,
            cells! { room: alarm.room, due: alarm.due },
            cells! { due: until, failures: alarm.failures.saturating_add(1) },
        );
    }
}
