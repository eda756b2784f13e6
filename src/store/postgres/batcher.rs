//! Many rooms' requests in one statement: whatever queues up during one shares the next.

use tokio::sync::{mpsc, oneshot};

use crate::store::{Result, StoreError, gathering::Gathering};

/// Each asker waits for its answer, so the calls that rooms admit bound the queue.
pub struct Batcher<Ask, Answer>(mpsc::UnboundedSender<(Ask, oneshot::Sender<Answer>)>);

impl<Ask: Send + 'static, Answer: Send + 'static> Batcher<Ask, Answer> {
    /// `run` answers each of a batch in its order.
    pub fn start<F>(run: impl Fn(Vec<Ask>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<Answer>>> + Send,
    {
        let (asks, queue) = mpsc::unbounded_channel::<(Ask, oneshot::Sender<Answer>)>();
        tokio::spawn(async move {
            let mut gathering = Gathering::new(queue);
            while let Some(batch) = gathering.next().await {
                gathering.note(batch.len());
                let (asks, replies): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
                for (reply, answer) in replies.into_iter().zip(run(asks).await.unwrap_or_default())
                {
                    _ = reply.send(answer);
                }
            }
        });
        Self(asks)
    }

    pub async fn ask(&self, ask: Ask) -> Result<Answer> {
        let (reply, answer) = oneshot::channel();
        self.0.send((ask, reply)).map_err(|_| StoreError::Unavailable)?;
        answer.await.map_err(|_| StoreError::Unavailable)
    }
}
