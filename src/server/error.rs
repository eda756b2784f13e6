//! The crate's error.

use std::fmt;

use crate::store::OpenError;

/// Why a server could not start or a database could not be copied, in one line for the operator.
///
/// ```
/// # #[tokio::main] async fn main() {
/// let builder = picafija::Server::builder().public_url("not a URL");
/// let Err(error) = builder.open().await else { panic!("it opened") };
/// assert_eq!(error.kind(), picafija::ErrorKind::InvalidSetting);
/// # }
/// ```
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What kind of [`Error`] it is, for a program that acts on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A setting or an argument is wrong, or so is a file that it names.
    InvalidSetting,
    /// The database cannot be reached or written just now. Trying again may work.
    DatabaseUnavailable,
    /// Another server is using the SQLite file.
    DatabaseInUse,
    /// A newer version wrote the database.
    DatabaseTooNew,
    /// The database cannot be used until someone mends it: it is not ours, or access is denied.
    DatabaseUnusable,
}

impl Error {
    /// What kind of error it is. The message may change between versions, and this does not.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(super) fn setting(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::InvalidSetting, message: message.into() }
    }

    /// The failure of `task`, which is worded to follow "cannot".
    pub(super) fn database(task: fmt::Arguments<'_>, cause: &OpenError) -> Self {
        let kind = match cause {
            OpenError::BadAddress(_) => ErrorKind::InvalidSetting,
            OpenError::InUse => ErrorKind::DatabaseInUse,
            OpenError::TooNew(_) => ErrorKind::DatabaseTooNew,
            OpenError::Unavailable(_) => ErrorKind::DatabaseUnavailable,
            OpenError::Unusable(_) => ErrorKind::DatabaseUnusable,
        };
        Self { kind, message: format!("cannot {task}: {cause}") }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
