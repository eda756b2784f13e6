//! Statements, each with a time limit, and none at all while the database is known to be away.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use deadpool_postgres::{Manager, Object};
use tokio::{
    sync::{Mutex, Semaphore},
    time::{Instant, timeout_at},
};
use tokio_postgres::{
    Row,
    types::{ToSql, Type},
};

use super::connect::{Address, describe};
use crate::{
    limits,
    store::{Result, StoreError},
};

/// With their types given, a statement takes one round trip and leaves nothing in the session,
/// which is also what PgBouncer needs.
pub type Arguments<'a> = &'a [(&'a (dyn ToSql + Sync), Type)];

pub struct Pool {
    connections: deadpool_postgres::Pool,
    /// Two fewer than the connections, so that a burst of reads delays no commit and no probe.
    turns: Semaphore,
    probing: Mutex<()>,
    away: AtomicBool,
}

impl Pool {
    pub fn new(address: &Address) -> Self {
        let manager = Manager::new((*address.config).clone(), address.tls.clone());
        let connections = deadpool_postgres::Pool::builder(manager)
            .max_size(limits::POSTGRES_CONNECTIONS)
            .build();
        Self {
            connections: connections.expect("it has no timeouts that need a runtime"),
            turns: Semaphore::new(limits::POSTGRES_CONNECTIONS - 2),
            probing: Mutex::default(),
            away: false.into(),
        }
    }

    pub async fn query(&self, sql: &str, arguments: Arguments<'_>) -> Result<Vec<Row>> {
        let _turn = self.turns.acquire().await;
        self.commit(sql, arguments).await
    }

    /// For the one writer, which waits behind nothing.
    pub async fn commit(&self, sql: &str, arguments: Arguments<'_>) -> Result<Vec<Row>> {
        if self.away.load(Relaxed) {
            return Err(StoreError::Unavailable);
        }
        self.attempt(sql, arguments).await.map_err(|cause| {
            tracing::warn!(cause, "a statement failed");
            StoreError::Unavailable
        })
    }

    pub async fn one(&self, sql: &str, arguments: Arguments<'_>) -> Result<Row> {
        self.query(sql, arguments).await?.pop().ok_or(StoreError::Unavailable)
    }

    /// Runs a statement that is safe to repeat, and by it judges whether the database is there.
    pub async fn probe(&self, sql: &str, arguments: Arguments<'_>) -> Result<Row> {
        // While the database is away one probe is enough, and the rest fail at once.
        let _turn = match self.probing.try_lock() {
            Ok(turn) => turn,
            Err(_) if self.away.load(Relaxed) => return Err(StoreError::Unavailable),
            Err(_) => Some(self.probing.lock().await)
                .filter(|_| !self.away.load(Relaxed))
                .ok_or(StoreError::Unavailable)?,
        };
        let mut outcome = self.attempt(sql, arguments).await;
        if outcome.is_err() {
            // One broken connection is no outage, but the other idle ones may be broken too.
            self.connections.retain(|_, _| false);
            outcome = self.attempt(sql, arguments).await;
        }
        match (&outcome, self.away.swap(outcome.is_err(), Relaxed)) {
            (Err(cause), false) => tracing::error!(cause, "storage is failing"),
            (Ok(_), true) => tracing::info!("storage is back"),
            _ => {}
        }
        outcome.ok().and_then(|mut rows| rows.pop()).ok_or(StoreError::Unavailable)
    }

    pub fn close(&self) {
        self.away.store(true, Relaxed);
        self.connections.close();
    }

    async fn attempt(
        &self,
        sql: &str,
        arguments: Arguments<'_>,
    ) -> std::result::Result<Vec<Row>, String> {
        let deadline = Instant::now() + limits::POSTGRES_CALL;
        let connection = timeout_at(deadline, self.connections.get()).await;
        let connection = connection
            .map_err(|_| "no connection came in time")?
            .map_err(|error| describe(&error))?;
        match timeout_at(deadline, connection.query_typed(sql, arguments)).await {
            Ok(answer) => answer.map_err(|error| describe(&error)),
            Err(_) => {
                // The next statement would queue behind this one.
                drop(Object::take(connection));
                Err("no answer came in time".into())
            }
        }
    }
}
