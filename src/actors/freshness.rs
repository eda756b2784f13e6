//! Whether a room in memory is recent enough to answer a call.
//!
//! Where other nodes can write, an answer must come from a read that began after its call arrived.
//! Calls are numbered as they arrive, and one read serves all the calls before it, so a crowd costs
//! the store no more than one caller does.

use super::RoomError;

/// A place in the order of a room's calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrival(u64);

/// What is known of how a room in memory stands to the store.
#[derive(Default)]
pub struct Freshness {
    latest: Arrival,
    /// The calls that the last good read, or commit, began after.
    confirmed: Arrival,
    /// When memory was last put in doubt, by a notice or by a commit whose outcome is unknown.
    doubted: Arrival,
    /// The calls that the last failed read began after, and why it failed.
    failed: Option<(Arrival, RoomError)>,
}

impl Freshness {
    /// Numbers a call.
    pub fn arrive(&mut self) -> Arrival {
        self.latest.0 += 1;
        self.latest
    }

    /// The calls that a read would serve, if it began now.
    pub fn latest(&self) -> Arrival {
        self.latest
    }

    pub fn doubt(&mut self) {
        self.doubted = self.arrive();
    }

    pub fn is_in_doubt(&self) -> bool {
        self.confirmed < self.doubted
    }

    /// Whether memory can answer a call. With one node, it can unless it is in doubt.
    pub fn serves(&self, call: Arrival, has_peers: bool) -> bool {
        if has_peers { self.confirmed >= call } else { !self.is_in_doubt() }
    }

    /// Why the store could not be read for a call, if that has been tried.
    pub fn failure_for(&self, call: Arrival) -> Option<RoomError> {
        self.failed.filter(|&(calls, _)| calls >= call).map(|(_, error)| error)
    }

    pub fn confirm(&mut self, calls: Arrival) {
        self.confirmed = self.confirmed.max(calls);
    }

    pub fn fail(&mut self, calls: Arrival, error: RoomError) {
        self.failed = Some((calls, error));
        self.doubt();
    }
}
