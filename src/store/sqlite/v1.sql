-- `setup` and `record` are the messages of record.proto.
-- Times are milliseconds since the Unix epoch.

CREATE TABLE rooms (
    id    INTEGER PRIMARY KEY,
    code  TEXT NOT NULL UNIQUE,
    setup BLOB NOT NULL
) STRICT;

-- The key is the conditional append: of two writers with the same seq, one wins.
CREATE TABLE events (
    room   INTEGER NOT NULL,
    seq    INTEGER NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;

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
