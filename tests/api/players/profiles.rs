use super::*;

#[tokio::test]
async fn a_profile_is_public_and_names_its_player_wherever_they_give_no_name() {
    let site = Site::start().await;
    let (mut ana, beto) = site.ana_and_beto().await;
    let profile = ana.profile().await.unwrap();
    let new = Profile {
        profile_id: profile.profile_id.clone(),
        name: "Ana".into(),
        takes_challenges: true,
        rating: Some(Rating { value: 1500, deviation: 500, provisional: true }),
        ..Default::default()
    };
    assert_eq!(profile, new);
    let (start, rest) = profile.profile_id.split_at(8);
    let as_typed = format!(" {}-{rest} ", start.to_lowercase());
    assert_eq!(site.there.profile_of(&as_typed).await.unwrap(), profile);

    ana.create("", Rules::default()).await.unwrap();
    let room = beto.in_room(&ana.room).join("Roberto").await.unwrap();
    assert_eq!(names(&room), ["Ana", "Roberto"]);
    assert_eq!((&room.players[0].profile_id, room.players[0].rating), (&profile.profile_id, 1500));
    assert_eq!(beto.profile().await.unwrap().name, "Beto");
}

#[tokio::test]
async fn a_profile_that_cannot_be_found_says_why() {
    let site = Site::start().await;
    assert_eq!(reason(site.here.profile().await), "TOKEN_MISSING");
    assert_eq!(reason(site.here.profile_of("Ana").await), "FIELD_INVALID");
    assert_eq!(reason(site.here.profile_of(&"0".repeat(16)).await), "PROFILE_NOT_FOUND");
}

#[tokio::test]
async fn a_record_counts_wins_losses_and_draws_but_no_aborted_match() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let mut host = ana.clone();
    host.create("", Rules::default()).await.unwrap();
    beto.in_room(&host.room).join("").await.unwrap();
    host.resign().await.unwrap();

    host.create("", Rules { equal_turns: true, ..Default::default() }).await.unwrap();
    let mut guest = beto.in_room(&host.room);
    guest.join("").await.unwrap();
    host.secret(ANAS_SECRET).await.unwrap();
    guest.secret(BETOS_SECRET).await.unwrap();
    host.guess(BETOS_SECRET, 1).await.unwrap();
    guest.guess(ANAS_SECRET, 1).await.unwrap();

    start_between(&ana, &beto).await.1.resign().await.unwrap();
    let record = |profile: Profile| (profile.wins, profile.losses, profile.draws);
    assert_eq!(record(counted(&ana, 2).await), (1, 0, 1));
    assert_eq!(record(counted(&beto, 2).await), (0, 1, 1));
    assert_eq!(ana.profile().await.unwrap().rating.unwrap().value, 1500, "none was rated");
}

#[tokio::test]
async fn a_player_is_online_while_any_of_their_streams_is_open() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let (ana, _) = start_between(&ana, &beto).await;
    let id = ana.profile_id().await;
    let until_online = async |wanted| {
        until(async || site.there.profile_of(&id).await.unwrap().online == wanted).await;
    };
    let inbox = ana.inbox().await.unwrap();
    until_online(true).await;
    drop(inbox);
    until_online(false).await;

    let search = ana.seek(SeekRequest::default()).await.unwrap();
    until_online(true).await;
    drop(search);
    until_online(false).await;

    let _events = ana.watch(None).await.unwrap();
    until_online(true).await;
}

#[tokio::test]
async fn a_profile_that_has_played_as_a_bot_stays_one() {
    let site = Site::start().await;
    let mut bot = site.here.guest("Bot").await;
    let set = |bot| UpdateProfileRequest { bot: Some(bot), ..Default::default() };
    for is_bot in [true, false, true] {
        let profile = bot.update_profile(set(is_bot)).await.unwrap();
        assert_eq!((profile.bot, &*profile.name), (is_bot, "Bot"));
    }
    assert!(bot.create("", Rules::default()).await.unwrap().players[0].bot);
    assert_eq!(reason(bot.update_profile(set(false)).await), "FIELD_INVALID");
}

#[tokio::test]
async fn no_way_in_takes_a_name_that_is_blank_or_turns_other_text_around() {
    let site = Site::start().await;
    let family = "👩\u{200d}👩\u{200d}👧";
    let cases =
        [("\u{200b}\u{3164}", ""), ("Eva\u{202e}", "Eva"), ("مُحَمَّد", "مُحَمَّد"), (family, family)];
    for (number, (given, shown)) in cases.into_iter().enumerate() {
        assert_eq!(site.here.guest(given).await.profile().await.unwrap().name, shown);
        let account = site.admin.create_player(&number.to_string(), given, false).await.unwrap();
        assert_eq!(account.profile().await.unwrap().name, shown);

        let room = site.here.clone().create(given, Rules::default()).await.unwrap();
        let room = site.there.in_room(&room.code).join(given).await.unwrap();
        assert_eq!(names(&room), [shown; 2]);

        let mut request = between(&number.to_string(), ["", ""]);
        request.players.iter_mut().for_each(|player| player.name = given.into());
        let room = site.backend().create(request).await.unwrap().room.unwrap();
        assert_eq!(names(&room), [shown; 2]);
    }
}
