//! Creating, joining, running and following tournaments.

use std::sync::Arc;

use super::{
    Context, Identity, Result, RoomError, ServiceError, Source, TournamentFilter, TournamentId,
    TournamentOutline, TournamentStandings, TournamentSubscription, throttle::Throttle,
};
use crate::{
    actors::TournamentError,
    game::{
        Id, Name, PlayerKey,
        tournament::{Authority, Command, Plan, Tournament, TournamentCode},
    },
    limits,
    store::{RequestKey, StoreError, Transaction},
};

/// Who creates a tournament.
pub enum Organiser {
    Platform,
    Player(Identity),
}

pub struct Tournaments {
    context: Arc<Context>,
    lists: Throttle,
}

impl Organiser {
    pub fn authority(&self) -> Authority {
        match self {
            Self::Platform => Authority::Platform,
            Self::Player(identity) => Authority::Player(identity.key),
        }
    }
}

impl Tournaments {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, lists: Throttle::default() }
    }

    /// Creates a tournament. A repeat with the same `request_id` gets the same one.
    pub async fn create(
        &self,
        source: Source,
        organiser: Organiser,
        plan: Plan,
        request_id: Option<Id>,
    ) -> Result<Arc<TournamentStandings>> {
        self.context.rooms.check_open()?;
        let creation =
            Creation { context: self.context.clone(), source, organiser, plan, request_id };
        let code = self.context.detached.run(creation.run()).await?;
        Ok(self.context.tournaments.look(code).await?)
    }

    /// Enters the caller, under `name` or else under their profile's.
    pub async fn join(
        &self,
        source: Source,
        code: TournamentCode,
        caller: &Identity,
        name: &Name,
    ) -> Result<Arc<TournamentStandings>> {
        self.look(source, code, Some(Authority::Player(caller.key))).await?;
        self.context.enrol(source, caller).await?;
        let player = self.context.seated(caller, name).await?;
        Ok(self.context.tournaments.command(code, Command::Join(player)).await?)
    }

    /// Carries out any other command of a caller's.
    pub async fn command(
        &self,
        source: Source,
        code: TournamentCode,
        caller: Authority,
        command: Command,
    ) -> Result<Arc<TournamentStandings>> {
        self.look(source, code, Some(caller)).await?;
        Ok(self.context.tournaments.command(code, command).await?)
    }

    /// Reads a tournament.
    pub async fn look(
        &self,
        source: Source,
        code: TournamentCode,
        viewer: Option<Authority>,
    ) -> Result<Arc<TournamentStandings>> {
        self.context.look_at_tournament(source, code, viewer).await
    }

    /// Opens a stream on a tournament.
    pub async fn watch(
        &self,
        source: Source,
        code: TournamentCode,
        viewer: Option<Authority>,
    ) -> Result<TournamentSubscription> {
        self.look(source, code, viewer).await?;
        Ok(self.context.tournaments.watch(code, viewer.and_then(Authority::player)).await?)
    }

    /// A page of tournaments, and what the next page comes before.
    pub async fn list(
        &self,
        source: Source,
        viewer: Option<PlayerKey>,
        filter: TournamentFilter,
    ) -> Result<(Vec<TournamentOutline>, Option<TournamentId>)> {
        let _permit = self.lists.permit(source.asker(viewer)).await?;
        self.context.rooms.check_open()?;
        Ok(self.context.world.store.tournaments(filter).await?)
    }
}

impl Context {
    /// Reads a tournament for a caller. As with rooms, an unknown code is paid for, and an address
    /// that is past its limit reaches only the tournaments that its caller has a part in.
    pub(super) async fn look_at_tournament(
        &self,
        source: Source,
        code: TournamentCode,
        viewer: Option<Authority>,
    ) -> Result<Arc<TournamentStandings>> {
        let has_a_part = |standings: &Arc<TournamentStandings>| {
            let tournament = &standings.stored.tournament;
            let has_joined =
                viewer.and_then(|viewer| tournament.entrant_of(viewer.player()?)).is_some();
            has_joined || viewer.is_some_and(|viewer| viewer.covers(tournament.organiser))
        };
        let payer = self.payer(source);
        let allowance = payer.check();
        let looked = self.tournaments.look(code).await;
        if !looked.as_ref().is_ok_and(has_a_part) {
            allowance?;
        }
        if let Err(TournamentError::Failed(RoomError::NotFound)) = looked {
            payer.charge_unknown_code(code.0);
        }
        Ok(looked?)
    }
}

/// The creation of one tournament.
struct Creation {
    context: Arc<Context>,
    source: Source,
    organiser: Organiser,
    plan: Plan,
    request_id: Option<Id>,
}

impl Creation {
    /// Creates the tournament, and tries again after a conflict. A conflict means that the code or
    /// the id was taken, that a repeat of the request came first, or that the organiser has just
    /// been banned.
    async fn run(self) -> Result<TournamentCode> {
        let Context { world, .. } = &*self.context;
        let organiser = self.organiser.authority().player();
        // No token stands for the computer, so its key can stand for the platform.
        let asker = organiser.unwrap_or(PlayerKey::COMPUTER);
        let request = self.request_id.as_ref().map(|id| RequestKey::new(asker, "tournament", id));
        // Held until the commit, so that their next tournament counts this one.
        let _lock = self.context.lock_player(asker).await;
        for _ in 0..limits::CONFLICT_TRIES {
            if let Some(request) = request
                && let Some(code) = world.store.tournament_of_request(request).await?
            {
                return Ok(code);
            }
            self.check().await?;
            let charge =
                organiser.map(|_| self.context.payer(self.source).reserve()).transpose()?;
            let (id, code) = (TournamentId(world.next_id().0), TournamentCode(world.room_code()));
            let mut transaction = Transaction::default();
            transaction.create_tournament(
                id,
                code,
                &Tournament::new(self.plan.clone(), organiser),
                request,
            );
            if let Some(organiser) = organiser {
                transaction.forbid_if_barred(organiser);
                transaction.ensure_profile(organiser);
            }
            match world.store.commit(transaction).await {
                Err(StoreError::Conflict) => continue,
                committed => committed?,
            }
            if let Some(charge) = charge {
                charge.keep();
            }
            tracing::info!(tournament = %code, "tournament created");
            return Ok(code);
        }
        Err(RoomError::StorageUnavailable.into())
    }

    /// Makes the checks that a repeat is spared, since their outcome may have changed since the
    /// first request.
    async fn check(&self) -> Result<()> {
        let world = &self.context.world;
        if !self.plan.starts_within_reach() {
            return Err(ServiceError::StartOutOfReach);
        }
        let Some(organiser) = self.organiser.authority().player() else { return Ok(()) };
        if world.profile(organiser).await?.is_barred() {
            return Err(RoomError::Banned.into());
        }
        if world.store.unfinished_tournaments_by(organiser).await?
            >= limits::TOURNAMENTS_PER_ORGANISER
        {
            return Err(ServiceError::TooManyTournaments);
        }
        Ok(())
    }
}
