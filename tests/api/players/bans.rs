use futures_util::future::join_all;

use super::*;

#[tokio::test]
async fn a_ban_resigns_declines_and_ends_all_that_a_player_has_going() {
    let site = Site::start().await;
    let (mut ana, beto) = site.ana_and_beto().await;
    let id = beto.profile_id().await;
    let (playing, _) = start_between(&ana, &beto).await;
    ana.challenge(&id).await.unwrap();
    let mut search = beto.seek(SeekRequest::default()).await.unwrap();

    for _ in 0..2 {
        assert!(site.admin.ban(&id).await.unwrap().banned);
    }
    assert_eq!(ending(&playing.look().await.unwrap()), (Seat::One, EndReason::Resigned));
    assert_eq!(ending(&ana.look().await.unwrap()), (Seat::Unspecified, EndReason::Aborted));
    assert_eq!(reason(search.room().await), "BANNED");
    assert_eq!(reason(playing.rematch().await), "REMATCH_UNAVAILABLE");
}

#[tokio::test]
async fn a_ban_closes_every_way_to_a_seat_until_it_is_lifted() {
    let site = Site::start().await;
    let mut ana = site.here.guest("Ana").await;
    let beto = site.admin.create_player("beto", "Beto", false).await.unwrap();
    let mut beto = beto.via(site.there.channel.clone());
    let id = beto.profile_id().await;
    let (offered_to, offerer) = start_between(&ana, &beto).await;
    offerer.resign().await.unwrap();
    offerer.rematch().await.unwrap();
    let (other_offerer, other_offered_to) = start_between(&ana, &beto).await;
    other_offerer.resign().await.unwrap();
    other_offerer.rematch().await.unwrap();
    site.admin.ban(&id).await.unwrap();

    let open = ana.create("", Rules::default()).await.unwrap().code;
    assert_eq!(reason(beto.in_room(&open).join("").await), "BANNED");
    assert_eq!(reason(beto.create("", Rules::default()).await), "BANNED");
    assert_eq!(reason(beto.seek(SeekRequest::default()).await), "BANNED");
    let find = beto.request(FindMatchRequest::default());
    assert_eq!(reason(beto.client.find_match(find).await), "BANNED");
    assert_eq!(reason(other_offered_to.rematch().await), "BANNED");
    assert_eq!(reason(offered_to.rematch().await), "REMATCH_UNAVAILABLE");
    assert_eq!(reason(site.backend().create(between("m", ["ana", "beto"])).await), "BANNED");
    assert_eq!(reason(ana.challenge(&id).await), "CHALLENGES_REFUSED");

    assert!(!site.admin.lift_ban(&id).await.unwrap().banned);
    beto.in_room(&open).join("").await.unwrap();
}

#[tokio::test]
async fn erasing_sheds_no_ban_and_the_old_id_still_lifts_it() {
    let site = Site::start().await;
    let mut guest = site.there.guest("Beto").await;
    let account = site.admin.create_player("beto", "Beto", false).await.unwrap();
    let ids = [guest.profile_id().await, account.profile_id().await];
    for id in &ids {
        site.admin.ban(id).await.unwrap();
    }
    for _ in 0..2 {
        guest.delete_profile().await.unwrap();
    }
    account.delete_profile().await.unwrap();
    let mut account = site.admin.create_player("beto", "Beto", false).await.unwrap();

    for (player, id) in [&mut guest, &mut account].into_iter().zip(&ids) {
        assert_eq!(reason(player.create("", Rules::default()).await), "BANNED");
        site.admin.lift_ban(id).await.unwrap();
        player.create("", Rules::default()).await.unwrap();
    }
}

#[tokio::test]
async fn no_seat_that_is_taken_during_a_ban_outlasts_it() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let id = beto.profile_id().await;
    let sit_until_refused = async |_| {
        loop {
            let room = ana.clone().create("", Rules::default()).await.unwrap();
            if beto.in_room(&room.code).join("").await.is_err() {
                return;
            }
        }
    };
    let banning = async {
        until(async || !beto.my_rooms(0, "").await.unwrap().rooms.is_empty()).await;
        site.admin.ban(&id).await.unwrap();
    };
    tokio::join!(join_all((0..8).map(sit_until_refused)), banning);
    until(async || beto.inbox().await.unwrap().1.is_empty()).await;
}
