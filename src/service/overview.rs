//! What is going on in the whole service, for its operator.

use std::sync::Arc;

use tokio::time::timeout;

use super::{
    Context,
    outbox::{Outbox, OutboxStatus},
    throttle::{Asker, Throttle},
};
use crate::{
    game::Stage,
    limits,
    store::{self, Headcount},
};

pub struct Overview {
    context: Arc<Context>,
    outbox: Option<Arc<Outbox>>,
    countings: Throttle,
}

/// Counts over all nodes.
#[derive(Debug)]
pub struct Activity {
    pub waiting_rooms: u32,
    pub choosing_rooms: u32,
    pub playing_rooms: u32,
    pub players_online: u32,
    pub seekers: u32,
    pub nodes: u32,
    /// `None` with no webhook.
    pub webhook: Option<OutboxStatus>,
}

impl Overview {
    pub(super) fn new(context: Arc<Context>, outbox: Option<Arc<Outbox>>) -> Self {
        Self { context, outbox, countings: Throttle::default() }
    }

    pub fn can_take_moves(&self) -> bool {
        self.context.rooms.status().borrow().can_take_moves
    }

    /// The counts, or `None` if the database does not give them promptly. An operator needs the rest
    /// of a status most when it does not.
    pub async fn activity(&self) -> Option<Activity> {
        let counting = async {
            let _permit = self.countings.permit(Asker::default()).await.ok()?;
            self.count().await.ok()
        };
        timeout(limits::STATUS_PATIENCE, counting).await.ok()?
    }

    async fn count(&self) -> store::Result<Activity> {
        let Context { world, roster, .. } = &*self.context;
        let store = &world.store;
        let Headcount { nodes, players } = match store.peers() {
            Some(peers) => peers.headcount().await?,
            None => Headcount { nodes: 1, players: roster.count_online_here() },
        };
        let webhook = match &self.outbox {
            Some(outbox) => Some(outbox.status().await?),
            None => None,
        };
        Ok(Activity {
            waiting_rooms: store.count_rooms(Stage::Waiting).await?,
            choosing_rooms: store.count_rooms(Stage::Choosing).await?,
            playing_rooms: store.count_rooms(Stage::Playing).await?,
            players_online: players,
            seekers: store.count_seeks(world.clock.now()).await?,
            nodes,
            webhook,
        })
    }
}
