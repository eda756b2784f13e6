//! A room's committed log, as this node has it. Only what the store is known to hold gets in.

use std::sync::Arc;

use crate::{
    game::{Entry, Event, Match, REMATCH_WINDOW, Stage, Time},
    store::{Head, HistoryId, RoomId, StoredRoom},
};

/// A room as of one head. It is cheap to clone, and never changes.
#[derive(Clone, Debug)]
pub struct Committed {
    pub id: RoomId,
    pub head: Head,
    pub game: Arc<Match>,
    /// The history in force when the store last confirmed it.
    pub history: HistoryId,
}

impl Committed {
    /// The room once `entries`, which lead to `head`, are added.
    pub fn followed_by(&self, entries: &[Entry], head: Head, history: HistoryId) -> Self {
        let mut game = self.game.clone();
        for entry in entries {
            Arc::make_mut(&mut game).apply(entry);
        }
        Self { id: self.id, head, game, history }
    }
}

/// The log that streams read, and the match that it comes to.
pub struct Feed {
    committed: Committed,
    log: Vec<Entry>,
}

impl Feed {
    pub fn of(room: StoredRoom, history: HistoryId) -> Self {
        let StoredRoom { id, head, log, game, .. } = room;
        Self { committed: Committed { id, head, game: Arc::new(game), history }, log }
    }

    pub fn committed(&self) -> &Committed {
        &self.committed
    }

    /// Adds entries that follow its head. `next` is the room after them.
    pub fn extend(&mut self, entries: Vec<Entry>, next: Committed) {
        self.log.extend(entries);
        assert_eq!(self.log.len(), next.head.seq as usize, "a feed has the whole log");
        assert_eq!(next.game.seq(), next.head.seq, "a match is the fold of its log");
        self.committed = next;
    }

    /// Whether a stored log has all of this one's entries, but for players who have been erased.
    pub fn is_continued_after_erasure_by(&self, stored: &[Entry]) -> bool {
        let game = &self.committed.game;
        let players = game.player_keys();
        let everyone = [players.one, players.two, game.invited()];
        let anonymous = |entry: &Entry| {
            let event = everyone.into_iter().flatten().fold(entry.event.clone(), Event::without);
            (entry.time, event)
        };
        let is_same = |(known, stored): (&Entry, &Entry)| anonymous(known) == anonymous(stored);
        self.log.len() <= stored.len() && self.log.iter().zip(stored).all(is_same)
    }

    /// The entry that follows number `seq`, if there is one yet.
    pub fn entry_after(&self, seq: u32) -> Option<&Entry> {
        self.log.get(seq as usize)
    }

    /// The entry that ended the match, if it has ended.
    pub fn end(&self) -> Option<&Entry> {
        if self.committed.game.phase().stage() != Stage::Ended {
            return None;
        }
        self.log.iter().rfind(|entry| matches!(entry.event, Event::MatchEnded { .. }))
    }

    /// The entry that started the rematch, if one has started. None can follow it.
    pub fn rematch_start(&self) -> Option<&Entry> {
        self.log.last().filter(|entry| matches!(entry.event, Event::RematchStarted { .. }))
    }

    /// Until when a rematch may be asked for, once the match has ended.
    pub fn rematch_deadline(&self) -> Option<Time> {
        self.end().map(|end| end.time + REMATCH_WINDOW)
    }
}
