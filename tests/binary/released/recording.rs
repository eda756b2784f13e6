//! What `tests/released/record` left: a database that a release wrote, and notes on what it holds.

use std::{fs, path::PathBuf};

use prost_reflect::DescriptorPool;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::process::Command;
use tokio_postgres::NoTls;

use crate::{Process, picafija, support::storage::Storage};

/// The releases that have a folder in `tests/released`, each with the format that it stores.
const VERSIONS: [(&str, u32); 2] = [("0.1.0", 1), ("0.1.1", 2)];
/// An hour after the time at which `record` starts its clock, in UTC. Release 0.1.0 was recorded
/// on another day.
pub const SOON_AFTER: &str = "2025-03-10 07:00:00";
pub const PLATFORM_KEY: &str = "the-platform-key-of-the-released-databases";

/// One release's database on one store.
pub struct Recording {
    release: PathBuf,
    store: &'static str,
    format: u32,
}

/// A room in the database.
#[derive(Deserialize)]
pub struct StoredRoom {
    /// What is special about it, in words.
    pub kind: String,
    pub code: String,
    /// Seat one's, then seat two's. Empty for a free seat and for the computer's.
    pub tokens: [String; 2],
}

/// A call, and the messages that the release answered it with, in protobuf's JSON.
#[derive(Deserialize)]
pub struct RecordedCall {
    pub method: String,
    pub token: String,
    pub request: Value,
    pub answers: Vec<Value>,
    /// The reason, if the call was refused.
    pub refusal: Option<String>,
    /// Whether the answer holds only on the day of the recording, as a leaderboard does.
    #[serde(default)]
    pub same_day: bool,
}

/// A result that retention had deleted before the recording ended.
#[derive(Deserialize)]
pub struct DeletedResult {
    pub cursor: String,
    pub code: String,
}

/// The webhook, which had begun to refuse results before the recording ended.
#[derive(Deserialize)]
pub struct FailingWebhook {
    pub url: String,
    /// The body of the first post that it refused.
    pub refused: Value,
}

/// A puzzle at which a player has had one guess.
#[derive(Deserialize)]
pub struct BegunPuzzle {
    pub date: String,
    pub secret: String,
    pub token: String,
}

impl Recording {
    /// Every release's recording on `store`, which is `sqlite` or `postgres`.
    pub fn all_on(store: &'static str) -> impl Iterator<Item = Self> {
        let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/released");
        let recording =
            move |(version, format)| Self { release: folder.join(version), store, format };
        VERSIONS.into_iter().map(recording)
    }

    /// Those whose database has format 1.
    pub fn of_format_1(store: &'static str) -> impl Iterator<Item = Self> {
        Self::all_on(store).filter(|recording| recording.format == 1)
    }

    /// Those that have profiles, puzzles, tournaments and a webhook too.
    pub fn since_format_2(store: &'static str) -> impl Iterator<Item = Self> {
        Self::all_on(store).filter(|recording| recording.format >= 2)
    }

    pub fn rooms(&self) -> Vec<StoredRoom> {
        self.read_lines("rooms.jsonl")
    }

    pub fn calls(&self) -> Vec<RecordedCall> {
        self.read_lines("calls.jsonl")
    }

    /// Oldest first.
    pub fn deleted_results(&self) -> Vec<DeletedResult> {
        self.read_lines("deleted.jsonl")
    }

    pub fn webhook(&self) -> FailingWebhook {
        self.read_lines("webhook.jsonl").remove(0)
    }

    pub fn puzzle(&self) -> BegunPuzzle {
        self.read_lines("puzzle.jsonl").remove(0)
    }

    /// The release's own protos.
    pub fn api(&self) -> DescriptorPool {
        let descriptors = fs::read(self.release.join("api.binpb")).unwrap();
        DescriptorPool::decode(descriptors.as_slice()).unwrap()
    }

    /// A copy of the database, for one test to change.
    pub async fn copy(&self) -> Storage {
        if self.store == "sqlite" {
            let storage = Storage::sqlite();
            fs::copy(self.path("database.sqlite"), storage.location()).unwrap();
            return storage;
        }
        let storage = Storage::postgres().await;
        let Storage::Postgres(url) = &storage else { unreachable!() };
        let (client, connection) = tokio_postgres::connect(url, NoTls).await.unwrap();
        tokio::spawn(connection);
        let dump = fs::read_to_string(self.path("database.sql")).unwrap();
        client.batch_execute(&dump).await.unwrap();
        storage
    }

    /// Starts today's server on `storage`.
    pub async fn serve(&self, storage: &Storage) -> Process {
        Process::start(&mut self.command(storage)).await
    }

    /// The command for that, with the keys that the release was given.
    pub fn command(&self, storage: &Storage) -> Command {
        let mut command = picafija(&self.release);
        command.arg("--database").arg(storage.location());
        command.args(["--platform-key", PLATFORM_KEY]);
        command.args(["--jwks", "jwks.json"]);
        command.args(["--jwt-issuer", "issuer", "--jwt-audience", "picafija"]);
        command
    }

    fn path(&self, name: &str) -> PathBuf {
        self.release.join(self.store).join(name)
    }

    fn read_lines<T: DeserializeOwned>(&self, name: &str) -> Vec<T> {
        let text = fs::read_to_string(self.path(name)).unwrap();
        let items: Vec<T> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert!(!items.is_empty(), "{name} is empty");
        items
    }
}
