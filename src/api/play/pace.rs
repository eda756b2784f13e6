//! The rate at which a session reads.
//!
//! A client that sends faster is made to wait and not refused, so no move is lost to it.

use tokio::time::{Instant, sleep_until};

use crate::limits;

/// A count of the messages that a session has read lately.
pub struct Pace {
    counting_since: Instant,
    messages: u32,
}

impl Pace {
    pub fn new() -> Self {
        Self { counting_since: Instant::now(), messages: 0 }
    }

    /// Waits until another message may be read. Cancelling it loses nothing.
    pub async fn wait(&mut self) {
        if self.messages >= limits::SESSION_PACE {
            // Boxed, or every idle session would carry the space for a timer.
            Box::pin(sleep_until(self.counting_since + limits::SESSION_PACE_PERIOD)).await;
            *self = Self::new();
        }
    }

    pub fn count_message(&mut self) {
        self.messages += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_flood_is_read_at_five_thousand_messages_a_second() {
        let (mut pace, began) = (Pace::new(), Instant::now());
        for _ in 0..=10_000 {
            pace.wait().await;
            pace.count_message();
        }
        assert_eq!(began.elapsed().as_millis(), 2000);
    }
}
