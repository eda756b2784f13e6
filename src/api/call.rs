//! What every call goes through: its trace, its figures, and the wording of its failure.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use http::{HeaderMap, header::AUTHORIZATION};
use parking_lot::Mutex;
use tonic::{Code, Extensions, Request, Response, Status};
use tracing::Instrument;

use super::{
    Account,
    error::ApiError,
    language::Language,
    trace::{self, Trace},
};
use crate::{clock::Clock, game::Time, limits, metrics::Metrics, service::Source};

pub type Answer<T> = Result<Response<T>, Status>;

/// All of a request but its message.
#[derive(Clone)]
pub struct Call {
    /// Who the embedder says is calling.
    pub account: Option<Account>,
    pub bearer: Bearer,
    /// `None` unless the call is a request of a session.
    pub latest_token: Option<LatestToken>,
    pub language: Language,
    pub source: Source,
    /// How long its stream may be silent after a message that is not a heartbeat.
    pub first_heartbeat: Duration,
}

/// What a call has in its `authorization` header.
#[derive(Clone)]
pub enum Bearer {
    Missing,
    Malformed,
    Token(Arc<str>),
}

/// The last token that a session was sent. Its subscriptions turn to it when their own fails.
pub type LatestToken = Arc<Mutex<Option<Arc<str>>>>;

/// The mark, among a request's extensions, of a call that may be from a browser.
#[derive(Clone, Copy)]
pub struct FromBrowser;

/// What times and counts one server's calls.
#[derive(Clone)]
pub struct Calls {
    pub clock: Arc<dyn Clock>,
    pub metrics: Arc<Metrics>,
}

impl Call {
    pub fn new(headers: &HeaderMap, extensions: &Extensions, arrived_at: Time) -> Self {
        Self {
            account: extensions.get().cloned(),
            bearer: Bearer::of(headers),
            latest_token: None,
            language: Language::of(headers),
            source: Source { address: extensions.get().copied(), arrived_at },
            first_heartbeat: match extensions.get() {
                Some(FromBrowser) => limits::EARLY_HEARTBEAT,
                None => limits::HEARTBEAT,
            },
        }
    }

    /// The caller's token, if they sent one.
    pub fn token(&self) -> Result<Option<&str>, ApiError> {
        match &self.bearer {
            Bearer::Missing => Ok(None),
            Bearer::Malformed => Err(ApiError::TokenInvalid),
            Bearer::Token(token) => Ok(Some(token)),
        }
    }
}

impl Bearer {
    fn of(headers: &HeaderMap) -> Self {
        let Some(header) = headers.get(AUTHORIZATION) else { return Self::Missing };
        match header.to_str().ok().and_then(|header| header.trim().split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Self::Token(token.trim_start().into())
            }
            _ => Self::Malformed,
        }
    }
}

impl Calls {
    /// Answers a request with `handler`. `method` is the RPC's name, for the metrics and the log.
    pub(super) async fn answer<M, T, F: Future<Output = Result<T, ApiError>>>(
        &self,
        method: &'static str,
        request: Request<M>,
        handler: impl FnOnce(Call, M) -> F,
    ) -> Answer<T> {
        let (metadata, extensions, message) = request.into_parts();
        let call = Call::new(metadata.as_ref(), &extensions, self.clock.now());
        let trace = Trace::start(trace::parent(metadata.as_ref()));
        self.observe(method, trace, call, |call| handler(call, message)).await.map(Response::new)
    }

    /// Runs a call's handler in its trace, counts it, and words its failure.
    pub(super) async fn observe<T, F: Future<Output = Result<T, ApiError>>>(
        &self,
        method: &'static str,
        trace: Trace,
        call: Call,
        handler: impl FnOnce(Call) -> F,
    ) -> Result<T, Status> {
        let (started, language) = (Instant::now(), call.language);
        let outcome = handler(call).instrument(trace.span.clone()).await;
        let reason = outcome.as_ref().err().map(ApiError::reason);
        let answer = outcome.map_err(|error| error.into_status(language));
        let code = answer.as_ref().map_or_else(Status::code, |_| Code::Ok);
        let took = started.elapsed();
        self.metrics.observe_call(method, status_name(code), took);
        if (method, code) == ("Guess", Code::Ok) {
            self.metrics.recent_guesses.lock().add(self.clock.now(), took);
        }
        trace.end(method, code, reason);
        answer
    }
}

pub(super) fn status_name(code: Code) -> &'static str {
    match code {
        Code::Ok => "OK",
        Code::InvalidArgument => "INVALID_ARGUMENT",
        Code::NotFound => "NOT_FOUND",
        Code::AlreadyExists => "ALREADY_EXISTS",
        Code::PermissionDenied => "PERMISSION_DENIED",
        Code::ResourceExhausted => "RESOURCE_EXHAUSTED",
        Code::FailedPrecondition => "FAILED_PRECONDITION",
        Code::Aborted => "ABORTED",
        Code::OutOfRange => "OUT_OF_RANGE",
        Code::Unavailable => "UNAVAILABLE",
        Code::DataLoss => "DATA_LOSS",
        Code::Unauthenticated => "UNAUTHENTICATED",
        Code::Cancelled => "CANCELLED",
        Code::DeadlineExceeded => "DEADLINE_EXCEEDED",
        Code::Unimplemented => "UNIMPLEMENTED",
        Code::Internal => "INTERNAL",
        Code::Unknown => "UNKNOWN",
    }
}
