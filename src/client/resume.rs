//! Streams that open themselves again from where they were.

use std::{
    fmt,
    pin::Pin,
    task::{Context, Poll},
    time::Duration,
};

use futures_util::stream::{self, BoxStream, Stream, StreamExt};
use tokio::time::{sleep, timeout};
use tonic::Code;

use super::{
    Error, Result,
    link::{Link, cut_short, silence},
    play::Messages,
    retry::Backoff,
};

/// The server sends a heartbeat after 15 s of silence.
pub(super) const SILENCE: Duration = Duration::from_secs(25);

/// A stream that reopens itself from where it was whenever it breaks or falls silent. It ends
/// after an error, which is always one that waiting will not mend.
#[must_use]
pub struct Resuming<T>(pub(super) BoxStream<'static, Result<T>>);

impl<T> Resuming<T> {
    /// The next item, or `None` at the end. Cancelling it loses nothing.
    pub async fn next(&mut self) -> Result<Option<T>> {
        self.0.next().await.transpose()
    }
}

impl<T> Stream for Resuming<T> {
    type Item = Result<T>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Result<T>>> {
        self.0.poll_next_unpin(context)
    }
}

impl<T> fmt::Debug for Resuming<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resuming").finish_non_exhaustive()
    }
}

/// A place in a stream, from which the stream can be opened again.
pub(super) trait Resumable: Sized + Send + 'static {
    type Message: Send + 'static;
    type Item: Send + 'static;

    /// Opens the stream at this place.
    fn open(&mut self, link: &Link)
    -> impl Future<Output = Result<Messages<Self::Message>>> + Send;

    /// Moves past `message`, and says what to make of it.
    fn advance(&mut self, message: Self::Message) -> Option<Self::Item>;

    /// Moves to a place that mends the refusal `error`, and says whether there is one.
    fn start_over_after(&mut self, _error: &Error) -> bool {
        false
    }

    /// What to make of a break.
    fn interrupted(error: Error) -> Option<Self::Item>;

    /// Whether the stream has no end of its own, so that even an end with OK is a break.
    fn is_endless() -> bool {
        false
    }

    fn follow(self, link: Link) -> Resuming<Self::Item> {
        let reader = Reader {
            link,
            place: self,
            stream: None,
            opened_with: String::new(),
            backoff: Backoff::default(),
            pause: None,
        };
        let next = |mut reader: Reader<Self>| async {
            Ok(reader.next().await?.map(|item| (item, reader)))
        };
        Resuming(stream::try_unfold(reader, next).boxed())
    }
}

struct Reader<R: Resumable> {
    link: Link,
    place: R,
    stream: Option<Messages<R::Message>>,
    /// The token that the stream was last opened with.
    opened_with: String,
    backoff: Backoff,
    /// The wait that is due before the stream is opened again.
    pause: Option<Duration>,
}

impl<R: Resumable> Reader<R> {
    async fn next(&mut self) -> Result<Option<R::Item>> {
        loop {
            if let Some(pause) = self.pause.take() {
                sleep(pause).await;
            }
            let read = timeout(SILENCE, self.read()).await;
            let item = match read.unwrap_or_else(|_| Err(silence().into())) {
                Ok(None) => return Ok(None),
                Ok(Some(message)) => {
                    self.backoff = Backoff::default();
                    self.place.advance(message)
                }
                Err(error) => {
                    if !self.may_get_past(&error) && !self.place.start_over_after(&error) {
                        return Err(error);
                    }
                    if error.is_transient() {
                        self.link.leave_session();
                    }
                    self.stream = None;
                    self.pause = Some(self.backoff.pause_after(&error));
                    R::interrupted(error)
                }
            };
            if item.is_some() {
                return Ok(item);
            }
        }
    }

    /// Whether opening the stream again may succeed, with time or with a token that has been renewed.
    fn may_get_past(&self, error: &Error) -> bool {
        let has_new_token = *self.link.token.lock() != self.opened_with;
        let needs_new_token = error.status().code() == Code::Unauthenticated;
        error.is_transient() || error.is_over_a_limit() || (needs_new_token && has_new_token)
    }

    async fn read(&mut self) -> Result<Option<R::Message>> {
        let stream = match self.stream.take() {
            Some(stream) => stream,
            None => {
                self.opened_with.clone_from(&self.link.token.lock());
                self.place.open(&self.link).await?
            }
        };
        match self.stream.insert(stream).next().await.transpose()? {
            None if R::is_endless() => Err(cut_short().into()),
            message => Ok(message),
        }
    }
}
