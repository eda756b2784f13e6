use picafija::{
    Server, ServerBuilder,
    proto::{platform_service_client::PlatformServiceClient, *},
};
use tonic::{Code, Status, transport::Channel};
use tonic_types::StatusExt;

use crate::{TestServer, support::*};

pub const KEY: &str = "the-platforms-key";

pub fn with_key() -> ServerBuilder {
    Server::builder().platform_key(KEY)
}

pub fn between(external_id: &str, ids: [&str; 2]) -> CreateMatchRequest {
    CreateMatchRequest {
        external_id: external_id.into(),
        players: ids.map(|id| PlatformPlayer { id: id.into(), name: id.to_uppercase() }).into(),
        metadata: [("round".into(), "1".into())].into(),
        ..Default::default()
    }
}

pub struct Backend {
    pub client: PlatformServiceClient<Channel>,
    pub caller: Caller,
}

impl Backend {
    pub fn of(server: &TestServer) -> Self {
        let channel = Channel::from_shared(server.url.clone()).unwrap().connect_lazy();
        Self {
            client: PlatformServiceClient::new(channel),
            caller: Caller::new(&server.url).with_token(KEY),
        }
    }

    pub async fn create(&self, request: CreateMatchRequest) -> Result<CreateMatchResponse, Status> {
        Ok(self.client.clone().create_match(self.caller.request(request)).await?.into_inner())
    }

    /// The two players of a new or repeated match, each with their seat's token.
    pub async fn seats(&self, request: CreateMatchRequest) -> [Caller; 2] {
        let created = self.create(request).await.unwrap();
        let room = self.caller.in_room(&created.room.unwrap().code);
        [0, 1].map(|seat| room.with_token(&created.seats[seat].token))
    }

    pub async fn abort(&self, room_code: &str) -> Result<Room, Status> {
        let request = self.caller.request(AbortMatchRequest { room_code: room_code.into() });
        Ok(self.client.clone().abort_match(request).await?.into_inner().room.unwrap())
    }

    pub async fn list(&self, request: ListRoomsRequest) -> Result<ListRoomsResponse, Status> {
        Ok(self.client.clone().list_rooms(self.caller.request(request)).await?.into_inner())
    }
}

#[tokio::test]
async fn it_is_off_without_a_key_and_takes_either_of_two() {
    let off = TestServer::start().await;
    assert_eq!(Backend::of(&off).abort("").await.unwrap_err().code(), Code::Unimplemented);

    let server = TestServer::with(with_key().platform_key("the-next-key")).await;
    let with = |caller| Backend { caller, ..Backend::of(&server) };
    let nobody = Caller::new(&server.url);
    assert_eq!(reason(with(nobody.clone()).abort("").await), "TOKEN_MISSING");
    for wrong in ["the-platforms-ke", "the-platforms-keyy", &"a".repeat(32)] {
        let backend = with(nobody.with_token(wrong));
        assert_eq!(reason(backend.create(between("m", ["a", "b"])).await), "TOKEN_INVALID");
        assert_eq!(reason(backend.list(Default::default()).await), "TOKEN_INVALID");
        assert_eq!(reason(backend.abort("").await), "TOKEN_INVALID");
        let results = backend.caller.request(ResultsRequest::default());
        assert_eq!(reason(backend.client.clone().results(results).await), "TOKEN_INVALID");
    }
    for key in [KEY, "the-next-key"] {
        with(nobody.with_token(key)).list(Default::default()).await.unwrap();
    }
}

#[tokio::test]
async fn a_repeat_gives_the_same_room_and_every_token_so_far_still_works() {
    let server = TestServer::with(with_key().public_url("https://games.example/pf")).await;
    let backend = Backend::of(&server);
    let request = || between("m", ["ana", ""]);
    let (first, second) = tokio::join!(backend.create(request()), backend.seats(request()));
    let (first, [ana, _]) = (first.unwrap(), second);
    let room = first.room.unwrap();
    assert_eq!((&room.code, room.phase(), room.platform_match), (&ana.room, Phase::Choosing, true));
    assert_eq!((&*room.players[0].id, &*room.players[0].name), ("ana", "ANA"));
    let link =
        format!("https://games.example/pf/#room={}&token={}", room.code, first.seats[1].token);
    assert_eq!((first.seats[1].seat(), &first.seats[1].join_url), (Seat::Two, &link));

    let server = TestServer::on(with_key(), server.stop().await).await;
    let [ana_again, _] = Backend::of(&server).seats(request()).await;
    ana.at(&server.url).secret(ANAS_SECRET).await.unwrap();
    ana_again.with_token(&first.seats[1].token).secret(BETOS_SECRET).await.unwrap();
    assert_eq!(ana_again.guess(BETOS_SECRET, 1).await.unwrap().fijas, 4);
}

#[tokio::test]
async fn an_id_reused_with_other_arguments_or_a_bad_field_is_refused() {
    let server = TestServer::with(with_key()).await;
    let backend = Backend::of(&server);
    let usual = || between("m", ["ana", "beto"]);
    backend.create(usual()).await.unwrap();
    for other in [
        between("m", ["beto", "ana"]),
        CreateMatchRequest { rules: Some(turn_clock(5)), ..usual() },
        CreateMatchRequest { metadata: [].into(), ..usual() },
    ] {
        let status = backend.create(other).await.unwrap_err();
        assert_eq!(
            (status.code(), &*reason::<()>(Err(status))),
            (Code::AlreadyExists, "EXTERNAL_ID_REUSED")
        );
    }
    for (bad, field) in [
        (between("", ["a", "b"]), "external_id"),
        (between("n", ["a", "a"]), "players"),
        (CreateMatchRequest { players: Vec::new(), ..usual() }, "players"),
        (between("n", ["a", &"b".repeat(256)]), "players[1].id"),
        (between("n", [&"a".repeat(41), "b"]), "players[0].name"),
        (
            CreateMatchRequest { metadata: [("k".into(), "v".repeat(4096))].into(), ..usual() },
            "metadata",
        ),
    ] {
        let status = backend.create(bad).await.unwrap_err();
        assert_eq!(status.get_details_bad_request().unwrap().field_violations[0].field, field);
    }
}

#[tokio::test]
async fn a_match_may_have_ids_of_255_bytes_and_32_entries_of_metadata_and_no_more() {
    let server = TestServer::with(with_key()).await;
    let backend = Backend::of(&server);
    let create = async |external_id: &str, player_id: &str, entries: usize| {
        let mut request = between(external_id, ["ana", "beto"]);
        request.players[0].id = player_id.into();
        request.metadata = (0..entries).map(|key| (key.to_string(), String::new())).collect();
        backend.create(request).await
    };
    // An ñ takes two bytes, so both have 128 characters.
    let (longest, too_long) = ("ñ".repeat(127) + "n", "ñ".repeat(128));

    create(&longest, &longest, 32).await.unwrap();
    assert_eq!(reason(create(&too_long, "ana", 0).await), "FIELD_INVALID");
    assert_eq!(reason(create("m", &too_long, 0).await), "FIELD_INVALID");
    assert_eq!(reason(create("m", "ana", 33).await), "FIELD_INVALID");
}

#[tokio::test]
async fn with_no_guests_a_seat_token_works_in_its_own_room_only() {
    let server = TestServer::with(with_key().no_guests()).await;
    let backend = Backend::of(&server);
    let [mut ana, _] = backend.seats(between("first", ["ana", "beto"])).await;
    let [elsewhere, _] = backend.seats(between("second", ["ana", "beto"])).await;
    assert_eq!(ana.join("").await.unwrap().your_seat(), Seat::One);
    assert_eq!(reason(ana.in_room(&elsewhere.room).secret(MISS).await), "TOKEN_INVALID");
    assert_eq!(reason(ana.my_rooms(0, "").await), "TOKEN_INVALID");
    assert_eq!(reason(ana.create("", Rules::default()).await), "TOKEN_INVALID");
    let forged = ana.with_token(&format!("seat_{}", "a".repeat(32)));
    assert_eq!(reason(forged.resign().await), "TOKEN_INVALID");
}

#[tokio::test]
async fn a_platforms_match_is_lost_by_resigning_at_any_time_and_has_no_rematch() {
    let server = TestServer::with(with_key()).await;
    let backend = Backend::of(&server);
    let [ana, _] = backend.seats(between("m", ["ana", "beto"])).await;
    let outcome = ana.resign().await.unwrap().outcome.unwrap();
    assert_eq!((outcome.reason(), outcome.winner()), (EndReason::Resigned, Seat::Two));
    assert_eq!(reason(ana.rematch().await), "REMATCH_UNAVAILABLE");
    assert_eq!(backend.abort(&ana.room).await.unwrap().outcome, Some(outcome));
}

#[tokio::test]
async fn rooms_are_listed_by_phase_and_player_and_can_be_aborted() {
    let server = TestServer::with(with_key()).await;
    let backend = Backend::of(&server);
    let waiting = Caller::new(&server.url).create("", Rules::default()).await.unwrap().code;
    let playing = started_match(&server.url, Rules::default()).await.0.room;
    let [choosing, _] = backend.seats(between("1", ["ana", "beto"])).await.map(|seat| seat.room);
    let [ended, _] = backend.seats(between("2", ["carla", "ana"])).await.map(|seat| seat.room);
    let outcome = backend.abort(&ended).await.unwrap().outcome.unwrap();
    assert_eq!((outcome.reason(), outcome.winner()), (EndReason::Aborted, Seat::Unspecified));

    for (phase, player, expected) in [
        (Phase::Unspecified, "", vec![&ended, &choosing, &playing, &waiting]),
        (Phase::Waiting, "", vec![&waiting]),
        (Phase::Playing, "", vec![&playing]),
        (Phase::Unspecified, "ana", vec![&ended, &choosing]),
        (Phase::Choosing, "ana", vec![&choosing]),
        (Phase::Ended, "beto", vec![]),
    ] {
        let mut request = ListRoomsRequest {
            phase: phase.into(),
            player_id: player.into(),
            page_size: 3,
            ..Default::default()
        };
        let mut rooms = Vec::new();
        loop {
            let page = backend.list(request.clone()).await.unwrap();
            rooms.extend(page.rooms);
            request.page_token = page.next_page_token;
            if request.page_token.is_empty() {
                break;
            }
        }
        assert!(rooms.iter().map(|room| &room.code).eq(expected), "{phase:?} {player}");
        assert!(rooms.iter().all(|room| room.your_secret.is_empty()));
    }
}
