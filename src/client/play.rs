//! Making a move or opening a subscription: in a session, or else as a call of its own.

use std::{collections::HashMap, future::ready, sync::Arc};

use futures_util::{
    StreamExt,
    stream::{self, BoxStream},
};
use tonic::{
    Request, Response, Status, Streaming,
    metadata::{AsciiMetadataValue, MetadataMap},
};
use tonic_types::{ErrorDetails, StatusExt};

use super::{
    game,
    link::{Link, cut_short},
    players,
    session::{Exchange, Session},
};
use crate::proto::{
    play_request::Kind as Asked, play_response::Kind as Answered,
    play_service_client::PlayServiceClient, *,
};

/// The messages of a stream, however they come.
pub(super) type Messages<M> = BoxStream<'static, Result<M, Status>>;

/// A link's latest session, and the `authorization` header that it was opened with.
pub(super) type LatestSession = Option<(Arc<Session>, Option<AsciiMetadataValue>)>;

/// A request that a session can carry.
pub(super) trait Playable: Sized + Send + 'static {
    /// The answer to a move, or one message of a subscription.
    type Message: Send + 'static;
    /// What its own RPC returns.
    type Returned;

    fn for_session(self) -> Asked;

    fn from_session(response: Answered) -> Option<Self::Message>;

    fn call_alone(
        link: &Link,
        request: Request<Self>,
    ) -> impl Future<Output = tonic::Result<Response<Self::Returned>>> + Send;
}

macro_rules! playable {
    ($($kind:ident: $module:ident::$rpc:ident($request:ty) -> $returned:ty, with $message:ty;)*) => {$(
        impl Playable for $request {
            type Message = $message;
            type Returned = $returned;

            fn for_session(self) -> Asked {
                Asked::$kind(self)
            }

            fn from_session(response: Answered) -> Option<$message> {
                if let Answered::$kind(message) = response { Some(message) } else { None }
            }

            async fn call_alone(link: &Link, request: Request<Self>) -> tonic::Result<Response<$returned>> {
                $module::service(link).$rpc(request).await
            }
        }
    )*};
}

playable! {
    SubmitSecret: game::submit_secret(SubmitSecretRequest) -> SubmitSecretResponse, with SubmitSecretResponse;
    Guess: game::guess(GuessRequest) -> GuessResponse, with GuessResponse;
    Resign: game::resign(ResignRequest) -> ResignResponse, with ResignResponse;
    Events: game::events(EventsRequest) -> Streaming<EventsResponse>, with EventsResponse;
    Inbox: players::inbox(InboxRequest) -> Streaming<InboxResponse>, with InboxResponse;
    Seek: players::seek(SeekRequest) -> Streaming<SeekResponse>, with SeekResponse;
}

impl Link {
    /// Makes a move, once.
    pub async fn play<R, M>(&self, request: Request<R>) -> tonic::Result<Response<M>>
    where
        R: Playable<Message = M, Returned = M>,
    {
        let Some(session) = self.session_for(request.metadata()).await else {
            return R::call_alone(self, request).await;
        };
        let mut exchange = session.ask(request.into_inner().for_session());
        next_message::<R>(&mut exchange).await?.map(Response::new).ok_or_else(cut_short)
    }

    /// Opens a subscription, once.
    pub async fn subscribe<R, M>(&self, request: Request<R>) -> tonic::Result<Response<Messages<M>>>
    where
        R: Playable<Message = M, Returned = Streaming<M>>,
        M: Send + 'static,
    {
        let Some(session) = self.session_for(request.metadata()).await else {
            return Ok(R::call_alone(self, request).await?.map(StreamExt::boxed));
        };
        let mut exchange = session.ask(request.into_inner().for_session());
        // Only the first response shows whether the subscription has begun.
        let first = next_message::<R>(&mut exchange).await?.ok_or_else(cut_short)?;
        let rest = stream::try_unfold(exchange, |mut exchange| async {
            Ok(next_message::<R>(&mut exchange).await?.map(|message| (message, exchange)))
        });
        Ok(Response::new(stream::once(ready(Ok(first))).chain(rest).boxed()))
    }

    /// Has later requests open another session, which a balancer may send to a healthier node.
    pub fn leave_session(&self) {
        self.session.lock().take_if(|(session, _)| session.has_opened());
    }

    /// The session to send a request in, unless none will open. A new token gets a new session,
    /// because a proxy or an embedder may tell who is calling from the headers alone.
    async fn session_for(&self, headers: &MetadataMap) -> Option<Arc<Session>> {
        let authorization = headers.get("authorization");
        let session = {
            let mut latest = self.session.lock();
            latest.take_if(|(session, opened_with)| {
                session.is_spent() || opened_with.as_ref() != authorization
            });
            let open = || {
                let client =
                    PlayServiceClient::with_origin(self.channel.clone(), self.origin.clone());
                let opening = Request::from_parts(headers.clone(), Default::default(), ());
                (Session::open(client, opening), authorization.cloned())
            };
            latest.get_or_insert_with(open).0.clone()
        };
        session.opens().await.then_some(session)
    }
}

/// The next message for a request, or `None` at the end of its subscription.
async fn next_message<R: Playable>(exchange: &mut Exchange) -> tonic::Result<Option<R::Message>> {
    match exchange.next().await? {
        Answered::Refusal(refusal) => Err(status(refusal)),
        response => Ok(R::from_session(response)),
    }
}

/// The status that the request's own RPC would have failed with.
fn status(refusal: Refusal) -> Status {
    let Refusal { code, reason, message, localized_message, field, retry_after } = refusal;
    let mut details = ErrorDetails::with_error_info(reason, "picafija", HashMap::new());
    if !field.is_empty() {
        details.add_bad_request_violation(field, &message);
    }
    if let Some(wait) = retry_after {
        details.set_retry_info(wait.try_into().ok());
    }
    // Spanish is the one other language that the server speaks.
    if !localized_message.is_empty() {
        details.set_localized_message("es", localized_message);
    }
    Status::with_error_details(code.into(), message, details)
}
