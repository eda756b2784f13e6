//! What happens outside any one room: opening, finding and listing them.

use rand::RngExt;

use super::{Result, RoomError, Rooms, Snapshot, World};
use crate::{
    game::{Code, Command, Match, Phase, Player, PlayerKey, Refusal, RoomCode, Secret, Setup},
    limits,
    store::{self, Alarm, NewRoom, Query, RoomId, StoreError, StoredRoom, Ticket},
};

impl World {
    pub(super) fn room_code(&self) -> RoomCode {
        RoomCode::from_random(self.random.draw(|rng| rng.random()))
    }

    /// A room, not yet stored, with whatever it needs of chance.
    pub(super) fn new_room(&self, code: RoomCode, setup: Setup, players: &[Player]) -> NewRoom {
        let (computer_seed, secret) = self.random.draw(|rng| {
            let mut codes =
                rng.random_iter::<u16>().filter_map(|number| Code::from_number(number.into()));
            let secret = Secret::new(codes.next().expect("it never runs out"));
            (rng.random(), secret)
        });
        let setup = Setup { computer_seed, ..setup };
        let (game, log) = Match::open(setup, players, secret, self.clock.now());
        NewRoom { code, setup, log, alarm: Alarm::between(None, game.alarm()) }
    }
}

impl Rooms {
    /// Stores a new room, and shows it to its first player. Its actor starts with its first call.
    pub async fn create(&self, setup: Setup, players: &[Player]) -> Result<Snapshot> {
        let store = self.store()?;
        let create = |room: NewRoom| async move { store.create(&room).await.map(|()| room) };
        let room = self.with_free_code(setup, players, create).await?;
        tracing::info!(room = %room.code, "room created");
        let viewer = players.first().map(|player| player.key);
        Ok(self.snapshot(room.code, &Match::replay(room.setup, &room.log), viewer))
    }

    /// The room that has the ticket's id, new if need be, and the ticket that it was made with.
    pub async fn create_once(
        &self,
        ticket: &Ticket,
        setup: Setup,
        players: &[Player],
    ) -> Result<(RoomId, Snapshot, Ticket)> {
        let store = self.store()?;
        let create = |room| async move { store.create_once(ticket, &room).await };
        let (room, ticket) = self.with_free_code(setup, players, create).await?;
        tracing::info!(room = %room.code, "room given to the platform");
        Ok((room.id, self.snapshot(room.code, &Match::replay(room.setup, &room.log), None), ticket))
    }

    /// The store picks the room. Joining it then changes nothing if the player has a seat there.
    /// Says too whether the room was opened just now.
    pub async fn find_match(&self, setup: Setup, player: Player) -> Result<(Snapshot, bool)> {
        let store = self.store()?;
        let find = |otherwise: NewRoom| async move {
            store.find_match(&otherwise).await.map(|code| (code, code == otherwise.code))
        };
        for _ in 0..limits::APPEND_TRIES {
            let (code, is_new) =
                self.with_free_code(setup, std::slice::from_ref(&player), find).await?;
            match self.play(code, player.key, Command::Join(player.profile.clone())).await {
                // It filled or ended just now, and the store no longer offers it.
                Err(RoomError::Refused(Refusal::RoomFull | Refusal::MatchOver)) => {}
                Ok(room) if matches!(room.view.phase, Phase::Ended(_)) => {}
                joined => return Ok((joined?, is_new)),
            }
        }
        Err(RoomError::Busy)
    }

    /// It wakes no room, so a flood of these takes no memory.
    pub async fn has_seat(&self, code: RoomCode, player: PlayerKey) -> Result<bool> {
        if self.shared.directory.has_seat(code, player) {
            return Ok(true);
        }
        let stored = self.store()?.load(code).await?;
        Ok(stored
            .is_some_and(|room| Match::replay(room.setup, &room.log).seat_of(player).is_some()))
    }

    /// A page of rooms, read from the store without waking any, and where the next begins.
    pub async fn list(
        &self,
        query: Query,
        viewer: Option<PlayerKey>,
    ) -> Result<(Vec<Snapshot>, Option<RoomId>)> {
        let page = self.store()?.list(query).await?;
        let snapshot = |room: &StoredRoom| {
            self.snapshot(room.code, &Match::replay(room.setup, &room.log), viewer)
        };
        Ok((page.rooms.iter().map(snapshot).collect(), page.next))
    }

    /// Offers `write` a new room, and another for as long as the code turns out to be taken.
    async fn with_free_code<T, F: Future<Output = store::Result<T>>>(
        &self,
        setup: Setup,
        players: &[Player],
        write: impl Fn(NewRoom) -> F,
    ) -> Result<T> {
        let world = self.world();
        for _ in 0..limits::ROOM_CODE_TRIES {
            match write(world.new_room(world.room_code(), setup, players)).await {
                Err(StoreError::Conflict) => {}
                written => return Ok(written?),
            }
        }
        Err(RoomError::StorageUnavailable)
    }

    fn snapshot(&self, code: RoomCode, game: &Match, viewer: Option<PlayerKey>) -> Snapshot {
        let (view, connected) = (game.view(viewer), self.shared.directory.connected(code));
        Snapshot { code, view, connected, now: self.world().clock.now() }
    }
}
