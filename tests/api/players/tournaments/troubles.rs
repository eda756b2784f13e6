//! What must never stall a tournament.

use super::*;

#[tokio::test]
async fn a_player_who_never_comes_loses_twice_and_is_withdrawn() {
    let site = Site::start().await;
    let (ana, away) = (site.here.guest("Ana").await, site.there.guest("Away").await);
    let rules = Some(Rules { secret_seconds: 2, ..Default::default() });
    let (mut inbox, _) = ana.inbox().await.unwrap();
    let code = start(CreateTournamentRequest { rules, ..round_robin(50) }, &[&ana, &away]).await;
    for _ in 0..2 {
        let room = inbox.room_where(|room| room.phase() == Phase::Choosing).await;
        ana.in_room(&room.code).secret(ANAS_SECRET).await.unwrap();
    }
    let ended = ana.final_standings(&code).await;
    assert_eq!(
        (table(&ended), ended.standings[1].withdrawn),
        (vec![("Ana", 100), ("Away", 0)], true)
    );
    assert_eq!(site.server.storage.count("rooms").await, 2);
}

#[tokio::test]
async fn a_player_who_leaves_or_is_removed_banned_or_erased_loses_the_rest_at_once() {
    let site = Site::start().await;
    let ways = ["left", "removed", "banned", "erased"].map(async |way| {
        let (ana, leaver) = (site.here.guest("Ana").await, site.there.guest("Eustaquio").await);
        let (code, id) = (start(round_robin(3), &[&ana, &leaver]).await, leaver.profile_id().await);
        match way {
            "left" => drop(leaver.take_out(&code, "").await.unwrap()),
            "removed" => drop(ana.take_out(&code, &id).await.unwrap()),
            "banned" => drop(site.admin.ban(&id).await.unwrap()),
            _ => site.admin.erase(&id).await.unwrap(),
        }
        let ended = ana.final_standings(&code).await;
        let name = if way == "erased" { "" } else { "Eustaquio" };
        assert_eq!(
            (table(&ended), ended.standings[1].losses),
            (vec![("Ana", 6), (name, 0)], 3),
            "{way}"
        );
        if way == "banned" {
            let open = ana.create_tournament(arena(0)).await.unwrap().code;
            assert_eq!(reason(leaver.join_tournament(&open).await), "BANNED");
            assert_eq!(reason(leaver.create_tournament(arena(0)).await), "BANNED");
        }
    });
    join_all(ways).await;
}

#[tokio::test]
async fn an_erased_player_leaves_the_standings_of_an_ended_one_on_every_node_and_on_disk() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let code = start(round_robin(1), &[&ana, &beto]).await;
    next_match(&beto).await.resign().await.unwrap();
    site.there.final_standings(&code).await;

    ana.delete_profile().await.unwrap();
    let storage = &site.server.storage;
    assert_eq!(storage.count("entrants").await, 1);
    assert_eq!(storage.count("tournaments WHERE organiser IS NULL").await, 1);
    let on_the_other_node = site.there.tournament(&code).await.unwrap();
    let server = site.server.restart().await;
    for ended in [on_the_other_node, Caller::new(&server.url).tournament(&code).await.unwrap()] {
        assert_eq!(
            (table(&ended), &*ended.standings[0].profile_id),
            (vec![("", 2), ("Beto", 0)], "")
        );
    }
}

#[tokio::test]
async fn a_match_that_is_aborted_or_damaged_gives_no_point_and_the_next_follows() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let code = start(round_robin(3), &[&ana, &beto]).await;
    site.backend().abort(&next_match(&ana).await.room).await.unwrap();

    let damaged = next_match(&ana).await.room;
    let its_id = format!("(SELECT id FROM rooms WHERE code = '{damaged}')");
    site.server
        .storage
        .execute(&format!("DELETE FROM events WHERE seq = 2 AND room = {its_id}"))
        .await;
    let third = beto.tournament_when(&code, |it| it.finished_matches == 2).await.your_room_codes;
    beto.in_room(&third[0]).resign().await.unwrap();
    assert_eq!(table(&ana.final_standings(&code).await), [("Ana", 2), ("Beto", 0)]);
}

#[tokio::test]
async fn a_damaged_tournament_says_so_and_stops_no_other() {
    let server = TestServer::start().await;
    let visitor = Caller::new(&server.url);
    let (ana, beto) = (visitor.guest("Ana").await, visitor.guest("Beto").await);
    let codes =
        [start(round_robin(1), &[&ana, &beto]).await, start(round_robin(1), &[&ana, &beto]).await];
    let its_log = format!("(SELECT -id FROM tournaments WHERE code = '{}')", codes[0]);
    server.storage.execute(&format!("DELETE FROM events WHERE seq = 3 AND room = {its_log}")).await;

    let server = server.restart().await;
    let (ana, beto) = (ana.at(&server.url), beto.at(&server.url));
    assert_eq!(reason(ana.tournament(&codes[0]).await), "TOURNAMENT_DAMAGED");
    for room in beto.my_rooms(0, "").await.unwrap().rooms {
        beto.in_room(&room.code).resign().await.unwrap();
    }
    assert_eq!(table(&ana.final_standings(&codes[1]).await), [("Ana", 2), ("Beto", 0)]);
    ana.delete_profile().await.unwrap();
    assert_eq!(server.storage.count("entrants WHERE name = 'Ana'").await, 0);
}

#[tokio::test]
async fn an_arena_gets_back_the_time_that_the_database_was_locked() {
    let server = TestServer::with(with_key()).await;
    let admin = Caller::new(&server.url).with_token(KEY);
    let code = admin.create_tournament(arena(600)).await.unwrap().code;
    let planned = admin.start_tournament(&code).await.unwrap().ends_at.unwrap();

    let (other_program, locked_at) = (server.storage.lock_out().await, Instant::now());
    assert_eq!(
        reason(Caller::new(&server.url).create("", Rules::default()).await),
        "STORAGE_UNAVAILABLE"
    );
    let outage = locked_at.elapsed();
    drop(other_program);
    let fair = SystemTime::try_from(planned).unwrap() + outage;
    admin
        .tournament_when(&code, |it| SystemTime::try_from(it.ends_at.unwrap()).unwrap() >= fair)
        .await;
}

#[tokio::test]
async fn retention_deletes_a_tournament_that_is_over_and_takes_no_point_from_one_that_is_not() {
    let site = Site::with(|| with_key().keep_ended(Duration::from_secs(1))).await;
    let (ana, beto) = site.ana_and_beto().await;
    let code = start(round_robin(2), &[&ana, &beto]).await;
    let first = next_match(&beto).await;
    first.resign().await.unwrap();
    let storage = &site.server.storage;
    until(async || storage.count(&format!("rooms WHERE code = '{}'", first.room)).await == 0).await;
    assert_eq!(table(&ana.tournament(&code).await.unwrap()), [("Ana", 2), ("Beto", 0)]);

    next_match(&beto).await.resign().await.unwrap();
    for rows in ["tournaments", "entrants", "events", "heads", "alarms"] {
        until(async || storage.count(rows).await == 0).await;
    }
    assert_eq!(reason(ana.tournament(&code).await), "TOURNAMENT_NOT_FOUND");
}
