//! What every call goes through: its trace, its figures, and the wording of its failure.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tonic::{Code, Extensions, Request, Response, Status, metadata::MetadataMap};
use tracing::Instrument;

use super::{error::ApiError, language::Language, trace::Trace};
use crate::{clock::Clock, limits, metrics::Metrics, service::Source};

pub type Answer<T> = Result<Response<T>, Status>;

/// All of a request but its message.
pub struct Call {
    metadata: MetadataMap,
    pub extensions: Extensions,
    pub language: Language,
    pub source: Source,
}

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
    /// What follows `authorization: Bearer`, if there is such a header.
    pub fn bearer(&self) -> Result<Option<&str>, ApiError> {
        let Some(header) = self.metadata.get("authorization") else { return Ok(None) };
        match header.to_str().ok().and_then(|header| header.trim().split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Some(token.trim_start()))
            }
            _ => Err(ApiError::TokenInvalid),
        }
    }

    /// How long its stream may be silent after a message that is not a heartbeat.
    pub fn first_heartbeat(&self) -> Duration {
        match self.extensions.get() {
            Some(FromBrowser) => limits::EARLY_HEARTBEAT,
            None => limits::HEARTBEAT,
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
        let started = Instant::now();
        let (metadata, extensions, message) = request.into_parts();
        let language = Language::of(metadata.as_ref());
        let source = Source { address: extensions.get().copied(), arrived_at: self.clock.now() };
        let trace = Trace::start(&metadata);
        let call = Call { metadata, extensions, language, source };

        let outcome = handler(call, message).instrument(trace.span.clone()).await;
        let reason = outcome.as_ref().err().map(ApiError::reason);
        let answer = outcome.map(Response::new).map_err(|error| error.into_status(language));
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
