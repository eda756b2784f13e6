use futures_util::future::join_all;

use super::*;

#[tokio::test]
async fn it_tells_of_each_opening_phase_own_turn_ending_and_offer_and_of_nothing_else() {
    let site = Site::start().await;
    let (mut ana, beto) = site.ana_and_beto().await;
    let (mut inbox, rooms) = ana.via(site.there.channel.clone()).inbox().await.unwrap();
    assert_eq!(rooms, []);
    let mut next = async || {
        let room = inbox.room().await.unwrap();
        (room.phase(), room.seq)
    };

    ana.create("", Rules::default()).await.unwrap();
    assert_eq!(next().await, (Phase::Waiting, 1));
    let mut beto = beto.via(site.here.channel.clone()).in_room(&ana.room);
    beto.join("").await.unwrap();
    assert_eq!(next().await, (Phase::Choosing, 2));
    beto.secret(BETOS_SECRET).await.unwrap();
    ana.secret(ANAS_SECRET).await.unwrap();
    assert_eq!(next().await, (Phase::Playing, 5));
    ana.guess(MISS, 1).await.unwrap();
    beto.guess(MISS, 1).await.unwrap();
    assert_eq!(next().await, (Phase::Playing, 7));
    beto.resign().await.unwrap();
    assert_eq!(next().await, (Phase::Ended, 8));
    beto.rematch().await.unwrap();
    assert_eq!(next().await, (Phase::Ended, 9));

    let rematch = ana.rematch().await.unwrap();
    assert_eq!(inbox.room().await.unwrap().code, rematch);
}

#[tokio::test]
async fn a_snapshot_has_what_is_unfinished_newest_first_and_only_the_callers_secret() {
    let site = Site::start().await;
    let (ana, mut beto) = site.ana_and_beto().await;
    start_between(&ana, &beto).await.0.resign().await.unwrap();
    let (playing, _) = start_between(&ana, &beto).await;
    let challenge = beto.challenge(&ana.profile_id().await).await.unwrap();
    beto.create("", Rules::default()).await.unwrap();

    let (_, rooms) = ana.inbox().await.unwrap();
    let seen: Vec<_> =
        rooms.iter().map(|it| (&it.code, it.your_seat(), &*it.your_secret)).collect();
    let expected =
        [(&challenge.code, Seat::Unspecified, ""), (&playing.room, Seat::One, ANAS_SECRET)];
    assert_eq!(seen, expected);
    assert!(!format!("{rooms:?}").contains(&format!("\"{BETOS_SECRET}\"")));

    let request = ana.request(ListMyRoomsRequest { unfinished: true, ..Default::default() });
    let listed = ana.client.clone().list_my_rooms(request).await.unwrap().into_inner().rooms;
    assert!(listed.iter().map(|room| &room.code).eq([&challenge.code, &playing.room]));
}

#[tokio::test]
async fn it_tells_of_a_platforms_match_and_of_a_turn_that_a_clock_passes_on() {
    let site = Site::start().await;
    let beto = site.admin.create_player("beto", "Beto", true).await.unwrap();
    let (mut inbox, _) = beto.via(site.there.channel.clone()).inbox().await.unwrap();
    let request =
        CreateMatchRequest { rules: Some(turn_clock(1)), ..between("m", ["ana", "beto"]) };
    let [ana, _] = site.backend().seats(request).await;
    assert_eq!(inbox.room().await.unwrap().code, ana.room);

    ana.secret(ANAS_SECRET).await.unwrap();
    beto.in_room(&ana.room).secret(BETOS_SECRET).await.unwrap();
    inbox.room_where(|room| room.turn.is_some_and(|turn| turn.seat() == Seat::Two)).await;
}

#[tokio::test]
async fn no_turn_is_missed_among_thirty_matches_at_once() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let play = async |player: &Caller| {
        let (mut inbox, mut rooms) = player.inbox().await.unwrap();
        let mut ended = std::collections::BTreeSet::new();
        while ended.len() < 30 {
            let room =
                if let Some(room) = rooms.pop() { room } else { inbox.room().await.unwrap() };
            match room.turn {
                Some(turn) if turn.seat() == room.your_seat() => {
                    let guess = if turn.number == 4 { BETOS_SECRET } else { MISS };
                    player.in_room(&room.code).guess(guess, turn.number).await.unwrap();
                }
                _ => ended.extend(room.outcome.map(|_| room.code)),
            }
        }
    };
    let starting = join_all((0..30).map(|_| start_between(&ana, &beto)));
    tokio::join!(play(&ana), play(&beto), starting);
    assert_eq!(counted(&ana, 30).await.wins, 30);
}

#[tokio::test]
async fn it_adds_no_stored_write_to_a_guess() {
    let server = TestServer::on(with_key(), Storage::sqlite()).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let commits = async || {
        let file = rusqlite::Connection::open(server.storage.location()).unwrap();
        let sql = "SELECT value FROM counters WHERE name = 'commits'";
        file.query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap()
    };
    let (mut inbox, _) = beto.inbox().await.unwrap();
    let before = commits().await;
    ana.guess(MISS, 1).await.unwrap();
    assert_eq!(inbox.room().await.unwrap().attempts.len(), 1);
    assert_eq!(commits().await, before + 1);
}

#[tokio::test]
async fn a_shutdown_ends_inboxes_and_seeks_and_a_new_snapshot_has_missed_nothing() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let (inbox, _) = beto.inbox().await.unwrap();
    let mut search = beto.seek(SeekRequest::default()).await.unwrap();
    let server = server.restart().await;
    assert_eq!(reason(inbox.end().await), "SHUTTING_DOWN");
    assert_eq!(reason(search.room().await), "SHUTTING_DOWN");

    ana.at(&server.url).guess(MISS, 1).await.unwrap();
    let (_, rooms) = beto.at(&server.url).inbox().await.unwrap();
    assert_eq!(rooms[0].turn.unwrap().seat(), Seat::Two);
}

#[tokio::test]
async fn a_player_has_at_most_64_inboxes_and_16_seeks() {
    let site = Site::start().await;
    let ana = site.here.guest("Ana").await;
    let inboxes = join_all((0..64).map(|_| ana.inbox())).await;
    let seeks = join_all((0..16).map(|_| ana.seek(SeekRequest::default()))).await;
    assert!(inboxes.iter().all(Result::is_ok) && seeks.iter().all(Result::is_ok));
    assert_eq!(reason(ana.inbox().await), "TOO_MANY_STREAMS");
    assert_eq!(reason(ana.seek(SeekRequest::default()).await), "TOO_MANY_STREAMS");

    drop((inboxes, seeks));
    until(async || ana.inbox().await.is_ok()).await;
    until(async || ana.seek(SeekRequest::default()).await.is_ok()).await;
}
