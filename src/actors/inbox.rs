//! One player's inbox: their rooms, each sent again when it has news for them.
//!
//! Nothing is stored for an inbox. It is woken by the notices that commits send anyway, reads the
//! rooms that they name, and compares each with what it last told its player.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
};

use futures_util::future::try_join_all;
use tokio::time::{Instant, timeout_at};

use super::{
    Result, RoomError, Rooms, Snapshot,
    inboxes::{Hints, Slot, UNKNOWN_SEQ},
    roster::Online,
};
use crate::{
    game::{Phase, PlayerKey, ProfileId, RoomCode, Stage, Time},
    limits,
    store::RatingChanges,
};

/// An open inbox. Its player is online while it lives.
pub struct Inbox {
    rooms: Rooms,
    player: PlayerKey,
    slot: Arc<Slot>,
    /// The rooms that it follows or lately followed. Each is `None` until it has been read.
    known: HashMap<RoomCode, Option<Summary>>,
    /// The rooms that it has yet to read, each with the `seq` that it may have reached.
    unread: VecDeque<(RoomCode, u32)>,
    _online: Online,
}

/// What an inbox last saw of a room.
#[derive(Clone, Copy)]
struct Summary {
    seen_at: Time,
    seq: u32,
    stage: Stage,
    /// The number of the turn in progress, if it is the player's.
    own_turn: Option<u32>,
    has_rating_changes: bool,
    /// How often the opponent has offered a rematch.
    offers_received: u32,
}

impl Inbox {
    /// Opens an inbox, and gives the rooms of its first message.
    pub async fn open(rooms: &Rooms, player: PlayerKey) -> Result<(Self, Vec<Snapshot>)> {
        let mut inbox = Self {
            slot: rooms.shared.inboxes.open(ProfileId::of(player))?,
            _online: rooms.shared.roster.attend(player),
            rooms: rooms.clone(),
            player,
            known: HashMap::new(),
            unread: VecDeque::new(),
        };
        inbox.list_unfinished().await?;
        let first = inbox.read_a_batch().await?;
        Ok((inbox, first))
    }

    /// Waits for hints, but not past `deadline`, and gives the rooms that have news. There may be none.
    pub async fn next(&mut self, deadline: Instant) -> Result<Vec<Snapshot>> {
        let hints = match self.unread.is_empty() {
            true => timeout_at(deadline, self.slot.take()).await.unwrap_or_default(),
            false => Hints::default(),
        };
        // Boxed, or every idle inbox would carry the space for reading rooms.
        Box::pin(self.act_on(hints)).await
    }

    async fn act_on(&mut self, hints: Hints) -> Result<Vec<Snapshot>> {
        if hints.is_shutting_down {
            return Err(RoomError::ShuttingDown);
        }
        self.forget_long_ended();
        if hints.is_unsure {
            self.unread.extend(self.known.keys().map(|&code| (code, UNKNOWN_SEQ)));
            self.list_unfinished().await?;
        }
        self.unread.extend(hints.rooms);
        self.read_a_batch().await
    }

    async fn list_unfinished(&mut self) -> Result<()> {
        let store = &self.rooms.shared.world.store;
        let codes = store.unfinished_rooms(self.player, limits::INBOX_ROOMS).await?;
        let new = codes.into_iter().filter(|code| !self.known.contains_key(code));
        self.unread.extend(new.map(|code| (code, UNKNOWN_SEQ)));
        Ok(())
    }

    async fn read_a_batch(&mut self) -> Result<Vec<Snapshot>> {
        let count = self.unread.len().min(limits::INBOX_BATCH);
        let mut batch: Vec<_> = self.unread.drain(..count).collect();
        self.unread.shrink_to_fit();
        batch.retain(|(code, seq)| self.last_seen(code).is_none_or(|seen| seen.seq < *seq));
        // It follows a room before it reads it, so that no move slips in between.
        for &(code, _) in &batch {
            self.known.entry(code).or_default();
            self.rooms.shared.inboxes.follow(code, &self.slot);
        }
        let reads = batch.iter().map(|&(code, seq)| self.rooms.glance(code, seq, self.player));
        let rooms = try_join_all(reads).await?;
        let noted = batch.iter().zip(rooms).filter_map(|(&(code, _), room)| self.note(code, room));
        Ok(noted.collect())
    }

    /// Notes what a read found, and gives the room back if it has news.
    fn note(&mut self, code: RoomCode, room: Option<Snapshot>) -> Option<Snapshot> {
        let summary = room.as_ref().map(Summary::of);
        if summary.is_none_or(|summary| summary.stage == Stage::Ended) {
            self.rooms.shared.inboxes.stop_following(code, &self.slot);
        }
        let earlier = self.known.remove(&code).flatten();
        let summary = summary?;
        self.known.insert(code, Some(summary));
        room.filter(|_| earlier.is_none_or(|earlier| summary.has_news_since(earlier)))
    }

    fn last_seen(&self, code: &RoomCode) -> Option<Summary> {
        self.known.get(code).copied().flatten()
    }

    fn forget_long_ended(&mut self) {
        let long_ago = self.rooms.shared.world.clock.now() - limits::INBOX_MEMORY;
        let is_over = |seen: Summary| seen.stage == Stage::Ended && seen.seen_at < long_ago;
        self.known.retain(|_, seen| !seen.is_some_and(is_over));
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        let inboxes = &self.rooms.shared.inboxes;
        self.known.keys().for_each(|&code| inboxes.stop_following(code, &self.slot));
        inboxes.close(ProfileId::of(self.player), &self.slot);
    }
}

impl Summary {
    fn of(Snapshot { view, now, rating_changes, .. }: &Snapshot) -> Self {
        let own_turn = match view.phase {
            Phase::Playing(turn) if Some(turn.seat) == view.your_seat => Some(turn.number),
            _ => None,
        };
        Self {
            seen_at: *now,
            seq: view.seq,
            stage: view.phase.stage(),
            own_turn,
            has_rating_changes: *rating_changes != RatingChanges::default(),
            offers_received: view.your_seat.map_or(0, |seat| view.rematch.offers[seat.other()]),
        }
    }

    fn has_news_since(self, earlier: Self) -> bool {
        let was_undone = self.seq < earlier.seq;
        was_undone
            || self.stage != earlier.stage
            || (self.own_turn.is_some() && self.own_turn != earlier.own_turn)
            || (self.has_rating_changes && !earlier.has_rating_changes)
            || self.offers_received > earlier.offers_received
    }
}
