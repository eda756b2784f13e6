use std::path::Path;

use picafija::{
    client::Client,
    proto::{events_response::Kind, *},
};
use tempfile::tempdir;
use tokio::process::Command;

use crate::{
    BINARY, Printing, Process, picafija,
    play::script::{Script, refusal, room_at_turn},
    program,
    support::*,
};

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
async fn the_online_bot_beats_a_challenger_and_is_the_one_in_the_readme() {
    let readme = include_str!("../../clients/rust/README.md");
    assert!(readme.contains(include_str!("../../examples/online_bot.rs")));

    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut command = example("online_bot", folder.path());
    let mut bot = Printing::start(command.env("PICAFIJA_SERVER", &server.url));
    let ana = Client::new(&server.url).unwrap();
    let challenge = CreateRoomRequest { opponent: bot.last_word().await, ..Default::default() };
    let code = ana.create_room(challenge).await.unwrap().code;
    ana.submit_secret(&code, ANAS_SECRET).await.unwrap();
    let mut turns = ana.turns(&code);
    while let Some((_, turn)) = soon(turns.next()).await.unwrap() {
        ana.guess(&code, MISS, turn).await.unwrap();
    }
    let outcome = ana.get_room(&code).await.unwrap().outcome.unwrap();
    assert_eq!((outcome.winner(), outcome.reason()), (Seat::Two, EndReason::Solved));
}

/// A real server gives these refusals only if it wins a race with the bot's guess.
#[tokio::test]
async fn the_bot_goes_on_when_its_turn_or_its_match_ends_before_its_guess() {
    let folder = tempdir().unwrap();
    let mut script = Script::start();
    let bot = Printing::start(example("bot", folder.path()).env("PICAFIJA_SERVER", &script.url));
    let room = Some(room_at_turn(1, "only"));
    let created = CreateRoomResponse { room: room.clone(), ..Default::default() };
    script.answer::<CreateRoomRequest>(created).await;
    script.answer::<SubmitSecretRequest>(SubmitSecretResponse { room }).await;
    let (_, events) = script.expect::<EventsRequest>().await;
    for (turn, reason) in (1..).zip(["NOT_YOUR_TURN", "WRONG_TURN_NUMBER", "MATCH_OVER"]) {
        events.update(Kind::Snapshot(room_at_turn(turn, "only")));
        let too_late = refusal(tonic::Code::FailedPrecondition, reason, None);
        assert_eq!(script.refuse::<GuessRequest>(too_late).await.turn, turn);
    }
    drop(events);
    let outcome = Some(Outcome { winner: Seat::One.into(), ..Default::default() });
    let room = Some(Room { outcome, ..Default::default() });
    script.answer::<GetRoomRequest>(GetRoomResponse { room }).await;
    assert_eq!(bot.rest().await, "I won\n");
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

    let folder = tempdir().unwrap();
    let server = Process::start(&mut example("mounted", folder.path())).await;
    let mut ana = Caller::new(&server.url).with("x-session", "session-1");
    let room = ana.create("", Rules::default()).await.unwrap();
    assert_eq!(ana.profile_id().await, room.players[0].profile_id);

    let mut session = ana.session(&server.url, sessions::Transport::Grpc).await;
    let answer = session.call(ana.asks_to_hide(ANAS_SECRET)).await;
    let play_response::Kind::SubmitSecret(answer) = answer else { panic!("{answer:?}") };
    assert_eq!(answer.room.unwrap().your_seat(), Seat::One);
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
