use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use picafija::proto::Rules;
use rusqlite::{Connection, OpenFlags};
use tempfile::tempdir;

use crate::{Process, complaint, picafija, support::*};

async fn refused_and_untouched(folder: &Path, cause: &str) {
    let contents = || {
        ["picafija.db", "picafija.db-wal"]
            .map(|name| fs::read(folder.join(name)).unwrap_or_default())
    };
    let before = contents();
    let line = complaint(&mut picafija(folder)).await;
    assert!(line.contains("picafija.db") && line.contains(cause), "{line}");
    assert!(contents() == before, "the database changed");
}

#[tokio::test]
async fn a_second_server_is_refused_by_any_name_while_readers_are_welcome() {
    let folder = tempdir().unwrap();
    let first = Process::start(&mut picafija(folder.path())).await;
    let (ana, _) = started_match(&first.url, Rules::default()).await;
    refused_and_untouched(folder.path(), "another picafija server").await;
    std::os::unix::fs::symlink("picafija.db", folder.path().join("link.db")).unwrap();
    let line = complaint(picafija(folder.path()).args(["--database", "link.db"])).await;
    assert!(line.contains("another picafija server"), "{line}");

    fs::hard_link(folder.path().join("picafija.db"), folder.path().join("twin.db")).unwrap();
    let line = complaint(picafija(folder.path()).args(["--database", "twin.db"])).await;
    assert!(line.contains("hard link"), "{line}");

    ana.guess(MISS, 1).await.unwrap();
    let reader = Connection::open_with_flags(
        folder.path().join("picafija.db"),
        OpenFlags::SQLITE_OPEN_READ_ONLY,
    );
    assert_eq!(
        reader.unwrap().query_row("SELECT count(*) FROM events", [], |row| row.get(0)),
        Ok(6)
    );
}

#[tokio::test]
async fn a_file_that_is_not_ours_is_refused() {
    let makers: [fn(&Path); 2] = [
        |file| fs::write(file, "a shopping list").unwrap(),
        |file| {
            let sql = "PRAGMA journal_mode = WAL; CREATE TABLE rooms (theirs)";
            Connection::open(file).unwrap().execute_batch(sql).unwrap();
        },
    ];
    for make in makers {
        let folder = tempdir().unwrap();
        make(&folder.path().join("picafija.db"));
        refused_and_untouched(folder.path(), "not a picafija database").await;
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);

        let their_lock = folder.path().join("picafija.db.lock");
        fs::write(&their_lock, "theirs too").unwrap();
        refused_and_untouched(folder.path(), "not a picafija database").await;
        assert_eq!(fs::read_to_string(their_lock).unwrap(), "theirs too");
    }
}

#[tokio::test]
async fn a_newer_file_is_refused_even_if_only_its_write_ahead_log_says_so() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    started_match(&server.url, Rules::default()).await;
    let newer = Connection::open(folder.path().join("picafija.db")).unwrap();
    newer.pragma_update(None, "user_version", 99).unwrap();
    drop(newer);
    server.kill().await;
    refused_and_untouched(folder.path(), "a newer picafija wrote it (format 99").await;
}

#[tokio::test]
async fn only_the_owner_can_read_the_files() {
    for made_beforehand in [false, true] {
        let folder = tempdir().unwrap();
        if made_beforehand {
            let file = fs::File::create(folder.path().join("picafija.db")).unwrap();
            file.set_permissions(PermissionsExt::from_mode(0o644)).unwrap();
        }
        let server = Process::start(&mut picafija(folder.path())).await;
        started_match(&server.url, Rules::default()).await;
        let mode = |file: fs::DirEntry| file.metadata().unwrap().permissions().mode() & 0o777;
        let modes: Vec<_> =
            folder.path().read_dir().unwrap().map(|file| mode(file.unwrap())).collect();
        assert_eq!(modes, [0o600; 5]);
    }
}
