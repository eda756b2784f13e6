//! What each call refuses, and what repeating it does.

use picafija::Server;
use tonic_types::StatusExt;

use super::*;

#[tokio::test]
async fn a_bad_request_names_its_field_in_both_languages() {
    let site = Site::start().await;
    let ana = site.here.guest("Ana").await.with("accept-language", "es");
    let in_days = |days: i64| {
        Some(prost_types::Timestamp {
            seconds: SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64 + days * 86_400,
            nanos: 0,
        })
    };
    let plain = || round_robin(0);
    for (caller, request, field) in [
        (&ana, CreateTournamentRequest::default(), "format"),
        (&ana, CreateTournamentRequest { format: 9, ..plain() }, "format"),
        (&ana, round_robin(101), "matches_per_pair"),
        (&ana, arena(86_401), "duration_seconds"),
        (&ana, CreateTournamentRequest { name: "n".repeat(41), ..plain() }, "name"),
        (
            &ana,
            CreateTournamentRequest { rules: Some(turn_clock(86_401)), ..plain() },
            "rules.turn_seconds",
        ),
        (&ana, CreateTournamentRequest { starts_at: in_days(-1), ..plain() }, "starts_at"),
        (&ana, CreateTournamentRequest { starts_at: in_days(31), ..plain() }, "starts_at"),
        (&ana, CreateTournamentRequest { rated: true, ..plain() }, "rated"),
        (
            &site.admin.with("accept-language", "es"),
            CreateTournamentRequest { rated: true, variant: Some(Variant::MASTERMIND), ..plain() },
            "rated",
        ),
    ] {
        let status = caller.create_tournament(request).await.unwrap_err();
        assert_eq!(status.get_details_bad_request().unwrap().field_violations[0].field, field);
        assert!(status.get_details_localized_message().is_some());
    }
    assert_eq!(site.server.storage.count("tournaments").await, 0);
    assert_eq!(ana.create_tournament(plain()).await.unwrap().matches_per_pair, 1);
    assert_eq!(ana.create_tournament(arena(0)).await.unwrap().duration_seconds, 1_800);
}

#[tokio::test]
async fn each_refusal_has_its_reason_and_each_repeat_changes_nothing() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let (late, betos_id) = (site.here.guest("Late").await, beto.profile_id().await);
    assert_eq!(reason(site.here.create_tournament(arena(0)).await), "TOKEN_MISSING");
    assert_eq!(reason(site.here.tournament("0000-0000").await), "TOURNAMENT_NOT_FOUND");
    assert_eq!(reason(site.here.watch_tournament("00000000").await), "TOURNAMENT_NOT_FOUND");
    assert_eq!(reason(site.here.live_rooms("00000000").await), "TOURNAMENT_NOT_FOUND");
    assert_eq!(reason(ana.join_tournament("nonsense!").await), "FIELD_INVALID");

    let request = CreateTournamentRequest { request_id: "one".into(), ..round_robin(1) };
    let devices = [ana.clone(), ana.via(site.there.channel.clone())];
    let made = join_all(devices.iter().map(|ana| ana.create_tournament(request.clone()))).await;
    let code = made[0].as_ref().unwrap().code.to_lowercase();
    assert_eq!(site.server.storage.count("tournaments").await, 1);
    join_all(devices.iter().map(async |ana| ana.join_tournament(&code).await.unwrap())).await;
    assert_eq!(reason(ana.start_tournament(&code).await), "TOO_FEW_PLAYERS");
    assert_eq!(reason(site.admin.join_tournament(&code).await), "TOKEN_INVALID");

    assert!(!beto.join_tournament(&code).await.unwrap().you_organise);
    assert_eq!(reason(beto.start_tournament(&code).await), "NOT_THE_ORGANISER");
    assert_eq!(reason(beto.cancel_tournament(&code).await), "NOT_THE_ORGANISER");
    assert_eq!(reason(late.take_out(&code, &betos_id).await), "NOT_THE_ORGANISER");
    join_all(devices.iter().map(async |ana| ana.start_tournament(&code).await.unwrap())).await;
    assert_eq!(site.server.storage.count("rooms").await, 1);
    assert_eq!(reason(late.join_tournament(&code).await), "TOURNAMENT_CLOSED");

    for _ in 0..2 {
        assert_eq!(
            site.admin.cancel_tournament(&code).await.unwrap().phase(),
            TournamentPhase::Cancelled
        );
    }
    assert_eq!(reason(ana.start_tournament(&code).await), "TOURNAMENT_CLOSED");
    assert_eq!(next_match(&ana).await.secret(ANAS_SECRET).await.unwrap().phase(), Phase::Choosing);
}

#[tokio::test]
async fn a_player_has_ten_unfinished_tournaments_and_the_platform_any_number() {
    let site = Site::start().await;
    let ana = site.here.guest("Ana").await;
    let made = join_all((0..11).map(|_| ana.create_tournament(arena(0)))).await;
    let (made, refused): (Vec<_>, Vec<_>) = made.into_iter().partition(Result::is_ok);
    assert_eq!(refused.into_iter().map(reason).collect::<Vec<_>>(), ["TOO_MANY_TOURNAMENTS"]);
    ana.cancel_tournament(&made[0].as_ref().unwrap().code).await.unwrap();
    ana.create_tournament(arena(0)).await.unwrap();
    join_all((0..11).map(async |_| site.admin.create_tournament(arena(0)).await.unwrap())).await;
}

#[tokio::test]
async fn an_address_past_its_limit_reaches_only_the_tournaments_that_it_has_a_part_in() {
    let server = TestServer::with(Server::builder().rate_limit(3)).await;
    let visitor = Caller::new(&server.url);
    let [ana, beto] = ["a", "b"].map(|letter| visitor.with_token(&letter.repeat(32)));
    let code = ana.create_tournament(round_robin(20)).await.unwrap().code;
    beto.join_tournament(&code).await.unwrap();
    assert_eq!(reason(visitor.tournament("00000000").await), "TOURNAMENT_NOT_FOUND");

    for code in [&code, "00000001"] {
        assert_eq!(reason(visitor.tournament(code).await), "RATE_LIMITED");
    }
    assert_eq!(reason(ana.create_tournament(arena(0)).await), "RATE_LIMITED");
    ana.join_tournament(&code).await.unwrap();
    ana.start_tournament(&code).await.unwrap();
    assert_eq!(beto.tournament(&code).await.unwrap().your_room_codes.len(), 1);
}
