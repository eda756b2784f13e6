use std::path::Path;

use picafija::proto::*;
use tempfile::tempdir;
use tokio::process::Command;

use crate::{BINARY, Printing, Process, picafija, program, support::*};

/// Gives the command that runs the named example in a folder. The release's examples go through
/// the same checks as today's.
type FindExample = fn(&str, &Path) -> Command;

/// `cargo test` builds the examples, unless it is told to build one suite alone.
fn example(name: &str, folder: &Path) -> Command {
    let path = Path::new(BINARY).with_file_name("examples").join(name);
    assert!(path.exists(), "run `cargo build --examples` first");
    program(path.to_str().unwrap(), folder)
}

#[tokio::test]
async fn the_platform_counts_each_result_once_though_both_sides_are_killed() {
    check_platform(example).await;
}

pub async fn check_platform(example: FindExample) {
    let folder = tempdir().unwrap();
    let serve = async |address: &str| {
        Process::start(picafija(folder.path()).args([
            "--platform-key",
            "k",
            "--no-guests",
            "--listen",
            address,
        ]))
        .await
    };
    let server = serve("127.0.0.1:0").await;
    let url = server.url.clone();
    let platform = |arguments: &[&str]| {
        let settings = [("PICAFIJA_PLATFORM_KEY", "k"), ("PICAFIJA_SERVER", &url)];
        Printing::start(example("platform", folder.path()).args(arguments).envs(settings))
    };
    let seats = async |id, one, two| {
        let mut links = platform(&["match", id, one, two]);
        [links.last_word().await, links.last_word().await].map(|link| {
            let (room, token) =
                link.strip_prefix(&format!("{url}/#room=")).unwrap().split_once("&token=").unwrap();
            Caller::new(&url).in_room(room).with_token(token)
        })
    };

    let mut leaderboard = platform(&["leaderboard"]);
    seats("1", "ana", "beto").await[1].resign().await.unwrap();
    assert!(leaderboard.line().await.ends_with(": ana 1"));
    let [beto, ana] = seats("2", "beto", "ana").await;
    ana.secret(ANAS_SECRET).await.unwrap();
    beto.secret(BETOS_SECRET).await.unwrap();

    let address = server.address();
    server.kill().await;
    let _server = serve(&address).await;
    beto.at(&url).guess(ANAS_SECRET, 1).await.unwrap();
    ana.at(&url).guess(MISS, 1).await.unwrap();
    assert!(leaderboard.line().await.ends_with(": ana 1, beto 1"));

    leaderboard.child.kill().await.unwrap();
    seats("3", "ana", "beto").await[0].resign().await.unwrap();
    assert!(platform(&["leaderboard"]).line().await.ends_with(": beto 2, ana 1"));
}

#[tokio::test]
async fn two_servers_run_in_one_process_and_share_nothing() {
    check_embedded(example).await;
}

pub async fn check_embedded(example: FindExample) {
    let folder = tempdir().unwrap();
    let mut both = Printing::start(&mut example("embedded", folder.path()));
    let urls = [both.last_word().await, both.last_word().await];
    for (here, there) in [(&urls[0], &urls[1]), (&urls[1], &urls[0])] {
        let (ana, _) = started_match(here, Rules::default()).await;
        assert_eq!(reason(ana.at(there).look().await), "ROOM_NOT_FOUND");
    }
}

#[tokio::test]
async fn mounted_in_another_server_it_takes_that_servers_accounts_and_lets_it_stop() {
    check_mounted(example).await;
}

pub async fn check_mounted(example: FindExample) {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut example("mounted", folder.path())).await;
    let mut nobody = Caller::new(&server.url);
    assert_eq!(nobody.create("", Rules::default()).await.unwrap_err().message(), "Sign in first.");

    let mut ana = nobody.with("x-session", "session-1");
    ana.create("", Rules::default()).await.unwrap();
    let mut beto = ana.with("x-session", "session-2");
    let ids: Vec<_> =
        beto.join("").await.unwrap().players.into_iter().map(|player| player.id).collect();
    assert_eq!(ids, ["ana", "beto"]);
    assert_eq!(ana.secret(ANAS_SECRET).await.unwrap().your_seat(), Seat::One);

    let mut stream = beto.watch(None).await.unwrap();
    assert!(server.signal("INT").await.status.success());
    assert_eq!(reason(stream.event().await), "SHUTTING_DOWN");
}
