//! What an operator or a backend reads with the key: the status, pages of results, and players.

use picafija::proto::*;
use serde_json::{Value, json};

use crate::{
    TestServer,
    json::call,
    nodes::two_nodes,
    platform::{Backend, KEY, between, with_key},
    support::*,
};

/// An answer of `AdminService`'s, or its refusal.
pub async fn admin(server: &TestServer, method: &str, request: Value) -> Value {
    let operator = Caller::new(&server.url).with_token(KEY);
    call(server, &format!("AdminService/{method}"), &operator, request).await.json
}

pub async fn status_when(server: &TestServer, is_wanted: impl Fn(&Value) -> bool) -> Value {
    let mut status = Value::Null;
    until(async || {
        status = admin(server, "GetStatus", json!({})).await;
        is_wanted(&status)
    })
    .await;
    status
}

fn guesses_in(status: &Value) -> u64 {
    status["guessSeconds"].as_array().unwrap().iter().filter_map(|it| it["guesses"].as_u64()).sum()
}

#[tokio::test]
async fn each_of_the_calls_needs_the_key() {
    let server = TestServer::with(with_key()).await;
    let guest = Caller::new(&server.url).guest("Ana").await;
    for method in ["GetStatus", "ListResults", "FindPlayers"] {
        let reply = call(&server, &format!("AdminService/{method}"), &guest, json!({})).await;
        assert_eq!(reply.json["reason"], "TOKEN_INVALID");
    }
}

#[tokio::test]
async fn the_status_counts_rooms_players_seekers_and_guesses() {
    let server = TestServer::with(with_key()).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    for _ in 0..2 {
        seated_pair(&server.url, Rules::default()).await;
    }
    started_match(&server.url, Rules::default()).await.0.resign().await.unwrap();
    let _streams = [ana.watch(None).await.unwrap(), ana.watch(None).await.unwrap()];
    let seeker = Caller::new(&server.url).guest("Carla").await;
    let search = seeker.seek(SeekRequest::default()).await.unwrap();
    ana.guess(MISS, 1).await.unwrap();
    ana.guess(MISS, 2).await.unwrap_err();
    beto.guess(MISS, 1).await.unwrap();

    let status = status_when(&server, |it| guesses_in(it) == 2 && it["playersOnline"] == 2).await;
    assert_eq!(status["rooms"], json!({ "choosing": 2, "playing": 1 }));
    assert_eq!([&status["seekers"], &status["nodes"]], [1, 1]);
    assert_eq!(
        (&status["version"], &status["storage"]["up"]),
        (&json!(env!("CARGO_PKG_VERSION")), &json!(true))
    );
    assert_eq!(
        (status.get("webhook"), status["guessSeconds"].as_array().unwrap().len()),
        (None, 120)
    );
    drop(search);
    status_when(&server, |status| status.get("seekers").is_none()).await;
}

#[tokio::test]
async fn the_status_answers_while_storage_does_not() {
    let server = TestServer::with(with_key()).await;
    let other_program = server.storage.lock_out().await;
    status_when(&server, |status| status["storage"].get("up").is_none()).await;
    drop(other_program);
    status_when(&server, |status| status["storage"]["up"] == true && status["nodes"] == 1).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn the_status_counts_every_node_and_a_player_on_two_of_them_once() {
    let (here, there) = two_nodes().await;
    let (ana, beto) = started_match(&here.url, Rules::default()).await;
    let _here = ana.watch(None).await.unwrap();
    let _there = [
        ana.at(&there.url).watch(None).await.unwrap(),
        beto.at(&there.url).watch(None).await.unwrap(),
    ];
    status_when(&here, |status| status["nodes"] == 2 && status["playersOnline"] == 2).await;
    there.stop().await;
    status_when(&here, |status| status["nodes"] == 1 && status["playersOnline"] == 1).await;
}

#[tokio::test]
async fn pages_of_results_are_the_stream_of_them() {
    let server = TestServer::with(with_key()).await;
    let backend = Backend::of(&server);
    assert_eq!(admin(&server, "ListResults", json!({})).await, json!({}));
    let play = async |number: u32| {
        let [ana, _] = backend.seats(between(&number.to_string(), ["ana", "beto"])).await;
        ana.resign().await.unwrap();
    };
    futures_util::future::join_all((0..105).map(play)).await;

    let (mut cursors, mut sizes) = (vec![json!("")], Vec::new());
    for page_size in [0, 1, 60, 1000] {
        let page = admin(
            &server,
            "ListResults",
            json!({ "afterCursor": cursors.last(), "pageSize": page_size }),
        )
        .await;
        let results = page["results"].as_array().unwrap();
        sizes.push(results.len());
        cursors.extend(results.iter().map(|result| result["cursor"].clone()));
    }
    assert_eq!(sizes, [20, 1, 60, 24]);
    let request = backend.caller.request(ResultsRequest::default());
    let mut stream = backend.client.clone().results(request).await.unwrap().into_inner();
    for cursor in &cursors[1..] {
        let Some(results_response::Kind::Result(result)) =
            stream.message().await.unwrap().unwrap().kind
        else {
            panic!()
        };
        assert_eq!(*cursor, result.cursor);
    }
    let largest = admin(&server, "ListResults", json!({ "pageSize": 1000 })).await;
    assert_eq!(largest["results"].as_array().unwrap().len(), 100);
    assert_eq!(
        admin(&server, "ListResults", json!({ "afterCursor": "2" })).await["reason"],
        "FIELD_INVALID"
    );
}

#[tokio::test]
async fn players_are_found_by_id_account_or_part_of_a_name_and_their_rooms_by_profile() {
    let server = TestServer::with(with_key()).await;
    let visitor = Caller::new(&server.url);
    let mut ana = visitor.guest("Ana").await;
    for name in ["Mariana", "100% _sure_", "O'Neil"] {
        visitor.guest(name).await;
    }
    visitor.guest("Susana").await.delete_profile().await.unwrap();
    let backend = Backend::of(&server);
    backend.caller.create_player("user-17", "Beto", false).await.unwrap();
    let id = ana.profile_id().await;
    for (query, names) in [
        (" ANA ", &["Ana", "Mariana"][..]),
        (&id.to_lowercase(), &["Ana"]),
        ("user-17", &["Beto"]),
        ("%", &["100% _sure_"]),
        ("'", &["O'Neil"]),
        ("a_a", &[]),
    ] {
        let found = admin(&server, "FindPlayers", json!({ "query": query })).await;
        let found: Vec<_> = found["profiles"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|it| it["name"].as_str().unwrap())
            .collect();
        assert_eq!(found, names, "{query}");
    }
    assert_eq!(
        admin(&server, "FindPlayers", json!({ "query": " " })).await["reason"],
        "FIELD_INVALID"
    );

    seated_pair(&server.url, Rules::default()).await;
    ana.create("", Rules::default()).await.unwrap();
    let by = |profile_id: &str, player_id: &str| {
        let (profile_id, player_id) = (profile_id.into(), player_id.into());
        backend.list(ListRoomsRequest { profile_id, player_id, ..Default::default() })
    };
    let rooms = by(&id, "").await.unwrap().rooms;
    assert_eq!(rooms.iter().map(|room| &room.code).collect::<Vec<_>>(), [&ana.room]);
    assert_eq!(reason(by(&"0".repeat(16), "").await), "PROFILE_NOT_FOUND");
    assert_eq!(reason(by(&id, "user-17").await), "FIELD_INVALID");
}
