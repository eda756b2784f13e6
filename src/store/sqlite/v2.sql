-- Format 2. What is not named here stays as v1.sql has it.

-- Where each room's log ends, and a running checksum of it. An append requires the head that it
-- follows. `format` is the oldest format whose readers understand the room.
CREATE TABLE heads (
    room     INTEGER PRIMARY KEY,
    format   INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    checksum INTEGER NOT NULL
) STRICT;

ALTER TABLE tickets ADD COLUMN checksum INTEGER;

-- A result says who played and how it ended. `winner` and `reason` are numbered as in record.proto.
-- `history` is null in a result from format 1, and the rest if its room was unreadable by then.
ALTER TABLE results ADD COLUMN code TEXT;
ALTER TABLE results ADD COLUMN history INTEGER;
ALTER TABLE results ADD COLUMN player_one BLOB;
ALTER TABLE results ADD COLUMN player_two BLOB;
ALTER TABLE results ADD COLUMN winner INTEGER;
ALTER TABLE results ADD COLUMN reason INTEGER;
ALTER TABLE results ADD COLUMN checksum INTEGER;

-- The room that each request id was answered with. `request` is a hash of the player and the id.
CREATE TABLE requests (
    request BLOB PRIMARY KEY,
    room    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX requests_by_room ON requests (room);

-- The last result that each consumer has handled, and which node may run it until when.
CREATE TABLE consumers (
    name        TEXT PRIMARY KEY,
    position    INTEGER NOT NULL,
    cursor      TEXT,
    holder      INTEGER NOT NULL,
    lease_until INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO consumers SELECT 'retention', pruned_through, NULL, 0, 0 FROM retention;
DROP TABLE retention;

-- One row for each time that the database may have gone back. The highest number is in force.
CREATE TABLE histories (
    number         INTEGER PRIMARY KEY,
    id             INTEGER NOT NULL,
    identity       TEXT NOT NULL,
    results_before INTEGER NOT NULL
) STRICT;

-- Named numbers: rounds of quick match, this file's commits, and how far an upgrade has come.
CREATE TABLE counters (
    name  TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO counters VALUES
    ('pairing', 0), ('commits', 0), ('upgrade 2: rooms', 0), ('upgrade 2: results', 0);

-- One row for each unfinished room, due no later than its next deadline. `clock_since` is when the
-- room began to have a clock running, or null while it has none.
ALTER TABLE alarms RENAME TO old_alarms;
CREATE TABLE alarms (
    room        INTEGER PRIMARY KEY,
    due         INTEGER NOT NULL,
    clock_since INTEGER,
    failures    INTEGER NOT NULL
) STRICT;
INSERT INTO alarms SELECT room, due, iif(is_clock, 0, NULL), unanswered FROM old_alarms;
DROP TABLE old_alarms;
CREATE INDEX alarms_by_due ON alarms (due);
CREATE INDEX running_clocks ON alarms (clock_since) WHERE clock_since IS NOT NULL;

-- One row: the last sign of life, which is written only while a clock runs, and the last outage.
ALTER TABLE uptime RENAME TO old_uptime;
CREATE TABLE uptime (
    id              INTEGER PRIMARY KEY,
    alive_at        INTEGER NOT NULL,
    outage_ended_at INTEGER NOT NULL
) STRICT;
INSERT INTO uptime SELECT 1, coalesce(alive_at, 0), back_at FROM old_uptime;
DROP TABLE old_uptime;
