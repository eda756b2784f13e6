//! Keeping a stream of bad JWTs from flooding the log.

use std::{collections::HashMap, hash::Hash};

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::limits;

/// When the log last told of each kind of fault.
pub struct Warnings<Kind>(Mutex<HashMap<Kind, Instant>>);

impl<Kind: Hash + Eq> Warnings<Kind> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// Whether the log should tell of this kind now. If so, it is taken to have done so.
    pub fn is_due(&self, kind: Kind) -> bool {
        let mut warned_at = self.0.lock();
        let is_due = warned_at.get(&kind).is_none_or(|at| at.elapsed() >= limits::JWT_WARNING_GAP);
        if is_due {
            warned_at.insert(kind, Instant::now());
        }
        is_due
    }
}
