//! A write, as data: the rows that must be so, and the rows to change if they are.

use std::collections::HashMap;

use super::Value;
use crate::{
    game::Time,
    store::{Notice, tables::Table},
};

/// Some of a row's cells, each with its column's name.
pub type Cells = Vec<(&'static str, Value)>;

/// Row changes that are made together or not at all. It may change each row only once.
#[derive(Clone, Default)]
#[must_use]
pub struct Transaction {
    /// Rows that must exist, or must not.
    pub conditions: Vec<Change>,
    pub changes: Vec<Change>,
    /// The last moment at which it may be applied.
    pub expires_at: Option<Time>,
    /// How soon the disk should keep no trace of what it deletes. `None` if that does not matter.
    pub erases: Option<Urgency>,
    /// What every node should hear once it has committed.
    pub notices: Vec<Notice>,
}

/// How soon the disk should be rid of what people have said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Within a few seconds, together with whatever else is deleted by then.
    Soon,
    /// Before the commit is reported, unless a reader is in the way.
    AtOnce,
}

/// One step of a transaction.
#[derive(Clone)]
pub struct Change {
    pub table: Table,
    pub action: Action,
    /// The cells to write.
    pub values: Cells,
    /// The cells that a row must have for the step to apply to it. The first is the table's key.
    pub filter: Cells,
}

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Require,
    Forbid,
    Insert,
    Ensure,
    Update,
    Delete,
}

impl Transaction {
    /// Makes it a conflict unless the table has a row with these cells. The row then stays as it
    /// is until the transaction has committed.
    pub fn require(&mut self, table: Table, filter: Cells) {
        self.conditions.push(Change::new(table, Action::Require, Vec::new(), filter));
    }

    /// Makes it a conflict if the table has a row with these cells. It locks nothing, so it misses a
    /// row that another node commits at the same moment.
    pub fn forbid(&mut self, table: Table, filter: Cells) {
        self.conditions.push(Change::new(table, Action::Forbid, Vec::new(), filter));
    }

    /// Adds a row, unless its key is taken. The first cell is the table's key.
    pub fn ensure(&mut self, table: Table, values: Cells) {
        self.changes.push(Change::new(table, Action::Ensure, values, Vec::new()));
    }

    /// Adds a row. If one of its unique keys is taken, the transaction is a conflict.
    pub fn insert(&mut self, table: Table, values: Cells) {
        self.changes.push(Change::new(table, Action::Insert, values, Vec::new()));
    }

    /// Changes the rows that have the cells of `filter`, if there are any.
    pub fn update(&mut self, table: Table, filter: Cells, values: Cells) {
        self.changes.push(Change::new(table, Action::Update, values, filter));
    }

    /// Deletes the rows that have the cells of `filter`, if there are any.
    pub fn delete(&mut self, table: Table, filter: Cells) {
        self.changes.push(Change::new(table, Action::Delete, Vec::new(), filter));
    }

    /// Takes on all of another transaction, which must change none of the same rows.
    pub fn extend(&mut self, other: Self) {
        let Self { conditions, changes, expires_at, erases, notices } = other;
        self.conditions.extend(conditions);
        self.changes.extend(changes);
        expires_at.into_iter().for_each(|moment| self.expire_by(moment));
        self.erases = self.erases.max(erases);
        self.notices.extend(notices);
    }

    /// Makes it a conflict if it is applied after `moment`.
    pub fn expire_by(&mut self, moment: Time) {
        self.expires_at = Some(self.expires_at.map_or(moment, |earlier| earlier.min(moment)));
    }

    /// Whether no two of its steps change the same row. PostgreSQL would apply only one of them.
    pub fn changes_each_row_once(&self) -> bool {
        let mut by_key: HashMap<_, Vec<&Change>> = HashMap::new();
        self.changes.iter().all(|change| {
            let Some(key) = change.row() else { return true };
            let earlier = by_key.entry(key).or_default();
            let is_apart = earlier.iter().all(|other| change.has_other_rows_than(other));
            earlier.push(change);
            is_apart
        })
    }

    /// Whether it adds an event, as every move does.
    pub fn adds_an_event(&self) -> bool {
        let adds =
            |change: &Change| (change.table, change.action) == (Table::Events, Action::Insert);
        self.changes.iter().any(adds)
    }
}

impl Change {
    fn new(table: Table, action: Action, values: Cells, filter: Cells) -> Self {
        let adds_a_row = matches!(action, Action::Insert | Action::Ensure);
        assert_eq!(filter.is_empty(), adds_a_row, "only a new row has no filter");
        assert!(filter.iter().all(|(_, value)| *value != Value::Null), "null equals nothing");
        Self { table, action, values, filter }
    }

    /// The table and key of the existing rows that it locks, if it locks any.
    pub fn row(&self) -> Option<(Table, &(&'static str, Value))> {
        Some((self.table, self.filter.first()?)).filter(|_| self.action != Action::Forbid)
    }

    /// Whether their filters want different values in some column.
    fn has_other_rows_than(&self, other: &Self) -> bool {
        let contradicts = |(column, value): &(&str, Value)| {
            other.filter.iter().any(|theirs| theirs.0 == *column && theirs.1 != *value)
        };
        self.filter.iter().any(contradicts)
    }

    /// Whether the two differ only in their cells' values, so that one statement serves both.
    pub fn has_same_shape_as(&self, other: &Self) -> bool {
        let outline = |step: &Self| (step.table, step.action, step.values.len());
        let column = |cell: &(&'static str, Value)| cell.0;
        outline(self) == outline(other) && self.cells().map(column).eq(other.cells().map(column))
    }

    /// The cells of `values`, and then those of `filter`.
    pub fn cells(&self) -> impl Iterator<Item = &(&'static str, Value)> {
        self.values.iter().chain(&self.filter)
    }
}

/// Builds [`Cells`]: `cells! { room: id, seq: 7 }`.
macro_rules! cells {
    ($($column:ident: $value:expr),* $(,)?) => {
        vec![$((stringify!($column), $crate::store::engine::Value::from($value))),*]
    };
}

pub(crate) use cells;
