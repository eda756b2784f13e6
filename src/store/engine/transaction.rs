//! A write, as data: the rows that must be so, and the rows to change if they are.

use std::collections::HashSet;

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
    /// Rows that must exist. They stay as they are until the transaction has committed.
    pub conditions: Vec<Change>,
    pub changes: Vec<Change>,
    /// The last moment at which it may be applied.
    pub expires_at: Option<Time>,
    /// Whether it deletes what people have said, of which the disk should keep no trace.
    pub erases: bool,
    /// What other nodes should hear once it has committed.
    pub notice: Option<Notice>,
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
    Insert,
    Update,
    Delete,
}

impl Transaction {
    /// Makes it a conflict unless the table has a row with these cells.
    pub fn require(&mut self, table: Table, filter: Cells) {
        self.conditions.push(Change::new(table, Action::Require, Vec::new(), filter));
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

    /// Makes it a conflict if it is applied after `moment`.
    pub fn expire_by(&mut self, moment: Time) {
        self.expires_at = Some(self.expires_at.map_or(moment, |earlier| earlier.min(moment)));
    }

    /// Whether no two of its steps change the same row. PostgreSQL would apply only one of them.
    pub fn changes_each_row_once(&self) -> bool {
        let mut rows = HashSet::new();
        self.changes.iter().filter_map(Change::row).all(|row| rows.insert(row))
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
        assert_eq!(filter.is_empty(), action == Action::Insert, "only an insert has no filter");
        assert!(filter.iter().all(|(_, value)| *value != Value::Null), "null equals nothing");
        Self { table, action, values, filter }
    }

    /// The table and key of the existing rows that it applies to. An insert has none.
    pub fn row(&self) -> Option<(Table, &(&'static str, Value))> {
        Some((self.table, self.filter.first()?))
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
