//! Why the database could not be connected to or opened, and whether trying again may work.
//!
//! A server's own message may quote the user or the database. Either can be part of a password
//! that broke its URL, so neither is passed on.

use std::{error::Error as _, io};

use tokio_postgres::error::{DbError, SqlState};

use super::{errors::describe, tls};
use crate::store::OpenError;

/// The classes of SQLSTATE that pass by themselves: a lost connection, a transaction that was
/// rolled back, a lack of resources, and a server that is starting or stopping.
const PASSING_CLASSES: [&str; 4] = ["08", "40", "53", "57"];

/// The other states that pass. A standby refuses to write only until it is promoted.
const PASSING_STATES: [SqlState; 3] = [
    SqlState::READ_ONLY_SQL_TRANSACTION,
    SqlState::LOCK_NOT_AVAILABLE,
    SqlState::IDLE_IN_TRANSACTION_SESSION_TIMEOUT,
];

/// What PgBouncer says when a setting is wrong. It gives all its errors one state, of class 08.
const LASTING_AT_A_POOLER: [&str; 6] = [
    "authentication failed",
    "login rejected",
    "no such user",
    "not allowed",
    "SSL required",
    "unsupported startup parameter",
];

/// The marks with which PostgreSQL quotes, in any of its languages.
const QUOTES: [char; 6] = ['"', '«', '»', '„', '“', '”'];

pub struct Refusal {
    /// Whether it will stay so until someone mends something.
    pub is_lasting: bool,
    cause: String,
}

impl Refusal {
    pub fn passing(cause: impl Into<String>) -> Self {
        Self { is_lasting: false, cause: cause.into() }
    }

    pub fn lasting(cause: impl Into<String>) -> Self {
        Self { is_lasting: true, cause: cause.into() }
    }

    /// One refusal from that of each host, by its number. It lasts only if all of them do.
    pub fn of_all_hosts(mut refusals: Vec<(usize, Self)>) -> Self {
        if refusals.len() == 1 {
            return refusals.remove(0).1;
        }
        refusals.sort_by_key(|(number, _)| *number);
        let causes = refusals.iter().map(|(number, it)| format!("host {number}: {}", it.cause));
        Self {
            is_lasting: refusals.iter().all(|(_, refusal)| refusal.is_lasting),
            cause: causes.collect::<Vec<_>>().join("; "),
        }
    }

    fn by_server(error: &DbError) -> Self {
        let (state, message) = (error.code(), error.message());
        if *state == SqlState::INVALID_CATALOG_NAME || message.starts_with("no such database") {
            return Self::lasting("dbname names a database that does not exist");
        }
        if message.starts_with("permission denied for database") {
            return Self::lasting("its user may not connect, or may not create a schema");
        }
        let is_wrong_at_pooler = *state == SqlState::PROTOCOL_VIOLATION
            && LASTING_AT_A_POOLER.iter().any(|words| message.contains(words));
        let passes = PASSING_CLASSES.iter().any(|class| state.code().starts_with(class))
            || PASSING_STATES.contains(state);
        Self { is_lasting: is_wrong_at_pooler || !passes, cause: without_quotations(message) }
    }

    fn by_socket(error: &io::Error) -> Self {
        if let Some(cause) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
            return Self::lasting(tls::explain(cause));
        }
        let cause = error.to_string();
        match error.kind() {
            _ if cause == "database does not allow writes" => {
                Self::passing("it is a standby, or is read-only")
            }
            io::ErrorKind::InvalidData | io::ErrorKind::InvalidInput => {
                Self::lasting(format!("host or port may be wrong: {cause}"))
            }
            io::ErrorKind::PermissionDenied => Self::lasting(cause),
            _ => Self::passing(cause),
        }
    }
}

impl From<&tokio_postgres::Error> for Refusal {
    fn from(error: &tokio_postgres::Error) -> Self {
        if let Some(error) = error.as_db_error() {
            return Self::by_server(error);
        }
        if let Some(error) = error.source().and_then(|cause| cause.downcast_ref()) {
            return Self::by_socket(error);
        }
        // tokio-postgres tells the rest apart only by their words.
        let cause = describe(error);
        match cause.as_str() {
            _ if error.is_closed() => Self::passing(cause),
            "password missing" => Self::lasting(
                "the server wants a password: give it as password, PGPASSWORD or a line of passfile",
            ),
            "server did not use channel binding" => Self::lasting(
                "channel_binding needs TLS and scram-sha-256, and the server did not use both",
            ),
            _ => Self::lasting(cause),
        }
    }
}

impl From<Refusal> for OpenError {
    fn from(Refusal { is_lasting, cause }: Refusal) -> Self {
        if is_lasting { Self::Unusable(cause) } else { Self::Unavailable(cause) }
    }
}

impl From<tokio_postgres::Error> for OpenError {
    fn from(error: tokio_postgres::Error) -> Self {
        Refusal::from(&error).into()
    }
}

/// A message without all that lies between its first quotation mark and its last.
fn without_quotations(message: &str) -> String {
    let Some((before, rest)) = message.split_once(QUOTES) else { return message.into() };
    let after = rest.rsplit_once(QUOTES).map_or("", |(_, after)| after);
    format!("{before}\"...\"{after}")
}
