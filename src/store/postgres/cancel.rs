//! Sending a cancel request as libpq does, which leaves it to the server to hang up.
//!
//! tokio-postgres hangs up as soon as it has sent one, and PgBouncer then drops the request.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll, ready},
};

use futures_util::{FutureExt, TryFutureExt, future::BoxFuture};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_postgres::{
    CancelToken,
    tls::{ChannelBinding, MakeTlsConnect, TlsConnect, TlsStream},
};
use tokio_postgres_rustls::MakeRustlsConnect;

/// Sends the request on a new socket to `host`, and returns once the server has dealt with it.
pub async fn send<S>(
    token: CancelToken,
    socket: S,
    mut tls: MakeRustlsConnect,
    host: &str,
) -> io::Result<()>
where
    S: AsyncRead + AsyncWrite + Unpin + Send + 'static,
{
    let Ok(tls) = MakeTlsConnect::<Patient<S>>::make_tls_connect(&mut tls, host);
    token.cancel_query_raw(Patient(socket), PatientTls(tls)).await.map_err(io::Error::other)
}

/// A stream that, when it is told to hang up, waits for the other side to do so.
struct Patient<S>(S);

/// A handshake whose stream is [`Patient`], since the farewell of TLS also counts as hanging up.
struct PatientTls<T>(T);

impl<S, T> TlsConnect<S> for PatientTls<T>
where
    T: TlsConnect<S, Future: Send + 'static, Stream: 'static>,
{
    type Stream = Patient<T::Stream>;
    type Error = T::Error;
    type Future = BoxFuture<'static, Result<Self::Stream, T::Error>>;

    fn connect(self, socket: S) -> Self::Future {
        self.0.connect(socket).map_ok(Patient).boxed()
    }
}

impl<S: TlsStream + Unpin> TlsStream for Patient<S> {
    fn channel_binding(&self) -> ChannelBinding {
        self.0.channel_binding()
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Patient<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(context, buffer)
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> AsyncWrite for Patient<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        // The request has no answer, so a read ends only when the server hangs up, however rudely.
        _ = ready!(self.poll_read(context, &mut ReadBuf::new(&mut [0])));
        Poll::Ready(Ok(()))
    }
}
