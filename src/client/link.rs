//! What both clients share: the connection, the headers, and retrying.

use std::{fmt, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::time::{Instant, sleep, timeout};
use tonic::{
    Request, Response, Status,
    transport::{Channel, Endpoint},
};

use super::{
    Error, Result,
    play::LatestSession,
    retry::{Backoff, Repeat},
    server_url,
};

/// A call that takes longer than this is taken for lost.
const CALL_TIMEOUT: Duration = Duration::from_secs(10);

/// A client's settings.
#[derive(Clone)]
#[must_use]
pub struct Options {
    pub(super) token: Option<String>,
    language: Option<String>,
    retry_for: Duration,
    #[cfg(feature = "tls")]
    authority: Option<Vec<u8>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            token: None,
            language: None,
            retry_for: Duration::from_secs(60),
            #[cfg(feature = "tls")]
            authority: None,
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options").finish_non_exhaustive()
    }
}

impl Options {
    /// Who is playing: a guest's token, a seat's token or a JWT. By default a new guest.
    pub fn token(mut self, token: impl Into<String>) -> Self {
        self.token = Some(token.into());
        self
    }

    /// The language of error messages, such as `es`.
    pub fn language(mut self, language: impl Into<String>) -> Self {
        self.language = Some(language.into());
        self
    }

    /// How long a call keeps trying. The default is a minute. A call fails at once if the server
    /// advises a longer wait than is left. Streams try for as long as they are read.
    pub fn retry_for(mut self, patience: Duration) -> Self {
        self.retry_for = patience;
        self
    }

    /// Trusts this PEM certificate for an `https` URL, in place of the system's.
    #[cfg(feature = "tls")]
    pub fn trust(mut self, certificate: impl Into<Vec<u8>>) -> Self {
        self.authority = Some(certificate.into());
        self
    }

    fn secure(&self, endpoint: Endpoint) -> std::result::Result<Endpoint, String> {
        #[cfg(feature = "tls")]
        {
            use tonic::transport::{Certificate, ClientTlsConfig};

            let config = match &self.authority {
                Some(pem) => ClientTlsConfig::new().ca_certificate(Certificate::from_pem(pem)),
                None => ClientTlsConfig::new().with_native_roots(),
            };
            endpoint.tls_config(config).map_err(|error| format!("cannot set up TLS: {error:?}"))
        }
        #[cfg(not(feature = "tls"))]
        Err(format!("{} needs picafija's `tls` feature", endpoint.uri()))
    }
}

#[derive(Clone)]
pub(super) struct Link {
    pub channel: Channel,
    pub origin: http::Uri,
    pub token: Arc<Mutex<String>>,
    pub session: Arc<Mutex<LatestSession>>,
    language: Option<String>,
    retry_for: Duration,
}

impl Link {
    pub fn new(url: &str, token: String, options: Options) -> Result<Self> {
        let endpoint = Endpoint::from(server_url::parse(url)?);
        let endpoint = match endpoint.uri().scheme_str() {
            Some("https") => options.secure(endpoint).map_err(Status::invalid_argument)?,
            _ => endpoint,
        };
        let endpoint = endpoint.connect_timeout(CALL_TIMEOUT);
        // Pings are what replace a connection that has died silently.
        let endpoint =
            endpoint.http2_keep_alive_interval(2 * CALL_TIMEOUT).keep_alive_timeout(CALL_TIMEOUT);
        let Options { language, retry_for, .. } = options;
        let (channel, origin) = (endpoint.connect_lazy(), endpoint.uri().clone());
        Ok(Self {
            channel,
            origin,
            token: Arc::new(token.into()),
            session: Arc::default(),
            language,
            retry_for,
        })
    }

    pub fn request<M>(&self, message: M) -> Result<Request<M>> {
        let mut request = Request::new(message);
        let token = self.token.lock();
        let bearer = (!token.is_empty()).then(|| format!("Bearer {}", token.trim()));
        for (name, value) in [("authorization", &bearer), ("accept-language", &self.language)] {
            let Some(value) = value else { continue };
            let value = value
                .parse()
                .map_err(|_| Status::invalid_argument(format!("{name} must be ASCII")))?;
            request.metadata_mut().insert(name, value);
        }
        Ok(request)
    }

    /// The same connection and token, for calls that are sent only once.
    pub fn without_retries(&self) -> Self {
        Self { retry_for: Duration::ZERO, ..self.clone() }
    }

    /// The same connection and token, for calls that wait out any outage.
    pub fn with_endless_retries(&self) -> Self {
        Self { retry_for: Duration::MAX, ..self.clone() }
    }

    pub async fn call<M: Clone, T, F: Future<Output = tonic::Result<Response<T>>>>(
        &self,
        repeat: Repeat,
        message: M,
        send: impl Fn(Request<M>) -> F,
    ) -> Result<T> {
        let (started, mut backoff) = (Instant::now(), Backoff::default());
        loop {
            let answer = timeout(CALL_TIMEOUT, send(self.request(message.clone())?)).await;
            let error = match answer.unwrap_or_else(|_| Err(silence())) {
                Ok(response) => return Ok(response.into_inner()),
                Err(status) => Error::from(status),
            };
            if error.is_transient() {
                self.leave_session();
            }
            let patience_left = self.retry_for.saturating_sub(started.elapsed());
            let advised_wait = error.retry_after().unwrap_or_default();
            if !repeat.allows_retry_after(&error) || advised_wait >= patience_left {
                return Err(error);
            }
            sleep(backoff.pause_after(&error).min(patience_left)).await;
        }
    }
}

pub(super) fn silence() -> Status {
    Status::deadline_exceeded("The server did not answer.")
}

pub(super) fn cut_short() -> Status {
    Status::unavailable("The server ended the stream early.")
}

pub(super) fn present<T>(field: Option<T>) -> Result<T> {
    Ok(field.ok_or_else(|| Status::data_loss("The server's answer is incomplete."))?)
}
