//! A PostgreSQL of one test's own, so that the test may crash it.

use std::{fs::Permissions, os::unix::fs::PermissionsExt, process::Command, time::SystemTime};

use tempfile::TempDir;

use crate::support::storage::connect;

pub struct Database {
    folder: TempDir,
    pub url: String,
}

impl Database {
    pub async fn create() -> Self {
        let mut database = Self { folder: TempDir::new().unwrap(), url: String::new() };
        // It may run as another user.
        std::fs::set_permissions(&database.folder, Permissions::from_mode(0o755)).unwrap();
        database.url = database.run("start").await;
        database
    }

    /// Only its processes crash, so this loses nothing, and a busy disk cannot stall a recovery.
    pub async fn skip_fsync(&self) {
        let client = connect(&self.url).await;
        client.batch_execute("ALTER SYSTEM SET fsync = off").await.unwrap();
        client.batch_execute("SELECT pg_reload_conf()").await.unwrap();
    }

    pub async fn crash(&self) {
        self.run("stop").await;
    }

    pub async fn restart(&self) {
        self.run("start").await;
    }

    pub fn address(&self) -> &str {
        self.url.split(['@', '/']).nth(3).unwrap()
    }

    pub async fn up_since(&self) -> SystemTime {
        let client = connect(&self.url).await;
        client.query_one("SELECT pg_postmaster_start_time()", &[]).await.unwrap().get(0)
    }

    async fn run(&self, verb: &str) -> String {
        let output = tokio::process::Command::from(self.script(verb)).output().await.unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    fn script(&self, verb: &str) -> Command {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/postgres"));
        script.arg(verb).arg(self.folder.path().join("postgres"));
        script
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        // It fails only if the test left it stopped.
        _ = self.script("stop").output();
    }
}
