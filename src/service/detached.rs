//! Work that must reach its end even if its caller hangs up.
//!
//! A caller who leaves drops their call at its current await. Whatever is paid for runs here
//! instead, so that what happened is what is charged.

use std::sync::Arc;

use tokio::sync::Semaphore;
use tracing::Instrument;

use super::{Result, RoomError};
use crate::limits;

/// The places for such work.
pub struct Detached(Arc<Semaphore>);

impl Detached {
    pub fn new() -> Self {
        Self(Arc::new(Semaphore::new(limits::OPENINGS_IN_FLIGHT)))
    }

    /// Runs `work` in a task of its own, and waits for it.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        let place = self.0.clone().try_acquire_owned().map_err(|_| RoomError::Busy)?;
        let task = async move {
            let _place = place;
            work.await
        };
        tokio::spawn(task.in_current_span()).await.map_err(|_| RoomError::Crashed)?
    }
}
