//! A platform's client: making matches, and reading their results.

use std::fmt;

use futures_util::StreamExt;
use tonic::transport::Channel;

use super::{
    Error, Options, Result, Resuming,
    game::call,
    link::{Link, present},
    play::Messages,
    resume::Resumable,
    retry::Repeat,
};
use crate::proto::{platform_service_client::PlatformServiceClient, results_response::Kind, *};

/// A platform's backend, or whoever else has the server's key. Each of its calls is retried, except
/// [`Platform::create_player`].
#[derive(Clone)]
pub struct Platform(pub(super) Link);

fn service(link: &Link) -> PlatformServiceClient<Channel> {
    PlatformServiceClient::with_origin(link.channel.clone(), link.origin.clone())
}

impl Platform {
    /// With the server's platform key. It connects on its first call, within a tokio runtime.
    pub fn new(url: &str, key: &str, options: Options) -> Result<Self> {
        Link::new(url, key.into(), options).map(Self)
    }

    /// Opens a room with both players seated.
    pub async fn create_match(&self, request: CreateMatchRequest) -> Result<CreateMatchResponse> {
        Ok(call!(self.create_match(request), Repeat::Safe))
    }

    /// A page of rooms, newest first.
    pub async fn list_rooms(&self, request: ListRoomsRequest) -> Result<ListRoomsResponse> {
        Ok(call!(self.list_rooms(request), Repeat::Safe))
    }

    /// Ends a match with no winner.
    pub async fn abort_match(&self, room: &str) -> Result<Room> {
        present(
            call!(self.abort_match(AbortMatchRequest { room_code: room.into() }), Repeat::Safe)
                .room,
        )
    }

    /// Every result after the one with this cursor, or with an empty one from the oldest. It waits
    /// for more, and never ends by itself.
    pub fn results(&self, after_cursor: &str) -> Resuming<MatchResult> {
        ResultsRequest { after_cursor: after_cursor.into() }.follow(self.0.clone())
    }
}

impl fmt::Debug for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Platform").field("server", &self.0.origin).finish_non_exhaustive()
    }
}

impl Resumable for ResultsRequest {
    type Message = ResultsResponse;
    type Item = MatchResult;

    async fn open(&mut self, link: &Link) -> Result<Messages<ResultsResponse>> {
        let request = link.request(self.clone())?;
        Ok(service(link).results(request).await?.into_inner().boxed())
    }

    fn advance(&mut self, message: ResultsResponse) -> Option<MatchResult> {
        let Kind::Result(result) = message.kind? else { return None };
        self.after_cursor.clone_from(&result.cursor);
        Some(result)
    }

    fn interrupted(_: Error) -> Option<MatchResult> {
        None
    }
}
