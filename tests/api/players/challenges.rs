use futures_util::future::join_all;

use super::*;

#[tokio::test]
async fn a_challenge_keeps_its_seat_for_one_player_who_hears_of_it() {
    let site = Site::start().await;
    let (mut ana, beto) = site.ana_and_beto().await;
    let (mut inbox, _) = beto.inbox().await.unwrap();
    let id = beto.profile_id().await;
    let invited = ana.challenge(&id).await.unwrap().invited.unwrap();
    assert_eq!((&*invited.name, &invited.profile_id), ("Beto", &id));
    assert_eq!(inbox.room().await.unwrap().code, ana.room);

    let mut carla = site.there.guest("Carla").await.in_room(&ana.room);
    assert_eq!(reason(carla.join("").await), "ROOM_FULL");
    assert_eq!(reason(carla.resign().await), "NOT_A_PLAYER");
    assert_ne!(carla.find(Rules::default()).await.code, ana.room);

    let room = beto.in_room(&ana.room).join("").await.unwrap();
    assert_eq!((names(&room), &room.invited), (vec!["Ana", "Beto"], &None));
}

#[tokio::test]
async fn each_hears_when_the_other_declines_or_withdraws() {
    let site = Site::start().await;
    let (mut ana, beto) = site.ana_and_beto().await;
    let id = beto.profile_id().await;
    for withdraws in [false, true] {
        ana.challenge(&id).await.unwrap();
        let mut beto = beto.in_room(&ana.room);
        let (leaver, other) = if withdraws { (&ana, &beto) } else { (&beto, &ana) };
        let (mut inbox, _) = other.inbox().await.unwrap();
        for _ in 0..2 {
            leaver.resign().await.unwrap();
        }
        assert_eq!(ending(&inbox.room().await.unwrap()), (Seat::Unspecified, EndReason::Aborted));
        assert_eq!(reason(beto.join("").await), "MATCH_OVER");
        assert_eq!(beto.inbox().await.unwrap().1, []);
    }
}

#[tokio::test]
async fn a_challenge_that_makes_no_sense_is_refused() {
    let site = Site::start().await;
    let (mut ana, mut beto) = site.ana_and_beto().await;
    let (own, id) = (ana.profile_id().await, beto.profile_id().await);
    assert_eq!(reason(ana.challenge(&own).await), "FIELD_INVALID");
    assert_eq!(reason(ana.challenge(&"0".repeat(16)).await), "PROFILE_NOT_FOUND");
    let plain = CreateRoomRequest { opponent: id.clone(), ..Default::default() };
    for request in [
        CreateRoomRequest { listed: true, ..plain.clone() },
        CreateRoomRequest { computer: 1, ..plain.clone() },
        CreateRoomRequest { rated: true, ..plain },
    ] {
        assert_eq!(reason(ana.create_with(request).await), "FIELD_INVALID");
    }
    let none = UpdateProfileRequest { takes_challenges: Some(false), ..Default::default() };
    beto.update_profile(none).await.unwrap();
    assert_eq!(reason(ana.challenge(&id).await), "CHALLENGES_REFUSED");
}

#[tokio::test]
async fn a_player_gets_5_unaccepted_challenges_from_one_and_50_from_all() {
    let site = Site::start().await;
    let (mut ana, beto) = site.ana_and_beto().await;
    let id = beto.profile_id().await;
    for _ in 0..6 {
        let accepted = ana.challenge(&id).await.unwrap();
        beto.in_room(&accepted.code).join("").await.unwrap();
    }
    for _ in 0..5 {
        ana.challenge(&id).await.unwrap();
        ana.resign().await.unwrap();
    }
    assert_eq!(reason(ana.challenge(&id).await), "CHALLENGES_REFUSED");

    let from_strangers =
        join_all((0..60).map(async |_| site.here.clone().challenge(&id).await)).await;
    assert_eq!(from_strangers.iter().filter(|sent| sent.is_ok()).count(), 45);
}

#[tokio::test]
async fn a_rematch_is_declined_or_withdrawn_and_each_may_offer_three_times() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let (ana, beto) = start_between(&ana, &beto).await;
    assert_eq!(reason(beto.decline_rematch().await), "MATCH_NOT_OVER");
    let seq = ana.resign().await.unwrap().seq;
    let request = EventsRequest { after_seq: Some(seq), await_rematch: true, ..Default::default() };
    let mut events = ana.watch_with(request).await.unwrap();

    for (decliner, seat) in [(&beto, Seat::Two), (&ana, Seat::One), (&beto, Seat::Two)] {
        ana.rematch().await.unwrap();
        events.event().await.unwrap();
        for _ in 0..2 {
            assert_eq!(decliner.decline_rematch().await.unwrap(), "");
        }
        let declined = event::Kind::RematchDeclined(RematchDeclined { seat: seat.into() });
        assert_eq!(events.event().await.unwrap().unwrap().kind, Some(declined));
        let room = ana.look().await.unwrap();
        assert_eq!(
            (room.rematch_offered_by(), room.rematch_declined_by()),
            (Seat::Unspecified, seat)
        );
    }
    assert_eq!(reason(ana.rematch().await), "REMATCH_UNAVAILABLE");

    assert_eq!(beto.rematch().await.unwrap(), "");
    let next = ana.rematch().await.unwrap();
    assert_eq!((next.len(), beto.decline_rematch().await.unwrap()), (8, next));
}
