//! Listings: the unfinished rooms that were opened to quick match.

use super::{
    NewRoom, Result, RoomId, Store, StoreError, Transaction,
    counters::Counter,
    engine::{Lane, Row, Value, cells},
    tables::Table,
};
use crate::game::{Listing, Origin, PlayerKey, Rules, SEAT_HOLD, SecondSeat, Time, WAITER_LIFE};

/// The counter of rounds of pairing, on all nodes.
const PAIRING: &str = "pairing";

/// The right to pair next. It is read before the listings, and spent with what is decided from them.
pub struct PairingTurn(Counter);

macro_rules! listings_where {
    ($rest:literal) => {
        concat!(
            "SELECT room, code, turn_seconds, secret_seconds, equal_turns, host, seen_at,
                    guest, held_at, is_full, host_is_bot, variant
             FROM picafija.listings JOIN picafija.rooms ON id = room WHERE ",
            $rest
        )
    };
}

impl Store {
    pub async fn pairing_turn(&self) -> Result<PairingTurn> {
        let missing = || StoreError::Damaged("the counter of pairings is missing".into());
        self.counter(PAIRING).await?.map(PairingTurn).ok_or_else(missing)
    }

    /// The listings that name `player`, as host or as guest.
    pub async fn listings_of(&self, player: PlayerKey) -> Result<Vec<(RoomId, Listing)>> {
        let sql = listings_where!("host = $1 OR guest = $1");
        Ok(readable(self.read(Lane::Lookup, sql, vec![player.into()]).await?))
    }

    /// The oldest `count` listings that are open to a player who asks for `rules`. With
    /// `host_is_bot`, they are only bots' or only people's.
    pub async fn open_listings(
        &self,
        rules: Rules,
        host_is_bot: Option<bool>,
        now: Time,
        count: usize,
    ) -> Result<Vec<(RoomId, Listing)>> {
        // `room + 0` makes SQLite use the index of waiters, and not walk every listing in order.
        let sql = listings_where!(
            "turn_seconds = $1 AND secret_seconds = $2 AND equal_turns = $3 AND NOT is_full
             AND seen_at > $4 AND (held_at IS NULL OR held_at <= $5)
             AND (guest IS NULL OR held_at IS NOT NULL) AND (host_is_bot = $7 OR host_is_bot = $8)
             AND variant = $9 ORDER BY room + 0 LIMIT $6"
        );
        let arguments = vec![
            rules.turn_clock.seconds().into(),
            rules.secret_clock.seconds().into(),
            rules.equal_turns.into(),
            (now - WAITER_LIFE).into(),
            (now - SEAT_HOLD).into(),
            (count as i64).into(),
            host_is_bot.unwrap_or(false).into(),
            host_is_bot.unwrap_or(true).into(),
            rules.variant.into(),
        ];
        Ok(readable(self.read(Lane::Lookup, sql, arguments).await?))
    }
}

/// The listings in some rows. A damaged listing is passed over, so that it stops nobody else from
/// being paired.
fn readable(rows: Vec<Row>) -> Vec<(RoomId, Listing)> {
    rows.iter().filter_map(|row| listing(row).ok()).collect()
}

fn listing(row: &Row) -> Result<(RoomId, Listing)> {
    let rules = Rules {
        variant: row.get(11)?,
        turn_clock: row.get(2)?,
        secret_clock: row.get(3)?,
        equal_turns: row.get(4)?,
    };
    let second_seat = match (row.get(7)?, row.get(8)?, row.get(9)?) {
        (Some(guest), _, true) => SecondSeat::Taken { guest },
        (Some(guest), Some(since), false) => SecondSeat::Held { guest, since },
        (Some(_), None, false) => SecondSeat::Withdrawn,
        (None, ..) => SecondSeat::Free,
    };
    let listing = Listing {
        code: row.get(1)?,
        rules,
        host: row.get(5)?,
        host_is_bot: row.get(10)?,
        seen_at: row.get(6)?,
        second_seat,
    };
    Ok((row.get(0)?, listing))
}

impl NewRoom {
    /// Its listing, if it is opened to quick match.
    pub fn listing(&self) -> Option<Listing> {
        let setup = self.game.setup();
        let host = self.game.player_keys().one.filter(|_| setup.origin == Origin::Listed)?;
        Some(Listing {
            code: self.code,
            rules: setup.rules,
            host,
            host_is_bot: self.game.view(None).players.one?.nameplate.is_bot,
            seen_at: self.opened_at(),
            second_seat: SecondSeat::Free,
        })
    }
}

impl Transaction {
    /// Makes it a conflict if any node has paired since the turn was read. Without this, two nodes
    /// could each find nobody waiting, and each open a room.
    pub fn take_pairing_turn(&mut self, PairingTurn(rounds): PairingTurn) {
        self.replace_counter(rounds, Some(rounds.value + 1));
    }

    pub fn add_listing(&mut self, room: RoomId, listing: &Listing) {
        let (guest, held_at) = hold_of(listing);
        self.insert(
            Table::Listings,
            cells! {
                room: room,
                variant: listing.rules.variant,
                turn_seconds: listing.rules.turn_clock.seconds(),
                secret_seconds: listing.rules.secret_clock.seconds(),
                equal_turns: listing.rules.equal_turns,
                host: listing.host,
                host_is_bot: listing.host_is_bot,
                seen_at: listing.seen_at,
                guest: guest,
                held_at: held_at,
            },
        );
        self.announce_queue();
    }

    /// Stores a listing's hold and when its host was seen, unless its room has filled meanwhile.
    pub fn update_listing(&mut self, room: RoomId, listing: &Listing) {
        let (guest, held_at) = hold_of(listing);
        self.update(
            Table::Listings,
            cells! { room: room, is_full: false },
            cells! { seen_at: listing.seen_at, guest: guest, held_at: held_at },
        );
    }

    /// Offers a room's free seat again, if it is still held for `guest`.
    pub fn release_seat(&mut self, room: RoomId, guest: PlayerKey) {
        self.update(
            Table::Listings,
            cells! { room: room, guest: guest, is_full: false },
            cells! { guest: Value::Null, held_at: Value::Null },
        );
        self.announce_queue();
    }

    /// Notes that a listed room's host is still waiting.
    pub fn keep_waiting(&mut self, room: RoomId, now: Time) {
        self.update(Table::Listings, cells! { room: room }, cells! { seen_at: now });
    }

    /// Stops offering a room that nobody can join.
    pub fn remove_listing(&mut self, room: RoomId) {
        self.delete(Table::Listings, cells! { room: room });
    }

    pub(super) fn fill_listing(&mut self, room: RoomId, guest: PlayerKey) {
        self.update(Table::Listings, cells! { room: room }, cells! { guest: guest, is_full: true });
    }
}

/// For whom a listing's second seat is held, and since when.
fn hold_of(listing: &Listing) -> (Option<PlayerKey>, Option<Time>) {
    match listing.second_seat {
        SecondSeat::Held { guest, since } => (Some(guest), Some(since)),
        SecondSeat::Withdrawn => (Some(listing.host), None),
        SecondSeat::Free | SecondSeat::Taken { .. } => (None, None),
    }
}
