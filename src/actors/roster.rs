//! What a node knows of players: whom each token stands for, and who is online.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
};

use parking_lot::Mutex;
use quick_cache::sync::Cache;

use super::World;
use crate::{
    game::{PlayerKey, ProfileId},
    limits,
    store::{Holder, Result, TokenHash},
};

pub struct Roster {
    world: Arc<World>,
    /// The holder of each token that has been used lately. `None` if it is revoked.
    holders: Cache<TokenHash, Option<Holder>>,
    /// How often holders have been forgotten. An answer that was read across that is not kept.
    forgettings: AtomicU64,
    attendance: Mutex<Attendance>,
}

/// Who has a stream open on this node.
#[derive(Default)]
struct Attendance {
    streams: BTreeMap<ProfileId, u32>,
    /// The players who have come or gone since the other nodes were last told.
    unpublished: BTreeSet<ProfileId>,
}

/// One stream of a player's. They are online until the last of theirs is dropped.
pub struct Online(Arc<Roster>, ProfileId);

impl Roster {
    pub(super) fn new(world: Arc<World>) -> Arc<Self> {
        Arc::new(Self {
            world,
            holders: Cache::new(limits::TOKENS_CACHED),
            forgettings: AtomicU64::new(0),
            attendance: Mutex::default(),
        })
    }

    /// What memory says of a token's holder, if the store need not be asked.
    pub fn recall(&self, token: TokenHash) -> Option<Option<Holder>> {
        self.holders.get(&token)
    }

    /// Asks the store whom a token stands for, and remembers it. `None` if it is revoked.
    pub async fn look_up(&self, token: TokenHash) -> Result<Option<Holder>> {
        let forgettings = self.forgettings.load(SeqCst);
        let holder = self.world.store.holder(token).await?;
        self.holders.insert(token, holder.clone());
        if self.forgettings.load(SeqCst) != forgettings {
            self.holders.remove(&token);
        }
        Ok(holder)
    }

    /// Remembers a new guest's token, of which the store knows nothing.
    pub fn welcome(&self, token: TokenHash) {
        self.holders.insert(token, Some(Holder::by_default(token)));
    }

    /// Has a player's tokens looked up again when they are next used.
    pub fn forget_tokens_of(&self, player: ProfileId) {
        self.forgettings.fetch_add(1, SeqCst);
        let is_theirs = |holder: &Holder| ProfileId::of(holder.player) == player;
        self.holders.retain(|_, holder| !holder.as_ref().is_some_and(is_theirs));
    }

    pub(super) fn forget_all_tokens(&self) {
        self.forgettings.fetch_add(1, SeqCst);
        self.holders.clear();
    }

    /// Counts a stream of a player's.
    pub(super) fn attend(self: &Arc<Self>, player: PlayerKey) -> Online {
        let id = ProfileId::of(player);
        let mut attendance = self.attendance.lock();
        let streams = attendance.streams.entry(id).or_default();
        *streams += 1;
        if *streams == 1 {
            self.note_change(&mut attendance, id);
        }
        Online(self.clone(), id)
    }

    /// Whether a player has a stream open on any node. It is advisory, so a failure means no.
    pub async fn is_online(&self, player: ProfileId) -> bool {
        let is_here = self.attendance.lock().streams.contains_key(&player);
        match self.world.store.peers() {
            Some(peers) if !is_here => peers.is_online(player).await.unwrap_or(false),
            _ => is_here,
        }
    }

    /// How many players have a stream open on this node.
    pub fn count_online_here(&self) -> u32 {
        self.attendance.lock().streams.len() as u32
    }

    /// The players of whom the other nodes must be told, each with whether they are here.
    pub(super) fn take_unpublished(&self) -> Vec<(ProfileId, bool)> {
        let mut attendance = self.attendance.lock();
        let players = mem::take(&mut attendance.unpublished).into_iter();
        players.map(|player| (player, attendance.streams.contains_key(&player))).collect()
    }

    /// Has the other nodes told of these players again.
    pub(super) fn publish_again(&self, players: impl Iterator<Item = ProfileId>) {
        self.attendance.lock().unpublished.extend(players);
    }

    /// Has the other nodes told again of everyone who is here.
    pub(super) fn publish_all_again(&self) {
        let Attendance { streams, unpublished } = &mut *self.attendance.lock();
        unpublished.extend(streams.keys());
    }

    fn note_change(&self, attendance: &mut Attendance, player: ProfileId) {
        if self.world.store.peers().is_some() {
            attendance.unpublished.insert(player);
        }
    }
}

impl Drop for Online {
    fn drop(&mut self) {
        let Self(roster, player) = self;
        let mut attendance = roster.attendance.lock();
        match attendance.streams.get_mut(player) {
            Some(streams @ 2..) => *streams -= 1,
            _ => {
                attendance.streams.remove(player);
                roster.note_change(&mut attendance, *player);
            }
        }
    }
}
