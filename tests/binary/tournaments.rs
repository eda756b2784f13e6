//! `picafija tournament`, and the teacher's page of the docs.

use std::{fs, path::Path};

use picafija::proto::*;
use tempfile::tempdir;

use crate::{
    BINARY, Printing, Process,
    clients::installed,
    complaint, picafija, program,
    support::{tournaments::round_robin, *},
};

fn tournament(server: &Process, folder: &Path, arguments: &[&str]) -> tokio::process::Command {
    let mut command = picafija(folder);
    command
        .arg("tournament")
        .args(arguments)
        .env("PICAFIJA_SERVER", &server.url)
        .env("LC_ALL", "C");
    command
}

#[tokio::test]
#[ignore = "needs the installed clients: tests/run runs it"]
async fn the_teachers_commands_lead_to_a_finished_tournament() {
    let blocks = include_str!("../../docs/tournaments.md").split("```sh\n").skip(1);
    let blocks: Vec<_> = blocks.map(|block| block.split("```").next().unwrap()).collect();
    let [serve, create, enter_bots, run] = blocks[..] else { panic!("{blocks:?}") };

    let folder = tempdir().unwrap();
    std::os::unix::fs::symlink(
        concat!(env!("CARGO_MANIFEST_DIR"), "/clients"),
        folder.path().join("clients"),
    )
    .unwrap();
    let flags = serve.lines().last().unwrap().replace("0.0.0.0:50051", "127.0.0.1:0");
    let server = Process::start(picafija(folder.path()).args(flags.split(' ').skip(1))).await;
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let path = format!(
        "{binaries}:{}:{}",
        installed("python", "venv/bin"),
        std::env::var("PATH").unwrap()
    );
    // If the test fails, the shell's input ends, and it stops its own bots.
    let mut shell = Printing::start(
        program("bash", folder.path()).env("PATH", path).env("LC_ALL", "C").kill_on_drop(false),
    );
    shell.send("set -e; trap 'kill $(jobs -p) 2>/dev/null || true' EXIT").await;

    shell.send(&create.replace("localhost:50051", &server.address())).await;
    let code = shell.last_word().await;
    assert!(
        shell
            .until("People join at")
            .await
            .ends_with(&format!("{}/#tournament={code}", server.url.trim_end_matches('/')))
    );
    shell.send(enter_bots).await;
    Caller::new(&server.url).tournament_when(&code, |it| it.player_count == 3).await;
    // Started again, they are the same three players.
    shell.send("kill $(jobs -p); wait").await;
    shell.send(enter_bots).await;
    shell.send(run).await;
    assert!(shell.rest().await.contains("Ended. Matches: 12.\n"));

    let csv = fs::read_to_string(folder.path().join("standings.csv")).unwrap();
    let points =
        csv.lines().skip(1).map(|row| row.split(',').nth(3).unwrap().parse::<u32>().unwrap());
    assert_eq!((points.sum::<u32>(), csv.contains(",\"Alba\",")), (24, true), "{csv}");
}

#[tokio::test]
async fn an_organiser_comes_back_to_run_it_and_names_stay_text_in_its_csv() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let run = async |arguments: &[&str]| {
        Printing::start(&mut tournament(&server, folder.path(), arguments)).rest().await
    };
    let created =
        run(&["create", "Club", "night", "--arena", "90s", "--variant", "mastermind", "--listed"])
            .await;
    let code = created.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert!(
        created.contains(
            "An arena of 1 min 30 s and 60 s a turn.\nCodes have four digits from 1 to 6"
        ),
        "{created}"
    );

    let visitor = Caller::new(&server.url);
    let mut ids = Vec::new();
    for name in ["=1+1", "a \"b\", c", "Rude"] {
        let player = visitor.guest(name).await;
        player.join_tournament(code).await.unwrap();
        ids.push(player.profile_id().await);
    }
    assert_eq!(run(&["list"]).await, format!("open       {code}  Club night\n"));
    assert!(!run(&["remove", &ids[2], code]).await.contains("Rude"));
    let csv = run(&["standings", &format!("http://school.example/#wall={code}"), "--csv"]).await;
    let rows: Vec<_> = csv.split_terminator("\r\n").collect();
    assert_eq!(rows[0], "\u{feff}rank,name,profile_id,points,wins,draws,losses,withdrawn");
    assert_eq!(rows[1], format!("1,\"'=1+1\",\"{}\",0,0,0,0,false", ids[0]));
    assert_eq!(rows[2..], [format!("1,\"a \"\"b\"\", c\",\"{}\",0,0,0,0,false", ids[1])]);

    assert!(
        run(&["start", code, "--language", "es"]).await.contains("En juego, por 1 min 30 s más.")
    );
    for (arguments, cause) in [
        (&["cancel", code, "--guest"][..], "Only the player who created this tournament"),
        (&["follow", "00000000"], "No tournament has that code"),
        (&["remove", "0000000000000000", code], "No player"),
        (&["create", "--rated"], "Only the platform key"),
        (&["create", "--arena", "2d"], "from 1s to 24h"),
        (&["create", "--arena", "0s"], "from 1s to 24h"),
        (&["create", "--arena", "20"], "such as 20m"),
        (&["create", "--name", "Cup"], "--name"),
        (&["list", "--repeats"], "--repeats"),
        (&["create", "--arena", "5m", "--matches-per-pair", "2"], "cannot be used with"),
    ] {
        let line = complaint(&mut tournament(&server, folder.path(), arguments)).await;
        assert!(line.contains(cause), "{line}");
    }
    let link = format!("{}/#tournament={code}", server.url);
    let mut join = picafija(folder.path());
    join.args(["play", "join", &link, "--server", &server.url]).env("LC_ALL", "C");
    assert!(complaint(&mut join).await.contains("open it in a browser"));
    assert!(run(&["cancel", code]).await.contains("Cancelled."));
}

#[tokio::test]
async fn it_is_followed_through_a_kill_and_its_match_is_played_in_the_terminal() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let token = "a".repeat(32);
    let (ana, beto) =
        (Caller::new(&server.url).with_token(&token), Caller::new(&server.url).guest("Beto").await);
    let code = ana.create_tournament(round_robin(1)).await.unwrap().code;
    for player in [&ana, &beto] {
        player.join_tournament(&code).await.unwrap();
    }
    let mut follower = Printing::start(&mut tournament(&server, folder.path(), &["follow", &code]));
    assert_eq!(follower.line().await, "Open. Players: 2.");
    assert_eq!(ana.start_tournament(&code).await.unwrap().phase(), TournamentPhase::Running);

    let address = server.address();
    server.kill().await;
    let _server = Process::start(picafija(folder.path()).args(["--listen", &address])).await;
    let mut resume = picafija(folder.path());
    resume
        .args(["play", "resume", "--stay", "--server", &address, "--token", &token])
        .env("LC_ALL", "C");
    let mut game = Printing::start(&mut resume);
    game.send("resign").await;
    let played = game.rest().await;
    assert!(
        played.contains("Beto wins, by resignation.") && !played.contains("rematch"),
        "{played}"
    );
    let followed = follower.rest().await;
    assert!(
        followed.contains("Ended. Matches: 1.\n") && followed.ends_with("Player 1\n"),
        "{followed}"
    );
}
