//! Rebuilding a table that has a damaged page, where that loses nothing.
//!
//! One page of an index has entries of many rooms, and new rooms need to add theirs, so its damage
//! would spread to healthy matches. But SQLite keeps a table and each of its indexes in a tree of
//! its own. If any one of them can still give every row, the others can be made again from it.

use std::{
    collections::HashMap,
    path::Path,
    time::{Duration, Instant},
};

use rusqlite::{Connection, Result, TransactionBehavior};

use super::{file, is_corruption};

/// The least time between two checks of one table. A check reads all of it, and damage that cannot
/// be mended is met again and again.
const CHECK_GAP: Duration = Duration::from_secs(10 * 60);

/// Finds the tables that need rebuilding.
#[derive(Default)]
pub struct Mender {
    /// When each table was last checked.
    checked_at: HashMap<String, Instant>,
}

/// A damaged table, all of whose rows can be read.
pub struct Repair {
    table: String,
    /// The clause that makes a query read from the tree that is whole.
    sound_tree: String,
}

impl Mender {
    /// Checks the tables that a failed statement names, on a connection of its own.
    pub fn repairs_for(&mut self, path: &Path, sql: &str) -> Result<Vec<Repair>> {
        let connection = file::open_reader(path)?;
        let indexed = "SELECT DISTINCT tbl_name FROM sqlite_schema WHERE type = 'index'";
        let mut repairs = Vec::new();
        for table in texts(&connection, indexed, [])? {
            let is_due = self.checked_at.get(&table).is_none_or(|at| at.elapsed() >= CHECK_GAP);
            if is_due && sql.contains(&table) {
                self.checked_at.insert(table.clone(), Instant::now());
                repairs.extend(Repair::of(&connection, table)?);
            }
        }
        Ok(repairs)
    }
}

impl Repair {
    /// `None` if the table is sound, or has lost rows.
    fn of(connection: &Connection, table: String) -> Result<Option<Self>> {
        if is_sound(connection, &table)? {
            return Ok(None);
        }
        let whole_indexes = "SELECT name FROM pragma_index_list(?1) WHERE NOT partial";
        let indexes = texts(connection, whole_indexes, [&table])?;
        let indexes = indexes.iter().map(|index| format!("INDEXED BY {index}"));
        for tree in ["NOT INDEXED".into()].into_iter().chain(indexes) {
            match read_every_row(connection, &table, &tree) {
                Ok(()) => return Ok(Some(Self { table, sound_tree: tree })),
                Err(error) if is_corruption(&error) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    /// Makes the table and its indexes anew, in one transaction.
    ///
    /// SQLite cannot drop a tree that it cannot read, so the old ones are only struck from the
    /// schema. Their pages stay in the file, unused, and a backup leaves them out.
    pub fn carry_out(&self, writer: &mut Connection) -> Result<()> {
        let Self { table, sound_tree } = self;
        let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let table_then_indexes = "SELECT sql FROM sqlite_schema
                                  WHERE tbl_name = ?1 AND sql IS NOT NULL ORDER BY type DESC";
        let definitions = texts(&transaction, table_then_indexes, [table])?.join(";");
        transaction.execute_batch(&format!(
            "CREATE TABLE saved_rows AS SELECT * FROM {table} {sound_tree};
             PRAGMA writable_schema = ON;
             DELETE FROM sqlite_schema WHERE tbl_name = '{table}';
             PRAGMA writable_schema = RESET;
             {definitions};
             INSERT INTO {table} SELECT * FROM saved_rows;
             DROP TABLE saved_rows"
        ))?;
        transaction.commit()?;
        tracing::warn!(table, "a table had a damaged page, and was rebuilt with nothing lost");
        Ok(())
    }
}

/// Whether every page of a table and of its indexes can be read.
fn is_sound(connection: &Connection, table: &str) -> Result<bool> {
    match texts(connection, &format!("PRAGMA quick_check({table})"), []) {
        Err(error) if is_corruption(&error) => Ok(false),
        findings => Ok(findings? == ["ok"]),
    }
}

fn read_every_row(connection: &Connection, table: &str, tree: &str) -> Result<()> {
    let mut statement = connection.prepare(&format!("SELECT * FROM {table} {tree}"))?;
    statement.query_map([], |_| Ok(()))?.collect()
}

/// The first column of a query's answer.
fn texts(
    connection: &Connection,
    sql: &str,
    arguments: impl rusqlite::Params,
) -> Result<Vec<String>> {
    connection.prepare(sql)?.query_map(arguments, |row| row.get(0))?.collect()
}
