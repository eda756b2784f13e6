//! A session over a WebSocket, in protobuf or JSON.

use std::{pin::Pin, sync::LazyLock};

use futures_util::{FutureExt, SinkExt, StreamExt};
use prost::Message as _;
use prost_reflect::MethodDescriptor;
use tokio::{
    io::{self, AsyncRead, AsyncWrite, AsyncWriteExt},
    time::{Instant, Sleep, sleep, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        protocol::{CloseFrame, Role, WebSocketConfig, frame::coding::CloseCode},
    },
};

use super::{
    reply::Reply,
    session::{Gone, Received, Session, SessionEnd, Transport},
};
use crate::{
    api::{codec::Codec, descriptors, open_calls::PLAY_PATH, unreadable::Unreadable},
    limits,
    proto::PlayRequest,
};

/// The descriptor of `Play`, by which its messages are read and written in JSON.
static PLAY: LazyLock<MethodDescriptor> =
    LazyLock::new(|| descriptors::method_at(PLAY_PATH).expect("it is among the protos"));

/// The server's end of a WebSocket.
struct Socket<S> {
    messages: WebSocketStream<S>,
    last_heard: Instant,
    /// Whether the client has been pinged since then.
    is_pinged: bool,
    /// When to look at how long the client has been silent. Moving it for each message would cost more.
    silence: Pin<Box<Sleep>>,
    /// What to close with, once the client has sent something that cannot be read past.
    fault: Option<CloseFrame>,
}

impl Session {
    /// Serves the session on a connection that has been upgraded to a WebSocket.
    pub async fn serve_socket(mut self, connection: impl AsyncRead + AsyncWrite + Unpin + Send) {
        let mut socket = Socket::new(connection).await;
        let farewell = match self.run(&mut socket).await {
            SessionEnd::ShuttingDown => Some(close_frame(CloseCode::Away, "SHUTTING_DOWN")),
            SessionEnd::Broken => socket.fault.take(),
            SessionEnd::Done | SessionEnd::ClientGone => None,
        };
        // Boxed, or every idle session would carry the space for closing.
        _ = Box::pin(timeout(limits::STALL, socket.close(farewell))).await;
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> Socket<S> {
    async fn new(connection: S) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(limits::SOCKET_READ_BYTES)
            .write_buffer_size(limits::SOCKET_WRITE_BYTES)
            .max_frame_size(Some(limits::MESSAGE_BYTES))
            .max_message_size(Some(limits::MESSAGE_BYTES));
        Self {
            messages: WebSocketStream::from_raw_socket(connection, Role::Server, Some(config))
                .await,
            last_heard: Instant::now(),
            is_pinged: false,
            silence: Box::pin(sleep(limits::KEEPALIVE)),
            fault: None,
        }
    }

    /// What a message from the client, or a failure to read one, means to the session.
    fn understand(&mut self, read: Option<Result<Message, Error>>) -> Received {
        let (code, reason) = match read {
            Some(Ok(Message::Binary(sent))) => return read_protobuf(&sent),
            Some(Ok(Message::Text(sent))) => return read_json(sent.as_bytes()),
            Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => {
                return Received::Nothing;
            }
            Some(Err(Error::Capacity(_))) => (CloseCode::Size, "MESSAGE_TOO_LARGE"),
            Some(Err(Error::Utf8(_))) => (CloseCode::Invalid, "MESSAGE_MALFORMED"),
            Some(Err(Error::Protocol(_))) => (CloseCode::Protocol, "MESSAGE_MALFORMED"),
            Some(Ok(Message::Close(_)) | Err(_)) | None => {
                return Received::End(SessionEnd::ClientGone);
            }
        };
        self.fault = Some(close_frame(code, reason));
        Received::End(SessionEnd::Broken)
    }

    /// Pings a client that has been silent for long, and gives up on one that has not answered.
    fn check_silence(&mut self) -> Received {
        let (now, ping_at) = (Instant::now(), self.last_heard + limits::KEEPALIVE);
        if self.is_pinged {
            return Received::End(SessionEnd::ClientGone);
        }
        if now < ping_at {
            self.silence.as_mut().reset(ping_at);
            return Received::Nothing;
        }
        // A ping that cannot leave at once gets no answer, which comes to the same.
        _ = self.messages.send(Message::Ping(Default::default())).now_or_never();
        self.is_pinged = true;
        self.silence.as_mut().reset(now + limits::STALL);
        Received::Nothing
    }

    /// Says why the server is closing, or with no `farewell` answers the client's own close.
    async fn close(&mut self, farewell: Option<CloseFrame>) -> Result<(), Error> {
        let Some(farewell) = farewell else { return self.messages.flush().await };
        self.messages.close(Some(farewell)).await?;
        // Hanging up on unread bytes resets the connection, and the client may then miss the reason.
        let connection = self.messages.get_mut();
        connection.shutdown().await?;
        io::copy(connection, &mut io::sink()).await?;
        Ok(())
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> Transport for Socket<S> {
    async fn receive(&mut self) -> Received {
        tokio::select! {
            biased;
            read = self.messages.next() => {
                (self.last_heard, self.is_pinged) = (Instant::now(), false);
                self.understand(read)
            }
            () = &mut self.silence => self.check_silence(),
        }
    }

    async fn send(&mut self, replies: Vec<Reply>) -> Result<(), Gone> {
        let writing = async {
            for reply in replies {
                self.messages.feed(message_of(&reply)).await?;
            }
            self.messages.flush().await
        };
        // Nothing is read meanwhile, so this is as long as a client may leave a ping unanswered.
        let written = timeout(limits::KEEPALIVE + limits::STALL, writing).await;
        written.map_err(|_| Gone)?.map_err(|_| Gone)
    }
}

fn close_frame(code: CloseCode, reason: &'static str) -> CloseFrame {
    CloseFrame { code, reason: reason.into() }
}

fn read_protobuf(sent: &[u8]) -> Received {
    let cause = match PlayRequest::decode(sent) {
        Ok(request) => return Received::Request(Box::new(request), Codec::Proto),
        Err(_) if sent.starts_with(b"{") => Unreadable::JsonAsBinary,
        Err(_) => Unreadable::NotProtobuf,
    };
    Received::Unreadable(Box::default(), Codec::Proto, cause)
}

fn read_json(sent: &[u8]) -> Received {
    match Codec::Json.read(sent, &PLAY.input()) {
        Ok(binary) => {
            let request = PlayRequest::decode(&*binary).expect("it was encoded from that type");
            Received::Request(Box::new(request), Codec::Json)
        }
        Err(cause) => Received::Unreadable(Box::new(salvage(sent)), Codec::Json, cause),
    }
}

/// The id, token and language of a JSON request whose other fields may be wrong.
fn salvage(sent: &[u8]) -> PlayRequest {
    let json: serde_json::Value = serde_json::from_slice(sent).unwrap_or_default();
    let text = |field: &str| json[field].as_str().unwrap_or_default().to_owned();
    let id = json["id"].as_u64().and_then(|id| id.try_into().ok()).unwrap_or(0);
    PlayRequest { id, token: text("token"), language: text("language"), kind: None }
}

fn message_of(reply: &Reply) -> Message {
    let binary = reply.response.encode_to_vec().into();
    match reply.codec {
        Codec::Proto => Message::Binary(binary),
        Codec::Json => {
            let json = Codec::Json.write(binary, &PLAY.output());
            Message::Text(json.try_into().expect("JSON is UTF-8"))
        }
    }
}
