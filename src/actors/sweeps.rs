//! What follows a ban or an erasure: going through the player's tournaments and rooms.
//!
//! The call that bans or erases stores that first, with a time for a last sweep, and then sweeps.
//! Any node makes the last one. So the work is finished even if that call's node is killed.

use futures_util::future::{join_all, try_join_all};

use super::{Result, RoomError, Rooms};
use crate::{
    game::{Command, PlayerKey, Profile, RoomCode},
    limits,
    store::{StoreError, StoredProfile, Transaction, Urgency},
};

impl Rooms {
    /// Withdraws a barred player from their tournaments, and resigns their matches. If they are
    /// erased, it takes them out of every room too.
    pub async fn sweep(&self, profile: &Profile) -> Result<()> {
        self.tournaments().sweep(profile).await?;
        self.resign_all(profile.key).await?;
        if profile.is_erased() {
            self.erase_all(profile.key).await?;
        }
        Ok(())
    }

    /// Makes the last sweeps that are due. One that fails is made again in the next round.
    pub(super) async fn make_due_sweeps(&self) -> Result<()> {
        let world = &self.shared.world;
        for stored in world.store.due_sweeps(world.clock.now(), limits::UPKEEP_BATCH).await? {
            _ = self.make_last_sweep(stored).await;
        }
        Ok(())
    }

    async fn make_last_sweep(&self, stored: StoredProfile) -> Result<()> {
        let store = &self.shared.world.store;
        self.sweep(&stored.profile).await?;
        let swept = Profile { sweep_at: None, ..stored.profile.clone() };
        Ok(store.commit(store.profile_changes(&[(stored, swept)]).await?).await?)
    }

    async fn resign_all(&self, player: PlayerKey) -> Result<()> {
        let codes = self.shared.world.store.unfinished_rooms(player, u32::MAX).await?;
        for batch in codes.chunks(limits::UPKEEP_BATCH as usize) {
            try_join_all(batch.iter().map(|&code| self.resign(code, player))).await?;
        }
        Ok(())
    }

    async fn resign(&self, code: RoomCode, player: PlayerKey) -> Result<()> {
        match self.play(code, player, Command::Resign, self.shared.world.clock.now()).await {
            // Nobody can play in a damaged room, and another sweep may have come first.
            Ok(_) | Err(RoomError::Damaged | RoomError::NotFound | RoomError::Refused(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    async fn erase_all(&self, player: PlayerKey) -> Result<()> {
        let store = &self.shared.world.store;
        let erase = async |room| store.commit(store.erasure_from(room, player).await?).await;
        let mut conflicts = 0;
        while conflicts < limits::CONFLICT_TRIES {
            let rooms = store.rooms_naming(player, limits::UPKEEP_BATCH).await?;
            if rooms.is_empty() {
                let mut last = Transaction { erases: Some(Urgency::AtOnce), ..Default::default() };
                last.remove_seeks_of(player);
                last.remove_puzzles_of(player);
                last.remove_from_tournaments(player);
                return Ok(store.commit(last).await?);
            }
            let outcomes = join_all(rooms.into_iter().map(erase)).await;
            let is_failure = |it: &&_| !matches!(it, Ok(()) | Err(StoreError::Conflict));
            outcomes.iter().find(is_failure).cloned().transpose()?;
            // A conflict is another sweep, an offer of a rematch, or a match that has just begun.
            if outcomes.iter().all(std::result::Result::is_err) {
                conflicts += 1;
                self.resign_all(player).await?;
            }
        }
        Err(RoomError::StorageUnavailable)
    }
}
