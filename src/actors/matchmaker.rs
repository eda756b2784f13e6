//! Quick match: sending each player to a room that waits, or opening one for them to wait in.
//!
//! One task pairs all of a node's finders, a batch at a time. It reads the listings that matter,
//! chooses in memory, and commits on the condition that no other node has paired meanwhile.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use futures_util::future::try_join_all;

use super::{Result, RoomError, World};
use crate::{
    batcher::{self, Batcher},
    game::{Listing, Player, RoomCode, SecondSeat, Setup, Time},
    limits,
    rate_limit::{Charge, Payer},
    store::{self, NewRoom, RequestKey, RoomId, StoreError, Transaction},
};

/// A player who asks for a quick match.
pub struct Finder {
    pub player: Player,
    /// What their room opens with, if nobody is waiting under its rules.
    pub setup: Setup,
    /// Who pays for that room.
    pub payer: Payer,
    pub request: Option<RequestKey>,
    /// A room that they were sent to, and found full or over.
    pub turned_away_from: Option<RoomCode>,
}

/// The room that a finder should join. Joining changes nothing if they have a seat there.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub code: RoomCode,
    /// Whether their request had been answered with it before.
    pub is_repeat: bool,
}

/// The way to the task that pairs. The task ends when the last of these is dropped.
#[derive(Clone)]
pub struct Matchmaker(Arc<Batcher<Finder, Result<Found>>>);

impl Matchmaker {
    pub(super) fn start(world: Arc<World>) -> Self {
        let (queue, mut batches) = batcher::queue(limits::FINDERS_BATCH, Duration::ZERO);
        tokio::spawn(async move {
            while let Some((finders, replies)) = batches.next().await {
                let paired = pair(&world, &finders).await;
                replies.send(paired.unwrap_or_else(|error| vec![Err(error.into()); finders.len()]));
            }
        });
        Self(Arc::new(queue))
    }

    pub async fn find(&self, finder: Finder) -> Result<Found> {
        self.0.ask(finder).await.unwrap_or(Err(RoomError::ShuttingDown))
    }
}

async fn pair(world: &World, finders: &[Finder]) -> store::Result<Vec<Result<Found>>> {
    for _ in 0..limits::PAIRING_TRIES {
        let turn = world.store.pairing_turn().await?;
        let mut round = Round::read(world, finders).await?;
        let answers = finders.iter().map(|finder| round.place(finder)).collect();
        let mut transaction = round.changes();
        if transaction.changes.is_empty() {
            return Ok(answers);
        }
        transaction.take_pairing_turn(turn);
        match world.store.commit(transaction).await {
            Err(StoreError::Conflict) => {}
            committed => {
                committed?;
                round.keep_charges();
                return Ok(answers);
            }
        }
    }
    Err(StoreError::Conflict)
}

/// One try at pairing a batch.
struct Round<'a> {
    world: &'a World,
    now: Time,
    /// The listings as they were read.
    stored: BTreeMap<RoomId, Listing>,
    /// The listings as they stand in this round, oldest first.
    listings: BTreeMap<RoomId, Listing>,
    /// The rooms that this round opens, each paid for unless the round fails.
    opened: Vec<(NewRoom, Charge)>,
    /// The rooms that the finders' requests were answered with before.
    earlier_answers: BTreeMap<RequestKey, RoomCode>,
    /// The rooms that this round answers requests with.
    answers: BTreeMap<RequestKey, RoomId>,
}

impl<'a> Round<'a> {
    /// Reads the finders' own listings, enough open ones for them all, and their requests.
    async fn read(world: &'a World, finders: &[Finder]) -> store::Result<Self> {
        let (store, now) = (&world.store, world.clock.now());
        let mut rules = Vec::new();
        for finder in finders {
            if !rules.contains(&finder.setup.rules) {
                rules.push(finder.setup.rules);
            }
        }
        let earlier_answer = async |request| {
            let room = store.room_of_request(request).await?;
            Ok(room.map(|room| (request, room)))
        };
        let (own, open, earlier_answers) = tokio::try_join!(
            try_join_all(finders.iter().map(|finder| store.listings_of(finder.player.key))),
            try_join_all(rules.iter().map(|&rules| store.open_listings(rules, now, finders.len()))),
            try_join_all(finders.iter().filter_map(|finder| finder.request).map(earlier_answer)),
        )?;
        let stored: BTreeMap<_, _> = own.into_iter().chain(open).flatten().collect();
        Ok(Self {
            world,
            now,
            listings: stored.clone(),
            stored,
            opened: Vec::new(),
            earlier_answers: earlier_answers.into_iter().flatten().collect(),
            answers: BTreeMap::new(),
        })
    }

    fn place(&mut self, finder: &Finder) -> Result<Found> {
        let earlier =
            finder.request.and_then(|request| self.earlier_answers.get(&request)).copied();
        if let Some(code) = earlier.filter(|&code| Some(code) != finder.turned_away_from) {
            self.see_waiting(finder, code);
            return Ok(Found { code, is_repeat: true });
        }
        let id = match self.own_room(finder) {
            Some(own) => own,
            None => {
                // An address that is past its limit reaches only the rooms where it has a seat.
                finder.payer.check()?;
                self.hold_a_seat(finder).map_or_else(|| self.open_a_room(finder), Ok)?
            }
        };
        let code = self.listings[&id].code;
        self.see_waiting(finder, code);
        self.answers.extend(finder.request.map(|request| (request, id)));
        Ok(Found { code, is_repeat: false })
    }

    /// The newest listed room that the finder is host or guest of.
    fn own_room(&self, finder: &Finder) -> Option<RoomId> {
        let is_theirs = |listing: &Listing| {
            listing.belongs_to(finder.player.key, self.now)
                && Some(listing.code) != finder.turned_away_from
        };
        self.listings.iter().rfind(|(_, listing)| is_theirs(listing)).map(|(&id, _)| id)
    }

    /// Holds for the finder the free seat of whoever has waited longest under their rules.
    fn hold_a_seat(&mut self, finder: &Finder) -> Option<RoomId> {
        let is_open = |listing: &Listing| {
            listing.is_open_to(finder.setup.rules, self.now) && listing.host != finder.player.key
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
        self.opened.push((room, charge));
        Ok(id)
    }

    /// Notes that the finder is still there, if they are waiting in the room `code`.
    fn see_waiting(&mut self, finder: &Finder, code: RoomCode) {
        for listing in self.listings.values_mut() {
            let is_full = matches!(listing.second_seat, SecondSeat::Taken { .. });
            if listing.code == code && listing.host == finder.player.key && !is_full {
                listing.seen_at = self.now;
            }
        }
    }

    /// The row changes that the round comes to.
    fn changes(&self) -> Transaction {
        let mut transaction = Transaction::default();
        for (room, _) in &self.opened {
            transaction.open_room_without_listing(room);
        }
        for (&id, listing) in &self.listings {
            match self.stored.get(&id) {
                None => transaction.add_listing(id, listing),
                Some(stored) if stored != listing => transaction.update_listing(id, listing),
                Some(_) => {}
            }
        }
        for (&request, &room) in &self.answers {
            if self.earlier_answers.contains_key(&request) {
                transaction.move_request(request, room);
            } else {
                transaction.add_request(request, room);
            }
        }
        transaction
    }

    fn keep_charges(self) {
        for (room, charge) in self.opened {
            tracing::info!(room = %room.code, "room created");
            charge.keep();
        }
    }
}
