//! Reading and changing one player's profile, as every service does it.

use super::{Context, Identity, Result, RoomError, Source};
use crate::{
    game::{Name, Player, PlayerKey, Profile},
    limits,
    store::{StoreError, StoredProfile, Transaction},
};

/// What came of a commit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Commit {
    Done,
    /// Another writer came first. Read again, and decide again.
    Conflict,
}

impl Context {
    /// The caller as they sit down. They go by `name` if they may choose one, and have given one.
    pub(super) async fn seated(&self, caller: &Identity, name: &Name) -> Result<Player> {
        let sit_down = |profile: &mut Profile| {
            if profile.is_barred() {
                return Err(RoomError::Banned.into());
            }
            caller.apply_fixed_name(profile);
            profile.has_played_as_bot |= profile.is_bot;
            Ok(())
        };
        let profile = self.edit_profile(caller.key, sit_down).await?;
        let name = if caller.fixed_name.is_some() { Name::default() } else { name.clone() };
        Ok(profile.seated(name, caller.account.clone()))
    }

    /// The caller's profile. If they have none, one is stored, at the price of a new room.
    pub(super) async fn enrol(&self, source: Source, caller: &Identity) -> Result<Profile> {
        self.rooms.check_open()?;
        if self.world.store.profile(caller.key).await?.is_none() {
            self.payer(source).reserve()?.keep();
            self.stored_profile(caller.key).await?;
        }
        let rename = |profile: &mut Profile| {
            caller.apply_fixed_name(profile);
            Ok(())
        };
        self.edit_profile(caller.key, rename).await
    }

    /// Applies `edit` to a player's profile, and returns the outcome. If that changes nothing, it
    /// writes nothing.
    pub(super) async fn edit_profile(
        &self,
        player: PlayerKey,
        edit: impl Fn(&mut Profile) -> Result<()>,
    ) -> Result<Profile> {
        let edited = |mut profile: Profile| edit(&mut profile).map(|()| profile);
        let current = self.world.profile(player).await?;
        if edited(current.clone())? == current {
            return Ok(current);
        }
        let _lock = self.lock_player(player).await;
        for _ in 0..limits::CONFLICT_TRIES {
            let stored = self.stored_profile(player).await?;
            let profile = edited(stored.profile.clone())?;
            if self.replace_profile(stored, &profile, Transaction::default()).await? == Commit::Done
            {
                return Ok(profile);
            }
        }
        Err(RoomError::StorageUnavailable.into())
    }

    /// A player's profile, ready to be replaced. A new player's is stored first. An erased
    /// player's must stay blank, so a caller who was erased a moment ago is told to try again.
    pub(super) async fn stored_profile(&self, player: PlayerKey) -> Result<StoredProfile> {
        let store = &self.world.store;
        let mut stored = store.profile(player).await?;
        if stored.is_none() {
            let mut transaction = Transaction::default();
            transaction.ensure_profile(player);
            store.commit(transaction).await?;
            stored = store.profile(player).await?;
        }
        let stored = stored.filter(|stored| !stored.profile.is_erased());
        Ok(stored.ok_or(RoomError::StorageUnavailable)?)
    }

    /// Commits a profile together with `others`, unless it has changed since it was read.
    pub(super) async fn replace_profile(
        &self,
        stored: StoredProfile,
        profile: &Profile,
        others: Transaction,
    ) -> Result<Commit> {
        let store = &self.world.store;
        let mut transaction = store.profile_changes(&[(stored, profile.clone())]).await?;
        transaction.extend(others);
        match store.commit(transaction).await {
            Ok(()) => Ok(Commit::Done),
            Err(StoreError::Conflict) => Ok(Commit::Conflict),
            Err(error) => Err(error.into()),
        }
    }
}

impl Identity {
    /// Gives a profile the name from the caller's identity provider, if that has one for them.
    fn apply_fixed_name(&self, profile: &mut Profile) {
        if let Some(name) = self.fixed_name.as_ref().filter(|name| !name.is_empty()) {
            profile.name = name.clone();
        }
    }
}
