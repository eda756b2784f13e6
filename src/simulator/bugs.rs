//! Bugs to plant around the real services, to show that each invariant can fail.

use crate::store::{
    Transaction,
    engine::{Action, Change, Value},
    tables::Table,
};

/// A mistake of a database engine under the server, or of a transport above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    /// The engine acknowledges the move that ends a match, and writes nothing.
    DropsTheLastMove,
    /// The engine ignores a transaction's conditions, and writes over any event that is in its way.
    LastWriterWins,
    /// The engine stores no alarm.
    ForgetsAlarms,
    /// The engine stores no seek.
    ForgetsSeeks,
    /// The engine moves a consumer's cursor on, and drops one of the profiles that go with it.
    DropsAProfile,
    /// The engine stores a tournament's pairings, and not their rooms.
    ForgetsPairedRooms,
    /// The engine stores an outage, and not how long it was.
    ForgetsDowntime,
    /// The engine lets signs of life past a lock that holds up moves.
    SignsOfLifeTakeAShortCut,
    /// The engine has the same identity after the database has gone back.
    KeepsItsIdentity,
    /// The engine says that it has no peers, so a node answers from its memory.
    BelievesItIsAlone,
    /// The transport loses the turn that a guess names, so a repeat is played again.
    DropsTurnNumbers,
    /// The transport loses a request's id.
    DropsRequestIds,
    /// The transport loses the history that a stream resumes in.
    DropsHistories,
    /// The transport times a move half a second after it arrived.
    TimesMovesLate,
    /// The transport takes a player for the computer.
    ShowsTheComputersSide,
    /// The transport leaves out each room's sixth event.
    SkipsAnEvent,
    /// The transport leaves out the second result.
    SkipsAResult,
}

impl Bug {
    /// What an engine with this bug applies in place of `transaction`.
    pub fn miswrite(self, transaction: &Transaction) -> Transaction {
        let mut written = transaction.clone();
        let ends_a_match = transaction.adds_an_event()
            && transaction.changes.iter().any(|change| change.table == Table::Results);
        let extends_a_tournament = transaction.conditions.iter().any(|condition| {
            matches!(condition.row(), Some((Table::Heads, (_, Value::Integer(..0)))))
        });
        match self {
            Self::DropsTheLastMove if ends_a_match => written.changes.clear(),
            Self::LastWriterWins => {
                written.conditions.clear();
                written.changes.splice(..0, deletion_of_its_events(transaction).changes);
            }
            Self::ForgetsAlarms => written.changes.retain(|change| change.table != Table::Alarms),
            Self::ForgetsSeeks => written.changes.retain(|change| change.table != Table::Seeks),
            Self::ForgetsPairedRooms if extends_a_tournament => {
                written.changes.retain(|change| change.table != Table::Rooms);
            }
            Self::ForgetsDowntime => {
                for change in &mut written.changes {
                    change.values.retain(|(column, _)| *column != "downtime");
                }
            }
            Self::DropsAProfile => {
                let is_a_profile =
                    |it: &Change| (it.table, it.action) == (Table::Profiles, Action::Update);
                let place = written.changes.iter().position(is_a_profile);
                place.map(|place| written.changes.remove(place));
            }
            _ => {}
        }
        written
    }
}

/// Deletes whatever is stored where a transaction would add its events.
fn deletion_of_its_events(transaction: &Transaction) -> Transaction {
    let mut deletion = Transaction::default();
    for change in &transaction.changes {
        if (change.table, change.action) == (Table::Events, Action::Insert) {
            let key = change.values.iter().filter(|(column, _)| *column != "record");
            deletion.delete(Table::Events, key.cloned().collect());
        }
    }
    deletion
}
