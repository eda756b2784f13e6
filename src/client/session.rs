//! The `Play` stream that a client's moves and subscriptions share.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{
    sync::{SetOnce, mpsc},
    time::{Instant, timeout},
};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tokio_util::task::AbortOnDropHandle;
use tonic::{Code, Status, Streaming, transport::Channel};

use super::link::cut_short;
use crate::proto::{
    PlayRequest, PlayResponse, play_request::Kind as Asked, play_response::Kind as Answered,
    play_service_client::PlayServiceClient,
};

/// How long a session may take to open. A proxy that waits for a request's end would never open one.
const OPENING: Duration = Duration::from_secs(3);
/// How long a server that has no sessions is believed, before another is tried.
const NOT_OFFERED_FOR: Duration = Duration::from_secs(60);
/// How long a session may go without sending. By default nginx cuts a request that is silent for 60 s.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// Responses that may wait for one reader. Past that their subscription breaks, and is resumed when
/// it is next read. It fits the 10,000 rooms with which an inbox may open.
const UNREAD: usize = 16_384;

/// One `Play` stream. It is closed when the last of its exchanges, and its client, have let go of it.
pub(super) struct Session {
    state: Arc<State>,
    _reader: AbortOnDropHandle<()>,
}

/// What a session shares with the task that reads its responses.
struct State {
    /// Whether the stream opened, once that is known.
    is_open: SetOnce<bool>,
    requests: mpsc::UnboundedSender<PlayRequest>,
    exchanges: Mutex<Exchanges>,
}

struct Exchanges {
    last_id: u32,
    last_sent: Instant,
    /// Where the responses go, for each request that may get more.
    readers: HashMap<u32, mpsc::Sender<Answered>>,
    ending: Option<SessionEnd>,
}

/// How a session ended.
struct SessionEnd {
    status: Status,
    /// When it is worth opening another.
    replace_at: Instant,
}

/// One request, and its responses. Dropping it cancels a subscription.
pub(super) struct Exchange {
    session: Arc<Session>,
    id: u32,
    responses: mpsc::Receiver<Answered>,
}

impl Session {
    /// Begins to open a session, with the headers of `opening`.
    pub fn open(client: PlayServiceClient<Channel>, opening: tonic::Request<()>) -> Arc<Self> {
        let (requests, unsent) = mpsc::unbounded_channel();
        // nginx shows that a stream is open only with its first response. This draws one: a refusal,
        // which no exchange reads.
        _ = requests.send(PlayRequest::default());
        let exchanges = Exchanges {
            last_id: 0,
            last_sent: Instant::now(),
            readers: HashMap::new(),
            ending: None,
        };
        let state =
            Arc::new(State { is_open: SetOnce::new(), requests, exchanges: exchanges.into() });
        let opening = opening.map(|()| UnboundedReceiverStream::new(unsent));
        let reader = AbortOnDropHandle::new(tokio::spawn(state.clone().run(client, opening)));
        Arc::new(Self { state, _reader: reader })
    }

    /// Whether it has ended, and another should take its place.
    pub fn is_spent(&self) -> bool {
        let exchanges = self.state.exchanges.lock();
        exchanges.ending.as_ref().is_some_and(|ending| ending.replace_at <= Instant::now())
    }

    pub fn has_opened(&self) -> bool {
        self.state.is_open.get() == Some(&true)
    }

    /// Waits to learn whether the stream opens.
    pub async fn opens(&self) -> bool {
        *self.state.is_open.wait().await
    }

    pub fn ask(self: Arc<Self>, request: Asked) -> Exchange {
        let (reader, responses) = mpsc::channel(UNREAD);
        let mut exchanges = self.state.exchanges.lock();
        // No request has the id 0.
        let id = exchanges.last_id.checked_add(1).unwrap_or(1);
        exchanges.last_id = id;
        if exchanges.ending.is_none() {
            exchanges.readers.insert(id, reader);
            self.state.send(&mut exchanges, id, request);
        }
        drop(exchanges);
        Exchange { session: self, id, responses }
    }
}

impl State {
    /// Opens the stream, and reads it to its end.
    async fn run(
        self: Arc<Self>,
        mut client: PlayServiceClient<Channel>,
        opening: tonic::Request<UnboundedReceiverStream<PlayRequest>>,
    ) {
        let (status, pause) = match timeout(OPENING, client.play(opening)).await {
            Ok(Ok(responses)) => {
                _ = self.is_open.set(true);
                (self.read(responses.into_inner()).await, Duration::ZERO)
            }
            // The server is away, which says nothing of what it offers.
            Ok(Err(status)) if status.code() == Code::Unavailable => (status, Duration::ZERO),
            Ok(Err(_)) | Err(_) => (cut_short(), NOT_OFFERED_FOR),
        };
        let mut exchanges = self.exchanges.lock();
        exchanges.ending = Some(SessionEnd { status, replace_at: Instant::now() + pause });
        exchanges.readers.clear();
        _ = self.is_open.set(false);
    }

    /// Hands each response to its reader, and returns why there are no more.
    async fn read(&self, mut responses: Streaming<PlayResponse>) -> Status {
        loop {
            match responses.message().await {
                Ok(Some(PlayResponse { id, kind: Some(response) })) => self.deliver(id, response),
                Ok(Some(_)) => {}
                Ok(None) => return cut_short(),
                Err(status) => return status,
            }
        }
    }

    fn deliver(&self, id: u32, response: Answered) {
        let mut exchanges = self.exchanges.lock();
        let more_follow =
            matches!(response, Answered::Events(_) | Answered::Inbox(_) | Answered::Seek(_));
        let Some(reader) = exchanges.readers.get(&id) else { return };
        if reader.try_send(response).is_err() {
            self.cancel(&mut exchanges, id);
        } else if !more_follow {
            exchanges.readers.remove(&id);
        }
        // Heartbeats lead here often enough. Cancelling what never began has no effect.
        if exchanges.last_sent.elapsed() > LONGEST_SILENCE {
            self.send(&mut exchanges, 0, Asked::Cancel(0));
        }
    }

    fn cancel(&self, exchanges: &mut Exchanges, id: u32) {
        if exchanges.readers.remove(&id).is_some() {
            self.send(exchanges, 0, Asked::Cancel(id));
        }
    }

    fn send(&self, exchanges: &mut Exchanges, id: u32, request: Asked) {
        exchanges.last_sent = Instant::now();
        // If the stream has broken, its reader will say so.
        _ = self.requests.send(PlayRequest { id, kind: Some(request), ..Default::default() });
    }
}

impl Exchange {
    /// The next response, or what broke the exchange. Cancelling it loses nothing.
    pub async fn next(&mut self) -> Result<Answered, Status> {
        self.responses.recv().await.ok_or_else(|| {
            let exchanges = self.session.state.exchanges.lock();
            exchanges.ending.as_ref().map_or_else(cut_short, |ending| ending.status.clone())
        })
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        let state = &self.session.state;
        state.cancel(&mut state.exchanges.lock(), self.id);
    }
}
