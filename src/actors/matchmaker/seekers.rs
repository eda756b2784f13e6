//! A round's seekers: keeping this node's rows true to its streams, and choosing who meets whom.
//!
//! A node pairs only seekers of its own, whose streams it can see. Their opponent may be on another
//! node, but only if that node has vouched for them since the two came to suit each other. So
//! nobody is paired with a seeker whose node had died before that.

use std::collections::BTreeMap;

use super::{Queue, queue::Seeker, round::Round, search::leave_unseen_room};
use crate::{
    actors::{RoomError, Rooms},
    game::{Listing, RoomCode, Rules, SecondSeat, Seek, Setup, Time},
    limits,
    store::{self, SeekId, StoredSeek, Transaction},
};

/// The seeks of every node, as they stand in one round.
pub(super) struct Seeks {
    node: i64,
    now: Time,
    /// Whether other nodes need to hear that this one's seeks are still open.
    has_peers: bool,
    /// The stored seeks that wait, oldest first.
    waiting: Vec<Waiting>,
    /// This node's seeks that have no row yet. They are paired from the next round on.
    new: Vec<(SeekId, Seek)>,
    /// Rows that no stream needs any more.
    spent: Vec<SeekId>,
    /// The seeks that this round sends to a room.
    answered: Vec<(SeekId, RoomCode)>,
}

/// A stored seek that has no room yet.
struct Waiting {
    row: StoredSeek,
    /// What its room would open with. `None` if its stream is on another node.
    setup: Option<Setup>,
}

impl Seeks {
    /// Reads the seeks, and passes on to this node's streams whatever has become of theirs.
    pub async fn read(rooms: &Rooms) -> store::Result<Self> {
        let (world, queue) = (&rooms.shared.world, &rooms.shared.queue);
        let rows = world.store.seeks().await?;
        queue.note_whether_store_is_tidy(rows.is_empty());
        let mut seeks = Self {
            node: queue.node,
            now: world.clock.now(),
            has_peers: world.store.peers().is_some(),
            waiting: Vec::new(),
            new: Vec::new(),
            spent: Vec::new(),
            answered: Vec::new(),
        };
        let mut own = queue.seekers();
        for row in rows {
            match own.remove(&row.id) {
                Some(seeker) => seeks.take_in_own(row, seeker, rooms),
                None => seeks.take_in_other(row),
            }
        }
        for (id, Seeker { seek, has_left, .. }) in own {
            if has_left { queue.forget(id) } else { seeks.new.push((id, seek)) }
        }
        Ok(seeks)
    }

    fn take_in_own(&mut self, row: StoredSeek, seeker: Seeker, rooms: &Rooms) {
        let queue = &rooms.shared.queue;
        match row.found {
            Some(code) => {
                if let Some(gone) = queue.settle(row.id, Ok(code)) {
                    tokio::spawn(leave_unseen_room(rooms.clone(), code, gone.seek.player.key));
                }
            }
            None if row.is_barred => _ = queue.settle(row.id, Err(RoomError::Banned)),
            None if seeker.has_left => {}
            None => return self.waiting.push(Waiting { row, setup: Some(seeker.setup) }),
        }
        self.spent.push(row.id);
    }

    /// Takes in a row that no stream on this node has.
    fn take_in_other(&mut self, row: StoredSeek) {
        // A time that is far ahead was written before the clock was set back.
        let age = row.seen_at.until(self.now).max(self.now.until(row.seen_at));
        if row.node == self.node || !self.has_peers || age > limits::SEEK_LIFE {
            self.spent.push(row.id);
        } else if row.found.is_none() && !row.is_barred && age < limits::SEEK_LEASE {
            self.waiting.push(Waiting { row, setup: None });
        }
    }

    /// For each of this node's seeks that may join a waiter, its rules and whether it is a bot's.
    pub fn rooms_wanted(&self) -> impl Iterator<Item = (Rules, Option<bool>)> {
        let unrated = self.own().map(|row| &row.seek).filter(|seek| !seek.rated);
        unrated.map(|seek| (seek.rules, Some(seek.player.nameplate.is_bot)))
    }

    /// Whether a seek on any node may take a listing's seat.
    pub fn has_one_for(&self, listing: &Listing, now: Time) -> bool {
        self.waiting.iter().any(|waiting| waiting.row.seek.can_join(listing, now))
    }

    pub fn add_changes(&self, transaction: &mut Transaction) {
        for (id, seek) in &self.new {
            transaction.add_seek(*id, self.node, seek, self.now);
        }
        self.spent.iter().for_each(|&id| transaction.remove_seek(id));
        self.answered.iter().for_each(|&(id, code)| transaction.answer_seek(id, code));
        let is_due = |row: &&StoredSeek| {
            self.now >= row.seen_at + limits::SEEK_RENEWAL
                || self.now < row.seen_at - limits::SEEK_LEASE
        };
        for row in self.own().filter(|_| self.has_peers).filter(is_due) {
            transaction.vouch_for_seek(row.id, self.now);
        }
    }

    /// Tells this node's streams how many seeks are open, once the round has committed.
    pub fn report(&self, queue: &Queue) {
        let own = self.own().map(|row| row.id).chain(self.new.iter().map(|&(id, _)| id));
        queue.report(own, (self.waiting.len() + self.new.len()) as u32);
    }

    fn own(&self) -> impl Iterator<Item = &StoredSeek> {
        self.waiting.iter().filter(|waiting| waiting.setup.is_some()).map(|waiting| &waiting.row)
    }
}

impl Waiting {
    /// The last moment at which its stream is known to have been open.
    fn known_open_at(&self, now: Time) -> Time {
        if self.setup.is_some() { now } else { self.row.seen_at }
    }
}

impl Round<'_> {
    /// Holds the seat of a waiter's room for each of this node's seekers who may take one.
    pub(super) fn send_seekers_to_waiters(&mut self) {
        let Self { seeks, listings, now, .. } = self;
        seeks.waiting.retain(|Waiting { row, setup }| {
            let may_join = |listing: &&mut Listing| row.seek.can_join(listing, *now);
            let Some(listing) = setup.and_then(|_| listings.values_mut().find(may_join)) else {
                return true;
            };
            listing.second_seat = SecondSeat::Held { guest: row.seek.player.key, since: *now };
            seeks.answered.push((row.id, listing.code));
            false
        });
    }

    /// Opens a room for each two seekers who may meet, if one of them is this node's. Whoever has
    /// waited longest chooses first, takes the nearest rating, and gets seat one.
    pub(super) fn pair_seekers(&mut self) {
        let mut pools: BTreeMap<_, Vec<Waiting>> = BTreeMap::new();
        for waiting in self.seeks.waiting.drain(..) {
            pools.entry(waiting.row.seek.pool()).or_default().push(waiting);
        }
        for mut pool in pools.into_values() {
            while !pool.is_empty() {
                let first = pool.remove(0);
                match self.best_opponent(&first, &pool) {
                    Some(place) => self.open_a_room_for(first, pool.remove(place)),
                    None => self.seeks.waiting.push(first),
                }
            }
        }
    }

    /// The place among `others` of the one whom `first` should meet.
    fn best_opponent(&self, first: &Waiting, others: &[Waiting]) -> Option<usize> {
        let may_meet = |other: &Waiting| {
            let both_open_at = first.known_open_at(self.now).min(other.known_open_at(self.now));
            first.setup.or(other.setup).is_some()
                && first.row.seek.can_meet(&other.row.seek, both_open_at)
        };
        let candidates = others.iter().enumerate().filter(|(_, other)| may_meet(other));
        let best = candidates.min_by_key(|(_, other)| first.row.seek.distance_to(&other.row.seek));
        best.map(|(place, _)| place)
    }

    fn open_a_room_for(&mut self, one: Waiting, two: Waiting) {
        let setup = one.setup.or(two.setup).expect("one of them is this node's");
        let code = self.world.room_code();
        self.seeks.answered.extend([(one.row.id, code), (two.row.id, code)]);
        let players = [one.row.seek.player, two.row.seek.player];
        self.opened.push((self.world.new_room(code, setup, &players), None));
    }
}
