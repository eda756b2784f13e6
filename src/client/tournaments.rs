//! Tournaments. Every call is safe to repeat. A client whose token is the platform key can make them
//! too, and is then every tournament's organiser.

use futures_util::StreamExt;
use tonic::transport::Channel;

use super::{
    Client, Error, Result, Resuming,
    game::{call, random_text},
    link::{Link, present},
    play::Messages,
    resume::Resumable,
    retry::Repeat,
};
use crate::proto::{
    tournament_service_client::TournamentServiceClient, watch_tournament_response::Kind, *,
};

fn service(link: &Link) -> TournamentServiceClient<Channel> {
    TournamentServiceClient::with_origin(link.channel.clone(), link.origin.clone())
}

impl Client {
    /// Creates a tournament. An empty `request_id` is given a random one, so retries make only one.
    pub async fn create_tournament(
        &self,
        mut request: CreateTournamentRequest,
    ) -> Result<Tournament> {
        if request.request_id.is_empty() {
            request.request_id = random_text();
        }
        present(call!(self.create_tournament(request), Repeat::Safe).tournament)
    }

    /// Enters a tournament, under `name` or else under the profile's. Its matches then come through
    /// [`Client::inbox`].
    pub async fn join_tournament(&self, code: &str, name: &str) -> Result<Tournament> {
        let request = JoinTournamentRequest { code: code.into(), player_name: name.into() };
        present(call!(self.join_tournament(request), Repeat::Safe).tournament)
    }

    /// Leaves a tournament, with an empty `profile_id`. Its organiser may name a player to take out.
    pub async fn leave_tournament(&self, code: &str, profile_id: &str) -> Result<Tournament> {
        let request = LeaveTournamentRequest { code: code.into(), profile_id: profile_id.into() };
        present(call!(self.leave_tournament(request), Repeat::Safe).tournament)
    }

    /// Starts a tournament of one's own.
    pub async fn start_tournament(&self, code: &str) -> Result<Tournament> {
        let request = StartTournamentRequest { code: code.into() };
        present(call!(self.start_tournament(request), Repeat::Safe).tournament)
    }

    /// Calls off a tournament of one's own.
    pub async fn cancel_tournament(&self, code: &str) -> Result<Tournament> {
        let request = CancelTournamentRequest { code: code.into() };
        present(call!(self.cancel_tournament(request), Repeat::Safe).tournament)
    }

    /// Reads a tournament, with all of its standings.
    pub async fn get_tournament(&self, code: &str) -> Result<Tournament> {
        let request = GetTournamentRequest { code: code.into() };
        present(call!(self.get_tournament(request), Repeat::Safe).tournament)
    }

    /// Follows a tournament to its end, through any break. Its standings are the first 50, and one's own.
    pub fn watch_tournament(&self, code: &str) -> Resuming<Tournament> {
        WatchTournamentRequest { code: code.into() }.follow(self.0.clone())
    }

    /// A page of tournaments, newest first.
    pub async fn list_tournaments(
        &self,
        request: ListTournamentsRequest,
    ) -> Result<ListTournamentsResponse> {
        Ok(call!(self.list_tournaments(request), Repeat::Safe))
    }

    /// Matches that are under way, in a tournament or between strangers.
    pub async fn list_live_rooms(&self, request: ListLiveRoomsRequest) -> Result<Vec<Room>> {
        Ok(call!(self.list_live_rooms(request), Repeat::Safe).rooms)
    }
}

impl Resumable for WatchTournamentRequest {
    type Message = WatchTournamentResponse;
    type Item = Tournament;

    async fn open(&mut self, link: &Link) -> Result<Messages<WatchTournamentResponse>> {
        let request = link.request(self.clone())?;
        Ok(service(link).watch_tournament(request).await?.into_inner().boxed())
    }

    fn advance(&mut self, message: WatchTournamentResponse) -> Option<Tournament> {
        match message.kind? {
            Kind::Tournament(tournament) => Some(tournament),
            Kind::Heartbeat(_) => None,
        }
    }

    fn interrupted(_: Error) -> Option<Tournament> {
        None
    }
}
