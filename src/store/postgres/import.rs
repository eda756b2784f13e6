//! Copying a SQLite database into PostgreSQL: all of it, in one transaction, or nothing.

use std::{error::Error, path::Path, pin::pin};

use rusqlite::types::Value;
use tokio::{sync::mpsc, task::spawn_blocking};
use tokio_postgres::{
    Transaction,
    binary_copy::BinaryCopyInWriter,
    types::{ToSql, Type},
};

use super::{address::Address, errors::describe, schema};
use crate::store::{OpenError, sqlite::Database};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Rows that are copied between two reports of progress.
const ROWS_PER_REPORT: u64 = 50_000;
/// Rows that may wait between the thread that reads them and the task that sends them.
const ROWS_IN_FLIGHT: usize = 1024;

/// Copies a file. `progress` hears how many rows are copied, and of how many.
///
/// A file of an older format has its tables upgraded first. What is left of that upgrade is copied
/// with it, and done by the first node to start.
pub async fn import(
    file: &Path,
    url: &str,
    progress: impl FnMut(u64, u64),
) -> std::result::Result<(), OpenError> {
    let address = Address::parse(url).map_err(OpenError::BadAddress)?;
    // Opening would create a file that is missing.
    let file = file.canonicalize()?;
    let mut client = schema::connect_and_migrate(&address).await?;
    let transaction = client.transaction().await?;
    claim(&transaction).await?;
    // This locks the file against any server, and upgrades it, so it waits until the target is sure.
    let source = Database::open(&file)?;
    let copied = copy_all(source, &transaction, progress).await;
    copied.map_err(|error| match error.downcast::<tokio_postgres::Error>() {
        Ok(error) => OpenError::from(*error),
        Err(error) => OpenError::Unusable(describe(&*error)),
    })?;
    Ok(transaction.commit().await?)
}

/// Keeps nodes out of the target, which must have no matches.
async fn claim(target: &Transaction<'_>) -> std::result::Result<(), OpenError> {
    target.batch_execute("LOCK TABLE picafija.rooms; SELECT picafija.be_durable()").await?;
    let sql = "SELECT EXISTS (SELECT FROM picafija.rooms)
                   OR EXISTS (SELECT FROM picafija.profiles)
                   OR EXISTS (SELECT FROM picafija.tournaments)
                   OR EXISTS (SELECT FROM picafija.consumers WHERE position > 0)";
    match target.query_one(sql, &[]).await?.get(0) {
        true => Err(OpenError::Unusable(
            "the PostgreSQL database has players or matches of its own".into(),
        )),
        false => Ok(()),
    }
}

async fn copy_all(
    mut source: Database,
    target: &Transaction<'_>,
    mut progress: impl FnMut(u64, u64),
) -> Result<()> {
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

    // Retention may have deleted the last results, and cursors still name their positions.
    let last_result =
        number("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'results'".into())?;
    let restart =
        format!("ALTER TABLE picafija.results ALTER position RESTART {}", last_result + 1);
    target.batch_execute(&restart).await?;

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

    // Moving undoes nothing, so the history goes on, unless the file itself had gone back.
    let sql = "UPDATE picafija.histories SET identity = picafija.identity() WHERE identity = $1";
    target.execute(sql, &[&source.identity()]).await?;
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

    let (sender, mut rows) = mpsc::channel::<Vec<Value>>(ROWS_IN_FLIGHT);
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

/// A SQLite value as one of the type that its PostgreSQL column has.
fn convert((value, wanted): (Value, &Type)) -> Box<dyn ToSql + Send + Sync> {
    match value {
        Value::Integer(number) if *wanted == Type::BOOL => Box::new(number != 0),
        Value::Integer(number) => Box::new(number),
        Value::Real(number) => Box::new(number),
        Value::Text(text) => Box::new(text),
        Value::Blob(bytes) => Box::new(bytes),
        Value::Null => match *wanted {
            Type::BOOL => Box::new(None::<bool>),
            Type::BYTEA => Box::new(None::<Vec<u8>>),
            Type::TEXT => Box::new(None::<String>),
            _ => Box::new(None::<i64>),
        },
    }
}
