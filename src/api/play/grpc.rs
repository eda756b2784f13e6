//! A session over a gRPC stream.

use futures_util::{
    StreamExt, TryStreamExt,
    future::OptionFuture,
    stream::{self, BoxStream},
};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Request, Response, Status, Streaming};

use super::{
    PlayApi,
    reply::Reply,
    session::{Gone, Received, Session, SessionEnd, Transport},
};
use crate::{
    api::{call::Answer, codec::Codec, error::ApiError, unreadable},
    proto::{PlayRequest, PlayResponse, play_service_server::PlayService},
    service::RoomError,
};

/// The session's end of the stream.
struct Grpc {
    /// `None` once the client has closed its side.
    requests: Option<Streaming<PlayRequest>>,
    /// Each item is the responses of one write, or the status that ends the stream.
    responses: mpsc::Sender<Result<Vec<Reply>, Status>>,
    /// Why a request could not be read, once one could not.
    fault: Option<Status>,
}

#[tonic::async_trait]
impl PlayService for PlayApi {
    type PlayStream = BoxStream<'static, Result<PlayResponse, Status>>;

    async fn play(&self, request: Request<Streaming<PlayRequest>>) -> Answer<Self::PlayStream> {
        let (metadata, extensions, requests) = request.into_parts();
        let session = self.open(metadata.as_ref(), &extensions);
        let (responses, writes) = mpsc::channel(1);
        // In a task of its own, because hyper stops asking for responses while the client is not reading.
        tokio::spawn(serve(session, Grpc { requests: Some(requests), responses, fault: None }));

        let each_response = |replies: Vec<Reply>| stream::iter(replies).map(|it| Ok(*it.response));
        Ok(Response::new(ReceiverStream::new(writes).map_ok(each_response).try_flatten().boxed()))
    }
}

async fn serve(mut session: Session, mut transport: Grpc) {
    let end = session.run(&mut transport).await;
    let language = session.language();
    let status = match end {
        SessionEnd::ShuttingDown => {
            Some(ApiError::from(RoomError::ShuttingDown).into_status(language))
        }
        SessionEnd::Broken => {
            transport.fault.map(|fault| unreadable::explain(&fault, language).unwrap_or(fault))
        }
        SessionEnd::Done | SessionEnd::ClientGone => None,
    };
    if let Some(status) = status {
        _ = transport.responses.send(Err(status)).await;
    }
}

impl Transport for Grpc {
    async fn receive(&mut self) -> Received {
        let request = tokio::select! {
            biased;
            Some(request) = OptionFuture::from(self.requests.as_mut().map(StreamExt::next)) => request,
            () = self.responses.closed() => return Received::End(SessionEnd::ClientGone),
        };
        match request {
            Some(Ok(request)) => Received::Request(Box::new(request), Codec::Proto),
            Some(Err(status)) => {
                self.fault = Some(status);
                Received::End(SessionEnd::Broken)
            }
            None => {
                self.requests = None;
                Received::LastRequest
            }
        }
    }

    async fn send(&mut self, replies: Vec<Reply>) -> Result<(), Gone> {
        self.responses.send(Ok(replies)).await.map_err(|_| Gone)
    }
}
