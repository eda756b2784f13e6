//! Retrying and resuming, against a server that fails on cue.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, TryStreamExt};
use picafija::{
    client::{Client, Options, Update},
    proto::{events_response::Kind, *},
};
use tokio::join;
use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use super::script::{Script, refusal, room_at_turn, seq_ahead};
use crate::support::soon;

/// Longer than the client's own first pause.
const ADVISED_WAIT: Duration = Duration::from_millis(400);

fn start() -> (Script, Client) {
    let script = Script::start();
    let client = Client::new(&script.url).unwrap();
    (script, client)
}

fn outage() -> Status {
    Status::unavailable("down")
}

fn event(seq: u32) -> Kind {
    Kind::Event(Event { seq, ..Default::default() })
}

fn after(seq: u32, history: &str) -> EventsRequest {
    EventsRequest { after_seq: Some(seq), history: history.into(), ..Default::default() }
}

#[tokio::test]
async fn each_call_has_its_own_request_id_and_keeps_it_on_a_retry() {
    let (mut script, client) = start();
    let created = CreateRoomResponse { room: Some(Room::default()), ..Default::default() };
    let found = FindMatchResponse { room: Some(Room::default()), ..Default::default() };
    let mut ids = Vec::new();
    for own_id in ["", "", "mine"] {
        let create = CreateRoomRequest { request_id: own_id.into(), ..Default::default() };
        let find = FindMatchRequest { request_id: own_id.into(), ..Default::default() };
        let calls = async {
            client.create_room(create).await.unwrap();
            client.find_match(find).await.unwrap();
        };
        let answers = async {
            let create: CreateRoomRequest = script.refuse(outage()).await;
            assert_eq!(create, script.answer(created.clone()).await);
            let find: FindMatchRequest = script.refuse(outage()).await;
            assert_eq!(find, script.answer(found.clone()).await);
            ids.extend([create.request_id, find.request_id]);
        };
        join!(calls, answers);
    }
    assert_eq!(ids.split_off(4), ["mine", "mine"]);
    ids.retain(|id| !id.is_empty());
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 4);
}

#[tokio::test]
async fn with_no_token_a_room_is_asked_for_once() {
    let (mut script, client) = start();
    client.set_token("");
    let (created, _) =
        join!(client.create_room(Default::default()), script.refuse::<CreateRoomRequest>(outage()));
    assert_eq!(created.unwrap_err().to_string(), "down");
    let (found, _) =
        join!(client.find_match(Default::default()), script.refuse::<FindMatchRequest>(outage()));
    assert_eq!(found.unwrap_err().to_string(), "down");
}

#[tokio::test]
async fn a_call_waits_as_long_as_it_is_advised() {
    let (mut script, client) = start();
    // A limit's refusal changes nothing, so even a guess with no turn number is sent again.
    for (code, reason, turn) in
        [(Code::Unavailable, "ROOM_TOO_NEW", 1), (Code::ResourceExhausted, "SERVER_FULL", 0)]
    {
        let answers = async {
            script.refuse::<GuessRequest>(refusal(code, reason, Some(ADVISED_WAIT))).await;
            let refused_at = Instant::now();
            script
                .answer::<GuessRequest>(GuessResponse { attempt: Some(Attempt::default()) })
                .await;
            assert!(refused_at.elapsed() >= ADVISED_WAIT);
        };
        join!(client.guess("ROOM", "1234", turn), answers).0.unwrap();
    }
}

#[tokio::test]
async fn advice_beyond_the_patience_fails_at_once_with_its_details() {
    let mut script = Script::start();
    let options = Options::default().retry_for(Duration::from_secs(300));
    let client = Client::with_options(&script.url, options).unwrap();
    let wait = Duration::from_secs(301);
    let facts = [("resume_cursor".to_owned(), "here".to_owned())];
    let mut details = ErrorDetails::with_error_info("RATE_LIMITED", "picafija", facts);
    details.set_retry_info(Some(wait));
    let status = Status::with_error_details(Code::ResourceExhausted, "slow down", details);

    let (room, _) = join!(soon(client.get_room("ROOM")), script.refuse::<GetRoomRequest>(status));
    let error = room.unwrap_err();
    assert_eq!(error.retry_after(), Some(wait));
    assert_eq!(error.metadata()["resume_cursor"], "here");
}

#[tokio::test]
async fn a_stream_waits_out_a_limit() {
    let (mut script, client) = start();
    let answers = async {
        let full = refusal(Code::ResourceExhausted, "TOO_MANY_STREAMS", Some(ADVISED_WAIT));
        script.refuse::<EventsRequest>(full).await;
        let refused_at = Instant::now();
        let (request, stream) = script.expect::<EventsRequest>().await;
        assert!(refused_at.elapsed() >= ADVISED_WAIT);
        assert_eq!(request, after(4, "old"));
        stream.update(event(5));
    };
    let (updates, ()) = join!(client.events(after(4, "old")).try_collect::<Vec<_>>(), answers);
    let updates = updates.unwrap();
    assert!(matches!(updates[..], [Update::Reconnecting(_), Update::Event(_)]), "{updates:?}");
}

#[tokio::test]
async fn turns_come_again_when_the_server_goes_back() {
    let (mut script, client) = start();
    let mut turns = client.turns("");
    let mut next_turn = async || {
        let (room, number) = soon(turns.next()).await.unwrap().unwrap();
        (number, room.history)
    };
    let snapshot = async |script: &mut Script, room| {
        let (request, stream) = script.expect::<EventsRequest>().await;
        assert_eq!(request, EventsRequest::default());
        stream.update(Kind::Snapshot(room));
        stream
    };
    let (turn, stream) = join!(next_turn(), snapshot(&mut script, room_at_turn(3, "first")));
    assert_eq!(turn, (3, "first".into()));

    // The reopened stream is refused.
    stream.refuse(outage());
    let (turn, stream) = join!(next_turn(), async {
        assert_eq!(script.refuse::<EventsRequest>(seq_ahead()).await, after(9, "first"));
        snapshot(&mut script, room_at_turn(2, "second")).await
    });
    assert_eq!(turn, (2, "second".into()));

    // The open stream is ended.
    stream.refuse(seq_ahead());
    let (turn, _) = join!(next_turn(), snapshot(&mut script, room_at_turn(2, "third")));
    assert_eq!(turn, (2, "third".into()));
}

#[tokio::test]
async fn a_callers_history_leads_to_a_snapshot_on_the_first_open() {
    let (mut script, client) = start();
    let answers = async {
        assert_eq!(script.refuse::<EventsRequest>(seq_ahead()).await, after(9, "old"));
        script.expect::<EventsRequest>().await.1.update(Kind::Snapshot(room_at_turn(1, "new")));
    };
    let (updates, ()) = join!(client.events(after(9, "old")).try_collect::<Vec<_>>(), answers);
    let mut room = room_at_turn(3, "old");
    updates.unwrap().iter().for_each(|update| room.apply(update));
    assert_eq!(room, room_at_turn(1, "new"));
}

#[tokio::test]
async fn a_stream_from_a_bare_seq_learns_the_history() {
    let (mut script, client) = start();
    let mut events = client.events(after(4, ""));
    let (_, stream) = join!(events.next(), async {
        script
            .answer::<GetRoomRequest>(GetRoomResponse { room: Some(room_at_turn(1, "old")) })
            .await;
        let (_, stream) = script.expect::<EventsRequest>().await;
        stream.update(event(5));
        stream
    });
    stream.refuse(outage());
    let reopening = async { script.expect::<EventsRequest>().await.0 };
    let (_, request) = join!(events.count(), reopening);
    assert_eq!(request, after(5, "old"));
}

#[tokio::test]
async fn a_made_up_seq_is_an_error() {
    let (mut script, client) = start();
    let mut events = client.events(after(99, ""));
    let (update, ()) = join!(soon(events.next()), async {
        script
            .answer::<GetRoomRequest>(GetRoomResponse { room: Some(room_at_turn(1, "old")) })
            .await;
        script.refuse::<EventsRequest>(seq_ahead()).await;
    });
    assert_eq!(update.unwrap_err().reason(), Some("SEQ_AHEAD"));
}
