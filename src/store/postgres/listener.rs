//! Hearing the other nodes' notices, on a connection that does nothing else.

use std::{future, pin::pin};

use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};
use tokio_postgres::{AsyncMessage, Client};

use super::{Address, Connection, address::Connected, notices, parameters::Parameters};
use crate::{limits, store::Notice};

/// Text that tells one session from every other, on any server.
const SESSION: &str =
    "SELECT concat(pg_backend_pid(), ' ', extract(epoch FROM pg_postmaster_start_time()))";

/// How often two connections' sessions are compared. A busy pooler may keep them apart by chance.
const COMPARISONS: usize = 3;

/// Why a connection is no longer listened on.
enum WhyStopped {
    Broken,
    /// A pooler lends its session to other clients between statements.
    Pooled,
}

/// Calls `hear` with each notice from another node. It never returns. `other` is any other
/// connection of this node.
pub async fn listen(
    address: &Address,
    other: &Connection,
    node: i64,
    hear: &(dyn Fn(Notice) + Sync),
) {
    let own_prefix = format!("{node} ");
    while let WhyStopped::Broken = listen_once(address, other, &own_prefix, hear).await {
        sleep(limits::RETRY_AFTER).await;
    }
    tracing::info!(
        "PostgreSQL is behind a pooler in transaction mode, so other nodes' moves reach this one's streams up to a second late"
    );
    future::pending().await
}

async fn listen_once(
    address: &Address,
    other: &Connection,
    own_prefix: &str,
    hear: &(dyn Fn(Notice) + Sync),
) -> WhyStopped {
    let Ok(Connected { client, mut io, .. }) = address.connect().await else {
        return WhyStopped::Broken;
    };
    let mut hearing = pin!(async {
        let mut messages = pin!(stream::poll_fn(|context| io.poll_message(context)));
        while let Some(Ok(message)) = messages.next().await {
            if let AsyncMessage::Notification(notification) = message
                && !notification.payload().starts_with(own_prefix)
            {
                notices::decode(notification.payload()).for_each(hear);
            }
        }
    });
    let ending = tokio::select! {
        () = &mut hearing => return WhyStopped::Broken,
        ending = subscribe(&client, other) => ending,
    };
    // With its client gone, the connection says goodbye.
    drop(client);
    _ = timeout(limits::POSTGRES_CALL, hearing).await;
    ending
}

/// Asks for notices until the connection fails.
async fn subscribe(client: &Client, other: &Connection) -> WhyStopped {
    // A pooler would leave `LISTEN` on a session that is not ours, and log each notice as a fault.
    if let Err(ending) = check_session_is_own(client, other).await {
        return ending;
    }
    // Saying it again is harmless, and finds a connection that has died silently.
    let ask = || timeout(limits::POSTGRES_CALL, client.batch_execute("LISTEN picafija"));
    while let Ok(Ok(())) = ask().await {
        sleep(limits::KEEPALIVE).await;
    }
    WhyStopped::Broken
}

/// Checks that a client keeps one session, and that `other` is never given it.
async fn check_session_is_own(client: &Client, other: &Connection) -> Result<(), WhyStopped> {
    let first = session_of(client).await?;
    for _ in 0..COMPARISONS {
        let again = session_of(client).await?;
        let others = other.run_or_repeat(SESSION.into(), Parameters::default()).await;
        let others: String = others.map_err(|_| WhyStopped::Broken)?[0].get(0);
        if again != first || others == first {
            return Err(WhyStopped::Pooled);
        }
    }
    Ok(())
}

async fn session_of(client: &Client) -> Result<String, WhyStopped> {
    match timeout(limits::POSTGRES_CALL, client.query_typed_one(SESSION, &[])).await {
        Ok(Ok(row)) => Ok(row.get(0)),
        _ => Err(WhyStopped::Broken),
    }
}
