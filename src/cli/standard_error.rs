//! Standard error, written by a thread of its own so that nobody waits for its reader.
//!
//! A pipe that is not read blocks whoever writes to it. So lines wait in a bounded queue, and those
//! that do not fit are dropped and counted.
//!
//! `tracing-appender` does much the same. But when its writer is stuck at exit it prints to
//! standard output, and so hangs if that is the same pipe.

use std::{
    fmt::Display,
    io::{self, Write},
    mem, thread,
    time::Duration,
};

use parking_lot::{Condvar, Mutex};

/// The most text that may wait for the writing thread. It is several thousand lines of the log.
const QUEUE_BYTES: usize = 1024 * 1024;
/// How long an exit waits for the last lines. A shutdown may have used 9 s of its 10 by then.
const EXIT_WAIT: Duration = Duration::from_millis(800);

static QUEUE: Mutex<Queue> =
    Mutex::new(Queue { lines: Vec::new(), bytes: 0, is_writing: false, dropped: 0, reported: 0 });
/// Wakes the writing thread when a line is queued.
static LINE_QUEUED: Condvar = Condvar::new();
/// Wakes an exit when the writing thread has nothing left to do.
static ALL_WRITTEN: Condvar = Condvar::new();

struct Queue {
    lines: Vec<Vec<u8>>,
    /// The length of all the `lines` together.
    bytes: usize,
    /// Whether the writing thread holds lines that it has yet to write.
    is_writing: bool,
    /// Lines that were lost since the program started.
    dropped: u64,
    /// How many of the `dropped` the log has told of.
    reported: u64,
}

/// Starts the writing thread. Keep the result until the program ends.
pub fn start() -> FlushOnDrop {
    thread::spawn(write_for_ever);
    FlushOnDrop
}

/// Waits a short while, when it is dropped, for the queued lines to be written.
#[must_use]
pub struct FlushOnDrop;

impl Drop for FlushOnDrop {
    fn drop(&mut self) {
        let is_busy = |queue: &mut Queue| queue.is_writing || !queue.lines.is_empty();
        ALL_WRITTEN.wait_while_for(&mut QUEUE.lock(), is_busy, EXIT_WAIT);
    }
}

/// Like `eprintln!`, but it never waits and never panics.
pub fn print_line(text: impl Display) {
    enqueue(format!("{text}\n").into_bytes());
}

/// How many lines were lost since the program started.
pub fn dropped_lines() -> u64 {
    QUEUE.lock().dropped
}

/// What the log writes to. Each write must be one whole line, which is kept or dropped as one.
pub struct Writer;

impl Write for Writer {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        enqueue(line.to_vec());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn enqueue(line: Vec<u8>) {
    let mut queue = QUEUE.lock();
    if queue.bytes + line.len() > QUEUE_BYTES {
        queue.dropped += 1;
        return;
    }
    queue.bytes += line.len();
    queue.lines.push(line);
    LINE_QUEUED.notify_one();
}

fn write_for_ever() {
    let mut last_write_succeeded = true;
    loop {
        let lines = take_lines();
        // The queue has just been emptied, so the report fits, and stands where the gap is. On a
        // closed pipe, each report would be lost in its turn and call for another.
        if last_write_succeeded {
            report_dropped_lines();
        }
        for line in lines {
            last_write_succeeded = io::stderr().write_all(&line).is_ok();
            if !last_write_succeeded {
                QUEUE.lock().dropped += 1;
            }
        }
    }
}

/// Waits until there are lines, and takes them all.
fn take_lines() -> Vec<Vec<u8>> {
    let mut queue = QUEUE.lock();
    while queue.lines.is_empty() {
        queue.is_writing = false;
        ALL_WRITTEN.notify_all();
        LINE_QUEUED.wait(&mut queue);
    }
    queue.is_writing = true;
    queue.bytes = 0;
    mem::take(&mut queue.lines)
}

fn report_dropped_lines() {
    let mut queue = QUEUE.lock();
    let count = queue.dropped - queue.reported;
    queue.reported = queue.dropped;
    // Logging takes the lock too.
    drop(queue);
    if count > 0 {
        tracing::error!(count, "log lines were dropped, as standard error did not take them");
    }
}
