//! The calls of `TournamentService`, one line each.

use picafija::proto::{tournament_service_client::TournamentServiceClient, *};
use tonic::{Status, Streaming, transport::Channel};

use super::{Caller, soon};

pub fn round_robin(matches_per_pair: u32) -> CreateTournamentRequest {
    let format = TournamentFormat::RoundRobin.into();
    CreateTournamentRequest { format, matches_per_pair, ..Default::default() }
}

pub fn arena(duration_seconds: u32) -> CreateTournamentRequest {
    let format = TournamentFormat::Arena.into();
    CreateTournamentRequest { format, duration_seconds, ..Default::default() }
}

/// Each line of the standings, as a name and points.
pub fn table(tournament: &Tournament) -> Vec<(&str, u32)> {
    tournament.standings.iter().map(|line| (line.name.as_str(), line.points)).collect()
}

/// Makes a call that answers with a tournament.
macro_rules! ask {
    ($caller:ident.$method:ident($request:expr)) => {
        Ok($caller
            .tournaments()
            .$method($caller.request($request))
            .await?
            .into_inner()
            .tournament
            .unwrap())
    };
}

impl Caller {
    pub fn tournaments(&self) -> TournamentServiceClient<Channel> {
        TournamentServiceClient::new(self.channel.clone())
    }

    pub async fn create_tournament(
        &self,
        request: CreateTournamentRequest,
    ) -> Result<Tournament, Status> {
        ask!(self.create_tournament(request))
    }

    pub async fn join_tournament(&self, code: &str) -> Result<Tournament, Status> {
        ask!(
            self.join_tournament(JoinTournamentRequest { code: code.into(), ..Default::default() })
        )
    }

    pub async fn take_out(&self, code: &str, profile_id: &str) -> Result<Tournament, Status> {
        ask!(self.leave_tournament(LeaveTournamentRequest {
            code: code.into(),
            profile_id: profile_id.into()
        }))
    }

    pub async fn start_tournament(&self, code: &str) -> Result<Tournament, Status> {
        ask!(self.start_tournament(StartTournamentRequest { code: code.into() }))
    }

    pub async fn cancel_tournament(&self, code: &str) -> Result<Tournament, Status> {
        ask!(self.cancel_tournament(CancelTournamentRequest { code: code.into() }))
    }

    pub async fn tournament(&self, code: &str) -> Result<Tournament, Status> {
        ask!(self.get_tournament(GetTournamentRequest { code: code.into() }))
    }

    pub async fn list_tournaments(
        &self,
        request: ListTournamentsRequest,
    ) -> Result<ListTournamentsResponse, Status> {
        Ok(self.tournaments().list_tournaments(self.request(request)).await?.into_inner())
    }

    pub async fn live_rooms(&self, tournament_code: &str) -> Result<Vec<Room>, Status> {
        let request =
            ListLiveRoomsRequest { tournament_code: tournament_code.into(), page_size: 100 };
        Ok(self.tournaments().list_live_rooms(self.request(request)).await?.into_inner().rooms)
    }

    pub async fn watch_tournament(&self, code: &str) -> Result<Standings, Status> {
        let request = self.request(WatchTournamentRequest { code: code.into() });
        Ok(Standings(self.tournaments().watch_tournament(request).await?.into_inner()))
    }

    /// Follows a tournament until it is as wanted.
    pub async fn tournament_when(
        &self,
        code: &str,
        is_wanted: impl Fn(&Tournament) -> bool,
    ) -> Tournament {
        let mut stream = self.watch_tournament(code).await.unwrap();
        soon(async {
            loop {
                let tournament = stream.next().await.unwrap().expect("it was over first");
                if is_wanted(&tournament) {
                    return tournament;
                }
            }
        })
        .await
    }

    pub async fn final_standings(&self, code: &str) -> Tournament {
        self.tournament_when(code, |it| it.phase() == TournamentPhase::Ended).await
    }
}

#[derive(Debug)]
pub struct Standings(Streaming<WatchTournamentResponse>);

impl Standings {
    /// The next tournament that it sends, or `None` at its end.
    pub async fn next(&mut self) -> Result<Option<Tournament>, Status> {
        while let Some(message) = soon(self.0.message()).await? {
            if let Some(watch_tournament_response::Kind::Tournament(tournament)) = message.kind {
                return Ok(Some(tournament));
            }
        }
        Ok(None)
    }
}
