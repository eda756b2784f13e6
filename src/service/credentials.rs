//! Minting and revoking the tokens that stand for a player.
//!
//! Each change also rewrites the player's profile. So of two changes on two nodes, one is a
//! conflict, and a token that has just been revoked cannot mint another.

use std::sync::Arc;

use super::{
    Context, Identity, Lookup, ProfileView, Result, RoomError, ServiceError, Source, TokenHash,
    profile_edits::Commit, token,
};
use crate::{
    game::{Id, Name, PlayerKey, Profile},
    limits,
    store::{Holder, StoredToken, Transaction},
};

pub struct Credentials {
    context: Arc<Context>,
}

impl Credentials {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    /// Another token for a guest. It costs as much as a new room.
    pub async fn create_token(&self, source: Source, guest: &Identity) -> Result<String> {
        guest.guest_token.ok_or(ServiceError::GuestsOnly)?;
        self.context.payer(source).reserve()?.keep();
        Ok(self.mint(guest, |_| ()).await?.0)
    }

    /// A token for an account, whose profile gets the name and becomes a bot's if these say so.
    pub async fn create_player(
        &self,
        account: Id,
        name: Name,
        is_bot: bool,
    ) -> Result<(String, ProfileView)> {
        let player = self.context.account_holder(account, Lookup::Stored).await?;
        let describe = |profile: &mut Profile| {
            profile.name = name.clone().or(profile.name.clone());
            profile.is_bot |= is_bot;
        };
        let (token, profile) = self.mint(&player, describe).await?;
        Ok((token, self.context.view(profile).await?))
    }

    /// Revokes each of a guest's tokens but the one that they call with.
    pub async fn revoke_others(&self, source: Source, guest: &Identity) -> Result<()> {
        let own = guest.guest_token.ok_or(ServiceError::GuestsOnly)?;
        self.context.enrol(source, guest).await?;
        let revoke = |_: &mut Profile, tokens: Vec<StoredToken>| {
            let mut transaction = Transaction::default();
            for token in every_token(guest.key, &tokens).filter(|&token| token != own) {
                transaction.reassign_token(token, guest.key, None);
            }
            transaction
        };
        self.change_tokens(guest, revoke).await.map(drop)
    }

    async fn mint(
        &self,
        player: &Identity,
        edit: impl Fn(&mut Profile),
    ) -> Result<(String, Profile)> {
        let world = &self.context.world;
        let token = token::mint(&world.random);
        let holder = Holder { player: player.key, account: player.account.clone() };
        let add = |profile: &mut Profile, mut tokens: Vec<StoredToken>| {
            edit(profile);
            let mut transaction = Transaction::default();
            transaction.add_token(token::hash(&token), &holder, world.clock.now());
            tokens.retain(|token| token.minted_at.is_some());
            let others = tokens.iter().filter(|token| Some(token.hash) != player.guest_token);
            if tokens.len() >= limits::TOKENS_PER_PLAYER
                && let Some(oldest) = others.min_by_key(|token| token.minted_at)
            {
                transaction.reassign_token(oldest.hash, player.key, None);
            }
            transaction
        };
        let profile = self.change_tokens(player, add).await?;
        Ok((token, profile))
    }

    /// Commits whatever `decide` makes of a player's profile and tokens.
    async fn change_tokens(
        &self,
        player: &Identity,
        decide: impl Fn(&mut Profile, Vec<StoredToken>) -> Transaction,
    ) -> Result<Profile> {
        let context = &*self.context;
        let _lock = context.lock_player(player.key).await;
        for _ in 0..limits::CONFLICT_TRIES {
            let stored = context.stored_profile(player.key).await?;
            // The token is checked after the profile is read. If it is revoked from here on, the
            // profile changes too, and the commit is a conflict.
            if let Some(token) = player.guest_token {
                context.holder(token, Lookup::Stored).await?;
            }
            let mut profile = stored.profile.clone();
            let changes = decide(&mut profile, context.world.store.tokens_of(player.key).await?);
            if context.replace_profile(stored, &profile, changes).await? == Commit::Done {
                return Ok(profile);
            }
        }
        Err(RoomError::StorageUnavailable.into())
    }
}

/// The hashes that stand for a player: those that have rows, and the one that they began with.
pub(super) fn every_token(
    player: PlayerKey,
    stored: &[StoredToken],
) -> impl Iterator<Item = TokenHash> {
    // A player who has taken an erased one's place has a row for their first token too.
    let first_has_a_row = stored.iter().any(|token| token.minted_at.is_none());
    let first = (!first_has_a_row).then_some(TokenHash(player.0));
    stored.iter().map(|token| token.hash).chain(first)
}
