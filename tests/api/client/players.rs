//! The Rust client's calls about players: profiles, tokens, the inbox, seeks, bans and erasing.

use picafija::{
    Server,
    client::{Client, InboxUpdate, Options, Platform, Resuming, SeekUpdate},
    proto::*,
};

use super::{challenge, restart_at_the_same_url};
use crate::{TestServer, platform::*, support::*};

fn with_token(server: &TestServer, token: &str) -> Client {
    Client::with_options(&server.url, Options::default().token(token)).unwrap()
}

/// Reads on to the inbox's next snapshot, and returns the codes of its rooms.
async fn next_snapshot(inbox: &mut Resuming<InboxUpdate>) -> Vec<String> {
    loop {
        if let InboxUpdate::Snapshot(rooms) = soon(inbox.next()).await.unwrap().unwrap() {
            return rooms.into_iter().map(|room| room.code).collect();
        }
    }
}

#[tokio::test]
async fn a_player_is_named_carried_to_a_second_device_and_erased() {
    let server = TestServer::start().await;
    let laptop = with_token(&server, "");
    let naming = UpdateProfileRequest { name: Some("Ana".into()), ..Default::default() };
    let id = laptop.update_profile(naming).await.unwrap().profile_id;

    let phone = with_token(&server, &laptop.create_token().await.unwrap());
    let profile = phone.get_profile("").await.unwrap();
    assert_eq!((profile.profile_id.as_str(), profile.name.as_str()), (id.as_str(), "Ana"));
    laptop.revoke_tokens().await.unwrap();
    assert_eq!(phone.get_profile("").await.unwrap_err().reason(), Some("TOKEN_INVALID"));

    laptop.delete_profile().await.unwrap();
    assert_eq!(laptop.get_profile(&id).await.unwrap_err().reason(), Some("PROFILE_NOT_FOUND"));
}

#[tokio::test]
async fn the_servers_key_makes_bans_and_erases_a_player() {
    let server = TestServer::with(with_key()).await;
    let admin = Platform::new(&server.url, KEY, Options::default()).unwrap();
    let request = CreatePlayerRequest { id: "pupil-1".into(), ..Default::default() };
    let created = admin.create_player(request).await.unwrap();
    let pupil = with_token(&server, &created.token);
    let id = created.profile.unwrap().profile_id;

    assert!(admin.ban_player(&id).await.unwrap().banned);
    let refusal = pupil.create_room(CreateRoomRequest::default()).await.unwrap_err();
    assert_eq!(refusal.reason(), Some("BANNED"));
    assert!(!admin.lift_ban(&id).await.unwrap().banned);
    let room = pupil.create_room(CreateRoomRequest::default()).await.unwrap();
    assert_eq!(room.players[0].id, "pupil-1");

    admin.erase_player(&id).await.unwrap();
    let stranger = Client::new(&server.url).unwrap();
    assert_eq!(stranger.get_room(&room.code).await.unwrap().players[0].id, "");
}

#[tokio::test]
async fn the_inbox_tells_of_a_challenge_and_starts_afresh_after_a_restart() {
    let server = TestServer::start().await;
    let [ana, beto] = [(); 2].map(|()| Client::new(&server.url).unwrap());
    let betos_id = beto.get_profile("").await.unwrap().profile_id;
    let mut inbox = beto.inbox();
    assert_eq!(next_snapshot(&mut inbox).await, [""; 0]);

    let code = challenge(&ana, &betos_id, Rules::default()).await.code;
    let update = soon(inbox.next()).await.unwrap();
    let Some(InboxUpdate::Room(room)) = update else { panic!("{update:?}") };
    assert_eq!((&room.code, room.your_seat()), (&code, Seat::Unspecified));

    let _server = restart_at_the_same_url(server, Server::builder()).await;
    assert_eq!(next_snapshot(&mut inbox).await, [code]);
}

#[tokio::test]
async fn a_dropped_seek_ends_and_two_open_ones_meet() {
    let server = TestServer::start().await;
    let [ana, beto, gone] = [(); 3].map(|()| Client::new(&server.url).unwrap());
    let slow = SeekRequest { rules: Some(turn_clock(300)), ..Default::default() };
    let dropped = gone.seek(SeekRequest::default()).await.unwrap();
    let mut anas = ana.seek(slow.clone()).await.unwrap();
    while !matches!(soon(anas.next()).await.unwrap(), SeekUpdate::Waiting(Waiting { seekers: 2 })) {
    }
    drop(dropped);
    while !matches!(soon(anas.next()).await.unwrap(), SeekUpdate::Waiting(Waiting { seekers: 1 })) {
    }

    let betos_room = soon(beto.seek(slow).await.unwrap().room()).await.unwrap();
    let anas_room = soon(anas.room()).await.unwrap();
    assert_eq!(anas_room.code, betos_room.code);
    assert_eq!((anas_room.your_seat(), betos_room.your_seat()), (Seat::One, Seat::Two));
}

#[tokio::test]
async fn events_keep_a_room_current_through_a_challenge_and_a_declined_rematch() {
    let server = TestServer::start().await;
    let [ana, beto, watcher] = [(); 3].map(|()| Client::new(&server.url).unwrap());
    let betos_id = beto.get_profile("").await.unwrap().profile_id;
    let code = challenge(&ana, &betos_id, Rules::default()).await.code;
    let mut events = watcher.events(EventsRequest {
        room_code: code.clone(),
        after_seq: Some(0),
        await_rematch: true,
        ..Default::default()
    });
    let mut kept = Room::default();
    let mut caught_up = async || {
        let served = watcher.get_room(&code).await.unwrap();
        while kept.seq < served.seq {
            kept.apply(&soon(events.next()).await.unwrap().unwrap());
        }
        assert_eq!(kept.invited, served.invited);
        assert_eq!(kept.rematch_offered_by, served.rematch_offered_by);
        assert_eq!(kept.rematch_declined_by, served.rematch_declined_by);
        served
    };

    assert_eq!(caught_up().await.invited.unwrap().profile_id, betos_id);
    beto.join_room(&code, "").await.unwrap();
    assert_eq!(caught_up().await.invited, None);
    ana.resign(&code).await.unwrap();
    ana.rematch(&code).await.unwrap();
    assert_eq!(beto.decline_rematch(&code).await.unwrap(), None);
    assert_eq!(caught_up().await.rematch_declined_by(), Seat::Two);
    beto.rematch(&code).await.unwrap();
    assert_eq!(caught_up().await.rematch_offered_by(), Seat::Two);
}
