//! Over a real socket, the faults that only a planted store can cause. The rest is in `tests/api`.

use std::sync::Arc;

use tokio::sync::oneshot;
use tonic::{Request, Status, Streaming, transport::Channel};
use tonic_types::StatusExt;

use super::*;
use crate::{
    actors::World,
    clock::SystemClock,
    proto::{game_service_client::GameServiceClient, *},
    random::Random,
    store::faulty::{Fault, FaultyStore},
};

type Client = GameServiceClient<Channel>;

async fn serve() -> (Client, Arc<FaultyStore>) {
    let clock = Arc::new(SystemClock::new());
    let store = FaultyStore::open(clock.clone()).await;
    let world = World { store: store.clone(), clock, random: Random::from_os() };
    let server = Server::builder().open_in(async |_, _| Ok(world)).await.unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(server.serve(listener, std::future::pending()));
    (Client::connect(url).await.unwrap(), store)
}

async fn watched_room(client: &mut Client) -> (String, Streaming<EventsResponse>) {
    let room = client.create_room(CreateRoomRequest::default()).await.unwrap().into_inner().room;
    let room_code = room.unwrap().code;
    let request = EventsRequest { room_code: room_code.clone(), ..Default::default() };
    (room_code, client.events(request).await.unwrap().into_inner())
}

async fn join(mut client: Client, room_code: String) -> Result<Room, Status> {
    let mut request = Request::new(JoinRoomRequest { room_code, ..Default::default() });
    let token = format!("Bearer {}", "b".repeat(32));
    request.metadata_mut().insert("authorization", token.parse().unwrap());
    Ok(client.join_room(request).await?.into_inner().room.unwrap())
}

async fn next_seq(stream: &mut Streaming<EventsResponse>) -> u32 {
    loop {
        if let Some(events_response::Kind::Event(event)) =
            stream.message().await.unwrap().unwrap().kind
        {
            return event.seq;
        }
    }
}

#[tokio::test]
async fn a_room_that_panics_harms_no_other_and_comes_back_from_its_log() {
    let (mut client, store) = serve().await;
    let (crashing, mut crashing_stream) = watched_room(&mut client).await;
    let (other, mut other_stream) = watched_room(&mut client).await;

    store.on_next_append(Fault::PanicAfterCommit);
    let status = join(client.clone(), crashing.clone()).await.unwrap_err();
    assert_eq!(status.code(), tonic::Code::Unavailable);
    assert_eq!(status.get_details_error_info().unwrap().reason, "ROOM_RESTARTING");

    assert_eq!(next_seq(&mut crashing_stream).await, 2, "the stream hears with no further call");
    assert_eq!(join(client.clone(), crashing).await.unwrap().seq, 2);
    join(client, other).await.unwrap();
    assert_eq!(next_seq(&mut other_stream).await, 2);
}

#[tokio::test]
async fn a_caller_that_hangs_up_mid_call_does_not_stop_its_move() {
    let (mut client, store) = serve().await;
    let (room, mut stream) = watched_room(&mut client).await;
    let ((arrived, has_arrived), (let_go, release)) = (oneshot::channel(), oneshot::channel());
    store.on_next_append(Fault::Hold { arrived, release });

    let call = tokio::spawn(join(client.clone(), room.clone()));
    has_arrived.await.unwrap();
    call.abort();
    assert!(call.await.unwrap_err().is_cancelled());
    // The reset is ahead of this call on the connection, so the server has now seen it.
    watched_room(&mut client).await;
    let_go.send(()).unwrap();

    assert_eq!(next_seq(&mut stream).await, 2);
    assert_eq!(join(client, room).await.unwrap().your_seat(), Seat::Two);
}
