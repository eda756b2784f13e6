//! When to start the next group commit.

use tokio::{
    sync::mpsc::UnboundedReceiver,
    time::{Instant, sleep_until},
};

use crate::limits;

/// Most of a commit's cost is the same however much is in it, so a busy server lets work gather. It
/// counts as busy only just after several writes shared a commit: a lone write never waits.
pub struct Gathering<T> {
    pub queue: UnboundedReceiver<T>,
    began: Instant,
    is_busy: bool,
}

impl<T> Gathering<T> {
    pub fn new(queue: UnboundedReceiver<T>) -> Self {
        Self { queue, began: Instant::now(), is_busy: false }
    }

    /// `None` once the queue is closed and empty. Cancelling it loses nothing.
    pub async fn next(&mut self) -> Option<Vec<T>> {
        if std::mem::take(&mut self.is_busy) {
            sleep_until(self.began + limits::GATHERING).await;
        }
        let mut batch = Vec::new();
        self.queue.recv_many(&mut batch, limits::COMMIT_BATCH).await;
        self.began = Instant::now();
        Some(batch).filter(|batch| !batch.is_empty())
    }

    /// How many of the last batch turned out to be worth sharing it.
    pub fn note(&mut self, shared: usize) {
        self.is_busy = shared > 1;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_lone_write_never_waits_and_a_crowd_waits_under_five_milliseconds() {
        let (writes, queue) = tokio::sync::mpsc::unbounded_channel();
        let mut gathering = Gathering::new(queue);
        for (count, waits) in [(1, false), (1, false), (3, false), (3, true), (1, true), (1, false)]
        {
            (0..count).for_each(|write| writes.send(write).unwrap());
            let queued = Instant::now();
            assert_eq!(gathering.next().await.unwrap().len(), count);
            gathering.note(count);
            assert!(
                queued.elapsed() < Duration::from_millis(5) && queued.elapsed().is_zero() != waits
            );
        }
    }
}
