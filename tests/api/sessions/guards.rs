//! A session has every guard that single calls have.

use picafija::{
    Server,
    proto::{play_request::Kind as Ask, play_response::Kind as Answer, *},
};
use prost::Message;
use tonic::transport::Channel;

use crate::{
    TestServer,
    platform::{KEY, with_key},
    support::{sessions::*, *},
};

#[tokio::test]
async fn a_message_may_have_16_kib_and_a_longer_one_ends_the_session() {
    let server = TestServer::start().await;
    let of_size = |bytes: usize| {
        let guess = GuessRequest { guess: "1".repeat(bytes - 8), ..Default::default() };
        let request = PlayRequest { id: 1, kind: Some(Ask::Guess(guess)), ..Default::default() };
        assert_eq!(request.encoded_len(), bytes);
        request
    };
    for transport in TRANSPORTS {
        let mut session = Caller::new(&server.url).session(&server.url, transport).await;
        // JSON spells the same message with 21 bytes more.
        let largest = if transport == Transport::Json { 16_384 - 21 } else { 16_384 };
        session.send(of_size(largest)).await;
        assert_eq!(refusal_in(session.next_of(1).await).reason, "TOKEN_MISSING");
        session.send(of_size(largest + 1)).await;
        assert_eq!(session.next().await.unwrap_err(), "MESSAGE_TOO_LARGE");
    }
}

#[tokio::test]
async fn unknown_codes_count_against_the_address_and_its_own_seats_stay_open() {
    for transport in TRANSPORTS {
        let server = TestServer::with(Server::builder().rate_limit(3)).await;
        let (ana, _) = started_match(&server.url, Rules::default()).await;
        let mut session = ana.session(&server.url, transport).await;
        let mut refusals = Vec::new();
        for code in ["00000000", "00000001", "00000002"] {
            refusals.push(refusal_in(session.call(ana.in_room(code).asks_for_events(None)).await));
        }
        let reasons: Vec<_> = refusals.iter().map(|refusal| &*refusal.reason).collect();
        assert_eq!(reasons, ["ROOM_NOT_FOUND", "ROOM_NOT_FOUND", "RATE_LIMITED"]);
        assert!(refusals[2].retry_after.unwrap().seconds > 0);
        assert!(matches!(session.call(ana.asks_to_guess(MISS, 1)).await, Answer::Guess(_)));
    }
}

#[tokio::test]
async fn a_connection_may_have_10_000_subscriptions_and_can_then_still_move() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let (other, _) = started_match(&server.url, Rules::default()).await;
    let mut session = Caller::new(&server.url).session(&server.url, Transport::Protobuf).await;
    let mut last = 0;
    for room in [&ana, &other] {
        for _ in 0..50 {
            for _ in 0..100 {
                last = session.ask(room.asks_for_events(Some(5))).await;
            }
            assert!(matches!(session.next_of(last).await, Answer::Events(_)));
            session.forget_the_others();
        }
    }
    session.renew(&ana.token()).await;
    assert_eq!(
        refusal_in(session.call(ana.asks_for_events(None)).await).reason,
        "TOO_MANY_STREAMS"
    );
    session.ask(Ask::Cancel(last)).await;
    session.rest_of(last).await;
    assert!(matches!(session.call(ana.asks_for_events(None)).await, Answer::Events(_)));
    assert!(matches!(session.call(ana.asks_to_guess(MISS, 1)).await, Answer::Guess(_)));
}

#[tokio::test]
async fn a_reader_that_stalls_delays_nobody_and_loses_nothing() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    // A window this small is full after a few events.
    let narrow = Channel::from_shared(server.url.clone()).unwrap().initial_stream_window_size(256);
    let mut stalled = ana.via(narrow.connect_lazy()).session(&server.url, Transport::Grpc).await;
    let ids = [
        stalled.ask(ana.asks_for_events(Some(0))).await,
        stalled.ask(ana.asks_for_events(Some(0))).await,
    ];

    for turn in 1..=100 {
        ana.guess(MISS, turn).await.unwrap();
        beto.guess(MISS, turn).await.unwrap();
    }
    let events = beto.watch(Some(0)).await.unwrap().events().await;
    for id in ids {
        assert_eq!(stalled.rest_of(id).await, (events.clone(), None));
    }
}

#[tokio::test]
async fn a_revoked_token_ends_its_inbox_and_its_moves_until_it_is_replaced() {
    let server = TestServer::start().await;
    for transport in TRANSPORTS {
        let (ana, _) = started_match(&server.url, Rules::default()).await;
        let mut session = ana.session(&server.url, transport).await;
        let inbox = session.ask(Ask::Inbox(InboxRequest {})).await;
        session.next_of(inbox).await;

        let phone = ana.second_device().await.unwrap();
        phone.revoke_tokens().await.unwrap();
        assert_eq!(session.rest_of(inbox).await.1.unwrap(), "TOKEN_INVALID");
        assert_eq!(
            refusal_in(session.call(ana.asks_to_guess(MISS, 1)).await).reason,
            "TOKEN_INVALID"
        );
        session.renew(&phone.token()).await;
        assert!(matches!(session.call(ana.asks_to_guess(MISS, 1)).await, Answer::Guess(_)));
    }
}

#[tokio::test]
async fn a_ban_ends_the_sessions_match_and_its_seek() {
    let server = TestServer::with(with_key()).await;
    let admin = Caller::new(&server.url).with_token(KEY);
    for transport in TRANSPORTS {
        let (ana, _) = started_match(&server.url, Rules::default()).await;
        let mut session = ana.session(&server.url, transport).await;
        let events = session.ask(ana.asks_for_events(Some(5))).await;
        let seek = session.ask(Ask::Seek(SeekRequest::default())).await;
        session.next_of(seek).await;

        admin.ban(&ana.profile_id().await).await.unwrap();
        assert_eq!(session.rest_of(seek).await.1.unwrap(), "BANNED");
        let (ending, _) = session.rest_of(events).await;
        assert!(matches!(ending[..], [Event { kind: Some(event::Kind::MatchEnded(_)), .. }]));
        assert_eq!(
            refusal_in(session.call(Ask::Seek(SeekRequest::default())).await).reason,
            "BANNED"
        );
    }
}

#[tokio::test]
async fn a_shutdown_ends_each_subscription_and_then_the_session_even_an_idle_one() {
    for transport in TRANSPORTS {
        let server = TestServer::start().await;
        let (ana, _) = started_match(&server.url, Rules::default()).await;
        let mut idle = ana.session(&server.url, transport).await;
        let mut session = ana.session(&server.url, transport).await;
        let events = session.ask(ana.asks_for_events(None)).await;
        session.next_of(events).await;

        let hearing = async move {
            assert_eq!(session.rest_of(events).await.1.unwrap(), "SHUTTING_DOWN");
            assert_eq!(session.ending().await, "SHUTTING_DOWN");
            assert_eq!(idle.ending().await, "SHUTTING_DOWN");
        };
        tokio::join!(server.stop(), hearing);
    }
}
