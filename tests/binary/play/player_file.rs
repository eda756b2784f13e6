//! The file in which the terminal game remembers its player.

use std::{fs, os::unix::fs::PermissionsExt, path::PathBuf};

use picafija::client::{Client, Options};
use tempfile::tempdir;

use super::{Person, notice, profile_id_in};
use crate::{Printing, Process, complaint, picafija, support::*};

const TOKEN: &str = "0123456789abcdefghijABCDEFGHIJ-_";

impl Person {
    fn file(&self) -> PathBuf {
        self.folder.path().join("picafija/players.txt")
    }

    fn save(&self, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.file().parent().unwrap()).unwrap();
        fs::write(self.file(), contents).unwrap();
    }
}

#[tokio::test]
async fn a_player_is_remembered_privately_for_each_server() {
    let folders = [(); 2].map(|()| tempdir().unwrap());
    let here = Process::start(&mut picafija(folders[0].path())).await;
    let there = Process::start(&mut picafija(folders[1].path())).await;
    let ana = Person::at(&here);
    let (id, at_the_same_time) = tokio::join!(ana.profile_id(), ana.profile_id());
    assert_eq!(id, at_the_same_time);
    assert_eq!(fs::metadata(ana.file()).unwrap().permissions().mode() & 0o777, 0o600);

    ana.run(&["profile", "--server", &there.url]).await;
    let saved = fs::read_to_string(ana.file()).unwrap();
    let token_at = |server: &Process| saved.lines().find_map(|line| line.strip_prefix(&server.url));
    assert_ne!(token_at(&here).unwrap(), token_at(&there).unwrap());

    for flags in [&["profile", "--guest"][..], &["profile", "--token", TOKEN]] {
        assert_ne!(profile_id_in(&ana.run(flags).await), id);
    }
    assert_eq!(fs::read_to_string(ana.file()).unwrap(), saved);
    assert_eq!(ana.profile_id().await, id);
}

#[tokio::test]
async fn the_file_is_in_the_home_folder_and_a_script_leaves_it_alone_unless_it_asks() {
    let home = tempdir().unwrap();
    let server = Process::start(&mut picafija(home.path())).await;
    let file = home.path().join(".local/state/picafija/players.txt");
    for (words, is_remembered) in [("create", false), ("profile", true)] {
        let mut command = picafija(home.path());
        command.env_remove("XDG_STATE_HOME").env("HOME", home.path());
        Printing::start(command.args(["play", words, "--server", &server.url])).rest().await;
        assert_eq!(file.exists(), is_remembered);
    }
}

#[tokio::test]
async fn the_file_is_read_as_people_save_it() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let owner = Client::with_options(&server.url, Options::default().token(TOKEN)).unwrap();
    let id = owner.get_profile("").await.unwrap().profile_id;
    let (url, address) = (&server.url, server.address());
    let localhost = address.replace("127.0.0.1", "LocalHost");
    let other = "x".repeat(32);
    for contents in [
        format!("{url} {TOKEN}"),
        format!("\u{feff}{url}/\t{TOKEN}\r\n\r\n"),
        format!("# Mine\r{address} {TOKEN}\r"),
        format!("  {localhost}\u{a0} \"{TOKEN}\"  # my phone's\n"),
        format!("\u{feff}https://{address} {other}\n\u{feff}{url} {TOKEN}\n"),
        format!("{url} {TOKEN}\u{feff}# Another file\n"),
        format!("{address}, {TOKEN}\n"),
        format!("{address}: {TOKEN}\n"),
        format!("{url} {other}\nMy servers\n{url} {TOKEN}\nhttps://{address} {other}\n"),
    ] {
        let ana = Person::at(&server);
        ana.save(&contents);
        assert_eq!(ana.profile_id().await, id, "{contents:?}");
        assert_eq!(fs::read_to_string(ana.file()).unwrap(), contents);
    }
}

#[tokio::test]
async fn a_line_that_cannot_be_read_is_named_and_nothing_is_written() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let url = &server.url;
    let utf_16 =
        format!("\u{feff}{url} {TOKEN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (contents, line) in [
        (utf_16, "line 1 "),
        (format!("# Mine\n{TOKEN}\n").into_bytes(), "line 2 "),
        (format!("{TOKEN} {url}\n").into_bytes(), "line 1 "),
        (format!("{url} {TOKEN}\n{url} cut-short\n").into_bytes(), "line 2 is cut short"),
        (format!("{url} {TOKEN}…\n").into_bytes(), "line 1 has a character"),
    ] {
        let ana = Person::at(&server);
        ana.save(&contents);
        let said = complaint(&mut ana.command(&["profile"])).await;
        assert!(said.contains("players.txt") && said.contains(line), "{said}");
        assert!(!said.contains(TOKEN), "{said}");
        assert_eq!(fs::read(ana.file()).unwrap(), contents);
    }
}

#[tokio::test]
async fn a_revoked_token_is_traced_to_its_line() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let phone = Client::new(&server.url).unwrap();
    let ana = Person::at(&server);
    ana.save(format!("\n{} {}\n", server.url, phone.create_token().await.unwrap()));
    phone.revoke_tokens().await.unwrap();
    let said = complaint(&mut ana.command(&["create"])).await;
    assert!(said.contains("the token on line 2 of"), "{said}");
}

#[tokio::test]
async fn joining_ones_own_room_is_a_return_unless_another_terminal_waits_in_it() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let ana = Person::at(&server);
    let mut left = ana.play(&["create", "--name", "Ana"]);
    let room = left.last_word().await;
    left.rest().await;
    let watcher = Caller::new(&server.url).in_room(&room);
    until(async || !watcher.look().await.unwrap().players[0].connected).await;

    let mut host = ana.play(&["join", &room]);
    host.until("Choose your secret").await;
    assert_eq!(watcher.look().await.unwrap().phase(), picafija::proto::Phase::Waiting);

    let mut guest = ana.play(&["join", &room, "--name", "Beto"]);
    notice(&mut guest, "You opened this room").await;
    host.until("Beto joined.").await;
    assert!(ana.run(&["profile"]).await.starts_with("Name        Ana\n"));
}

#[tokio::test]
async fn a_server_that_takes_no_guests_is_not_blamed_on_the_file() {
    let folder = tempdir().unwrap();
    let flags = ["--no-guests", "--platform-key", "k"];
    let server = Process::start(picafija(folder.path()).args(flags)).await;
    let ana = Person::at(&server);
    for arguments in [&["computer"][..], &["quick"], &["profile"], &["create", "--guest"]] {
        let said = complaint(&mut ana.command(arguments)).await;
        assert!(said.contains("this server takes no guests; use --token"), "{said}");
    }
    let said = complaint(&mut ana.command(&["--language", "es"])).await;
    assert!(said.contains("no admite invitados; usa --token"), "{said}");
}
