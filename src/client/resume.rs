use std::{
    fmt,
    pin::Pin,
    task::{Context, Poll},
    time::Duration,
};

use futures_util::{
    future::BoxFuture,
    stream::{self, BoxStream, Stream, StreamExt},
};
use tokio::time::timeout;
use tonic::{Response, Streaming};

use super::{
    Error, Result,
    link::{Backoff, Link, silence},
};

/// The server sends a heartbeat after 15 s of silence.
const SILENCE: Duration = Duration::from_secs(25);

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

/// A streaming call's request, which remembers how far its stream has come.
pub(super) trait Resumable: Clone + Send + Sync + 'static {
    type Message: Send + 'static;
    type Item: Send + 'static;

    fn open(
        link: &Link,
        request: tonic::Request<Self>,
    ) -> BoxFuture<'static, tonic::Result<Response<Streaming<Self::Message>>>>;

    /// Moves past `message`, and says what to make of it.
    fn advance(&mut self, message: Self::Message) -> Option<Self::Item>;

    /// What to make of a break.
    fn interrupted(error: Error) -> Option<Self::Item>;

    fn follow(self, link: Link) -> Resuming<Self::Item> {
        let reader = Reader { link, request: self, open: None, backoff: None };
        let next = |mut reader: Reader<Self>| async {
            Ok(reader.next().await?.map(|item| (item, reader)))
        };
        Resuming(stream::try_unfold(reader, next).boxed())
    }
}

struct Reader<R: Resumable> {
    link: Link,
    request: R,
    open: Option<Streaming<R::Message>>,
    /// `Some` from a break until the next message.
    backoff: Option<Backoff>,
}

impl<R: Resumable> Reader<R> {
    async fn next(&mut self) -> Result<Option<R::Item>> {
        loop {
            if let Some(backoff) = &mut self.backoff {
                backoff.pause().await;
            }
            let item =
                match timeout(SILENCE, self.read()).await.unwrap_or_else(|_| Err(silence().into()))
                {
                    Ok(None) => return Ok(None),
                    Ok(Some(message)) => {
                        self.backoff = None;
                        self.request.advance(message)
                    }
                    Err(error) if error.is_transient() => {
                        self.open = None;
                        self.backoff.get_or_insert_default();
                        R::interrupted(error)
                    }
                    Err(error) => return Err(error),
                };
            if item.is_some() {
                return Ok(item);
            }
        }
    }

    async fn read(&mut self) -> Result<Option<R::Message>> {
        let stream = match self.open.take() {
            Some(stream) => stream,
            None => {
                R::open(&self.link, self.link.request(self.request.clone())?).await?.into_inner()
            }
        };
        Ok(self.open.insert(stream).message().await?)
    }
}
