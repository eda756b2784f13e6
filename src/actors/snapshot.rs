//! A room at one moment, as one caller sees it.

use super::{Result, RoomError, Rooms, catch_up::logged, feed::Committed};
use crate::{
    game::{BySeat, Match, PlayerKey, RoomCode, Stage, Time, View},
    store::{HistoryId, RatingChanges, StoreError},
};

/// A room at one moment, as one caller sees it.
#[derive(Debug)]
pub struct Snapshot {
    pub code: RoomCode,
    pub view: View,
    /// The seats that have a stream open.
    pub connected: BySeat<bool>,
    /// They follow the end of a rated match, and are not in its log.
    pub rating_changes: RatingChanges,
    pub now: Time,
    /// `None` in a result, which is the same in every history.
    pub history: Option<HistoryId>,
}

impl Snapshot {
    /// A view of a room, with nothing that lies outside its log.
    pub fn bare(code: RoomCode, view: View, now: Time) -> Self {
        let (connected, rating_changes) = Default::default();
        Self { code, view, connected, rating_changes, now, history: None }
    }

    pub(super) fn of(
        code: RoomCode,
        room: &Committed,
        viewer: Option<PlayerKey>,
        connected: BySeat<bool>,
        now: Time,
    ) -> Self {
        let history = Some(room.history);
        Self { connected, history, ..Self::bare(code, room.game.view(viewer), now) }
    }
}

impl Rooms {
    /// A snapshot of a match that the caller has read from the store, or written to it, in `history`.
    pub fn snapshot_of_stored(
        &self,
        code: RoomCode,
        game: &Match,
        viewer: Option<PlayerKey>,
        history: HistoryId,
    ) -> Snapshot {
        let bare = Snapshot::bare(code, game.view(viewer), self.shared.world.clock.now());
        let mut connected = BySeat::default();
        if let Some(room) = self.shared.directory.find(code) {
            connected = room.state().connected();
            // A move is in the store just before it is in memory. No later call may answer without it.
            let is_behind = room.state().committed().is_some_and(|it| it.head.seq < bare.view.seq);
            if is_behind {
                self.shared.doubt(&room);
            }
        }
        Snapshot { connected, history: Some(history), ..bare }
    }

    /// Gives the snapshot of a rated match that has ended whatever changes are stored for it.
    pub async fn add_rating_changes(&self, room: &mut Snapshot) -> Result<()> {
        if !room.view.rated || room.view.phase.stage() != Stage::Ended {
            return Ok(());
        }
        // Boxed, or every move would carry the space for this read.
        match Box::pin(self.shared.world.store.rating_changes(room.code)).await {
            // The match itself is whole, so it is shown without them.
            Err(StoreError::Damaged(_)) => {}
            changes => room.rating_changes = changes?,
        }
        Ok(())
    }

    /// A room of a player's, at least as late as `seq`, without bringing it into memory. `None` if
    /// it is gone, damaged or not theirs.
    pub(super) async fn glance(
        &self,
        code: RoomCode,
        seq: u32,
        player: PlayerKey,
    ) -> Result<Option<Snapshot>> {
        let in_memory = self.shared.directory.find(code).and_then(|room| {
            let state = room.state();
            state
                .committed()
                .filter(|it| it.head.seq >= seq && !state.freshness.is_in_doubt())
                .cloned()
        });
        let (game, history) = match in_memory {
            Some(Committed { game, history, .. }) => (game, history),
            None => {
                let history = self.history();
                let stored = self.shared.world.store.room_in_bulk(code).await;
                match stored.map_err(|error| logged(code, error)) {
                    Ok(Some(stored)) => (stored.game.into(), history),
                    Ok(None) | Err(RoomError::Damaged) => return Ok(None),
                    Err(error) => return Err(error),
                }
            }
        };
        if !game.involves(player) {
            return Ok(None);
        }
        let mut room = self.snapshot_of_stored(code, &game, Some(player), history);
        self.add_rating_changes(&mut room).await?;
        Ok(Some(room))
    }
}
