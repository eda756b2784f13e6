//! What the terminal game tells a player who is banned or erased.

use picafija::{
    client::{Options, Platform},
    proto::*,
};
use tempfile::{TempDir, tempdir};

use super::play;
use crate::{Printing, Process, picafija, support::*};

/// A match under way, in which Ana has an account and plays in the terminal.
struct Match {
    ana: Printing,
    anas_id: String,
    beto: Caller,
    platform: Platform,
    _server: (Process, TempDir),
}

impl Match {
    async fn start(language: &str) -> Self {
        let folder = tempdir().unwrap();
        let server = Process::start(picafija(folder.path()).args(["--platform-key", "k"])).await;
        let platform = Platform::new(&server.url, "k", Options::default()).unwrap();
        let account = CreatePlayerRequest { id: "ana".into(), name: "Ana".into(), bot: false };
        let created = platform.create_player(account).await.unwrap();
        let token = format!("--token={}", created.token);
        let mut ana = play(&server, &["create", "--stay", &token, "--language", language]);
        let mut beto = Caller::new(&server.url).in_room(&ana.last_word().await);
        beto.join("Beto").await.unwrap();
        beto.secret(BETOS_SECRET).await.unwrap();
        ana.send(&format!("{ANAS_SECRET}\n{MISS}")).await;
        ana.until(&format!("Ana: {MISS}")).await;
        let anas_id = created.profile.unwrap().profile_id;
        Self { ana, anas_id, beto, platform, _server: (server, folder) }
    }
}

#[tokio::test]
async fn a_ban_is_not_told_as_a_resignation() {
    let mut game = Match::start("es").await;
    game.platform.ban_player(&game.anas_id).await.unwrap();
    game.ana.until("Los secretos").await;
    assert_eq!(game.ana.line().await, "Te han vetado en este servidor. Gana Beto.");
    assert_eq!(game.ana.line().await, r#"Escribe "repasar" o "salir"."#);
}

#[tokio::test]
async fn an_erased_player_is_told_so_and_can_still_review() {
    let mut game = Match::start("en").await;
    game.platform.erase_player(&game.anas_id).await.unwrap();
    game.ana.until("The secrets").await;
    assert_eq!(game.ana.line().await, "Your player has been erased from this server. Beto wins.");
    assert_eq!(game.ana.line().await, r#"Type "review" or "quit"."#);
    game.ana.send("rematch\nreview").await;
    assert_eq!(game.ana.line().await, "Your player has been erased from this server.");
    game.ana.until("The best guess").await;
    game.ana.rest().await;
}

#[tokio::test]
async fn an_erasure_after_the_match_is_told_when_a_rematch_is_asked_for() {
    let mut game = Match::start("en").await;
    game.beto.resign().await.unwrap();
    game.ana.until(r#"Type "rematch""#).await;
    game.platform.erase_player(&game.anas_id).await.unwrap();
    game.ana.send("rematch").await;
    game.ana.until("Your player has been erased from this server.").await;
    assert_eq!(game.ana.line().await, r#"Type "review" or "quit"."#);
}
