//! Waiting for storage, without blaming it for time in which this process was itself paused.
//!
//! A plain timer runs on through a pause, and rings on waking before an answer that came meanwhile
//! has been read. So a wait here has two halves, and a pause can use up only one of them.

use std::time::Duration;

use tokio::time::sleep;

/// Returns after `patience`, of which at least half follows any pause early in the wait.
pub async fn run_out(patience: Duration) {
    sleep(patience / 2).await;
    sleep(patience / 2).await;
}

/// What `work` gives, or `None` if `patience` runs out first.
pub async fn within<T>(patience: Duration, work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        outcome = work => Some(outcome),
        () = run_out(patience) => None,
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use tokio::time::{Instant, advance};

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[tokio::test(start_paused = true)]
    async fn a_pause_leaves_half_of_the_patience() {
        for (pause, waited) in [(0, 2), (60, 61)] {
            let started = Instant::now();
            let waiting = within(2 * SECOND, pending::<()>());
            let (outcome, ()) = tokio::join!(biased; waiting, advance(pause * SECOND));
            assert_eq!((outcome, started.elapsed()), (None, waited * SECOND));
        }
    }
}
