//! The log: its flags, its format, and the panics that it records.

use std::{
    backtrace::{Backtrace, BacktraceStatus},
    io::{IsTerminal, stderr},
    panic::{self, PanicHookInfo},
};

use tracing_subscriber::{Layer, Registry, filter::Targets, fmt, prelude::*};

use super::standard_error;

/// Something that takes spans or lines.
pub type AnyLayer = Box<dyn Layer<Registry> + Send + Sync>;

#[derive(Default, clap::Args)]
#[group(skip)]
pub struct Flags {
    /// How much to log, to standard error
    #[arg(long, env = "PICAFIJA_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    #[arg(ignore_case = true)]
    log_level: Level,

    /// Lines for people, or one JSON object on each line
    #[arg(long, env = "PICAFIJA_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    #[arg(ignore_case = true)]
    log_format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Level {
    Error,
    Warn,
    #[default]
    Info,
    Debug,
}

impl Flags {
    pub fn is_json(&self) -> bool {
        matches!(self.log_format, Format::Json)
    }
}

/// Sends the log, and every panic from now on, to standard error.
pub fn start(flags: &Flags) {
    start_beside(flags, None);
}

/// As [`start`], with another taker of spans, which chooses its own.
pub fn start_beside(flags: &Flags, other: Option<AnyLayer>) {
    let level = match flags.log_level {
        Level::Error => tracing::Level::ERROR,
        Level::Warn => tracing::Level::WARN,
        Level::Info => tracing::Level::INFO,
        Level::Debug => tracing::Level::DEBUG,
    };
    // Libraries stay at warnings: below that they may print headers, and so tokens.
    let filter =
        Targets::new().with_default(level.min(tracing::Level::WARN)).with_target("picafija", level);
    let colour = stderr().is_terminal() && super::colour_is_welcome();
    let lines = fmt::layer()
        .with_writer(|| standard_error::Writer)
        .with_target(false)
        .log_internal_errors(false);
    let lines = match flags.log_format {
        Format::Text => lines.with_ansi(colour).boxed(),
        Format::Json => lines.json().flatten_event(true).with_current_span(false).boxed(),
    };
    let layers: Vec<AnyLayer> =
        [lines.with_filter(filter).boxed()].into_iter().chain(other).collect();
    tracing_subscriber::registry().with(layers).init();
    panic::set_hook(Box::new(log_panic));
}

/// Logs a panic. The standard hook writes to standard error itself, and so would wait for its reader.
fn log_panic(panic: &PanicHookInfo<'_>) {
    let backtrace = Backtrace::capture();
    let is_wanted = backtrace.status() == BacktraceStatus::Captured;
    tracing::error!(
        location = panic.location().map(tracing::field::display),
        backtrace = is_wanted.then(|| tracing::field::display(backtrace)),
        "panicked: {}",
        panic.payload_as_str().unwrap_or("with no message")
    );
}

#[cfg(test)]
mod tests {
    use std::{env, process::Stdio, thread, time::Duration};

    use tokio::{process::Command, time::timeout};

    use super::*;

    /// Set in the copy of the test that panics, to the number of lines that it logs first.
    const LINES_BEFORE_PANIC: &str = "PICAFIJA_TEST_LINES_BEFORE_PANIC";

    /// No input makes the server panic, and a hook is global. So this test runs itself again, as a
    /// process that panics.
    #[tokio::test]
    async fn a_panic_is_logged_and_waits_for_no_reader() {
        if let Ok(lines) = env::var(LINES_BEFORE_PANIC) {
            return log_and_panic(lines.parse().unwrap());
        }
        let run_again = |lines: &str| {
            let mut command = Command::new(env::current_exe().unwrap());
            command.args(["a_panic_is_logged_and_waits_for_no_reader", "--nocapture"]);
            command.env(LINES_BEFORE_PANIC, lines).kill_on_drop(true);
            command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
        };

        let log = run_again("0").wait_with_output().await.unwrap().stderr;
        let log = String::from_utf8(log).unwrap();
        assert!(log.contains("ERROR panicked: on purpose location=src/cli/logs.rs"), "{log}");

        let mut unread = run_again("10000");
        let exit = timeout(Duration::from_secs(60), unread.wait()).await.expect("it hung");
        assert!(exit.unwrap().success());
    }

    fn log_and_panic(lines: u32) {
        let _last_lines = standard_error::start();
        start(&Flags::default());
        for _ in 0..lines {
            tracing::info!("one of the lines that fill the pipe");
        }
        thread::spawn(|| panic!("on purpose")).join().unwrap_err();
    }
}
