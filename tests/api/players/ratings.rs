use std::time::Duration;

use futures_util::future::join_all;

use super::*;
use crate::results::{results, take};

fn rated_between(external_id: &str, ids: [&str; 2]) -> CreateMatchRequest {
    CreateMatchRequest { rated: true, ..between(external_id, ids) }
}

/// Plays rated matches, which the two win in the order that `winners` gives.
async fn play(site: &Site, ids: [&str; 2], winners: impl Iterator<Item = usize>) {
    for winner in winners {
        let external_id = rand::random::<u64>().to_string();
        let seats = site.backend().seats(rated_between(&external_id, ids)).await;
        seats[1 - winner].resign().await.unwrap();
    }
}

fn changes(room: &Room) -> Vec<(Seat, i32, i32)> {
    room.rating_changes.iter().map(|change| (change.seat(), change.before, change.after)).collect()
}

#[tokio::test]
async fn a_rated_seek_has_equal_turns_and_resigning_before_its_start_loses() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let (ana, beto) = meet(&ana, &beto, true).await;
    let (mut inbox, _) = ana.inbox().await.unwrap();
    let room = beto.resign().await.unwrap();
    assert!(room.rated && room.rules.unwrap().equal_turns);
    assert_eq!(ending(&room), (Seat::One, EndReason::Resigned));

    let rated = inbox.room_where(|room| !room.rating_changes.is_empty()).await;
    assert_eq!(changes(&rated), [(Seat::One, 1500, 1742), (Seat::Two, 1500, 1258)]);
    assert_eq!(changes(&beto.look().await.unwrap()), changes(&rated));
    assert_eq!(changes(&beto.my_rooms(0, "").await.unwrap().rooms[0]), changes(&rated));
    assert_eq!(ana.profile().await.unwrap().rating.unwrap().value, 1742);
    let result = take(&mut results(&site.server, "").await.unwrap(), 1).await.remove(0);
    assert_eq!(changes(&result.room.unwrap()), []);

    beto.delete_profile().await.unwrap();
    assert_eq!(changes(&ana.look().await.unwrap()), [(Seat::One, 1500, 1742)]);
}

#[tokio::test]
async fn only_a_pairs_first_five_rated_matches_in_a_day_count() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let (mut ana, mut beto) = meet(&ana, &beto, true).await;
    for number in 1..=6 {
        assert!(beto.resign().await.unwrap().rated);
        counted(&ana, number).await;
        assert_eq!(ana.look().await.unwrap().rating_changes.is_empty(), number == 6);
        beto.rematch().await.unwrap();
        let next = ana.rematch().await.unwrap();
        (ana, beto) = (ana.in_room(&next), beto.in_room(&next));
    }
}

#[tokio::test]
async fn the_computer_has_a_fixed_rating_and_leaving_it_before_the_start_is_free() {
    let site = Site::start().await;
    let mut ana = site.here.guest("Ana").await;
    let medium = Level::Medium.into();
    let request = CreateRoomRequest { computer: medium, rated: true, ..Default::default() };
    ana.create_with(request.clone()).await.unwrap();
    assert_eq!(ending(&ana.resign().await.unwrap()).1, EndReason::Aborted);

    for number in 1..=2 {
        let room = ana.create_with(request.clone()).await.unwrap();
        assert_eq!(room.players[1].rating, 1500);
        ana.secret(ANAS_SECRET).await.unwrap();
        ana.resign().await.unwrap();
        let after = counted(&ana, number).await.rating.unwrap().value;
        assert_eq!(
            changes(&ana.look().await.unwrap()),
            [(Seat::One, room.players[0].rating, after)]
        );
        assert!(after < room.players[0].rating);
    }
}

#[tokio::test]
async fn a_match_whose_players_could_be_minted_for_it_cannot_be_rated() {
    let site = Site::start().await;
    for listed in [false, true] {
        let request = CreateRoomRequest { rated: true, listed, ..Default::default() };
        assert_eq!(reason(site.here.clone().create_with(request).await), "FIELD_INVALID");
    }
    assert_eq!(
        reason(site.backend().create(rated_between("m", ["ana", ""])).await),
        "FIELD_INVALID"
    );
}

#[tokio::test]
async fn ratings_outlive_the_matches_that_retention_deletes() {
    let site = Site::with(|| with_key().keep_ended(Duration::from_secs(1))).await;
    play(&site, ["ana", "beto"], [0].into_iter()).await;
    until(async || site.server.storage.count("rooms").await == 0).await;
    assert_eq!(site.server.storage.count("rating_changes").await, 0);

    let ana = site.admin.create_player("ana", "", false).await.unwrap().profile().await.unwrap();
    assert_eq!((ana.wins, ana.rating.unwrap().value), (1, 1742));
}

/// Each pair's first player wins `wins` in every four of their 48 matches.
async fn settle(site: &Site, ids: [&str; 2], wins: usize, bot: bool) -> [Caller; 2] {
    let players = join_all(ids.map(|id| site.admin.create_player(id, id, bot))).await;
    let players = [0, 1].map(|seat| players[seat].as_ref().unwrap().clone());
    play(site, ids, (0..48).map(|number| usize::from(number % 4 >= wins))).await;
    counted(&players[0], 48).await;
    players
}

async fn board(site: &Site, bots: bool) -> Vec<(u32, String)> {
    let mut request = GetLeaderboardRequest { bots, page_size: 3, ..Default::default() };
    let mut listed = Vec::new();
    loop {
        let page = site.there.leaderboard(request.clone()).await.unwrap();
        for profile in page.profiles {
            assert_eq!(site.here.profile_of(&profile.profile_id).await.unwrap(), profile);
            listed.push((profile.rank, profile.name));
        }
        request.page_token = page.next_page_token;
        if request.page_token.is_empty() {
            return listed;
        }
    }
}

fn ranked<const COUNT: usize>(names: [&str; COUNT]) -> Vec<(u32, String)> {
    (1..).zip(names.map(String::from)).collect()
}

#[tokio::test]
async fn the_leaderboards_hold_settled_ratings_of_people_and_of_bots_apart() {
    let site = Site::start().await;
    let ([ana, _], [_, dora], _) = tokio::join!(
        settle(&site, ["ana", "beto"], 3, false),
        settle(&site, ["carla", "dora"], 2, false),
        settle(&site, ["hal", "kit"], 3, true),
    );
    play(&site, ["lucky", "other"], [0].into_iter()).await;
    let lucky = site.admin.create_player("lucky", "", false).await.unwrap();
    assert_eq!(counted(&lucky, 1).await.rank, 0, "it is the highest rating, but provisional");
    assert_eq!(board(&site, false).await, ranked(["ana", "dora", "carla", "beto"]));
    assert_eq!(board(&site, true).await, ranked(["hal", "kit"]));

    let anas_id = ana.profile_id().await;
    site.admin.ban(&anas_id).await.unwrap();
    dora.delete_profile().await.unwrap();
    assert_eq!(board(&site, false).await, ranked(["carla", "beto"]));
    site.admin.lift_ban(&anas_id).await.unwrap();
    assert_eq!(board(&site, false).await, ranked(["ana", "carla", "beto"]));

    let a_month_passes = "UPDATE profiles SET board_until = 0 WHERE name = 'carla'";
    site.server.storage.execute(a_month_passes).await;
    until(async || site.server.storage.count("profiles WHERE board_until = 0").await == 0).await;
    assert_eq!(board(&site, false).await, ranked(["ana", "beto"]));

    let request = GetLeaderboardRequest { page_token: "page 2".into(), ..Default::default() };
    assert_eq!(reason(site.here.leaderboard(request).await), "FIELD_INVALID");
}
