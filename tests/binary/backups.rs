//! Putting a backup in place, the right way and the wrong ways, and erasing matches from the file.

use std::{
    collections::BTreeMap,
    fs,
    os::unix::fs::{MetadataExt, chown},
    path::{Path, PathBuf},
};

use futures_util::future::join_all;
use picafija::proto::Rules;
use rusqlite::{Connection, backup::Progress};
use tempfile::{TempDir, tempdir};

use crate::{Process, complaint, picafija, support::*};

const DATABASE: &str = "picafija.db";
const LOG: &str = "picafija.db-wal";
const COPY: &str = "copy.db";

/// The ways in which operators copy a database.
#[derive(Clone, Copy, Debug)]
enum Method {
    OurBackup,
    SqlitesBackup,
    CopyWhileStopped,
}

/// A server that was killed, some time after a backup.
struct Crash {
    folder: TempDir,
    /// A player whose match has no guess in the backup, and one in the database.
    ana: Caller,
}

impl Crash {
    async fn after_a_backup(method: Method) -> Self {
        let folder = tempdir().unwrap();
        let [database, copy] = [DATABASE, COPY].map(|name| folder.path().join(name));
        let mut server = Process::start(&mut picafija(folder.path())).await;
        let (ana, _) = started_match(&server.url, Rules::default()).await;
        match method {
            Method::OurBackup => _ = run(folder.path(), &["backup", COPY]).await,
            Method::SqlitesBackup => {
                Connection::open(database)
                    .unwrap()
                    .backup("main", copy, None::<fn(Progress)>)
                    .unwrap();
            }
            Method::CopyWhileStopped => {
                server.signal("TERM").await;
                fs::copy(database, copy).unwrap();
                server = Process::start(&mut picafija(folder.path())).await;
            }
        }
        ana.at(&server.url).guess(MISS, 1).await.unwrap();
        server.kill().await;
        Self { folder, ana }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let files = self.folder.path().read_dir().unwrap().map(|file| file.unwrap().path());
        files.map(|file| (file.clone(), fs::read(file).unwrap())).collect()
    }

    async fn refusal(&self, arguments: &[&str]) -> String {
        let before = self.contents();
        let line = complaint(picafija(self.folder.path()).args(arguments)).await;
        assert!(self.contents() == before, "{line} changed a file");
        line
    }

    /// Serves a file, and counts the guesses in Ana's match.
    async fn guesses_in(&self, name: &str) -> usize {
        let server = Process::start(picafija(self.folder.path()).args(["--database", name])).await;
        let guesses = self.ana.at(&server.url).look().await.unwrap().attempts.len();
        server.kill().await;
        guesses
    }
}

/// Runs a command that must succeed, and returns what it says.
async fn run(folder: &Path, arguments: &[&str]) -> String {
    let output = soon(picafija(folder).args(arguments).output()).await.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn a_copy_beside_the_log_of_the_file_that_it_replaced_is_refused_with_advice_that_works() {
    for method in [Method::OurBackup, Method::SqlitesBackup, Method::CopyWhileStopped] {
        let crash = Crash::after_a_backup(method).await;
        fs::copy(crash.file(COPY), crash.file(DATABASE)).unwrap();
        let line = crash.refusal(&[]).await;
        assert!(line.contains(LOG) && line.contains("picafija restore"), "{method:?}: {line}");

        fs::remove_file(crash.file(LOG)).unwrap();
        for _after_another_kill in 0..2 {
            assert_eq!(crash.guesses_in(DATABASE).await, 0, "{method:?}");
        }
    }
}

#[tokio::test]
async fn a_copy_of_the_whole_folder_that_is_unpacked_over_a_crash_is_refused() {
    let crash = Crash::after_a_backup(Method::OurBackup).await;
    let as_it_crashed = crash.contents();
    Process::start(&mut picafija(crash.folder.path())).await.signal("TERM").await;
    let stopped = crash.contents();
    let server = Process::start(&mut picafija(crash.folder.path())).await;
    crash.ana.at(&server.url).resign().await.unwrap();
    server.kill().await;
    let unpack = |files: &BTreeMap<_, _>| {
        files.iter().for_each(|(file, bytes)| fs::write(file, bytes).unwrap());
    };

    unpack(&stopped);
    assert!(crash.refusal(&[]).await.contains(LOG));
    // This one has a log of its own.
    unpack(&as_it_crashed);
    assert_eq!(crash.guesses_in(DATABASE).await, 1);
}

#[tokio::test]
async fn the_log_of_a_file_that_was_moved_away_is_kept() {
    let crash = Crash::after_a_backup(Method::OurBackup).await;
    fs::rename(crash.file(DATABASE), crash.file("moved.db")).unwrap();
    let mut server = Process::start(&mut picafija(crash.folder.path())).await;
    server.log_until("picafija.db-wal.orphan-1").await;
    fs::rename(crash.file("picafija.db-wal.orphan-1"), crash.file("moved.db-wal")).unwrap();
    assert_eq!(crash.guesses_in("moved.db").await, 1);
}

#[tokio::test]
async fn restore_serves_the_backup_and_keeps_both_it_and_what_it_replaces() {
    for method in [Method::OurBackup, Method::SqlitesBackup, Method::CopyWhileStopped] {
        let crash = Crash::after_a_backup(method).await;
        let backup = fs::read(crash.file(COPY)).unwrap();
        for kept in ["picafija.db.replaced-1", "picafija.db.replaced-2"] {
            assert!(run(crash.folder.path(), &["restore", COPY]).await.contains(kept));
            assert_eq!(crash.guesses_in(DATABASE).await, 0, "{method:?}");
        }
        assert!(fs::read(crash.file(COPY)).unwrap() == backup);
        assert_eq!(crash.guesses_in("picafija.db.replaced-1").await, 1, "{method:?}");
        assert_eq!(crash.file(DATABASE).metadata().unwrap().mode() & 0o777, 0o600);
    }
}

#[tokio::test]
async fn restore_needs_no_sound_database_to_replace_and_gives_the_file_to_its_owner() {
    const NOBODY: u32 = 65534;
    let crash = Crash::after_a_backup(Method::OurBackup).await;
    fs::write(crash.file(DATABASE), [0; 4096]).unwrap();
    // Only root can give it away. For anyone else it stays their own.
    _ = chown(crash.file(DATABASE), Some(NOBODY), None);
    let owner = || crash.file(DATABASE).metadata().unwrap().uid();
    let old_owner = owner();
    for database in [DATABASE, "elsewhere.db"] {
        run(crash.folder.path(), &["restore", "--database", database, COPY]).await;
        assert_eq!(crash.guesses_in(database).await, 0);
    }
    assert_eq!(owner(), old_owner);
}

#[tokio::test]
async fn a_restore_that_was_cut_short_serves_nothing_until_it_is_run_again() {
    let crash = Crash::after_a_backup(Method::OurBackup).await;
    fs::write(crash.file("picafija.db.restoring"), "from the first try").unwrap();
    fs::hard_link(crash.file(DATABASE), crash.file("picafija.db.replaced-1")).unwrap();
    fs::rename(crash.file(LOG), crash.file("picafija.db.replaced-1-wal")).unwrap();
    assert!(crash.refusal(&[]).await.contains("run again a restore"));
    run(crash.folder.path(), &["restore", COPY]).await;
    assert_eq!(crash.guesses_in(DATABASE).await, 0);
}

#[tokio::test]
async fn restore_refuses_what_would_lose_data_and_touches_nothing() {
    let crash = Crash::after_a_backup(Method::OurBackup).await;
    let backup = fs::read(crash.file(COPY)).unwrap();
    fs::write(crash.file("half.db"), &backup[..backup.len() / 2]).unwrap();
    fs::write(crash.file("notes.txt"), "a shopping list").unwrap();
    fs::write(crash.file("empty.db"), "").unwrap();
    fs::write(crash.file("newer.db"), backup).unwrap();
    Connection::open(crash.file("newer.db"))
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    for (arguments, cause) in [
        (&["restore", "missing.db"][..], "No such file"),
        (&["restore", "half.db"], "malformed"),
        (&["restore", "notes.txt"], "not a picafija database"),
        (&["restore", "empty.db"], "not a picafija database"),
        (&["restore", "newer.db"], "a newer picafija"),
        (&["restore", "--database", COPY, COPY], "the same file"),
        (&["restore", "--database", "notes.txt", COPY], "not a picafija database"),
        (&["restore", "--database", "postgres://127.0.0.1/games", COPY], "pg_restore"),
    ] {
        let line = crash.refusal(arguments).await;
        assert!(line.contains(cause), "{line}");
    }

    let server = Process::start(&mut picafija(crash.folder.path())).await;
    let line = complaint(picafija(crash.folder.path()).args(["restore", COPY])).await;
    assert!(line.contains("another picafija server"), "{line}");
    assert_eq!(crash.ana.at(&server.url).look().await.unwrap().attempts.len(), 1);
}

#[tokio::test]
async fn a_deleted_match_leaves_no_name_in_any_file_of_the_running_server() {
    const NAME: &str = "Eustaquio";
    let folder = tempdir().unwrap();
    let flags = ["--keep-ended", "1s", "--rate-limit", "0"];
    let server = Process::start(picafija(folder.path()).args(flags)).await;
    let open = async |name: String| {
        let mut host = Caller::new(&server.url);
        host.create(&name, Rules::default()).await.unwrap();
        host
    };
    // Rooms that stay are mixed in, and all grow together, so that pages split and rows move.
    let names = (0..300).map(|number| if number % 3 == 0 { "Ana" } else { NAME }.to_owned());
    let hosts = join_all(names.clone().map(open)).await;
    let play = async |(host, name): (&Caller, String)| {
        let mut guest = host.with_token(&"g".repeat(32));
        guest.join(&name).await.unwrap();
        host.secret(ANAS_SECRET).await.unwrap();
        guest.secret(BETOS_SECRET).await.unwrap();
        host.guess(MISS, 1).await.unwrap();
    };
    join_all(hosts.iter().zip(names.clone()).map(play)).await;
    let traces = || -> usize {
        let count =
            |bytes: Vec<u8>| bytes.windows(NAME.len()).filter(|it| *it == NAME.as_bytes()).count();
        [DATABASE, LOG].map(|file| count(fs::read(folder.path().join(file)).unwrap())).iter().sum()
    };
    assert!(traces() >= 400);

    for (host, _) in hosts.iter().zip(names).filter(|(_, name)| name == NAME) {
        host.resign().await.unwrap();
    }
    until(async || traces() == 0).await;
    hosts[0].resign().await.unwrap();
}

#[tokio::test]
async fn a_log_that_an_outside_reader_made_grow_shrinks_when_they_leave() {
    const LIMIT: u64 = 16 * 1024 * 1024;
    let folder = tempdir().unwrap();
    let server = Process::start(picafija(folder.path()).args(["--rate-limit", "0"])).await;
    let mut ana = Caller::new(&server.url);
    ana.create("Ana", Rules::default()).await.unwrap();
    let reader = Connection::open(folder.path().join(DATABASE)).unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM rooms").unwrap();

    let size = || folder.path().join(LOG).metadata().unwrap().len();
    while size() <= LIMIT {
        ana.create("Ana", Rules::default()).await.unwrap();
    }
    reader.execute_batch("COMMIT").unwrap();
    until(async || size() == 0).await;
    ana.resign().await.unwrap();
}
