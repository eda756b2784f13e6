//! One try at moving a tournament on. It gathers what the rules need to know, records what they
//! decide, and commits that as one entry, together with the rooms that the entry opens.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use futures_util::future::{join_all, try_join_all};

use super::actor::Request;
use crate::{
    actors::{Shared, catch_up::logged},
    game::{
        BySeat, Nameplate, Player, RoomCode, Seat, Time, Uptime,
        tournament::{Departure, Entrant, Entry, Event, MatchEnding, Number, Refusal, Tournament},
    },
    store::{AlarmChange, Result, StoreError, StoredTournament, Transaction},
};

/// For each request, whether the rules took it.
pub type Rulings = Vec<std::result::Result<(), Refusal>>;

pub struct Step<'a> {
    shared: &'a Shared,
    before: &'a Arc<StoredTournament>,
    /// Whether the tournament's alarm has rung.
    has_rung: bool,
    now: Time,
    uptime: Uptime,
    /// What has been decided so far, and the tournament with that applied.
    events: Vec<Event>,
    tournament: Tournament,
    /// The rooms that those events open.
    transaction: Transaction,
}

impl<'a> Step<'a> {
    pub(super) fn begin(
        shared: &'a Shared,
        before: &'a Arc<StoredTournament>,
        has_rung: bool,
    ) -> Self {
        Self {
            shared,
            before,
            has_rung,
            now: shared.world.clock.now(),
            uptime: shared.uptime.status().uptime,
            events: Vec::new(),
            tournament: before.tournament.clone(),
            transaction: Transaction::default(),
        }
    }

    /// Decides all that is due. If it `audits`, it reads the room of every live match, and not only
    /// those that are reported to have ended.
    pub async fn decide(&mut self, requests: &[&Request], audits: bool) -> Result<Rulings> {
        self.record(self.tournament.overdue(self.now, self.uptime));
        let is_closing = self.has_rung && self.tournament.has_run_its_time(self.uptime);
        let mut rooms: BTreeSet<_> = self.tournament.live_matches().keys().copied().collect();
        if !audits && !is_closing {
            rooms = &rooms
                & &requests.iter().flat_map(|request| request.ended_rooms()).copied().collect();
        }
        self.score(rooms).await?;
        if is_closing {
            self.record(vec![Event::Ended]);
        }
        let rulings = requests.iter().map(|request| self.rule_on(request)).collect();
        self.open_matches().await?;
        if self.tournament.has_played_all() {
            self.record(vec![Event::Ended]);
        }
        Ok(rulings)
    }

    /// Stores what was decided, and gives the tournament as it then is.
    pub async fn commit(self) -> Result<Arc<StoredTournament>> {
        let Self { shared, before, has_rung, now, events, tournament, mut transaction, .. } = self;
        let alarm = match (before.tournament.alarm(now), tournament.alarm(now)) {
            (None, _) if has_rung => AlarmChange::Clear,
            (old, new) => AlarmChange::between(old, new, has_rung),
        };
        transaction.change_alarm(before.id.log(), alarm, now);
        if events.is_empty() {
            if has_rung {
                transaction.require_head(before.id.log(), before.head);
                shared.world.store.commit(transaction).await?;
            }
            return Ok(before.clone());
        }
        let head =
            transaction.append_to_tournament(before, &Entry { time: now, events }, &tournament);
        shared.world.store.commit(transaction).await?;
        if tournament.phase() != before.tournament.phase() {
            tracing::info!(tournament = %before.code, phase = ?tournament.phase(), "tournament moved on");
        }
        Ok(Arc::new(StoredTournament { id: before.id, code: before.code, head, tournament }))
    }

    fn record(&mut self, events: Vec<Event>) {
        events.iter().for_each(|event| self.tournament.apply(event, self.now));
        self.events.extend(events);
    }

    fn rule_on(&mut self, request: &Request) -> std::result::Result<(), Refusal> {
        if let Request::Command(command) = request {
            self.record(self.tournament.decide(command, self.now, self.uptime)?);
        }
        Ok(())
    }

    /// Scores the matches in `rooms` that have ended, in the order that they did.
    async fn score(&mut self, rooms: BTreeSet<RoomCode>) -> Result<()> {
        let endings = try_join_all(rooms.iter().map(|&room| self.ending_of(room))).await?;
        let mut ended: Vec<_> = rooms
            .into_iter()
            .zip(endings)
            .filter_map(|(room, ending)| Some((room, ending?)))
            .collect();
        ended.sort_by_key(|(_, ending)| ending.ended_at);
        for (room, ending) in ended {
            self.record(self.tournament.score(room, ending));
        }
        Ok(())
    }

    /// How a room's match ended, or `None` if it goes on.
    async fn ending_of(&self, room: RoomCode) -> Result<Option<MatchEnding>> {
        match self.shared.world.store.room_in_bulk(room).await {
            Ok(Some(stored)) => Ok(MatchEnding::of(&stored.game)),
            Ok(None) => Ok(Some(MatchEnding::void(self.now))),
            Err(error @ StoreError::Damaged(_)) => {
                logged(room, error);
                Ok(Some(MatchEnding::void(self.now)))
            }
            Err(error) => Err(error),
        }
    }

    /// Opens a room for each pair that can play. A player who turns out to be barred is taken out,
    /// and the pairs are chosen again.
    async fn open_matches(&mut self) -> Result<()> {
        loop {
            self.record(self.tournament.forfeits());
            let pairs = self.tournament.pairs(&self.online().await, self.now);
            let numbers: BTreeSet<_> = pairs.iter().flat_map(|pair| [pair.one, pair.two]).collect();
            let seated = try_join_all(numbers.iter().map(|&number| self.seated(number))).await?;
            let mut players = BTreeMap::new();
            let mut departures = Vec::new();
            for (entrant, player) in numbers.into_iter().zip(seated) {
                match player {
                    Some(player) => _ = players.insert(entrant, player),
                    None => departures.push(Event::Left { entrant, why: Departure::Barred }),
                }
            }
            if departures.is_empty() {
                for pair in pairs {
                    self.open_match(pair, Seat::BOTH.map(|seat| players[&pair[seat]].clone()));
                }
                return Ok(());
            }
            self.record(departures);
        }
    }

    /// The free players of an arena who are online.
    async fn online(&self) -> Vec<Number> {
        let if_online = async |entrant: &Entrant| {
            let is_online = self.shared.roster.is_online(entrant.player.key.profile_id()?).await;
            is_online.then_some(entrant.number)
        };
        let free = self.tournament.free_in_arena(self.now);
        join_all(free.into_iter().map(if_online)).await.into_iter().flatten().collect()
    }

    /// An entrant as they sit down, with the rating that they have now. `None` if they are barred.
    async fn seated(&self, number: Number) -> Result<Option<Player>> {
        let Player { key, nameplate } = &self.tournament.entrant(number).player;
        let profile = self.shared.world.profile(*key).await?;
        let nameplate = Nameplate { rating: Some(profile.rating.points()), ..nameplate.clone() };
        Ok((!profile.is_barred() && !key.is_erased()).then_some(Player { key: *key, nameplate }))
    }

    fn open_match(&mut self, entrants: BySeat<Number>, players: [Player; 2]) {
        let world = &self.shared.world;
        let setup = self.tournament.plan.setup(self.before.code);
        let room = world.new_room(world.room_code(), setup, &players);
        self.transaction.open_room(&room);
        self.record(vec![Event::Paired { room: room.code, entrants }]);
    }
}
