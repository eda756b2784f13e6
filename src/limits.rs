//! Every bound and period of the service, with its reason. The game's own are in `game::rules`.

use std::time::Duration;

// Requests and streams

/// The longest message that a request may carry. The largest honest one is a few hundred bytes,
/// and tonic reserves a message's whole length as soon as its prefix arrives.
pub const MESSAGE_BYTES: usize = 16 * 1024;
/// The most that a request's headers may add up to. It leaves room for a browser's cookies and a
/// large bearer token.
pub const HEADER_BYTES: u32 = 16 * 1024;
/// The longest body that a request may have. It fits the longest message, framed and in base 64.
pub const BODY_BYTES: usize = 2 * MESSAGE_BYTES;
/// How long a stream may be silent before it gets a heartbeat. Proxies commonly cut a stream that
/// is silent for 60 s.
pub const HEARTBEAT: Duration = Duration::from_secs(15);
/// Open calls of one kind on the whole server. Streams, moves and other calls each have this many.
/// It is five times the streams that 50,000 matches need, at a few kilobytes each.
pub const OPEN_CALLS: usize = 500_000;
/// Open calls of one kind from one address. It is ten for each connection that the address may have.
pub const OPEN_CALLS_PER_ADDRESS: usize = 20_000;
/// Open calls of one kind on one connection. It lets a platform carry thousands of matches on one.
pub const OPEN_CALLS_PER_CONNECTION: usize = 10_000;
/// Requests of any kind that HTTP/2 lets a client have open on one connection. Past it the client
/// waits, so it has room for the shares of all three kinds, and a move never waits for a stream.
pub const HTTP2_STREAMS: u32 = 30_000;

// A message's frame adds five bytes, and base 64 turns every three bytes into four.
const _: () = assert!(BODY_BYTES >= (MESSAGE_BYTES + 5).div_ceil(3) * 4);
// One connection cannot use up its address's share, nor one address the server's.
const _: () = assert!(OPEN_CALLS_PER_CONNECTION < OPEN_CALLS_PER_ADDRESS);
const _: () = assert!(OPEN_CALLS_PER_ADDRESS < OPEN_CALLS);

/// One token in one room: a person's tabs, and the dead streams of a bad network.
pub const STREAMS_PER_CALLER: u32 = 64;
/// Each event is sent to every one of them, on the cores that the players use. Players' streams
/// are counted apart.
pub const SPECTATORS_PER_ROOM: usize = 5_000;
/// Reviews and lists take turns. A classroom that finishes together all fits in the queue.
pub const COSTLY_CALLS_QUEUED: usize = 128;
/// Addresses whose rate is remembered, at some 50 bytes each.
pub const RATE_TABLE: usize = 100_000;
/// How often those that owe nothing are forgotten.
pub const RATE_SWEEP: Duration = Duration::from_secs(10);
/// New rooms and unknown codes a minute: thirty pupils behind one address, ten each.
pub const RATE_DEFAULT: u32 = 300;
/// What a refusal that is worth retrying advises.
pub const RETRY_AFTER: Duration = Duration::from_secs(1);

// Connections

/// Open connections on the whole server. It is twice what 50,000 matches need, at some 20 KiB each.
pub const CONNECTIONS: usize = 200_000;
/// Open connections from one address. It fits a school behind one address, with a browser's six
/// connections for each of 300 pupils.
pub const CONNECTIONS_PER_ADDRESS: usize = 2_000;
/// How long a peer may take over a handshake, a request's headers, its body, or the answer to a
/// ping. Each needs only a round trip or two.
pub const STALL: Duration = Duration::from_secs(10);
/// How long an HTTP/2 peer may be silent before it is pinged.
pub const KEEPALIVE: Duration = Duration::from_secs(20);
/// How long data may go unacknowledged before its connection is dropped. TCP would otherwise go on
/// resending to a dead peer for a quarter of an hour.
#[cfg(target_os = "linux")]
pub const UNACKNOWLEDGED: Duration = Duration::from_secs(60);
/// The pause after a connection could not be accepted. That happens when descriptors run out, and
/// trying again at once would spin.
pub const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// How long a shutdown waits for each of the rooms, the store and the clients.
pub const SHUTDOWN_STEP: Duration = Duration::from_secs(3);

// One address cannot take every connection.
const _: () = assert!(CONNECTIONS_PER_ADDRESS < CONNECTIONS);
// Every connection can have a call of each kind open.
const _: () = assert!(CONNECTIONS <= OPEN_CALLS);
const _: () = assert!(CONNECTIONS_PER_ADDRESS <= OPEN_CALLS_PER_ADDRESS);
// Process supervisors commonly kill at 10 s, so a shutdown's three steps must be over by then.
const _: () = assert!(3 * SHUTDOWN_STEP.as_millis() < 10_000);

// Rooms

/// A ractor mailbox is unbounded. This leaves room for a crowd of spectators arriving at once.
pub const CALLS_QUEUED_PER_ROOM: usize = 4096;
/// Each player has a queue of their own besides, so that nobody can crowd them out.
pub const CALLS_QUEUED_PER_PLAYER: usize = 512;
/// Four times 50,000 matches, at some 10 KiB each while awake.
pub const ROOMS_IN_MEMORY: usize = 200_000;
/// A room this quiet leaves memory. Waking it costs one read.
pub const ROOM_IDLE: Duration = Duration::from_secs(30);
/// How often quiet and ended rooms are looked for.
pub const SWEEP_PERIOD: Duration = Duration::from_secs(2);
/// Each lost append means that another writer made progress, so a few tries are plenty.
pub const APPEND_TRIES: usize = 8;
/// Nobody would wait longer for a machine.
pub const COMPUTER_DELAY: Duration = Duration::from_secs(60);
/// Even with a billion rooms stored, one fresh code in a thousand is taken.
pub const ROOM_CODE_TRIES: usize = 8;

// Finding and listing rooms

/// Whoever has not called or streamed for this long has left the quick-match queue.
pub const WAITER_LIFE: Duration = Duration::from_secs(30);
/// How often the store hears which waiters have a stream open.
pub const WAITER_PERIOD: Duration = Duration::from_secs(2);
/// Quick match holds a seat while its finder joins. If they never do, it is offered again.
pub const SEAT_HOLD: Duration = Duration::from_secs(10);
/// A screenful.
pub const PAGE_SIZE_DEFAULT: u32 = 20;
/// Each room on a page is a whole log to read.
pub const PAGE_SIZE_MAX: u32 = 100;

// Platforms

/// The old key and the new, during a rotation.
pub const PLATFORM_KEYS: usize = 2;
/// Metadata is for references, such as a tournament and a round, not for documents.
pub const METADATA_ENTRIES: usize = 32;
pub const METADATA_BYTES: usize = 4096;
/// Seat tokens remembered, so that a guess needs no look-up: both seats of 50,000 matches.
pub const PASSES_CACHED: usize = 100_000;
/// Each result is a whole log to read, in a transaction that guesses share.
pub const RESULTS_BATCH: u32 = 50;
/// How often a stream that has caught up asks for more results.
pub const RESULTS_PERIOD: Duration = Duration::from_millis(200);
/// Matches that retention deletes in one transaction, which guesses share too.
pub const PRUNE_BATCH: u32 = 100;
/// How often retention looks for matches to delete.
pub const PRUNE_PERIOD: Duration = Duration::from_secs(1);

// Accounts

/// Clocks differ a little between machines.
#[cfg(feature = "jwt")]
pub const JWT_LEEWAY: Duration = Duration::from_secs(30);
/// Verified JWTs remembered, so that a guess checks no signature: both seats of 50,000 matches.
#[cfg(feature = "jwt")]
pub const JWTS_CACHED: usize = 100_000;
/// A key is a few kilobytes with its certificates, and a provider publishes a handful.
#[cfg(feature = "jwt")]
pub const JWKS_BYTES: usize = 1024 * 1024;
/// Start-up, and a caller whose key is unknown, wait this long for the provider at most.
#[cfg(feature = "jwt")]
pub const JWKS_FETCH: Duration = Duration::from_secs(5);
/// Enough for a moved path and a trailing slash.
#[cfg(feature = "jwt")]
pub const JWKS_REDIRECTS: usize = 3;
/// Anyone can make up a key id, so the fetches that unknown keys cause are this far apart.
#[cfg(feature = "jwt")]
pub const JWKS_REFETCH_GAP: Duration = Duration::from_secs(5);
/// Keys this old are fetched again behind the next call, so that a withdrawn one stops working.
#[cfg(feature = "jwt")]
pub const JWKS_REFRESH: Duration = Duration::from_secs(5 * 60);

// Deadlines

/// After the system's clock jumps, ours catches up by one part in this many.
pub const CLOCK_SLEW: u32 = 20;
/// How late a deadline may be announced. A move after it is refused regardless.
pub const ALARM_PERIOD: Duration = Duration::from_millis(200);
/// Rooms woken together, so that a backlog of deadlines cannot fill memory.
pub const ALARM_BATCH: usize = 512;
/// A claimed alarm that nobody answered rings again after this.
pub const ALARM_LEASE: Duration = Duration::from_secs(3);
/// How often the store hears that the service is alive, while any clock runs.
pub const PULSE_PERIOD: Duration = Duration::from_secs(1);
/// A gap this long between pulses is an outage rather than a slow moment.
pub const OUTAGE_GAP: Duration = Duration::from_secs(4);

// Storage

/// A busy writer starts a commit at most this often. Timers round up to the millisecond, so a write
/// waits at most 5 ms for company.
pub const GATHERING: Duration = Duration::from_millis(4);
/// Keeps one transaction, and so the wait behind it, short.
pub const COMMIT_BATCH: usize = 1024;
/// A statement, with the wait for its connection. Honest ones take milliseconds.
#[cfg(feature = "postgres")]
pub const POSTGRES_CALL: Duration = Duration::from_secs(2);
/// For each node, besides the one that listens. Writes share one, so more would mostly sit idle.
#[cfg(feature = "postgres")]
pub const POSTGRES_CONNECTIONS: usize = 8;
/// Notices are only hints, so past this they are dropped.
#[cfg(feature = "postgres")]
pub const NOTICES_QUEUED: usize = 16_384;
/// A reading of the database's clock that took longer than this is too vague to use.
#[cfg(feature = "postgres")]
pub const CLOCK_READING: Duration = Duration::from_millis(200);
/// A node that is silent for this long no longer vouches for its players' presence.
#[cfg(feature = "postgres")]
pub const PRESENCE_LEASE: Duration = Duration::from_secs(5);
/// How often a node compares its rooms with a shared store: the cost of a lost notice.
pub const COMPARE_PERIOD: Duration = Duration::from_secs(1);
/// How long to wait for another program that holds SQLite's write lock.
pub const SQLITE_BUSY: Duration = Duration::from_secs(1);
