//! A call's span, which its log lines and its exported trace share.

use http::HeaderMap;
use tonic::Code;
use tracing::Span;

/// One call's span.
pub struct Trace {
    pub span: Span,
    /// Whether the caller named a trace of their own, which makes the call worth a line in the log.
    has_a_parent: bool,
}

impl Trace {
    /// With a `traceparent`, the span is of a level that every log shows. Otherwise it is of one that
    /// only an exporter of traces asks for, and costs nothing without one.
    pub fn start(traceparent: Option<&str>) -> Self {
        let span = match traceparent {
            Some(traceparent) => tracing::error_span!("call", traceparent),
            None => tracing::trace_span!("call"),
        };
        #[cfg(feature = "otel")]
        if let Some(traceparent) = traceparent {
            exported::set_parent(&span, traceparent);
        }
        Self { span, has_a_parent: traceparent.is_some() }
    }

    /// Notes how the call was answered. `method` is the RPC's name.
    pub fn end(self, method: &'static str, code: Code, reason: Option<&'static str>) {
        #[cfg(feature = "otel")]
        if !self.span.is_disabled() {
            exported::describe(&self.span, method, code, reason);
        }
        let status = super::call::status_name(code);
        match self.has_a_parent {
            true => self.span.in_scope(|| tracing::info!(method, status, reason, "call answered")),
            false => tracing::debug!(method, status, reason, "call answered"),
        }
    }
}

/// The W3C trace header, if it has that shape: nothing else from a caller may reach the log.
pub fn parent(headers: &HeaderMap) -> Option<&str> {
    let header = headers.get("traceparent")?.to_str().ok()?;
    let is_hex = |part: &str| part.bytes().all(|byte| byte.is_ascii_hexdigit());
    (header.split('-').map(str::len).eq([2, 32, 16, 2]) && header.split('-').all(is_hex))
        .then_some(header)
}

/// What only OpenTelemetry is told. As fields of the span, it would fill every line of the log.
#[cfg(feature = "otel")]
mod exported {
    use std::collections::HashMap;

    use opentelemetry::{
        propagation::TextMapPropagator,
        trace::{Status, TraceContextExt},
    };
    use opentelemetry_sdk::propagation::TraceContextPropagator;
    use tracing_opentelemetry::OpenTelemetrySpanExt;

    use super::{Code, Span};
    use crate::api::call::status_name;

    pub fn set_parent(span: &Span, traceparent: &str) {
        let headers = HashMap::from([("traceparent".to_owned(), traceparent.to_owned())]);
        // It fails only where nothing exports traces.
        _ = span.set_parent(TraceContextPropagator::new().extract(&headers));
    }

    pub fn describe(span: &Span, method: &'static str, code: Code, reason: Option<&'static str>) {
        span.context().span().update_name(method);
        span.set_attribute("rpc.method", method);
        span.set_attribute("rpc.response.status_code", status_name(code));
        let Some(reason) = reason else { return };
        span.set_attribute("picafija.reason", reason);
        // A refusal that is the caller's own doing is no error of the server's.
        if matches!(code, Code::Unavailable | Code::DataLoss) {
            span.set_status(Status::error(reason));
        }
    }
}
