//! Who counts as waiting, as time passes.

use super::*;
use crate::rate_limit::RateLimit;

fn listed() -> Setup {
    Setup { origin: Origin::Listed, ..setup(60, 120, false) }
}

impl Venue {
    /// The room that a player is sent to. They do not join it.
    async fn find(&self, player: u8) -> RoomCode {
        self.try_to_find(PlayerKey([player; 32])).await.unwrap()
    }

    async fn try_to_find(&self, player: PlayerKey) -> Result<RoomCode> {
        let finder = Finder {
            player: person(player),
            setup: listed(),
            payer: RateLimit::new(0).payer(None),
            request: None,
            turned_away_from: None,
            hung_up: Default::default(),
        };
        Ok(self.running.matchmaker.find(finder).await?.code)
    }
}

#[tokio::test(start_paused = true)]
async fn quick_match_passes_over_a_waiter_who_has_left() {
    let venue = Venue::open().await;
    let left = venue.create(listed(), PlayerKey([1; 32])).await;
    let streaming = venue.create(listed(), PlayerKey([2; 32])).await;

    let _spectator = venue.watch(left).await;
    let own = Watch { viewer: Some(PlayerKey([2; 32])), ..Watch::default() };
    let _stream = venue.rooms.watch(streaming, own).await.unwrap();
    sleep(seconds(90)).await;
    assert_eq!(venue.find(3).await, streaming);
    assert!(![left, streaming].contains(&venue.find(4).await));
}

#[tokio::test(start_paused = true)]
async fn a_waiter_who_repeats_the_call_is_still_there() {
    let venue = Venue::open().await;
    let room = venue.find(1).await;
    for _ in 0..3 {
        assert_eq!(venue.find(1).await, room);
        sleep(seconds(29)).await;
    }
    assert_eq!(venue.find(2).await, room);
}

#[tokio::test(start_paused = true)]
async fn a_held_seat_is_offered_again_if_it_is_not_taken() {
    let venue = Venue::open().await;
    let first = venue.find(1).await;
    assert_eq!([venue.find(2).await, venue.find(2).await], [first; 2]);
    assert_ne!(venue.find(3).await, first);
    sleep(SEAT_HOLD).await;
    assert_eq!(venue.find(4).await, first);
}

#[tokio::test(start_paused = true)]
async fn finders_on_two_nodes_at_one_moment_meet() {
    let (here, there) = Venue::pair().await;
    let (one, other) = tokio::join!(here.find(1), there.find(2));
    assert_eq!(one, other);
}

#[tokio::test(start_paused = true)]
async fn pairing_is_tried_64_times_while_other_nodes_come_first() {
    let venue = Venue::open().await;
    venue.faults.conflict_next_moves(64);
    assert_eq!(venue.try_to_find(ANA).await, Err(RoomError::StorageUnavailable));
    venue.faults.conflict_next_moves(63);
    venue.try_to_find(ANA).await.unwrap();
}
