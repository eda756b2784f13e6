//! The limits that the services apply, over real actors on paused time.

use std::{pin::pin, time::Duration};

use futures_util::{FutureExt, future::join_all};
use tokio::{task::unconstrained, time::timeout};

use super::*;
use crate::{
    actors::tests::Venue,
    game::{Command, Name, Origin, Setup, tests::*},
    store::engine::Lane,
};

const SOURCE: Source = Source { address: None, arrived_at: Time::EPOCH };
const FIRST_PAGE: RoomFilter =
    RoomFilter { player: None, stages: Stages::Any, before: None, size: 20 };
const SECOND: Duration = Duration::from_secs(1);

pub async fn open() -> (Venue, Services) {
    let venue = Venue::open().await;
    let settings = Settings { defaults: DEFAULTS, no_guests: false, rate_limit: 0, receiver: None };
    let services = Services::new(venue.world.clone(), &venue.running, settings);
    (venue, services)
}

/// Whether an answer is the one that a caller gets as `SERVER_FULL`.
fn is_full<T>(answer: &Result<T>) -> bool {
    matches!(answer, Err(ServiceError::Room(RoomError::Busy)))
}

#[tokio::test(start_paused = true)]
async fn with_16_384_openings_under_way_no_room_or_rematch_is_begun() {
    let (venue, services) = open().await;
    let ended = venue.started_match(0).await;
    venue.play(ended, ANA, Command::Resign).await.unwrap();
    let rematch = || services.matches.rematch(SOURCE, ended, ANA);
    let create = || services.lobby.create(SOURCE, Identity::of(ANA), Opening::default());

    // Each caller hangs up at once. No other task runs meanwhile, so no opening finishes.
    for _ in 0..16_384 {
        assert!(create().now_or_never().is_none());
    }
    assert!(is_full(&create().now_or_never().unwrap()));
    assert!(is_full(&rematch().now_or_never().unwrap()));
}

#[tokio::test(start_paused = true)]
async fn each_kind_of_list_runs_one_at_a_time_and_has_its_own_128_places() {
    let (_venue, services) = open().await;
    let own = join_all((0..200).map(|_| services.lobby.rooms_of(SOURCE, ANA, FIRST_PAGE)));
    let platforms = join_all((0..200).map(|_| services.platform.list(None, None, FIRST_PAGE)));

    // Unconstrained, so that every call is queued before the first is answered.
    let (own, platforms) = unconstrained(async { tokio::join!(own, platforms) }).await;
    for answers in [own, platforms] {
        let (admitted, refused) = answers.split_at(1 + 128);
        assert!(admitted.iter().all(Result::is_ok));
        assert!(refused.iter().all(is_full));
    }
}

#[tokio::test(start_paused = true)]
async fn a_guess_overtakes_500_pages_of_a_list() {
    let (venue, services) = open().await;
    let room = venue.started_match(0).await;
    let held = venue.faults.hold_reads(Lane::Bulk);
    let mut pages =
        pin!(join_all((0..500).map(|_| services.platform.list(None, None, FIRST_PAGE))));
    assert!(timeout(40 * SECOND, &mut pages).await.is_err(), "the lists are waiting");
    assert_eq!(venue.rooms.census().rooms, 0, "the guess has to read its room");

    timeout(SECOND, venue.miss(room, ANA, 1)).await.unwrap().unwrap();
    drop(held);
}

#[tokio::test(start_paused = true)]
async fn quick_match_gives_up_on_the_eighth_room_that_it_cannot_join() {
    for (damaged_rooms, gives_up) in [(7, false), (8, true)] {
        let (venue, services) = open().await;
        let listed = Setup { origin: Origin::Listed, ..setup(60, 120, false) };
        for host in 0..damaged_rooms {
            venue.create(listed, PlayerKey([10 + host; 32])).await;
        }
        venue.execute("UPDATE events SET record = x'00'");

        let (ana, name) = (Identity::of(ANA), Name::default());
        let found = services.quick_match.find(SOURCE, &ana, &name, listed.rules, None).await;
        assert_eq!((is_full(&found), found.is_ok()), (gives_up, !gives_up));
    }
}

/// Beto's first call is dropped at each point where it waits, in turn.
#[tokio::test(start_paused = true)]
async fn a_finder_who_hangs_up_while_being_paired_does_not_split_the_queue() {
    for waits in 0.. {
        let (_venue, services) = open().await;
        let find = async |player| {
            let (player, name) = (Identity::of(player), Name::default());
            let found = services.quick_match.find(SOURCE, &player, &name, Default::default(), None);
            found.await.unwrap().code
        };
        find(ANA).await;
        let mut first_call = Box::pin(find(BETO));
        for _ in 0..waits {
            if (&mut first_call).now_or_never().is_some() {
                return;
            }
            tokio::task::yield_now().await;
            tokio::time::advance(SECOND / 1000).await;
        }
        drop(first_call);

        // Either Beto got his seat after all, or it is the next finder's.
        find(STRANGER).await;
        tokio::time::sleep(SECOND).await;
        find(STRANGER).await;
        let anas = services.matches.look(SOURCE, find(ANA).await, None).await.unwrap();
        assert!(anas.view.players.two.is_some(), "after {waits} waits");
    }
}
