//! Meeting a stranger: by a seek that lasts as long as its stream, or by `FindMatch`'s single calls.

use std::sync::Arc;

use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::{
    ClientAddress, Context, Identity, Result, RoomError, SearchNews, Snapshot, Source, Update,
    Watch,
};
use crate::{
    actors::{Finder, Found, Search},
    game::{Command, Id, Name, Origin, PlayerKey, Refusal, RoomCode, Rules, Stage},
    limits,
    rate_limit::Charge,
    store::{RequestKey, RoomId, Transaction},
    tally::{Counted, Full, Tally},
};

pub struct QuickMatch {
    context: Arc<Context>,
    seeks_by_address: Arc<Tally<ClientAddress>>,
    seeks_by_player: Arc<Tally<PlayerKey>>,
}

/// A caller's open seek. Dropping it ends the search.
pub struct Seeking {
    search: Search,
    /// The price of the room, which is given back unless the search finds one.
    charge: Option<Charge>,
    _counted: (Counted<ClientAddress>, Counted<PlayerKey>),
}

impl QuickMatch {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self {
            context,
            seeks_by_address: Tally::new(limits::SEEKS, limits::SEEKS_PER_ADDRESS),
            seeks_by_player: Tally::new(limits::SEEKS, limits::SEEKS_PER_PLAYER),
        }
    }

    /// Begins a search for an opponent.
    pub async fn seek(
        &self,
        source: Source,
        caller: &Identity,
        name: &Name,
        rules: Rules,
        rated: bool,
    ) -> Result<Seeking> {
        let context = &*self.context;
        let refusal = |full| match full {
            Full::InAll => RoomError::Busy,
            Full::ForKey => RoomError::TooManyStreams,
        };
        let by_address = self.seeks_by_address.open(source.address).map_err(refusal)?;
        let by_player = self.seeks_by_player.open(Some(caller.key)).map_err(refusal)?;
        context.enrol(source, caller).await?;
        let player = context.seated(caller, name).await?;
        let charge = Some(context.payer(source).reserve()?);
        let setup = context.defaults.setup(rules, Origin::Seek, rated);
        let search = context.matchmaker.seek(player, setup)?;
        Ok(Seeking { search, charge, _counted: (by_address, by_player) })
    }

    /// Seats the caller with whoever has waited longest under `rules`, or in a new room to wait in.
    pub async fn find(
        &self,
        source: Source,
        caller: &Identity,
        name: &Name,
        rules: Rules,
        request_id: Option<Id>,
    ) -> Result<Snapshot> {
        let context = self.context.clone();
        context.rooms.check_open()?;
        let finder = Finder {
            player: context.seated(caller, name).await?,
            setup: context.defaults.setup(rules, Origin::Listed, false),
            payer: context.payer(source),
            request: request_id.map(|id| RequestKey::new(caller.key, "find", &id)),
            turned_away_from: None,
            hung_up: CancellationToken::new(),
        };
        let _on_hanging_up = finder.hung_up.clone().drop_guard();
        // Detached, so that a caller who hangs up leaves no seat held and no move half made.
        self.context.detached.run(Finding { context, source, finder, left: None }.run()).await
    }
}

impl Seeking {
    /// The next message, or `None` after the room. Cancelling it loses nothing.
    pub async fn next(&mut self) -> Result<Option<SearchNews>> {
        let news = self.search.next().await?;
        if let Some(SearchNews::Seated(_)) = news {
            self.charge.take().into_iter().for_each(Charge::keep);
        }
        Ok(news)
    }
}

/// One call of `FindMatch`.
struct Finding {
    context: Arc<Context>,
    source: Source,
    finder: Finder,
    /// An empty room of the finder's that this call has called off.
    left: Option<RoomCode>,
}

impl Finding {
    async fn run(mut self) -> Result<Snapshot> {
        for _ in 0..limits::CONFLICT_TRIES {
            let found = self.context.matchmaker.find(self.finder.clone()).await?;
            if self.finder.hung_up.is_cancelled() && found.leaves.or(self.left).is_none() {
                self.release_seat(found.code).await?;
                // Nobody reads this answer.
                return Err(RoomError::Busy.into());
            }
            let Some(room) = self.go_to(found).await? else {
                self.finder.turned_away_from = Some(found.code);
                continue;
            };
            self.redirect_requests_to(room.code).await?;
            let is_alone = room.view.phase.stage() == Stage::Waiting;
            return if found.expects_a_seeker && is_alone {
                self.wait_in(room).await
            } else {
                Ok(room)
            };
        }
        Err(RoomError::Busy.into())
    }

    /// Takes the seat that the matchmaker has chosen. `None` if it must choose again.
    async fn go_to(&mut self, found: Found) -> Result<Option<Snapshot>> {
        if let Some(own) = found.leaves {
            match self.play(own, Command::LeaveEmptyRoom).await {
                Ok(_) | Err(RoomError::NotFound) => self.left = Some(own),
                Err(RoomError::Damaged) => self.unlist(own).await?,
                // Someone has just joined them there.
                Err(RoomError::Refused(_)) => return Ok(None),
                Err(error) => return Err(error.into()),
            }
        }
        match self.play(found.code, Command::Join(self.finder.player.nameplate.clone())).await {
            Ok(room) if found.is_repeat || room.view.phase.stage() != Stage::Ended => {
                return Ok(Some(room));
            }
            // It filled or ended just now.
            Ok(_) | Err(RoomError::Refused(Refusal::RoomFull | Refusal::MatchOver)) => {}
            Err(RoomError::NotFound) => {}
            Err(RoomError::Damaged) => self.unlist(found.code).await?,
            Err(error) => return Err(error.into()),
        }
        Ok(None)
    }

    /// Gives a seeker who is on their way a moment to sit down.
    async fn wait_in(&self, room: Snapshot) -> Result<Snapshot> {
        let rooms = &self.context.rooms;
        let watch = Watch { after: Some(room.view.seq), ..Watch::default() };
        let mut subscription = rooms.watch(room.code, watch).await?;
        let an_event =
            async { while let Ok(Some(Update::Presence(_))) = subscription.next().await {} };
        _ = timeout(limits::SEEKER_PATIENCE, an_event).await;
        Ok(rooms.look(room.code, Some(self.finder.player.key)).await?)
    }

    async fn play(
        &self,
        code: RoomCode,
        command: Command,
    ) -> std::result::Result<Snapshot, RoomError> {
        let (player, arrived_at) = (self.finder.player.key, self.source.arrived_at);
        Ok(self.context.rooms.play(code, player, command, arrived_at).await?.room)
    }

    /// Has a repeat of any request that was answered with the room that they left get this one.
    async fn redirect_requests_to(&self, code: RoomCode) -> Result<()> {
        let Some(left) = self.left else { return Ok(()) };
        let Some(to) = self.context.world.store.outline(code).await? else { return Ok(()) };
        self.change(left, |transaction, from| transaction.move_requests(from, to.id)).await
    }

    /// Offers again any seat that is held for the finder in a room.
    async fn release_seat(&self, code: RoomCode) -> Result<()> {
        let player = self.finder.player.key;
        self.change(code, |transaction, room| transaction.release_seat(room, player)).await
    }

    /// Stops offering a damaged room, which would otherwise fail every finder who is sent to it.
    async fn unlist(&self, code: RoomCode) -> Result<()> {
        self.change(code, Transaction::remove_listing).await
    }

    /// Commits a change to the rows beside a room's log, if the room is still there.
    async fn change(
        &self,
        code: RoomCode,
        add: impl FnOnce(&mut Transaction, RoomId),
    ) -> Result<()> {
        let store = &self.context.world.store;
        let Some(room) = store.outline(code).await? else { return Ok(()) };
        let mut transaction = Transaction::default();
        add(&mut transaction, room.id);
        Ok(store.commit(transaction).await?)
    }
}
