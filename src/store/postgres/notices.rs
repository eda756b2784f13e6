//! Hints between nodes, by `NOTIFY`, that a room has moved on. Any may be lost.

use std::{pin::pin, sync::Arc};

use futures_util::{StreamExt, stream};
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};
use tokio_postgres::{AsyncMessage, types::Type};

use super::{connect::Address, pool::Pool};
use crate::{game::RoomCode, limits};

/// Nine bytes each, and a notification holds under 8,000.
const ROOMS_PER_NOTICE: usize = 800;

pub struct Announcer(mpsc::Sender<RoomCode>);

impl Announcer {
    /// `NOTIFY` holds a server-wide lock through its commit, so it stays out of the writes.
    pub fn start(pool: Arc<Pool>, node: i64) -> Self {
        let (rooms, mut queue) = mpsc::channel::<RoomCode>(limits::NOTICES_QUEUED);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, ROOMS_PER_NOTICE).await > 0 {
                let notice = batch
                    .drain(..)
                    .fold(node.to_string(), |notice, room| notice + " " + room.as_str());
                let sql = "SELECT pg_notify('picafija', $1), set_config('synchronous_commit', 'off', true)";
                _ = pool.query(sql, &[(&notice, Type::TEXT)]).await;
            }
        });
        Self(rooms)
    }

    pub fn announce(&self, room: RoomCode) {
        _ = self.0.try_send(room);
    }
}

/// Never returns.
pub async fn listen(address: &Address, node: i64, hear: &(dyn Fn(RoomCode) + Sync)) {
    loop {
        listen_until_broken(address, &node.to_string(), hear).await;
        sleep(limits::RETRY_AFTER).await;
    }
}

async fn listen_until_broken(
    address: &Address,
    node: &str,
    hear: &(dyn Fn(RoomCode) + Sync),
) -> Option<()> {
    let connecting = timeout(limits::POSTGRES_CALL, address.config.connect(address.tls.clone()));
    let (client, mut connection) = connecting.await.ok()?.ok()?;
    let hearing = async {
        let mut messages = pin!(stream::poll_fn(|context| connection.poll_message(context)));
        while let Some(Ok(message)) = messages.next().await {
            let AsyncMessage::Notification(notice) = message else { continue };
            let mut words = notice.payload().split(' ');
            if words.next() != Some(node) {
                words.filter_map(RoomCode::parse).for_each(hear);
            }
        }
    };
    // Saying it again is harmless, and finds a connection that has died silently.
    let asking = async {
        while let Ok(Ok(())) =
            timeout(limits::POSTGRES_CALL, client.batch_execute("LISTEN picafija")).await
        {
            sleep(limits::KEEPALIVE).await;
        }
    };
    tokio::select! {
        () = hearing => None,
        () = asking => None,
    }
}
