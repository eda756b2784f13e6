//! One server's figures, for Prometheus and for the console's charts.

mod recent_guesses;

use std::{sync::OnceLock, time::Duration};

use parking_lot::Mutex;
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::{ConstCounter, Counter},
        family::Family,
        gauge::{ConstGauge, Gauge},
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Registry, Unit},
};

pub use self::recent_guesses::GuessSecond;
use self::recent_guesses::RecentGuesses;

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub struct Metrics {
    calls: Family<Labels<2>, Counter>,
    call_time: Family<Labels<1>, Histogram, fn() -> Histogram>,
    sessions: Gauge,
    pub commits: Commits,
    pub recent_guesses: Mutex<RecentGuesses>,
    /// Reads how many lines the log has lost, if the program that owns the log counts them.
    pub dropped_log_lines: OnceLock<fn() -> u64>,
}

/// A session, which is counted until this is dropped.
pub struct OpenSession(Gauge);

/// The answer to one scrape, to which figures that are read just then can be added.
pub struct Page(Registry);

#[derive(Clone)]
pub struct Commits {
    time: Histogram,
    size: Histogram,
}

/// From a tenth of a millisecond to some seconds.
fn durations() -> Histogram {
    Histogram::new(exponential_buckets(0.000_125, 2.0, 16))
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            calls: Family::default(),
            call_time: Family::new_with_constructor(durations),
            sessions: Gauge::default(),
            commits: Commits::default(),
            recent_guesses: Mutex::default(),
            dropped_log_lines: OnceLock::new(),
        }
    }
}

impl Default for Commits {
    fn default() -> Self {
        Self { time: durations(), size: Histogram::new(exponential_buckets(1.0, 2.0, 11)) }
    }
}

impl Commits {
    pub fn observe(&self, size: usize, time: Duration) {
        self.size.observe(size as f64);
        self.time.observe(time.as_secs_f64());
    }
}

impl Metrics {
    pub fn observe_call(&self, method: &'static str, status: &'static str, time: Duration) {
        self.calls.get_or_create(&[("method", method), ("status", status)]).inc();
        self.call_time.get_or_create(&[("method", method)]).observe(time.as_secs_f64());
    }

    pub fn open_session(&self) -> OpenSession {
        self.sessions.inc();
        OpenSession(self.sessions.clone())
    }

    /// A page with the figures that are kept here.
    pub fn page(&self) -> Page {
        let mut registry = Registry::with_prefix("picafija");
        registry.register("calls", "Calls answered, by method and gRPC status", self.calls.clone());
        registry.register_with_unit(
            "call_duration",
            "Time to answer a call or open a stream",
            Unit::Seconds,
            self.call_time.clone(),
        );
        registry.register_with_unit(
            "commit_duration",
            "Time to write and sync a transaction",
            Unit::Seconds,
            self.commits.time.clone(),
        );
        registry.register(
            "commit_batch_size",
            "Writes that shared a transaction",
            self.commits.size.clone(),
        );
        registry.register("sessions", "Open Play streams and WebSockets", self.sessions.clone());
        if let Some(count) = self.dropped_log_lines.get() {
            registry.register("log_lines_dropped", "Log lines lost", ConstCounter::new(count()));
        }
        Page(registry)
    }
}

impl Drop for OpenSession {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Page {
    pub fn gauge(&mut self, name: &str, description: &str, value: usize) {
        self.0.register(name, description, ConstGauge::new(value as i64));
    }

    /// Adds a gauge for each value of `label`.
    pub fn gauges(
        &mut self,
        name: &str,
        description: &str,
        label: &'static str,
        values: &[(&'static str, u32)],
    ) {
        let family: Family<Labels<1>, Gauge> = Family::default();
        for &(labelled, value) in values {
            family.get_or_create(&[(label, labelled)]).set(value.into());
        }
        self.0.register(name, description, family);
    }

    /// Adds a counter for each value of `label`.
    pub fn counters(
        &mut self,
        name: &str,
        description: &str,
        label: &'static str,
        values: &[(&'static str, u64)],
    ) {
        let family: Family<Labels<1>, Counter> = Family::default();
        for &(labelled, value) in values {
            family.get_or_create(&[(label, labelled)]).inc_by(value);
        }
        self.0.register(name, description, family);
    }

    /// As OpenMetrics text.
    pub fn render(self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.0).expect("a string takes any text");
        text
    }
}
