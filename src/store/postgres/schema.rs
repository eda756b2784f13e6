//! Making the schema ours, and bringing its tables to the current format.

use tokio::time::sleep;
use tokio_postgres::{Client, error::SqlState};

use super::address::{Address, Connected};
use crate::{
    limits,
    store::{FORMAT, OpenError},
};

/// The SQL that brings a schema to each format. Its version is how many of these it has had.
/// Released ones never change.
const MIGRATIONS: [&str; FORMAT as usize] = [include_str!("v1.sql"), include_str!("v2.sql")];

/// How often a migration is tried while other programs hold its tables.
const MIGRATION_TRIES: usize = 100;

/// A connection of its own, to a schema whose tables are current.
pub async fn connect_and_migrate(address: &Address) -> Result<Client, OpenError> {
    let Connected { mut client, io, .. } = address.connect().await?;
    tokio::spawn(io);
    for _ in 0..MIGRATION_TRIES {
        match migrate(&mut client).await {
            Err(error) if is_contention(&error) => sleep(limits::ALIVE_PERIOD).await,
            migrated => return migrated?.map(|()| client),
        }
    }
    Err(OpenError::Unavailable("another program keeps its tables locked".into()))
}

/// Migrates in one transaction. The inner error says why the schema is not one to migrate.
async fn migrate(client: &mut Client) -> Result<Result<(), OpenError>, tokio_postgres::Error> {
    let transaction = client.transaction().await?;
    // Nodes that start together take turns, and one that freezes here loses its turn. Older nodes
    // take their locks in another order, so this gives way before one of theirs is called a deadlock.
    let take_turn = "SET LOCAL idle_in_transaction_session_timeout = '10s';
                     SELECT pg_advisory_xact_lock(1350125162, 0);
                     SET LOCAL lock_timeout = '500ms'";
    transaction.batch_execute(take_turn).await?;
    let sql = "SELECT current_setting('transaction_isolation') = 'read committed',
                      to_regnamespace('picafija') IS NOT NULL,
                      to_regclass('picafija.version') IS NOT NULL,
                      EXISTS (SELECT FROM pg_class WHERE relnamespace = to_regnamespace('picafija'))";
    let found = transaction.query_typed_one(sql, &[]).await?;
    let [read_committed, has_schema, is_ours, has_tables]: [bool; 4] =
        std::array::from_fn(|column| found.get(column));
    let unusable = |cause: &str| Ok(Err(OpenError::Unusable(cause.into())));
    if !read_committed {
        return unusable("its default_transaction_isolation must be 'read committed'");
    }
    if has_tables && !is_ours {
        return unusable("its schema `picafija` holds tables that are not ours");
    }
    if !has_schema {
        transaction.batch_execute("CREATE SCHEMA picafija").await?;
    }
    if !is_ours {
        transaction.batch_execute("CREATE TABLE picafija.version AS SELECT 0 AS number").await?;
    }
    let version = transaction.query_typed_one("SELECT number FROM picafija.version", &[]).await?;
    let version = version.get::<_, i32>(0).cast_unsigned();
    let Some(pending) = MIGRATIONS.get(version as usize..) else {
        return Ok(Err(OpenError::TooNew(version)));
    };
    for migration in pending {
        transaction.batch_execute(migration).await?;
    }
    // The version is set once, at the end. Its table has no key before format 2, and PostgreSQL
    // refuses to update a table without one if a publication covers it.
    if !pending.is_empty() {
        transaction
            .batch_execute(&format!("UPDATE picafija.version SET number = {FORMAT}"))
            .await?;
    }
    // Otherwise the first commit would be refused, and that would pass for an outage.
    let sql = "SELECT has_table_privilege('picafija.events', 'INSERT')";
    if !transaction.query_typed_one(sql, &[]).await?.get::<_, bool>(0) {
        return unusable("its user may not write to the tables of the schema `picafija`");
    }
    transaction.commit().await.map(Ok)
}

fn is_contention(error: &tokio_postgres::Error) -> bool {
    matches!(error.code(), Some(&SqlState::LOCK_NOT_AVAILABLE | &SqlState::T_R_DEADLOCK_DETECTED))
}
