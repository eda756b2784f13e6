//! Profiles as callers see and change them, their inboxes, and the leaderboards.

use std::{collections::BTreeSet, sync::Arc};

use futures_util::future::{join_all, try_join_all};

use super::{
    BoardPlace, Context, Identity, Inbox, Lookup, Result, ServiceError, Snapshot, Source,
    throttle::{Asker, Throttle},
};
use crate::game::{Id, Name, Profile, ProfileId, Time};
use crate::limits;

/// A profile at one moment, with what is not stored in it.
#[derive(Debug)]
pub struct ProfileView {
    pub profile: Profile,
    pub is_online: bool,
    /// From 1. `None` off the leaderboards.
    pub rank: Option<u32>,
    pub now: Time,
}

/// What a player may change in their own profile. `None` leaves a thing as it is.
pub struct ProfileUpdate {
    pub name: Option<Name>,
    pub is_bot: Option<bool>,
    pub takes_challenges: Option<bool>,
}

/// One page of a leaderboard.
pub struct LeaderboardPage {
    /// Best first.
    pub profiles: Vec<ProfileView>,
    /// What the next page comes below, if there is one.
    pub next: Option<BoardPlace>,
}

pub struct Profiles {
    context: Arc<Context>,
    leaderboards: Throttle,
    searches: Throttle,
}

impl Profiles {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, leaderboards: Throttle::default(), searches: Throttle::default() }
    }

    /// Anyone's profile.
    pub async fn by_id(&self, id: ProfileId) -> Result<ProfileView> {
        self.context.view(self.context.find_profile(id).await?).await
    }

    /// The profiles that an operator may mean by `query`: the one with that id, that account's, and
    /// then those whose names hold it.
    pub async fn find(&self, query: Id) -> Result<Vec<ProfileView>> {
        let Context { world, rooms, .. } = &*self.context;
        let _permit = self.searches.permit(Asker::default()).await?;
        rooms.check_open()?;
        let mut found = Vec::new();
        if let Some(id) = ProfileId::parse(query.as_str()) {
            found.extend(world.store.profile_by_id(id).await?);
        }
        let account = self.context.account_holder(query.clone(), Lookup::Stored).await?;
        found.extend(world.store.profile(account.key).await?);
        found.extend(world.store.profiles_named(query.as_str(), limits::PAGE_SIZE_DEFAULT).await?);

        let mut seen = BTreeSet::new();
        let profiles = found.into_iter().map(|stored| stored.profile);
        let profiles = profiles.filter(|profile| !profile.is_erased() && seen.insert(profile.id()));
        let views =
            profiles.take(limits::PAGE_SIZE_DEFAULT as usize).map(|it| self.context.view(it));
        try_join_all(views).await
    }

    /// The caller's own profile.
    pub async fn own(&self, source: Source, caller: &Identity) -> Result<ProfileView> {
        self.context.view(self.context.enrol(source, caller).await?).await
    }

    pub async fn update(
        &self,
        source: Source,
        caller: &Identity,
        update: ProfileUpdate,
    ) -> Result<ProfileView> {
        let name = update.name.filter(|_| caller.fixed_name.is_none());
        let apply = |profile: &mut Profile| {
            if profile.has_played_as_bot && update.is_bot == Some(false) {
                return Err(ServiceError::StaysABot);
            }
            if let Some(name) = &name {
                profile.name = name.clone();
            }
            profile.is_bot = update.is_bot.unwrap_or(profile.is_bot);
            profile.takes_challenges = update.takes_challenges.unwrap_or(profile.takes_challenges);
            Ok(())
        };
        self.context.enrol(source, caller).await?;
        self.context.view(self.context.edit_profile(caller.key, apply).await?).await
    }

    /// Opens the caller's inbox, and gives the rooms of its first message.
    pub async fn inbox(&self, source: Source, caller: &Identity) -> Result<(Inbox, Vec<Snapshot>)> {
        self.context.enrol(source, caller).await?;
        Ok(Inbox::open(&self.context.rooms, caller.key).await?)
    }

    /// Up to `size` of the bots or the people, from the top or from below `after`.
    pub async fn leaderboard(
        &self,
        source: Source,
        bots: bool,
        after: Option<BoardPlace>,
        size: u32,
    ) -> Result<LeaderboardPage> {
        let Context { world, rooms, roster, .. } = &*self.context;
        let _permit = self.leaderboards.permit(source.asker(None)).await?;
        rooms.check_open()?;
        let mut profiles = world.store.leaderboard(bots, after, size + 1).await?;
        let has_more = profiles.len() > size as usize;
        profiles.truncate(size as usize);
        let next = profiles.last().filter(|_| has_more).and_then(BoardPlace::of);

        let first_rank = match profiles.first().filter(|_| after.is_some()) {
            Some(first) => world.store.rank(first).await?.unwrap_or(1),
            None => 1,
        };
        let view = async |(profile, rank): (Profile, u32)| {
            let is_online = roster.is_online(profile.id()).await;
            ProfileView { profile, is_online, rank: Some(rank), now: world.clock.now() }
        };
        let profiles = join_all(profiles.into_iter().zip(first_rank..).map(view)).await;
        Ok(LeaderboardPage { profiles, next })
    }
}

impl Context {
    /// The profile that has an id, unless it has been erased.
    pub(super) async fn find_profile(&self, id: ProfileId) -> Result<Profile> {
        self.rooms.check_open()?;
        let profile = self.world.store.profile_by_id(id).await?.map(|stored| stored.profile);
        profile.filter(|profile| !profile.is_erased()).ok_or(ServiceError::ProfileNotFound)
    }

    pub(super) async fn view(&self, profile: Profile) -> Result<ProfileView> {
        let (rank, is_online) =
            tokio::join!(self.world.store.rank(&profile), self.roster.is_online(profile.id()));
        Ok(ProfileView { rank: rank?, is_online, now: self.world.clock.now(), profile })
    }
}
