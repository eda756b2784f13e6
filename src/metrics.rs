//! One server's figures, for Prometheus.

use std::{sync::OnceLock, time::Duration};

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::{ConstCounter, Counter},
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Registry, Unit},
};

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub struct Metrics {
    calls: Family<Labels<2>, Counter>,
    call_time: Family<Labels<1>, Histogram, fn() -> Histogram>,
    pub commits: Commits,
    /// Reads how many lines the log has lost, if the program that owns the log counts them.
    pub dropped_log_lines: OnceLock<fn() -> u64>,
}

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
            commits: Commits::default(),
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

    /// As OpenMetrics text, with `gauges` (a name, a description and a value each) read just now.
    pub fn render(&self, gauges: &[(&str, &str, usize)]) -> String {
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
        if let Some(count) = self.dropped_log_lines.get() {
            registry.register("log_lines_dropped", "Log lines lost", ConstCounter::new(count()));
        }
        for &(name, description, value) in gauges {
            let gauge: Gauge = Gauge::default();
            gauge.set(value as i64);
            registry.register(name, description, gauge);
        }
        let mut text = String::new();
        encode(&mut text, &registry).expect("a string takes any text");
        text
    }
}
