//! A server on loopback that hands each call to the test, which answers it.

use std::{collections::HashMap, time::Duration};

use futures_util::{StreamExt, stream::BoxStream};
use picafija::proto::{
    events_response::Kind,
    game_service_server::{GameService, GameServiceServer},
    *,
};
use prost::Message;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::{Code, Request, Response, Status, transport::server::TcpIncoming};
use tonic_types::{ErrorDetails, StatusExt};

use crate::support::soon;

/// The test's side of the server.
pub struct Script {
    pub url: String,
    calls: UnboundedReceiver<Call>,
}

/// A call that waits for its answer.
struct Call {
    request_type: &'static str,
    request: Vec<u8>,
    reply: Reply,
}

/// The way back to one caller. Dropping it ends a stream with OK.
pub struct Reply(UnboundedSender<Result<Vec<u8>, Status>>);

impl Script {
    pub fn start() -> Self {
        let incoming = TcpIncoming::bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let url = format!("http://{}", incoming.local_addr().unwrap());
        let (sender, calls) = unbounded_channel();
        let service = GameServiceServer::new(Forwarder(sender));
        let router = tonic::transport::Server::builder().add_service(service);
        tokio::spawn(router.serve_with_incoming(incoming.with_nodelay(Some(true))));
        Self { url, calls }
    }

    /// Waits for the next call, whose request must be an `R`.
    pub async fn expect<R: Message + Default>(&mut self) -> (R, Reply) {
        let call = soon(self.calls.recv()).await.unwrap();
        assert_eq!(call.request_type, std::any::type_name::<R>());
        (R::decode(&*call.request).unwrap(), call.reply)
    }

    /// Fails the next call with `status`, and returns its request.
    pub async fn refuse<R: Message + Default>(&mut self, status: Status) -> R {
        let (request, reply) = self.expect().await;
        reply.refuse(status);
        request
    }

    /// Answers the next call with `response`, and returns its request.
    pub async fn answer<R: Message + Default>(&mut self, response: impl Message) -> R {
        let (request, reply) = self.expect().await;
        reply.send(response);
        request
    }
}

impl Reply {
    pub fn send(&self, response: impl Message) {
        self.0.send(Ok(response.encode_to_vec())).unwrap();
    }

    /// Sends one message of an Events stream.
    pub fn update(&self, kind: Kind) {
        self.send(EventsResponse { kind: Some(kind) });
    }

    pub fn refuse(self, status: Status) {
        self.0.send(Err(status)).unwrap();
    }

    /// Waits until the caller gives the call up.
    pub async fn abandoned(self) {
        soon(self.0.closed()).await;
    }
}

/// A refusal as the real server words it, with `wait` as its advice.
pub fn refusal(code: Code, reason: &str, wait: Option<Duration>) -> Status {
    let mut details = ErrorDetails::with_error_info(reason, "picafija", HashMap::new());
    if wait.is_some() {
        details.set_retry_info(wait);
    }
    Status::with_error_details(code, reason, details)
}

pub fn seq_ahead() -> Status {
    refusal(Code::OutOfRange, "SEQ_AHEAD", None)
}

/// A match in `history`, as seat one sees it at the start of their turn `number`.
pub fn room_at_turn(number: u32, history: &str) -> Room {
    Room {
        code: "ROOM".into(),
        phase: Phase::Playing.into(),
        your_seat: Seat::One.into(),
        turn: Some(Turn { seat: Seat::One.into(), number, ..Default::default() }),
        seq: 3 + 2 * number,
        history: history.into(),
        ..Default::default()
    }
}

/// The server's side: it passes each call to the [`Script`].
struct Forwarder(UnboundedSender<Call>);

type Answers<A> = BoxStream<'static, Result<A, Status>>;

impl Forwarder {
    fn forward<R: Message, A: Message + Default>(&self, request: Request<R>) -> Answers<A> {
        let (sender, answers) = unbounded_channel();
        let request_type = std::any::type_name::<R>();
        let request = request.into_inner().encode_to_vec();
        self.0.send(Call { request_type, request, reply: Reply(sender) }).unwrap();
        let decode = |answer: Result<Vec<u8>, Status>| Ok(A::decode(&*answer?).unwrap());
        UnboundedReceiverStream::new(answers).map(decode).boxed()
    }
}

/// Implements `GameService`, given its unary methods.
macro_rules! forward {
    ($($method:ident($request:ty) -> $response:ty;)*) => {
        #[tonic::async_trait]
        impl GameService for Forwarder {
            type EventsStream = Answers<EventsResponse>;

            async fn events(
                &self,
                request: Request<EventsRequest>,
            ) -> tonic::Result<Response<Self::EventsStream>> {
                Ok(Response::new(self.forward(request)))
            }

            $(async fn $method(
                &self,
                request: Request<$request>,
            ) -> tonic::Result<Response<$response>> {
                let answer = self.forward(request).next().await;
                answer.expect("the test answers each call").map(Response::new)
            })*
        }
    };
}

forward! {
    create_room(CreateRoomRequest) -> CreateRoomResponse;
    join_room(JoinRoomRequest) -> JoinRoomResponse;
    submit_secret(SubmitSecretRequest) -> SubmitSecretResponse;
    guess(GuessRequest) -> GuessResponse;
    get_room(GetRoomRequest) -> GetRoomResponse;
    resign(ResignRequest) -> ResignResponse;
    rematch(RematchRequest) -> RematchResponse;
    find_match(FindMatchRequest) -> FindMatchResponse;
    review_match(ReviewMatchRequest) -> ReviewMatchResponse;
    list_my_rooms(ListMyRoomsRequest) -> ListMyRoomsResponse;
}
