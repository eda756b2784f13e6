//! Copying a SQLite database into PostgreSQL: all of it, in one transaction, or nothing.

use std::{error::Error, path::Path, pin::pin};

use rusqlite::types::Value;
use tokio::{sync::mpsc, task::spawn_blocking};
use tokio_postgres::{
    Transaction,
    binary_copy::BinaryCopyInWriter,
    types::{ToSql, Type},
};

use super::connect::{Address, describe};
use crate::store::sqlite::Database;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const ROWS_PER_REPORT: u64 = 50_000;

/// `progress` hears how many rows are copied, and of how many.
pub async fn import(
    file: &Path,
    url: &str,
    progress: impl FnMut(u64, u64),
) -> std::result::Result<(), String> {
    // Opening would create a file that is missing. It also locks it against any server.
    let file = file.canonicalize().map_err(|error| error.to_string())?;
    let source = Database::open(&file).map_err(|error| error.to_string())?;
    let mut client = Address::parse(url)?.prepare().await?;
    let copying = async {
        let transaction = client.transaction().await?;
        copy_all(source, &transaction, progress).await?;
        Result::Ok(transaction.commit().await?)
    };
    copying.await.map_err(|error| describe(&*error))
}

async fn copy_all(
    mut source: Database,
    target: &Transaction<'_>,
    mut progress: impl FnMut(u64, u64),
) -> Result<()> {
    target.batch_execute("LOCK TABLE picafija.rooms; SELECT picafija.be_durable()").await?;
    let sql =
        "SELECT EXISTS (SELECT FROM picafija.rooms) OR pruned_through > 0 FROM picafija.retention";
    if target.query_one(sql, &[]).await?.get(0) {
        return Err("the PostgreSQL database has matches of its own".into());
    }
    // Asking the file for its tables means that none can be forgotten.
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
    let tables: Vec<String> = source
        .connection
        .prepare(sql)?
        .query_map([], |row| row.get(0))?
        .collect::<rusqlite::Result<_>>()?;
    let number = |sql: String| source.connection.query_row(&sql, [], |row| row.get::<_, i64>(0));
    let total = tables
        .iter()
        .map(|table| number(format!("SELECT count(*) FROM {table}")))
        .sum::<rusqlite::Result<i64>>()? as u64;

    // Retention may have deleted the rows with the highest numbers, and cursors still name them.
    let mut restarts = String::new();
    for (table, column) in [("rooms", "id"), ("results", "position")] {
        let last = number(format!(
            "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = '{table}'"
        ))?;
        restarts += &format!("ALTER TABLE picafija.{table} ALTER {column} RESTART {};", last + 1);
    }
    target.batch_execute(&restarts).await?;

    let mut copied = 0;
    for table in tables {
        source = copy_table(source, target, table, || {
            copied += 1;
            if copied % ROWS_PER_REPORT == 0 || copied == total {
                progress(copied, total);
            }
        })
        .await?;
    }
    Ok(())
}

async fn copy_table(
    source: Database,
    target: &Transaction<'_>,
    table: String,
    mut copied_one: impl FnMut(),
) -> Result<Database> {
    target.batch_execute(&format!("DELETE FROM picafija.{table}")).await?;
    let shape = target.prepare(&format!("SELECT * FROM picafija.{table}")).await?;
    let (names, types): (Vec<_>, Vec<_>) =
        shape.columns().iter().map(|column| (column.name(), column.type_().clone())).unzip();
    let sink = target.copy_in(&format!("COPY picafija.{table} FROM STDIN BINARY")).await?;
    let mut sink = pin!(BinaryCopyInWriter::new(sink, &types));

    let (sender, mut rows) = mpsc::channel::<Vec<Value>>(1024);
    let (select, width) = (format!("SELECT {} FROM {table}", names.join(", ")), names.len());
    let reading = spawn_blocking(move || {
        for row in source
            .connection
            .prepare(&select)?
            .query_map([], |row| (0..width).map(|column| row.get(column)).collect())?
        {
            sender.blocking_send(row?).map_err(|_| "the copy stopped")?;
        }
        Result::Ok(source)
    });
    while let Some(row) = rows.recv().await {
        sink.as_mut()
            .write_raw(row.into_iter().zip(&types).map(convert).collect::<Vec<_>>())
            .await?;
        copied_one();
    }
    let source = reading.await??;
    sink.finish().await?;
    target.batch_execute(&format!("ANALYZE picafija.{table}")).await?;
    Ok(source)
}

fn convert((value, wanted): (Value, &Type)) -> Box<dyn ToSql + Send + Sync> {
    match value {
        Value::Integer(number) if *wanted == Type::BOOL => Box::new(number != 0),
        Value::Integer(number) => Box::new(number),
        Value::Real(number) => Box::new(number),
        Value::Text(text) => Box::new(text),
        Value::Blob(bytes) => Box::new(bytes),
        Value::Null if *wanted == Type::BYTEA => Box::new(None::<Vec<u8>>),
        Value::Null => Box::new(None::<i64>),
    }
}
