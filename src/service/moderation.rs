//! Banning a player, and erasing one.
//!
//! Each is stored in the profile first, which keeps the player from any new seat on every node. A
//! sweep of their rooms follows.

use std::sync::Arc;

use rand::RngExt;

use super::{
    Context, ProfileView, Result, RoomError, ServiceError, Source, credentials::every_token,
    profile_edits::Commit,
};
use crate::{
    game::{Eligibility, PlayerKey, Profile, ProfileId},
    limits,
    store::{StoredProfile, Transaction},
};

#[derive(Clone)]
pub struct Moderation {
    context: Arc<Context>,
}

impl Moderation {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    /// Keeps a player from every seat, and resigns their matches.
    pub async fn ban(&self, id: ProfileId) -> Result<ProfileView> {
        let this = self.clone();
        let banning = async move {
            let profile = this.set_eligibility(id, Eligibility::Banned).await?;
            tracing::info!(profile = %id, "player banned");
            this.context.rooms.sweep(&profile).await?;
            this.context.view(profile).await
        };
        self.context.detached.run(banning).await
    }

    /// Ends a player's ban, even if it has passed to another profile since.
    pub async fn lift_ban(&self, mut id: ProfileId) -> Result<ProfileView> {
        while let Eligibility::Erased { ban_passed_to: Some(heir) } =
            self.read(id).await?.profile.eligibility
        {
            id = ProfileId::of(heir);
        }
        let profile = self.set_eligibility(id, Eligibility::Welcome).await?;
        tracing::info!(profile = %id, "ban lifted");
        self.context.view(profile).await
    }

    /// Resigns a player's matches, and takes them out of everything that is stored.
    pub async fn erase(&self, id: ProfileId) -> Result<()> {
        let this = self.clone();
        let erasing = async move {
            let blank = this.blank_out(id).await?;
            this.context.rooms.sweep(&blank).await?;
            tracing::info!(profile = %id, "player erased");
            Ok(())
        };
        self.context.detached.run(erasing).await
    }

    /// Erases the caller, if anything is stored of them.
    pub async fn erase_self(&self, source: Source, caller: PlayerKey) -> Result<()> {
        self.context.rooms.check_open()?;
        let Some(stored) = self.context.world.store.profile(caller).await? else { return Ok(()) };
        // A ban passes to a new profile, which is paid for like any other.
        if stored.profile.eligibility == Eligibility::Banned {
            self.context.payer(source).reserve()?.keep();
        }
        self.erase(stored.profile.id()).await
    }

    async fn set_eligibility(&self, id: ProfileId, eligibility: Eligibility) -> Result<Profile> {
        for _ in 0..limits::CONFLICT_TRIES {
            let stored = self.read(id).await?;
            if stored.profile.is_erased() {
                return Err(ServiceError::ProfileNotFound);
            }
            let now = self.context.world.clock.now();
            let mut profile = Profile { eligibility, ..stored.profile.clone() };
            profile.is_ranked = profile.deserves_a_rank(now);
            profile.sweep_at = profile.is_barred().then_some(now + limits::LAST_SWEEP);
            let mut transaction = Transaction::default();
            transaction.announce_access(profile.key);
            if self.context.replace_profile(stored, &profile, transaction).await? == Commit::Done {
                return Ok(profile);
            }
        }
        Err(RoomError::StorageUnavailable.into())
    }

    /// Blanks a profile, unless that has been done, and cuts its tokens off from it.
    async fn blank_out(&self, id: ProfileId) -> Result<Profile> {
        let world = &self.context.world;
        for _ in 0..limits::CONFLICT_TRIES {
            let stored = self.read(id).await?;
            if stored.profile.is_erased() {
                return Ok(stored.profile);
            }
            let heir = PlayerKey(world.random.draw(|rng| rng.random()));
            let ban_passed_to = (stored.profile.eligibility == Eligibility::Banned).then_some(heir);
            let blank = Profile {
                eligibility: Eligibility::Erased { ban_passed_to },
                sweep_at: Some(world.clock.now() + limits::LAST_SWEEP),
                ..Profile::new(stored.profile.key)
            };
            let mut transaction = self.pass_tokens(blank.key, heir).await?;
            if let Some(heir) = ban_passed_to {
                transaction.add_banned_profile(heir);
            }
            if self.context.replace_profile(stored, &blank, transaction).await? == Commit::Done {
                return Ok(blank);
            }
        }
        Err(RoomError::StorageUnavailable.into())
    }

    /// The changes that give a player's tokens to `heir`, a new player with no past. A token whose
    /// row names the account cannot be kept, so it is revoked.
    async fn pass_tokens(&self, player: PlayerKey, heir: PlayerKey) -> Result<Transaction> {
        let stored = self.context.world.store.tokens_of(player).await?;
        let mut transaction = Transaction::default();
        for token in every_token(player, &stored) {
            let names_the_account = stored.iter().any(|it| it.hash == token && it.has_account);
            transaction.reassign_token(token, player, (!names_the_account).then_some(heir));
        }
        Ok(transaction)
    }

    /// The profile that has an id, even if it has been erased.
    async fn read(&self, id: ProfileId) -> Result<StoredProfile> {
        self.context.rooms.check_open()?;
        self.context.world.store.profile_by_id(id).await?.ok_or(ServiceError::ProfileNotFound)
    }
}
