//! Listing matches that are under way, for spectators.

use std::{collections::BTreeMap, sync::Arc};

use futures_util::future::try_join_all;

use super::{Context, Result, Snapshot, Source, TournamentStandings, throttle::Throttle};
use crate::{
    game::{
        RoomCode, Stage,
        tournament::{Authority, TournamentCode},
    },
    store::{StoreError, StoredRoom},
};

pub struct LiveRooms {
    context: Arc<Context>,
    lists: Throttle,
}

impl LiveRooms {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, lists: Throttle::default() }
    }

    /// The newest `count` matches between strangers.
    pub async fn between_strangers(&self, source: Source, count: u32) -> Result<Vec<Snapshot>> {
        let _permit = self.lists.permit(source.asker(None)).await?;
        self.context.rooms.check_open()?;
        let store = &self.context.world.store;
        let read = async |id| store.unless_damaged(id, store.room_by_id(id).await).await;
        let rooms = try_join_all(store.public_matches(count).await?.into_iter().map(read)).await?;
        // The table has no checksum, so each room must say for itself that it may be shown.
        let public =
            rooms.into_iter().flatten().filter(|room| room.game.setup().origin.is_public());
        Ok(self.for_spectators(public))
    }

    /// The `count` matches of a tournament whose players are placed best.
    pub async fn of_tournament(
        &self,
        source: Source,
        code: TournamentCode,
        viewer: Option<Authority>,
        count: u32,
    ) -> Result<Vec<Snapshot>> {
        let standings = self.context.look_at_tournament(source, code, viewer).await?;
        let _permit = self.lists.permit(source.asker(None)).await?;
        let read = async |room| match self.context.world.store.room_in_bulk(room).await {
            // The tournament logs it, when it finds the same.
            Err(StoreError::Damaged(_)) => Ok(None),
            read => read,
        };
        let best = best_first(&standings).into_iter().take(count as usize);
        Ok(self.for_spectators(try_join_all(best.map(read)).await?.into_iter().flatten()))
    }

    /// Those that have not ended meanwhile, as a spectator sees them.
    fn for_spectators(&self, stored: impl Iterator<Item = StoredRoom>) -> Vec<Snapshot> {
        let rooms = &self.context.rooms;
        let unfinished = stored.filter(|room| room.game.phase().stage() != Stage::Ended);
        unfinished
            .map(|room| rooms.snapshot_of_stored(room.code, &room.game, None, rooms.history()))
            .collect()
    }
}

/// The rooms of a tournament's live matches, in the order of their better-placed players.
fn best_first(standings: &TournamentStandings) -> Vec<RoomCode> {
    let ranks: BTreeMap<_, _> =
        standings.places.iter().map(|place| (place.entrant, place.rank)).collect();
    let mut live: Vec<_> = standings.stored.tournament.live_matches().iter().collect();
    live.sort_by_key(|(_, it)| {
        (ranks[&it.entrants.one].min(ranks[&it.entrants.two]), it.opened_at)
    });
    live.into_iter().map(|(&room, _)| room).collect()
}
