//! The sizes of the queues for writes and reads.
//!
//! A call that has a place in its queue is carried out even if its caller hangs up. So each test
//! overfills a queue with such calls, makes one more that waits, and counts what was done.

use futures_util::FutureExt;
use tokio::task::unconstrained;

use super::*;

/// A node whose queues are empty.
async fn idle_venue() -> Venue {
    let venue = Venue::open().await;
    sleep(limits::ALIVE_PERIOD / 2).await;
    venue
}

/// Begins a call and hangs up, before any other task can run.
fn hang_up_on(call: impl Future) {
    assert!(unconstrained(call).now_or_never().is_none(), "it was answered at once");
}

#[tokio::test(start_paused = true)]
async fn the_queue_of_writes_has_4096_places_and_the_next_waits_for_one() {
    let venue = idle_venue().await;
    let write = || venue.create(setup(0, 0, false), ANA);
    for _ in 0..4200 {
        hang_up_on(write());
    }
    write().await;
    assert_eq!(venue.number("SELECT count(*) FROM rooms"), 4096 + 1);
}

#[tokio::test(start_paused = true)]
async fn a_queue_of_reads_has_1024_places_and_the_next_waits_for_one() {
    let venue = idle_venue().await;
    let read = || venue.world.store.room(venue.world.room_code());
    let reads_before = venue.faults.reads_of_rooms();
    for _ in 0..1100 {
        hang_up_on(read());
    }
    read().await.unwrap();
    assert_eq!(venue.faults.reads_of_rooms() - reads_before, 1024 + 1);
}
