//! The terminal game after a match: the rematch and the review.

use tempfile::tempdir;

use super::play;
use crate::{Process, picafija, support::*};

#[tokio::test]
async fn a_rematch_is_withdrawn_declined_accepted_and_called_off_by_leaving() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut ana = play(&server, &["create", "--name", "Ana", "--stay"]);
    let room = ana.last_word().await;
    let mut beto = play(&server, &["join", &room, "--name", "Beto", "--stay", "--language", "es"]);
    beto.send(BETOS_SECRET).await;
    ana.send(&format!("{ANAS_SECRET}\n{BETOS_SECRET}\naccept\nrematch")).await;
    ana.until("No rematch is on offer.").await;
    beto.until("Ana ofrece la revancha.").await;
    ana.send("withdraw").await;
    beto.until("Ana retiró su oferta.").await;

    beto.send("revancha").await;
    ana.until("Beto offers a rematch.").await;
    ana.send("decline").await;
    beto.until("Ana rechazó la revancha.").await;

    ana.send("rematch").await;
    beto.until("Ana ofrece la revancha.").await;
    beto.send("aceptar").await;
    assert_eq!(ana.until("A rematch. ").await, "A rematch. Wins so far: Beto 0, Ana 1.");

    ana.send(ANAS_SECRET).await;
    beto.send(&format!("{BETOS_SECRET}\nrendirse\nrevancha")).await;
    ana.until("Beto offers a rematch.").await;
    beto.rest().await;
    ana.until("Beto withdrew the offer.").await;
}

#[tokio::test]
async fn a_script_reviews_a_match_and_plays_the_computer_again() {
    let folder = tempdir().unwrap();
    let server = Process::start(picafija(folder.path()).arg("--computer-delay-ms=0")).await;
    let mut game = play(&server, &["--stay"]);
    game.send("random\nresign\nreview\nrematch\nrandom\nresign\nquit").await;
    game.until("Nobody made a guess.").await;
    assert_eq!(game.until("A rematch. ").await, "A rematch. Wins so far: Computer 1, Player 2 0.");
    assert!(game.rest().await.contains("Computer wins"));
}

#[tokio::test]
async fn a_refused_rematch_is_not_suggested_again_but_an_offer_can_still_be_accepted() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut ana = play(&server, &["create", "--name", "Ana", "--stay"]);
    let mut beto = Caller::new(&server.url).in_room(&ana.last_word().await);
    beto.join("Beto").await.unwrap();
    beto.resign().await.unwrap();
    ana.until(r#"Type "rematch""#).await;
    for _ in 0..3 {
        ana.send("rematch").await;
        ana.until("You offered a rematch.").await;
        beto.decline_rematch().await.unwrap();
        ana.until("Beto declined the rematch.").await;
    }
    ana.send("rematch").await;
    ana.until(r#"Type "review" or "quit"."#).await;

    beto.rematch().await.unwrap();
    ana.until(r#"A rematch? Type "accept""#).await;
    ana.send("accept").await;
    ana.until("A rematch. ").await;
}
