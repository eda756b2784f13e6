//! Every language's client, installed from its package, against the real binary.
//!
//! `tests/run` installs each under `$PICAFIJA_CLIENTS/LANGUAGE`, with three programs. `bot` and
//! `online_bot` are its README's examples. `conformance URL [ROOM]` creates or joins a room, is refused a secret, prints
//! each event, and reads its guesses from standard input.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tempfile::tempdir;

use crate::{Printing, Process, picafija, program, support::*};

pub fn installed(language: &str, name: &str) -> String {
    let clients = std::env::var("PICAFIJA_CLIENTS").expect("tests/run installs the clients");
    format!("{clients}/{language}/{name}")
}

pub async fn conforms(first: &str, second: &str) {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let player = |language, room: &[&str]| {
        Printing::start(
            program(&installed(language, "conformance"), folder.path()).arg(&server.url).args(room),
        )
    };
    let mut one = player(first, &[]);
    let room = one.last_word().await;
    let mut players = [one, player(second, &[&room])];
    assert_eq!(players[1].last_word().await, room);

    let mut seq = 0;
    let mut expect_events = async |players: &mut [Printing; 2], count| {
        for _ in 0..count {
            seq += 1;
            for player in players.iter_mut() {
                assert_eq!(player.line().await, format!("event {seq}"));
            }
        }
    };
    for player in &mut players {
        assert_eq!(player.line().await, "refused CODE_REPEATED_DIGIT");
    }
    expect_events(&mut players, 5).await;

    // Each loses the server once with a guess to send, and once while it waits for the other's.
    let mut server = server;
    for mover in [0, 1] {
        let address = server.address();
        server.kill().await;
        players[mover].send(MISS).await;
        server = Process::start(picafija(folder.path()).args(["--listen", &address])).await;
        expect_events(&mut players, 1).await;
    }
    players[0].send(BETOS_SECRET).await;
    expect_events(&mut players, 2).await;
    for player in players {
        assert_eq!(player.rest().await, "winner 1\n");
    }
}

async fn the_readmes_bot_survives_a_restart(language: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let readme = fs::read_to_string(root.join("clients").join(language).join("README.md")).unwrap();
    let examples =
        if language == "rust" { root.into() } else { root.join("clients").join(language) };
    let is_shown = |file: PathBuf| {
        fs::read_to_string(file).is_ok_and(|code| code.contains("I won") && readme.contains(&code))
    };
    assert!(
        files_under(&examples.join("examples")).into_iter().any(is_shown),
        "the README's bot is not the example"
    );

    let folder = tempdir().unwrap();
    let serve = async |address: &str| {
        Process::start(picafija(folder.path()).args([
            "--listen",
            address,
            "--computer-delay-ms",
            "300",
        ]))
        .await
    };
    let server = serve("127.0.0.1:0").await;
    let bot = Printing::start(
        program(&installed(language, "bot"), folder.path()).env("PICAFIJA_SERVER", &server.url),
    );
    let sql = rusqlite::Connection::open(folder.path().join("picafija.db")).unwrap();
    let count = |rows: &str| {
        sql.query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get::<_, u32>(0))
            .unwrap()
    };
    until(async || count("events") >= 6).await;
    let address = server.address();
    server.kill().await;
    let _server = serve(&address).await;
    assert!(["I won\n", "I lost\n"].contains(&&*bot.rest().await));
    assert_eq!((count("rooms"), count("results")), (1, 1));
}

/// One challenger resigns on the bot, and the other's match goes on through a kill.
async fn the_online_bot_takes_two_challenges_at_once(language: &str) {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut command = program(&installed(language, "online_bot"), folder.path());
    let mut bot = Printing::start(command.env("PICAFIJA_SERVER", &server.url));
    let opponent = bot.last_word().await;
    let (mut quitter, mut stayer) = (Caller::new(&server.url), Caller::new(&server.url));
    for challenger in [&mut quitter, &mut stayer] {
        challenger.challenge(&opponent).await.unwrap();
        challenger.secret(ANAS_SECRET).await.unwrap();
    }
    until(async || quitter.guess(MISS, 1).await.is_ok()).await;
    quitter.resign().await.unwrap();
    until(async || stayer.guess(MISS, 1).await.is_ok()).await;

    let address = server.address();
    server.kill().await;
    let server = Process::start(picafija(folder.path()).args(["--listen", &address])).await;
    let stayer = stayer.at(&server.url);
    let has_ended = async || {
        _ = stayer.guess(MISS, 0).await;
        stayer.look().await.unwrap().outcome.is_some()
    };
    until(has_ended).await;
    assert!(stayer.look().await.unwrap().attempts.last().is_some_and(|last| last.fijas == 4));
    assert!(bot.child.try_wait().unwrap().is_none(), "it is still online");
}

/// Each client's own tests read `clients/server-urls.txt`. This shows that the URL is then reached.
async fn the_bot_takes_a_url_as_a_person_gives_it(language: &str) {
    let folder = tempdir().unwrap();
    let bot = |url: &str| {
        let mut command = program(&installed(language, "bot"), folder.path());
        command.env("PICAFIJA_SERVER", url);
        command
    };
    let server = Process::start(picafija(folder.path()).arg("--computer-delay-ms=0")).await;
    let port = server.url.rsplit(':').next().unwrap();
    // The first is 127.0.0.1 in IPv6's notation, since a container may have no ::1.
    for url in [format!("[::ffff:127.0.0.1]:{port}"), format!(" HTTP://127.0.0.1:{port}/\n")] {
        let verdict = Printing::start(&mut bot(&url)).rest().await;
        assert!(["I won\n", "I lost\n"].contains(&&*verdict), "{url:?}");
    }

    let refused = soon(bot("127.0.0.1:port").output()).await.unwrap();
    let complaint = String::from_utf8(refused.stderr).unwrap();
    assert!(!refused.status.success());
    assert!(complaint.contains("URL must be HOST:PORT"), "{complaint}");
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

macro_rules! each_plays_the_next {
    ($($language:ident $opponent:ident,)*) => {$(
        #[tokio::test]
        #[ignore = "needs the installed clients: tests/run runs it"]
        async fn $language() {
            conforms(stringify!($language), stringify!($opponent)).await;
            the_readmes_bot_survives_a_restart(stringify!($language)).await;
            the_online_bot_takes_two_challenges_at_once(stringify!($language)).await;
            the_bot_takes_a_url_as_a_person_gives_it(stringify!($language)).await;
        }
    )*};
}

each_plays_the_next! {
    rust python,
    python typescript,
    typescript go,
    go java,
    java rust,
}

#[tokio::test]
#[ignore = "needs the installed clients: tests/run runs it"]
async fn cargo_install_from_the_crate_or_a_git_url_gives_a_whole_game() {
    for source in ["from-crate", "from-git"] {
        let (folder, binary) =
            (tempdir().unwrap(), installed("rust", &format!("{source}/bin/picafija")));
        let server =
            Process::start(program(&binary, folder.path()).arg("--computer-delay-ms=0")).await;
        let mut game = Printing::start(program(&binary, folder.path()).args([
            "play",
            "computer",
            "perfect",
            "--server",
            &server.url,
        ]));
        game.send(&format!("{ANAS_SECRET}{}", format!("\n{MISS}").repeat(7))).await;
        assert!(game.rest().await.contains("4 fijas"));
    }
}
