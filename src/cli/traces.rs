//! Exporting a trace of each call, when OpenTelemetry's variables name a collector.

use std::{
    env,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{
    OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT, SpanExporter,
};
use opentelemetry_sdk::{
    Resource,
    error::OTelSdkResult,
    trace::{self, SdkTracerProvider, SpanData},
};
use tokio_rustls::rustls::crypto::ring;
use tracing::{Level, Metadata};
use tracing_subscriber::{
    Layer, Registry,
    filter::{FilterExt, Targets, dynamic_filter_fn},
    layer::Context,
};

use super::{Failure, logs::AnyLayer};

/// How long an exit waits for the last spans to be sent.
const LAST_EXPORT: Duration = Duration::from_millis(800);

/// The queue of spans, and the thread that sends them. A span that finds the queue full is dropped.
pub struct Exporter(SdkTracerProvider);

impl Exporter {
    /// `None` unless a collector is named.
    pub fn start() -> Result<Option<Self>, Failure> {
        let endpoints = [OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT];
        let Some(variable) = endpoints.into_iter().find(|variable| is_set(variable)) else {
            return Ok(None);
        };
        // The exporter's HTTP client takes the process's default, and this program owns the process.
        #[allow(deprecated, reason = "the server uses ring too")]
        let _ = ring::default_provider().install_default();
        let exporter = SpanExporter::builder().build();
        let exporter =
            exporter.map_err(|error| format!("cannot export traces to {variable}: {error}"))?;
        let resource = match is_set("OTEL_SERVICE_NAME") {
            true => Resource::builder(),
            false => Resource::builder().with_service_name("picafija"),
        };
        let provider = SdkTracerProvider::builder().with_resource(resource.build());
        Ok(Some(Self(
            provider.with_batch_exporter(Logged { exporter, is_failing: false.into() }).build(),
        )))
    }

    /// What hands it the server's spans.
    pub fn layer(&self) -> AnyLayer {
        let ours = Targets::new().with_target("picafija", Level::TRACE);
        tracing_opentelemetry::layer()
            .with_tracer(self.0.tracer("picafija"))
            .with_location(false)
            .with_threads(false)
            .with_filter(ours.and(dynamic_filter_fn(is_part_of_a_call)))
            .boxed()
    }

    /// Sends the spans that are left.
    pub async fn stop(self) {
        _ = tokio::task::spawn_blocking(move || self.0.shutdown_with_timeout(LAST_EXPORT)).await;
    }
}

/// What sends the spans, and logs when that begins to fail and when it works again.
#[derive(Debug)]
struct Logged {
    exporter: SpanExporter,
    is_failing: AtomicBool,
}

impl trace::SpanExporter for Logged {
    async fn export(&self, spans: Vec<SpanData>) -> OTelSdkResult {
        let sent = self.exporter.export(spans).await;
        match (&sent, self.is_failing.swap(sent.is_err(), Relaxed)) {
            (Err(error), false) => tracing::warn!(%error, "the collector of traces is failing"),
            (Ok(()), true) => tracing::info!("the collector of traces is back"),
            _ => {}
        }
        sent
    }

    fn set_resource(&mut self, resource: &Resource) {
        self.exporter.set_resource(resource);
    }
}

/// Leaves out the log's lines, and the steps that no caller asked for, such as signs of life.
fn is_part_of_a_call(step: &Metadata<'_>, context: &Context<'_, Registry>) -> bool {
    step.is_span() && (step.name() == "call" || context.lookup_current().is_some())
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
