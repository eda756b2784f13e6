//! The CPU and memory that processes have used, as Linux tells it.

use std::{fs, io, time::Duration};

/// What some processes have used so far, all threads included.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub kib: f64,
}

impl Usage {
    pub fn own() -> Option<Self> {
        Self::read(std::process::id()).ok()
    }

    pub fn of(processes: &[u32]) -> Result<Self, String> {
        processes.iter().try_fold(Self::default(), |sum, &process| {
            let one = Self::read(process)
                .map_err(|error| format!("cannot measure process {process}: {error}"))?;
            Ok(Self { cpu: sum.cpu + one.cpu, kib: sum.kib + one.kib })
        })
    }

    fn read(process: u32) -> io::Result<Self> {
        let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
        // After the name, user and system time are the 12th and 13th fields, in hundredths of a second.
        let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
        let ticks: u64 = fields.skip(11).take(2).flat_map(str::parse::<u64>).sum();
        let status = fs::read_to_string(format!("/proc/{process}/status"))?;
        let resident = status.lines().find_map(|line| {
            line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse().ok()
        });
        Ok(Self { cpu: Duration::from_millis(10 * ticks), kib: resident.unwrap_or_default() })
    }
}
