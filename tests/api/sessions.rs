//! `PlayService`. Most tests run over gRPC, and over a WebSocket in protobuf and in JSON.

mod guards;
mod sockets;

use picafija::proto::{play_request::Kind as Ask, play_response::Kind as Answer, *};
use tonic::Status;
use tonic_types::StatusExt;

use crate::{
    TestServer,
    support::{sessions::*, *},
};

#[tokio::test]
async fn a_match_is_played_and_followed_as_with_single_calls() {
    let server = TestServer::start().await;
    for transport in TRANSPORTS {
        let (ana, beto) = seated_pair(&server.url, Rules::default()).await;
        let mut session = ana.session(&server.url, transport).await;
        let events = session.ask(ana.asks_for_events(Some(0))).await;

        let Answer::SubmitSecret(hidden) = session.call(ana.asks_to_hide(ANAS_SECRET)).await else {
            panic!("{transport:?}")
        };
        assert_eq!(hidden.room.unwrap().your_secret, ANAS_SECRET);
        beto.secret(BETOS_SECRET).await.unwrap();
        let guessed = session.call(ana.asks_to_guess("5687", 1)).await;
        let attempt = Some(ana.guess("5687", 1).await.unwrap());
        assert_eq!(guessed, Answer::Guess(GuessResponse { attempt }));
        assert_eq!(session.call(ana.asks_to_guess("5687", 1)).await, guessed);
        assert!(matches!(session.call(ana.asks_to_resign()).await, Answer::Resign(_)));

        let whole = beto.watch(Some(0)).await.unwrap().events().await;
        assert_eq!(whole.len(), 7);
        assert_eq!(session.rest_of(events).await, (whole, None));
    }
}

#[tokio::test]
async fn a_refusal_says_what_the_single_calls_status_does_and_the_session_goes_on() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let stranger = ana.with_token(&"s".repeat(32));
    let nobody = Caller::new(&server.url).in_room(&ana.room);
    let lost = [ana.in_room("?"), ana.in_room("00000000"), ana.with_token("short")];
    let callers = [beto, stranger, nobody].into_iter().chain(lost);
    for caller in callers.map(|caller| caller.with("accept-language", "es")) {
        let refused: [(Ask, Status); 4] = [
            (caller.asks_to_guess(MISS, 1), caller.guess(MISS, 1).await.unwrap_err()),
            (caller.asks_to_guess("1123", 1), caller.guess("1123", 1).await.unwrap_err()),
            (caller.asks_to_hide("12"), caller.secret("12").await.unwrap_err()),
            (caller.asks_for_events(Some(99)), caller.watch(Some(99)).await.unwrap_err()),
        ];
        for transport in TRANSPORTS {
            let mut session = caller.session(&server.url, transport).await;
            for (request, status) in &refused {
                let details = status.get_error_details();
                let field = details.bad_request().map(|bad| bad.field_violations[0].field.clone());
                let expected = Refusal {
                    code: status.code().into(),
                    reason: details.error_info().unwrap().reason.clone(),
                    message: status.message().into(),
                    localized_message: details.localized_message().unwrap().message.clone(),
                    field: field.unwrap_or_default(),
                    retry_after: None,
                };
                assert_eq!(refusal_in(session.call(request.clone()).await), expected);
            }
        }
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn moves_sent_without_waiting_are_played_in_order_and_each_answer_precedes_its_event() {
    let server = TestServer::start().await;
    for transport in TRANSPORTS {
        let (ana, beto) = started_match(&server.url, Rules::default()).await;
        let mut session = ana.session(&server.url, transport).await;
        let events = session.ask(ana.asks_for_events(Some(5))).await;
        for turn in 1..=100 {
            for player in [&ana, &beto] {
                let kind = Some(player.asks_to_guess(MISS, turn));
                session
                    .send(PlayRequest { id: 9, token: player.token(), kind, ..Default::default() })
                    .await;
            }
        }
        let (mut answers, mut scored) = (0, 0);
        loop {
            let response = session.next().await.unwrap();
            match response.kind.unwrap() {
                Answer::Guess(_) => answers += 1,
                Answer::Refusal(refusal) => panic!("{refusal:?}"),
                Answer::End(_) if response.id == events => break,
                other => {
                    let kind = event_in(other).and_then(|event| event.kind);
                    scored += usize::from(matches!(kind, Some(event::Kind::GuessScored(_))));
                }
            }
            assert!(scored <= answers, "{transport:?}");
        }
        assert_eq!((answers, scored), (200, 200));
    }
}

#[tokio::test]
async fn a_seek_an_inbox_and_a_room_share_a_session_and_cancel_ends_only_one() {
    let server = TestServer::start().await;
    for transport in TRANSPORTS {
        let ana = Caller::new(&server.url).guest("Ana").await;
        let beto = ana.guest("Beto").await;
        let mut session = ana.session(&server.url, transport).await;
        let inbox = session.ask(Ask::Inbox(InboxRequest {})).await;
        let snapshot = inbox_response::Kind::Snapshot(InboxSnapshot::default());
        assert_eq!(
            session.next_of(inbox).await,
            Answer::Inbox(InboxResponse { kind: Some(snapshot) })
        );

        let abandoned = session.ask(Ask::Seek(SeekRequest::default())).await;
        assert!(matches!(session.next_of(abandoned).await, Answer::Seek(_)));
        session.ask(Ask::Cancel(abandoned)).await;
        assert_eq!(session.rest_of(abandoned).await.1, None);
        let mut betos = beto.seek(SeekRequest::default()).await.unwrap();
        let seek = session.ask(Ask::Seek(SeekRequest::default())).await;
        let room = betos.room().await.unwrap();
        assert_eq!(session.rest_of(seek).await.1, None);
        let Answer::Inbox(InboxResponse { kind: Some(inbox_response::Kind::Room(news)) }) =
            session.next_of(inbox).await
        else {
            panic!("{transport:?}")
        };
        assert_eq!(news.code, room.code);

        let (ana, beto) = (ana.in_room(&room.code), beto.in_room(&room.code));
        let anyone_is_connected =
            async || beto.look().await.unwrap().players.iter().any(|it| it.connected);
        let events = session.ask(ana.asks_for_events(None)).await;
        session.next_of(events).await;
        assert!(anyone_is_connected().await);
        session.ask(Ask::Cancel(events)).await;
        session.rest_of(events).await;
        assert!(!anyone_is_connected().await);

        assert!(ana.profile().await.unwrap().online);
        drop(session);
        until(async || !ana.profile().await.unwrap().online).await;
    }
}

#[tokio::test]
async fn an_id_that_is_in_use_or_an_empty_request_is_refused_and_a_stray_cancel_is_not() {
    let server = TestServer::start().await;
    for transport in TRANSPORTS {
        let (ana, _) = started_match(&server.url, Rules::default()).await;
        let mut session = ana.session(&server.url, transport).await;
        let events =
            PlayRequest { id: 7, kind: Some(ana.asks_for_events(Some(5))), ..Default::default() };
        session.send(events.clone()).await;
        assert!(matches!(session.next().await.unwrap().kind, Some(Answer::Events(_))));

        session.ask(Ask::Cancel(99)).await;
        session.send(PlayRequest { language: "es".into(), ..Default::default() }).await;
        session.send(events.clone()).await;
        let refusal = refusal_in(session.next().await.unwrap().kind.unwrap());
        assert_eq!((&*refusal.reason, &*refusal.field), ("FIELD_INVALID", "id"));
        assert!(refusal.localized_message.starts_with("Ya hay"));
        session.send(PlayRequest { id: 8, ..Default::default() }).await;
        assert_eq!(refusal_in(session.next_of(8).await).reason, "METHOD_NOT_FOUND");

        ana.resign().await.unwrap();
        assert_eq!(session.rest_of(7).await.0.len(), 1);
        session.send(events).await;
        assert_eq!(session.rest_of(7).await.0.len(), 1);
    }
}

#[tokio::test]
async fn a_client_that_closes_its_side_gets_every_response_and_then_ok() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let mut session = ana.session(&server.url, Transport::Grpc).await;
    let events = session.ask(ana.asks_for_events(Some(5))).await;
    let guess = session.ask(ana.asks_to_guess(MISS, 1)).await;
    session.stop_asking();

    assert!(matches!(session.next_of(guess).await, Answer::Guess(_)));
    beto.resign().await.unwrap();
    assert_eq!(session.rest_of(events).await.0.len(), 2);
    assert_eq!(session.next().await, Err(String::new()));
}

#[test]
fn a_request_prints_neither_its_token_nor_its_secret() {
    let secret = SubmitSecretRequest { room_code: "ROOM".into(), secret: ANAS_SECRET.into() };
    let kind = Some(Ask::SubmitSecret(secret));
    let printed = format!("{:?}", PlayRequest { token: "hush".into(), kind, ..Default::default() });
    assert!(
        printed.contains("ROOM") && !printed.contains("hush") && !printed.contains(ANAS_SECRET)
    );
}
