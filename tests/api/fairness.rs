//! A limit falls on whoever caused it, and only for what happened.

use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use picafija::{Code, Server, proto::*};

use crate::{TestServer, support::*};

/// A server at which a caller may say which address is theirs.
async fn server_with_limit(per_minute: u32) -> TestServer {
    TestServer::with(Server::builder().rate_limit(per_minute).trusted_proxies(["127.0.0.1"])).await
}

/// The same caller, at the address under test.
fn limited(caller: &Caller) -> Caller {
    caller.with("x-forwarded-for", "192.0.2.1")
}

/// Whether the address under test is past its limit. Looking at a room that exists costs nothing.
async fn is_past_limit(server: &TestServer, room: &str) -> bool {
    let looked = limited(&Caller::new(&server.url)).in_room(room).look().await;
    looked.is_err() && reason(looked) == "RATE_LIMITED"
}

#[tokio::test]
async fn one_unknown_code_is_charged_once_however_it_is_spelled_or_asked_for() {
    let server = server_with_limit(2).await;
    let script = limited(&Caller::new(&server.url));
    let poll = async |code| {
        assert_eq!(reason(script.in_room(code).look().await), "ROOM_NOT_FOUND");
        assert_eq!(reason(script.in_room(code).watch(None).await), "ROOM_NOT_FOUND");
        assert_eq!(reason(script.in_room(code).join("").await), "ROOM_NOT_FOUND");
    };
    join_all(["ABCD0001", "abcd-oooi"].into_iter().cycle().take(50).map(poll)).await;

    let room = script.clone().create("", Rules::default()).await.unwrap();
    assert!(is_past_limit(&server, &room.code).await);
}

#[tokio::test]
async fn a_quick_match_that_is_cancelled_during_its_commit_is_charged() {
    let server = server_with_limit(1).await;
    let room = Caller::new(&server.url).create("", Rules::default()).await.unwrap().code;
    let mut ana = limited(&Caller::new(&server.url));
    let is_stored = async || server.storage.count("rooms").await == 2;

    // The server gives up on a commit that is held for too long, and then this is tried again.
    until(async || {
        let other_program = server.storage.hold_writes().await;
        let request = ana.request(FindMatchRequest::default());
        tokio::select! {
            _ = ana.client.find_match(request) => {}
            // The address is charged just before the commit.
            () = until(async || is_past_limit(&server, &room).await) => {}
        }
        // An answer on her connection shows that the server has heard of the cancellation.
        assert_eq!(reason(ana.look().await), "ROOM_CODE_INVALID");
        drop(other_program);
        until(async || is_stored().await || !is_past_limit(&server, &room).await).await;
        is_stored().await
    })
    .await;
    // Finders are answered in order, so by this answer hers has been charged or not.
    let request = ana.request(FindMatchRequest::default());
    assert_eq!(reason(ana.client.find_match(request).await), "RATE_LIMITED");
    assert!(is_past_limit(&server, &room).await);
}

#[tokio::test]
async fn a_rematch_is_charged_only_when_it_is_offered() {
    let server = server_with_limit(2).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let mut alone = limited(&Caller::new(&server.url));
    alone.create("", Rules::default()).await.unwrap();
    alone.resign().await.unwrap();

    assert_eq!(reason(limited(&ana).rematch().await), "MATCH_NOT_OVER");
    beto.resign().await.unwrap();
    assert_eq!(reason(alone.in_room(&ana.room).rematch().await), "NOT_A_PLAYER");
    assert_eq!(reason(alone.rematch().await), "REMATCH_UNAVAILABLE");
    assert!(!is_past_limit(&server, &ana.room).await);
    limited(&ana).rematch().await.unwrap();
    assert!(is_past_limit(&server, &ana.room).await);
}

/// More reviews than can wait for their turn.
const FLOOD: usize = 140;

/// The code of an ended match whose second guess is `guess`.
async fn ended_match(server: &TestServer, guess: Code) -> String {
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    ana.guess(MISS, 1).await.unwrap();
    beto.guess(MISS, 1).await.unwrap();
    ana.guess(&guess.to_string(), 2).await.unwrap();
    ana.resign().await.unwrap().code
}

#[tokio::test]
async fn a_caller_with_a_flood_of_reviews_in_flight_does_not_shut_out_another() {
    let server = TestServer::start().await;
    let mut rooms =
        join_all(Code::all().take(FLOOD + 1).map(|guess| ended_match(&server, guess))).await;
    let other = Caller::new(&server.url).with_token(&"o".repeat(32)).in_room(&rooms.remove(0));
    let greedy = Caller::new(&server.url).with_token(&"g".repeat(32));
    let review = async |room: &String| greedy.in_room(room).review().await;
    let mut flood: FuturesUnordered<_> = rooms.iter().map(review).collect();

    // The flood has arrived once some of it is answered.
    _ = flood.next().await;
    let mut others_review = std::pin::pin!(other.review());
    let reviewed = loop {
        tokio::select! {
            biased;
            reviewed = &mut others_review => break reviewed,
            _ = flood.next() => assert!(flood.len() > FLOOD / 2, "the other caller is kept waiting"),
        }
    };
    assert_eq!(reviewed.unwrap().len(), 3);
}

#[tokio::test]
async fn a_flood_of_reviews_of_one_match_takes_one_place_in_the_queue() {
    let server = TestServer::start().await;
    let room = ended_match(&server, "5679".parse().unwrap()).await;
    let spectator = Caller::new(&server.url).in_room(&room);
    for reviewed in join_all((0..2 * FLOOD).map(|_| spectator.review())).await {
        assert_eq!(reviewed.unwrap().len(), 3);
    }
}
