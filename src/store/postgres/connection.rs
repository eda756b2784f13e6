//! One connection, which is made when it is needed and runs one statement at a time.
//!
//! A node has a fixed number of these. Dropping a statement's future would not stop it in the
//! database, so one that runs too long is cancelled there, and its connection is not replaced until
//! it has stopped.

use std::sync::Arc;

use tokio::{
    sync::{Mutex, OwnedMutexGuard, oneshot},
    task::JoinHandle,
    time::{Instant, timeout, timeout_at},
};
use tokio_postgres::{Client, Row, error::SqlState};
use tokio_util::task::AbortOnDropHandle;

use super::{
    address::{Address, describe},
    parameters::Parameters,
};
use crate::{limits, store::engine::Failure};

type Answer = Result<Vec<Row>, Failure>;

#[derive(Clone)]
pub struct Connection {
    address: Address,
    session: Arc<Mutex<Option<Session>>>,
}

/// A connection that has been made. Dropping it says goodbye, once no statement is running.
struct Session {
    client: Client,
    /// The task that owns the socket.
    io: JoinHandle<Result<(), tokio_postgres::Error>>,
}

impl Connection {
    pub fn to(address: &Address) -> Self {
        Self { address: address.clone(), session: Arc::default() }
    }

    /// Runs a statement, and answers within about [`limits::POSTGRES_CALL`].
    pub async fn run(&self, sql: String, parameters: Parameters) -> Answer {
        let deadline = Instant::now() + limits::POSTGRES_CALL;
        let session = timeout_at(deadline, self.session.clone().lock_owned()).await;
        let session = session.map_err(|_| unanswered())?;
        let (reply, answer) = oneshot::channel();
        // A task of its own, so that it sees the statement to its end whatever the caller does.
        tokio::spawn(supervise(self.address.clone(), session, sql, parameters, reply));
        answer.await.unwrap_or_else(|_| Err(unanswered()))
    }

    /// As [`Connection::run`], for a statement that is safe to repeat. A connection that has sat
    /// idle may have been cut, and that alone does not show that the database is away.
    pub async fn run_or_repeat(&self, sql: String, parameters: Parameters) -> Answer {
        match self.run(sql.clone(), parameters.clone()).await {
            Err(failure @ Failure::Unreachable(_)) if failure != unanswered() => {
                self.run(sql, parameters).await
            }
            answer => answer,
        }
    }
}

/// Runs one statement and replies. The session is put back only if it is fit for another.
async fn supervise(
    address: Address,
    mut slot: OwnedMutexGuard<Option<Session>>,
    sql: String,
    parameters: Parameters,
    reply: oneshot::Sender<Answer>,
) {
    let session = match slot.take().filter(|session| !session.client.is_closed()) {
        Some(session) => session,
        None => match connect(&address).await {
            Ok(session) => session,
            Err(failure) => {
                _ = reply.send(Err(failure));
                return;
            }
        },
    };
    let typed = parameters.typed();
    let mut statement = Box::pin(session.client.query_typed(&sql, &typed));
    if let Ok(answer) = timeout(limits::POSTGRES_CALL, &mut statement).await {
        drop(statement);
        let answer = answer.map_err(|error| classify(&error));
        // After a refusal the address may lead somewhere better, such as a new primary.
        if !matches!(answer, Err(Failure::Unreachable(_) | Failure::Refused(_))) {
            *slot = Some(session);
        }
        _ = reply.send(answer);
        return;
    }

    // From here on the socket is closed on return, whether or not the statement has stopped.
    let _io = AbortOnDropHandle::new(session.io);
    let cancel_token = session.client.cancel_token();
    let patience = limits::POSTGRES_CALL / 4;
    let cancel = timeout(patience, cancel_token.cancel_query(address.tls.clone())).await;
    if !matches!(cancel, Ok(Ok(()))) {
        // The host is gone, and the statement with it.
        return;
    }
    match timeout(patience, &mut statement).await {
        // It was still at work, so the database is there and is holding things up.
        Ok(Err(error)) => _ = reply.send(Err(classify(&error))),
        // A commit that is cancelled while it waits for a standby reports success, so this is not
        // passed on.
        Ok(Ok(_)) => {}
        Err(_) => {
            drop(reply);
            _ = timeout(limits::POSTGRES_CANCEL, statement).await;
        }
    }
}

async fn connect(address: &Address) -> Result<Session, Failure> {
    let connected =
        timeout(limits::POSTGRES_CALL, address.config.connect(address.tls.clone())).await;
    let (client, io) = connected
        .map_err(|_| unanswered())?
        .map_err(|error| Failure::Unreachable(describe(&error)))?;
    Ok(Session { client, io: tokio::spawn(io) })
}

fn unanswered() -> Failure {
    Failure::Unreachable("no answer came in time".into())
}

fn classify(error: &tokio_postgres::Error) -> Failure {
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
