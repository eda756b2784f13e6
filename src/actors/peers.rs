//! Following what other nodes do to the rooms and the players that this one has in memory.

use std::sync::Arc;

use futures_util::future::join_all;
use tokio::time::sleep;

use super::{Shared, live_room::LiveRoom, worklist::Worklist};
use crate::{
    game::BySeat,
    limits,
    store::{Notice, Peers, PresenceChanges},
};

/// Exchanges news with the other nodes. It returns only if the database can have no others.
pub async fn follow(shared: &Shared) {
    let Some(peers) = shared.world.store.peers() else { return };
    let follower = Follower { shared, peers, presence_changed: Worklist::default() };
    let hear = |notice| follower.hear(notice);
    tokio::join!(peers.listen(&hear), follower.keep_exchanging(), follower.keep_reading_presence());
}

struct Follower<'a> {
    shared: &'a Shared,
    peers: &'a dyn Peers,
    /// Rooms in which a player has come or gone on another node.
    presence_changed: Worklist,
}

impl Follower<'_> {
    fn hear(&self, notice: Notice) {
        let Shared { directory, .. } = self.shared;
        match notice {
            Notice::Presence { code } if directory.find(code).is_some() => {
                self.presence_changed.add(code);
            }
            Notice::Moved { code, seq } => {
                let is_behind = |room: &Arc<LiveRoom>| {
                    room.state().committed().is_none_or(|known| known.head.seq < seq)
                };
                directory.find(code).filter(is_behind).inspect(|room| self.shared.doubt(room));
            }
            _ => {}
        }
        self.shared.hear(notice);
    }

    async fn keep_exchanging(&self) {
        let mut compared = 0;
        loop {
            let rooms = self.shared.directory.all();
            self.exchange(&rooms).await;

            let watched: Vec<_> = rooms.iter().filter(|room| room.is_watched()).collect();
            for _ in 0..watched.len().min(limits::ROOMS_COMPARED) {
                compared = (compared + 1) % watched.len();
                self.shared.behind.add(watched[compared].code);
            }
            drop(rooms);
            sleep(limits::EXCHANGE_PERIOD).await;
        }
    }

    async fn exchange(&self, rooms: &[Arc<LiveRoom>]) {
        let changed: Vec<_> =
            rooms.iter().filter_map(|room| Some((room, take_unpublished(room)?))).collect();
        let presence = PresenceChanges {
            rooms: changed.iter().map(|(room, seats)| (room.code, *seats)).collect(),
            players: self.shared.roster.take_unpublished(),
        };
        let Ok(news) = self.peers.exchange(&presence).await else {
            return self.shared.roster.publish_again(presence.players.iter().map(|&(id, _)| id));
        };
        for (room, seats) in changed {
            room.state().audience.published = Some(seats);
        }

        news.notices.into_iter().for_each(|notice| self.hear(notice));
        if news.was_out_of_touch || news.nodes_changed {
            rooms.iter().for_each(|room| self.presence_changed.add(room.code));
        }
        if news.was_out_of_touch {
            self.shared.doubt_everything();
            self.shared.roster.publish_all_again();
            for room in rooms {
                room.state().audience.published.take_if(|seats| *seats != BySeat::default());
            }
        }
    }

    async fn keep_reading_presence(&self) {
        loop {
            for codes in self.presence_changed.take().await.chunks(limits::READ_BATCH) {
                let rooms: Vec<_> =
                    codes.iter().filter_map(|&code| self.shared.directory.find(code)).collect();
                join_all(rooms.iter().map(|room| self.shared.read_presence(room))).await;
            }
        }
    }
}

/// The seats that are connected here, if other nodes may believe otherwise. What they believe is
/// then unsure, until the exchange has succeeded.
fn take_unpublished(room: &LiveRoom) -> Option<BySeat<bool>> {
    let mut state = room.state();
    let here = state.audience.here(state.players());
    if state.audience.published == Some(here) {
        return None;
    }
    state.audience.published = None;
    Some(here)
}
