//! One connection, which is made when it is needed and runs one statement at a time.
//!
//! A node has a fixed number of these. Dropping a statement's future would not stop it in the
//! database, so one that runs too long is cancelled there, and its connection is not replaced until
//! it has stopped.

use std::{pin::pin, sync::Arc};

use futures_util::future::BoxFuture;
use tokio::{
    sync::{Mutex, OwnedMutexGuard, oneshot},
    task::JoinHandle,
    time::timeout,
};
use tokio_postgres::{CancelToken, Client, Row};
use tokio_util::task::AbortOnDropHandle;

use super::{
    address::{Address, Connected, Endpoint},
    errors::{classify, unanswered},
    parameters::Parameters,
};
use crate::{limits, patience, store::engine::Failure};

/// A statement's rows, or why there are none.
type Answer = Result<Vec<Row>, Failure>;
/// A statement that has been sent.
type SentStatement<'a> = BoxFuture<'a, Result<Vec<Row>, tokio_postgres::Error>>;

/// Whether a commit to this database is waiting for a synchronous standby. It names no session,
/// since behind a pooler a node does not know its own.
const IS_AWAITING_STANDBY: &str = "
    SELECT EXISTS (SELECT FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event = 'SyncRep')";

/// A connection, which may not have been made yet. Its clones share it.
#[derive(Clone)]
pub struct Connection {
    address: Address,
    session: Arc<Mutex<Option<Session>>>,
    /// On the connection that commits, another on which to ask why a commit is slow.
    lookout: Option<Arc<Connection>>,
}

/// A connection that has been made. Dropping it says goodbye, once no statement is running.
struct Session {
    client: Client,
    endpoint: Endpoint,
    /// The task that owns the socket.
    io: JoinHandle<Result<(), tokio_postgres::Error>>,
}

impl Connection {
    pub fn to(address: &Address) -> Self {
        Self { address: address.clone(), session: Arc::default(), lookout: None }
    }

    /// A connection that never cancels a commit while `lookout` finds a standby being waited for.
    /// PostgreSQL would keep that commit and show it to players, though a failover would lose it.
    pub fn for_commits(address: &Address, lookout: Self) -> Self {
        Self { lookout: Some(Arc::new(lookout)), ..Self::to(address) }
    }

    /// Runs a statement. Unless it waits for a standby, it is given up after about
    /// [`limits::POSTGRES_CALL`].
    pub async fn run(&self, sql: String, parameters: Parameters) -> Answer {
        let slot = patience::within(limits::POSTGRES_CALL, self.session.clone().lock_owned()).await;
        let slot = slot.ok_or_else(unanswered)?;
        let (reply, answer) = oneshot::channel();
        // A task of its own, so that it sees the statement to its end whatever the caller does.
        tokio::spawn(self.clone().supervise(slot, sql, parameters, reply));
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

    /// Runs one statement and replies. The session is put back only if it is fit for another.
    async fn supervise(
        self,
        mut slot: OwnedMutexGuard<Option<Session>>,
        sql: String,
        parameters: Parameters,
        reply: oneshot::Sender<Answer>,
    ) {
        let session = match slot.take().filter(|session| !session.client.is_closed()) {
            Some(session) => Ok(session),
            None => {
                let mut connecting = pin!(self.connect());
                let in_time = patience::within(limits::POSTGRES_CALL, &mut connecting).await;
                let Some(connected) = in_time else {
                    // The caller waits no longer, but a later host may yet answer, for the next one.
                    drop(reply);
                    *slot = connecting.await.ok();
                    return;
                };
                connected
            }
        };
        let session = match session {
            Ok(session) => session,
            Err(failure) => {
                _ = reply.send(Err(failure));
                return;
            }
        };
        let typed = parameters.typed();
        let mut statement: SentStatement = Box::pin(session.client.query_typed(&sql, &typed));
        let Some(answer) = self.wait_for(&mut statement).await else {
            // The socket is closed on return, whether or not the statement has stopped.
            let _io = AbortOnDropHandle::new(session.io);
            let token = session.client.cancel_token();
            return self.cancel(statement, session.endpoint, token, reply).await;
        };
        drop(statement);
        // After a refusal the address may lead somewhere better, such as a new primary.
        if !matches!(answer, Err(Failure::Unreachable(_) | Failure::Refused(_))) {
            *slot = Some(session);
        }
        _ = reply.send(answer);
    }

    async fn connect(&self) -> Result<Session, Failure> {
        let connected = self.address.connect().await;
        let Connected { client, io, endpoint } =
            connected.map_err(|error| Failure::Unreachable(error.to_string()))?;
        Ok(Session { client, endpoint, io: tokio::spawn(io) })
    }

    /// A statement's answer, or `None` once it has run for too long.
    async fn wait_for(&self, statement: &mut SentStatement<'_>) -> Option<Answer> {
        let out_of_patience = async {
            patience::run_out(limits::POSTGRES_CALL).await;
            while self.is_awaiting_standby().await {
                patience::run_out(limits::POSTGRES_CALL).await;
            }
        };
        tokio::select! {
            biased;
            answer = statement => Some(answer.map_err(|error| classify(&error))),
            () = out_of_patience => None,
        }
    }

    /// Whether a commit is waiting for a standby. The future is boxed, because it runs a statement
    /// on the way to running one.
    fn is_awaiting_standby(&self) -> BoxFuture<'_, bool> {
        Box::pin(async {
            let Some(lookout) = &self.lookout else { return false };
            let asking = lookout.run_or_repeat(IS_AWAITING_STANDBY.into(), Parameters::default());
            asking.await.is_ok_and(|rows| rows[0].get(0))
        })
    }

    /// Stops a statement in the database, and returns once it has stopped or is past hope.
    /// Dropping `reply` tells the caller that no answer came.
    async fn cancel(
        &self,
        mut statement: SentStatement<'_>,
        endpoint: Endpoint,
        token: CancelToken,
        reply: oneshot::Sender<Answer>,
    ) {
        let grace = limits::POSTGRES_CALL / 4;
        let sent = timeout(grace, self.address.cancel(endpoint, token)).await;
        if !matches!(sent, Ok(Ok(()))) {
            // The host is gone, and the statement with it.
            return;
        }
        match timeout(grace, &mut statement).await {
            // It was still at work, so the database is there and is holding things up.
            Ok(Err(error)) => _ = reply.send(Err(classify(&error))),
            // A commit that had just begun to wait for a standby also reports success when it is
            // cancelled, so this is not passed on.
            Ok(Ok(_)) => {}
            Err(_) => {
                drop(reply);
                _ = timeout(limits::POSTGRES_CANCEL, statement).await;
            }
        }
    }
}
