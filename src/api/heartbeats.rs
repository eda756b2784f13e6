//! When a stream that has nothing to say sends a heartbeat.

use std::time::Duration;

use super::wire;
use crate::{game::Time, limits, proto::Heartbeat};

/// How long one stream may be silent.
pub struct Heartbeats {
    /// How long a silence may be that follows news.
    after_news: Duration,
    /// How long the coming silence may be.
    due_after: Duration,
}

impl Heartbeats {
    pub fn new(after_news: Duration) -> Self {
        Self { after_news, due_after: limits::HEARTBEAT }
    }

    pub fn due_after(&self) -> Duration {
        self.due_after
    }

    /// Notes that the stream has sent something other than a heartbeat.
    pub fn note_news(&mut self) {
        self.due_after = self.after_news;
    }

    /// The heartbeat that is due, for a stream whose last event was number `seq`.
    pub fn beat(&mut self, now: Time, seq: u32) -> Heartbeat {
        self.due_after = limits::HEARTBEAT;
        Heartbeat { now: Some(wire::timestamp(now)), seq }
    }
}
