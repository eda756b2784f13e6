//! The warnings and errors that the servers of this process have logged.

use std::{
    io,
    sync::{Mutex, Once},
};

/// Every line so far. All tests share it, so a test looks for what is its own, such as a room's code.
static LINES: Mutex<String> = Mutex::new(String::new());

/// The log, from some moment on.
pub struct Log {
    start: usize,
}

impl Log {
    pub fn from_now() -> Self {
        static RECORDING: Once = Once::new();
        RECORDING.call_once(|| {
            let lines = tracing_subscriber::fmt().json().with_writer(|| Recorder);
            lines.with_max_level(tracing::Level::WARN).init();
        });
        Self { start: LINES.lock().unwrap().len() }
    }

    pub fn has(&self, text: &str) -> bool {
        LINES.lock().unwrap()[self.start..].contains(text)
    }
}

struct Recorder;

impl io::Write for Recorder {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        LINES.lock().unwrap().push_str(&String::from_utf8_lossy(line));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
