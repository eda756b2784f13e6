use super::*;

#[tokio::test]
async fn a_second_device_is_the_same_player_until_its_token_is_revoked() {
    let site = Site::start().await;
    let self_made = site.there.with_token(&"a".repeat(32));
    let (laptop, beto) = start_between(&self_made, &site.there.guest("Beto").await).await;
    let phone = laptop.second_device().await.unwrap().via(site.here.channel.clone());
    let tablet = phone.second_device().await.unwrap();
    assert_eq!(phone.profile_id().await, laptop.profile_id().await);
    assert_eq!(phone.look().await.unwrap().your_secret, ANAS_SECRET);
    tablet.guess(MISS, 1).await.unwrap();
    let (inbox, _) = laptop.inbox().await.unwrap();
    let mut search = laptop.seek(SeekRequest::default()).await.unwrap();

    for _ in 0..2 {
        phone.revoke_tokens().await.unwrap();
    }
    assert_eq!(reason(inbox.end().await), "TOKEN_INVALID");
    assert_eq!(reason(soon(search.0.message()).await), "TOKEN_INVALID");
    for revoked in [&laptop, &tablet] {
        assert_eq!(reason(revoked.look().await), "TOKEN_INVALID");
        assert_eq!(reason(revoked.resign().await), "TOKEN_INVALID");
        assert_eq!(reason(revoked.second_device().await.map(drop)), "TOKEN_INVALID");
        assert_eq!(reason(revoked.revoke_tokens().await), "TOKEN_INVALID");
    }
    beto.guess(MISS, 1).await.unwrap();
    phone.guess(BETOS_SECRET, 2).await.unwrap();
}

#[tokio::test]
async fn of_two_devices_that_revoke_each_other_at_once_exactly_one_is_left() {
    let site = Site::start().await;
    for _ in 0..10 {
        let laptop = site.here.guest("Ana").await;
        let phone = laptop.second_device().await.unwrap().via(site.there.channel.clone());
        let (first, second) = tokio::join!(laptop.revoke_tokens(), phone.revoke_tokens());
        assert_ne!(first.is_ok(), second.is_ok());
        assert_eq!(laptop.second_device().await.is_ok(), first.is_ok());
        assert_eq!(phone.second_device().await.is_ok(), second.is_ok());
    }
}

#[tokio::test]
async fn the_101st_token_revokes_the_oldest_that_was_minted() {
    let site = Site::start().await;
    let ana = site.here.guest("Ana").await;
    let oldest = ana.second_device().await.unwrap();
    for _ in 1..100 {
        ana.second_device().await.unwrap();
    }
    oldest.profile().await.unwrap();
    ana.second_device().await.unwrap().profile().await.unwrap();
    assert_eq!(reason(oldest.profile().await), "TOKEN_INVALID");
    ana.profile().await.unwrap();
}

#[tokio::test]
async fn a_created_player_is_their_account_in_any_room_where_guests_are_refused() {
    let site = Site::with(|| with_key().no_guests()).await;
    let first = site.admin.create_player("pupil-1", "Ana", false).await.unwrap();
    let again = site.admin.create_player("pupil-1", "", false).await.unwrap();
    let mut again = again.via(site.there.channel.clone());
    assert_eq!(again.profile().await.unwrap(), first.profile().await.unwrap());
    let room = again.create("", Rules::default()).await.unwrap();
    assert_eq!((&*room.players[0].id, &*room.players[0].name), ("pupil-1", "Ana"));

    let created = site.backend().create(between("m", ["pupil-2", "pupil-1"])).await.unwrap();
    let room = first.in_room(&created.room.unwrap().code).secret(ANAS_SECRET).await.unwrap();
    assert_eq!(room.your_seat(), Seat::Two);
    let mut nobody = site.here.clone();
    assert!(nobody.update_profile(UpdateProfileRequest::default()).await.is_err());
}

#[tokio::test]
async fn only_a_guest_mints_or_revokes_tokens() {
    let site = Site::start().await;
    let pupil = site.admin.create_player("pupil", "Ana", false).await.unwrap();
    let [seat, _] = site.backend().seats(between("m", ["ana", "beto"])).await;
    for caller in [pupil, seat] {
        assert_eq!(reason(caller.second_device().await.map(drop)), "GUESTS_ONLY");
        assert_eq!(reason(caller.revoke_tokens().await), "GUESTS_ONLY");
    }
}

#[tokio::test]
async fn the_admins_calls_need_the_platform_key() {
    let site = Site::start().await;
    let ana = site.here.guest("Ana").await;
    let id = ana.profile_id().await;
    for (caller, expected) in [(&site.here, "TOKEN_MISSING"), (&ana, "TOKEN_INVALID")] {
        assert_eq!(reason(caller.create_player("a", "", false).await.map(drop)), expected);
        assert_eq!(reason(caller.ban(&id).await), expected);
        assert_eq!(reason(caller.erase(&id).await), expected);
    }
    let keyless = TestServer::start().await;
    let refusal = site.admin.at(&keyless.url).ban(&id).await.unwrap_err();
    assert_eq!(refusal.code(), tonic::Code::Unimplemented);
}

#[tokio::test]
async fn new_profiles_and_tokens_count_against_the_addresss_limit() {
    let server = TestServer::with(with_key().rate_limit(2).trusted_proxies(["127.0.0.1"])).await;
    let mut nobody = Caller::new(&server.url).with("x-forwarded-for", "192.0.2.1");
    let ana = nobody.with_token(&"a".repeat(32));
    ana.profile().await.unwrap();
    ana.second_device().await.unwrap();
    assert_eq!(reason(ana.second_device().await.map(drop)), "RATE_LIMITED");
    assert_eq!(reason(nobody.update_profile(Default::default()).await), "RATE_LIMITED");
    ana.profile().await.unwrap();
}
