//! What only this suite does to a database.

use std::process::Stdio;

use sha2::{Digest, Sha256};
use tokio::process::Command;

use crate::support::storage::{Lockout, Storage, connect};

impl Storage {
    /// Another program's lock, under which the server can read but cannot store a room or a move.
    pub async fn hold_writes(&self) -> Lockout {
        let Self::Postgres(url) = self else { return self.lock_out().await };
        let other_program = connect(url).await;
        other_program.batch_execute("BEGIN; LOCK TABLE events IN EXCLUSIVE MODE").await.unwrap();
        Lockout::Postgres(other_program)
    }

    /// A new database with what this one holds now, made as an operator would make it.
    pub async fn backup(&self) -> Self {
        let Self::Postgres(url) = self else {
            let copy = Self::sqlite();
            picafija::backup(self.location(), copy.location()).unwrap();
            return copy;
        };
        let copy = Self::postgres().await;
        let script = r#"pg_dump "$1" | psql --quiet --set ON_ERROR_STOP=1 "$2""#;
        let mut shell = Command::new("bash");
        shell.args(["-o", "pipefail", "-c", script, "backup", url]).arg(copy.location());
        assert!(shell.stdout(Stdio::null()).status().await.unwrap().success());
        copy
    }

    /// Marks a room as needing `format`, with the checksum that a server would give it.
    pub async fn set_format_of_room(&self, code: &str, format: u32) {
        let room = format!("(SELECT id FROM rooms WHERE code = '{code}')");
        let setup = self.bytes(&format!("SELECT setup FROM rooms WHERE id = {room}")).await;
        let log = format!("SELECT record FROM events WHERE room = {room} ORDER BY seq");
        let mut sum = checksum(&[code.as_bytes(), &setup[0]]);
        for (seq, record) in (1_u32..).zip(self.bytes(&log).await) {
            sum = checksum(&[&sum, &seq.to_be_bytes(), &record]);
        }
        let sealed = i64::from_be_bytes(checksum(&[&sum, &format.to_be_bytes()]));
        let head = format!("format = {format}, checksum = {sealed}");
        self.execute(&format!("UPDATE heads SET {head} WHERE room = {room}")).await;
    }

    /// The answer to a query for one column of bytes.
    async fn bytes(&self, sql: &str) -> Vec<Vec<u8>> {
        if let Self::Postgres(url) = self {
            let rows = connect(url).await.query(sql, &[]).await.unwrap();
            return rows.iter().map(|row| row.get(0)).collect();
        }
        let file = rusqlite::Connection::open(self.location()).unwrap();
        let mut query = file.prepare(sql).unwrap();
        query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    }
}

/// The stored format's checksum of some byte strings.
fn checksum(parts: &[&[u8]]) -> [u8; 8] {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u32).to_be_bytes());
        hash.update(part);
    }
    *hash.finalize().first_chunk().unwrap()
}
