//! The least that tonic can cost: our messages, with no rules, actors or store behind them.

use std::{collections::HashMap, pin::Pin};

use hyper_util::{
    rt::{TokioExecutor, TokioIo},
    service::TowerToHyperService,
};
use parking_lot::Mutex;
use picafija::{
    Code,
    proto::{
        game_service_server::{GameService, GameServiceServer},
        *,
    },
};
use tokio::{net::TcpListener, sync::mpsc};
use tokio_stream::{Stream, wrappers::UnboundedReceiverStream};
use tonic::{Request, Response, Status};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Answer<T> = Result<Response<T>, Status>;

#[derive(Default)]
struct Table {
    secrets: Vec<Code>,
    guesses: u32,
    streams: Vec<mpsc::UnboundedSender<Result<EventsResponse, Status>>>,
}

#[derive(Default)]
struct Floor(Mutex<HashMap<String, Table>>);

impl Floor {
    fn at<T>(&self, room: &str, act: impl FnOnce(&mut Table) -> T) -> Answer<T> {
        self.0.lock().get_mut(room).map(act).map(Response::new).ok_or_else(|| Status::not_found(""))
    }
}

fn code(text: &str) -> Result<Code, Status> {
    text.parse().map_err(|_| Status::invalid_argument(""))
}

#[tonic::async_trait]
impl GameService for Floor {
    type EventsStream = Pin<Box<dyn Stream<Item = Result<EventsResponse, Status>> + Send>>;

    async fn create_room(&self, _: Request<CreateRoomRequest>) -> Answer<CreateRoomResponse> {
        let mut tables = self.0.lock();
        let code = format!("{:08}", tables.len());
        tables.insert(code.clone(), Table::default());
        Ok(Response::new(CreateRoomResponse {
            room: Some(Room { code, ..Default::default() }),
            ..Default::default()
        }))
    }

    async fn join_room(&self, request: Request<JoinRoomRequest>) -> Answer<JoinRoomResponse> {
        self.at(&request.get_ref().room_code, |_| JoinRoomResponse::default())
    }

    async fn submit_secret(
        &self,
        request: Request<SubmitSecretRequest>,
    ) -> Answer<SubmitSecretResponse> {
        let secret = code(&request.get_ref().secret)?;
        self.at(&request.get_ref().room_code, |table| {
            table.secrets.push(secret);
            SubmitSecretResponse::default()
        })
    }

    async fn events(&self, request: Request<EventsRequest>) -> Answer<Self::EventsStream> {
        let (sender, receiver) = mpsc::unbounded_channel();
        self.at(&request.get_ref().room_code, |table| {
            table.streams.push(sender);
            Box::pin(UnboundedReceiverStream::new(receiver)) as _
        })
    }

    async fn guess(&self, request: Request<GuessRequest>) -> Answer<GuessResponse> {
        let GuessRequest { room_code, guess, turn } = request.into_inner();
        let guessed = code(&guess)?;
        self.at(&room_code, |table| {
            let mover = table.guesses as usize % 2;
            table.guesses += 1;
            let score = table.secrets[1 - mover].score(guessed);
            let attempt = Some(Attempt {
                seat: mover as i32 + 1,
                turn,
                guess,
                fijas: score.fijas.into(),
                picas: score.picas.into(),
            });
            let time = Some(std::time::SystemTime::now().into());
            let next_turn = Some(Turn { seat: 2 - mover as i32, number: turn, deadline: time });
            let kind =
                Some(event::Kind::GuessScored(GuessScored { attempt: attempt.clone(), next_turn }));
            let event = events_response::Kind::Event(Event { seq: table.guesses, time, kind });
            for stream in &table.streams {
                _ = stream.send(Ok(EventsResponse { kind: Some(event.clone()) }));
            }
            GuessResponse { attempt }
        })
    }

    async fn get_room(&self, _: Request<GetRoomRequest>) -> Answer<GetRoomResponse> {
        unmeasured()
    }

    async fn resign(&self, _: Request<ResignRequest>) -> Answer<ResignResponse> {
        unmeasured()
    }

    async fn rematch(&self, _: Request<RematchRequest>) -> Answer<RematchResponse> {
        unmeasured()
    }

    async fn find_match(&self, _: Request<FindMatchRequest>) -> Answer<FindMatchResponse> {
        unmeasured()
    }

    async fn review_match(&self, _: Request<ReviewMatchRequest>) -> Answer<ReviewMatchResponse> {
        unmeasured()
    }

    async fn list_my_rooms(&self, _: Request<ListMyRoomsRequest>) -> Answer<ListMyRoomsResponse> {
        unmeasured()
    }
}

fn unmeasured<T>() -> Answer<T> {
    Err(Status::unimplemented("The benchmark does not call this."))
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    let service = TowerToHyperService::new(GameServiceServer::new(Floor::default()));
    let http = hyper::server::conn::http2::Builder::new(TokioExecutor::new());
    loop {
        let (socket, _) = listener.accept().await?;
        socket.set_nodelay(true)?;
        tokio::spawn(http.serve_connection(TokioIo::new(socket), service.clone()));
    }
}
