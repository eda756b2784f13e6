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
-- `stakes` is 0 if unrated, 1 between seekers, 2 from a platform, or 10 plus the computer's level.
ALTER TABLE results ADD COLUMN stakes INTEGER;
-- `tournament` is the code of the one that opened the room.
ALTER TABLE results ADD COLUMN tournament TEXT;
ALTER TABLE results ADD COLUMN checksum INTEGER;
CREATE INDEX results_by_room ON results (room);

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
-- No earlier result is a tournament's.
INSERT INTO consumers SELECT 'tournaments', coalesce(max(position), 0), NULL, 0, 0 FROM results;

-- One row for each webhook whose last delivery failed. `consumer` is its name in `consumers`.
CREATE TABLE delivery_failures (
    consumer TEXT PRIMARY KEY,
    tries    INTEGER NOT NULL,
    cause    TEXT NOT NULL,
    retry_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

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
-- `downtime` is how long all outages have lasted, in milliseconds.
ALTER TABLE uptime RENAME TO old_uptime;
CREATE TABLE uptime (
    id              INTEGER PRIMARY KEY,
    alive_at        INTEGER NOT NULL,
    outage_ended_at INTEGER NOT NULL,
    downtime        INTEGER NOT NULL
) STRICT;
INSERT INTO uptime SELECT 1, coalesce(alive_at, 0), back_at, 0 FROM old_uptime;
DROP TABLE old_uptime;

-- One row for each player. `rating`, `deviation` and `volatility` are in billionths, and are null
-- until `rated_at`, the end of a rated match. `board_score` and `board_until` are null off the
-- leaderboards. The score is the rating, raised by a million points for a bot. An erased player's
-- row is blank, and stays so that their key takes no seat. `revision` counts the row's changes.
CREATE TABLE profiles (
    player            BLOB PRIMARY KEY,
    revision          INTEGER NOT NULL DEFAULT 0,
    name              TEXT NOT NULL DEFAULT '',
    is_bot            INTEGER NOT NULL DEFAULT false,
    has_played_as_bot INTEGER NOT NULL DEFAULT false,
    takes_challenges  INTEGER NOT NULL DEFAULT true,
    is_barred         INTEGER NOT NULL DEFAULT false,
    is_erased         INTEGER NOT NULL DEFAULT false,
    ban_passed_to     BLOB,
    sweep_at          INTEGER,
    rating            INTEGER,
    deviation         INTEGER,
    volatility        INTEGER,
    rated_at          INTEGER,
    board_score       INTEGER,
    board_until       INTEGER,
    wins              INTEGER NOT NULL DEFAULT 0,
    losses            INTEGER NOT NULL DEFAULT 0,
    draws             INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
INSERT INTO profiles (player) SELECT DISTINCT player FROM seats;
CREATE INDEX leaderboards ON profiles (board_score, player) WHERE board_score IS NOT NULL;
CREATE INDEX ranks_by_expiry ON profiles (board_until) WHERE board_until IS NOT NULL;
CREATE INDEX sweeps ON profiles (sweep_at) WHERE sweep_at IS NOT NULL;

-- How many profiles have each whole point of `board_score`, so that a rank is a short sum.
CREATE TABLE board_counts (
    points  INTEGER PRIMARY KEY,
    players INTEGER NOT NULL
) STRICT;

-- The hash of a token or of an account, where it does not stand for the player of the same key.
-- `player` is null if it is revoked. `minted_at` is set in a token that the server minted for that
-- player, and `account` if a platform asked for it. The index has every column, so that either can
-- be rebuilt from the other.
CREATE TABLE tokens (
    token     BLOB PRIMARY KEY,
    player    BLOB,
    minted_at INTEGER,
    account   TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player, minted_at, account);

-- Who has a seat in each unfinished room, or has one reserved.
CREATE TABLE unfinished (
    room   INTEGER NOT NULL,
    player BLOB NOT NULL,
    PRIMARY KEY (room, player)
) STRICT, WITHOUT ROWID;
INSERT INTO unfinished (room, player)
    SELECT room, player FROM rooms JOIN seats ON room = id WHERE phase < 4;
CREATE INDEX unfinished_by_player ON unfinished (player, room);

-- One row for each challenge that has not been accepted, even after its room has ended.
CREATE TABLE challenges (
    room       INTEGER PRIMARY KEY,
    challenger BLOB NOT NULL,
    opponent   BLOB NOT NULL,
    sent_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX challenges_by_opponent ON challenges (opponent, sent_at, challenger);

-- One row for each open seek. `seen_at` is when the node with its stream last vouched for it, and
-- `found` is the code of the room that it has been sent to.
CREATE TABLE seeks (
    id             INTEGER PRIMARY KEY,
    node           INTEGER NOT NULL,
    player         BLOB NOT NULL,
    name           TEXT NOT NULL,
    account        TEXT,
    is_bot         INTEGER NOT NULL,
    variant        INTEGER NOT NULL,
    turn_seconds   INTEGER NOT NULL,
    secret_seconds INTEGER NOT NULL,
    equal_turns    INTEGER NOT NULL,
    rated          INTEGER NOT NULL,
    since          INTEGER NOT NULL,
    seen_at        INTEGER NOT NULL,
    found          TEXT
) STRICT;

-- What a rated match did to each seat's rating, in whole points. The computer's are null.
CREATE TABLE rating_changes (
    room       INTEGER PRIMARY KEY,
    one_before INTEGER,
    one_after  INTEGER,
    two_before INTEGER,
    two_after  INTEGER
) STRICT;

-- How many rated matches two seekers have had in the day from `since`. `pair` is a hash of their keys.
CREATE TABLE meetings (
    pair    BLOB PRIMARY KEY,
    since   INTEGER NOT NULL,
    matches INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX meetings_by_age ON meetings (since, matches);

-- The secret of each date whose puzzle somebody has guessed at. `day` counts from 1970-01-01, and
-- `secret` is a code's number, as in record.proto.
CREATE TABLE puzzle_secrets (
    day    INTEGER PRIMARY KEY,
    secret INTEGER NOT NULL
) STRICT;

-- Each player's guesses at a date's puzzle, with spaces between. It has a copy of the secret, so
-- that no score depends on another row. `ending` is the guesses that solved it, 0 if ten did not,
-- or null until then. `was_practice` says whether the date had ended by the latest guess.
CREATE TABLE puzzles (
    player       BLOB NOT NULL,
    day          INTEGER NOT NULL,
    secret       INTEGER NOT NULL,
    guesses      TEXT NOT NULL,
    ending       INTEGER,
    was_practice INTEGER NOT NULL,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzle_endings ON puzzles (day, ending) WHERE ending IS NOT NULL;

-- The unfinished matches between strangers, which anyone may be shown.
CREATE TABLE public_matches (room INTEGER PRIMARY KEY) STRICT;

-- One row for each tournament. Its log, head and alarm are in `events`, `heads` and `alarms`, with
-- minus its id for their `room`. `organiser` is null if the platform key created it, or they have
-- been erased. `request` is as in `requests`. `phase` is 1 (open), 2 (running), 3 (ended) or
-- 4 (cancelled), and `players` counts its standings.
CREATE TABLE tournaments (
    id        INTEGER PRIMARY KEY,
    code      TEXT NOT NULL UNIQUE,
    plan      BLOB NOT NULL,
    organiser BLOB,
    request   BLOB UNIQUE,
    is_listed INTEGER NOT NULL,
    phase     INTEGER NOT NULL,
    players   INTEGER NOT NULL,
    ended_at  INTEGER
) STRICT;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser, ended_at);
CREATE INDEX tournaments_by_end ON tournaments (ended_at);
CREATE INDEX listed_tournaments ON tournaments (id) WHERE is_listed;

-- Who each number in a tournament's log is, as they last joined. An erased player has no row.
CREATE TABLE entrants (
    tournament INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    player     BLOB NOT NULL,
    name       TEXT NOT NULL,
    account    TEXT,
    is_bot     INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player);

-- A listing with a `guest` and no `held_at`, unless it is full, has been withdrawn by its host.
ALTER TABLE listings ADD COLUMN host_is_bot INTEGER NOT NULL DEFAULT false;
-- A variant is the number that a room's setup has for it, in which 0 is the classic game.
ALTER TABLE listings ADD COLUMN variant INTEGER NOT NULL DEFAULT 0;
