//! Why a call failed.

use std::{collections::HashMap, fmt, time::Duration};

use tonic::{Code, Status};
use tonic_types::StatusExt;

/// What every call returns.
pub type Result<T> = std::result::Result<T, Error>;

/// A refusal by the server, or a failure to reach it. It displays in the language that was asked for.
#[derive(Clone, Debug)]
pub struct Error {
    status: Status,
    reason: Option<String>,
}

impl Error {
    /// What to match on, such as `NOT_YOUR_TURN`. `None` when the server did not answer.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// The gRPC status, with all of its details.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// How long the server asks the caller to wait before trying again, if it says.
    pub fn retry_after(&self) -> Option<Duration> {
        self.status.get_details_retry_info()?.retry_delay
    }

    /// The facts that come with the reason, such as `resume_cursor`.
    pub fn metadata(&self) -> HashMap<String, String> {
        self.status.get_details_error_info().map(|info| info.metadata).unwrap_or_default()
    }

    /// Whether one of the server's limits refused the call, which then changed nothing.
    pub(super) fn is_over_a_limit(&self) -> bool {
        self.status.code() == Code::ResourceExhausted
    }

    /// Whether the same call may succeed later. If so, it may also have taken effect already.
    pub fn is_transient(&self) -> bool {
        use Code::*;

        match self.reason {
            Some(_) => self.status.code() == Unavailable,
            // A connection that breaks can look like any of these.
            None => matches!(
                self.status.code(),
                Unavailable | Unknown | Cancelled | DeadlineExceeded | Internal
            ),
        }
    }
}

impl From<Status> for Error {
    fn from(status: Status) -> Self {
        Self { reason: status.get_details_error_info().map(|info| info.reason), status }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.status.get_details_localized_message() {
            Some(localized) => f.write_str(&localized.message),
            None => f.write_str(self.status.message()),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.status.source()
    }
}
