//! A bounded queue whose requests are answered in batches.
//!
//! Whatever queues up while one batch is being answered shares the next. That is how many rooms
//! share one fsync or one statement.

use std::time::Duration;

use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use crate::limits;

/// The asking end of the queue.
pub struct Batcher<Request, Answer>(mpsc::Sender<(Request, oneshot::Sender<Answer>)>);

/// The answering end of the queue.
pub struct Batches<Request, Answer> {
    queue: mpsc::Receiver<(Request, oneshot::Sender<Answer>)>,
    size: usize,
    start: BatchStart,
    /// When the next batch may begin, if the last was shared.
    gather_until: Option<Instant>,
}

/// When a batch may begin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BatchStart {
    /// As soon as there is a request.
    AtOnce,
    /// After a shared batch, once more requests have had time to gather. It suits work whose cost is
    /// much the same however many share it. A lone request never waits, and nor does a backlog.
    AfterGathering,
}

/// The callers who wait for one batch.
pub struct Replies<Answer>(Vec<oneshot::Sender<Answer>>);

/// A queue that is taken `size` requests at a time.
pub fn queue<Request, Answer>(
    size: usize,
    start: BatchStart,
) -> (Batcher<Request, Answer>, Batches<Request, Answer>) {
    let (sender, queue) = mpsc::channel(size * limits::BATCHES_QUEUED);
    (Batcher(sender), Batches { queue, size, start, gather_until: None })
}

impl<Request, Answer> Batcher<Request, Answer> {
    /// The answer, or `None` if the queue has closed. A request that has its place in the queue is
    /// carried out even if its caller goes away.
    pub async fn ask(&self, request: Request) -> Option<Answer> {
        let (reply, answer) = oneshot::channel();
        self.0.send((request, reply)).await.ok()?;
        answer.await.ok()
    }
}

impl<Request, Answer> Batches<Request, Answer> {
    /// The next batch, or `None` once the queue is closed and empty. Cancelling it loses nothing.
    pub async fn next(&mut self) -> Option<(Vec<Request>, Replies<Answer>)> {
        if let Some(until) = self.gather_until.take() {
            sleep_until(until).await;
        }
        let mut batch = Vec::new();
        let count = self.queue.recv_many(&mut batch, self.size).await;
        if self.start == BatchStart::AfterGathering && (2..self.size).contains(&count) {
            self.gather_until = Some(Instant::now() + gathering_after(count));
        }
        let (requests, replies) = batch.into_iter().unzip();
        (count > 0).then_some((requests, Replies(replies)))
    }

    /// Refuses any more requests. Those already queued still come.
    pub fn close(&mut self) {
        self.queue.close();
    }
}

/// How long requests gather after a batch of `count`.
///
/// If more than one comes in each step, the batches and their waits grow to the limit. If fewer do,
/// they shrink to nothing, so a quiet server does not wait for company that is not coming.
fn gathering_after(count: usize) -> Duration {
    let others = count as u32 - 1;
    (limits::GATHERING_STEP * others).min(limits::GATHERING)
}

impl<Answer> Replies<Answer> {
    /// Answers each request of the batch, in its order.
    pub fn send(self, answers: Vec<Answer>) {
        assert_eq!(answers.len(), self.0.len(), "each request has one answer");
        for (reply, answer) in self.0.into_iter().zip(answers) {
            _ = reply.send(answer);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, future::join_all};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn the_wait_follows_the_size_of_the_last_batch_and_is_none_after_a_lone_or_a_full_one() {
        let (batcher, mut batches) = queue::<usize, usize>(64, BatchStart::AfterGathering);
        tokio::spawn(async move {
            while let Some((requests, replies)) = batches.next().await {
                replies.send(vec![requests.len(); requests.len()]);
            }
        });
        // Timers ring on whole milliseconds.
        let limit = limits::GATHERING.as_micros().div_ceil(1000);
        // Each batch's size, and the milliseconds that the one before it makes it wait.
        let steps = [(1, 0), (3, 0), (5, 1), (50, 2), (1, limit), (64, 0), (2, 0)];
        for (count, wait) in steps {
            let asked = Instant::now();
            let sizes = join_all((0..count).map(|request| batcher.ask(request))).await;
            assert_eq!(sizes, vec![Some(count); count]);
            assert_eq!(asked.elapsed().as_millis(), wait, "a batch of {count}");
        }
    }

    #[tokio::test]
    async fn callers_who_hang_up_cannot_grow_the_queue() {
        let (batcher, mut batches) = queue::<usize, ()>(2, BatchStart::AtOnce);
        for request in 0..100 {
            assert_eq!(batcher.ask(request).now_or_never(), None);
        }
        batches.close();
        let mut queued = 0;
        while let Some((requests, _)) = batches.next().await {
            queued += requests.len();
        }
        assert_eq!(queued, 2 * limits::BATCHES_QUEUED);
    }
}
