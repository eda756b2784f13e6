-- Format 2. The tables are SQLite's, column for column: sqlite/v2.sql says what each holds.
--
-- Format 1 decided things in these functions. Dropping them stops every node that still speaks
-- it, since each of its writes calls one, even a write that is already waiting for the locks below.

LOCK TABLE picafija.rooms, picafija.events, picafija.alarms, picafija.uptime, picafija.results;
DROP FUNCTION picafija.write, picafija.append, picafija.open, picafija.find_match,
    picafija.create_once, picafija.pulse, picafija.prune, picafija.compare, picafija.bytes;
DROP VIEW picafija.logs;

CREATE TABLE picafija.heads (
    room     bigint PRIMARY KEY,
    format   bigint NOT NULL,
    seq      bigint NOT NULL,
    checksum bigint NOT NULL
);

ALTER TABLE picafija.tickets ADD checksum bigint;

ALTER TABLE picafija.results
    ADD code text, ADD history bigint, ADD player_one bytea, ADD player_two bytea,
    ADD winner bigint, ADD reason bigint, ADD stakes bigint, ADD tournament text, ADD checksum bigint;
CREATE INDEX ON picafija.results (room);

-- A result's position is drawn under this lock, which is held through the commit. So results become
-- visible in the order of their positions. 1350125162 is "PyFj".
CREATE FUNCTION picafija.order_results() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(1350125162, 1);
    RETURN NULL;
END $$;
CREATE TRIGGER in_order BEFORE INSERT ON picafija.results
    FOR EACH STATEMENT EXECUTE FUNCTION picafija.order_results();

CREATE TABLE picafija.requests (request bytea PRIMARY KEY, room bigint NOT NULL);
CREATE INDEX ON picafija.requests (room);

CREATE TABLE picafija.consumers (
    name        text PRIMARY KEY,
    position    bigint NOT NULL,
    cursor      text,
    holder      bigint NOT NULL,
    lease_until bigint NOT NULL
);
INSERT INTO picafija.consumers SELECT 'retention', pruned_through, NULL, 0, 0 FROM picafija.retention;
INSERT INTO picafija.consumers
    SELECT 'tournaments', coalesce(max(position), 0), NULL, 0, 0 FROM picafija.results;
DROP TABLE picafija.retention;

CREATE TABLE picafija.delivery_failures (
    consumer text PRIMARY KEY,
    tries    bigint NOT NULL,
    cause    text NOT NULL,
    retry_at bigint NOT NULL
);

CREATE TABLE picafija.histories (
    number         bigint PRIMARY KEY,
    id             bigint NOT NULL,
    identity       text NOT NULL,
    results_before bigint NOT NULL
);

CREATE TABLE picafija.counters (name text PRIMARY KEY, value bigint NOT NULL);
INSERT INTO picafija.counters VALUES ('pairing', 0), ('upgrade 2: rooms', 0), ('upgrade 2: results', 0);

ALTER TABLE picafija.alarms ADD clock_since bigint;
UPDATE picafija.alarms SET clock_since = 0 WHERE is_clock;
ALTER TABLE picafija.alarms DROP is_clock, DROP as_of_seq;
ALTER TABLE picafija.alarms RENAME unanswered TO failures;
CREATE INDEX ON picafija.alarms (clock_since) WHERE clock_since IS NOT NULL;

ALTER TABLE picafija.uptime ADD id bigint PRIMARY KEY DEFAULT 1, ADD downtime bigint NOT NULL DEFAULT 0;
UPDATE picafija.uptime SET alive_at = 0 WHERE alive_at IS NULL;
ALTER TABLE picafija.uptime ALTER alive_at SET NOT NULL;
ALTER TABLE picafija.uptime RENAME back_at TO outage_ended_at;

ALTER TABLE picafija.version ADD PRIMARY KEY (number);

CREATE TABLE picafija.profiles (
    player            bytea PRIMARY KEY,
    revision          bigint NOT NULL DEFAULT 0,
    name              text NOT NULL DEFAULT '',
    is_bot            boolean NOT NULL DEFAULT false,
    has_played_as_bot boolean NOT NULL DEFAULT false,
    takes_challenges  boolean NOT NULL DEFAULT true,
    is_barred         boolean NOT NULL DEFAULT false,
    is_erased         boolean NOT NULL DEFAULT false,
    ban_passed_to     bytea,
    sweep_at          bigint,
    rating            bigint,
    deviation         bigint,
    volatility        bigint,
    rated_at          bigint,
    board_score       bigint,
    board_until       bigint,
    wins              bigint NOT NULL DEFAULT 0,
    losses            bigint NOT NULL DEFAULT 0,
    draws             bigint NOT NULL DEFAULT 0
);
INSERT INTO picafija.profiles (player) SELECT DISTINCT player FROM picafija.seats;
CREATE INDEX ON picafija.profiles (board_score, player) WHERE board_score IS NOT NULL;
CREATE INDEX ON picafija.profiles (board_until) WHERE board_until IS NOT NULL;
CREATE INDEX ON picafija.profiles (sweep_at) WHERE sweep_at IS NOT NULL;

CREATE TABLE picafija.board_counts (
    points  bigint PRIMARY KEY,
    players bigint NOT NULL
);

CREATE TABLE picafija.tokens (
    token     bytea PRIMARY KEY,
    player    bytea,
    minted_at bigint,
    account   text
);
CREATE INDEX ON picafija.tokens (player);

CREATE TABLE picafija.unfinished (
    room   bigint NOT NULL,
    player bytea NOT NULL,
    PRIMARY KEY (room, player)
);
INSERT INTO picafija.unfinished (room, player)
    SELECT room, player FROM picafija.rooms JOIN picafija.seats ON room = id WHERE phase < 4;
CREATE INDEX ON picafija.unfinished (player, room);

CREATE TABLE picafija.challenges (
    room       bigint PRIMARY KEY,
    challenger bytea NOT NULL,
    opponent   bytea NOT NULL,
    sent_at    bigint NOT NULL
);
CREATE INDEX ON picafija.challenges (opponent, sent_at);

CREATE TABLE picafija.seeks (
    id             bigint PRIMARY KEY,
    node           bigint NOT NULL,
    player         bytea NOT NULL,
    name           text NOT NULL,
    account        text,
    is_bot         boolean NOT NULL,
    variant        bigint NOT NULL,
    turn_seconds   bigint NOT NULL,
    secret_seconds bigint NOT NULL,
    equal_turns    boolean NOT NULL,
    rated          boolean NOT NULL,
    since          bigint NOT NULL,
    seen_at        bigint NOT NULL,
    found          text
);

CREATE TABLE picafija.rating_changes (
    room       bigint PRIMARY KEY,
    one_before bigint,
    one_after  bigint,
    two_before bigint,
    two_after  bigint
);

CREATE TABLE picafija.meetings (
    pair    bytea PRIMARY KEY,
    since   bigint NOT NULL,
    matches bigint NOT NULL
);
CREATE INDEX ON picafija.meetings (since);

CREATE TABLE picafija.puzzle_secrets (day bigint PRIMARY KEY, secret bigint NOT NULL);

CREATE TABLE picafija.puzzles (
    player       bytea NOT NULL,
    day          bigint NOT NULL,
    secret       bigint NOT NULL,
    guesses      text NOT NULL,
    ending       bigint,
    was_practice boolean NOT NULL,
    PRIMARY KEY (player, day)
);
CREATE INDEX ON picafija.puzzles (day, ending) WHERE ending IS NOT NULL;

CREATE TABLE picafija.public_matches (room bigint PRIMARY KEY);

CREATE TABLE picafija.tournaments (
    id        bigint PRIMARY KEY,
    code      text NOT NULL UNIQUE,
    plan      bytea NOT NULL,
    organiser bytea,
    request   bytea UNIQUE,
    is_listed boolean NOT NULL,
    phase     bigint NOT NULL,
    players   bigint NOT NULL,
    ended_at  bigint
);
CREATE INDEX ON picafija.tournaments (organiser, ended_at);
CREATE INDEX ON picafija.tournaments (ended_at);
CREATE INDEX ON picafija.tournaments (id) WHERE is_listed;

CREATE TABLE picafija.entrants (
    tournament bigint NOT NULL,
    number     bigint NOT NULL,
    player     bytea NOT NULL,
    name       text NOT NULL,
    account    text,
    is_bot     boolean NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX ON picafija.entrants (player);

ALTER TABLE picafija.listings ADD host_is_bot boolean NOT NULL DEFAULT false;
-- A variant is the number that a room's setup has for it, in which 0 is the classic game.
ALTER TABLE picafija.listings ADD variant bigint NOT NULL DEFAULT 0;

-- What each commit told the other nodes, kept for a short while for those that did not hear it.
CREATE UNLOGGED TABLE picafija.notices (sent_at bigint NOT NULL, node bigint NOT NULL, notices text NOT NULL);
CREATE INDEX ON picafija.notices (sent_at);

-- Text that changes when the database may have gone back: in another cluster, on another timeline
-- (after a failover or a recovery to a point in time), in a copy of the database (from a template),
-- or in tables made anew (from a dump).
CREATE FUNCTION picafija.identity() RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    database oid := (SELECT oid FROM pg_database WHERE datname = current_database());
    tables oid := to_regclass('picafija.events');
BEGIN
    IF pg_is_in_recovery() THEN
        RAISE 'it is a standby, which may be behind and cannot be written';
    END IF;
    BEGIN
        RETURN concat_ws('-', (pg_control_system()).system_identifier,
                         left(pg_walfile_name(pg_current_wal_lsn()), 8), database, tables);
    EXCEPTION WHEN insufficient_privilege OR feature_not_supported OR object_not_in_prerequisite_state THEN
        -- Where a host hides those, any restart has to count.
        RETURN concat_ws('-', extract(epoch FROM pg_postmaster_start_time()), database, tables);
    END;
END $$;

-- A node of format 1 that is left running keeps its streams open, and their players see no moves.
-- So until the last such node has stopped, every sign of life records an outage, and no clock runs
-- out. Those nodes call `pulse` every second. It must fail, so it notes the time in a sequence,
-- which a failure does not undo.
CREATE SEQUENCE picafija.format_1_seen_at;

CREATE FUNCTION picafija.pulse(bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM setval('picafija.format_1_seen_at', picafija.now());
    RAISE 'a newer picafija has upgraded the database, and no clock runs until this node is stopped';
END $$;

CREATE FUNCTION picafija.hold_clocks_for_format_1() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    three_pulses CONSTANT bigint := 3000;
BEGIN
    IF (SELECT abs(picafija.now() - last_value) < three_pulses FROM picafija.format_1_seen_at) THEN
        NEW.outage_ended_at := NEW.alive_at;
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER while_format_1_runs BEFORE UPDATE ON picafija.uptime
    FOR EACH ROW EXECUTE FUNCTION picafija.hold_clocks_for_format_1();
