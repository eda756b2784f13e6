//! `TournamentService`. Each call checks its token, then its arguments, and only then asks a service.

mod arguments;
mod stream;
mod wire;

use std::sync::Arc;

use tonic::Request;

use self::{
    stream::TournamentStream,
    wire::{Extent, Viewing},
};
use super::{
    Callers, Calls, PlatformKeys,
    call::{Answer, Call},
    caller::NO_ROOM,
    error::ApiError,
};
use crate::{
    game::tournament::{Authority, Command},
    proto::{tournament_service_server::TournamentService, *},
    service::{Identity, Organiser, Services, TournamentStandings},
};

type Result<T> = std::result::Result<T, ApiError>;

pub struct TournamentApi {
    pub services: Arc<Services>,
    pub callers: Arc<Callers>,
    /// `None` if the server has no platform key.
    pub keys: Option<PlatformKeys>,
    pub calls: Calls,
}

impl TournamentApi {
    fn has_the_key(&self, call: &Call) -> bool {
        self.keys.as_ref().is_some_and(|keys| keys.admit(call).is_ok())
    }

    /// The caller of an RPC that needs no token.
    async fn viewer(&self, call: &Call) -> Result<Option<Authority>> {
        if self.has_the_key(call) {
            return Ok(Some(Authority::Platform));
        }
        Ok(self.callers.viewer(call, NO_ROOM).await?.map(Authority::Player))
    }

    /// The caller of an RPC that the platform key may make, or a player.
    async fn organiser(&self, call: &Call) -> Result<Organiser> {
        if self.has_the_key(call) {
            return Ok(Organiser::Platform);
        }
        self.callers.oneself(call).await.map(Organiser::Player)
    }

    /// The caller of an RPC that only a player can make. The key must not pass for a guest's token.
    async fn player(&self, call: &Call) -> Result<Identity> {
        if self.has_the_key(call) {
            return Err(ApiError::KeyIsNoPlayer);
        }
        self.callers.oneself(call).await
    }

    /// Carries out the command that the caller's authority makes.
    async fn organise(
        &self,
        call: &Call,
        code: &str,
        command: impl FnOnce(Authority) -> Result<Command>,
    ) -> Result<Option<Tournament>> {
        let caller = self.organiser(call).await?.authority();
        let code = arguments::code("code", code)?;
        let done = self.services.tournaments.command(call.source, code, caller, command(caller)?);
        Ok(self.whole(&*done.await?, Some(caller)))
    }

    /// A tournament with all of its standings.
    fn whole(
        &self,
        standings: &TournamentStandings,
        viewer: Option<Authority>,
    ) -> Option<Tournament> {
        let viewing = Viewing { viewer, now: self.services.clock.now() };
        Some(viewing.tournament(standings, Extent::Everyone))
    }
}

#[tonic::async_trait]
impl TournamentService for TournamentApi {
    type WatchTournamentStream = TournamentStream;

    async fn create_tournament(
        &self,
        request: Request<CreateTournamentRequest>,
    ) -> Answer<CreateTournamentResponse> {
        let handler = |call: Call, request: CreateTournamentRequest| async move {
            let organiser = self.organiser(&call).await?;
            let caller = organiser.authority();
            let plan = arguments::plan(&request, caller, call.source.arrived_at)?;
            let request_id = super::arguments::optional_id("request_id", &request.request_id)?;
            let created =
                self.services.tournaments.create(call.source, organiser, plan, request_id);
            Ok(CreateTournamentResponse { tournament: self.whole(&*created.await?, Some(caller)) })
        };
        self.calls.answer("CreateTournament", request, handler).await
    }

    async fn join_tournament(
        &self,
        request: Request<JoinTournamentRequest>,
    ) -> Answer<JoinTournamentResponse> {
        let handler = |call: Call, request: JoinTournamentRequest| async move {
            let caller = self.player(&call).await?;
            let code = arguments::code("code", &request.code)?;
            let name = super::arguments::name("player_name", &request.player_name)?;
            let joined = self.services.tournaments.join(call.source, code, &caller, &name).await?;
            Ok(JoinTournamentResponse {
                tournament: self.whole(&joined, Some(Authority::Player(caller.key))),
            })
        };
        self.calls.answer("JoinTournament", request, handler).await
    }

    async fn leave_tournament(
        &self,
        request: Request<LeaveTournamentRequest>,
    ) -> Answer<LeaveTournamentResponse> {
        let handler = |call: Call, request: LeaveTournamentRequest| async move {
            let command = |caller| arguments::departure(&request.profile_id, caller);
            Ok(LeaveTournamentResponse {
                tournament: self.organise(&call, &request.code, command).await?,
            })
        };
        self.calls.answer("LeaveTournament", request, handler).await
    }

    async fn start_tournament(
        &self,
        request: Request<StartTournamentRequest>,
    ) -> Answer<StartTournamentResponse> {
        let handler = |call: Call, request: StartTournamentRequest| async move {
            let command = |caller| Ok(Command::Start(caller));
            Ok(StartTournamentResponse {
                tournament: self.organise(&call, &request.code, command).await?,
            })
        };
        self.calls.answer("StartTournament", request, handler).await
    }

    async fn cancel_tournament(
        &self,
        request: Request<CancelTournamentRequest>,
    ) -> Answer<CancelTournamentResponse> {
        let handler = |call: Call, request: CancelTournamentRequest| async move {
            let command = |caller| Ok(Command::Cancel(caller));
            Ok(CancelTournamentResponse {
                tournament: self.organise(&call, &request.code, command).await?,
            })
        };
        self.calls.answer("CancelTournament", request, handler).await
    }

    async fn get_tournament(
        &self,
        request: Request<GetTournamentRequest>,
    ) -> Answer<GetTournamentResponse> {
        let handler = |call: Call, request: GetTournamentRequest| async move {
            let viewer = self.viewer(&call).await?;
            let code = arguments::code("code", &request.code)?;
            let standings = self.services.tournaments.look(call.source, code, viewer).await?;
            Ok(GetTournamentResponse { tournament: self.whole(&standings, viewer) })
        };
        self.calls.answer("GetTournament", request, handler).await
    }

    async fn watch_tournament(
        &self,
        request: Request<WatchTournamentRequest>,
    ) -> Answer<TournamentStream> {
        let handler = |call: Call, request: WatchTournamentRequest| async move {
            let viewer = self.viewer(&call).await?;
            let code = arguments::code("code", &request.code)?;
            let subscription = self.services.tournaments.watch(call.source, code, viewer).await?;
            Ok(stream::of(subscription, viewer, self.services.clock.clone(), &call))
        };
        self.calls.answer("WatchTournament", request, handler).await
    }

    async fn list_tournaments(
        &self,
        request: Request<ListTournamentsRequest>,
    ) -> Answer<ListTournamentsResponse> {
        let handler = |call: Call, request: ListTournamentsRequest| async move {
            let viewer = self.viewer(&call).await?;
            let filter = arguments::filter(&request, viewer)?;
            let player = viewer.and_then(Authority::player);
            let (outlines, next) =
                self.services.tournaments.list(call.source, player, filter).await?;
            let viewing = Viewing { viewer, now: self.services.clock.now() };
            Ok(ListTournamentsResponse {
                tournaments: outlines.iter().map(|outline| viewing.outline(outline)).collect(),
                next_page_token: wire::page_token(next),
            })
        };
        self.calls.answer("ListTournaments", request, handler).await
    }

    async fn list_live_rooms(
        &self,
        request: Request<ListLiveRoomsRequest>,
    ) -> Answer<ListLiveRoomsResponse> {
        let handler = |call: Call, request: ListLiveRoomsRequest| async move {
            let viewer = self.viewer(&call).await?;
            let (live_rooms, count) =
                (&self.services.live_rooms, super::arguments::page_size(request.page_size));
            let rooms = if request.tournament_code.is_empty() {
                live_rooms.between_strangers(call.source, count).await?
            } else {
                let code = arguments::code("tournament_code", &request.tournament_code)?;
                live_rooms.of_tournament(call.source, code, viewer, count).await?
            };
            Ok(ListLiveRoomsResponse { rooms: rooms.into_iter().map(super::wire::room).collect() })
        };
        self.calls.answer("ListLiveRooms", request, handler).await
    }
}
