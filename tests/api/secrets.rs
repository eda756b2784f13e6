//! A match that never started reveals no secret.

use picafija::proto::*;

use crate::{TestServer, platform::*, results::*, support::*};

/// Ana's secret as the debug text of a message would show it. No code or time has it in quotes.
fn quoted_secret() -> String {
    format!("{ANAS_SECRET:?}")
}

/// All that anyone but Ana can learn of her ended room, which is the server's newest result.
async fn all_routes(server: &TestServer, stranger: &Caller, earlier_results: usize) -> Vec<String> {
    let spectator = Caller::new(&server.url).in_room(&stranger.room);
    let backend = Backend::of(server);
    let mut seen = Vec::new();
    for viewer in [stranger, &spectator] {
        seen.push(format!("{:?}", viewer.look().await.unwrap()));
        seen.push(format!("{:?}", viewer.watch(None).await.unwrap().next().await.unwrap()));
        seen.push(format!("{:?}", viewer.watch(Some(0)).await.unwrap().events().await));
    }
    seen.push(format!("{:?}", stranger.resign().await.unwrap()));
    seen.push(format!("{:?}", stranger.my_rooms(0, "").await.unwrap()));
    let newest = ListRoomsRequest { page_size: 1, ..Default::default() };
    seen.push(format!("{:?}", backend.list(newest).await.unwrap()));
    seen.push(format!("{:?}", backend.abort(&stranger.room).await.unwrap()));
    let mut results = results(server, "").await.unwrap();
    seen.push(format!("{:?}", take(&mut results, earlier_results + 1).await.last()));
    seen
}

#[tokio::test]
async fn however_a_match_ends_before_its_start_no_route_shows_the_waiters_secret() {
    let server = TestServer::with(with_key()).await;
    let endings = [EndReason::Aborted, EndReason::Abandoned].into_iter().enumerate();
    for (earlier_results, ending) in endings {
        let secret_seconds = (ending == EndReason::Abandoned).into();
        let mut ana = Caller::new(&server.url);
        ana.create("", Rules { secret_seconds, ..Default::default() }).await.unwrap();
        ana.secret(ANAS_SECRET).await.unwrap();
        let mut stranger = Caller::new(&server.url).in_room(&ana.room);
        stranger.join("").await.unwrap();
        let live = stranger.watch(Some(0)).await.unwrap();
        if ending == EndReason::Aborted {
            stranger.resign().await.unwrap();
        }

        let live = format!("{:?}", live.events().await);
        for seen in all_routes(&server, &stranger, earlier_results).await.iter().chain([&live]) {
            assert!(!seen.contains(&quoted_secret()), "{seen}");
        }
        assert_eq!(stranger.review().await.unwrap(), []);
        let anas_view = ana.look().await.unwrap();
        assert_eq!(anas_view.your_secret, ANAS_SECRET);
        assert_eq!(anas_view.outcome.unwrap().reason(), ending);
    }
}

#[tokio::test]
async fn once_a_match_has_started_every_route_shows_the_secrets_at_its_end() {
    let server = TestServer::with(with_key()).await;
    let (_, beto) = started_match(&server.url, Rules::default()).await;
    beto.resign().await.unwrap();
    for seen in all_routes(&server, &beto, 0).await {
        assert!(seen.contains(&quoted_secret()), "{seen}");
    }
}
