//! A round's finders: sending each to a room that waits, or opening one for them to wait in.

use std::collections::BTreeMap;

use futures_util::future::try_join_all;
use tokio_util::sync::CancellationToken;

use super::round::Round;
use crate::{
    actors::{Result, RoomError},
    game::{Listing, Player, PlayerKey, RoomCode, Rules, SecondSeat, Setup},
    rate_limit::Payer,
    store::{self, RequestKey, RoomId, Store, Transaction},
};

/// A player who asks for a quick match.
#[derive(Clone)]
pub struct Finder {
    pub player: Player,
    /// What their room opens with, if nobody is waiting under its rules.
    pub setup: Setup,
    /// Who pays for that room.
    pub payer: Payer,
    pub request: Option<RequestKey>,
    /// A room that they were sent to, and could not go to.
    pub turned_away_from: Option<RoomCode>,
    /// Cancelled if they hang up.
    pub hung_up: CancellationToken,
}

/// The room that a finder should join. Joining changes nothing if they have a seat there.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub code: RoomCode,
    /// Whether their request had been answered with it before.
    pub is_repeat: bool,
    /// An empty room of their own, which they must call off first.
    pub leaves: Option<RoomCode>,
    /// Whether a seeker is likely to join them in a moment.
    pub expects_a_seeker: bool,
}

/// The room that each finder's request id stands for.
pub(super) struct Requests {
    earlier: BTreeMap<RequestKey, RoomCode>,
    /// Those that this round gives a room, or another.
    answered: BTreeMap<RequestKey, RoomId>,
}

impl Requests {
    pub async fn read(store: &Store, finders: &[Finder]) -> store::Result<Self> {
        let earlier = async |request| {
            let room = store.room_of_request(request).await?;
            store::Result::Ok(room.map(|room| (request, room)))
        };
        let earlier = try_join_all(finders.iter().filter_map(|it| it.request).map(earlier)).await?;
        Ok(Self { earlier: earlier.into_iter().flatten().collect(), answered: BTreeMap::new() })
    }

    pub fn add_changes(&self, transaction: &mut Transaction) {
        for (&request, &room) in &self.answered {
            if self.earlier.contains_key(&request) {
                transaction.move_request(request, room);
            } else {
                transaction.add_request(request, room);
            }
        }
    }
}

impl Round<'_> {
    pub(super) fn place(&mut self, finder: &Finder) -> Result<Found> {
        let player = finder.player.key;
        if self.barred.contains(&player) {
            return Err(RoomError::Banned);
        }
        // Nobody reads this answer. Seating them would give a waiter an opponent who has gone.
        if finder.hung_up.is_cancelled() {
            return Err(RoomError::Busy);
        }
        self.release_seat(finder);

        let (id, is_repeat) = match self.earlier_answer(finder) {
            Some(code) => match self.listings.iter().find(|(_, listing)| listing.code == code) {
                Some((&id, _)) => (id, true),
                None => return Ok(self.found(finder, code, true)),
            },
            None => (self.own_room(finder).map_or_else(|| self.first_room(finder), Ok)?, false),
        };
        let moved_to = self.move_waiter(finder, id);
        let is_repeat = is_repeat && moved_to.is_none();
        let id = moved_to.unwrap_or(id);
        if !is_repeat {
            self.requests.answered.extend(finder.request.map(|request| (request, id)));
        }
        let expects_a_seeker = self.see_waiting(player, id);
        Ok(Found { expects_a_seeker, ..self.found(finder, self.listings[&id].code, is_repeat) })
    }

    fn found(&self, finder: &Finder, code: RoomCode, is_repeat: bool) -> Found {
        let is_left = |listing: &&Listing| {
            listing.host == finder.player.key
                && listing.second_seat == SecondSeat::Withdrawn
                && listing.code != code
        };
        let leaves = self.listings.values().find(is_left).map(|listing| listing.code);
        Found { code, is_repeat, leaves, expects_a_seeker: false }
    }

    /// Offers again a seat that was held for the finder in a room that they could not go to.
    fn release_seat(&mut self, finder: &Finder) {
        for listing in self.listings.values_mut() {
            let is_theirs = matches!(listing.second_seat, SecondSeat::Held { guest, .. } if guest == finder.player.key);
            if is_theirs && Some(listing.code) == finder.turned_away_from {
                listing.second_seat = SecondSeat::Free;
            }
        }
    }

    /// The room that the finder's request was answered with before, unless they could not go to it.
    fn earlier_answer(&self, finder: &Finder) -> Option<RoomCode> {
        let code = self.requests.earlier.get(&finder.request?).copied();
        code.filter(|&code| Some(code) != finder.turned_away_from)
    }

    /// The newest listed room that the finder is host or guest of, in the variant that they ask for.
    /// One that they were leaving comes last.
    fn own_room(&self, finder: &Finder) -> Option<RoomId> {
        let own = self.listings.iter().filter(|(_, listing)| {
            listing.belongs_to(finder.player.key, self.now)
                && listing.rules.variant == finder.setup.rules.variant
                && Some(listing.code) != finder.turned_away_from
        });
        let last = own.max_by_key(|(_, listing)| listing.second_seat != SecondSeat::Withdrawn);
        last.map(|(&id, _)| id)
    }

    /// A room for a finder who has none. An address that is past its limit gets none.
    fn first_room(&mut self, finder: &Finder) -> Result<RoomId> {
        finder.payer.check()?;
        match self.hold_a_seat(finder, finder.setup.rules) {
            Some(id) => Ok(id),
            None => self.open_a_room(finder),
        }
    }

    /// If the finder waits alone in the room `own` while someone waits in another, this holds the
    /// other's seat for them and withdraws their own.
    fn move_waiter(&mut self, finder: &Finder, own: RoomId) -> Option<RoomId> {
        let listing = self.listings[&own];
        let is_alone =
            listing.has_a_free_seat(self.now) || listing.second_seat == SecondSeat::Withdrawn;
        if listing.host != finder.player.key || !is_alone {
            return None;
        }
        let other = self.hold_a_seat(finder, listing.rules);
        let second_seat = if other.is_some() { SecondSeat::Withdrawn } else { SecondSeat::Free };
        self.listings.insert(own, Listing { second_seat, ..listing });
        other
    }

    /// Holds for the finder the free seat of whoever has waited longest under `rules`.
    fn hold_a_seat(&mut self, finder: &Finder, rules: Rules) -> Option<RoomId> {
        let is_open = |listing: &Listing| {
            listing.is_open_to(rules, self.now)
                && listing.host != finder.player.key
                && Some(listing.code) != finder.turned_away_from
        };
        let (&id, listing) = self.listings.iter_mut().find(|(_, listing)| is_open(listing))?;
        listing.second_seat = SecondSeat::Held { guest: finder.player.key, since: self.now };
        Some(id)
    }

    fn open_a_room(&mut self, finder: &Finder) -> Result<RoomId> {
        let charge = finder.payer.reserve()?;
        let players = std::slice::from_ref(&finder.player);
        let room = self.world.new_room(self.world.room_code(), finder.setup, players);
        let id = room.id;
        self.listings.insert(id, room.listing().expect("quick match opens listed rooms"));
        self.opened.push((room, Some(charge)));
        Ok(id)
    }

    /// Notes that a player is still there, if they wait in a room, and offers it to the seekers
    /// before any later finder. It says whether one of them will take it.
    fn see_waiting(&mut self, player: PlayerKey, id: RoomId) -> bool {
        let listing = self.listings.get_mut(&id).expect("the room is in this round");
        if listing.host != player || matches!(listing.second_seat, SecondSeat::Taken { .. }) {
            return false;
        }
        listing.seen_at = self.now;
        let is_wanted = self.seeks.has_one_for(listing, self.now);
        if is_wanted {
            self.send_seekers_to_waiters();
        }
        is_wanted
    }
}
