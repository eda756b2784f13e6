--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: picafija; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA picafija;


--
-- Name: append(bigint, jsonb); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.append(target bigint, change jsonb) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    first_seq bigint := change -> 'first';
    last_seq bigint := first_seq + jsonb_array_length(change -> 'records') - 1;
BEGIN
    IF change ? 'epilogue' THEN
        PERFORM FROM picafija.rooms WHERE id = target FOR KEY SHARE;
        IF NOT FOUND OR EXISTS (SELECT FROM picafija.rooms WHERE code = change #>> '{rematch,code}') THEN
            RETURN false;
        END IF;
    ELSIF NOT EXISTS (SELECT FROM picafija.rooms WHERE id = target) THEN
        -- It ended on another node, and retention has deleted it already.
        RETURN false;
    END IF;
    FOR number IN first_seq..last_seq LOOP
        INSERT INTO picafija.events VALUES (target, number, picafija.bytes(change -> 'records' -> (number - first_seq)::int))
            ON CONFLICT DO NOTHING;
        -- A log has no gaps, so only the first row can conflict.
        IF NOT FOUND THEN RETURN false; END IF;
    END LOOP;

    IF change ? 'due' THEN
        INSERT INTO picafija.alarms VALUES (target, (change -> 'due')::bigint, (change -> 'is_clock')::boolean, last_seq, 0)
            ON CONFLICT (room) DO UPDATE
            SET due = excluded.due, is_clock = excluded.is_clock, as_of_seq = last_seq, unanswered = 0;
    END IF;
    IF change ? 'seated' THEN
        INSERT INTO picafija.seats SELECT picafija.bytes(player), target FROM jsonb_array_elements(change -> 'seated') AS player;
    END IF;
    IF change ? 'guest' THEN
        UPDATE picafija.listings SET guest = picafija.bytes(change -> 'guest'), is_full = true WHERE room = target;
    END IF;
    IF change ? 'phase' THEN
        UPDATE picafija.rooms SET phase = (change -> 'phase')::bigint WHERE id = target;
    END IF;
    IF change ? 'ended_at' THEN
        DELETE FROM picafija.alarms WHERE room = target;
        DELETE FROM picafija.listings WHERE room = target;
    END IF;
    IF change ? 'rematch' THEN
        IF NOT picafija.open(change -> 'rematch') THEN RAISE 'the rematch''s code was taken just now'; END IF;
    END IF;
    RETURN true;
END $$;


--
-- Name: be_durable(); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.be_durable() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        SET LOCAL synchronous_commit = on;
    END IF;
END $$;


--
-- Name: bytes(jsonb); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.bytes(hex jsonb) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT decode(hex #>> '{}', 'hex')
$$;


--
-- Name: compare(bigint, bigint, text[], bigint[], integer[]); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.compare(asking bigint, lease bigint, codes text[], seqs bigint[], masks integer[]) RETURNS TABLE(room_code text, behind boolean, elsewhere integer)
    LANGUAGE plpgsql
    SET lock_timeout TO '1s'
    AS $$
BEGIN
    INSERT INTO picafija.presence_leases VALUES (asking, picafija.now() + lease)
        ON CONFLICT (node) DO UPDATE SET until = excluded.until;
    DELETE FROM picafija.presence WHERE node = asking
        AND NOT EXISTS (SELECT FROM unnest(codes, masks) AS own (c, m) WHERE c = code AND m = seats);
    INSERT INTO picafija.presence SELECT c, asking, m FROM unnest(codes, masks) AS own (c, m) WHERE m <> 0
        ON CONFLICT DO NOTHING;
    WITH gone AS (
        DELETE FROM picafija.presence_leases WHERE node IN (
            SELECT node FROM picafija.presence_leases WHERE until < picafija.now() - 12 * lease FOR UPDATE SKIP LOCKED)
        RETURNING node)
    DELETE FROM picafija.presence WHERE node IN (SELECT node FROM gone);

    RETURN QUERY SELECT * FROM (
        SELECT c,
               EXISTS (SELECT FROM picafija.events WHERE room = (SELECT id FROM picafija.rooms WHERE code = c) AND seq = s + 1) AS late,
               (SELECT coalesce(bit_or(seats), 0) FROM picafija.present WHERE code = c AND node <> asking) AS others
        FROM unnest(codes, seqs) AS own (c, s) OFFSET 0) AS news
    WHERE late OR others <> 0;
END $$;


--
-- Name: create_once(text, bytea, jsonb); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.create_once(wanted text, given bytea, otherwise jsonb) RETURNS TABLE(id bigint, code text, setup bytea, seqs bigint[], records bytea[], metadata bytea)
    LANGUAGE plpgsql
    SET lock_timeout TO '1s'
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(1350125163, hashtext(wanted));
    IF NOT EXISTS (SELECT FROM picafija.tickets WHERE external_id = wanted) THEN
        IF NOT (picafija.write(jsonb_build_array(otherwise)))[1] THEN RETURN; END IF;
        INSERT INTO picafija.tickets SELECT r.id, wanted, given FROM picafija.rooms r WHERE r.code = otherwise ->> 'code';
    END IF;
    RETURN QUERY SELECT l.id, l.code, l.setup, l.seqs, l.records, t.metadata
        FROM picafija.tickets t JOIN picafija.logs l ON l.id = t.room WHERE external_id = wanted;
END $$;


--
-- Name: find_match(jsonb, bigint, bigint); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.find_match(otherwise jsonb, seat_hold bigint, waiter_life bigint) RETURNS text
    LANGUAGE plpgsql
    SET lock_timeout TO '1s'
    AS $$
DECLARE
    listing jsonb := otherwise -> 'listing';
    player bytea := picafija.bytes(listing -> 'host');
    at bigint;
    chosen bigint;
BEGIN
    PERFORM pg_advisory_xact_lock(1350125162, 2);
    at := picafija.now();
    UPDATE picafija.listings SET seen_at = CASE WHEN host = player THEN at ELSE seen_at END
        WHERE room = (SELECT max(room) FROM picafija.listings
                      WHERE host = player OR (guest = player AND (is_full OR held_at > at - seat_hold)))
        RETURNING room INTO chosen;
    IF NOT FOUND THEN
        UPDATE picafija.listings SET guest = player, held_at = at
            WHERE room = (SELECT room FROM picafija.listings
                          WHERE turn_seconds = (listing -> 'turn_seconds')::bigint
                            AND secret_seconds = (listing -> 'secret_seconds')::bigint
                            AND equal_turns = (listing -> 'equal_turns')::boolean
                            AND NOT is_full AND seen_at > at - waiter_life
                            AND (held_at IS NULL OR held_at <= at - seat_hold)
                          ORDER BY room LIMIT 1 FOR UPDATE)
            RETURNING room INTO chosen;
    END IF;
    IF FOUND THEN RETURN (SELECT code FROM picafija.rooms WHERE id = chosen); END IF;
    RETURN CASE WHEN picafija.open(otherwise) THEN otherwise ->> 'code' END;
END $$;


--
-- Name: now(); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.now() RETURNS bigint
    LANGUAGE sql
    AS $$
    SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint
$$;


--
-- Name: open(jsonb); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.open(opening jsonb) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    opened bigint;
    listing jsonb := opening -> 'listing';
BEGIN
    INSERT INTO picafija.rooms (code, setup) VALUES (opening ->> 'code', picafija.bytes(opening -> 'setup'))
        ON CONFLICT DO NOTHING RETURNING id INTO opened;
    IF NOT FOUND THEN RETURN false; END IF;
    IF listing IS NOT NULL THEN
        INSERT INTO picafija.listings VALUES (opened, (listing -> 'turn_seconds')::bigint, (listing -> 'secret_seconds')::bigint,
            (listing -> 'equal_turns')::boolean, picafija.bytes(listing -> 'host'), picafija.now());
    END IF;
    RETURN picafija.append(opened, opening);
END $$;


--
-- Name: prune(bigint, bigint); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.prune(age bigint, batch bigint) RETURNS bigint
    LANGUAGE plpgsql
    SET lock_timeout TO '1s'
    AS $$
DECLARE
    ended record;
    pruned bigint := 0;
BEGIN
    IF NOT pg_try_advisory_xact_lock(1350125162, 3) THEN RETURN 0; END IF;
    FOR ended IN SELECT * FROM picafija.results ORDER BY position LIMIT batch LOOP
        -- It stops at the first match to keep, so that what is left has no gap.
        EXIT WHEN ended.ended_at >= picafija.now() - age;
        DELETE FROM picafija.rooms WHERE id = ended.room;
        DELETE FROM picafija.events WHERE room = ended.room;
        DELETE FROM picafija.seats WHERE room = ended.room;
        DELETE FROM picafija.tickets WHERE room = ended.room;
        DELETE FROM picafija.passes WHERE room = ended.room;
        DELETE FROM picafija.results WHERE position = ended.position;
        UPDATE picafija.retention SET pruned_through = ended.position;
        pruned := pruned + 1;
    END LOOP;
    RETURN pruned;
END $$;


--
-- Name: pulse(bigint); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.pulse(outage_gap bigint, OUT came_back bigint, OUT at bigint) RETURNS record
    LANGUAGE plpgsql
    SET lock_timeout TO '1s'
    AS $$
DECLARE
    ticking boolean := EXISTS (SELECT FROM picafija.alarms WHERE is_clock);
BEGIN
    at := picafija.now();
    -- If the time has been set back, the running clocks' alarms would not ring until it caught up.
    IF (SELECT alive_at - at > outage_gap FROM picafija.uptime) THEN
        UPDATE picafija.alarms SET due = at
            WHERE room IN (SELECT room FROM picafija.alarms WHERE is_clock FOR UPDATE SKIP LOCKED);
    END IF;
    UPDATE picafija.uptime
        SET back_at = CASE WHEN at - alive_at > outage_gap THEN at ELSE least(back_at, at) END,
            alive_at = CASE WHEN ticking THEN at END
        WHERE coalesce(abs(at - alive_at) >= 500, ticking);
    SELECT back_at, picafija.now() INTO came_back, at FROM picafija.uptime;
END $$;


--
-- Name: write(jsonb); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.write(batch jsonb) RETURNS boolean[]
    LANGUAGE plpgsql
    SET lock_timeout TO '1s'
    AS $$
DECLARE
    item jsonb;
    made boolean[] := '{}';
    endings jsonb[] := '{}';
    starts_clock boolean := false;
BEGIN
    FOR item IN SELECT jsonb_array_elements(batch) LOOP
        made := made || CASE WHEN item ? 'room' THEN picafija.append((item -> 'room')::bigint, item) ELSE picafija.open(item) END;
        CONTINUE WHEN NOT made[cardinality(made)];
        starts_clock := starts_clock OR item @> '{"is_clock": true}' OR item @> '{"rematch": {"is_clock": true}}';
        IF item ? 'ended_at' THEN endings := endings || item; END IF;
    END LOOP;
    IF starts_clock THEN
        UPDATE picafija.uptime SET alive_at = picafija.now() WHERE alive_at IS NULL;
    END IF;
    IF cardinality(endings) > 0 THEN
        -- Held through the commit, so that results become visible in the order of their positions.
        PERFORM pg_advisory_xact_lock(1350125162, 1);
        INSERT INTO picafija.results (room, ended_at)
            SELECT (ending -> 'room')::bigint, (ending -> 'ended_at')::bigint FROM unnest(endings) AS ending;
    END IF;
    RETURN made;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alarms; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.alarms (
    room bigint NOT NULL,
    due bigint NOT NULL,
    is_clock boolean NOT NULL,
    as_of_seq bigint NOT NULL,
    unanswered bigint NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.events (
    room bigint NOT NULL,
    seq bigint NOT NULL,
    record bytea NOT NULL
);


--
-- Name: listings; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.listings (
    room bigint NOT NULL,
    turn_seconds bigint NOT NULL,
    secret_seconds bigint NOT NULL,
    equal_turns boolean NOT NULL,
    host bytea NOT NULL,
    seen_at bigint NOT NULL,
    guest bytea,
    held_at bigint,
    is_full boolean DEFAULT false NOT NULL
);


--
-- Name: rooms; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.rooms (
    id bigint NOT NULL,
    code text NOT NULL,
    setup bytea NOT NULL,
    phase bigint DEFAULT 1 NOT NULL
);


--
-- Name: logs; Type: VIEW; Schema: picafija; Owner: -
--

CREATE VIEW picafija.logs AS
 SELECT rooms.id,
    rooms.code,
    rooms.setup,
    rooms.phase,
    log.seqs,
    log.records
   FROM picafija.rooms,
    LATERAL ( SELECT COALESCE(array_agg(events.seq ORDER BY events.seq), '{}'::bigint[]) AS seqs,
            COALESCE(array_agg(events.record ORDER BY events.seq), '{}'::bytea[]) AS records
           FROM picafija.events
          WHERE (events.room = rooms.id)) log;


--
-- Name: passes; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.passes (
    token bytea NOT NULL,
    room bigint NOT NULL,
    player bytea NOT NULL
);


--
-- Name: presence; Type: TABLE; Schema: picafija; Owner: -
--

CREATE UNLOGGED TABLE picafija.presence (
    code text NOT NULL,
    node bigint NOT NULL,
    seats integer NOT NULL
);


--
-- Name: presence_leases; Type: TABLE; Schema: picafija; Owner: -
--

CREATE UNLOGGED TABLE picafija.presence_leases (
    node bigint NOT NULL,
    until bigint NOT NULL
);


--
-- Name: present; Type: VIEW; Schema: picafija; Owner: -
--

CREATE VIEW picafija.present AS
 SELECT presence.code,
    presence.node,
    presence.seats
   FROM (picafija.presence
     JOIN picafija.presence_leases USING (node))
  WHERE (presence_leases.until > ( SELECT picafija.now() AS now));


--
-- Name: results; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.results (
    "position" bigint NOT NULL,
    room bigint NOT NULL,
    ended_at bigint NOT NULL
);


--
-- Name: results_position_seq; Type: SEQUENCE; Schema: picafija; Owner: -
--

ALTER TABLE picafija.results ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME picafija.results_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: retention; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.retention (
    pruned_through bigint NOT NULL
);


--
-- Name: rooms_id_seq; Type: SEQUENCE; Schema: picafija; Owner: -
--

ALTER TABLE picafija.rooms ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME picafija.rooms_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: seats; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.seats (
    player bytea NOT NULL,
    room bigint NOT NULL
);


--
-- Name: tickets; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.tickets (
    room bigint NOT NULL,
    external_id text NOT NULL,
    metadata bytea NOT NULL
);


--
-- Name: uptime; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.uptime (
    alive_at bigint,
    back_at bigint NOT NULL
);


--
-- Name: version; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.version (
    number integer
);


--
-- Data for Name: alarms; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.alarms VALUES (16, 4951825765785, false, 2, 0);
INSERT INTO picafija.alarms VALUES (17, 4951825766287, false, 1, 0);
INSERT INTO picafija.alarms VALUES (18, 4951825766498, false, 1, 0);
INSERT INTO picafija.alarms VALUES (19, 1798225886955, true, 2, 0);
INSERT INTO picafija.alarms VALUES (20, 4951825767088, false, 1, 0);
INSERT INTO picafija.alarms VALUES (21, 1798225887831, true, 5, 0);
INSERT INTO picafija.alarms VALUES (22, 4951825768036, false, 1, 0);
INSERT INTO picafija.alarms VALUES (23, 4951825768566, false, 7, 0);
INSERT INTO picafija.alarms VALUES (24, 4951825768895, false, 1, 0);
INSERT INTO picafija.alarms VALUES (25, 4951825769374, false, 2, 0);
INSERT INTO picafija.alarms VALUES (26, 4951825770043, false, 1, 0);


--
-- Data for Name: events; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.events VALUES (3, 1, '\x08ce83edf4aa341224080112207d53baf0fdedac10af36a71a289862cf190bf8021d7ff5bec40a78c93890765a');
INSERT INTO picafija.events VALUES (3, 2, '\x08908dedf4aa3442021007');
INSERT INTO picafija.events VALUES (4, 1, '\x089491edf4aa3412360801122006cc8aaccbc6067e4a328773b57a8b24e665e753e5a28db37b71dd2d0c90ecff1a104265676fc3b16120e69d8e20f09f8eb2');
INSERT INTO picafija.events VALUES (4, 2, '\x08f091edf4aa341235080212207bccf19a3b738de08a97c8407a3896b879c385c150b8ada81c035b205959a2121a07c38dc3b169676f320669c3b169676f');
INSERT INTO picafija.events VALUES (4, 3, '\x089992edf4aa341a05080110d209');
INSERT INTO picafija.events VALUES (4, 4, '\x08ce92edf4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (4, 5, '\x08ce92edf4aa34220408011001');
INSERT INTO picafija.events VALUES (4, 6, '\x088893edf4aa342a0f0801100118bd442804320408021001');
INSERT INTO picafija.events VALUES (4, 7, '\x08af93edf4aa342a110802100118db0920022802320408011002');
INSERT INTO picafija.events VALUES (4, 8, '\x08de93edf4aa342a090801100218ae2c2004');
INSERT INTO picafija.events VALUES (4, 9, '\x08de93edf4aa34420a0801100118d20920ae2c');
INSERT INTO picafija.events VALUES (5, 1, '\x08cd94edf4aa341229080112200b7fe001e5803ec64f0ede33f322485457fb45f1954758856d9ddf5ac248693a1a03416e61');
INSERT INTO picafija.events VALUES (5, 2, '\x08f895edf4aa34122a08021220f3444e83de2f415792ae4e6aa0a5636bbd4522d98806307fe6530258dd978f841a044265746f');
INSERT INTO picafija.events VALUES (5, 3, '\x08a796edf4aa341a05080110d209');
INSERT INTO picafija.events VALUES (5, 4, '\x08d596edf4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (5, 5, '\x08d596edf4aa34220408011001');
INSERT INTO picafija.events VALUES (5, 6, '\x08ff96edf4aa342a0f0801100118ae2c2004320408021001');
INSERT INTO picafija.events VALUES (5, 7, '\x08ba97edf4aa342a090802100118d2092004');
INSERT INTO picafija.events VALUES (5, 8, '\x08ba97edf4aa344208100218d20920ae2c');
INSERT INTO picafija.events VALUES (6, 1, '\x089698edf4aa34122908011220862cb083655bc1372d384ec4a7191974551d9ffeb38104c82723764f943ce4411a03416e61');
INSERT INTO picafija.events VALUES (6, 2, '\x08f198edf4aa34122a08021220f23a547b182efe8b4fae4907e05fbeef3c060a740d0a33df42cf8b39a73e45711a044265746f');
INSERT INTO picafija.events VALUES (6, 3, '\x08a499edf4aa341a05080110d209');
INSERT INTO picafija.events VALUES (6, 4, '\x08ed99edf4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (6, 5, '\x08ed99edf4aa34220408011001');
INSERT INTO picafija.events VALUES (6, 6, '\x08b39aedf4aa34420a0802100318d20920ae2c');
INSERT INTO picafija.events VALUES (7, 1, '\x08d99bedf4aa3412240801122086a86f427eb7417ad058ccd3a2d9f22e030416fa6a576e8e31f8067ea442dd04');
INSERT INTO picafija.events VALUES (7, 2, '\x08919cedf4aa341a05080110d209');
INSERT INTO picafija.events VALUES (7, 3, '\x08de9cedf4aa344205100618d209');
INSERT INTO picafija.events VALUES (8, 1, '\x08999eedf4aa34122408011220b63a73ee075a76cd7e25ee2146182df5a2be932c41171a91f3a75f9ee135400b');
INSERT INTO picafija.events VALUES (8, 2, '\x08f99eedf4aa341a05080110d209');
INSERT INTO picafija.events VALUES (8, 3, '\x08d39fedf4aa34123108021220fffd5b84e783bf9994b23c1c6dca93a34593452532fa7d51bb305357c39ba78b1a044265746f20bba7edf4aa34');
INSERT INTO picafija.events VALUES (8, 4, '\x08bca8edf4aa3442070801100418d209');
INSERT INTO picafija.events VALUES (9, 1, '\x08dca9edf4aa341229080112208f853d851900b827a7ae25d74681183b69bdcf48e399f221e86c807d4bbc76221a03416e61');
INSERT INTO picafija.events VALUES (9, 2, '\x08c6aaedf4aa34122a08021220d945f8a2e44efafee3e7d8b521a107fc51633cc5cc1923ccbdfaced1f6b61f631a044265746f');
INSERT INTO picafija.events VALUES (9, 3, '\x0884abedf4aa341a05080110d209');
INSERT INTO picafija.events VALUES (9, 4, '\x08b9abedf4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (9, 5, '\x08b9abedf4aa34220b0801100118a1b3edf4aa34');
INSERT INTO picafija.events VALUES (9, 6, '\x08e0b3edf4aa34321a0a0b0801100118a1b3edf4aa34120b0802100118c8bbedf4aa34');
INSERT INTO picafija.events VALUES (9, 7, '\x08f0bbedf4aa34321a0a0b0802100118c8bbedf4aa34120b0801100218d8c3edf4aa34');
INSERT INTO picafija.events VALUES (9, 8, '\x08fec3edf4aa34321a0a0b0801100218d8c3edf4aa34120b0802100218e6cbedf4aa34');
INSERT INTO picafija.events VALUES (9, 9, '\x0886ccedf4aa34321a0a0b0802100218e6cbedf4aa34120b0801100318eed3edf4aa34');
INSERT INTO picafija.events VALUES (9, 10, '\x0894d4edf4aa34320d0a0b0801100318eed3edf4aa34');
INSERT INTO picafija.events VALUES (9, 11, '\x0894d4edf4aa344208100418d20920ae2c');
INSERT INTO picafija.events VALUES (10, 1, '\x0896d5edf4aa34122908011220148e6602126aba67c244014ca3567837854ccc1b550940785b3dec2375dc3cd31a03416e61');
INSERT INTO picafija.events VALUES (10, 2, '\x08e9d5edf4aa34122a08021220970864364ede685e85f370613a2c18a267986317852142b0ada7e6e1f1b64d091a044265746f');
INSERT INTO picafija.events VALUES (10, 3, '\x08aad6edf4aa341a05080110d209');
INSERT INTO picafija.events VALUES (10, 4, '\x08e1d6edf4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (10, 5, '\x08e1d6edf4aa34220408011001');
INSERT INTO picafija.events VALUES (10, 6, '\x0895d7edf4aa342a0d0801100118b446320408021001');
INSERT INTO picafija.events VALUES (10, 7, '\x08ced7edf4aa342a0f0802100118b4462802320408011002');
INSERT INTO picafija.events VALUES (10, 8, '\x0888d8edf4aa342a0d0801100218b446320408021002');
INSERT INTO picafija.events VALUES (10, 9, '\x08c4d8edf4aa342a0f0802100218b4462802320408011003');
INSERT INTO picafija.events VALUES (10, 10, '\x08f6d8edf4aa342a0d0801100318b446320408021003');
INSERT INTO picafija.events VALUES (10, 11, '\x08a1d9edf4aa342a0f0802100318b4462802320408011004');
INSERT INTO picafija.events VALUES (10, 12, '\x08c9d9edf4aa342a0d0801100418b446320408021004');
INSERT INTO picafija.events VALUES (10, 13, '\x08fad9edf4aa342a0f0802100418b4462802320408011005');
INSERT INTO picafija.events VALUES (10, 14, '\x08b9daedf4aa342a0d0801100518b446320408021005');
INSERT INTO picafija.events VALUES (10, 15, '\x08f8daedf4aa342a0f0802100518b4462802320408011006');
INSERT INTO picafija.events VALUES (10, 16, '\x08c0dbedf4aa342a0d0801100618b446320408021006');
INSERT INTO picafija.events VALUES (10, 17, '\x08f7dbedf4aa342a0f0802100618b4462802320408011007');
INSERT INTO picafija.events VALUES (10, 18, '\x08a8dcedf4aa342a0d0801100718b446320408021007');
INSERT INTO picafija.events VALUES (10, 19, '\x08e3dcedf4aa342a0f0802100718b4462802320408011008');
INSERT INTO picafija.events VALUES (10, 20, '\x08a3ddedf4aa342a0d0801100818b446320408021008');
INSERT INTO picafija.events VALUES (10, 21, '\x08ebddedf4aa342a0f0802100818b4462802320408011009');
INSERT INTO picafija.events VALUES (10, 22, '\x08c5deedf4aa342a0d0801100918b446320408021009');
INSERT INTO picafija.events VALUES (10, 23, '\x08aedfedf4aa342a0f0802100918b446280232040801100a');
INSERT INTO picafija.events VALUES (10, 24, '\x08e8dfedf4aa342a0d0801100a18b44632040802100a');
INSERT INTO picafija.events VALUES (10, 25, '\x08a6e0edf4aa342a0f0802100a18b446280232040801100b');
INSERT INTO picafija.events VALUES (10, 26, '\x08e7e0edf4aa342a0d0801100b18b44632040802100b');
INSERT INTO picafija.events VALUES (10, 27, '\x0898e1edf4aa342a0f0802100b18b446280232040801100c');
INSERT INTO picafija.events VALUES (10, 28, '\x08dae1edf4aa342a0d0801100c18b44632040802100c');
INSERT INTO picafija.events VALUES (10, 29, '\x088ce2edf4aa342a0f0802100c18b446280232040801100d');
INSERT INTO picafija.events VALUES (10, 30, '\x08c6e2edf4aa342a0d0801100d18b44632040802100d');
INSERT INTO picafija.events VALUES (10, 31, '\x0884e3edf4aa342a0f0802100d18b446280232040801100e');
INSERT INTO picafija.events VALUES (10, 32, '\x08c1e3edf4aa342a0d0801100e18b44632040802100e');
INSERT INTO picafija.events VALUES (10, 33, '\x08fde3edf4aa342a0f0802100e18b446280232040801100f');
INSERT INTO picafija.events VALUES (10, 34, '\x08b2e4edf4aa342a0d0801100f18b44632040802100f');
INSERT INTO picafija.events VALUES (10, 35, '\x08f4e4edf4aa342a0f0802100f18b4462802320408011010');
INSERT INTO picafija.events VALUES (10, 36, '\x08ade5edf4aa342a0d0801101018b446320408021010');
INSERT INTO picafija.events VALUES (10, 37, '\x08ebe5edf4aa342a0f0802101018b4462802320408011011');
INSERT INTO picafija.events VALUES (10, 38, '\x08abe6edf4aa342a0d0801101118b446320408021011');
INSERT INTO picafija.events VALUES (10, 39, '\x08ece6edf4aa342a0f0802101118b4462802320408011012');
INSERT INTO picafija.events VALUES (10, 40, '\x08c1e7edf4aa342a0d0801101218b446320408021012');
INSERT INTO picafija.events VALUES (10, 41, '\x0882e8edf4aa342a0f0802101218b4462802320408011013');
INSERT INTO picafija.events VALUES (10, 42, '\x08cfe8edf4aa342a0d0801101318b446320408021013');
INSERT INTO picafija.events VALUES (10, 43, '\x088ee9edf4aa342a0f0802101318b4462802320408011014');
INSERT INTO picafija.events VALUES (10, 44, '\x08d4e9edf4aa342a0d0801101418b446320408021014');
INSERT INTO picafija.events VALUES (10, 45, '\x0893eaedf4aa342a0f0802101418b4462802320408011015');
INSERT INTO picafija.events VALUES (10, 46, '\x08d3eaedf4aa342a0d0801101518b446320408021015');
INSERT INTO picafija.events VALUES (10, 47, '\x088febedf4aa342a0f0802101518b4462802320408011016');
INSERT INTO picafija.events VALUES (10, 48, '\x08c0ebedf4aa342a0d0801101618b446320408021016');
INSERT INTO picafija.events VALUES (10, 49, '\x08f5ebedf4aa342a0f0802101618b4462802320408011017');
INSERT INTO picafija.events VALUES (10, 50, '\x08b5ecedf4aa342a0d0801101718b446320408021017');
INSERT INTO picafija.events VALUES (10, 51, '\x08e2ecedf4aa342a0f0802101718b4462802320408011018');
INSERT INTO picafija.events VALUES (10, 52, '\x08a3ededf4aa342a0d0801101818b446320408021018');
INSERT INTO picafija.events VALUES (10, 53, '\x08deededf4aa342a0f0802101818b4462802320408011019');
INSERT INTO picafija.events VALUES (10, 54, '\x08a5eeedf4aa342a0d0801101918b446320408021019');
INSERT INTO picafija.events VALUES (10, 55, '\x08eaeeedf4aa342a0f0802101918b446280232040801101a');
INSERT INTO picafija.events VALUES (10, 56, '\x08b3efedf4aa342a0d0801101a18b44632040802101a');
INSERT INTO picafija.events VALUES (10, 57, '\x08fdefedf4aa342a0f0802101a18b446280232040801101b');
INSERT INTO picafija.events VALUES (10, 58, '\x08bff0edf4aa342a0d0801101b18b44632040802101b');
INSERT INTO picafija.events VALUES (10, 59, '\x088df1edf4aa342a0f0802101b18b446280232040801101c');
INSERT INTO picafija.events VALUES (10, 63, '\x08a1f3edf4aa342a0f0802101d18b446280232040801101e');
INSERT INTO picafija.events VALUES (10, 67, '\x08a6f5edf4aa342a0f0802101f18b4462802320408011020');
INSERT INTO picafija.events VALUES (10, 68, '\x08d9f5edf4aa342a0d0801102018b446320408021020');
INSERT INTO picafija.events VALUES (10, 69, '\x089bf6edf4aa342a0f0802102018b4462802320408011021');
INSERT INTO picafija.events VALUES (10, 74, '\x08b3f8edf4aa342a0d0801102318b446320408021023');
INSERT INTO picafija.events VALUES (10, 78, '\x08acfaedf4aa342a0d0801102518b446320408021025');
INSERT INTO picafija.events VALUES (10, 79, '\x08f0faedf4aa342a0f0802102518b4462802320408011026');
INSERT INTO picafija.events VALUES (10, 83, '\x088cfdedf4aa342a0f0802102718b4462802320408011028');
INSERT INTO picafija.events VALUES (10, 84, '\x08cdfdedf4aa342a0d0801102818b446320408021028');
INSERT INTO picafija.events VALUES (10, 85, '\x0899feedf4aa342a0f0802102818b4462802320408011029');
INSERT INTO picafija.events VALUES (10, 90, '\x08c880eef4aa342a0d0801102b18b44632040802102b');
INSERT INTO picafija.events VALUES (10, 91, '\x089981eef4aa342a0f0802102b18b446280232040801102c');
INSERT INTO picafija.events VALUES (10, 94, '\x08c982eef4aa342a0d0801102d18b44632040802102d');
INSERT INTO picafija.events VALUES (10, 95, '\x08ef82eef4aa342a0f0802102d18b446280232040801102e');
INSERT INTO picafija.events VALUES (10, 98, '\x088184eef4aa342a0d0801102f18b44632040802102f');
INSERT INTO picafija.events VALUES (10, 99, '\x08c084eef4aa342a0f0802102f18b4462802320408011030');
INSERT INTO picafija.events VALUES (10, 104, '\x08df86eef4aa342a0d0801103218b446320408021032');
INSERT INTO picafija.events VALUES (10, 105, '\x089f87eef4aa342a0f0802103218b4462802320408011033');
INSERT INTO picafija.events VALUES (10, 106, '\x08dd87eef4aa342a0d0801103318b446320408021033');
INSERT INTO picafija.events VALUES (10, 110, '\x08da89eef4aa342a0d0801103518b446320408021035');
INSERT INTO picafija.events VALUES (10, 114, '\x08d08beef4aa342a0d0801103718b446320408021037');
INSERT INTO picafija.events VALUES (10, 120, '\x08cd8eeef4aa342a0d0801103a18b44632040802103a');
INSERT INTO picafija.events VALUES (10, 121, '\x088d8feef4aa342a0f0802103a18b446280232040801103b');
INSERT INTO picafija.events VALUES (10, 122, '\x08d48feef4aa342a0d0801103b18b44632040802103b');
INSERT INTO picafija.events VALUES (10, 126, '\x08c191eef4aa342a0d0801103d18b44632040802103d');
INSERT INTO picafija.events VALUES (10, 130, '\x08b193eef4aa342a0d0801103f18b44632040802103f');
INSERT INTO picafija.events VALUES (10, 136, '\x08b696eef4aa342a0d0801104218b446320408021042');
INSERT INTO picafija.events VALUES (10, 137, '\x08ea96eef4aa342a0f0802104218b4462802320408011043');
INSERT INTO picafija.events VALUES (10, 140, '\x08b898eef4aa342a0d0801104418b446320408021044');
INSERT INTO picafija.events VALUES (10, 143, '\x08fb99eef4aa342a0f0802104518b4462802320408011046');
INSERT INTO picafija.events VALUES (10, 147, '\x08ea9beef4aa342a0f0802104718b4462802320408011048');
INSERT INTO picafija.events VALUES (10, 148, '\x08a99ceef4aa342a0d0801104818b446320408021048');
INSERT INTO picafija.events VALUES (10, 149, '\x08e69ceef4aa342a0f0802104818b4462802320408011049');
INSERT INTO picafija.events VALUES (10, 153, '\x089d9eeef4aa342a0f0802104a18b446280232040801104b');
INSERT INTO picafija.events VALUES (10, 154, '\x08df9eeef4aa342a0d0801104b18b44632040802104b');
INSERT INTO picafija.events VALUES (10, 158, '\x08d1a0eef4aa342a0d0801104d18b44632040802104d');
INSERT INTO picafija.events VALUES (10, 159, '\x0890a1eef4aa342a0f0802104d18b446280232040801104e');
INSERT INTO picafija.events VALUES (10, 162, '\x08b2a2eef4aa342a0d0801104f18b44632040802104f');
INSERT INTO picafija.events VALUES (10, 163, '\x08eda2eef4aa342a0f0802104f18b4462802320408011050');
INSERT INTO picafija.events VALUES (10, 168, '\x08b3a5eef4aa342a0d0801105218b446320408021052');
INSERT INTO picafija.events VALUES (10, 169, '\x08f2a5eef4aa342a0f0802105218b4462802320408011053');
INSERT INTO picafija.events VALUES (10, 170, '\x08aaa6eef4aa342a0d0801105318b446320408021053');
INSERT INTO picafija.events VALUES (10, 174, '\x08caa8eef4aa342a0d0801105518b446320408021055');
INSERT INTO picafija.events VALUES (10, 175, '\x0892a9eef4aa342a0f0802105518b4462802320408011056');
INSERT INTO picafija.events VALUES (10, 179, '\x08ebabeef4aa342a0f0802105718b4462802320408011058');
INSERT INTO picafija.events VALUES (10, 181, '\x089eadeef4aa342a0f0802105818b4462802320408011059');
INSERT INTO picafija.events VALUES (10, 182, '\x0886aeeef4aa342a0d0801105918b446320408021059');
INSERT INTO picafija.events VALUES (10, 183, '\x08f1aeeef4aa342a0f0802105918b446280232040801105a');
INSERT INTO picafija.events VALUES (10, 184, '\x08bdafeef4aa342a0d0801105a18b44632040802105a');
INSERT INTO picafija.events VALUES (10, 188, '\x08a7b1eef4aa342a0d0801105c18b44632040802105c');
INSERT INTO picafija.events VALUES (10, 192, '\x089ab3eef4aa342a0d0801105e18b44632040802105e');
INSERT INTO picafija.events VALUES (10, 195, '\x08ceb4eef4aa342a0f0802105f18b4462802320408011060');
INSERT INTO picafija.events VALUES (10, 200, '\x089fb7eef4aa342a0d0801106218b446320408021062');
INSERT INTO picafija.events VALUES (10, 201, '\x08dcb7eef4aa342a0f0802106218b4462802320408011063');
INSERT INTO picafija.events VALUES (10, 205, '\x08d2b9eef4aa342a090802106418b4462802');
INSERT INTO picafija.events VALUES (10, 206, '\x08d2b9eef4aa344208100518d20920ae2c');
INSERT INTO picafija.events VALUES (11, 1, '\x089ebbeef4aa34122e080112208a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd0851a03416e613203616e61');
INSERT INTO picafija.events VALUES (11, 2, '\x089ebbeef4aa341230080212200579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd81761a044265746f32046265746f');
INSERT INTO picafija.events VALUES (12, 3, '\x08e0beeef4aa3442021006');
INSERT INTO picafija.events VALUES (13, 1, '\x08e4bfeef4aa341229080112204f40952c03f200568bd4827a1f27afd212be522403313164cbed7c05d558bc931a03416e61');
INSERT INTO picafija.events VALUES (13, 2, '\x08bac0eef4aa34122a0802122006ef5e96e8e9a02dd5cee65ab4bcd8b7828746233cfd406f0a2b3d28b0f833501a044265746f');
INSERT INTO picafija.events VALUES (13, 3, '\x08fec0eef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (14, 2, '\x08fdc4eef4aa34122a08021220f0b94d682744394d5c301432022d2a2ccc6640f4c85e0e8f8333a1fb7d8c37f51a044265746f');
INSERT INTO picafija.events VALUES (14, 4, '\x0882c6eef4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (14, 5, '\x0882c6eef4aa34220408011001');
INSERT INTO picafija.events VALUES (14, 9, '\x0882c8eef4aa345208364e37364652384b');
INSERT INTO picafija.events VALUES (15, 1, '\x0882c8eef4aa34122a08011220f0b94d682744394d5c301432022d2a2ccc6640f4c85e0e8f8333a1fb7d8c37f51a044265746f');
INSERT INTO picafija.events VALUES (15, 2, '\x0882c8eef4aa34122908021220fd73a092fb459aa4e68fb01467db41b67fcf4d5f455943c67de5a859b3ace2071a03416e61');
INSERT INTO picafija.events VALUES (15, 6, '\x0889caeef4aa34420a0801100318d20920ae2c');
INSERT INTO picafija.events VALUES (16, 4, '\x08b2cdeef4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (16, 5, '\x08b2cdeef4aa34220408011001');
INSERT INTO picafija.events VALUES (17, 1, '\x088fcfeef4aa34122908011220c47e440e4ad02e139840c36842e3d1db93bd5a73d95c56c2229e20bf32d7f5d81a03416e61');
INSERT INTO picafija.events VALUES (18, 1, '\x08e2d0eef4aa3412240801122094d3ddb529a13195053f3079000dc8b3b03921371ac82c37fc2a456eeb522e55');
INSERT INTO picafija.events VALUES (18, 3, '\x0881d2eef4aa341a05080210944d');
INSERT INTO picafija.events VALUES (19, 2, '\x08abd4eef4aa34123108021220f8048fc38807f4dee3209c53a47b5ea63cbd364c335e622ba685ad6c1fb7e0521a044265746f20ebfdf5f4aa34');
INSERT INTO picafija.events VALUES (20, 1, '\x08b0d5eef4aa34122908011220f6147bac23218e8cd868051c019db09509fbfe534acce62a154c9e4d59923bde1a03416e61');
INSERT INTO picafija.events VALUES (20, 3, '\x08c9d6eef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (21, 3, '\x08d4daeef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (21, 4, '\x0897dbeef4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (21, 5, '\x0897dbeef4aa34220b0801100118d784f6f4aa34');
INSERT INTO picafija.events VALUES (21, 6, '\x08cedbeef4aa342a180801100118b72c20022802320b08021001188e85f6f4aa34');
INSERT INTO picafija.events VALUES (22, 1, '\x08e4dceef4aa341229080112203b55929505952ef42151665c627639413abd2acfcd04e6e6c98a511cba57a2e81a03416e61');
INSERT INTO picafija.events VALUES (22, 3, '\x08dfddeef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (22, 4, '\x08a7deeef4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (22, 5, '\x08a7deeef4aa34220408011001');
INSERT INTO picafija.events VALUES (23, 7, '\x08f6e0eef4aa342a0f0802100118e62d2801320408011002');
INSERT INTO picafija.events VALUES (24, 1, '\x08bfe3eef4aa34122e080112208a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd0851a03416e613203616e61');
INSERT INTO picafija.events VALUES (24, 4, '\x08f6e5eef4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (24, 5, '\x08f6e5eef4aa34220408011001');
INSERT INTO picafija.events VALUES (25, 1, '\x089ee7eef4aa34122e080112208a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd0851a03416e613203616e61');
INSERT INTO picafija.events VALUES (25, 2, '\x089ee7eef4aa34122b08021220b36e9f4e731838b0a63588949916d61340d6f6847b66938a9191ab48279c53791a054361726c61');
INSERT INTO picafija.events VALUES (25, 3, '\x08c7e8eef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (25, 6, '\x08e6e9eef4aa342a0d0801100118b446320408021001');
INSERT INTO picafija.events VALUES (10, 60, '\x08cff1edf4aa342a0d0801101c18b44632040802101c');
INSERT INTO picafija.events VALUES (10, 64, '\x08e5f3edf4aa342a0d0801101e18b44632040802101e');
INSERT INTO picafija.events VALUES (10, 65, '\x08abf4edf4aa342a0f0802101e18b446280232040801101f');
INSERT INTO picafija.events VALUES (10, 70, '\x08d2f6edf4aa342a0d0801102118b446320408021021');
INSERT INTO picafija.events VALUES (10, 75, '\x08eef8edf4aa342a0f0802102318b4462802320408011024');
INSERT INTO picafija.events VALUES (10, 76, '\x08abf9edf4aa342a0d0801102418b446320408021024');
INSERT INTO picafija.events VALUES (10, 80, '\x08b3fbedf4aa342a0d0801102618b446320408021026');
INSERT INTO picafija.events VALUES (10, 86, '\x08cbfeedf4aa342a0d0801102918b446320408021029');
INSERT INTO picafija.events VALUES (10, 87, '\x0888ffedf4aa342a0f0802102918b446280232040801102a');
INSERT INTO picafija.events VALUES (10, 88, '\x08c4ffedf4aa342a0d0801102a18b44632040802102a');
INSERT INTO picafija.events VALUES (10, 92, '\x08d981eef4aa342a0d0801102c18b44632040802102c');
INSERT INTO picafija.events VALUES (10, 96, '\x089883eef4aa342a0d0801102e18b44632040802102e');
INSERT INTO picafija.events VALUES (10, 100, '\x08ff84eef4aa342a0d0801103018b446320408021030');
INSERT INTO picafija.events VALUES (10, 101, '\x08c385eef4aa342a0f0802103018b4462802320408011031');
INSERT INTO picafija.events VALUES (10, 102, '\x08fa85eef4aa342a0d0801103118b446320408021031');
INSERT INTO picafija.events VALUES (10, 107, '\x089588eef4aa342a0f0802103318b4462802320408011034');
INSERT INTO picafija.events VALUES (10, 111, '\x08978aeef4aa342a0f0802103518b4462802320408011036');
INSERT INTO picafija.events VALUES (10, 113, '\x08838beef4aa342a0f0802103618b4462802320408011037');
INSERT INTO picafija.events VALUES (10, 118, '\x08c28deef4aa342a0d0801103918b446320408021039');
INSERT INTO picafija.events VALUES (10, 119, '\x08828eeef4aa342a0f0802103918b446280232040801103a');
INSERT INTO picafija.events VALUES (10, 124, '\x08c590eef4aa342a0d0801103c18b44632040802103c');
INSERT INTO picafija.events VALUES (10, 125, '\x088291eef4aa342a0f0802103c18b446280232040801103d');
INSERT INTO picafija.events VALUES (10, 128, '\x08c092eef4aa342a0d0801103e18b44632040802103e');
INSERT INTO picafija.events VALUES (10, 129, '\x08f992eef4aa342a0f0802103e18b446280232040801103f');
INSERT INTO picafija.events VALUES (10, 134, '\x08aa95eef4aa342a0d0801104118b446320408021041');
INSERT INTO picafija.events VALUES (10, 135, '\x08f795eef4aa342a0f0802104118b4462802320408011042');
INSERT INTO picafija.events VALUES (10, 141, '\x08f898eef4aa342a0f0802104418b4462802320408011045');
INSERT INTO picafija.events VALUES (10, 142, '\x08b799eef4aa342a0d0801104518b446320408021045');
INSERT INTO picafija.events VALUES (10, 146, '\x08ac9beef4aa342a0d0801104718b446320408021047');
INSERT INTO picafija.events VALUES (10, 151, '\x08ce9deef4aa342a0f0802104918b446280232040801104a');
INSERT INTO picafija.events VALUES (10, 152, '\x08f69deef4aa342a0d0801104a18b44632040802104a');
INSERT INTO picafija.events VALUES (10, 157, '\x089fa0eef4aa342a0f0802104c18b446280232040801104d');
INSERT INTO picafija.events VALUES (10, 161, '\x08fda1eef4aa342a0f0802104e18b446280232040801104f');
INSERT INTO picafija.events VALUES (10, 165, '\x08eaa3eef4aa342a0f0802105018b4462802320408011051');
INSERT INTO picafija.events VALUES (10, 166, '\x08aaa4eef4aa342a0d0801105118b446320408021051');
INSERT INTO picafija.events VALUES (10, 167, '\x08f4a4eef4aa342a0f0802105118b4462802320408011052');
INSERT INTO picafija.events VALUES (10, 173, '\x0882a8eef4aa342a0f0802105418b4462802320408011055');
INSERT INTO picafija.events VALUES (10, 178, '\x08a1abeef4aa342a0d0801105718b446320408021057');
INSERT INTO picafija.events VALUES (10, 180, '\x08c7aceef4aa342a0d0801105818b446320408021058');
INSERT INTO picafija.events VALUES (10, 185, '\x0885b0eef4aa342a0f0802105a18b446280232040801105b');
INSERT INTO picafija.events VALUES (10, 189, '\x08deb1eef4aa342a0f0802105c18b446280232040801105d');
INSERT INTO picafija.events VALUES (10, 193, '\x08d1b3eef4aa342a0f0802105e18b446280232040801105f');
INSERT INTO picafija.events VALUES (10, 197, '\x08d7b5eef4aa342a0f0802106018b4462802320408011061');
INSERT INTO picafija.events VALUES (10, 199, '\x08cdb6eef4aa342a0f0802106118b4462802320408011062');
INSERT INTO picafija.events VALUES (10, 203, '\x08dcb8eef4aa342a0f0802106318b4462802320408011064');
INSERT INTO picafija.events VALUES (10, 204, '\x0896b9eef4aa342a0d0801106418b446320408021064');
INSERT INTO picafija.events VALUES (11, 6, '\x0896bdeef4aa342a090801100118ae2c2004');
INSERT INTO picafija.events VALUES (11, 7, '\x0896bdeef4aa34420a0801100118d20920ae2c');
INSERT INTO picafija.events VALUES (13, 6, '\x08f2c1eef4aa342a090801100118ae2c2004');
INSERT INTO picafija.events VALUES (13, 7, '\x08f2c1eef4aa34420a0801100118d20920ae2c');
INSERT INTO picafija.events VALUES (15, 3, '\x08fdc8eef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (15, 8, '\x0899cbeef4aa3452084e51525841433856');
INSERT INTO picafija.events VALUES (16, 1, '\x0899cbeef4aa34122908011220fd73a092fb459aa4e68fb01467db41b67fcf4d5f455943c67de5a859b3ace2071a03416e61');
INSERT INTO picafija.events VALUES (16, 2, '\x0899cbeef4aa34122a08021220f0b94d682744394d5c301432022d2a2ccc6640f4c85e0e8f8333a1fb7d8c37f51a044265746f');
INSERT INTO picafija.events VALUES (18, 4, '\x08c2d2eef4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (19, 1, '\x08d7d3eef4aa3412240801122092e58c049c08b6a7babe2df127bf2b6aa9b85876caffd0afd1d254d1f2b4e8d7');
INSERT INTO picafija.events VALUES (20, 2, '\x08fdd5eef4aa34122a080212201c83649e70de866552f306bd853b50297de1c549d433e31a47e5dd5c905b3c391a044265746f');
INSERT INTO picafija.events VALUES (20, 7, '\x0894d8eef4aa342a0f08021001189f0c2001320408011002');
INSERT INTO picafija.events VALUES (21, 1, '\x08b3d9eef4aa341229080112209f27f242bc30f18167e2df71486750410d46fddbdc2e3c70408a03ae3f08446f1a03416e61');
INSERT INTO picafija.events VALUES (21, 2, '\x089edaeef4aa34122a080212203a22805dd1a9f159f8d525ec64e2c06babaa552ec05715a7379e08839d1338b41a044265746f');
INSERT INTO picafija.events VALUES (22, 2, '\x08adddeef4aa34122a08021220b8816ea1b2ee75b98626f5df05bb97f73be5415f83e95f3dac619f9f01ac4e061a044265746f');
INSERT INTO picafija.events VALUES (23, 6, '\x08eee0eef4aa342a0f0801100118b4462802320408021001');
INSERT INTO picafija.events VALUES (24, 2, '\x08dce4eef4aa341230080212200579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd81761a044265746f32046265746f');
INSERT INTO picafija.events VALUES (24, 3, '\x08a6e5eef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (25, 4, '\x089de9eef4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (25, 5, '\x089de9eef4aa34220408011001');
INSERT INTO picafija.events VALUES (26, 1, '\x08bbeceef4aa34122908011220d6a2c0f6808d3cc1c34e14b57e35bd038963b80823ad746e97f0177fe74a00cf1a03416e61');
INSERT INTO picafija.events VALUES (10, 61, '\x088df2edf4aa342a0f0802101c18b446280232040801101d');
INSERT INTO picafija.events VALUES (10, 62, '\x08cff2edf4aa342a0d0801101d18b44632040802101d');
INSERT INTO picafija.events VALUES (10, 66, '\x08eff4edf4aa342a0d0801101f18b44632040802101f');
INSERT INTO picafija.events VALUES (10, 71, '\x08fdf6edf4aa342a0f0802102118b4462802320408011022');
INSERT INTO picafija.events VALUES (10, 72, '\x08acf7edf4aa342a0d0801102218b446320408021022');
INSERT INTO picafija.events VALUES (10, 73, '\x08e9f7edf4aa342a0f0802102218b4462802320408011023');
INSERT INTO picafija.events VALUES (10, 77, '\x08eaf9edf4aa342a0f0802102418b4462802320408011025');
INSERT INTO picafija.events VALUES (10, 81, '\x08fafbedf4aa342a0f0802102618b4462802320408011027');
INSERT INTO picafija.events VALUES (10, 82, '\x08c1fcedf4aa342a0d0801102718b446320408021027');
INSERT INTO picafija.events VALUES (10, 89, '\x088280eef4aa342a0f0802102a18b446280232040801102b');
INSERT INTO picafija.events VALUES (10, 93, '\x089682eef4aa342a0f0802102c18b446280232040801102d');
INSERT INTO picafija.events VALUES (10, 97, '\x08c383eef4aa342a0f0802102e18b446280232040801102f');
INSERT INTO picafija.events VALUES (10, 103, '\x08a786eef4aa342a0f0802103118b4462802320408011032');
INSERT INTO picafija.events VALUES (10, 108, '\x08d288eef4aa342a0d0801103418b446320408021034');
INSERT INTO picafija.events VALUES (10, 109, '\x089889eef4aa342a0f0802103418b4462802320408011035');
INSERT INTO picafija.events VALUES (10, 112, '\x08cd8aeef4aa342a0d0801103618b446320408021036');
INSERT INTO picafija.events VALUES (10, 115, '\x08898ceef4aa342a0f0802103718b4462802320408011038');
INSERT INTO picafija.events VALUES (10, 116, '\x08d08ceef4aa342a0d0801103818b446320408021038');
INSERT INTO picafija.events VALUES (10, 117, '\x08978deef4aa342a0f0802103818b4462802320408011039');
INSERT INTO picafija.events VALUES (10, 123, '\x088c90eef4aa342a0f0802103b18b446280232040801103c');
INSERT INTO picafija.events VALUES (10, 127, '\x08f991eef4aa342a0f0802103d18b446280232040801103e');
INSERT INTO picafija.events VALUES (10, 131, '\x08eb93eef4aa342a0f0802103f18b4462802320408011040');
INSERT INTO picafija.events VALUES (10, 132, '\x08b294eef4aa342a0d0801104018b446320408021040');
INSERT INTO picafija.events VALUES (10, 133, '\x08f394eef4aa342a0f0802104018b4462802320408011041');
INSERT INTO picafija.events VALUES (10, 138, '\x08a797eef4aa342a0d0801104318b446320408021043');
INSERT INTO picafija.events VALUES (10, 139, '\x08f197eef4aa342a0f0802104318b4462802320408011044');
INSERT INTO picafija.events VALUES (10, 144, '\x08b99aeef4aa342a0d0801104618b446320408021046');
INSERT INTO picafija.events VALUES (10, 145, '\x08f19aeef4aa342a0f0802104618b4462802320408011047');
INSERT INTO picafija.events VALUES (10, 150, '\x08aa9deef4aa342a0d0801104918b446320408021049');
INSERT INTO picafija.events VALUES (10, 155, '\x08a09feef4aa342a0f0802104b18b446280232040801104c');
INSERT INTO picafija.events VALUES (10, 156, '\x08da9feef4aa342a0d0801104c18b44632040802104c');
INSERT INTO picafija.events VALUES (10, 160, '\x08c5a1eef4aa342a0d0801104e18b44632040802104e');
INSERT INTO picafija.events VALUES (10, 164, '\x08aca3eef4aa342a0d0801105018b446320408021050');
INSERT INTO picafija.events VALUES (10, 171, '\x08faa6eef4aa342a0f0802105318b4462802320408011054');
INSERT INTO picafija.events VALUES (10, 172, '\x08c0a7eef4aa342a0d0801105418b446320408021054');
INSERT INTO picafija.events VALUES (10, 176, '\x08d1a9eef4aa342a0d0801105618b446320408021056');
INSERT INTO picafija.events VALUES (10, 177, '\x08cdaaeef4aa342a0f0802105618b4462802320408011057');
INSERT INTO picafija.events VALUES (10, 186, '\x08bfb0eef4aa342a0d0801105b18b44632040802105b');
INSERT INTO picafija.events VALUES (10, 187, '\x08f7b0eef4aa342a0f0802105b18b446280232040801105c');
INSERT INTO picafija.events VALUES (10, 190, '\x089db2eef4aa342a0d0801105d18b44632040802105d');
INSERT INTO picafija.events VALUES (10, 191, '\x08d9b2eef4aa342a0f0802105d18b446280232040801105e');
INSERT INTO picafija.events VALUES (10, 194, '\x0887b4eef4aa342a0d0801105f18b44632040802105f');
INSERT INTO picafija.events VALUES (10, 196, '\x088ab5eef4aa342a0d0801106018b446320408021060');
INSERT INTO picafija.events VALUES (10, 198, '\x0894b6eef4aa342a0d0801106118b446320408021061');
INSERT INTO picafija.events VALUES (10, 202, '\x089eb8eef4aa342a0d0801106318b446320408021063');
INSERT INTO picafija.events VALUES (11, 3, '\x08a0bceef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (11, 4, '\x08e1bceef4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (11, 5, '\x08e1bceef4aa34220408011001');
INSERT INTO picafija.events VALUES (12, 1, '\x08ecbdeef4aa34122408011220936801b61ab0715bc53eaf21409fc2472ef5dc2dea5c8f427b4939457e495e77');
INSERT INTO picafija.events VALUES (12, 2, '\x08ecbdeef4aa34122408021220c52d083c93eba40e6214955572ed94487d53dedb882bd502756314864e51e198');
INSERT INTO picafija.events VALUES (13, 4, '\x08b5c1eef4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (13, 5, '\x08b5c1eef4aa34220408011001');
INSERT INTO picafija.events VALUES (13, 8, '\x08d0c2eef4aa344802');
INSERT INTO picafija.events VALUES (14, 1, '\x0892c4eef4aa34122908011220fd73a092fb459aa4e68fb01467db41b67fcf4d5f455943c67de5a859b3ace2071a03416e61');
INSERT INTO picafija.events VALUES (14, 3, '\x08bdc5eef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (14, 6, '\x08c9c6eef4aa342a090801100118ae2c2004');
INSERT INTO picafija.events VALUES (14, 7, '\x08c9c6eef4aa34420a0801100118d20920ae2c');
INSERT INTO picafija.events VALUES (14, 8, '\x0897c7eef4aa344801');
INSERT INTO picafija.events VALUES (15, 4, '\x08bec9eef4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (15, 5, '\x08bec9eef4aa34220408011001');
INSERT INTO picafija.events VALUES (15, 7, '\x08e1caeef4aa344801');
INSERT INTO picafija.events VALUES (16, 3, '\x08e2cceef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (16, 6, '\x08f9cdeef4aa342a0d0801100118b446320408021001');
INSERT INTO picafija.events VALUES (17, 2, '\x08d5cfeef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (18, 2, '\x08b8d1eef4aa34122a08021220a6f2971628aa852f86dead7ace63066ee8a543f92733dbd0316b7b0ec03d01791a044265746f');
INSERT INTO picafija.events VALUES (20, 4, '\x089cd7eef4aa341a05080210ae2c');
INSERT INTO picafija.events VALUES (20, 5, '\x089cd7eef4aa34220408011001');
INSERT INTO picafija.events VALUES (20, 6, '\x08d7d7eef4aa342a110801100118b72c20022802320408021001');
INSERT INTO picafija.events VALUES (22, 6, '\x08eedeeef4aa342a0f0801100118ae2c2004320408021001');
INSERT INTO picafija.events VALUES (23, 1, '\x08dcdfeef4aa34122408011220be0b8d5000e0ca0fe34f235407b23e5432ea6504d78c95aec4f8f0f8f80de68a');
INSERT INTO picafija.events VALUES (23, 2, '\x08dcdfeef4aa3412300802122000000000000000000000000000000000000000000000000000000000000000001a08436f6d70757465722803');
INSERT INTO picafija.events VALUES (23, 3, '\x08dcdfeef4aa341a05080210ac0f');
INSERT INTO picafija.events VALUES (23, 4, '\x08abe0eef4aa341a05080110d209');
INSERT INTO picafija.events VALUES (23, 5, '\x08abe0eef4aa34220408011001');


--
-- Data for Name: listings; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.listings VALUES (26, 600, 600, false, '\xd6a2c0f6808d3cc1c34e14b57e35bd038963b80823ad746e97f0177fe74a00cf', 1798225770208, NULL, NULL, false);


--
-- Data for Name: passes; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.passes VALUES ('\x34c30dfab6e1b3a6d408dfe3b7b39e8b49cb9d227efb4899545899ec8a08af07', 11, '\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085');
INSERT INTO picafija.passes VALUES ('\xed02d6d788e6a91861c3be31b63e5d7d6ee1ef6f563f9656de81e15bb05daa00', 11, '\x0579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd8176');
INSERT INTO picafija.passes VALUES ('\x79899873b8c5ed887079316ce2c54a6114c5f18c4f99c616a9feee3050bc5d11', 12, '\x936801b61ab0715bc53eaf21409fc2472ef5dc2dea5c8f427b4939457e495e77');
INSERT INTO picafija.passes VALUES ('\xd170ab78a2b359882e7b9d16d3ed7c60b6656a478d20dc0fd49ac7ebde0b3d35', 12, '\xc52d083c93eba40e6214955572ed94487d53dedb882bd502756314864e51e198');
INSERT INTO picafija.passes VALUES ('\x21e6852218c67ea3fc32684a6ca1fb9879919f10f7cf8268a39fadc5ae7dc0f5', 25, '\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085');
INSERT INTO picafija.passes VALUES ('\xf732a0d20ff013408062b5c5b1f1f552143691b892ef939fb1f386642b3c2072', 25, '\xb36e9f4e731838b0a63588949916d61340d6f6847b66938a9191ab48279c5379');
INSERT INTO picafija.passes VALUES ('\x71081bd89d226513077b5d809ab40305338af46777262f268410d8b98e50c7a7', 25, '\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085');
INSERT INTO picafija.passes VALUES ('\xc759c61e23249333884db17dd41c3a21221cdbd24b430c647c6a61ccfe4d1cbe', 25, '\xb36e9f4e731838b0a63588949916d61340d6f6847b66938a9191ab48279c5379');


--
-- Data for Name: presence; Type: TABLE DATA; Schema: picafija; Owner: -
--



--
-- Data for Name: presence_leases; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.presence_leases VALUES (-2677094850015396164, 1798225746460);
INSERT INTO picafija.presence_leases VALUES (-1013619271093138891, 1798225809953);


--
-- Data for Name: results; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.results VALUES (3, 3, 1798225741456);
INSERT INTO picafija.results VALUES (4, 4, 1798225742302);
INSERT INTO picafija.results VALUES (5, 5, 1798225742778);
INSERT INTO picafija.results VALUES (6, 6, 1798225743155);
INSERT INTO picafija.results VALUES (7, 7, 1798225743454);
INSERT INTO picafija.results VALUES (8, 8, 1798225744956);
INSERT INTO picafija.results VALUES (9, 9, 1798225750548);
INSERT INTO picafija.results VALUES (10, 10, 1798225763538);
INSERT INTO picafija.results VALUES (11, 11, 1798225763990);
INSERT INTO picafija.results VALUES (12, 12, 1798225764192);
INSERT INTO picafija.results VALUES (13, 13, 1798225764594);
INSERT INTO picafija.results VALUES (14, 14, 1798225765193);
INSERT INTO picafija.results VALUES (15, 15, 1798225765641);


--
-- Data for Name: retention; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.retention VALUES (2);


--
-- Data for Name: rooms; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.rooms VALUES (3, '3VY7J6G1', '\x20e807517cedca32213a3bb9', 4);
INSERT INTO picafija.rooms VALUES (4, 'WNJ1BFGZ', '\x2080e0d489e45b51bd1af74c879337f6', 4);
INSERT INTO picafija.rooms VALUES (5, 'YFYH43KV', '\x18012080e0d489e45b5166f3112b68598824', 4);
INSERT INTO picafija.rooms VALUES (6, 'GA1X9NN9', '\x2080e0d489e45b515de1b14438f80cf3', 4);
INSERT INTO picafija.rooms VALUES (7, 'RGWYRQNJ', '\x2080e0d489e45b5107457bd157a95b22', 4);
INSERT INTO picafija.rooms VALUES (8, 'PMYGA6A7', '\x10012080e0d489e45b51e0751d903f98cd5b', 4);
INSERT INTO picafija.rooms VALUES (9, '2SKMFDDT', '\x08012080e0d489e45b51fabf0acbe5b69540', 4);
INSERT INTO picafija.rooms VALUES (10, 'KEZV8JWB', '\x2080e0d489e45b51fc204dfae05f7f0e', 4);
INSERT INTO picafija.rooms VALUES (11, 'FJNJZ5NW', '\x2080e0d489e45b28025146c7f48b60a5fc4e', 4);
INSERT INTO picafija.rooms VALUES (12, '0D10A35P', '\x2080e0d489e45b28025156e68a1def757b4c', 4);
INSERT INTO picafija.rooms VALUES (13, '9QBR6PHY', '\x2080e0d489e45b51501712278013f99c', 4);
INSERT INTO picafija.rooms VALUES (14, 'TSEKQHB7', '\x2080e0d489e45b511fa89f70d332bfe2', 4);
INSERT INTO picafija.rooms VALUES (15, '6N76FR8K', '\x2080e0d489e45b38015106da1a0589f9ceb1', 4);
INSERT INTO picafija.rooms VALUES (16, 'NQRXAC8V', '\x2080e0d489e45b3001380151feb56d0d7c3aedc5', 3);
INSERT INTO picafija.rooms VALUES (17, '26P06JEE', '\x2080e0d489e45b51c63141ca194c9fd9', 1);
INSERT INTO picafija.rooms VALUES (18, 'P10RJVWA', '\x2080e0d489e45b5181677f24aabdc1ee', 2);
INSERT INTO picafija.rooms VALUES (19, 'SJSMXH3Q', '\x10782080e0d489e45b51086bf2b7d40f449a', 2);
INSERT INTO picafija.rooms VALUES (20, 'SYWDF3FM', '\x2080e0d489e45b51e2a2dd0764271b5a', 3);
INSERT INTO picafija.rooms VALUES (21, 'EY5BV7AY', '\x08782080e0d489e45b51cab07381473ffebb', 3);
INSERT INTO picafija.rooms VALUES (22, '70416VD8', '\x18012080e0d489e45b515ac2f13855f3782b', 3);
INSERT INTO picafija.rooms VALUES (23, 'RC8F3KYK', '\x2080e0d489e45b51f39f2e4a8fc335f0', 3);
INSERT INTO picafija.rooms VALUES (24, 'BQ37VYH7', '\x2080e0d489e45b5176299de5f7984a28', 3);
INSERT INTO picafija.rooms VALUES (25, 'TPXZ87F7', '\x2080e0d489e45b2802513c7cfb8d592d1696', 3);
INSERT INTO picafija.rooms VALUES (26, 'T07D8Q9Y', '\x08d80410d8042080e0d489e45b2801515ac5285a13d93777', 1);


--
-- Data for Name: seats; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.seats VALUES ('\x7d53baf0fdedac10af36a71a289862cf190bf8021d7ff5bec40a78c93890765a', 3);
INSERT INTO picafija.seats VALUES ('\x06cc8aaccbc6067e4a328773b57a8b24e665e753e5a28db37b71dd2d0c90ecff', 4);
INSERT INTO picafija.seats VALUES ('\x7bccf19a3b738de08a97c8407a3896b879c385c150b8ada81c035b205959a212', 4);
INSERT INTO picafija.seats VALUES ('\x0b7fe001e5803ec64f0ede33f322485457fb45f1954758856d9ddf5ac248693a', 5);
INSERT INTO picafija.seats VALUES ('\xf3444e83de2f415792ae4e6aa0a5636bbd4522d98806307fe6530258dd978f84', 5);
INSERT INTO picafija.seats VALUES ('\x862cb083655bc1372d384ec4a7191974551d9ffeb38104c82723764f943ce441', 6);
INSERT INTO picafija.seats VALUES ('\xf23a547b182efe8b4fae4907e05fbeef3c060a740d0a33df42cf8b39a73e4571', 6);
INSERT INTO picafija.seats VALUES ('\x86a86f427eb7417ad058ccd3a2d9f22e030416fa6a576e8e31f8067ea442dd04', 7);
INSERT INTO picafija.seats VALUES ('\xb63a73ee075a76cd7e25ee2146182df5a2be932c41171a91f3a75f9ee135400b', 8);
INSERT INTO picafija.seats VALUES ('\xfffd5b84e783bf9994b23c1c6dca93a34593452532fa7d51bb305357c39ba78b', 8);
INSERT INTO picafija.seats VALUES ('\x8f853d851900b827a7ae25d74681183b69bdcf48e399f221e86c807d4bbc7622', 9);
INSERT INTO picafija.seats VALUES ('\xd945f8a2e44efafee3e7d8b521a107fc51633cc5cc1923ccbdfaced1f6b61f63', 9);
INSERT INTO picafija.seats VALUES ('\x148e6602126aba67c244014ca3567837854ccc1b550940785b3dec2375dc3cd3', 10);
INSERT INTO picafija.seats VALUES ('\x970864364ede685e85f370613a2c18a267986317852142b0ada7e6e1f1b64d09', 10);
INSERT INTO picafija.seats VALUES ('\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085', 11);
INSERT INTO picafija.seats VALUES ('\x0579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd8176', 11);
INSERT INTO picafija.seats VALUES ('\x936801b61ab0715bc53eaf21409fc2472ef5dc2dea5c8f427b4939457e495e77', 12);
INSERT INTO picafija.seats VALUES ('\xc52d083c93eba40e6214955572ed94487d53dedb882bd502756314864e51e198', 12);
INSERT INTO picafija.seats VALUES ('\x4f40952c03f200568bd4827a1f27afd212be522403313164cbed7c05d558bc93', 13);
INSERT INTO picafija.seats VALUES ('\x06ef5e96e8e9a02dd5cee65ab4bcd8b7828746233cfd406f0a2b3d28b0f83350', 13);
INSERT INTO picafija.seats VALUES ('\xfd73a092fb459aa4e68fb01467db41b67fcf4d5f455943c67de5a859b3ace207', 14);
INSERT INTO picafija.seats VALUES ('\xf0b94d682744394d5c301432022d2a2ccc6640f4c85e0e8f8333a1fb7d8c37f5', 14);
INSERT INTO picafija.seats VALUES ('\xf0b94d682744394d5c301432022d2a2ccc6640f4c85e0e8f8333a1fb7d8c37f5', 15);
INSERT INTO picafija.seats VALUES ('\xfd73a092fb459aa4e68fb01467db41b67fcf4d5f455943c67de5a859b3ace207', 15);
INSERT INTO picafija.seats VALUES ('\xfd73a092fb459aa4e68fb01467db41b67fcf4d5f455943c67de5a859b3ace207', 16);
INSERT INTO picafija.seats VALUES ('\xf0b94d682744394d5c301432022d2a2ccc6640f4c85e0e8f8333a1fb7d8c37f5', 16);
INSERT INTO picafija.seats VALUES ('\xc47e440e4ad02e139840c36842e3d1db93bd5a73d95c56c2229e20bf32d7f5d8', 17);
INSERT INTO picafija.seats VALUES ('\x94d3ddb529a13195053f3079000dc8b3b03921371ac82c37fc2a456eeb522e55', 18);
INSERT INTO picafija.seats VALUES ('\xa6f2971628aa852f86dead7ace63066ee8a543f92733dbd0316b7b0ec03d0179', 18);
INSERT INTO picafija.seats VALUES ('\x92e58c049c08b6a7babe2df127bf2b6aa9b85876caffd0afd1d254d1f2b4e8d7', 19);
INSERT INTO picafija.seats VALUES ('\xf8048fc38807f4dee3209c53a47b5ea63cbd364c335e622ba685ad6c1fb7e052', 19);
INSERT INTO picafija.seats VALUES ('\xf6147bac23218e8cd868051c019db09509fbfe534acce62a154c9e4d59923bde', 20);
INSERT INTO picafija.seats VALUES ('\x1c83649e70de866552f306bd853b50297de1c549d433e31a47e5dd5c905b3c39', 20);
INSERT INTO picafija.seats VALUES ('\x9f27f242bc30f18167e2df71486750410d46fddbdc2e3c70408a03ae3f08446f', 21);
INSERT INTO picafija.seats VALUES ('\x3a22805dd1a9f159f8d525ec64e2c06babaa552ec05715a7379e08839d1338b4', 21);
INSERT INTO picafija.seats VALUES ('\x3b55929505952ef42151665c627639413abd2acfcd04e6e6c98a511cba57a2e8', 22);
INSERT INTO picafija.seats VALUES ('\xb8816ea1b2ee75b98626f5df05bb97f73be5415f83e95f3dac619f9f01ac4e06', 22);
INSERT INTO picafija.seats VALUES ('\xbe0b8d5000e0ca0fe34f235407b23e5432ea6504d78c95aec4f8f0f8f80de68a', 23);
INSERT INTO picafija.seats VALUES ('\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085', 24);
INSERT INTO picafija.seats VALUES ('\x0579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd8176', 24);
INSERT INTO picafija.seats VALUES ('\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085', 25);
INSERT INTO picafija.seats VALUES ('\xb36e9f4e731838b0a63588949916d61340d6f6847b66938a9191ab48279c5379', 25);
INSERT INTO picafija.seats VALUES ('\xd6a2c0f6808d3cc1c34e14b57e35bd038963b80823ad746e97f0177fe74a00cf', 26);


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.tickets VALUES (11, 'final-año', '\x0a110a06746f726e656f1207426f676f74c3a10a0a0a05726f756e64120133');
INSERT INTO picafija.tickets VALUES (12, 'called-off', '\x');
INSERT INTO picafija.tickets VALUES (25, 'semi-final', '\x0a0a0a05726f756e64120132');


--
-- Data for Name: uptime; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.uptime VALUES (1798225804423, 0);


--
-- Data for Name: version; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.version VALUES (1);


--
-- Name: results_position_seq; Type: SEQUENCE SET; Schema: picafija; Owner: -
--

SELECT pg_catalog.setval('picafija.results_position_seq', 15, true);


--
-- Name: rooms_id_seq; Type: SEQUENCE SET; Schema: picafija; Owner: -
--

SELECT pg_catalog.setval('picafija.rooms_id_seq', 26, true);


--
-- Name: alarms alarms_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.alarms
    ADD CONSTRAINT alarms_pkey PRIMARY KEY (room);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (room, seq);


--
-- Name: listings listings_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (room);


--
-- Name: passes passes_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (token);


--
-- Name: presence_leases presence_leases_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.presence_leases
    ADD CONSTRAINT presence_leases_pkey PRIMARY KEY (node);


--
-- Name: presence presence_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (code, node);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.results
    ADD CONSTRAINT results_pkey PRIMARY KEY ("position");


--
-- Name: rooms rooms_code_key; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);


--
-- Name: rooms rooms_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player, room);


--
-- Name: tickets tickets_external_id_key; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.tickets
    ADD CONSTRAINT tickets_external_id_key UNIQUE (external_id);


--
-- Name: tickets tickets_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (room);


--
-- Name: alarms_due_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX alarms_due_idx ON picafija.alarms USING btree (due);


--
-- Name: alarms_room_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX alarms_room_idx ON picafija.alarms USING btree (room) WHERE is_clock;


--
-- Name: listings_guest_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX listings_guest_idx ON picafija.listings USING btree (guest);


--
-- Name: listings_host_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX listings_host_idx ON picafija.listings USING btree (host);


--
-- Name: listings_turn_seconds_secret_seconds_equal_turns_seen_at_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX listings_turn_seconds_secret_seconds_equal_turns_seen_at_idx ON picafija.listings USING btree (turn_seconds, secret_seconds, equal_turns, seen_at) WHERE (NOT is_full);


--
-- Name: passes_room_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX passes_room_idx ON picafija.passes USING btree (room);


--
-- Name: rooms_phase_id_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX rooms_phase_id_idx ON picafija.rooms USING btree (phase, id);


--
-- Name: seats_room_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX seats_room_idx ON picafija.seats USING btree (room);


--
-- PostgreSQL database dump complete
--


