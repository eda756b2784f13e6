//! Whether a room in memory is recent enough to answer a call.
//!
//! Where other nodes can write, an answer must come from a read that began after its call arrived.
//! Calls are numbered as they arrive, and one read serves all the calls before it, so a crowd costs
//! the store no more than one caller does.

use super::RoomError;

/// A place in the order of a room's calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CallNumber(u64);

/// What is known of how a room in memory stands to the store.
#[derive(Default)]
pub struct Freshness {
    latest: CallNumber,
    /// The last call before the latest good read, or commit, began.
    confirmed: CallNumber,
    /// When memory was last put in doubt, by a notice or by a commit whose outcome is unknown.
    doubted: CallNumber,
    /// The last call before the latest failed read began, and why that failed.
    failed: Option<(CallNumber, RoomError)>,
}

impl Freshness {
    /// Numbers a call.
    pub fn number_call(&mut self) -> CallNumber {
        self.latest.0 += 1;
        self.latest
    }

    /// The last call that a read would serve, if it began now.
    pub fn latest(&self) -> CallNumber {
        self.latest
    }

    pub fn doubt(&mut self) {
        self.doubted = self.number_call();
    }

    pub fn is_in_doubt(&self) -> bool {
        self.confirmed < self.doubted
    }

    /// Whether memory can answer a call. With one node, it can unless it is in doubt.
    pub fn serves(&self, call: CallNumber, has_peers: bool) -> bool {
        if has_peers { self.confirmed >= call } else { !self.is_in_doubt() }
    }

    /// Why the store could not be read for a call, if that has been tried.
    pub fn failure_for(&self, call: CallNumber) -> Option<RoomError> {
        self.failed.filter(|&(up_to, _)| up_to >= call).map(|(_, error)| error)
    }

    pub fn confirm(&mut self, up_to: CallNumber) {
        self.confirmed = self.confirmed.max(up_to);
    }

    pub fn fail(&mut self, up_to: CallNumber, error: RoomError) {
        self.failed = Some((up_to, error));
        self.doubt();
    }
}
