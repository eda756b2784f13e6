//! Which way the client's moves and subscriptions travel.

use picafija::{client::Client, proto::*};

use super::room_when;
use crate::support::{host::Host, *};

/// The methods that a session carries, and that `play_a_match` needs.
const CARRIED: [&str; 5] = ["SubmitSecret", "Guess", "Resign", "Events", "Inbox"];

/// Has two clients play, with one refusal, one inbox and one stream of events.
async fn play_a_match(url: &str) {
    let [ana, beto] = [(); 2].map(|()| Client::new(url).unwrap());
    let code = ana.create_room(Default::default()).await.unwrap().code;
    beto.join_room(&code, "Beto").await.unwrap();
    let mut inbox = ana.inbox();
    soon(inbox.next()).await.unwrap().unwrap();
    ana.submit_secret(&code, ANAS_SECRET).await.unwrap();
    beto.submit_secret(&code, BETOS_SECRET).await.unwrap();

    let refusal = beto.guess(&code, MISS, 1).await.unwrap_err();
    assert_eq!(refusal.reason(), Some("NOT_YOUR_TURN"));
    assert_eq!(ana.guess(&code, "5687", 1).await.unwrap().picas, 2);
    beto.resign(&code).await.unwrap();
    let room = room_when(&ana, &code, |room| room.outcome.is_some()).await;
    assert_eq!(room.outcome.unwrap().winner(), Seat::One);
}

#[tokio::test]
async fn each_client_has_one_session_for_all_its_moves_and_subscriptions() {
    let host = Host::start(true).await;
    play_a_match(&host.url).await;
    assert_eq!(host.calls_of("Play"), 2);
    assert_eq!(CARRIED.map(|method| host.calls_of(method)), [0; 5]);
}

#[tokio::test]
async fn where_play_is_not_mounted_each_client_asks_for_it_once_and_then_makes_calls() {
    let host = Host::start(false).await;
    play_a_match(&host.url).await;
    assert_eq!(host.calls_of("Play"), 2);
    assert_eq!(CARRIED.map(|method| host.calls_of(method)), [2, 2, 1, 1, 1]);
}

#[tokio::test]
async fn a_new_token_has_a_new_session_and_an_open_subscription_keeps_the_old() {
    let host = Host::start(true).await;
    let client = Client::new(&host.url).unwrap();
    let code = client.create_room(Default::default()).await.unwrap().code;
    let mut events = client.events(EventsRequest { room_code: code.clone(), ..Default::default() });
    let mut room = Room::default();
    room.apply(&soon(events.next()).await.unwrap().unwrap());

    client.set_token("b".repeat(32));
    client.join_room(&code, "Beto").await.unwrap();
    assert_eq!(client.resign(&code).await.unwrap().your_seat(), Seat::Two);
    while room.outcome.is_none() {
        room.apply(&soon(events.next()).await.unwrap().unwrap());
    }
    assert_eq!(room.your_seat(), Seat::One);
    assert_eq!(host.calls_of("Play"), 2);
}
