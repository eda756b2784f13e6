//! The terminal game's challenges, profiles and leaderboard.

use picafija::{
    client::{Client, Options, Platform},
    proto::*,
};
use tempfile::tempdir;

use super::{Person, notice};
use crate::{Process, complaint, picafija, support::*};

#[tokio::test]
async fn a_challenge_is_seen_accepted_and_reviewed() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let [ana, beto] = [(); 2].map(|()| Person::at(&server));
    beto.run(&["profile", "--name", "Beto"]).await;
    let betos_id = beto.profile_id().await.to_lowercase();
    let mut anas = ana.play(&["challenge", &betos_id, "--name", "Ana", "--turn-seconds", "90"]);
    let room = anas.last_word().await;
    assert_eq!(anas.line().await, "Ana challenges Beto.");

    notice(&mut beto.play(&["computer"]), "You have been challenged.").await;
    let listed = beto.run(&["challenges"]).await;
    assert!(listed.contains(&format!("{room}  90 s       1500  Ana\n")), "{listed}");
    let mut betos = beto.play(&["accept", &room]);
    betos.send(BETOS_SECRET).await;
    anas.send(ANAS_SECRET).await;
    anas.until("Your turn").await;
    assert!(complaint(&mut beto.command(&["decline", &room])).await.contains("not a challenge"));
    assert!(ana.run(&["matches"]).await.contains(&format!("{room}  your guess    Beto\n")));
    anas.send(BETOS_SECRET).await;
    assert!(betos.rest().await.ends_with("Ana wins!\n"));

    let review = beto.run(&["review", &room, "--language", "es"]).await;
    assert!(review.contains("¡Gana Ana!") && review.contains("5040 →    1  5678"), "{review}");
    until(async || ana.run(&["profile", &betos_id]).await.contains("0 won, 1 lost, 0 drawn")).await;
}

#[tokio::test]
async fn a_challenge_is_declined_withdrawn_or_refused() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let [ana, beto] = [(); 2].map(|()| Person::at(&server));
    let betos_id = beto.profile_id().await;
    for (who, said) in [(&beto, "You declined"), (&ana, "You withdrew")] {
        let mut anas = ana.play(&["challenge", &betos_id]);
        let room = anas.last_word().await;
        assert!(who.run(&["decline", &room]).await.starts_with(said));
        assert!(
            anas.until("Player 2 declined the challenge").await.contains("unless you withdrew")
        );
    }
    let mut anas = ana.play(&["challenge", &betos_id]);
    anas.send("withdraw").await;
    anas.until("You withdrew the challenge.").await;
    assert!(beto.run(&["challenges"]).await.starts_with("Nobody has challenged you."));

    let profile = beto.run(&["profile", "--takes-challenges", "no"]).await;
    assert!(profile.contains("Takes no challenges."), "{profile}");
    assert!(complaint(&mut ana.command(&["challenge", &betos_id])).await.contains("challenge"));
    let rated = complaint(&mut ana.command(&["challenge", &betos_id, "--rated"])).await;
    assert!(rated.contains("can be --rated"), "{rated}");
}

#[tokio::test]
async fn the_leaderboard_lists_the_best_first_and_isolates_a_right_to_left_name() {
    let folder = tempdir().unwrap();
    let server = Process::start(picafija(folder.path()).args(["--platform-key", "k"])).await;
    let visitor = Person::at(&server);
    assert!(visitor.run(&["leaderboard"]).await.starts_with("Nobody is on"));

    let platform = Platform::new(&server.url, "k", Options::default()).unwrap();
    let mut players = Vec::new();
    for (id, name) in [("ana", "Ana"), ("muhammad", "محمد")] {
        let request = CreatePlayerRequest { id: id.into(), name: name.into(), bot: false };
        let token = platform.create_player(request).await.unwrap().token;
        players.push(Client::with_options(&server.url, Options::default().token(token)).unwrap());
    }
    // Enough for neither rating to be provisional. Ana wins two matches of each three.
    for number in 0..30 {
        let accounts = ["ana", "muhammad"].map(String::from);
        let request = CreateMatchRequest {
            external_id: number.to_string(),
            players: accounts.map(|id| PlatformPlayer { id, ..Default::default() }).into(),
            rated: true,
            ..Default::default()
        };
        let room = platform.create_match(request).await.unwrap().room.unwrap();
        let loser = if number % 3 == 0 { &players[0] } else { &players[1] };
        loser.resign(&room.code).await.unwrap();
    }
    until(async || visitor.run(&["leaderboard"]).await.contains("20        10")).await;

    let board = visitor.run(&["leaderboard"]).await;
    let rows: Vec<_> = board.lines().skip(1).map(str::trim).collect();
    assert!(rows[0].starts_with("1 ") && rows[0].ends_with("  Ana"), "{board}");
    assert!(rows[1].starts_with("2 "), "{board}");
    assert!(rows[1].ends_with("\u{2068}محمد\u{2069}\u{200e}"), "{board}");
    assert_eq!(visitor.run(&["leaderboard", "--top", "1"]).await.lines().count(), 2);
    assert!(visitor.run(&["leaderboard", "--bots"]).await.starts_with("Nobody is on"));
}

#[tokio::test]
async fn a_second_challenge_between_two_players_leads_to_the_first() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let [ana, beto] = [(); 2].map(|()| Person::at(&server));
    let (anas_id, betos_id) = (ana.profile_id().await, beto.profile_id().await);
    let room = ana.play(&["challenge", &betos_id]).last_word().await;

    let mut anas = ana.play(&["challenge", &betos_id]);
    assert_eq!(anas.last_word().await, room);
    notice(&mut anas, "Your challenge to this player is still waiting").await;

    let mut betos = beto.play(&["challenge", &anas_id]);
    assert_eq!(betos.last_word().await, room);
    notice(&mut betos, "This player had already challenged you").await;
    anas.until("Player 2 joined.").await;
}
