//! `request_id`, which makes `CreateRoom` and `FindMatch` safe to repeat.

use std::collections::HashSet;

use futures_util::future::join_all;
use picafija::{Server, proto::*};
use tonic::Status;
use tonic_types::StatusExt;

use crate::{TestServer, nodes::two_nodes, support::*};

/// A call that takes a `request_id`.
#[derive(Clone, Copy, Debug)]
enum Call {
    Create,
    Find,
}

const CALLS: [Call; 2] = [Call::Create, Call::Find];

impl Call {
    /// Makes the call, and seats `caller` in its room.
    async fn by(self, caller: &mut Caller, id: &str) -> Result<Room, Status> {
        let request_id = id.into();
        match self {
            Self::Create => {
                caller.create_with(CreateRoomRequest { request_id, ..Default::default() }).await
            }
            Self::Find => {
                let request = caller.request(FindMatchRequest { request_id, ..Default::default() });
                let found = caller.client.find_match(request).await?.into_inner();
                Ok(caller.seated(&found.token, found.room))
            }
        }
    }

    /// The rooms that one player gets by making the call twenty times at once, across `nodes`.
    async fn at_once(self, nodes: &[&TestServer], id: &str) -> HashSet<String> {
        let call = async |node: &&TestServer| self.by(&mut player(node, "a"), id).await.unwrap();
        let rooms = join_all(nodes.iter().cycle().take(20).map(call)).await;
        rooms.into_iter().map(|room| room.code).collect()
    }
}

fn player(server: &TestServer, letter: &str) -> Caller {
    Caller::new(&server.url).with_token(&letter.repeat(32))
}

#[tokio::test]
async fn a_repeat_gives_the_same_room_after_its_end_and_after_a_restart() {
    for call in CALLS {
        let server = TestServer::start().await;
        let mut ana = player(&server, "a");
        let code = call.by(&mut ana, "first").await.unwrap().code;
        assert_eq!(call.by(&mut ana, "first").await.unwrap().code, code);
        ana.resign().await.unwrap();

        let server = server.restart().await;
        let mut ana = ana.at(&server.url);
        let room = call.by(&mut ana, "first").await.unwrap();
        assert_eq!((&room.code, room.phase(), room.your_seat()), (&code, Phase::Ended, Seat::One));
        assert_eq!(server.storage.count("rooms").await, 1);
        assert_ne!(call.by(&mut ana, "second").await.unwrap().code, code);
    }
}

#[tokio::test]
async fn whoever_quick_match_seated_second_gets_that_seat_again_after_the_end() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) = (player(&server, "a"), player(&server, "b"));
    Call::Find.by(&mut ana, "same").await.unwrap();
    Call::Find.by(&mut beto, "same").await.unwrap();
    ana.resign().await.unwrap();
    let room = Call::Find.by(&mut beto, "same").await.unwrap();
    assert_eq!((&room.code, room.your_seat()), (&ana.room, Seat::Two));
}

#[tokio::test]
async fn an_id_belongs_to_one_token_and_one_kind_of_call() {
    let server = TestServer::start().await;
    let codes = [
        Call::Create.by(&mut player(&server, "a"), "same").await.unwrap().code,
        Call::Create.by(&mut player(&server, "b"), "same").await.unwrap().code,
        Call::Find.by(&mut player(&server, "a"), "same").await.unwrap().code,
    ];
    assert_eq!(HashSet::from(codes).len(), 3);
}

#[tokio::test]
async fn with_no_token_each_call_is_another_players_and_the_minted_token_can_repeat_it() {
    for call in CALLS {
        let server = TestServer::start().await;
        let (mut ana, mut beto) = (Caller::new(&server.url), Caller::new(&server.url));
        let anas = call.by(&mut ana, "same").await.unwrap();
        let betos = call.by(&mut beto, "same").await.unwrap();
        assert_ne!((&anas.code, anas.your_seat()), (&betos.code, betos.your_seat()));
        ana.resign().await.unwrap();
        assert_eq!(call.by(&mut ana, "same").await.unwrap().code, anas.code);
    }
}

#[tokio::test]
async fn repeats_that_arrive_together_open_one_room() {
    for call in CALLS {
        let server = TestServer::start().await;
        assert_eq!(call.at_once(&[&server], "once").await.len(), 1);
        assert_eq!(server.storage.count("rooms").await, 1);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn repeats_that_arrive_together_at_two_nodes_open_one_room() {
    let (here, there) = two_nodes().await;
    for call in CALLS {
        assert_eq!(call.at_once(&[&here, &there], "once").await.len(), 1);
    }
    assert_eq!(here.storage.count("rooms").await, 2);
}

#[tokio::test]
async fn a_repeat_is_answered_past_the_rate_limit() {
    for call in CALLS {
        let server = TestServer::with(Server::builder().rate_limit(1)).await;
        let mut ana = player(&server, "a");
        let code = call.by(&mut ana, "first").await.unwrap().code;
        ana.resign().await.unwrap();
        assert_eq!(reason(call.by(&mut ana, "second").await), "RATE_LIMITED");
        assert_eq!(call.by(&mut ana, "first").await.unwrap().code, code);
    }
}

#[tokio::test]
async fn an_id_may_have_255_bytes_and_no_control_character() {
    let server = TestServer::start().await;
    let mut ana = player(&server, "a");
    for call in CALLS {
        for bad in ["a".repeat(256), "ñ".repeat(128), "a\nb".into(), "\0".into()] {
            let status = call.by(&mut ana, &bad).await.unwrap_err();
            let violations = status.get_details_bad_request().unwrap().field_violations;
            assert_eq!(violations[0].field, "request_id");
        }
        call.by(&mut ana, &"a".repeat(255)).await.unwrap();
    }
    assert_eq!(server.storage.count("rooms").await, 2);
}
