//! The terminal game as a person sees it, in tmux.

use picafija::proto::*;
use tempfile::tempdir;

use super::terminal::Terminal;
use crate::{BINARY, Process, picafija, support::*};

#[tokio::test]
#[ignore = "needs tmux: tests/run runs it"]
async fn the_screen_has_both_histories_and_the_clock_in_colour_unless_told_not_to() {
    for no_color in ["", "1"] {
        let folder = tempdir().unwrap();
        let server = Process::start(&mut picafija(folder.path())).await;
        let mut ana = Caller::new(&server.url);
        ana.create("Ana", turn_clock(300)).await.unwrap();
        ana.secret(ANAS_SECRET).await.unwrap();
        let terminal = Terminal { folder: folder.path(), socket: "only" };
        terminal
            .start(&format!(
                "LC_ALL=C NO_COLOR={no_color} '{BINARY}' play join {} --server {}",
                ana.room, server.url
            ))
            .await;
        terminal.shows("Choose your secret").await;
        terminal.enter(BETOS_SECRET).await;
        terminal.shows("Ana is guessing.  4:5").await;
        ana.guess("5687", 1).await.unwrap();
        terminal.shows("Your turn").await;
        terminal.enter("1543").await;
        let screen =
            terminal.shows("  1  1543       2      1          1  5687       2      2").await;
        assert_eq!(screen.contains('\u{1b}'), no_color.is_empty(), "{screen}");
        terminal.enter("resign").await;
        terminal.shows(r#"Type "rematch""#).await;
        terminal.enter("quit").await;
        assert!(terminal.shows("exit 0").await.contains("Ana wins, by resignation."));
        assert_eq!(ana.look().await.unwrap().outcome.unwrap().winner(), Seat::One);
    }
}

#[tokio::test]
#[ignore = "needs tmux: tests/run runs it"]
async fn two_terminals_on_one_computer_play_each_other_and_the_host_is_remembered() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let [first, second, third] =
        ["first", "second", "third"].map(|socket| Terminal { folder: folder.path(), socket });
    first.play(&server, "create --name Ana").await;
    let room = first.room().await;
    first.shows("Ana joined.").await;
    second.play(&server, &format!("join {room} --name Beto")).await;
    second.shows("as a new guest").await;
    second.enter(BETOS_SECRET).await;
    first.enter(ANAS_SECRET).await;
    first.shows("Your turn").await;
    first.interrupt().await;
    assert!(first.shows("exit 0").await.contains(&format!("picafija play resume {room}")));

    third.play(&server, "resume").await;
    third.shows("Your turn").await;
    third.enter(BETOS_SECRET).await;
    third.shows("You win!").await;
    third.enter("review").await;
    third.shows("5040 →    1").await;
    third.enter("rematch").await;
    second.shows("Ana offers a rematch.").await;
    third.interrupt().await;
    second.shows("Ana withdrew the offer.").await;
}

#[tokio::test]
#[ignore = "needs tmux: tests/run runs it"]
async fn a_player_file_that_cannot_be_read_does_not_keep_a_person_from_playing() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    std::fs::create_dir_all(folder.path().join("picafija/players.txt")).unwrap();
    let terminal = Terminal { folder: folder.path(), socket: "only" };
    terminal.play(&server, "computer").await;
    assert!(terminal.shows("Choose your secret").await.contains("You play as a new guest"));
}

#[tokio::test]
#[ignore = "needs tmux: tests/run runs it"]
async fn a_search_is_quit_by_word_and_its_notice_stays_out_of_the_match() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let [first, second, other] =
        ["first", "second", "other"].map(|socket| Terminal { folder: folder.path(), socket });
    first.play(&server, "quick --rated --turn-seconds 99").await;
    first.shows("Looking for an opponent").await;
    second.play(&server, "quick --rated").await;
    second.reads(&["in another terminal too", "Looking for an opponent"]).await;
    first.enter("quit").await;
    first.reads(&["The search has ended.", "exit 0"]).await;

    other.play(&server, "quick --rated --guest").await;
    assert!(!second.reads(&["Choose your secret"]).await.contains("another terminal"));
    second.enter("help").await;
    second.reads(&["resign: gives up.", "Choose your secret"]).await;
    second.enter("quit").await;
    second.reads(&["The match goes on.", "exit 0"]).await;
}
