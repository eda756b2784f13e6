//! `ListTournaments` and `ListLiveRooms`.

use super::*;

/// The names on every page of a list, two to a page.
async fn listed(caller: &Caller, yours: bool, unfinished: bool) -> Vec<String> {
    let mut request =
        ListTournamentsRequest { page_size: 2, yours, unfinished, ..Default::default() };
    let mut names = Vec::new();
    loop {
        let page = caller.list_tournaments(request.clone()).await.unwrap();
        names.extend(
            page.tournaments.into_iter().map(|it| format!("{} {}", it.name, it.player_count)),
        );
        request.page_token = page.next_page_token;
        if request.page_token.is_empty() {
            return names;
        }
    }
}

#[tokio::test]
async fn everyone_sees_the_listed_ones_and_a_player_their_own() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let mut codes = Vec::new();
    for (name, listed) in [("a", true), ("b", false), ("c", true), ("d", true)] {
        let request = CreateTournamentRequest { name: name.into(), listed, ..arena(0) };
        codes.push(ana.create_tournament(request).await.unwrap().code);
    }
    beto.join_tournament(&codes[1]).await.unwrap();
    ana.cancel_tournament(&codes[2]).await.unwrap();

    assert_eq!(listed(&site.there, false, false).await, ["d 0", "c 0", "a 0"]);
    assert_eq!(listed(&beto, false, true).await, ["d 0", "a 0"]);
    assert_eq!(listed(&beto, true, false).await, ["b 1"]);
    assert_eq!(listed(&ana, true, true).await, ["d 0", "b 1", "a 0"]);
    assert_eq!(listed(&site.admin, true, false).await.len(), 4);
    assert_eq!(listed(&site.admin, true, true).await.len(), 3);
    let yours = ListTournamentsRequest { yours: true, ..Default::default() };
    assert_eq!(reason(site.here.list_tournaments(yours).await), "TOKEN_MISSING");
}

#[tokio::test]
async fn only_matches_between_strangers_are_listed_and_with_no_secret() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let codes = async |tournament| {
        let rooms = ana.live_rooms(tournament).await.unwrap();
        assert!(rooms.iter().all(|room| room.your_secret.is_empty() && room.your_seat == 0));
        rooms.into_iter().map(|room| room.code).collect::<Vec<_>>()
    };
    start_between(&ana, &beto).await;
    site.backend().seats(between("m", ["one", "two"])).await;
    let tournament =
        start(CreateTournamentRequest { listed: true, ..round_robin(1) }, &[&ana, &beto]).await;
    let (sought, other) = meet(&ana, &beto, false).await;
    sought.secret(ANAS_SECRET).await.unwrap();
    let found = ana.clone().find(Rules::default()).await.code;
    assert_eq!(codes("").await, [&*sought.room]);
    beto.clone().find(Rules::default()).await;
    assert_eq!(codes("").await, [&*found, &sought.room]);

    other.secret(BETOS_SECRET).await.unwrap();
    sought.resign().await.unwrap();
    for player in [&sought, &other] {
        player.rematch().await.unwrap();
    }
    assert_eq!(
        (codes("").await, site.server.storage.count("public_matches").await),
        (vec![found], 1)
    );
    assert_eq!(
        codes(&tournament).await,
        ana.tournament(&tournament).await.unwrap().your_room_codes
    );
}
