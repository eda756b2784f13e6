//! People who follow streams: a room's viewers, and a platform that reads the results.

use std::{sync::Arc, time::Duration};

use tokio::time::{sleep, timeout};

use super::{
    Bug, Caller,
    caller::is_worth_retrying,
    journal::{Fact, Stream},
};
use crate::{
    game::{PlayerKey, RoomCode},
    limits,
    service::{
        Cursor, HistoryId, Result, ResultReader, RoomError, ServiceError, Services, Subscription,
        Update, Watch,
    },
};

/// Watches a room to its match's end. `history` is the one in which they heard of the room.
pub async fn follow_room(
    mut caller: Caller,
    room: RoomCode,
    viewer: Option<PlayerKey>,
    history: Option<HistoryId>,
) {
    let has_a_bad_network = caller.dice.percent(50);
    let mut follower = Follower { caller, room, viewer, history, stream: None };
    if follower.caller.dice.percent(50) {
        follower.begin(Stream::of(room, None));
    }
    loop {
        match follower.connect_and_read(has_a_bad_network).await {
            Some(Ok(())) => return,
            Some(Err(error)) if !is_worth_retrying(error) => {
                follower.give_up_stream();
                if error != RoomError::HistoryChanged.into() {
                    return;
                }
            }
            _ => {}
        }
        sleep(follower.caller.dice.millis(0..1000)).await;
    }
}

/// One viewer of a room.
struct Follower {
    caller: Caller,
    room: RoomCode,
    viewer: Option<PlayerKey>,
    history: Option<HistoryId>,
    /// The place of their stream in the journal. `None` while they need a snapshot.
    stream: Option<usize>,
}

impl Follower {
    /// Follows the room on one connection. `None` if that dropped, or its node crashed.
    async fn connect_and_read(&mut self, has_a_bad_network: bool) -> Option<Result<()>> {
        let room = self.room;
        let watch = Watch {
            viewer: self.viewer,
            after: self.edit_stream(|stream| stream.seq()),
            history: self.history.filter(|_| !self.caller.meets(Bug::DropsHistories)),
            await_rematch: false,
        };
        let subscribe = |services: Arc<Services>, source| async move {
            services.matches.watch(source, room, watch).await
        };
        let subscription = match self.caller.call(Some(room), subscribe).await {
            Ok(subscription) => subscription,
            Err(error) => return Some(Err(error)),
        };
        let drops = has_a_bad_network && !self.caller.crowd.calm.is_cancelled();
        let life = if drops { self.caller.dice.millis(0..4000) } else { Duration::MAX };
        let cut_off = self.caller.cut_off.clone();
        let read =
            timeout(life, cut_off.run_until_cancelled(self.read(subscription))).await.ok()??;
        if let Err(error) = read {
            self.caller.note(Fact::Failed { room: Some(room), error });
        }
        Some(read)
    }

    async fn read(&mut self, mut subscription: Subscription) -> Result<()> {
        while let Some(update) = subscription.next().await? {
            match update {
                Update::Snapshot(snapshot) => {
                    let view = Box::new(snapshot.view.clone());
                    self.caller.note(Fact::Saw { room: self.room, viewer: self.viewer, view });
                    self.history = snapshot.history;
                    self.begin(Stream::of(self.room, Some(snapshot.view)));
                }
                Update::Event(entry) if entry.seq == 6 && self.caller.meets(Bug::SkipsAnEvent) => {}
                Update::Event(entry) => _ = self.edit_stream(|stream| stream.entries.push(entry)),
                Update::Presence(_) => {}
            }
        }
        Ok(())
    }

    fn begin(&mut self, stream: Stream) {
        let streams = &mut self.caller.crowd.journal.lock().streams;
        self.stream = Some(streams.len());
        streams.push(stream);
    }

    fn give_up_stream(&mut self) {
        self.edit_stream(|stream| stream.was_told_to_start_afresh = true);
        self.stream = None;
    }

    fn edit_stream<T>(&self, edit: impl FnOnce(&mut Stream) -> T) -> Option<T> {
        Some(edit(&mut self.caller.crowd.journal.lock().streams[self.stream?]))
    }
}

/// Reads every result as a platform does, and goes back to where it is told after a restore.
pub async fn follow_results(mut caller: Caller) {
    let mut cursor = None;
    loop {
        let open = |services: Arc<Services>, _| async move { services.results.after(cursor).await };
        match caller.call(None, open).await {
            Ok(reader) => {
                let cut_off = caller.cut_off.clone();
                cut_off.run_until_cancelled(read_results(&caller, reader, &mut cursor)).await;
            }
            Err(ServiceError::CursorUndone { resume }) => cursor = resume,
            Err(_) => return,
        }
    }
}

/// Returns when the stream fails.
async fn read_results(caller: &Caller, mut reader: ResultReader, cursor: &mut Option<Cursor>) {
    while let Ok(next) = reader.next().await {
        let Some(result) = next else {
            sleep(limits::RESULTS_PERIOD).await;
            continue;
        };
        *cursor = Some(result.cursor);
        if result.cursor.position != 2 || !caller.meets(Bug::SkipsAResult) {
            caller.crowd.journal.lock().results.extend(result.cursor.code);
        }
    }
}
