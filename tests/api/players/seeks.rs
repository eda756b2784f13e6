use std::collections::BTreeMap;

use futures_util::future::join_all;

use super::*;

fn under(rules: Rules) -> SeekRequest {
    SeekRequest { rules: Some(rules), ..Default::default() }
}

#[tokio::test]
async fn two_seekers_meet_in_a_room_that_did_not_exist_while_one_waited() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let mut anas = ana.seek(SeekRequest::default()).await.unwrap();
    assert_eq!(site.server.storage.count("rooms").await, 0);

    let request = SeekRequest { player_name: "Roberto".into(), ..Default::default() };
    let betos = beto.seek(request).await.unwrap().room().await.unwrap();
    let room = anas.room().await.unwrap();
    assert_eq!(
        (&room.code, room.your_seat(), betos.your_seat()),
        (&betos.code, Seat::One, Seat::Two)
    );
    assert_eq!(
        (names(&room), room.phase(), room.rated),
        (vec!["Ana", "Roberto"], Phase::Choosing, false)
    );
    assert_eq!(
        room.rules,
        Some(Rules { turn_seconds: 60, secret_seconds: 120, equal_turns: false })
    );
    assert!(room.from_seek && !room.listed);
    assert_eq!(soon(anas.0.message()).await.unwrap(), None);
}

#[tokio::test]
async fn nobody_meets_themselves_other_rules_other_stakes_or_a_bot() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let anas_phone = ana.second_device().await.unwrap().via(site.there.channel.clone());
    let bot = site.admin.create_player("bot", "Bot", true).await.unwrap();
    let mut first = ana.seek(SeekRequest::default()).await.unwrap();
    let _others = [
        anas_phone.seek(SeekRequest::default()).await.unwrap(),
        beto.seek(under(turn_clock(10))).await.unwrap(),
        beto.seek(SeekRequest { rated: true, ..Default::default() }).await.unwrap(),
        bot.seek(SeekRequest::default()).await.unwrap(),
    ];
    first.until_seekers(5).await;

    // Two who do suit each other come last, so every earlier seek has had its chance by then.
    let late = [site.here.guest("").await, site.there.guest("").await];
    let seek = async |it: &Caller| it.seek(under(turn_clock(7))).await.unwrap().room().await;
    assert!(join_all(late.iter().map(seek)).await.iter().all(Result::is_ok));
    assert_eq!(site.server.storage.count("rooms").await, 1);
}

#[tokio::test]
async fn a_seek_ends_with_its_stream() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let mut onlooker = site.there.guest("").await.seek(under(turn_clock(7))).await.unwrap();
    let search = ana.seek(SeekRequest::default()).await.unwrap();
    onlooker.until_seekers(2).await;
    drop(search);
    onlooker.until_seekers(1).await;

    let (beto, _) = meet(&beto, &site.here.guest("Carla").await, false).await;
    assert_eq!(names(&beto.look().await.unwrap()), ["Beto", "Carla"]);
    assert_eq!(ana.my_rooms(0, "").await.unwrap().rooms, []);
}

#[tokio::test]
async fn a_hundred_seekers_at_once_form_fifty_rooms() {
    let site = Site::start().await;
    let seek = async |node: &Caller| {
        let mut search = node.guest("").await.seek(SeekRequest::default()).await.unwrap();
        search.room().await.unwrap()
    };
    let mut seats = BTreeMap::<_, Vec<_>>::new();
    for room in join_all([&site.here, &site.there].repeat(50).into_iter().map(seek)).await {
        seats.entry(room.code.clone()).or_default().push(room.your_seat());
    }
    assert_eq!((seats.len(), site.server.storage.count("rooms").await), (50, 50));
    assert!(seats.values().all(|seats| seats.contains(&Seat::One) && seats.contains(&Seat::Two)));
}

#[tokio::test]
async fn a_seeker_and_a_finder_meet_whichever_comes_first() {
    let site = Site::start().await;
    let (mut ana, beto) = site.ana_and_beto().await;
    let waiting = ana.find(Rules::default()).await;
    let found = beto.seek(SeekRequest::default()).await.unwrap().room().await.unwrap();
    assert_eq!((&found.code, names(&found)), (&waiting.code, vec!["Ana", "Beto"]));
    ana.resign().await.unwrap();

    let mut search = beto.seek(SeekRequest::default()).await.unwrap();
    let found = ana.find(Rules::default()).await;
    assert_eq!(search.room().await.unwrap().code, found.code);
}

#[tokio::test]
async fn two_finders_in_rooms_of_their_own_meet_when_they_repeat_the_call() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let find = async |player: &Caller| {
        let request = FindMatchRequest { request_id: "search".into(), ..Default::default() };
        let found = player.client.clone().find_match(player.request(request)).await;
        found.unwrap().into_inner().room.unwrap()
    };
    let anas = find(&ana).await;
    site.server.storage.execute("UPDATE listings SET seen_at = seen_at - 31000").await;
    let betos = find(&beto).await;
    assert_ne!(anas.code, betos.code, "Ana seemed to have left");

    let (anas_next, betos_next) = tokio::join!(find(&ana), find(&beto));
    let shared = find(&ana).await;
    assert_eq!((&anas_next.code, &betos_next.code), (&shared.code, &shared.code));
    assert_eq!(shared.phase(), Phase::Choosing);
    let left = if shared.code == anas.code { betos.code } else { anas.code };
    let left = site.here.in_room(&left).look().await.unwrap();
    assert_eq!(ending(&left), (Seat::Unspecified, EndReason::Aborted));
}
