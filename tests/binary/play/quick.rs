//! The terminal game's quick match, and its rated play.

use picafija::{
    client::{Client, SeekUpdate},
    proto::*,
};
use tempfile::tempdir;

use super::{Person, notice};
use crate::{Process, complaint, picafija, released, support::*};

const SEARCHING: &str = "Looking for an opponent.";

#[tokio::test]
async fn quitting_a_search_ends_it() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let other_rules = SeekRequest { rules: Some(turn_clock(300)), ..Default::default() };
    let mut witness = Client::new(&server.url).unwrap().seek(other_rules).await.unwrap();
    let ana = Person::at(&server);
    let game = ana.play(&["quick"]);
    while !matches!(
        soon(witness.next()).await.unwrap(),
        SeekUpdate::Waiting(Waiting { seekers: 2 })
    ) {}
    assert_eq!(game.rest().await, "");
    while !matches!(
        soon(witness.next()).await.unwrap(),
        SeekUpdate::Waiting(Waiting { seekers: 1 })
    ) {}
    assert!(ana.run(&["matches"]).await.ends_with("You have no unfinished matches.\n"));
}

#[tokio::test]
async fn a_rated_search_outlasts_a_restart_and_its_match_moves_both_ratings() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let [ana, beto] = [(); 2].map(|()| Person::at(&server));
    let mut anas = ana.play(&["quick", "--rated", "--name", "Ana"]);
    notice(&mut anas, SEARCHING).await;
    let address = server.address();
    server.kill().await;
    notice(&mut anas, "Reconnecting").await;
    let _server = Process::start(picafija(folder.path()).args(["--listen", &address])).await;
    notice(&mut anas, SEARCHING).await;

    let mut betos = beto.play(&["quick", "--rated", "--name", "Beto"]);
    betos.send("resign").await;
    assert_eq!(anas.until("A rated match").await, "A rated match: Ana 1500, Beto 1500.");
    let ratings = anas.until("Ratings: Ana 1500 → ").await;
    assert!(ratings.contains("(+") && ratings.contains("Beto 1500 → "), "{ratings}");
    assert!(betos.rest().await.ends_with(&format!("{ratings}\n")));
    let after = ratings.split(' ').nth(4).unwrap();
    assert!(ana.run(&["profile"]).await.contains(&format!("{after} (provisional)")));
}

#[tokio::test]
async fn a_rated_match_against_the_computer_moves_the_players_rating() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let ana = Person::at(&server);
    let mut game = ana.play(&["computer", "hard", "--rated", "--language", "es"]);
    game.send("azar\nrendirse").await;
    let ratings = game.until("Puntuación: Jugador 1 1500 → ").await;
    assert!(ratings.contains("(-"), "{ratings}");
}

#[tokio::test]
async fn two_searches_on_one_computer_meet_and_a_later_one_returns_to_the_match() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let ana = Person::at(&server);
    let mut first = ana.play(&["quick"]);
    notice(&mut first, SEARCHING).await;
    let mut second = ana.play(&["quick"]);
    let room = first.last_word().await;
    assert_eq!(second.last_word().await, room);

    first.rest().await;
    assert_eq!(ana.play(&["quick"]).last_word().await, room);
}

#[tokio::test]
#[ignore = "needs the released server: tests/run runs it"]
async fn the_released_server_still_gives_a_quick_match_and_is_too_old_for_ratings() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut crate::program(&released::binary(), folder.path())).await;
    let [ana, beto] = [(); 2].map(|()| Person::at(&server));
    let mut anas = ana.play(&["quick", "--name", "Ana"]);
    let room = anas.last_word().await;
    assert_eq!(beto.play(&["quick"]).last_word().await, room);
    assert!(complaint(&mut ana.command(&["computer", "--rated"])).await.contains("too old"));
    assert!(complaint(&mut ana.command(&["daily"])).await.contains("too old for the daily puzzle"));
    let mut list = picafija(folder.path());
    list.args(["tournament", "list", "--server", &server.url]).env("LC_ALL", "C");
    assert!(complaint(&mut list).await.contains("too old for tournaments"));
}

#[tokio::test]
async fn a_pairs_sixth_rated_match_in_a_day_says_why_it_does_not_count() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let [ana, beto] = [(); 2].map(|()| Person::at(&server));
    let mut anas = ana.play(&["quick", "--rated", "--stay"]);
    let mut betos = beto.play(&["quick", "--rated", "--stay", "--language", "es"]);
    for _ in 0..5 {
        betos.send("rendirse\nrevancha").await;
        anas.until("Ratings: ").await;
        anas.send("rematch").await;
        betos.until("Revancha. ").await;
    }
    betos.send("rendirse").await;
    assert!(anas.until("The ratings stay").await.contains("first five rated matches"));
    assert!(betos.until("La puntuación no cambia").await.contains("primeras cinco"));
}

#[tokio::test]
async fn a_script_asks_for_help_and_quits_a_search_or_a_match_by_word() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let ana = Person::at(&server);
    let mut search = ana.play(&["quick"]);
    search.send("salir").await;
    notice(&mut search, "The search has ended.").await;

    let mut game = ana.play(&["computer"]);
    game.send("ayuda\nquit").await;
    game.until("resign: gives up.").await;
    notice(&mut game, "The match goes on.").await;
}
