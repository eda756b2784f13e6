use std::sync::Arc;

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, sleep},
};

use crate::{actors::RoomError, limits};

/// Gives one kind of costly call at most half the time of one core, however many ask.
pub struct Costly {
    queue: Semaphore,
    turn: Arc<Semaphore>,
}

/// The next turn begins only after a rest as long as this one.
pub struct Turn {
    permit: Option<OwnedSemaphorePermit>,
    began: Instant,
}

impl Costly {
    pub fn new() -> Self {
        Self {
            queue: Semaphore::new(limits::COSTLY_CALLS_QUEUED),
            turn: Arc::new(Semaphore::new(1)),
        }
    }

    pub async fn turn(&self) -> Result<Turn, RoomError> {
        let _place = self.queue.try_acquire().map_err(|_| RoomError::Busy)?;
        Ok(Turn { permit: self.turn.clone().acquire_owned().await.ok(), began: Instant::now() })
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let (permit, rest) = (self.permit.take(), self.began.elapsed());
        tokio::spawn(async move {
            sleep(rest).await;
            drop(permit);
        });
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn calls_take_turns_with_rests_between_and_a_full_queue_refuses() {
        let (costly, start) = (Costly::new(), Instant::now());
        let call = async |_| {
            let _turn = costly.turn().await?;
            let began = start.elapsed().as_secs() as usize;
            sleep(Duration::from_secs(1)).await;
            Ok(began)
        };
        let calls = futures_util::future::join_all((0..limits::COSTLY_CALLS_QUEUED + 2).map(call));
        let mut began = tokio::task::unconstrained(calls).await;
        assert_eq!(began.pop(), Some(Err(RoomError::Busy)));
        assert!(began.into_iter().eq((0..=limits::COSTLY_CALLS_QUEUED).map(|turn| Ok(2 * turn))));
    }
}
