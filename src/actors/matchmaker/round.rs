//! One round of pairing: read, choose, and commit unless another node has paired meanwhile.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::try_join_all;

use super::{Finder, Found, finders::Requests, seekers::Seeks};
use crate::{
    actors::{Result, Rooms, World},
    game::{Listing, PlayerKey, Rules, Time},
    limits,
    rate_limit::Charge,
    store::{self, NewRoom, RoomId, StoreError, Transaction},
};

/// Makes a round for these finders and for all of this node's seekers, and answers each finder.
pub(super) async fn make(rooms: &Rooms, finders: &[Finder]) -> store::Result<Vec<Result<Found>>> {
    let world = &*rooms.shared.world;
    for _ in 0..limits::PAIRING_TRIES {
        let turn = world.store.pairing_turn().await?;
        let mut round = Round::read(rooms, finders).await?;
        round.send_seekers_to_waiters();
        round.pair_seekers();
        let answers = finders.iter().map(|finder| round.place(finder)).collect();
        let mut transaction = round.changes();
        if !transaction.changes.is_empty() {
            transaction.take_pairing_turn(turn);
            match world.store.commit(transaction).await {
                Err(StoreError::Conflict) => continue,
                committed => committed?,
            }
        }
        round.finish(rooms);
        return Ok(answers);
    }
    Err(StoreError::Conflict)
}

/// One try at a round.
pub(super) struct Round<'a> {
    pub world: &'a World,
    pub now: Time,
    /// The listings as they were read.
    stored: BTreeMap<RoomId, Listing>,
    /// The listings as they stand in this round, oldest first.
    pub listings: BTreeMap<RoomId, Listing>,
    /// The rooms that this round opens. A finder's is paid for unless the round fails.
    pub opened: Vec<(NewRoom, Option<Charge>)>,
    pub seeks: Seeks,
    pub requests: Requests,
    /// The finders who have been banned or erased since they called.
    pub barred: BTreeSet<PlayerKey>,
}

impl<'a> Round<'a> {
    async fn read(rooms: &'a Rooms, finders: &[Finder]) -> store::Result<Self> {
        let world = &*rooms.shared.world;
        let players = || finders.iter().map(|finder| finder.player.key);
        let (seeks, requests, own, profiles) = tokio::try_join!(
            Seeks::read(rooms),
            Requests::read(&world.store, finders),
            try_join_all(players().map(|player| world.store.listings_of(player))),
            try_join_all(players().map(|player| world.profile(player))),
        )?;
        let mut stored: BTreeMap<_, _> = own.into_iter().flatten().collect();

        // How many may ask for a room of each kind. A finder takes a bot's as well as a person's.
        let mut askers: BTreeMap<(Rules, Option<bool>), usize> = BTreeMap::new();
        let asked = finders.iter().map(|finder| finder.setup.rules);
        let waited_under = stored.values().map(|listing| listing.rules);
        let of_finders = asked.chain(waited_under).map(|rules| (rules, None));
        for kind in of_finders.chain(seeks.rooms_wanted()) {
            *askers.entry(kind).or_insert(limits::SPARE_LISTINGS) += 1;
        }
        let now = world.clock.now();
        let open = askers.into_iter().map(|((rules, host_is_bot), count)| {
            world.store.open_listings(rules, host_is_bot, now, count)
        });
        stored.extend(try_join_all(open).await?.into_iter().flatten());

        Ok(Self {
            world,
            now,
            listings: stored.clone(),
            stored,
            opened: Vec::new(),
            seeks,
            requests,
            barred: profiles.iter().filter(|it| it.is_barred()).map(|it| it.key).collect(),
        })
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
        self.requests.add_changes(&mut transaction);
        self.seeks.add_changes(&mut transaction);
        transaction
    }

    /// Does what follows from a round that has committed.
    fn finish(self, rooms: &Rooms) {
        for (room, charge) in self.opened {
            tracing::info!(room = %room.code, "room created");
            charge.into_iter().for_each(Charge::keep);
        }
        self.seeks.report(&rooms.shared.queue);
    }
}
