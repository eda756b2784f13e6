-- `setup`, `record` and `metadata` are the messages of record.proto.
-- Times are milliseconds since the Unix epoch.

-- `phase` is 1 (waiting) to 4 (ended).
CREATE TABLE rooms (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    code  TEXT NOT NULL UNIQUE,
    setup BLOB NOT NULL,
    phase INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE INDEX rooms_by_phase ON rooms (phase);

-- The key is the conditional append: of two writers with the same seq, one wins.
CREATE TABLE events (
    room   INTEGER NOT NULL,
    seq    INTEGER NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;

-- Who sits where. `player` is the hash that the room's events have too.
CREATE TABLE seats (
    player BLOB NOT NULL,
    room   INTEGER NOT NULL,
    PRIMARY KEY (player, room)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_room ON seats (room);

-- One row for each room that a platform made.
CREATE TABLE tickets (
    room        INTEGER PRIMARY KEY,
    external_id TEXT NOT NULL UNIQUE,
    metadata    BLOB NOT NULL
) STRICT;

-- A seat's token, by its hash, and the player that it stands for.
CREATE TABLE passes (
    token  BLOB PRIMARY KEY,
    room   INTEGER NOT NULL,
    player BLOB NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX passes_by_room ON passes (room);

-- Ended matches, in the order that they committed.
CREATE TABLE results (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    room     INTEGER NOT NULL,
    ended_at INTEGER NOT NULL
) STRICT;

-- One row: the last position that retention has deleted.
CREATE TABLE retention (pruned_through INTEGER NOT NULL) STRICT;
INSERT INTO retention VALUES (0);

-- One row for each unfinished room that was opened to quick match. Until `is_full`, `guest` is
-- whoever the seat was last held for, at `held_at`.
CREATE TABLE listings (
    room           INTEGER PRIMARY KEY,
    turn_seconds   INTEGER NOT NULL,
    secret_seconds INTEGER NOT NULL,
    equal_turns    INTEGER NOT NULL,
    host           BLOB NOT NULL,
    seen_at        INTEGER NOT NULL,
    guest          BLOB,
    held_at        INTEGER,
    is_full        INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX listings_by_host ON listings (host);
CREATE INDEX listings_by_guest ON listings (guest);
CREATE INDEX waiters ON listings (turn_seconds, secret_seconds, equal_turns, seen_at) WHERE NOT is_full;

-- One row for each unfinished room, due no later than its next deadline.
CREATE TABLE alarms (
    room       INTEGER PRIMARY KEY,
    due        INTEGER NOT NULL,
    is_clock   INTEGER NOT NULL,
    as_of_seq  INTEGER NOT NULL,
    unanswered INTEGER NOT NULL
) STRICT;
CREATE INDEX alarms_by_due ON alarms (due);
CREATE INDEX running_clocks ON alarms (room) WHERE is_clock;

-- One row. `alive_at` is null while no clock runs, since nobody can then be owed time.
CREATE TABLE uptime (
    alive_at INTEGER,
    back_at  INTEGER NOT NULL
) STRICT;
INSERT INTO uptime VALUES (NULL, 0);
