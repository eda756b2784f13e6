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
/// assert_eq!(error.setting(), Some("public-url"));
/// # }
/// ```
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    setting: Option<&'static str>,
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

    /// The setting that is at fault, if one is, by the name of its flag on the command line.
    pub fn setting(&self) -> Option<&'static str> {
        self.setting
    }

    /// What turns a complaint about a setting into an error.
    pub(super) fn in_setting(setting: &'static str) -> impl Fn(String) -> Self {
        move |message| Self { kind: ErrorKind::InvalidSetting, message, setting: Some(setting) }
    }

    /// Blames a setting for a database that was wrongly named, or is the wrong one.
    pub(super) fn blaming(self, setting: &'static str) -> Self {
        let is_at_fault =
            matches!(self.kind, ErrorKind::InvalidSetting | ErrorKind::DatabaseUnusable);
        Self { setting: is_at_fault.then_some(setting), ..self }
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
        Self { kind, message: format!("cannot {task}: {cause}"), setting: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
