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
/// How soon after its last message a browser's stream gets a heartbeat. Safari 26.4 and 26.5 may hold
/// a message back until another comes (WebKit bug 322545).
pub const EARLY_HEARTBEAT: Duration = Duration::from_millis(250);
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

/// Streams that one player may have on one room, or on their inbox. It fits a person's tabs, and the
/// dead streams of a bad network.
pub const STREAMS_PER_CALLER: u32 = 64;
/// Spectators' streams on one room. Each event is sent to every one of them, on the cores that the
/// players use. Players' streams are counted apart.
pub const SPECTATORS_PER_ROOM: usize = 5_000;
/// Reviews, or lists, that may wait for their turn. A classroom that finishes together fits.
pub const COSTLY_CALLS_QUEUED: usize = 128;
/// Addresses whose rate is remembered, at some 50 bytes each.
pub const RATE_TABLE: usize = 100_000;
/// How often the addresses that have their whole allowance again are forgotten.
pub const RATE_SWEEP: Duration = Duration::from_secs(10);
/// New rooms and unknown codes a minute for each address, unless the operator says otherwise. It
/// fits thirty pupils behind one address, with ten each.
pub const RATE_DEFAULT: u32 = 300;
/// The wait that a refusal advises, if the call is worth retrying.
pub const RETRY_AFTER: Duration = Duration::from_secs(1);

// Sessions

/// Messages that a session reads in one [`SESSION_PACE_PERIOD`]. Any more wait for the next. It is
/// more moves than a bot can make in a hundred matches at once.
pub const SESSION_PACE: u32 = 500;
/// The period of that pace, and so the longest that it holds up a message.
pub const SESSION_PACE_PERIOD: Duration = Duration::from_millis(100);
/// Responses that a session gathers for one write. Past that, each subscription stops at its next.
pub const SESSION_BATCH: usize = 32;
/// What a WebSocket reads at a time, and keeps for as long as it is open. It fits any guess.
pub const SOCKET_READ_BYTES: usize = 256;
/// What a WebSocket gathers before it writes, even if more responses are ready.
pub const SOCKET_WRITE_BYTES: usize = 16 * 1024;

// Connections

/// Open connections on the whole server. It is twice what 50,000 matches need, at some 20 KiB each.
pub const CONNECTIONS: usize = 200_000;
/// Open connections from one address. It fits a school behind one address, with a browser's six
/// connections for each of 300 pupils.
pub const CONNECTIONS_PER_ADDRESS: usize = 2_000;
/// How long a peer may take over a handshake, its first request, a body, or the answer to a
/// ping. Each needs only a round trip or two.
pub const STALL: Duration = Duration::from_secs(10);
/// How long an HTTP/1.1 connection is kept between requests. Google's load balancers reuse one for
/// 600 s, and answer 502 if we have closed it first.
pub const HTTP1_IDLE: Duration = Duration::from_secs(620);
/// How long an HTTP/2 or WebSocket peer may be silent before it is pinged.
pub const KEEPALIVE: Duration = Duration::from_secs(20);
/// How long data may go unacknowledged before its connection is dropped. TCP would otherwise go on
/// resending to a dead peer for a quarter of an hour.
#[cfg(target_os = "linux")]
pub const UNACKNOWLEDGED: Duration = Duration::from_secs(60);
/// The pause after a connection could not be accepted. That happens when descriptors run out, and
/// trying again at once would spin.
pub const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// How long callers wait for a server that is opening. After that they are told that it is not ready.
pub const OPENING_PATIENCE: Duration = Duration::from_secs(1);
/// The longest that a server may go on serving after it is told to stop. No balancer needs more.
pub const SHUTDOWN_DELAY: Duration = Duration::from_secs(10 * 60);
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

/// Calls that may wait for one room's actor, from callers who have no seat in it. A ractor mailbox
/// has no bound of its own.
pub const CALLS_QUEUED_PER_ROOM: usize = 4096;
/// Calls that may wait for one room's actor, from each of its players. They are counted apart, so
/// that nobody can crowd a player out.
pub const CALLS_QUEUED_PER_PLAYER: usize = 512;
/// Rooms in memory, past which no other is loaded to be looked at or joined. It is four times
/// 50,000 matches, at some 10 KiB each.
pub const ROOMS_IN_MEMORY: usize = 200_000;
/// Rooms in memory, past which no other is loaded even for a move or a deadline.
pub const ROOMS_IN_MEMORY_FOR_MOVES: usize = 250_000;
/// Watched rooms that are brought up to date with the store together.
pub const CATCH_UP_BATCH: usize = 2048;
/// The pause before a watched room that could not be read is tried again.
pub const CATCH_UP_PAUSE: Duration = Duration::from_millis(200);
/// How long a room stays in memory with no call and no stream. Loading it again costs one read.
pub const ROOM_IDLE: Duration = Duration::from_secs(30);
/// How often quiet and ended rooms are looked for.
pub const EVICTION_PERIOD: Duration = Duration::from_secs(2);
/// How often a write is decided again after another writer came first. Each conflict means that
/// someone made progress, so a few tries are plenty.
pub const CONFLICT_TRIES: usize = 8;
/// The longest that the computer may seem to think. Nobody would wait longer for a machine.
pub const COMPUTER_DELAY: Duration = Duration::from_secs(60);

const _: () = assert!(ROOMS_IN_MEMORY + ALARM_BATCH < ROOMS_IN_MEMORY_FOR_MOVES);
const _: () = assert!(is_shorter(EVICTION_PERIOD, ROOM_IDLE));

// Opening, finding and listing rooms

/// Rooms, rematches and tournaments being opened at once, with finders, puzzle guesses, bans and
/// erasures. Each goes on after its caller hangs up, so the limit on open calls does not bound them.
pub const OPENINGS_IN_FLIGHT: usize = 16_384;
/// Calls of `FindMatch` that are paired in one transaction.
pub const FINDERS_BATCH: usize = 256;
/// How often a batch is paired again after another node paired first. Every node contends for one
/// row, so this needs more tries than a room does.
pub const PAIRING_TRIES: usize = 64;
/// Open rooms that a round of pairing reads beyond one for each asker. Some may be the askers' own.
pub const SPARE_LISTINGS: usize = 16;
/// How long `FindMatch` waits for a seeker who is on their way to its room.
pub const SEEKER_PATIENCE: Duration = Duration::from_secs(1);
/// How old a challenge may be and still count against its opponent's limits.
pub const CHALLENGE_AGE: Duration = Duration::from_secs(24 * 60 * 60);
/// How often the store hears which waiters have a stream open.
pub const WAITER_PERIOD: Duration = Duration::from_secs(2);
/// Rooms or profiles on a page when the caller names no size.
pub const PAGE_SIZE_DEFAULT: u32 = 20;
/// The most on a page. Each room is a whole log to read.
pub const PAGE_SIZE_MAX: u32 = 100;
/// Reviews that are remembered, at a kilobyte or so each.
pub const REVIEWS_CACHED: usize = 4096;
/// Pairs of an address and an unknown code that are remembered, so that each is charged once.
pub const UNKNOWN_CODES_CACHED: usize = 100_000;

const _: () = assert!(PAGE_SIZE_DEFAULT <= PAGE_SIZE_MAX);
const _: () = assert!(is_shorter(WAITER_PERIOD, crate::game::WAITER_LIFE));

// Seeks

/// Open seeks on one node. Every round of pairing reads them all.
pub const SEEKS: usize = 10_000;
/// Open seeks from one address. Each also holds the price of a room, so the rate limit may come first.
pub const SEEKS_PER_ADDRESS: usize = 1_000;
/// Open seeks of one player. It fits a bot that wants several matches at a time.
pub const SEEKS_PER_PLAYER: usize = 16;
/// How often a matchmaker that has seekers looks again with no news, as windows widen.
pub const SEEK_PERIOD: Duration = Duration::from_millis(500);
/// How often a node vouches to the others that each of its seeks is still open.
pub const SEEK_RENEWAL: Duration = Duration::from_secs(1);
/// How long after that the other nodes count the seek.
pub const SEEK_LEASE: Duration = Duration::from_secs(3);
/// How long after that they delete it. A node that was only stalled may yet have a room to deliver.
pub const SEEK_LIFE: Duration = Duration::from_secs(10 * 60);

const _: () = assert!(SEEKS_PER_ADDRESS < SEEKS);
const _: () = assert!(is_shorter(SEEK_RENEWAL.saturating_add(SEEK_PERIOD), SEEK_LEASE));

// Players

/// Tokens and accounts whose player is remembered, so that a guess needs no look-up: both seats of
/// 50,000 matches.
pub const TOKENS_CACHED: usize = 100_000;
/// Tokens that the server keeps minted for one player. The next one revokes the oldest.
pub const TOKENS_PER_PLAYER: usize = 100;
/// Profiles that one node changes, or sends challenges to, at once. Calls about one player take turns.
pub const PLAYER_LOCKS: usize = 256;
/// Unfinished rooms that an inbox lists when it opens, the newest first.
pub const INBOX_ROOMS: u32 = 10_000;
/// Rooms in an inbox's first message, and that it reads at a time. At a few kilobytes each, they fit
/// the 4 MiB that a gRPC client takes by default.
pub const INBOX_BATCH: usize = 500;
/// How long an inbox remembers a room that has ended, so that a repeated notice sends nothing twice.
pub const INBOX_MEMORY: Duration = Duration::from_secs(30);
/// How often a node looks for ranks that have expired, and for bans and erasures to finish.
pub const UPKEEP_PERIOD: Duration = Duration::from_secs(1);
/// Profiles or rooms that such work changes in one transaction.
pub const UPKEEP_BATCH: u32 = 100;
/// How long after a ban or an erasure the player's rooms are gone through again. It outlasts any
/// commit that was seating them on another node at that moment.
pub const LAST_SWEEP: Duration = Duration::from_secs(3);

#[cfg(feature = "postgres")]
const _: () = assert!(is_shorter(POSTGRES_CALL, LAST_SWEEP));

// The daily puzzle

/// Dates for which everyone's counts are remembered: the three that can be under way, and some practice.
pub const PUZZLE_COUNTS_CACHED: usize = 64;
/// How old those counts may be. Counting them reads an entry for each player who has finished.
pub const PUZZLE_COUNTS_AGE: Duration = Duration::from_secs(1);

// Tournaments

/// Open or running tournaments that one player may have created. It fits a teacher's day of classes.
pub const TOURNAMENTS_PER_ORGANISER: u32 = 10;
/// Tournaments in memory, past which no other is loaded. A full arena takes about half a megabyte.
pub const TOURNAMENTS_IN_MEMORY: usize = 10_000;
/// Records of a tournament's log that are read at once, so that other reads get their turn.
pub const TOURNAMENT_RECORDS_READ: u32 = 2_000;
/// The least time between two readings of all of a tournament's live rooms. A damaged room has no
/// result, so only such an audit finds it.
pub const AUDIT_GAP: Duration = Duration::from_secs(4);
/// How often a watched tournament is read again, for what other nodes have done.
pub const TOURNAMENT_REFRESH: Duration = Duration::from_millis(500);
/// The least time between two tournaments on one stream.
pub const STANDINGS_GAP: Duration = Duration::from_secs(1);
/// Lines of the standings on a stream, besides the viewer's own.
pub const STANDINGS_STREAMED: usize = 50;

// Platforms and results

/// Platform keys, or secrets for JWTs, that are valid at once: the old and the new, in a rotation.
pub const SHARED_KEYS: usize = 2;
/// The largest file of such keys. It is far more than two need, and stops a wrong file being read whole.
pub const KEY_FILE_BYTES: u64 = 64 * 1024;
/// Entries in a match's metadata. It is for references, such as a round, and not for documents.
pub const METADATA_ENTRIES: usize = 32;
/// Bytes in a match's metadata, keys included.
pub const METADATA_BYTES: usize = 4096;
/// Seat tokens that are remembered, so that a guess needs no look-up: both seats of 50,000 matches.
pub const SEAT_GRANTS_CACHED: usize = 100_000;
/// Results that are read at once, by a stream or a consumer.
pub const RESULTS_BATCH: u32 = 50;
/// How long after a match's end its result may still be written. After that it is decided again.
pub const RESULT_WRITE: Duration = Duration::from_secs(5);
/// How far before an undone result a reader is sent back, where nodes can outlive their database.
/// A result that was decided before a failover may be written after it, in the undone one's stead.
pub const RESULTS_IN_DOUBT: Duration = Duration::from_secs(6);
/// How often a stream that has caught up asks for more results.
pub const RESULTS_PERIOD: Duration = Duration::from_millis(200);
/// How often a consumer that has caught up asks for more results.
pub const CONSUMER_PERIOD: Duration = Duration::from_millis(500);
/// How long a node keeps a consumer to itself after each batch.
pub const CONSUMER_LEASE: Duration = Duration::from_secs(2);

const _: () = assert!(METADATA_BYTES < MESSAGE_BYTES);
// The doubt covers the slowest write of a result, and the difference between two nodes' clocks.
const _: () =
    assert!(is_shorter(RESULT_WRITE.saturating_add(crate::game::OUTAGE_GAP), RESULTS_IN_DOUBT));
const _: () = assert!(is_shorter(CONSUMER_PERIOD, CONSUMER_LEASE));
// A consumer passes to another node within three seconds of its holder's death.
const _: () = assert!(CONSUMER_LEASE.as_millis() + CONSUMER_PERIOD.as_millis() < 3000);

// The webhook

/// How long a receiver may take to answer. The Standard Webhooks specification advises 15 to 30 s.
#[cfg(feature = "webhooks")]
pub const WEBHOOK_CALL: Duration = Duration::from_secs(15);
/// The shortest key that deliveries may be signed with, as in that specification.
#[cfg(feature = "webhooks")]
pub const WEBHOOK_KEY_BYTES: usize = 24;
/// The pause after a delivery first fails. It doubles each time.
pub const WEBHOOK_PAUSE: Duration = Duration::from_secs(1);
/// The longest that pause becomes. Every later result waits behind it, so it is short.
pub const WEBHOOK_LONGEST_PAUSE: Duration = Duration::from_secs(60);

// The operator's view

/// The most rows that a count goes through. It keeps a status to a fraction of a second.
pub const ROWS_COUNTED: u32 = 1_000_000;
/// How long a status or a scrape waits for the database's counts. Then it goes without.
pub const STATUS_PATIENCE: Duration = Duration::from_millis(1500);
/// Seconds of guesses that a node remembers, for the console's charts.
pub const SECONDS_CHARTED: usize = 120;

// Accounts

/// How long after its expiry a JWT is still taken. Clocks differ a little between machines.
#[cfg(feature = "jwt")]
pub const JWT_LEEWAY: Duration = Duration::from_secs(30);
/// The least time between two lines in the log about JWTs that fail the same check.
#[cfg(feature = "jwt")]
pub const JWT_WARNING_GAP: Duration = Duration::from_secs(60);
/// Verified JWTs that are remembered, so that a guess checks no signature: both seats of 50,000
/// matches.
#[cfg(feature = "jwt")]
pub const JWTS_CACHED: usize = 100_000;
/// The largest key set. A key is a few kilobytes, and a provider publishes a handful.
#[cfg(feature = "jwt")]
pub const JWKS_BYTES: usize = 1024 * 1024;
/// How long start-up, or a caller whose key is unknown, waits for the provider.
#[cfg(feature = "jwt")]
pub const JWKS_FETCH: Duration = Duration::from_secs(5);
/// Redirects that a fetch follows: enough for a moved path and a trailing slash.
#[cfg(feature = "jwt")]
pub const JWKS_REDIRECTS: usize = 3;
/// The least time between the fetches that unknown keys cause. Anyone can make up a key id.
#[cfg(feature = "jwt")]
pub const JWKS_REFETCH_GAP: Duration = Duration::from_secs(5);
/// The age at which keys are fetched again, so that a withdrawn one stops working.
#[cfg(feature = "jwt")]
pub const JWKS_REFRESH: Duration = Duration::from_secs(5 * 60);

// Deadlines and outages

/// After the system's clock jumps, ours catches up by one part in this many.
pub const CLOCK_SLEW: u32 = 20;
/// How often a node records that it is alive. Deadlines are judged after each time, so this is
/// also how late one may be announced. A move after its deadline is refused regardless.
pub const ALIVE_PERIOD: Duration = Duration::from_millis(200);
/// How long recording that may take before the node reports that it cannot take moves.
pub const ALIVE_PATIENCE: Duration = Duration::from_secs(2);
/// How long a reader waits for an overdue deadline to be settled. Then it is shown the room as it is.
pub const SETTLE_PATIENCE: Duration = Duration::from_secs(1);
/// The least time between two rounds of telling watched rooms of an outage. Each round is a write
/// for every room, which must not itself keep an overloaded server stalling.
pub const OUTAGE_NEWS_GAP: Duration = Duration::from_secs(2);
/// Rooms that are woken together, so that a backlog of deadlines cannot fill memory.
pub const ALARM_BATCH: usize = 2048;
/// How long the alarm of a room that cannot answer is first put off. It doubles each time.
pub const ALARM_BACK_OFF: Duration = Duration::from_secs(3);
/// How often that back-off doubles, which brings it to about an hour.
pub const ALARM_DOUBLINGS: u32 = 10;
/// How late an alarm must be before it is put off. Until then, a newer node may answer it.
pub const ALARM_GRACE: Duration = Duration::from_secs(1);

// One slow round is no outage.
const _: () = assert!(is_shorter(ALIVE_PERIOD.saturating_mul(4), crate::game::OUTAGE_GAP));
// A reader that waits for a deadline gives the next sign of life time to come.
const _: () = assert!(is_shorter(ALIVE_PERIOD.saturating_mul(2), SETTLE_PATIENCE));
const _: () = assert!(is_shorter(ALIVE_PERIOD.saturating_mul(2), ALARM_GRACE));

// Storage

/// The time between the starts of two commits on a busy server, and so the longest that a write
/// waits for company. Timers may add a millisecond.
pub const GATHERING: Duration = Duration::from_micros(1500);
/// What each transaction that shared a commit adds to the wait for the next, up to [`GATHERING`].
pub const GATHERING_STEP: Duration = Duration::from_micros(500);
/// The most transactions in one commit. It keeps the wait behind that commit short.
pub const COMMIT_BATCH: usize = 1024;
/// The most reads in one batch. On PostgreSQL they are one statement.
pub const READ_BATCH: usize = 256;
/// Batches that may wait in each of the store's queues. Past that, a caller waits for a place, and
/// one that hangs up meanwhile leaves nothing behind.
pub const BATCHES_QUEUED: usize = 4;
/// Rooms that an upgrade of the stored format converts in one transaction.
pub const UPGRADE_BATCH: u32 = 500;
/// How often an upgrade logs its progress.
pub const UPGRADE_REPORT: Duration = Duration::from_secs(2);
/// How long to wait for another program that holds SQLite's write lock.
pub const SQLITE_BUSY: Duration = Duration::from_secs(1);
/// The size past which SQLite's write-ahead log is emptied. It is about four times its usual size.
pub const SQLITE_LOG_BYTES: u64 = 16 * 1024 * 1024;
/// How often that log is emptied, while it is larger or holds rows that were erased.
pub const SQLITE_LOG_PERIOD: Duration = Duration::from_secs(2);
/// How long emptying it waits for readers. Moves wait meanwhile, so it soon gives up until next time.
pub const SQLITE_LOG_PATIENCE: Duration = Duration::from_millis(10);
/// How long a statement, or making a connection, may take. Honest ones take milliseconds.
#[cfg(feature = "postgres")]
pub const POSTGRES_CALL: Duration = Duration::from_secs(2);
/// How long a statement that was told to stop keeps its connection, which is not replaced meanwhile.
#[cfg(feature = "postgres")]
pub const POSTGRES_CANCEL: Duration = Duration::from_secs(10);
/// The slowest reading of the database's clock that is used. It is wrong by up to half of this.
#[cfg(feature = "postgres")]
pub const CLOCK_READING: Duration = Duration::from_millis(100);

// Two nodes' clocks cannot differ by enough to hide a stall of a second.
#[cfg(feature = "postgres")]
const _: () = assert!(crate::game::OUTAGE_GAP.as_millis() + CLOCK_READING.as_millis() <= 1000);

// Several nodes

/// How often a node exchanges news with the others. It is what a lost notice costs.
pub const EXCHANGE_PERIOD: Duration = Duration::from_secs(1);
/// Watched rooms that a node compares with the store in each exchange, taking them in turn. This
/// finds what no notice tells, at a cost that does not grow with the rooms.
pub const ROOMS_COMPARED: usize = 100;
/// Notices that may wait to be sent. They are only hints, so past this they are dropped.
#[cfg(feature = "postgres")]
pub const NOTICES_QUEUED: usize = 16_384;
/// How far each exchange looks back before the last, for commits that were slow to become visible.
#[cfg(feature = "postgres")]
pub const NOTICE_OVERLAP: Duration = Duration::from_secs(1);
/// How long a node that is silent still vouches for its players' presence.
#[cfg(feature = "postgres")]
pub const PRESENCE_LEASE: Duration = Duration::from_secs(5);
/// How long notices, and a silent node's presence, stay in the database.
#[cfg(feature = "postgres")]
pub const NOTICE_LIFE: Duration = Duration::from_secs(30);

#[cfg(feature = "postgres")]
const _: () = assert!(is_shorter(EXCHANGE_PERIOD.saturating_mul(2), PRESENCE_LEASE));
// A node that has kept its lease has missed no notice.
#[cfg(feature = "postgres")]
const _: () = assert!(is_shorter(PRESENCE_LEASE.saturating_add(NOTICE_OVERLAP), NOTICE_LIFE));

const fn is_shorter(one: Duration, other: Duration) -> bool {
    one.as_nanos() < other.as_nanos()
}
