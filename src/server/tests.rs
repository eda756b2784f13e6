//! Over a real socket, the faults that only a planted store can cause. The rest is in `tests/api`.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use tokio::sync::oneshot;
use tonic::{Request, Status, Streaming, transport::Channel};
use tonic_types::StatusExt;

use super::*;
use crate::{
    clock::{Clock, SystemClock},
    proto::{game_service_client::GameServiceClient, *},
    store::faults::{Fault, FaultInjector},
};

type Client = GameServiceClient<Channel>;

async fn open(builder: ServerBuilder) -> (Server, Arc<FaultInjector>) {
    let clock: Arc<dyn Clock> = Arc::new(SystemClock::new());
    let faults = FaultInjector::open(clock.clone()).await;
    let database = async { Ok((faults.engine(), clock)) };
    let server = builder.open_with(database, builder.check().await.unwrap()).await.unwrap();
    (server, faults)
}

async fn serve(server: Server) -> Client {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(server.serve(listener, std::future::pending()));
    Client::connect(url).await.unwrap()
}

/// Makes a call, and hangs up while its commit is held. Returns once the commit has been let go.
async fn hang_up_mid_commit<T: Send + 'static>(
    client: &mut Client,
    faults: &FaultInjector,
    call: impl Future<Output = T> + Send + 'static,
) {
    let ((arrived, has_arrived), (let_go, release)) = (oneshot::channel(), oneshot::channel());
    faults.on_next_move(Fault::Hold { arrived, release });
    let call = tokio::spawn(call);
    has_arrived.await.unwrap();
    call.abort();
    assert!(call.await.is_err_and(|error| error.is_cancelled()));
    // The reset is ahead of this call on the connection, so the server has now seen it.
    client.get_room(GetRoomRequest::default()).await.unwrap_err();
    let_go.send(()).unwrap();
}

fn reason(status: Status) -> String {
    status.get_details_error_info().unwrap().reason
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
    let (server, _) = open(Server::builder()).await;
    let should_panic = AtomicBool::new(true);
    let panic_once = move || assert!(!should_panic.swap(false, Relaxed), "planted");
    server.actors.rooms.plant_after_append(panic_once);
    let mut client = serve(server).await;
    let (crashing, mut crashing_stream) = watched_room(&mut client).await;
    let (other, mut other_stream) = watched_room(&mut client).await;

    let status = join(client.clone(), crashing.clone()).await.unwrap_err();
    assert_eq!(status.code(), tonic::Code::Unavailable);
    assert_eq!(reason(status), "ROOM_RESTARTING");

    assert_eq!(next_seq(&mut crashing_stream).await, 2, "the stream hears with no further call");
    assert_eq!(join(client.clone(), crashing).await.unwrap().seq, 2);
    join(client, other).await.unwrap();
    assert_eq!(next_seq(&mut other_stream).await, 2);
}

#[tokio::test]
async fn a_caller_that_hangs_up_mid_call_does_not_stop_its_move() {
    let (server, faults) = open(Server::builder()).await;
    let mut client = serve(server).await;
    let (room, mut stream) = watched_room(&mut client).await;
    let call = join(client.clone(), room.clone());
    hang_up_mid_commit(&mut client, &faults, call).await;

    assert_eq!(next_seq(&mut stream).await, 2);
    assert_eq!(join(client, room).await.unwrap().your_seat(), Seat::Two);
}

#[tokio::test]
async fn a_room_whose_caller_hangs_up_is_charged_and_one_that_fails_is_not() {
    for is_quick_match in [false, true] {
        let (server, faults) = open(Server::builder().rate_limit(2)).await;
        let mut client = serve(server).await;
        // Each asks for other rules, so that quick match opens a room for each.
        let open_a_room = async move |mut client: Client, turn_seconds| {
            let rules = Some(Rules { turn_seconds, ..Default::default() });
            if is_quick_match {
                client.find_match(FindMatchRequest { rules, ..Default::default() }).await.map(drop)
            } else {
                client
                    .create_room(CreateRoomRequest { rules, ..Default::default() })
                    .await
                    .map(drop)
            }
        };
        faults.on_next_move(Fault::Refuse);
        assert_eq!(
            reason(open_a_room(client.clone(), 1).await.unwrap_err()),
            "STORAGE_UNAVAILABLE"
        );
        let own_client = client.clone();
        hang_up_mid_commit(&mut client, &faults, async move { open_a_room(own_client, 2).await })
            .await;
        open_a_room(client.clone(), 3).await.unwrap();
        assert_eq!(reason(open_a_room(client, 4).await.unwrap_err()), "RATE_LIMITED");
    }
}
