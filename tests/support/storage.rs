//! A database of a test's own, of either kind.

use std::path::PathBuf;

use tempfile::TempDir;
use tokio_postgres::NoTls;

pub enum Storage {
    Sqlite(TempDir),
    Postgres(String),
}

/// While it lives, the server can neither read nor write.
pub enum Lockout {
    Sqlite(#[allow(dead_code)] rusqlite::Connection),
    Postgres(#[allow(dead_code)] tokio_postgres::Client),
}

pub async fn connect(url: &str) -> tokio_postgres::Client {
    let (client, connection) = tokio_postgres::connect(url, NoTls).await.unwrap();
    tokio::spawn(connection);
    client.batch_execute("SET search_path = picafija").await.unwrap();
    client
}

/// The URL of the database that `url` names, on the server that `server` names.
pub fn same_database_at(server: &str, url: &str) -> String {
    format!("{}/{}", server.rsplit_once('/').unwrap().0, url.rsplit_once('/').unwrap().1)
}

impl Storage {
    /// SQLite, unless `PICAFIJA_TEST_STORE` is `postgres`.
    pub async fn chosen() -> Self {
        match std::env::var("PICAFIJA_TEST_STORE").as_deref() {
            Ok("postgres") => Self::postgres().await,
            Err(_) => Self::sqlite(),
            Ok(other) => panic!("no store is called {other}"),
        }
    }

    pub fn sqlite() -> Self {
        Self::Sqlite(TempDir::new().unwrap())
    }

    /// A new database on the server that `tests/postgres` started.
    pub async fn postgres() -> Self {
        let server = std::env::var("PICAFIJA_TEST_POSTGRES").expect("tests/run starts PostgreSQL");
        let name = format!("test_{:x}", rand::random::<u64>());
        connect(&server).await.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        Self::Postgres(format!("{}/{name}", server.rsplit_once('/').unwrap().0))
    }

    /// What `--database` takes. It leads through the pooler at `PICAFIJA_TEST_POOLER`, if that is
    /// set. A test's own statements never do, since they keep things in their session.
    pub fn location(&self) -> PathBuf {
        match self {
            Self::Sqlite(folder) => folder.path().join("test.db"),
            Self::Postgres(url) => match std::env::var("PICAFIJA_TEST_POOLER") {
                Ok(pooler) => same_database_at(&pooler, url).into(),
                Err(_) => url.into(),
            },
        }
    }

    pub async fn execute(&self, sql: &str) {
        match self {
            Self::Sqlite(_) => self.open_file().execute_batch(sql).unwrap(),
            Self::Postgres(url) => connect(url).await.batch_execute(sql).await.unwrap(),
        }
    }

    pub async fn count(&self, rows: &str) -> i64 {
        let sql = format!("SELECT count(*) FROM {rows}");
        match self {
            Self::Sqlite(_) => self.open_file().query_row(&sql, [], |row| row.get(0)).unwrap(),
            Self::Postgres(url) => connect(url).await.query_one(&sql, &[]).await.unwrap().get(0),
        }
    }

    pub async fn lock_out(&self) -> Lockout {
        match self {
            Self::Sqlite(_) => {
                let other_program = self.open_file();
                other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
                Lockout::Sqlite(other_program)
            }
            Self::Postgres(url) => {
                let other_program = connect(url).await;
                other_program
                    .batch_execute("BEGIN; LOCK TABLE rooms, events, puzzles, uptime")
                    .await
                    .unwrap();
                Lockout::Postgres(other_program)
            }
        }
    }

    fn open_file(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.location()).unwrap()
    }
}
