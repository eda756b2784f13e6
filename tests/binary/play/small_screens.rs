//! The terminal game in a narrow or a short terminal.

use picafija::client::{Options, Platform};
use tempfile::tempdir;

use super::terminal::Terminal;
use crate::{Process, picafija, support::*};

/// Has Ana and the terminal each make `turns` guesses, and Ana one more. Returns Ana.
async fn play_turns(terminal: &Terminal<'_>, server: &Process, flags: &str, turns: u32) -> Caller {
    let mut ana = Caller::new(&server.url);
    ana.create("Ana", turn_clock(300)).await.unwrap();
    ana.secret(ANAS_SECRET).await.unwrap();
    terminal.play(server, &format!("join {} --name Beto {flags}", ana.room)).await;
    terminal.shows("Pica y Fija").await;
    terminal.enter(BETOS_SECRET).await;
    terminal.reads(&["[5678]", " 4:5"]).await;
    for turn in 1..=turns {
        ana.guess("5687", turn).await.unwrap();
        terminal.shows(&format!(" {turn}.  ")).await;
        terminal.enter("1543").await;
        until(async || ana.look().await.unwrap().own_turn().is_some()).await;
    }
    ana.guess("5687", turns + 1).await.unwrap();
    ana
}

#[tokio::test]
#[ignore = "needs tmux: tests/run runs it"]
async fn a_narrow_terminal_wraps_its_text_and_cuts_no_number() {
    for (flags, scoring, review_word, ask) in [
        ("", "Pica: right digit, wrong place.", "review", r#""review" or "quit"."#),
        ("--language es", "correcta en otro lugar.", "repasar", r#""repasar" o "salir"."#),
    ] {
        let folder = tempdir().unwrap();
        let server = Process::start(&mut picafija(folder.path())).await;
        let terminal = Terminal { folder: folder.path(), socket: "only" };
        let ana = play_turns(&terminal, &server, flags, 1).await;
        terminal.resize(60, 24).await;
        terminal.reads(&["Picas Fijas 1 1543 2 1 1 5687 2 2", scoring]).await;
        terminal.resize(24, 24).await;
        terminal.reads(&["Beto [5678] Ana: 5687 → 2 picas, 2 fijas Beto: 1543 → 2"]).await;
        terminal.resize(40, 24).await;
        terminal.reads(&["P F 1 1543 2 1 1 5687 2 2", scoring]).await;

        ana.resign().await.unwrap();
        terminal.reads(&[ask]).await;
        terminal.enter(review_word).await;
        let best = &ana.review().await.unwrap()[1].best_guess;
        terminal.reads(&[&format!("1 1543 2 1 5040 → 216 {best}")]).await;
        terminal.enter("quit").await;
        terminal.reads(&["P F 1 1543 2 1 1 5687 2 2", "exit 0"]).await;

        let printed = Terminal { folder: folder.path(), socket: "printed" };
        let command = format!("'{}' play review {}", crate::BINARY, ana.room);
        printed.start(&format!("read _; {command} --server {} {flags}", server.url)).await;
        printed.resize(40, 24).await;
        printed.press("Enter").await;
        printed.shows(&format!("  1 1543  2 1 5040 →  216 {best}")).await;
    }
}

#[tokio::test]
#[ignore = "needs tmux: tests/run runs it"]
async fn a_short_terminal_keeps_the_status_and_then_the_guesses() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let terminal = Terminal { folder: folder.path(), socket: "only" };
    let ana = play_turns(&terminal, &server, "", 14).await;
    let (status, first_row) = ("Your turn: guess 15. 4:", " 1 1543 2 1 1 5687");
    terminal.reads(&[status, first_row, "15 5687"]).await;

    terminal.resize(80, 16).await;
    let screen = terminal.reads(&[status, "↑ 5 more", "15 5687"]).await;
    assert!(!screen.contains("Fija: right digit") && !screen.contains("picas,"), "{screen}");
    terminal.press("Up").await;
    terminal.reads(&[status, "↑ 4 ↓ 1 more"]).await;
    terminal.press("PageUp").await;
    terminal.reads(&[status, "↓ 5 more", first_row]).await;
    terminal.enter("1123").await;
    terminal.reads(&[status, "No digit may be repeated.", "15 5687"]).await;

    terminal.resize(80, 2).await;
    terminal.reads(&[status]).await;
    ana.resign().await.unwrap();
    terminal.reads(&[r#"Type "rematch""#]).await;
    terminal.resize(40, 12).await;
    terminal.reads(&["You win", r#"Type "rematch""#, "15 5687"]).await;
    terminal.enter("review").await;
    terminal.reads(&["Ana (profile", "Press Enter"]).await;
    terminal.press("Enter").await;
    terminal.reads(&["10 5687*", r#"Type "rematch""#]).await;
}

#[tokio::test]
#[ignore = "needs tmux: tests/run runs it"]
async fn a_servers_long_refusal_is_shown_whole() {
    let folder = tempdir().unwrap();
    let server = Process::start(picafija(folder.path()).args(["--platform-key", "k"])).await;
    let terminal = Terminal { folder: folder.path(), socket: "only" };
    let ana = play_turns(&terminal, &server, "", 0).await;
    let platform = Platform::new(&server.url, "k", Options::default()).unwrap();
    platform.ban_player(&ana.look().await.unwrap().players[0].profile_id).await.unwrap();
    terminal.resize(40, 24).await;
    terminal.reads(&[r#"Type "rematch""#]).await;
    terminal.enter("rematch").await;
    terminal
        .reads(&["This match has no rematch. Start a new match.", r#"Type "review" or "quit"."#])
        .await;
}
