//! `picafija play daily`. `tests/binary/puzzles.rs` has its time zones.

use super::*;
use crate::support::puzzles::miss_of;

const DATE: &str = "2020-02-29";

/// A server, its folder, and the secret of [`DATE`].
async fn start() -> (Process, TempDir, String) {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let secret = Caller::new(&server.url).puzzle_secret(DATE).await;
    (server, folder, secret)
}

#[tokio::test]
async fn a_player_leaves_comes_back_solves_it_and_gets_a_grid_with_no_digit() {
    let (server, _folder, secret) = start().await;
    let (ana, miss) = (Person::at(&server), miss_of(&secret));
    let mut game = ana.play(&["daily", DATE]);
    game.send(&format!("1123\n\n {}-{}\r\n{miss}\nquit", &miss[..2], &miss[2..])).await;
    assert_eq!(notice(&mut game, "picafija").await.split(' ').nth(3), Some(DATE));
    let begun = game.rest().await;
    let scored = format!(" 1. {miss} → 4 picas, 0 fijas\n");
    assert!(begun.contains("this is practice") && begun.contains(&scored), "{begun}");
    assert!(begun.ends_with(&format!("You have already tried {miss}.\nGuess 2 of 10:\n")));

    let mut game = ana.play(&["daily", DATE]);
    game.send(&secret).await;
    let solved = game.rest().await;
    let grid = format!("\nPica y Fija {DATE} 2/10 (practice)\n🟧🟧🟧🟧\n🟩🟩🟩🟩\n\n");
    let counts = "       2         1         1\n";
    for part in [&scored, "Solved in 2 guesses!", "5040 →    9", counts, &grid, "Today's puzzle"]
    {
        assert!(solved.contains(part), "{part} is not in {solved}");
    }
    assert!(
        ana.run(&["daily", DATE, "--language", "es"]).await.contains("¡Resuelto en 2 intentos!")
    );
}

#[tokio::test]
async fn a_guess_waits_out_a_restart_and_one_from_another_terminal_is_shown() {
    let (server, folder, secret) = start().await;
    let (ana, miss) = (Person::at(&server), miss_of(&secret));
    let mut first = ana.play(&["daily", DATE]);
    first.until("Guess 1 of 10").await;
    let mut second = ana.play(&["daily", DATE]);
    second.until("Guess 1 of 10").await;

    let address = server.address();
    server.kill().await;
    first.send(&miss).await;
    notice(&mut first, "The server has not taken your guess yet").await;
    let _server = Process::start(picafija(folder.path()).args(["--listen", &address])).await;
    first.until("Guess 2 of 10").await;

    second.send(&secret).await;
    second.until("You have guessed somewhere else").await;
    assert!(second.line().await.starts_with(&format!(" 1. {miss}")));
    second.send(&secret).await;
    assert!(second.rest().await.contains("Solved in 2 guesses!"));
}

#[tokio::test]
async fn a_wrong_date_or_a_flag_of_matches_is_one_line() {
    let (server, _folder, _) = start().await;
    for (arguments, cause) in [
        (&["daily", "2021-02-29"][..], "year-month-day"),
        (&["daily", "9999-01-01"], "has not begun anywhere"),
        (&["daily", "--variant", "mastermind"], "is the classic game"),
        (&["daily", "--rated"], "no rating"),
    ] {
        let line = complaint(&mut Person::at(&server).command(arguments)).await;
        assert!(line.contains(cause), "{line}");
    }
}
