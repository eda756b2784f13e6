//! Variants, by every way into a match.

use tonic::Status;
use tonic_types::StatusExt;

use super::*;

const THREE: Variant = Variant { length: 3, ..Variant::CLASSIC };
const LARGEST: Variant = Variant { length: 6, digit_count: 10, repeats: true };

fn room_in(variant: Variant) -> CreateRoomRequest {
    CreateRoomRequest { variant: Some(variant), ..Default::default() }
}

fn seek_in(variant: Variant) -> SeekRequest {
    SeekRequest { variant: Some(variant), ..Default::default() }
}

/// A refusal's reason, its field, and its words in English and in Spanish.
fn told<T: std::fmt::Debug>(result: Result<T, Status>) -> [String; 4] {
    let status = result.unwrap_err();
    let details = status.get_error_details();
    [
        details.error_info().unwrap().reason.clone(),
        details.bad_request().unwrap().field_violations[0].field.clone(),
        status.message().into(),
        details.localized_message().map(|it| it.message.clone()).unwrap_or_default(),
    ]
}

#[tokio::test]
async fn a_match_keeps_its_variant_and_its_zeros_through_a_restart_and_a_rematch() {
    let server = TestServer::start().await;
    let mut ana = Caller::new(&server.url);
    let asked = Variant { length: 5, digit_count: 0, repeats: true };
    let variant = ana.create_with(room_in(asked)).await.unwrap().variant;
    assert_eq!(variant, Some(Variant { digit_count: 10, ..asked }));
    let mut beto = Caller::new(&server.url).in_room(&ana.room);
    beto.join("Beto").await.unwrap();
    ana.secret("00012").await.unwrap();
    beto.secret("00000").await.unwrap();
    let near = ana.guess("00001", 1).await.unwrap();
    assert_eq!((near.fijas, near.picas, near.solved()), (4, 0, false));

    let server = server.restart().await;
    let (ana, beto) = (ana.at(&server.url), beto.at(&server.url));
    assert_eq!(ana.guess("00001", 1).await.unwrap(), near);
    assert!(beto.guess("00012", 1).await.unwrap().solved());
    let outcome = ana.look().await.unwrap().outcome.unwrap();
    let secrets: Vec<_> = outcome.secrets.iter().map(|shown| &*shown.secret).collect();
    assert_eq!((outcome.winner(), secrets), (Seat::Two, vec!["00012", "00000"]));

    let review = ana.review().await.unwrap();
    assert_eq!((review[0].possible_before, review[0].possible_after), (100_000, 45));
    ana.rematch().await.unwrap();
    let rematch = beto.in_room(&beto.rematch().await.unwrap());
    assert_eq!(rematch.look().await.unwrap().variant, variant);
}

#[tokio::test]
async fn a_refusal_says_what_the_room_wants_before_anything_else() {
    let server = TestServer::start().await;
    let mut ana = Caller::new(&server.url).with("accept-language", "es");
    ana.create_with(room_in(Variant { length: 5, digit_count: 8, repeats: false })).await.unwrap();
    let stranger = ana.with_token(&"s".repeat(32));
    let length = ["Use exactly five digits.", "Usa exactamente cinco cifras."];
    let range = ["Use only the digits 1 to 8.", "Usa solo las cifras del 1 al 8."];
    let repeat = [
        "A digit is repeated. Use five different ones.",
        "Hay una cifra repetida. Usa cinco distintas.",
    ];
    for (code, reason, [english, spanish]) in [
        ("1234", "CODE_WRONG_LENGTH", length),
        ("", "CODE_WRONG_LENGTH", length),
        ("1234567", "CODE_WRONG_LENGTH", length),
        ("1234x", "CODE_NOT_DIGITS", range),
        ("12340", "CODE_DIGIT_OUT_OF_RANGE", range),
        ("11239", "CODE_DIGIT_OUT_OF_RANGE", range),
        ("11234", "CODE_REPEATED_DIGIT", repeat),
    ] {
        assert_eq!(told(ana.secret(code).await), [reason, "secret", english, spanish]);
        assert_eq!(told(stranger.guess(code, 1).await), [reason, "guess", english, spanish]);
    }

    let lost = ana.in_room("00000000");
    assert_eq!(told(lost.guess("12345", 1).await)[2], "Use exactly four digits.");
    assert_eq!(reason(lost.guess("x234", 1).await), "CODE_NOT_DIGITS");
    assert_eq!(reason(lost.guess("1234", 1).await), "ROOM_NOT_FOUND");
    assert_eq!(ana.create("", Rules::default()).await.unwrap().variant, Some(Variant::CLASSIC));
    assert_eq!(reason(ana.secret("12345").await), "CODE_WRONG_LENGTH");
}

#[tokio::test]
async fn what_cannot_be_played_is_refused_by_its_field() {
    let site = Site::start().await;
    let mut ana = site.here.guest("Ana").await;
    let of = |length, digit_count| room_in(Variant { length, digit_count, repeats: false });
    let against = |level: Level, request| CreateRoomRequest { computer: level.into(), ..request };
    for (request, field) in [
        (of(2, 10), "variant.length"),
        (of(7, 10), "variant.length"),
        (of(260, 10), "variant.length"),
        (of(3, 3), "variant.digit_count"),
        (of(4, 11), "variant.digit_count"),
        (of(6, 5), "variant.digit_count"),
        (against(Level::Perfect, of(5, 10)), "computer"),
        (CreateRoomRequest { rated: true, ..against(Level::Hard, of(3, 10)) }, "rated"),
    ] {
        assert_eq!(told(ana.create_with(request).await)[..2], ["FIELD_INVALID", field]);
    }
    let rated = SeekRequest { rated: true, ..seek_in(THREE) };
    assert_eq!(told(ana.seek(rated).await.map(drop))[..2], ["FIELD_INVALID", "rated"]);
    let order =
        CreateMatchRequest { rated: true, variant: Some(THREE), ..between("1", ["a", "b"]) };
    assert_eq!(told(site.backend().create(order).await)[..2], ["FIELD_INVALID", "rated"]);
    let spelt_out = CreateRoomRequest { rated: true, ..against(Level::Perfect, of(4, 10)) };
    assert!(ana.create_with(spelt_out).await.unwrap().rated);
}

#[tokio::test]
async fn only_those_who_ask_for_a_variant_are_paired_into_it() {
    let site = Site::start().await;
    let (mut ana, beto) = site.ana_and_beto().await;
    let listed = CreateRoomRequest { listed: true, ..room_in(Variant::MASTERMIND) };
    let listed = ana.create_with(listed).await.unwrap();
    let mut betos = beto.seek(seek_in(THREE)).await.unwrap();

    let classic = site.there.clone().find(Rules::default()).await;
    assert_eq!((classic.variant, classic.phase()), (Some(Variant::CLASSIC), Phase::Waiting));
    assert_eq!(ana.find(Rules::default()).await.code, classic.code);

    let carla = site.here.guest("Carla").await;
    let found = async |variant| carla.seek(seek_in(variant)).await.unwrap().room().await.unwrap();
    assert_eq!(found(Variant::MASTERMIND).await.code, listed.code);
    let three = found(THREE).await;
    assert_eq!((three.variant, three.code), (Some(THREE), betos.room().await.unwrap().code));
}

#[tokio::test]
async fn a_challenge_and_a_platforms_match_have_their_variant() {
    let site = Site::start().await;
    let (mut ana, beto) = site.ana_and_beto().await;
    let challenge = CreateRoomRequest { opponent: beto.profile_id().await, ..room_in(THREE) };
    ana.create_with(challenge).await.unwrap();
    assert_eq!(beto.inbox().await.unwrap().1[0].variant, Some(THREE));

    let order = |variant| CreateMatchRequest { variant: Some(variant), ..between("1", ["a", "b"]) };
    let backend = site.backend();
    let [one, _] = backend.seats(order(Variant::MASTERMIND)).await;
    assert_eq!(one.secret("6611").await.unwrap().variant, Some(Variant::MASTERMIND));
    assert_eq!(
        backend.create(order(Variant::MASTERMIND)).await.unwrap().room.unwrap().code,
        one.room
    );
    assert_eq!(reason(backend.create(order(THREE)).await), "EXTERNAL_ID_REUSED");
}

#[tokio::test]
async fn the_computer_solves_the_largest_variant_and_is_perfect_at_mastermind() {
    let builder = picafija::Server::builder().computer_delay(std::time::Duration::ZERO);
    let server = TestServer::with(builder).await;
    for (variant, level, secret, miss) in [
        (LARGEST, Level::Hard, "090909", "123456"),
        (Variant::MASTERMIND, Level::Perfect, "6166", "1234"),
    ] {
        let mut ana = Caller::new(&server.url);
        // With equal turns, a lucky first miss still leaves the computer a guess.
        let rules = Some(Rules { equal_turns: true, ..Default::default() });
        let request = CreateRoomRequest { computer: level.into(), rules, ..room_in(variant) };
        ana.create_with(request).await.unwrap();
        let mut room = ana.secret(secret).await.unwrap();
        let mut events = ana.watch(Some(room.seq)).await.unwrap();
        while room.phase() != Phase::Ended {
            if let Some(turn) = room.own_turn() {
                ana.guess(miss, turn).await.unwrap();
            }
            let event = events.event().await.unwrap().unwrap();
            room.apply(&picafija::client::Update::Event(event));
        }
        let was_lucky = room.attempts[0].solved();
        assert!(was_lucky || room.attempts.last().unwrap().guess == secret, "{room:?}");
        assert!(level == Level::Hard || room.attempts.len() <= 2 * 6, "{room:?}");
    }
}
