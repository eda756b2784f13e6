//! A PostgreSQL of one test's own, so that the test may crash it.

use std::{
    fs::Permissions, os::unix::fs::PermissionsExt, path::PathBuf, process::Command,
    time::SystemTime,
};

use tempfile::TempDir;

use crate::support::{storage::connect, until};

pub struct Database {
    folder: TempDir,
    pub url: String,
}

impl Database {
    pub async fn create() -> Self {
        let mut database = Self::not_yet_made();
        database.url = run(database.script("start")).await;
        database
    }

    /// Starts a copy that streams this one's commits. They do not wait for it.
    pub async fn add_standby(&self) -> Self {
        let mut standby = Self::not_yet_made();
        let mut script = standby.script("follow");
        script.arg(&self.url);
        standby.url = run(script).await;
        standby
    }

    /// Starts a PgBouncer in transaction mode, before the server at a URL.
    pub async fn pooler_for(url: &str) -> Self {
        let mut pooler = Self::not_yet_made();
        let mut script = pooler.script("pool");
        script.arg(url);
        pooler.url = run(script).await;
        pooler
    }

    /// Lets a standby have every commit so far, and none after.
    pub async fn catch_up_and_stop_following(&self, primary: &Self) {
        let primary = connect(&primary.url).await;
        let written = primary.query_one("SELECT pg_current_wal_flush_lsn()::text", &[]).await;
        let written: String = written.unwrap().get(0);
        self.wait_until(&format!("pg_last_wal_replay_lsn() >= '{written}'")).await;
        self.configure("primary_conninfo = ''").await;
        self.wait_until("NOT EXISTS (SELECT FROM pg_stat_wal_receiver)").await;
    }

    /// Makes a primary's commits wait until a standby has them.
    pub async fn require_a_standby(&self) {
        self.configure("synchronous_standby_names = '*'").await;
        self.wait_until("EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')").await;
    }

    /// Makes a standby a primary.
    pub async fn promote(&self) {
        self.wait_until("pg_promote()").await;
    }

    /// Only its processes crash, so this loses nothing, and a busy disk cannot stall a recovery.
    pub async fn skip_fsync(&self) {
        self.configure("fsync = off").await;
    }

    pub async fn crash(&self) {
        run(self.script("stop")).await;
    }

    pub async fn restart(&self) {
        run(self.script("start")).await;
    }

    pub fn address(&self) -> &str {
        self.url.split(['@', '/']).nth(3).unwrap()
    }

    pub fn port(&self) -> &str {
        self.address().split_once(':').unwrap().1
    }

    /// The folder with its `log`, its `cert.pem` and `key.pem`, and its `data`.
    pub fn folder(&self) -> PathBuf {
        self.folder.path().join("postgres")
    }

    /// Starts it again with more lines in `postgresql.conf`, and with `access` as `pg_hba.conf`.
    pub async fn restart_with(&self, settings: &str, access: &str) {
        self.crash().await;
        let file = self.folder().join("data/postgresql.conf");
        let earlier = std::fs::read_to_string(&file).unwrap();
        std::fs::write(file, format!("{earlier}fsync = off\n{settings}\n")).unwrap();
        std::fs::write(self.folder().join("data/pg_hba.conf"), access).unwrap();
        self.restart().await;
    }

    pub async fn up_since(&self) -> SystemTime {
        let client = connect(&self.url).await;
        client.query_one("SELECT pg_postmaster_start_time()", &[]).await.unwrap().get(0)
    }

    fn not_yet_made() -> Self {
        let folder = TempDir::new().unwrap();
        // It may run as another user.
        std::fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        Self { folder, url: String::new() }
    }

    async fn configure(&self, setting: &str) {
        let client = connect(&self.url).await;
        client.batch_execute(&format!("ALTER SYSTEM SET {setting}")).await.unwrap();
        client.batch_execute("SELECT pg_reload_conf()").await.unwrap();
    }

    async fn wait_until(&self, condition: &str) {
        let (client, sql) = (connect(&self.url).await, format!("SELECT {condition}"));
        until(async || client.query_one(&sql, &[]).await.unwrap().get(0)).await;
    }

    fn script(&self, verb: &str) -> Command {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/postgres"));
        script.arg(verb).arg(self.folder());
        script
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        // It fails only if the test left it stopped.
        _ = self.script("stop").output();
    }
}

/// Runs a script that must succeed, and returns what it printed.
async fn run(script: Command) -> String {
    let output = tokio::process::Command::from(script).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}
