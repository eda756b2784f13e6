use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::*;
use crate::results::{results, take};

const NAME: &str = "Eustaquio";
const ACCOUNT: &str = "eustaquio@example.org";

/// Every byte of a SQLite database and of the files beside it, as text.
fn bytes_on_disk(storage: &Storage) -> String {
    let files = storage.location().parent().unwrap().read_dir().unwrap();
    let bytes = files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap_or_default());
    String::from_utf8_lossy(&bytes.collect::<Vec<_>>()).into()
}

#[tokio::test]
async fn a_name_and_account_leave_every_room_event_and_result_and_opponents_keep_the_matches() {
    let site = Site::start().await;
    let mut ana = site.there.guest("Ana").await;
    let mut leaver = site.admin.create_player(ACCOUNT, NAME, false).await.unwrap();
    let id = leaver.profile_id().await;
    let (won, _) = start_between(&ana, &leaver).await;
    won.guess(BETOS_SECRET, 1).await.unwrap();
    let (live, _) = start_between(&ana, &leaver).await;
    let received = ana.challenge(&id).await.unwrap().code;
    let sent = leaver.challenge(&ana.profile_id().await).await.unwrap().code;
    let mut request = between("m", [ACCOUNT, "other"]);
    request.players[0].name = NAME.into();
    let [seat, _] = site.backend().seats(request).await;
    let codes = [&won.room, &live.room, &received, &sent, &seat.room];

    let everything = async |results_so_far| {
        let mut told = format!("{:?}", ana.my_rooms(0, "").await.unwrap());
        told += &format!("{:?}", site.backend().list(Default::default()).await.unwrap());
        told += &format!(
            "{:?}",
            take(&mut results(&site.server, "").await.unwrap(), results_so_far).await
        );
        for code in codes {
            let viewer = site.there.in_room(code);
            told += &format!("{:?}", viewer.look().await.unwrap());
            let mut events = viewer.watch(Some(0)).await.unwrap();
            for _ in 0..viewer.look().await.unwrap().seq {
                told += &format!("{:?}", events.event().await.unwrap());
            }
        }
        [NAME, ACCOUNT, &id].map(|private| told.contains(private))
    };
    assert_eq!(everything(1).await, [true; 3]);
    for _ in 0..2 {
        site.admin.erase(&id).await.unwrap();
    }
    until(async || everything(5).await == [false; 3]).await;

    assert_eq!(reason(site.there.profile_of(&id).await), "PROFILE_NOT_FOUND");
    assert_eq!(reason(leaver.profile().await), "TOKEN_INVALID");
    assert_eq!(seat.look().await.unwrap().your_seat(), Seat::Unspecified);
    let room = won.look().await.unwrap();
    assert_eq!((names(&room), room.attempts.len()), (vec!["Ana", ""], 1));
    assert_eq!(ending(&live.look().await.unwrap()), (Seat::One, EndReason::Resigned));
    assert_eq!(won.review().await.unwrap().len(), 1);
    assert_eq!(reason(won.rematch().await), "REMATCH_UNAVAILABLE");
    assert_eq!(counted(&ana, 2).await.wins, 2);
}

#[tokio::test]
async fn an_erased_guests_tokens_open_nothing_of_the_past() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let (laptop, _) = start_between(&ana, &beto).await;
    let mut phone = laptop.second_device().await.unwrap().via(site.there.channel.clone());
    let request = CreateRoomRequest { request_id: "once".into(), ..Default::default() };
    let old_room = phone.clone().create_with(request.clone()).await.unwrap().code;
    let old_id = phone.profile_id().await;
    let (inbox, _) = phone.inbox().await.unwrap();

    laptop.delete_profile().await.unwrap();
    assert_eq!(reason(inbox.end().await), "PROFILE_NOT_FOUND");
    for device in [&laptop, &phone] {
        let room = device.look().await.unwrap();
        assert_eq!((room.your_seat(), &*room.your_secret), (Seat::Unspecified, ""));
        assert_eq!(device.my_rooms(0, "").await.unwrap().rooms, []);
        let profile = device.profile().await.unwrap();
        assert!(profile.profile_id != old_id && profile.name.is_empty() && profile.losses == 0);
    }
    assert_ne!(phone.create_with(request).await.unwrap().code, old_room);
}

#[tokio::test]
async fn an_erasure_that_was_cut_short_is_finished_after_a_restart() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let storage = server.stop().await;
    let begun = "UPDATE profiles SET is_barred = true, is_erased = true, sweep_at = 0
                 WHERE player = (SELECT player FROM profiles ORDER BY player LIMIT 1)";
    storage.execute(begun).await;

    let server = TestServer::on(with_key(), storage).await;
    let viewer = Caller::new(&server.url).in_room(&ana.room);
    until(async || names(&viewer.look().await.unwrap()).contains(&"")).await;
    assert_eq!(ending(&viewer.look().await.unwrap()).1, EndReason::Resigned);
}

/// Enough players for every table to have split and rebalanced its pages many times.
#[tokio::test]
async fn a_sqlite_file_keeps_no_byte_of_an_erased_name_or_account() {
    const PLAYERS: usize = 400;
    let server = TestServer::on(with_key().rate_limit(0), Storage::sqlite()).await;
    let admin = Caller::new(&server.url).with_token(KEY);
    let mut random = StdRng::seed_from_u64(1);
    let mark = |number: usize| format!("<{number:03}>");
    let padding: Vec<_> =
        (0..PLAYERS).map(|_| "x".repeat(random.random_range(..30_usize))).collect();
    let create = async |number: usize| {
        let (account, name) = (format!("id{}", mark(number)), mark(number) + &padding[number]);
        admin.create_player(&account, &name, false).await.unwrap()
    };
    let players = join_all((0..PLAYERS).map(create)).await;
    for _ in 0..3 {
        let pairs =
            (0..PLAYERS).map(|host| (host, (host + random.random_range(1..PLAYERS)) % PLAYERS));
        let play = async |(host, guest): (usize, usize)| {
            start_between(&players[host], &players[guest]).await.0.resign().await.unwrap();
        };
        join_all(pairs.collect::<Vec<_>>().into_iter().map(play)).await;
    }

    let is_erased = |number: &usize| number.is_multiple_of(2);
    for number in (0..PLAYERS).filter(is_erased) {
        players[number].delete_profile().await.unwrap();
    }
    until(async || server.storage.count("profiles WHERE sweep_at IS NOT NULL").await == 0).await;
    let bytes = bytes_on_disk(&server.storage);
    let wrong = (0..PLAYERS).filter(|number| bytes.contains(&mark(*number)) == is_erased(number));
    assert_eq!(wrong.collect::<Vec<_>>(), [0; 0]);
}
