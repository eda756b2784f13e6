//! What a run measured, as the lines that `picafija load` prints.

use std::time::Duration;

use super::usage::Usage;

/// The measurements of one run.
pub struct Report {
    pub matches: u32,
    /// From when the first guess was due until the last was seen.
    pub elapsed: Duration,
    pub delays: Vec<Delay>,
    /// This program's own usage before and after the guesses, where the system tells it.
    pub generator: Option<(Usage, Usage)>,
    /// `None` unless the server's process was named.
    pub server: Option<ServerUsage>,
}

/// How long it took until everyone had seen one guess.
#[derive(Clone, Copy)]
pub struct Delay {
    /// A server that falls behind cannot hide it here. It includes this program's own lateness.
    pub since_due: Duration,
    pub since_sent: Duration,
}

/// The server's usage at three moments.
pub struct ServerUsage {
    /// Before any match was set up.
    pub empty: Usage,
    /// With every match set up, and no guess made.
    pub seated: Usage,
    /// After the last guess.
    pub done: Usage,
}

impl Report {
    pub fn lines(self) -> Vec<String> {
        let guesses = self.delays.len() as f64;
        let seconds = self.elapsed.as_secs_f64();
        let mut lines = vec![format!("guesses per second: {:.0}", guesses / seconds)];

        lines.extend(percentiles(self.delays.iter().map(|delay| delay.since_due), ""));
        lines
            .extend(percentiles(self.delays.iter().map(|delay| delay.since_sent), " from sending"));
        if let Some((before, after)) = self.generator {
            let cpu = (after.cpu - before.cpu).as_secs_f64();
            lines.push(format!("generator busy %: {:.0}", cpu / seconds * 100.0));
        }
        if let Some(ServerUsage { empty, seated, done }) = self.server {
            let cpu = (done.cpu - seated.cpu).as_secs_f64();
            let kib_per_match = (seated.kib - empty.kib) / f64::from(self.matches);
            lines.push(format!("server busy %: {:.0}", cpu / seconds * 100.0));
            lines.push(format!("CPU us per guess: {:.1}", cpu / guesses * 1e6));
            lines.push(format!("KiB per idle match: {kib_per_match:.1}"));
        }
        lines
    }
}

/// The lines for the median and the 99th percentile. `suffix` follows the name in each.
fn percentiles(delays: impl Iterator<Item = Duration>, suffix: &str) -> [String; 2] {
    let mut delays: Vec<_> = delays.collect();
    delays.sort();
    [50, 99].map(|percentile| {
        let delay = delays[delays.len() * percentile / 100];
        format!("p{percentile} ms{suffix}: {:.2}", delay.as_secs_f64() * 1e3)
    })
}
