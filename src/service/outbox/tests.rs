//! The outbox on paused time, where a day passes in a moment.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use super::*;
use crate::{actors::tests::Venue, game::RoomCode};

/// A receiver that notes each try, and takes `delay` over it.
#[derive(Default)]
struct Recorder {
    is_down: AtomicBool,
    delay: Duration,
    tries: Mutex<Vec<(Instant, RoomCode)>>,
}

#[async_trait]
impl Receiver for Recorder {
    fn name(&self) -> String {
        "recorder".into()
    }

    fn origin(&self) -> String {
        "here".into()
    }

    async fn deliver(&self, result: MatchResult) -> Result<(), String> {
        self.tries.lock().push((Instant::now(), result.cursor.code.unwrap()));
        sleep(self.delay).await;
        if self.is_down.load(Relaxed) { Err("it is down".into()) } else { Ok(()) }
    }
}

impl Recorder {
    fn rooms(&self) -> Vec<RoomCode> {
        self.tries.lock().iter().map(|&(_, room)| room).collect()
    }
}

/// One node's outbox, running until its handle is dropped.
async fn start(venue: &Venue, receiver: &Arc<Recorder>) -> (Arc<Outbox>, AbortOnDropHandle<()>) {
    enrol(&venue.world, &**receiver).await.unwrap();
    let results = Results::new(venue.world.clone(), venue.running.rooms.clone());
    let outbox = Arc::new(Outbox::new(venue.world.clone(), results, receiver.clone()));
    let running = outbox.clone();
    (outbox, AbortOnDropHandle::new(tokio::spawn(async move { running.run().await })))
}

#[tokio::test(start_paused = true)]
async fn two_nodes_share_one_back_off_that_doubles_up_to_a_minute_and_lose_nothing() {
    let venue = Venue::open().await;
    let receiver = Arc::new(Recorder { is_down: true.into(), ..Default::default() });
    let (outbox, _first_node) = start(&venue, &receiver).await;
    let rooms = [venue.end_a_match().await, venue.end_a_match().await];
    sleep(Duration::from_secs(200)).await;
    let times: Vec<_> = receiver.tries.lock().iter().map(|&(time, _)| time).collect();
    let pauses: Vec<_> = times.windows(2).map(|pair| (pair[1] - pair[0]).as_secs()).collect();
    assert_eq!(pauses, [1, 2, 4, 8, 16, 32, 60, 60]);

    // It tries once as it starts, and then keeps the same pauses.
    let _second_node = start(&venue, &receiver).await;
    sleep(Duration::from_secs(130)).await;
    assert_eq!(receiver.rooms(), [rooms[0]; 12]);
    let status = outbox.status().await.unwrap();
    assert_eq!((status.backlog.results, status.failure.unwrap().tries), (2, 12));

    receiver.is_down.store(false, Relaxed);
    sleep(Duration::from_secs(61)).await;
    assert_eq!(receiver.rooms()[12..], rooms);
    let status = outbox.status().await.unwrap();
    assert_eq!((status.backlog.results, status.failure), (0, None));
}

#[tokio::test(start_paused = true)]
async fn a_slow_delivery_keeps_its_lease_and_a_dead_nodes_passes_on_within_three_seconds() {
    let venue = Venue::open().await;
    let receiver = Arc::new(Recorder { delay: Duration::from_secs(14), ..Default::default() });
    let first_node = start(&venue, &receiver).await;
    let room = venue.end_a_match().await;
    sleep(Duration::from_secs(1)).await;
    let _second_node = start(&venue, &receiver).await;
    sleep(Duration::from_secs(10)).await;
    assert_eq!(receiver.rooms(), [room]);

    drop(first_node);
    sleep(Duration::from_secs(3)).await;
    assert_eq!(receiver.rooms(), [room, room]);
    sleep(Duration::from_secs(60)).await;
    assert_eq!(receiver.rooms(), [room, room]);
}

#[test]
fn the_pause_stays_a_minute_however_long_a_receiver_is_down() {
    for tries in [7, 33, 1440, u32::MAX] {
        assert_eq!(pause_after(tries), Duration::from_secs(60));
    }
}
