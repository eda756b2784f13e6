//! PostgreSQL's errors, as the store's failures and in words that are safe to log.

use std::error::Error;

use tokio_postgres::error::SqlState;

use crate::store::engine::Failure;

/// The failure of a statement, or of a connection, that was given up.
pub fn unanswered() -> Failure {
    Failure::Unreachable("no answer came in time".into())
}

/// What a statement's error means for the store.
pub fn classify(error: &tokio_postgres::Error) -> Failure {
    let cause = describe(error);
    match error.code() {
        Some(&SqlState::UNIQUE_VIOLATION | &SqlState::T_R_DEADLOCK_DETECTED) => Failure::Collision,
        Some(&SqlState::DATA_CORRUPTED | &SqlState::INDEX_CORRUPTED) => Failure::Damaged(cause),
        Some(&SqlState::QUERY_CANCELED) => Failure::Refused("a statement was held up".into()),
        // Classes 08 and 57: the connection is lost, or the server is stopping.
        Some(code) if !["08", "57"].contains(&&code.code()[..2]) => Failure::Refused(cause),
        _ => Failure::Unreachable(cause),
    }
}

/// The innermost cause, without PostgreSQL's detail, which may quote a row and so a secret.
pub fn describe(error: &(dyn Error + 'static)) -> String {
    match (error.downcast_ref::<tokio_postgres::error::DbError>(), error.source()) {
        (Some(refusal), _) => refusal.message().into(),
        (None, Some(cause)) => describe(cause),
        (None, None) => error.to_string(),
    }
}
