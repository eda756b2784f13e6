//! Starting the binary with some settings for PostgreSQL, to see whether it serves.

use std::{ffi::OsStr, path::Path};

use picafija::{ErrorKind, Server, proto::Rules};
use tokio::process::Command;

use crate::{
    BINARY, Process, complaint, program,
    support::{
        storage::{Storage, connect},
        *,
    },
};

/// A `--database` with its variables. No other `PG*` variable reaches the binary.
#[derive(Clone, Debug)]
pub struct Trial<'a> {
    /// The working folder, which is also the home folder.
    folder: &'a Path,
    database: String,
    variables: Vec<(&'a str, String)>,
}

impl<'a> Trial<'a> {
    pub fn new(folder: &'a Path, database: impl Into<String>) -> Self {
        Self { folder, database: database.into(), variables: Vec::new() }
    }

    /// The same, with more options after a URL.
    pub fn and(&self, options: &str) -> Self {
        let joint = if self.database.contains('?') { '&' } else { '?' };
        Self { database: format!("{}{joint}{options}", self.database), ..self.clone() }
    }

    /// The same, with a variable set.
    pub fn with(&self, name: &'a str, value: impl AsRef<OsStr>) -> Self {
        let mut trial = self.clone();
        trial.variables.push((name, value.as_ref().to_str().unwrap().into()));
        trial
    }

    /// Starts a node, and checks that it can store a room.
    pub async fn start(&self) -> Process {
        println!("starting {self:?}");
        let node = Process::start(self.command(BINARY).args(["--database", &self.database])).await;
        Caller::new(&node.url).create("Ana", Rules::default()).await.unwrap();
        node
    }

    /// Checks that a node serves, and returns its log.
    pub async fn serves(&self) -> String {
        let log = self.start().await.signal("TERM").await.stderr;
        String::from_utf8(log).unwrap()
    }

    /// Checks that a node stops with one line, which has `cause` and no part of the settings.
    pub async fn is_refused(&self, cause: &str) {
        println!("starting {self:?}");
        let line = complaint(self.command(BINARY).args(["--database", &self.database])).await;
        assert!(line.contains(cause), "{line}");
        for value in ["hidden", "test-password", "tester", "test_", "localhost", "127.0.0.1"] {
            assert!(!line.contains(value), "{line}");
        }
    }

    pub async fn suits_psql(&self) -> bool {
        let mut psql = self.command("psql");
        psql.args(["--no-password", "--command", "SELECT", &self.database]);
        soon(psql.output()).await.unwrap().status.success()
    }

    pub fn command(&self, name: &str) -> Command {
        let mut command = program(name, self.folder);
        for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("PG")) {
            command.env_remove(name);
        }
        command.env("HOME", self.folder).env("PGSYSCONFDIR", self.folder);
        command.envs(self.variables.iter().cloned());
        command
    }
}

/// A new database on the suite's server, in the parts that a keyword string has.
pub struct Parts {
    pub url: String,
    pub port: String,
    pub name: String,
}

impl Parts {
    pub async fn of_new_database() -> Self {
        let Storage::Postgres(url) = Storage::postgres().await else { unreachable!() };
        let (port, name) = url.rsplit_once(':').unwrap().1.split_once('/').unwrap();
        Self { port: port.into(), name: name.into(), url }
    }
}

/// Locks a table that a node needs, and waits until the node has had a waiting statement stopped.
pub async fn assert_a_held_up_statement_is_cancelled(url: &str) {
    let (observer, other_program) = (connect(url).await, connect(url).await);
    let waiting = async || -> Vec<String> {
        let sql = "SELECT concat(pid, query_start) FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event_type = 'Lock'";
        observer.query(sql, &[]).await.unwrap().iter().map(|row| row.get(0)).collect()
    };
    other_program.batch_execute("BEGIN; LOCK TABLE events").await.unwrap();
    let mut held_up = Vec::new();
    until(async || {
        held_up = waiting().await;
        !held_up.is_empty()
    })
    .await;
    until(async || waiting().await.iter().all(|it| !held_up.contains(it))).await;
}

/// The kind of error with which the library refuses a database.
pub async fn kind_of_refusal(database: &str) -> ErrorKind {
    let Err(error) = soon(Server::builder().database(database).open()).await else {
        panic!("{database} opened")
    };
    println!("{database}: {error}");
    error.kind()
}
