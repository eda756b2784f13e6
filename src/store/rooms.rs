//! Writing a room: opening it, appending to its log, and deleting it.
//!
//! The log is the truth. The tables beside it are indexes of it, and change in the same transaction.

use std::sync::atomic::Ordering::Relaxed;

use super::{
    AlarmChange, Head, HistoryId, Notice, Result, RoomId, Store, StoreError, Transaction, Urgency,
    engine::{Lane, Value, cells},
    record,
    results::Ending,
    tables::Table,
};
use crate::game::{
    BySeat, EndReason, Entry, Event, Match, Origin, PlayerKey, RoomCode, Seat, Stage, Stakes, Time,
};

/// Ids that fit in one millisecond, where several nodes give them out.
const IDS_PER_MILLISECOND: i64 = 1024;

/// A room that is not stored yet.
#[derive(Clone, Debug)]
pub struct NewRoom {
    pub id: RoomId,
    pub code: RoomCode,
    pub log: Vec<Entry>,
    /// The match that the log describes.
    pub game: Match,
}

/// New entries for a stored room.
#[derive(Clone, Copy, Debug)]
pub struct Append<'a> {
    pub room: RoomId,
    pub code: RoomCode,
    /// The head that the entries follow. If the store has another, the append is a conflict.
    pub after: Head,
    pub entries: &'a [Entry],
    /// The match once the entries are applied.
    pub game: &'a Match,
    pub alarm: AlarmChange,
    /// The history in force, which a result records.
    pub history: HistoryId,
}

/// What the tables beside its log say of a room, for when the log cannot be read.
#[derive(Debug)]
pub struct RoomOutline {
    pub id: RoomId,
    pub code: RoomCode,
    pub stage: Stage,
}

impl Store {
    /// An id for a new room or tournament, higher than any that this node has given.
    ///
    /// One node simply counts. Several cannot, so they go by the time, and `noise` keeps two that
    /// ask in the same millisecond apart. If they still collide, the second opening is a conflict.
    pub fn next_room_id(&self, now: Time, noise: u8) -> RoomId {
        if self.peers().is_some() {
            self.last_room_id.fetch_max(now.0 * IDS_PER_MILLISECOND + i64::from(noise), Relaxed);
        }
        RoomId(self.last_room_id.fetch_add(1, Relaxed) + 1)
    }

    pub(super) async fn find_last_room_id(&self) -> Result<()> {
        for sql in [
            "SELECT id FROM picafija.rooms ORDER BY id DESC LIMIT 1",
            "SELECT id FROM picafija.tournaments ORDER BY id DESC LIMIT 1",
        ] {
            match self.read_row(Lane::Bulk, sql, Vec::new()).await {
                Ok(Some(last)) => _ = self.last_room_id.fetch_max(last.get(0)?, Relaxed),
                // With that page damaged no room can be opened, but the stored ones can play on.
                Ok(None) | Err(StoreError::Damaged(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// A room's outline, or `None` if none has the code.
    pub async fn outline(&self, code: RoomCode) -> Result<Option<RoomOutline>> {
        let sql = "SELECT id, phase FROM picafija.rooms WHERE code = $1";
        let Some(row) = self.read_row(Lane::Lookup, sql, vec![code.into()]).await? else {
            return Ok(None);
        };
        Ok(Some(RoomOutline { id: row.get(0)?, code, stage: row.get(1)? }))
    }
}

impl Transaction {
    /// Stores a new room. It is a conflict if the room's id or code is taken.
    pub fn open_room(&mut self, room: &NewRoom) {
        self.open_room_without_listing(room);
        if let Some(listing) = room.listing() {
            self.add_listing(room.id, &listing);
        }
    }

    /// As [`Transaction::open_room`], for a caller who adds any listing themselves.
    pub fn open_room_without_listing(&mut self, room: &NewRoom) {
        let NewRoom { id, code, ref log, ref game } = *room;
        let setup = record::encode_setup(*game.setup());
        let empty = Head::empty(code, &setup, record::format_of_setup(*game.setup()));
        let head = self.add_records(id, empty, log);
        let stage = game.phase().stage();
        self.insert(Table::Rooms, cells! { id: id, code: code, setup: setup, phase: stage });
        self.add_head(id, head);
        for (_, &player) in game.player_keys().filled() {
            self.add_seat(id, code, player);
        }
        if let Some((host, invited)) = game.player_keys().one.zip(game.invited()) {
            self.add_challenge(id, host, invited, room.opened_at());
            self.involve(id, code, invited);
        }
        if game.setup().origin.is_public() && stage != Stage::Waiting {
            self.add_public_match(id);
        }
        self.add_alarm(id, game.alarm().expect("a new match has not ended"), room.opened_at());
    }

    /// Extends a room's log, and returns the head that it will then have.
    pub fn append(&mut self, append: Append<'_>) -> Head {
        let Append { room, code, after, entries, .. } = append;
        let last = entries.last().expect("an append has an entry");
        let head = self.add_records(room, after, entries);
        self.replace_head(room, after, head);
        self.change_alarm(room, append.alarm, last.time);
        for entry in entries {
            self.index(append, entry);
        }
        if entries.iter().any(changes_stage) {
            self.set_stage(room, append.game.phase().stage());
        }
        self.notices.push(Notice::Moved { code, seq: head.seq });
        head
    }

    /// Makes it a conflict unless the room's log still ends at `head`.
    pub fn require_head(&mut self, room: RoomId, head: Head) {
        self.require(Table::Heads, cells! { room: room, seq: head.seq, checksum: head.checksum() });
    }

    /// Moves a log's head. It is a conflict unless the log still ends at `old`.
    pub(super) fn replace_head(&mut self, room: RoomId, old: Head, new: Head) {
        self.require_head(room, old);
        self.update(Table::Heads, cells! { room: room }, new.cells());
    }

    pub(super) fn add_head(&mut self, room: RoomId, head: Head) {
        self.insert(Table::Heads, [cells! { room: room }, head.cells()].concat());
    }

    /// Ends a room whose log cannot be read, with no winner. The log is left for the operator.
    ///
    /// Deleting the head stops any node that still has the room in memory from playing on.
    pub fn abort_damaged(&mut self, room: &RoomOutline, now: Time, history: HistoryId) {
        self.require(Table::Rooms, cells! { id: room.id, phase: room.stage });
        self.delete(Table::Heads, cells! { room: room.id });
        self.change_alarm(room.id, AlarmChange::Clear, now);
        let ending = Ending {
            players: BySeat::default(),
            winner: None,
            reason: EndReason::Aborted,
            stakes: Stakes::Unrated,
            tournament: None,
        };
        self.set_stage(room.id, Stage::Ended);
        self.remove_from_play(room.id);
        self.add_result(room.id, room.code, ending, now, history);
        self.notices.push(Notice::Moved { code: room.code, seq: Notice::REWRITTEN });
    }

    /// Deletes every row of a room but its result.
    pub fn delete_room(&mut self, room: RoomId) {
        self.erases = Some(Urgency::Soon);
        for (table, column) in Table::OF_A_ROOM {
            self.delete(table, vec![(column, Value::from(room))]);
        }
    }

    fn add_records(&mut self, room: RoomId, mut head: Head, entries: &[Entry]) -> Head {
        for entry in entries {
            let format = record::format_of_event(&entry.event);
            head = self.add_record(room, head, record::encode_entry(entry), format);
            assert_eq!(entry.seq, head.seq, "a log has no gap");
        }
        head
    }

    /// Adds the record that follows `head`, and returns the head after it.
    pub(super) fn add_record(
        &mut self,
        room: RoomId,
        head: Head,
        record: Vec<u8>,
        format: u32,
    ) -> Head {
        let head = head.extended(&record, format);
        self.insert(Table::Events, cells! { room: room, seq: head.seq, record: record });
        head
    }

    /// Brings the tables beside the log up to date with one new entry.
    fn index(&mut self, append: Append<'_>, entry: &Entry) {
        let Append { room, code, game, history, .. } = append;
        match entry.event {
            Event::PlayerJoined { seat, ref player, .. } => {
                assert_eq!(seat, Seat::Two, "a room opens with seat one taken");
                self.add_seat(room, code, player.key);
                match game.setup().origin {
                    Origin::Listed => {
                        self.fill_listing(room, player.key);
                        self.add_public_match(room);
                    }
                    _ => self.remove_challenge(room),
                }
            }
            Event::MatchEnded { outcome } => {
                self.remove_from_play(room);
                self.add_result(room, code, Ending::of(game, outcome), entry.time, history);
            }
            Event::RematchOffered { seat } => {
                if let Some(opponent) = game.player_keys()[seat.other()] {
                    self.tell(opponent, code);
                }
            }
            _ => {}
        }
    }

    /// Gives a player a seat, and a profile if they have none. It is a conflict if they are barred.
    /// Nobody lists the computer's matches, so it gets no row.
    fn add_seat(&mut self, room: RoomId, code: RoomCode, player: PlayerKey) {
        if player.has_profile() {
            self.insert(Table::Seats, cells! { player: player, room: room });
            self.ensure_profile(player);
            self.involve(room, code, player);
        }
    }

    /// Puts a room among a player's unfinished ones. It is a conflict if they are barred.
    fn involve(&mut self, room: RoomId, code: RoomCode, player: PlayerKey) {
        self.forbid_if_barred(player);
        self.ensure(Table::Unfinished, cells! { room: room, player: player });
        self.tell(player, code);
    }

    /// Tells a player's inboxes to look at a room.
    pub fn tell(&mut self, player: PlayerKey, code: RoomCode) {
        self.notices.extend(player.profile_id().map(|player| Notice::ForPlayer { code, player }));
    }

    /// Deletes the rows that only an unfinished room has, but for its alarm.
    fn remove_from_play(&mut self, room: RoomId) {
        self.remove_listing(room);
        self.remove_public_match(room);
        self.delete(Table::Unfinished, cells! { room: room });
    }

    fn set_stage(&mut self, room: RoomId, stage: Stage) {
        self.update(Table::Rooms, cells! { id: room }, cells! { phase: stage });
    }
}

fn changes_stage(entry: &Entry) -> bool {
    use Event::{MatchEnded, MatchStarted, PlayerJoined};
    matches!(entry.event, PlayerJoined { .. } | MatchStarted { .. } | MatchEnded { .. })
}

impl NewRoom {
    /// The time of its first entry.
    pub(super) fn opened_at(&self) -> Time {
        self.log.first().expect("a room opens with a player").time
    }
}
