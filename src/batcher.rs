//! A bounded queue whose requests are answered in batches.
//!
//! Whatever queues up while one batch is being answered shares the next. That is how many rooms
//! share one fsync, one statement or one round of pairing.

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
    /// How long after a shared batch began the next one may.
    gathering: Duration,
    /// When the next batch may begin, if the last was shared.
    gather_until: Option<Instant>,
}

/// The callers who wait for one batch.
pub struct Replies<Answer>(Vec<oneshot::Sender<Answer>>);

/// A queue that is taken `size` requests at a time.
///
/// Most of a batch's cost is the same however much is in it, so after one that was shared the next
/// waits until `gathering` has passed. A lone request never waits, and nor does a backlog.
pub fn queue<Request, Answer>(
    size: usize,
    gathering: Duration,
) -> (Batcher<Request, Answer>, Batches<Request, Answer>) {
    let (sender, queue) = mpsc::channel(size * limits::BATCHES_QUEUED);
    (Batcher(sender), Batches { queue, size, gathering, gather_until: None })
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
        if (2..self.size).contains(&count) && !self.gathering.is_zero() {
            self.gather_until = Some(Instant::now() + self.gathering);
        }
        let (requests, replies) = batch.into_iter().unzip();
        (count > 0).then_some((requests, Replies(replies)))
    }

    /// Refuses any more requests. Those already queued still come.
    pub fn close(&mut self) {
        self.queue.close();
    }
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
    async fn a_lone_request_never_waits_and_a_crowd_waits_under_five_milliseconds() {
        let (batcher, mut batches) = queue::<usize, usize>(8, limits::GATHERING);
        tokio::spawn(async move {
            while let Some((requests, replies)) = batches.next().await {
                replies.send(vec![requests.len(); requests.len()]);
            }
        });
        for (count, waits) in [(1, false), (1, false), (3, false), (3, true), (1, true), (1, false)]
        {
            let asked = Instant::now();
            let sizes = join_all((0..count).map(|request| batcher.ask(request))).await;
            assert_eq!(sizes, vec![Some(count); count]);
            assert!(asked.elapsed() < Duration::from_millis(5));
            assert_eq!(!asked.elapsed().is_zero(), waits);
        }
    }

    #[tokio::test]
    async fn callers_who_hang_up_cannot_grow_the_queue() {
        let (batcher, mut batches) = queue::<usize, ()>(2, Duration::ZERO);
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
