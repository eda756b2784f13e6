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
-- Name: hold_clocks_for_format_1(); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.hold_clocks_for_format_1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    three_pulses CONSTANT bigint := 3000;
BEGIN
    IF (SELECT abs(picafija.now() - last_value) < three_pulses FROM picafija.format_1_seen_at) THEN
        NEW.outage_ended_at := NEW.alive_at;
    END IF;
    RETURN NEW;
END $$;


--
-- Name: identity(); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.identity() RETURNS text
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: now(); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.now() RETURNS bigint
    LANGUAGE sql
    AS $$
    SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint
$$;


--
-- Name: order_results(); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.order_results() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(1350125162, 1);
    RETURN NULL;
END $$;


--
-- Name: pulse(bigint); Type: FUNCTION; Schema: picafija; Owner: -
--

CREATE FUNCTION picafija.pulse(bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM setval('picafija.format_1_seen_at', picafija.now());
    RAISE 'a newer picafija has upgraded the database, and no clock runs until this node is stopped';
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alarms; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.alarms (
    room bigint NOT NULL,
    due bigint NOT NULL,
    failures bigint NOT NULL,
    clock_since bigint
);


--
-- Name: board_counts; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.board_counts (
    points bigint NOT NULL,
    players bigint NOT NULL
);


--
-- Name: challenges; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.challenges (
    room bigint NOT NULL,
    challenger bytea NOT NULL,
    opponent bytea NOT NULL,
    sent_at bigint NOT NULL
);


--
-- Name: consumers; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.consumers (
    name text NOT NULL,
    "position" bigint NOT NULL,
    cursor text,
    holder bigint NOT NULL,
    lease_until bigint NOT NULL
);


--
-- Name: counters; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.counters (
    name text NOT NULL,
    value bigint NOT NULL
);


--
-- Name: delivery_failures; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.delivery_failures (
    consumer text NOT NULL,
    tries bigint NOT NULL,
    cause text NOT NULL,
    retry_at bigint NOT NULL
);


--
-- Name: entrants; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.entrants (
    tournament bigint NOT NULL,
    number bigint NOT NULL,
    player bytea NOT NULL,
    name text NOT NULL,
    account text,
    is_bot boolean NOT NULL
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
-- Name: format_1_seen_at; Type: SEQUENCE; Schema: picafija; Owner: -
--

CREATE SEQUENCE picafija.format_1_seen_at
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: heads; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.heads (
    room bigint NOT NULL,
    format bigint NOT NULL,
    seq bigint NOT NULL,
    checksum bigint NOT NULL
);


--
-- Name: histories; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.histories (
    number bigint NOT NULL,
    id bigint NOT NULL,
    identity text NOT NULL,
    results_before bigint NOT NULL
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
    is_full boolean DEFAULT false NOT NULL,
    host_is_bot boolean DEFAULT false NOT NULL,
    variant bigint DEFAULT 0 NOT NULL
);


--
-- Name: meetings; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.meetings (
    pair bytea NOT NULL,
    since bigint NOT NULL,
    matches bigint NOT NULL
);


--
-- Name: notices; Type: TABLE; Schema: picafija; Owner: -
--

CREATE UNLOGGED TABLE picafija.notices (
    sent_at bigint NOT NULL,
    node bigint NOT NULL,
    notices text NOT NULL
);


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
-- Name: profiles; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.profiles (
    player bytea NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    is_bot boolean DEFAULT false NOT NULL,
    has_played_as_bot boolean DEFAULT false NOT NULL,
    takes_challenges boolean DEFAULT true NOT NULL,
    is_barred boolean DEFAULT false NOT NULL,
    is_erased boolean DEFAULT false NOT NULL,
    ban_passed_to bytea,
    sweep_at bigint,
    rating bigint,
    deviation bigint,
    volatility bigint,
    rated_at bigint,
    board_score bigint,
    board_until bigint,
    wins bigint DEFAULT 0 NOT NULL,
    losses bigint DEFAULT 0 NOT NULL,
    draws bigint DEFAULT 0 NOT NULL
);


--
-- Name: public_matches; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.public_matches (
    room bigint NOT NULL
);


--
-- Name: puzzle_secrets; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.puzzle_secrets (
    day bigint NOT NULL,
    secret bigint NOT NULL
);


--
-- Name: puzzles; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.puzzles (
    player bytea NOT NULL,
    day bigint NOT NULL,
    secret bigint NOT NULL,
    guesses text NOT NULL,
    ending bigint,
    was_practice boolean NOT NULL
);


--
-- Name: rating_changes; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.rating_changes (
    room bigint NOT NULL,
    one_before bigint,
    one_after bigint,
    two_before bigint,
    two_after bigint
);


--
-- Name: requests; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.requests (
    request bytea NOT NULL,
    room bigint NOT NULL
);


--
-- Name: results; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.results (
    "position" bigint NOT NULL,
    room bigint NOT NULL,
    ended_at bigint NOT NULL,
    code text,
    history bigint,
    player_one bytea,
    player_two bytea,
    winner bigint,
    reason bigint,
    stakes bigint,
    tournament text,
    checksum bigint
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
-- Name: rooms; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.rooms (
    id bigint NOT NULL,
    code text NOT NULL,
    setup bytea NOT NULL,
    phase bigint DEFAULT 1 NOT NULL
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
-- Name: seeks; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.seeks (
    id bigint NOT NULL,
    node bigint NOT NULL,
    player bytea NOT NULL,
    name text NOT NULL,
    account text,
    is_bot boolean NOT NULL,
    variant bigint NOT NULL,
    turn_seconds bigint NOT NULL,
    secret_seconds bigint NOT NULL,
    equal_turns boolean NOT NULL,
    rated boolean NOT NULL,
    since bigint NOT NULL,
    seen_at bigint NOT NULL,
    found text
);


--
-- Name: tickets; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.tickets (
    room bigint NOT NULL,
    external_id text NOT NULL,
    metadata bytea NOT NULL,
    checksum bigint
);


--
-- Name: tokens; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.tokens (
    token bytea NOT NULL,
    player bytea,
    minted_at bigint,
    account text
);


--
-- Name: tournaments; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.tournaments (
    id bigint NOT NULL,
    code text NOT NULL,
    plan bytea NOT NULL,
    organiser bytea,
    request bytea,
    is_listed boolean NOT NULL,
    phase bigint NOT NULL,
    players bigint NOT NULL,
    ended_at bigint
);


--
-- Name: unfinished; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.unfinished (
    room bigint NOT NULL,
    player bytea NOT NULL
);


--
-- Name: uptime; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.uptime (
    alive_at bigint NOT NULL,
    outage_ended_at bigint NOT NULL,
    id bigint DEFAULT 1 NOT NULL,
    downtime bigint DEFAULT 0 NOT NULL
);


--
-- Name: version; Type: TABLE; Schema: picafija; Owner: -
--

CREATE TABLE picafija.version (
    number integer NOT NULL
);


--
-- Data for Name: alarms; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.alarms VALUES (1783384795572455, 4895186714426, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384799174755, 4895186717944, 0, NULL);
INSERT INTO picafija.alarms VALUES (-1783384823081174, 1741586910949, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384802060324, 4895186720762, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384803291331, 4895186721964, 0, NULL);
INSERT INTO picafija.alarms VALUES (-1783384840362183, 1741586910992, 0, 1741586758912);
INSERT INTO picafija.alarms VALUES (1783384824560776, 1741588542735, 0, 1741586742735);
INSERT INTO picafija.alarms VALUES (-1783384849812729, 1741647600000, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384881023090, 4895186797874, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384881325282, 4895186798169, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384881903843, 1741588598893, 0, 1741586798893);
INSERT INTO picafija.alarms VALUES (1783384882344168, 4895186799164, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384883209451, 1741588600523, 0, 1741586800523);
INSERT INTO picafija.alarms VALUES (1783384884070512, 4895186800850, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384884945040, 4895186801704, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384885833800, 1741588602572, 0, 1741586802572);
INSERT INTO picafija.alarms VALUES (1783384886580373, 4895186803518, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384887527502, 4895186804226, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384888362041, 4895186805041, 0, NULL);
INSERT INTO picafija.alarms VALUES (1783384889308379, 4895186805965, 0, NULL);


--
-- Data for Name: board_counts; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.board_counts VALUES (1483, 1);
INSERT INTO picafija.board_counts VALUES (1516, 1);


--
-- Data for Name: challenges; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.challenges VALUES (1783384800797756, '\x0cf26248977d48ac933e2369fac9ecb0dea058090778d871c06b9bd4691f3051', '\xe2aa6022051e3c73a91d9881af6c4f65390276b95ac6ca5b509e9783c52124d5', 1741586719529);
INSERT INTO picafija.challenges VALUES (1783384803291331, '\x22fd5c8d6040c2468b4a975c2b987dc5d46fb6860daba24e37a0747e1768b077', '\xc3ae9bf9f29cb8dcf175606458962c04c2339466578c95c300125215b86eeb8a', 1741586721964);


--
-- Data for Name: consumers; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.consumers VALUES ('retention', 2, '2-8SPDA0ZV-d3dac992647112c3-1741586643669', 961473193215070050, 1741586647457);
INSERT INTO picafija.consumers VALUES ('tournaments', 46, '46-TAA649DY-d3dac992647112c3-1741586796320', 6356862966053637009, 1741586798866);
INSERT INTO picafija.consumers VALUES ('ratings', 46, '46-TAA649DY-d3dac992647112c3-1741586796320', 1780425945994736619, 1741586798935);
INSERT INTO picafija.consumers VALUES ('webhook pyGqGPU7i2hy44yK', 25, '25-BKVZJNVQ-d3dac992647112c3-1741586772722', -3378583045376786634, 1741586902520);


--
-- Data for Name: counters; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.counters VALUES ('pairing', 10);


--
-- Data for Name: delivery_failures; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.delivery_failures VALUES ('webhook pyGqGPU7i2hy44yK', 8, 'it answered 503 Service Unavailable', 1741586960520);


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.entrants VALUES (1783384819281046, 1, '\x1a65309aff8956a8debd8e1fbd89b3f85fa5da105c9df05c378bd7710a511b45', 'Olga', NULL, false);
INSERT INTO picafija.entrants VALUES (1783384823081174, 1, '\xe85266ff1bba38b7cd990185a174e96cd63dc8d9ca2969759d4fb95f922d5246', 'Olga', NULL, false);
INSERT INTO picafija.entrants VALUES (1783384823081174, 2, '\x57e6a4fbe42f1afacdc8592bf3f0a121274c3b25004868fb6f95fdc102c51b50', 'Pablo', NULL, false);
INSERT INTO picafija.entrants VALUES (1783384826768448, 1, '\xfa6bb84b9fa5dce18a2873b519af5ddef87844b34ece3b4be2fde24e0b88fc19', 'Olga', NULL, false);
INSERT INTO picafija.entrants VALUES (1783384826768448, 2, '\xa7ed0c9a535286e886b609a42378fb2fb470944abcb7cf826a5098d4cf3c587f', 'Pablo', NULL, false);
INSERT INTO picafija.entrants VALUES (1783384840362183, 1, '\xab4ebd2703cadb0ff42b76b4c448c57e9757c62985bca9190bfc27c70a96079d', 'Olga', NULL, false);
INSERT INTO picafija.entrants VALUES (1783384840362183, 2, '\x4efefa46b233ff70cca2f8b81e9d7daf3dfa698850f3deda05d342e951a2d261', 'Pablo', NULL, false);
INSERT INTO picafija.entrants VALUES (1783384846320844, 1, '\x2910526797da59b85701e26b9604bb277b07e3f1f6c4f93337fe1c13891961a9', 'Olga', NULL, false);
INSERT INTO picafija.entrants VALUES (1783384846320844, 2, '\xbf2529753800a2327664d494259e5291174094366414a66be83b8063549ed652', 'Pablo', NULL, false);
INSERT INTO picafija.entrants VALUES (1783384849812729, 1, '\x04dd6e8a6541c6cd8471dc54a391f5f03a1774ae17252ede941666d02f8dc830', 'Olga', NULL, false);
INSERT INTO picafija.entrants VALUES (1783384849812729, 2, '\x4f511c1007b8e21ead36dcb6be327ff3b7b2def7dbb475bbfca9e1df6b6af51f', 'Pablo', NULL, false);


--
-- Data for Name: events; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.events VALUES (1783384726087884, 1, '\x08aa8c9df5d732122708011220d91365173dece601721c7808fedd8f05848b3cfc2edae23250d923e9da48584740b817');
INSERT INTO picafija.events VALUES (1783384726087884, 2, '\x0899959df5d73242021007');
INSERT INTO picafija.events VALUES (1783384729215025, 1, '\x0898a49df5d7321239080112209d83a215d49b60ce982f74028e2ecd1276ed8a5720e54f5f36b10fe45522d3721a104265676fc3b16120e69d8e20f09f8eb240b817');
INSERT INTO picafija.events VALUES (1783384729215025, 2, '\x08b9a99df5d7321238080212207bccf19a3b738de08a97c8407a3896b879c385c150b8ada81c035b205959a2121a07c38dc3b169676f320669c3b169676f40b817');
INSERT INTO picafija.events VALUES (1783384729215025, 3, '\x08faaa9df5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384729215025, 4, '\x0887ac9df5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384729215025, 5, '\x0887ac9df5d732220408011001');
INSERT INTO picafija.events VALUES (1783384729215025, 6, '\x08ddad9df5d7322a0f0801100118bd442804320408021001');
INSERT INTO picafija.events VALUES (1783384729215025, 7, '\x08ceae9df5d7322a110802100118db0920022802320408011002');
INSERT INTO picafija.events VALUES (1783384729215025, 8, '\x08c0af9df5d7322a090801100218ae2c2004');
INSERT INTO picafija.events VALUES (1783384729215025, 9, '\x08c0af9df5d732420a0801100118d20920ae2c');
INSERT INTO picafija.events VALUES (1783384731133142, 1, '\x08e9b29df5d732122c080112201eb0d8abb74f68026781cd6c4d30223aeb3fb146a47f376cdfc6c350d9dc9be11a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384731133142, 2, '\x08aeb49df5d732122d08021220c0e930bf5830ef56d524d9756d5ae93fca6a26a606a55ce617badd8f09aa46501a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384731133142, 3, '\x08c0b59df5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384731133142, 4, '\x089fb79df5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384731133142, 5, '\x089fb79df5d732220408011001');
INSERT INTO picafija.events VALUES (1783384731133142, 6, '\x08d0b89df5d7322a0f0801100118ae2c2004320408021001');
INSERT INTO picafija.events VALUES (1783384731133142, 7, '\x08a6ba9df5d7322a090802100118d2092004');
INSERT INTO picafija.events VALUES (1783384731133142, 8, '\x08a6ba9df5d7324208100218d20920ae2c');
INSERT INTO picafija.events VALUES (1783384732606570, 1, '\x0888be9df5d732122c080112205a56e201130232272df0a7d6ca0e9715cd336f304fc604140e3e6d7e22f86dec1a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384732606570, 2, '\x08bfc09df5d732122d08021220623bd7c7bb82d61cc8c138d73d8ac2f30531e78519c0ff9dee91f0604b6a0d401a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384732606570, 3, '\x08e2c19df5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384732606570, 4, '\x0889c39df5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384732606570, 5, '\x0889c39df5d732220408011001');
INSERT INTO picafija.events VALUES (1783384732606570, 6, '\x08fac39df5d732420a0802100318d20920ae2c');
INSERT INTO picafija.events VALUES (1783384733770894, 1, '\x08f9c69df5d732122708011220ad4b0deeb18a0116baf083e6a25e5247b35d3b29fd08a00031a1dd260ed0b17d40b817');
INSERT INTO picafija.events VALUES (1783384733770894, 2, '\x08adc89df5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384733770894, 3, '\x08a1c99df5d73242021006');
INSERT INTO picafija.events VALUES (1783384734406827, 1, '\x08e6cb9df5d732122708011220958613229a4c8937f49867d387546967b83c6404b54d7a87bb487234dbbe713f40b817');
INSERT INTO picafija.events VALUES (1783384734406827, 2, '\x08c4cd9df5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384734406827, 3, '\x089dcf9df5d732123408021220fa2cef582bba95d6b432ea31325acda1275114d52d181f37252c095318af250b1a044265746f2085d79df5d73240b817');
INSERT INTO picafija.events VALUES (1783384734406827, 4, '\x0886d89df5d732420408011004');
INSERT INTO picafija.events VALUES (1783384736459848, 1, '\x08bbdb9df5d732122c080112201c60bb6b2c1bbdc026509b3cc8dbd1cb977476b1b1cb15a9f4d4e1c0bc476b3f1a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384736459848, 2, '\x08d4dd9df5d732122d08021220935afe2253f66602a50bdd2c7c80c1b21709f736b31c607c72549e2d592fb5091a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384736459848, 3, '\x0880df9df5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384736459848, 4, '\x08d4e09df5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384736459848, 5, '\x08d4e09df5d732220b0801100118bce89df5d732');
INSERT INTO picafija.events VALUES (1783384736459848, 6, '\x08b1e99df5d732321a0a0b0801100118bce89df5d732120b080210011899f19df5d732');
INSERT INTO picafija.events VALUES (1783384736459848, 7, '\x08e7f29df5d732321a0a0b080210011899f19df5d732120b0801100218cffa9df5d732');
INSERT INTO picafija.events VALUES (1783384736459848, 8, '\x08a9fc9df5d732321a0a0b0801100218cffa9df5d732120b080210021891849ef5d732');
INSERT INTO picafija.events VALUES (1783384736459848, 9, '\x08e6859ef5d732321a0a0b080210021891849ef5d732120b0801100318ce8d9ef5d732');
INSERT INTO picafija.events VALUES (1783384736459848, 10, '\x088d8e9ef5d732320d0a0b0801100318ce8d9ef5d732');
INSERT INTO picafija.events VALUES (1783384736459848, 11, '\x088d8e9ef5d7324208100418d20920ae2c');
INSERT INTO picafija.events VALUES (1783384743794904, 1, '\x08b6939ef5d732122c080112203871037a3d9e6d7f0f1f222ea801dc50ec249de48155d2cf5b0ab0824d734d871a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384743794904, 2, '\x08cb959ef5d732122d080212203c0f32dbe7c29df315205c25a06c5c5c0a581943c4c276a635262e4e55792c501a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384743794904, 3, '\x08d1979ef5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384743794904, 4, '\x08be999ef5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384743794904, 5, '\x08be999ef5d732220408011001');
INSERT INTO picafija.events VALUES (1783384743794904, 6, '\x08ff9a9ef5d7322a0d0801100118b446320408021001');
INSERT INTO picafija.events VALUES (1783384743794904, 7, '\x08ae9c9ef5d7322a0f0802100118b4462802320408011002');
INSERT INTO picafija.events VALUES (1783384743794904, 8, '\x08de9d9ef5d7322a0d0801100218b446320408021002');
INSERT INTO picafija.events VALUES (1783384743794904, 9, '\x08889f9ef5d7322a0f0802100218b4462802320408011003');
INSERT INTO picafija.events VALUES (1783384743794904, 10, '\x089da19ef5d7322a0d0801100318b446320408021003');
INSERT INTO picafija.events VALUES (1783384743794904, 11, '\x08c0a39ef5d7322a0f0802100318b4462802320408011004');
INSERT INTO picafija.events VALUES (1783384743794904, 12, '\x08dda59ef5d7322a0d0801100418b446320408021004');
INSERT INTO picafija.events VALUES (1783384743794904, 13, '\x08b0a79ef5d7322a0f0802100418b4462802320408011005');
INSERT INTO picafija.events VALUES (1783384743794904, 14, '\x08a3a99ef5d7322a0d0801100518b446320408021005');
INSERT INTO picafija.events VALUES (1783384743794904, 15, '\x088cab9ef5d7322a0f0802100518b4462802320408011006');
INSERT INTO picafija.events VALUES (1783384743794904, 16, '\x08b4ac9ef5d7322a0d0801100618b446320408021006');
INSERT INTO picafija.events VALUES (1783384743794904, 17, '\x08e4ad9ef5d7322a0f0802100618b4462802320408011007');
INSERT INTO picafija.events VALUES (1783384743794904, 18, '\x08feae9ef5d7322a0d0801100718b446320408021007');
INSERT INTO picafija.events VALUES (1783384743794904, 19, '\x08ccb09ef5d7322a0f0802100718b4462802320408011008');
INSERT INTO picafija.events VALUES (1783384743794904, 20, '\x08e6b19ef5d7322a0d0801100818b446320408021008');
INSERT INTO picafija.events VALUES (1783384743794904, 21, '\x0894b39ef5d7322a0f0802100818b4462802320408011009');
INSERT INTO picafija.events VALUES (1783384743794904, 22, '\x08c3b49ef5d7322a0d0801100918b446320408021009');
INSERT INTO picafija.events VALUES (1783384743794904, 23, '\x08e9b59ef5d7322a0f0802100918b446280232040801100a');
INSERT INTO picafija.events VALUES (1783384743794904, 24, '\x08a7b79ef5d7322a0d0801100a18b44632040802100a');
INSERT INTO picafija.events VALUES (1783384743794904, 25, '\x08feb89ef5d7322a0f0802100a18b446280232040801100b');
INSERT INTO picafija.events VALUES (1783384743794904, 26, '\x08bcba9ef5d7322a0d0801100b18b44632040802100b');
INSERT INTO picafija.events VALUES (1783384743794904, 27, '\x08f7bb9ef5d7322a0f0802100b18b446280232040801100c');
INSERT INTO picafija.events VALUES (1783384743794904, 28, '\x08ccbd9ef5d7322a0d0801100c18b44632040802100c');
INSERT INTO picafija.events VALUES (1783384743794904, 29, '\x08cfbe9ef5d7322a0f0802100c18b446280232040801100d');
INSERT INTO picafija.events VALUES (1783384743794904, 30, '\x088dc09ef5d7322a0d0801100d18b44632040802100d');
INSERT INTO picafija.events VALUES (1783384743794904, 31, '\x08ecc19ef5d7322a0f0802100d18b446280232040801100e');
INSERT INTO picafija.events VALUES (1783384743794904, 32, '\x08bfc39ef5d7322a0d0801100e18b44632040802100e');
INSERT INTO picafija.events VALUES (1783384743794904, 33, '\x08c1c49ef5d7322a0f0802100e18b446280232040801100f');
INSERT INTO picafija.events VALUES (1783384743794904, 34, '\x08f4c59ef5d7322a0d0801100f18b44632040802100f');
INSERT INTO picafija.events VALUES (1783384743794904, 35, '\x08adc79ef5d7322a0f0802100f18b4462802320408011010');
INSERT INTO picafija.events VALUES (1783384743794904, 36, '\x08d5c89ef5d7322a0d0801101018b446320408021010');
INSERT INTO picafija.events VALUES (1783384743794904, 37, '\x08e0c99ef5d7322a0f0802101018b4462802320408011011');
INSERT INTO picafija.events VALUES (1783384743794904, 38, '\x0899cb9ef5d7322a0d0801101118b446320408021011');
INSERT INTO picafija.events VALUES (1783384743794904, 39, '\x0894cc9ef5d7322a0f0802101118b4462802320408011012');
INSERT INTO picafija.events VALUES (1783384743794904, 40, '\x08f7cd9ef5d7322a0d0801101218b446320408021012');
INSERT INTO picafija.events VALUES (1783384743794904, 41, '\x08abcf9ef5d7322a0f0802101218b4462802320408011013');
INSERT INTO picafija.events VALUES (1783384743794904, 42, '\x08aed09ef5d7322a0d0801101318b446320408021013');
INSERT INTO picafija.events VALUES (1783384743794904, 43, '\x08add19ef5d7322a0f0802101318b4462802320408011014');
INSERT INTO picafija.events VALUES (1783384743794904, 44, '\x08a7d39ef5d7322a0d0801101418b446320408021014');
INSERT INTO picafija.events VALUES (1783384743794904, 45, '\x08e9d49ef5d7322a0f0802101418b4462802320408011015');
INSERT INTO picafija.events VALUES (1783384743794904, 46, '\x0894d69ef5d7322a0d0801101518b446320408021015');
INSERT INTO picafija.events VALUES (1783384743794904, 47, '\x08c5d79ef5d7322a0f0802101518b4462802320408011016');
INSERT INTO picafija.events VALUES (1783384743794904, 48, '\x08a0d99ef5d7322a0d0801101618b446320408021016');
INSERT INTO picafija.events VALUES (1783384743794904, 49, '\x08e8da9ef5d7322a0f0802101618b4462802320408011017');
INSERT INTO picafija.events VALUES (1783384743794904, 50, '\x08d1db9ef5d7322a0d0801101718b446320408021017');
INSERT INTO picafija.events VALUES (1783384743794904, 51, '\x08c0dc9ef5d7322a0f0802101718b4462802320408011018');
INSERT INTO picafija.events VALUES (1783384743794904, 52, '\x08a0dd9ef5d7322a0d0801101818b446320408021018');
INSERT INTO picafija.events VALUES (1783384743794904, 53, '\x08ecde9ef5d7322a0f0802101818b4462802320408011019');
INSERT INTO picafija.events VALUES (1783384743794904, 54, '\x0885e09ef5d7322a0d0801101918b446320408021019');
INSERT INTO picafija.events VALUES (1783384743794904, 55, '\x08e4e19ef5d7322a0f0802101918b446280232040801101a');
INSERT INTO picafija.events VALUES (1783384743794904, 56, '\x08a0e39ef5d7322a0d0801101a18b44632040802101a');
INSERT INTO picafija.events VALUES (1783384743794904, 57, '\x08cce49ef5d7322a0f0802101a18b446280232040801101b');
INSERT INTO picafija.events VALUES (1783384743794904, 58, '\x08e7e59ef5d7322a0d0801101b18b44632040802101b');
INSERT INTO picafija.events VALUES (1783384743794904, 59, '\x08b4e79ef5d7322a0f0802101b18b446280232040801101c');
INSERT INTO picafija.events VALUES (1783384743794904, 60, '\x088ae99ef5d7322a0d0801101c18b44632040802101c');
INSERT INTO picafija.events VALUES (1783384743794904, 61, '\x0889eb9ef5d7322a0f0802101c18b446280232040801101d');
INSERT INTO picafija.events VALUES (1783384743794904, 62, '\x08acec9ef5d7322a0d0801101d18b44632040802101d');
INSERT INTO picafija.events VALUES (1783384743794904, 63, '\x08c9ed9ef5d7322a0f0802101d18b446280232040801101e');
INSERT INTO picafija.events VALUES (1783384743794904, 64, '\x08a4ef9ef5d7322a0d0801101e18b44632040802101e');
INSERT INTO picafija.events VALUES (1783384743794904, 65, '\x08f9f09ef5d7322a0f0802101e18b446280232040801101f');
INSERT INTO picafija.events VALUES (1783384743794904, 66, '\x08b6f29ef5d7322a0d0801101f18b44632040802101f');
INSERT INTO picafija.events VALUES (1783384743794904, 67, '\x08abf39ef5d7322a0f0802101f18b4462802320408011020');
INSERT INTO picafija.events VALUES (1783384743794904, 68, '\x08aff49ef5d7322a0d0801102018b446320408021020');
INSERT INTO picafija.events VALUES (1783384743794904, 69, '\x08faf59ef5d7322a0f0802102018b4462802320408011021');
INSERT INTO picafija.events VALUES (1783384743794904, 70, '\x08e0f79ef5d7322a0d0801102118b446320408021021');
INSERT INTO picafija.events VALUES (1783384743794904, 71, '\x0880f99ef5d7322a0f0802102118b4462802320408011022');
INSERT INTO picafija.events VALUES (1783384743794904, 72, '\x08a8fa9ef5d7322a0d0801102218b446320408021022');
INSERT INTO picafija.events VALUES (1783384743794904, 73, '\x08b5fb9ef5d7322a0f0802102218b4462802320408011023');
INSERT INTO picafija.events VALUES (1783384743794904, 74, '\x08d1fc9ef5d7322a0d0801102318b446320408021023');
INSERT INTO picafija.events VALUES (1783384743794904, 75, '\x0887fe9ef5d7322a0f0802102318b4462802320408011024');
INSERT INTO picafija.events VALUES (1783384743794904, 76, '\x08e5ff9ef5d7322a0d0801102418b446320408021024');
INSERT INTO picafija.events VALUES (1783384743794904, 77, '\x088b819ff5d7322a0f0802102418b4462802320408011025');
INSERT INTO picafija.events VALUES (1783384743794904, 78, '\x088a829ff5d7322a0d0801102518b446320408021025');
INSERT INTO picafija.events VALUES (1783384743794904, 79, '\x08b8839ff5d7322a0f0802102518b4462802320408011026');
INSERT INTO picafija.events VALUES (1783384743794904, 80, '\x08a8849ff5d7322a0d0801102618b446320408021026');
INSERT INTO picafija.events VALUES (1783384743794904, 81, '\x08ea859ff5d7322a0f0802102618b4462802320408011027');
INSERT INTO picafija.events VALUES (1783384743794904, 82, '\x0889879ff5d7322a0d0801102718b446320408021027');
INSERT INTO picafija.events VALUES (1783384743794904, 83, '\x08cb889ff5d7322a0f0802102718b4462802320408011028');
INSERT INTO picafija.events VALUES (1783384743794904, 84, '\x08e48a9ff5d7322a0d0801102818b446320408021028');
INSERT INTO picafija.events VALUES (1783384743794904, 85, '\x08938c9ff5d7322a0f0802102818b4462802320408011029');
INSERT INTO picafija.events VALUES (1783384743794904, 86, '\x08b88d9ff5d7322a0d0801102918b446320408021029');
INSERT INTO picafija.events VALUES (1783384743794904, 87, '\x08ce8f9ff5d7322a0f0802102918b446280232040801102a');
INSERT INTO picafija.events VALUES (1783384743794904, 88, '\x0889919ff5d7322a0d0801102a18b44632040802102a');
INSERT INTO picafija.events VALUES (1783384743794904, 89, '\x08c3929ff5d7322a0f0802102a18b446280232040801102b');
INSERT INTO picafija.events VALUES (1783384743794904, 90, '\x08ce939ff5d7322a0d0801102b18b44632040802102b');
INSERT INTO picafija.events VALUES (1783384743794904, 91, '\x0894959ff5d7322a0f0802102b18b446280232040801102c');
INSERT INTO picafija.events VALUES (1783384743794904, 92, '\x08b1969ff5d7322a0d0801102c18b44632040802102c');
INSERT INTO picafija.events VALUES (1783384743794904, 93, '\x08e6979ff5d7322a0f0802102c18b446280232040801102d');
INSERT INTO picafija.events VALUES (1783384743794904, 94, '\x089a999ff5d7322a0d0801102d18b44632040802102d');
INSERT INTO picafija.events VALUES (1783384743794904, 95, '\x088b9b9ff5d7322a0f0802102d18b446280232040801102e');
INSERT INTO picafija.events VALUES (1783384743794904, 96, '\x08989c9ff5d7322a0d0801102e18b44632040802102e');
INSERT INTO picafija.events VALUES (1783384743794904, 97, '\x08ac9d9ff5d7322a0f0802102e18b446280232040801102f');
INSERT INTO picafija.events VALUES (1783384743794904, 98, '\x08d09e9ff5d7322a0d0801102f18b44632040802102f');
INSERT INTO picafija.events VALUES (1783384743794904, 99, '\x08a4a09ff5d7322a0f0802102f18b4462802320408011030');
INSERT INTO picafija.events VALUES (1783384743794904, 100, '\x08b9a19ff5d7322a0d0801103018b446320408021030');
INSERT INTO picafija.events VALUES (1783384743794904, 101, '\x08e0a29ff5d7322a0f0802103018b4462802320408011031');
INSERT INTO picafija.events VALUES (1783384743794904, 102, '\x08e9a39ff5d7322a0d0801103118b446320408021031');
INSERT INTO picafija.events VALUES (1783384743794904, 103, '\x08a6a59ff5d7322a0f0802103118b4462802320408011032');
INSERT INTO picafija.events VALUES (1783384743794904, 104, '\x08d3a69ff5d7322a0d0801103218b446320408021032');
INSERT INTO picafija.events VALUES (1783384743794904, 105, '\x08daa89ff5d7322a0f0802103218b4462802320408011033');
INSERT INTO picafija.events VALUES (1783384743794904, 106, '\x0893aa9ff5d7322a0d0801103318b446320408021033');
INSERT INTO picafija.events VALUES (1783384743794904, 107, '\x08e9ab9ff5d7322a0f0802103318b4462802320408011034');
INSERT INTO picafija.events VALUES (1783384743794904, 108, '\x08dfad9ff5d7322a0d0801103418b446320408021034');
INSERT INTO picafija.events VALUES (1783384743794904, 109, '\x0886af9ff5d7322a0f0802103418b4462802320408011035');
INSERT INTO picafija.events VALUES (1783384743794904, 110, '\x089fb19ff5d7322a0d0801103518b446320408021035');
INSERT INTO picafija.events VALUES (1783384743794904, 111, '\x08d9b29ff5d7322a0f0802103518b4462802320408011036');
INSERT INTO picafija.events VALUES (1783384743794904, 112, '\x08b8b49ff5d7322a0d0801103618b446320408021036');
INSERT INTO picafija.events VALUES (1783384743794904, 113, '\x0890b69ff5d7322a0f0802103618b4462802320408011037');
INSERT INTO picafija.events VALUES (1783384743794904, 114, '\x08d8b79ff5d7322a0d0801103718b446320408021037');
INSERT INTO picafija.events VALUES (1783384743794904, 115, '\x089fb99ff5d7322a0f0802103718b4462802320408011038');
INSERT INTO picafija.events VALUES (1783384743794904, 116, '\x08beba9ff5d7322a0d0801103818b446320408021038');
INSERT INTO picafija.events VALUES (1783384743794904, 117, '\x08c6bb9ff5d7322a0f0802103818b4462802320408011039');
INSERT INTO picafija.events VALUES (1783384743794904, 118, '\x08c5bc9ff5d7322a0d0801103918b446320408021039');
INSERT INTO picafija.events VALUES (1783384743794904, 119, '\x08c6be9ff5d7322a0f0802103918b446280232040801103a');
INSERT INTO picafija.events VALUES (1783384743794904, 120, '\x08a0c09ff5d7322a0d0801103a18b44632040802103a');
INSERT INTO picafija.events VALUES (1783384743794904, 121, '\x08a2c29ff5d7322a0f0802103a18b446280232040801103b');
INSERT INTO picafija.events VALUES (1783384743794904, 122, '\x08fac29ff5d7322a0d0801103b18b44632040802103b');
INSERT INTO picafija.events VALUES (1783384743794904, 123, '\x0890c49ff5d7322a0f0802103b18b446280232040801103c');
INSERT INTO picafija.events VALUES (1783384743794904, 124, '\x08e4c59ff5d7322a0d0801103c18b44632040802103c');
INSERT INTO picafija.events VALUES (1783384743794904, 125, '\x08adc79ff5d7322a0f0802103c18b446280232040801103d');
INSERT INTO picafija.events VALUES (1783384743794904, 126, '\x08a5c89ff5d7322a0d0801103d18b44632040802103d');
INSERT INTO picafija.events VALUES (1783384743794904, 127, '\x08ffc99ff5d7322a0f0802103d18b446280232040801103e');
INSERT INTO picafija.events VALUES (1783384743794904, 128, '\x089ecb9ff5d7322a0d0801103e18b44632040802103e');
INSERT INTO picafija.events VALUES (1783384743794904, 129, '\x08d9cc9ff5d7322a0f0802103e18b446280232040801103f');
INSERT INTO picafija.events VALUES (1783384743794904, 130, '\x088cce9ff5d7322a0d0801103f18b44632040802103f');
INSERT INTO picafija.events VALUES (1783384743794904, 131, '\x08d2cf9ff5d7322a0f0802103f18b4462802320408011040');
INSERT INTO picafija.events VALUES (1783384743794904, 132, '\x08f3d09ff5d7322a0d0801104018b446320408021040');
INSERT INTO picafija.events VALUES (1783384743794904, 133, '\x08a4d29ff5d7322a0f0802104018b4462802320408011041');
INSERT INTO picafija.events VALUES (1783384743794904, 134, '\x08dfd39ff5d7322a0d0801104118b446320408021041');
INSERT INTO picafija.events VALUES (1783384743794904, 135, '\x08a9d49ff5d7322a0f0802104118b4462802320408011042');
INSERT INTO picafija.events VALUES (1783384743794904, 136, '\x08a9d59ff5d7322a0d0801104218b446320408021042');
INSERT INTO picafija.events VALUES (1783384743794904, 137, '\x08fad69ff5d7322a0f0802104218b4462802320408011043');
INSERT INTO picafija.events VALUES (1783384743794904, 138, '\x08dbd89ff5d7322a0d0801104318b446320408021043');
INSERT INTO picafija.events VALUES (1783384743794904, 139, '\x0886da9ff5d7322a0f0802104318b4462802320408011044');
INSERT INTO picafija.events VALUES (1783384743794904, 140, '\x08d5db9ff5d7322a0d0801104418b446320408021044');
INSERT INTO picafija.events VALUES (1783384743794904, 141, '\x08f3dc9ff5d7322a0f0802104418b4462802320408011045');
INSERT INTO picafija.events VALUES (1783384743794904, 142, '\x08b7de9ff5d7322a0d0801104518b446320408021045');
INSERT INTO picafija.events VALUES (1783384743794904, 143, '\x08f3df9ff5d7322a0f0802104518b4462802320408011046');
INSERT INTO picafija.events VALUES (1783384743794904, 144, '\x08a1e19ff5d7322a0d0801104618b446320408021046');
INSERT INTO picafija.events VALUES (1783384743794904, 145, '\x0889e29ff5d7322a0f0802104618b4462802320408011047');
INSERT INTO picafija.events VALUES (1783384743794904, 146, '\x08f1e29ff5d7322a0d0801104718b446320408021047');
INSERT INTO picafija.events VALUES (1783384743794904, 147, '\x08b2e49ff5d7322a0f0802104718b4462802320408011048');
INSERT INTO picafija.events VALUES (1783384743794904, 148, '\x0881e69ff5d7322a0d0801104818b446320408021048');
INSERT INTO picafija.events VALUES (1783384743794904, 149, '\x08a9e79ff5d7322a0f0802104818b4462802320408011049');
INSERT INTO picafija.events VALUES (1783384743794904, 150, '\x08cae89ff5d7322a0d0801104918b446320408021049');
INSERT INTO picafija.events VALUES (1783384743794904, 151, '\x08a0ea9ff5d7322a0f0802104918b446280232040801104a');
INSERT INTO picafija.events VALUES (1783384743794904, 152, '\x0897eb9ff5d7322a0d0801104a18b44632040802104a');
INSERT INTO picafija.events VALUES (1783384743794904, 153, '\x08edec9ff5d7322a0f0802104a18b446280232040801104b');
INSERT INTO picafija.events VALUES (1783384743794904, 154, '\x08deee9ff5d7322a0d0801104b18b44632040802104b');
INSERT INTO picafija.events VALUES (1783384743794904, 155, '\x08f8ef9ff5d7322a0f0802104b18b446280232040801104c');
INSERT INTO picafija.events VALUES (1783384743794904, 156, '\x0890f19ff5d7322a0d0801104c18b44632040802104c');
INSERT INTO picafija.events VALUES (1783384743794904, 157, '\x08cdf29ff5d7322a0f0802104c18b446280232040801104d');
INSERT INTO picafija.events VALUES (1783384743794904, 158, '\x088cf49ff5d7322a0d0801104d18b44632040802104d');
INSERT INTO picafija.events VALUES (1783384743794904, 159, '\x08e5f59ff5d7322a0f0802104d18b446280232040801104e');
INSERT INTO picafija.events VALUES (1783384743794904, 160, '\x08f9f69ff5d7322a0d0801104e18b44632040802104e');
INSERT INTO picafija.events VALUES (1783384743794904, 161, '\x08acf89ff5d7322a0f0802104e18b446280232040801104f');
INSERT INTO picafija.events VALUES (1783384743794904, 162, '\x08e0fa9ff5d7322a0d0801104f18b44632040802104f');
INSERT INTO picafija.events VALUES (1783384743794904, 163, '\x08d4fc9ff5d7322a0f0802104f18b4462802320408011050');
INSERT INTO picafija.events VALUES (1783384743794904, 164, '\x08a1fe9ff5d7322a0d0801105018b446320408021050');
INSERT INTO picafija.events VALUES (1783384743794904, 165, '\x08deff9ff5d7322a0f0802105018b4462802320408011051');
INSERT INTO picafija.events VALUES (1783384743794904, 166, '\x08cd81a0f5d7322a0d0801105118b446320408021051');
INSERT INTO picafija.events VALUES (1783384743794904, 167, '\x08dc82a0f5d7322a0f0802105118b4462802320408011052');
INSERT INTO picafija.events VALUES (1783384743794904, 168, '\x08ff83a0f5d7322a0d0801105218b446320408021052');
INSERT INTO picafija.events VALUES (1783384743794904, 169, '\x089685a0f5d7322a0f0802105218b4462802320408011053');
INSERT INTO picafija.events VALUES (1783384743794904, 170, '\x08da86a0f5d7322a0d0801105318b446320408021053');
INSERT INTO picafija.events VALUES (1783384743794904, 171, '\x08b288a0f5d7322a0f0802105318b4462802320408011054');
INSERT INTO picafija.events VALUES (1783384743794904, 172, '\x08f289a0f5d7322a0d0801105418b446320408021054');
INSERT INTO picafija.events VALUES (1783384743794904, 173, '\x08cb8ba0f5d7322a0f0802105418b4462802320408011055');
INSERT INTO picafija.events VALUES (1783384743794904, 174, '\x08e38ca0f5d7322a0d0801105518b446320408021055');
INSERT INTO picafija.events VALUES (1783384743794904, 175, '\x08de8ea0f5d7322a0f0802105518b4462802320408011056');
INSERT INTO picafija.events VALUES (1783384743794904, 176, '\x08e690a0f5d7322a0d0801105618b446320408021056');
INSERT INTO picafija.events VALUES (1783384743794904, 177, '\x08f791a0f5d7322a0f0802105618b4462802320408011057');
INSERT INTO picafija.events VALUES (1783384743794904, 178, '\x08ce93a0f5d7322a0d0801105718b446320408021057');
INSERT INTO picafija.events VALUES (1783384743794904, 179, '\x088d95a0f5d7322a0f0802105718b4462802320408011058');
INSERT INTO picafija.events VALUES (1783384743794904, 180, '\x08b797a0f5d7322a0d0801105818b446320408021058');
INSERT INTO picafija.events VALUES (1783384743794904, 181, '\x08f198a0f5d7322a0f0802105818b4462802320408011059');
INSERT INTO picafija.events VALUES (1783384743794904, 182, '\x08f79aa0f5d7322a0d0801105918b446320408021059');
INSERT INTO picafija.events VALUES (1783384743794904, 183, '\x08aa9ca0f5d7322a0f0802105918b446280232040801105a');
INSERT INTO picafija.events VALUES (1783384743794904, 184, '\x088d9da0f5d7322a0d0801105a18b44632040802105a');
INSERT INTO picafija.events VALUES (1783384743794904, 185, '\x08ff9ea0f5d7322a0f0802105a18b446280232040801105b');
INSERT INTO picafija.events VALUES (1783384743794904, 186, '\x08e5a0a0f5d7322a0d0801105b18b44632040802105b');
INSERT INTO picafija.events VALUES (1783384743794904, 187, '\x08aba2a0f5d7322a0f0802105b18b446280232040801105c');
INSERT INTO picafija.events VALUES (1783384743794904, 188, '\x0889a4a0f5d7322a0d0801105c18b44632040802105c');
INSERT INTO picafija.events VALUES (1783384743794904, 189, '\x08daa5a0f5d7322a0f0802105c18b446280232040801105d');
INSERT INTO picafija.events VALUES (1783384743794904, 190, '\x0893a7a0f5d7322a0d0801105d18b44632040802105d');
INSERT INTO picafija.events VALUES (1783384743794904, 191, '\x08aea9a0f5d7322a0f0802105d18b446280232040801105e');
INSERT INTO picafija.events VALUES (1783384743794904, 192, '\x08a7aba0f5d7322a0d0801105e18b44632040802105e');
INSERT INTO picafija.events VALUES (1783384743794904, 193, '\x0896ada0f5d7322a0f0802105e18b446280232040801105f');
INSERT INTO picafija.events VALUES (1783384743794904, 194, '\x08bbaea0f5d7322a0d0801105f18b44632040802105f');
INSERT INTO picafija.events VALUES (1783384743794904, 195, '\x08b4afa0f5d7322a0f0802105f18b4462802320408011060');
INSERT INTO picafija.events VALUES (1783384743794904, 196, '\x08eeb0a0f5d7322a0d0801106018b446320408021060');
INSERT INTO picafija.events VALUES (1783384743794904, 197, '\x08c8b2a0f5d7322a0f0802106018b4462802320408011061');
INSERT INTO picafija.events VALUES (1783384743794904, 198, '\x08c2b4a0f5d7322a0d0801106118b446320408021061');
INSERT INTO picafija.events VALUES (1783384743794904, 199, '\x08a7b6a0f5d7322a0f0802106118b4462802320408011062');
INSERT INTO picafija.events VALUES (1783384743794904, 200, '\x08fbb7a0f5d7322a0d0801106218b446320408021062');
INSERT INTO picafija.events VALUES (1783384743794904, 201, '\x08f2b9a0f5d7322a0f0802106218b4462802320408011063');
INSERT INTO picafija.events VALUES (1783384743794904, 202, '\x08b3bba0f5d7322a0d0801106318b446320408021063');
INSERT INTO picafija.events VALUES (1783384743794904, 203, '\x08dfbca0f5d7322a0f0802106318b4462802320408011064');
INSERT INTO picafija.events VALUES (1783384743794904, 204, '\x08f4bda0f5d7322a0d0801106418b446320408021064');
INSERT INTO picafija.events VALUES (1783384743794904, 205, '\x08efbea0f5d7322a090802106418b4462802');
INSERT INTO picafija.events VALUES (1783384743794904, 206, '\x08efbea0f5d7324208100518d20920ae2c');
INSERT INTO picafija.events VALUES (1783384783315021, 1, '\x08f8c0a0f5d7321231080112208a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd0851a03416e613203616e6140b817');
INSERT INTO picafija.events VALUES (1783384783315021, 2, '\x08f8c0a0f5d7321233080212200579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd81761a044265746f32046265746f40b817');
INSERT INTO picafija.events VALUES (1783384783315021, 3, '\x08efc2a0f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384783315021, 4, '\x08a0c4a0f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384783315021, 5, '\x08a0c4a0f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384783315021, 6, '\x08e7c5a0f5d7322a090801100118ae2c2004');
INSERT INTO picafija.events VALUES (1783384783315021, 7, '\x08e7c5a0f5d732420a0801100118d20920ae2c');
INSERT INTO picafija.events VALUES (1783384784410785, 1, '\x08a6c9a0f5d732122708011220936801b61ab0715bc53eaf21409fc2472ef5dc2dea5c8f427b4939457e495e7740b817');
INSERT INTO picafija.events VALUES (1783384784410785, 2, '\x08a6c9a0f5d732122708021220c52d083c93eba40e6214955572ed94487d53dedb882bd502756314864e51e19840b817');
INSERT INTO picafija.events VALUES (1783384784410785, 3, '\x08aacba0f5d73242021006');
INSERT INTO picafija.events VALUES (1783384785206528, 1, '\x08afcfa0f5d732122708011220b7b3c5d92d72c08e822392db08316e0a983950d265c39b11f2c6e539228e4c7a40b817');
INSERT INTO picafija.events VALUES (1783384785206528, 2, '\x08edd2a0f5d732122d080212203bccc12d4e61588f9bf2f8808ce57d301ef835b7eb6b2cef85f36e50708848571a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384785206528, 3, '\x08a7d5a0f5d7321a070801109aeeb102');
INSERT INTO picafija.events VALUES (1783384785206528, 4, '\x0897d7a0f5d7321a07080210de96b502');
INSERT INTO picafija.events VALUES (1783384785206528, 5, '\x0897d7a0f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384785206528, 6, '\x0890d9a0f5d7322a1308011001189ad1b40220022802320408021001');
INSERT INTO picafija.events VALUES (1783384785206528, 7, '\x08dedaa0f5d7322a130802100118b7bbb20220012802320408011002');
INSERT INTO picafija.events VALUES (1783384785206528, 8, '\x08b5dca0f5d7322a0b0801100218de96b5022005');
INSERT INTO picafija.events VALUES (1783384785206528, 9, '\x08b5dca0f5d732420e08011001189aeeb10220de96b502');
INSERT INTO picafija.events VALUES (1783384787675312, 1, '\x089ae2a0f5d73212270801122029a319aedc22d58a65119234562b88a2b96cf3c812a8a1f5d26f06d6c7659e9340b817');
INSERT INTO picafija.events VALUES (1783384787675312, 2, '\x08fce3a0f5d73242021006');
INSERT INTO picafija.events VALUES (1783384788591620, 1, '\x0899e9a0f5d732122c080112204445c37c763ac9b2765ee0858837ee42553f1ea56838f9152189f8f82dac9b641a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384788591620, 2, '\x08a5eba0f5d732122d08021220a7f13c7177c6ce91b92589dfafec630a9208457fa16b5a2952f10bf1efd9e92a1a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384788591620, 3, '\x088feda0f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384788591620, 4, '\x0891efa0f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384788591620, 5, '\x0891efa0f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384788591620, 6, '\x08adf1a0f5d7322a090801100118ae2c2004');
INSERT INTO picafija.events VALUES (1783384788591620, 7, '\x08adf1a0f5d732420a0801100118d20920ae2c');
INSERT INTO picafija.events VALUES (1783384788591620, 8, '\x08e3f4a0f5d7324802');
INSERT INTO picafija.events VALUES (1783384790717499, 1, '\x08b5f9a0f5d732122c08011220aa3c3a1dc20a294f6f438961a9f152914417838205856380904de1d51a4390891a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384790717499, 2, '\x08f2fca0f5d732122d08021220e4529105fa1e7d5f3aae1c1bddb7f625d67dbace43f37f2daa27af59755bd20c1a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384790717499, 3, '\x0893fea0f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384790717499, 4, '\x08a580a1f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384790717499, 5, '\x08a580a1f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384790717499, 6, '\x088d82a1f5d7322a090801100118ae2c2004');
INSERT INTO picafija.events VALUES (1783384790717499, 7, '\x088d82a1f5d732420a0801100118d20920ae2c');
INSERT INTO picafija.events VALUES (1783384790717499, 8, '\x08b084a1f5d7324802');
INSERT INTO picafija.events VALUES (1783384790717499, 9, '\x08f885a1f5d7325801');
INSERT INTO picafija.events VALUES (1783384792771676, 1, '\x088b89a1f5d732122c0801122044e13180ddd85745a7993cc7ef3debd2c44ad18d6ebb2d9d0a169840343af4911a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384792771676, 2, '\x08c88ba1f5d732122d08021220ae5b0360af96ee22c1c525200573be29d293b23d526c11923a8935142ada50eb1a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384792771676, 3, '\x08888da1f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384792771676, 4, '\x08908fa1f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384792771676, 5, '\x08908fa1f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384792771676, 6, '\x08c390a1f5d7322a090801100118ae2c2004');
INSERT INTO picafija.events VALUES (1783384792771676, 7, '\x08c390a1f5d732420a0801100118d20920ae2c');
INSERT INTO picafija.events VALUES (1783384792771676, 8, '\x08ce92a1f5d7324801');
INSERT INTO picafija.events VALUES (1783384792771676, 9, '\x08d595a1f5d732520834344a4e4a51435a');
INSERT INTO picafija.events VALUES (1783384794428458, 1, '\x08dd95a1f5d732122d08011220ae5b0360af96ee22c1c525200573be29d293b23d526c11923a8935142ada50eb1a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384794428458, 2, '\x08dd95a1f5d732122c0802122044e13180ddd85745a7993cc7ef3debd2c44ad18d6ebb2d9d0a169840343af4911a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384794428458, 3, '\x08f897a1f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384794428458, 4, '\x088e99a1f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384794428458, 5, '\x088e99a1f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384794428458, 6, '\x08c09aa1f5d732420a0801100318d20920ae2c');
INSERT INTO picafija.events VALUES (1783384794428458, 7, '\x08bf9ca1f5d7324801');
INSERT INTO picafija.events VALUES (1783384794428458, 8, '\x08b19ea1f5d732520844304b4d56444e34');
INSERT INTO picafija.events VALUES (1783384795572455, 1, '\x08ba9ea1f5d732122c0801122044e13180ddd85745a7993cc7ef3debd2c44ad18d6ebb2d9d0a169840343af4911a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384795572455, 2, '\x08ba9ea1f5d732122d08021220ae5b0360af96ee22c1c525200573be29d293b23d526c11923a8935142ada50eb1a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384795572455, 3, '\x08b5a0a1f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384795572455, 4, '\x08d3a1a1f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384795572455, 5, '\x08d3a1a1f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384795572455, 6, '\x0896a3a1f5d7322a0d0801100118b446320408021001');
INSERT INTO picafija.events VALUES (1783384799174755, 1, '\x08f8b9a1f5d732123708011220b06d3e5963ca5623d5b269bdd6b54148a6a25c988ffc1bae2df9c99531bedf651a05526f626f743205726f626f74380140b817');
INSERT INTO picafija.events VALUES (1783384799174755, 2, '\x0887bba1f5d732122e0802122073b9aed8853387f0034ab6bbb087f9e7804111cc99065105dfcb09f69b5849a11a0544656c696140b817');
INSERT INTO picafija.events VALUES (1783384799174755, 3, '\x08f8bba1f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384799174755, 4, '\x0898bda1f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384799174755, 5, '\x0898bda1f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384800797756, 1, '\x08a9c6a1f5d7321255080112200cf26248977d48ac933e2369fac9ecb0dea058090778d871c06b9bd4691f305140b8174a2c1220e2aa6022051e3c73a91d9881af6c4f65390276b95ac6ca5b509e9783c52124d51a05456c656e6140b817');
INSERT INTO picafija.events VALUES (1783384800797756, 2, '\x08f7c7a1f5d73242021006');
INSERT INTO picafija.events VALUES (1783384802060324, 1, '\x08facfa1f5d732125508011220ef5c8ca22de96a69567abb4ca628f1516a7af9555bebfafafa75b700451ecdc340b8174a2c12202c023d37fc3fe28eb4c291a82dbbcdbc80e52fea80b69fe76e8ea695df12d1c81a05466162696f40b817');
INSERT INTO picafija.events VALUES (1783384802060324, 2, '\x08bed1a1f5d732122e080212202c023d37fc3fe28eb4c291a82dbbcdbc80e52fea80b69fe76e8ea695df12d1c81a05466162696f40b817');
INSERT INTO picafija.events VALUES (1783384803291331, 1, '\x08acd9a1f5d73212560801122022fd5c8d6040c2468b4a975c2b987dc5d46fb6860daba24e37a0747e1768b07740b8174a2d1220c3ae9bf9f29cb8dcf175606458962c04c2339466578c95c300125215b86eeb8a1a06476c6f72696140b817');
INSERT INTO picafija.events VALUES (-1783384819281046, 1, '\x08f8d4a2f5d73212020801');
INSERT INTO picafija.events VALUES (-1783384819281046, 2, '\x08f6d6a2f5d73212020802');
INSERT INTO picafija.events VALUES (1783384819935454, 1, '\x08aad8a2f5d732122d080112201a65309aff8956a8debd8e1fbd89b3f85fa5da105c9df05c378bd7710a511b451a044f6c676140b817');
INSERT INTO picafija.events VALUES (-1783384819281046, 3, '\x08a8d8a2f5d732120222001210320e0a084a3531454839515710011802');
INSERT INTO picafija.events VALUES (1783384819935454, 3, '\x08bcdda2f5d732420408011003');
INSERT INTO picafija.events VALUES (-1783384819281046, 4, '\x08ede1a2f5d73212163a140a084a353145483951571204080110021a02080312024801');
INSERT INTO picafija.events VALUES (-1783384819281046, 5, '\x08aae4a2f5d73212021802');
INSERT INTO picafija.events VALUES (1783384819935454, 2, '\x08aad8a2f5d732122b08021220ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff20eac690f6d732');
INSERT INTO picafija.events VALUES (-1783384823081174, 1, '\x08c1f1a2f5d73212020801');
INSERT INTO picafija.events VALUES (-1783384823081174, 2, '\x08e8f2a2f5d73212020802');
INSERT INTO picafija.events VALUES (1783384823568535, 1, '\x0886f4a2f5d732122d08011220e85266ff1bba38b7cd990185a174e96cd63dc8d9ca2969759d4fb95f922d52461a044f6c676140b817');
INSERT INTO picafija.events VALUES (1783384823568535, 2, '\x0886f4a2f5d73212350802122057e6a4fbe42f1afacdc8592bf3f0a121274c3b25004868fb6f95fdc102c51b501a055061626c6f20c6e290f6d73240b817');
INSERT INTO picafija.events VALUES (-1783384823081174, 3, '\x08fef3a2f5d732120222001210320e0a084150323753335a5310011802');
INSERT INTO picafija.events VALUES (1783384823568535, 3, '\x0887faa2f5d732420408011003');
INSERT INTO picafija.events VALUES (1783384824560776, 1, '\x08cffba2f5d732122e0801122057e6a4fbe42f1afacdc8592bf3f0a121274c3b25004868fb6f95fdc102c51b501a055061626c6f40b817');
INSERT INTO picafija.events VALUES (1783384824560776, 2, '\x08cffba2f5d732123408021220e85266ff1bba38b7cd990185a174e96cd63dc8d9ca2969759d4fb95f922d52461a044f6c6761208fea90f6d73240b817');
INSERT INTO picafija.events VALUES (-1783384823081174, 4, '\x08c4fba2f5d73212163a140a084150323753335a531204080110021a0208031210320e0a08424e4233514d414710021801');
INSERT INTO picafija.events VALUES (1783384824560776, 3, '\x088981a3f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384824560776, 4, '\x08d281a3f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384824560776, 5, '\x08d281a3f5d732220b080110011892f090f6d732');
INSERT INTO picafija.events VALUES (-1783384826768448, 1, '\x08a18ea3f5d73212020801');
INSERT INTO picafija.events VALUES (-1783384826768448, 2, '\x089f90a3f5d73212020802');
INSERT INTO picafija.events VALUES (1783384827567147, 1, '\x08c792a3f5d732122d08011220fa6bb84b9fa5dce18a2873b519af5ddef87844b34ece3b4be2fde24e0b88fc191a044f6c676140b817');
INSERT INTO picafija.events VALUES (1783384827567147, 2, '\x08c792a3f5d732123508021220a7ed0c9a535286e886b609a42378fb2fb470944abcb7cf826a5098d4cf3c587f1a055061626c6f20878191f6d73240b817');
INSERT INTO picafija.events VALUES (-1783384826768448, 3, '\x08c492a3f5d732120b22090a0708d4e0a3f5d7321210320e0a084b5638474732574810011802');
INSERT INTO picafija.events VALUES (1783384827567147, 3, '\x088c97a3f5d732420408011003');
INSERT INTO picafija.events VALUES (-1783384826768448, 4, '\x08cc98a3f5d73212163a140a084b563847473257481204080110021a020803');
INSERT INTO picafija.events VALUES (-1783384826768448, 5, '\x08b6e9a3f5d73212024801');
INSERT INTO picafija.events VALUES (-1783384840362183, 1, '\x0881f6a3f5d73212020801');
INSERT INTO picafija.events VALUES (-1783384840362183, 2, '\x08cef7a3f5d73212020802');
INSERT INTO picafija.events VALUES (-1783384840362183, 3, '\x0880faa3f5d732120b22090a070880b2bd9ed832');
INSERT INTO picafija.events VALUES (1783384842268838, 1, '\x08dc82a4f5d732122d08011220ab4ebd2703cadb0ff42b76b4c448c57e9757c62985bca9190bfc27c70a96079d1a044f6c676140b817');
INSERT INTO picafija.events VALUES (1783384842268838, 2, '\x08dc82a4f5d7321235080212204efefa46b233ff70cca2f8b81e9d7daf3dfa698850f3deda05d342e951a2d2611a055061626c6f209cf191f6d73240b817');
INSERT INTO picafija.events VALUES (-1783384840362183, 4, '\x08d882a4f5d7321210320e0a08584a524a3248393710011802');
INSERT INTO picafija.events VALUES (1783384842268838, 3, '\x08cc8da4f5d732420408011003');
INSERT INTO picafija.events VALUES (-1783384840362183, 5, '\x08ff8fa4f5d73212163a140a08584a524a324839371204080110021a020803');
INSERT INTO picafija.events VALUES (-1783384846320844, 1, '\x08fda3a4f5d73212020801');
INSERT INTO picafija.events VALUES (-1783384846320844, 2, '\x088ea6a4f5d73212020802');
INSERT INTO picafija.events VALUES (-1783384846320844, 3, '\x08d1a9a4f5d7321206120408021001');
INSERT INTO picafija.events VALUES (-1783384846320844, 4, '\x08ccaba4f5d73212025001');
INSERT INTO picafija.events VALUES (-1783384849812729, 1, '\x08e0bda4f5d73212020801');
INSERT INTO picafija.events VALUES (-1783384849812729, 2, '\x08b3bfa4f5d73212020802');
INSERT INTO picafija.events VALUES (-1783384849812729, 3, '\x08bec0a4f5d732120412020802');
INSERT INTO picafija.events VALUES (1783384851554417, 1, '\x08c8c9a4f5d732122c080112205edd359310a0f76143d176dbc489aa5ab913f0a88252f2e14ac1ebb89f4887061a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384851554417, 2, '\x08a2cba4f5d732122d080212207b9e140c7cd859ba879b051437fa13a8b27bd67b628d97bbf1ca39c62794ef071a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384851554417, 3, '\x08b3cca4f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384851554417, 4, '\x08b7cda4f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384851554417, 5, '\x08b7cda4f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384851554417, 6, '\x0894d1a4f5d732420a0801100318d20920ae2c');
INSERT INTO picafija.events VALUES (1783384853960951, 1, '\x08f6dba4f5d732122c08011220387ee1498bd4ba61354ab9fa8491b9a86c0ee65c2163a0ad88ee3977fb7828de1a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384853960951, 3, '\x0899dfa4f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384853960951, 4, '\x08dfe0a4f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384853960951, 5, '\x08dfe0a4f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384853960951, 6, '\x08a8e2a4f5d7322a110801100118b72c20022802320408021001');
INSERT INTO picafija.events VALUES (1783384853960951, 7, '\x08f2e5a4f5d732420a0801100318d20920ae2c');
INSERT INTO picafija.events VALUES (1783384853960951, 2, '\x08f4dda4f5d732122408021220ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff');
INSERT INTO picafija.events VALUES (1783384857206898, 1, '\x08d8f4a4f5d732122c08011220d1c5741b555d7063250fd1840d14cba34e1cf313dee46136999d660e4e97c4891a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384857206898, 2, '\x08caf6a4f5d732122d08021220bed7fb1dc17066866fdda028a7d1bacf23eac4d885480822b82abc92f084d41a1a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384857206898, 3, '\x08f1f7a4f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384857206898, 4, '\x0880f9a4f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384857206898, 5, '\x0880f9a4f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384857206898, 6, '\x08f3f9a4f5d732420a0801100318d20920ae2c');
INSERT INTO picafija.events VALUES (1783384858226926, 1, '\x08bcfca4f5d732122c08011220bea5d6bb294f9e3822ce4f66a9345d7264ebb47ec62cd7ec6084e48de7320b4c1a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384858226926, 2, '\x08ddfea4f5d732122d08021220d87bb289b72c8af2471476c9cc9b2afe56095f7bcea2cad41a15c013075139341a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384858226926, 3, '\x08e1ffa4f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384858226926, 4, '\x08fc80a5f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384858226926, 5, '\x08fc80a5f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384858226926, 6, '\x08a782a5f5d732420a0801100318d20920ae2c');
INSERT INTO picafija.events VALUES (1783384859945121, 1, '\x08ca89a5f5d7321227080112206fc50dd821ac407b6cf64105294219c6a65f85cd33721ce84a468ef720cdaf2f40b817');
INSERT INTO picafija.events VALUES (1783384859945121, 2, '\x08ca89a5f5d732122e08021220491cbeabf74424b95c8fd8745d4e187ad5e650f6fe2cfab79d5b5be1ce342240208ab3acf5d73240b817');
INSERT INTO picafija.events VALUES (1783384859945121, 3, '\x08e68ca5f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384859945121, 4, '\x08d98da5f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384859945121, 5, '\x08d98da5f5d732220b0801100118b9e2a8f5d732');
INSERT INTO picafija.events VALUES (1783384859945121, 6, '\x08f78ea5f5d732420a0801100318d20920ae2c');
INSERT INTO picafija.events VALUES (1783384860981494, 1, '\x08be91a5f5d7321227080112201125376f3582fd06e03b40497892f8ea937c3c713232525dd0b06a9a5ca4aadb40b817');
INSERT INTO picafija.events VALUES (1783384860981494, 2, '\x08be91a5f5d732123a0802122000000000000000000000000000000000000000000000000000000000000000001a08436f6d707574657220febaacf5d7322801408614');
INSERT INTO picafija.events VALUES (1783384860981494, 3, '\x08be91a5f5d7321a050802109f3d');
INSERT INTO picafija.events VALUES (1783384860981494, 4, '\x08cf92a5f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384860981494, 5, '\x08cf92a5f5d732220b0801100118afe7a8f5d732');
INSERT INTO picafija.events VALUES (1783384860981494, 6, '\x08f793a5f5d732420a0802100318d209209f3d');
INSERT INTO picafija.events VALUES (1783384861794380, 1, '\x08d897a5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140b817');
INSERT INTO picafija.events VALUES (1783384861794380, 2, '\x08d897a5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a42098c1acf5d73232046e69636f40b817');
INSERT INTO picafija.events VALUES (1783384861794380, 3, '\x088399a5f5d732420408021003');
INSERT INTO picafija.events VALUES (1783384862833906, 1, '\x08cf9fa5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140d413');
INSERT INTO picafija.events VALUES (1783384862833906, 2, '\x08cf9fa5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4208fc9acf5d73232046e69636f409c1b');
INSERT INTO picafija.events VALUES (1783384862833906, 3, '\x08e4a1a5f5d732420408011003');
INSERT INTO picafija.events VALUES (1783384863821039, 1, '\x0893a7a5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140ce19');
INSERT INTO picafija.events VALUES (1783384863821039, 2, '\x0893a7a5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420d3d0acf5d73232046e69636f40a215');
INSERT INTO picafija.events VALUES (1783384863821039, 3, '\x08c7a8a5f5d732420408021003');
INSERT INTO picafija.events VALUES (1783384864935979, 1, '\x08d4afa5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140be15');
INSERT INTO picafija.events VALUES (1783384864935979, 2, '\x08d4afa5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a42094d9acf5d73232046e69636f40b219');
INSERT INTO picafija.events VALUES (1783384864935979, 3, '\x08f9b0a5f5d732420408011003');
INSERT INTO picafija.events VALUES (1783384865872917, 1, '\x08e7b6a5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140f018');
INSERT INTO picafija.events VALUES (1783384865872917, 2, '\x08e7b6a5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420a7e0acf5d73232046e69636f408016');
INSERT INTO picafija.events VALUES (1783384865872917, 3, '\x0880b8a5f5d732420408021003');
INSERT INTO picafija.events VALUES (1783384866566197, 1, '\x088cbca5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140a016');
INSERT INTO picafija.events VALUES (1783384866566197, 2, '\x088cbca5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420cce5acf5d73232046e69636f40d018');
INSERT INTO picafija.events VALUES (1783384866566197, 3, '\x089fbea5f5d732420408011003');
INSERT INTO picafija.events VALUES (1783384867877032, 1, '\x088cc6a5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140b018');
INSERT INTO picafija.events VALUES (1783384867877032, 2, '\x088cc6a5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420ccefacf5d73232046e69636f40c016');
INSERT INTO picafija.events VALUES (1783384867877032, 3, '\x08b1c8a5f5d732420408021003');
INSERT INTO picafija.events VALUES (1783384868925590, 1, '\x088ccea5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140d416');
INSERT INTO picafija.events VALUES (1783384868925590, 2, '\x088ccea5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420ccf7acf5d73232046e69636f409c18');
INSERT INTO picafija.events VALUES (1783384868925590, 3, '\x08f6cfa5f5d732420408011003');
INSERT INTO picafija.events VALUES (1783384869984323, 1, '\x0896d6a5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d61727461408c18');
INSERT INTO picafija.events VALUES (1783384869984323, 2, '\x0896d6a5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420d6ffacf5d73232046e69636f40e416');
INSERT INTO picafija.events VALUES (1783384869984323, 3, '\x08b8d8a5f5d732420408021003');
INSERT INTO picafija.events VALUES (1783384871129252, 1, '\x08f4dea5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140f016');
INSERT INTO picafija.events VALUES (1783384871129252, 2, '\x08f4dea5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420b488adf5d73232046e69636f408018');
INSERT INTO picafija.events VALUES (1783384871129252, 3, '\x0894e1a5f5d732420408011003');
INSERT INTO picafija.events VALUES (1783384872154157, 1, '\x08dde6a5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140f617');
INSERT INTO picafija.events VALUES (1783384872154157, 2, '\x08dde6a5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4209d90adf5d73232046e69636f40fa16');
INSERT INTO picafija.events VALUES (1783384872154157, 3, '\x089ae8a5f5d732420408021003');
INSERT INTO picafija.events VALUES (1783384873232548, 1, '\x08faeea5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d61727461408017');
INSERT INTO picafija.events VALUES (1783384873232548, 2, '\x08faeea5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420ba98adf5d73232046e69636f40f017');
INSERT INTO picafija.events VALUES (1783384873232548, 3, '\x08c1f0a5f5d732420408011003');
INSERT INTO picafija.events VALUES (1783384874475618, 1, '\x08b8f8a5f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140ea17');
INSERT INTO picafija.events VALUES (1783384874475618, 2, '\x08b8f8a5f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420f8a1adf5d73232046e69636f408617');
INSERT INTO picafija.events VALUES (1783384874475618, 3, '\x08d9faa5f5d732420408021003');
INSERT INTO picafija.events VALUES (1783384875652318, 1, '\x08b581a6f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d61727461408c17');
INSERT INTO picafija.events VALUES (1783384875652318, 2, '\x08b581a6f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420f5aaadf5d73232046e69636f40e417');
INSERT INTO picafija.events VALUES (1783384875652318, 3, '\x088983a6f5d732420408011003');
INSERT INTO picafija.events VALUES (1783384876721397, 1, '\x08c989a6f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140e017');
INSERT INTO picafija.events VALUES (1783384876721397, 2, '\x08c989a6f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a42089b3adf5d73232046e69636f409017');
INSERT INTO picafija.events VALUES (1783384876721397, 3, '\x08928ba6f5d732420408021003');
INSERT INTO picafija.events VALUES (1783384877672484, 1, '\x08ea90a6f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d61727461409217');
INSERT INTO picafija.events VALUES (1783384877672484, 2, '\x08ea90a6f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420aabaadf5d73232046e69636f40de17');
INSERT INTO picafija.events VALUES (1783384877672484, 3, '\x089393a6f5d732420408011003');
INSERT INTO picafija.events VALUES (1783384879127592, 1, '\x08f79ba6f5d732122e08011220a7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df002832056d6172746140dc17');
INSERT INTO picafija.events VALUES (1783384879127592, 2, '\x08f79ba6f5d73212340802122056dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a420b7c5adf5d73232046e69636f409417');
INSERT INTO picafija.events VALUES (1783384879127592, 3, '\x08a09ea6f5d732420408021003');
INSERT INTO picafija.events VALUES (1783384881023090, 1, '\x08b2aaa6f5d732122c08011220575624fd230878613ba234fb402a3db0fa3b8868e10039f16ebb82378e4fef291a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384881023090, 2, '\x08eeaaa6f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384881325282, 1, '\x08d9aca6f5d7321227080112200944ae18165ef242f0fad2099b4844ee74373b5ade32d59980795f18bd571e1940b817');
INSERT INTO picafija.events VALUES (1783384881325282, 2, '\x08b6ada6f5d732122d0802122085ee0a6ac243160fb5ae1735485cdf9613f7ccd479f164cb17d77d4eed0f44651a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384881325282, 3, '\x08a5aea6f5d7321a05080210944d');
INSERT INTO picafija.events VALUES (1783384881325282, 4, '\x088bafa6f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384881903843, 1, '\x088eb1a6f5d73212270801122093d51f9c5758e67396d6f2a9d94c2109ced0b034701ea0fa105f44c8780e98e440b817');
INSERT INTO picafija.events VALUES (1783384881903843, 2, '\x08adb2a6f5d732123408021220f9472bf1c2f6c9ec1c02ce309820d8eaac9dca9f12f86d333cb931b52c50b6161a044265746f20eda094f6d73240b817');
INSERT INTO picafija.events VALUES (1783384882344168, 1, '\x08bcb4a6f5d732122c08011220d3e80bb998838d588d651aeafc46cc10ca1cc8d2fa520f45fab0199470c3f6961a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384882344168, 2, '\x08bcb5a6f5d732122d0802122039ccba8f30af7d90ca2cfeb53a3bb54475b1f23e377b04d3f63235e32f56c7371a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384882344168, 3, '\x089db6a6f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384882344168, 4, '\x08a0b7a6f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384882344168, 5, '\x08a0b7a6f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384882344168, 6, '\x08b3b8a6f5d7322a110801100118b72c20022802320408021001');
INSERT INTO picafija.events VALUES (1783384882344168, 7, '\x088eb9a6f5d7322a0f08021001189f0c2001320408011002');
INSERT INTO picafija.events VALUES (1783384883209451, 1, '\x0889bba6f5d732122c080112201e6176ae7a18645df511ab0be5c3681e11285a5aecebb3d5a7c3ff987bd56fda1a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384883209451, 2, '\x0894bda6f5d732122d08021220c18d7b75fcef3b8fbdd4101eb12a5c12393ed056ce6f6d44189fc00534df48301a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384883209451, 3, '\x0882bea6f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384883209451, 4, '\x088bbfa6f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384883209451, 5, '\x088bbfa6f5d732220b0801100118cbad94f6d732');
INSERT INTO picafija.events VALUES (1783384883209451, 6, '\x088dc0a6f5d7322a180801100118b72c20022802320b0802100118cdae94f6d732');
INSERT INTO picafija.events VALUES (1783384884070512, 1, '\x08d2c1a6f5d732122c080112204138578cd6e84bddae5c92bb6fac4ce2933f251bbce9389dd453e5dd6d3cbc431a03416e6140b817');
INSERT INTO picafija.events VALUES (1783384884070512, 2, '\x08e9c2a6f5d732122d080212202a1702355c224e4b427bc0e36ffe0abe329ca3e934f61e177fbd70bb6361cf1d1a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384884070512, 3, '\x08ffc3a6f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384884070512, 4, '\x0896c5a6f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384884070512, 5, '\x0896c5a6f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384884070512, 6, '\x08aac6a6f5d7322a0f0801100118ae2c2004320408021001');
INSERT INTO picafija.events VALUES (1783384884945040, 1, '\x08a8c8a6f5d7321227080112206aec9b162c5471b8d0ab2a429d71f5a14667378f21d714c51aed48f75bf4839640b817');
INSERT INTO picafija.events VALUES (1783384884945040, 2, '\x08aac9a6f5d732122d08021220c2d27b5adf002974071ace4db89890ad1de4fd7b3f49f383260381476f3880581a044265746f40b817');
INSERT INTO picafija.events VALUES (1783384884945040, 3, '\x08ffc9a6f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384884945040, 4, '\x08edcaa6f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384884945040, 5, '\x08edcaa6f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384884945040, 6, '\x08cccba6f5d7322a110801100118b72c20022802320408021001');
INSERT INTO picafija.events VALUES (1783384885833800, 1, '\x088ccfa6f5d7321227080112204f0f2e3c3b4836fecea557d514e22ff3397be6d81554000319d551bbb9ae26f240b817');
INSERT INTO picafija.events VALUES (1783384885833800, 2, '\x088ccfa6f5d732122e0802122045ca71aa082d5a3fa0b92918f31f2ff0ecf912d6ac34b3d32386ac480bdb2c2020ccbd94f6d73240b817');
INSERT INTO picafija.events VALUES (1783384885833800, 3, '\x08dcd1a6f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384885833800, 4, '\x08b6d2a6f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384885833800, 5, '\x08b6d2a6f5d732220b0801100118f6c094f6d732');
INSERT INTO picafija.events VALUES (1783384886580373, 1, '\x08e5d4a6f5d732122708011220516d54d3c3e45e9cd98f80cc436028e2c125b61ad0e41e1b960ffc83f01ca51c40b817');
INSERT INTO picafija.events VALUES (1783384886580373, 2, '\x08e5d4a6f5d73212330802122000000000000000000000000000000000000000000000000000000000000000001a08436f6d7075746572280340e619');
INSERT INTO picafija.events VALUES (1783384886580373, 3, '\x08e5d4a6f5d7321a05080210a039');
INSERT INTO picafija.events VALUES (1783384886580373, 4, '\x08f9d5a6f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384886580373, 5, '\x08f9d5a6f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384886580373, 6, '\x08b5d6a6f5d7322a0f0801100118b4462801320408021001');
INSERT INTO picafija.events VALUES (1783384886580373, 7, '\x08bed6a6f5d7322a0f0802100118d1412802320408011002');
INSERT INTO picafija.events VALUES (1783384887527502, 1, '\x0882dca6f5d7321231080112208a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd0851a03416e613203616e6140b817');
INSERT INTO picafija.events VALUES (1783384887527502, 2, '\x088adfa6f5d7321233080212200579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd81761a044265746f32046265746f40b817');
INSERT INTO picafija.events VALUES (1783384887527502, 3, '\x08c0e0a6f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384887527502, 4, '\x08d4e1a6f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384887527502, 5, '\x08d4e1a6f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384888362041, 1, '\x08b1e2a6f5d7321231080112208a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd0851a03416e613203616e6140b817');
INSERT INTO picafija.events VALUES (1783384888362041, 2, '\x08b1e2a6f5d732122e08021220b36e9f4e731838b0a63588949916d61340d6f6847b66938a9191ab48279c53791a054361726c6140b817');
INSERT INTO picafija.events VALUES (1783384888362041, 3, '\x08fde2a6f5d7321a05080110d209');
INSERT INTO picafija.events VALUES (1783384888362041, 4, '\x089be4a6f5d7321a05080210ae2c');
INSERT INTO picafija.events VALUES (1783384888362041, 5, '\x089be4a6f5d732220408011001');
INSERT INTO picafija.events VALUES (1783384888362041, 6, '\x08ade5a6f5d7322a0d0801100118b446320408021001');
INSERT INTO picafija.events VALUES (1783384889308379, 1, '\x08cde9a6f5d732122c080112209ff35ef6bb03b22513cda6e084643d716e798f3ccbb87c5d4ea99bd9ff2f3af41a03416e6140b817');


--
-- Data for Name: heads; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.heads VALUES (1783384842268838, 2, 3, -4999742060379039448);
INSERT INTO picafija.heads VALUES (-1783384840362183, 2, 5, -6375863015131851309);
INSERT INTO picafija.heads VALUES (1783384883209451, 2, 6, 3632092458462868367);
INSERT INTO picafija.heads VALUES (-1783384846320844, 2, 4, 201709145196420682);
INSERT INTO picafija.heads VALUES (1783384726087884, 2, 2, -5232816838997627644);
INSERT INTO picafija.heads VALUES (-1783384849812729, 2, 3, 5332714597942346473);
INSERT INTO picafija.heads VALUES (1783384743794904, 2, 206, 6486229832996326731);
INSERT INTO picafija.heads VALUES (1783384729215025, 2, 9, 5384870507687877720);
INSERT INTO picafija.heads VALUES (1783384783315021, 2, 7, 2539140714046231415);
INSERT INTO picafija.heads VALUES (1783384731133142, 2, 8, -5587954058964997854);
INSERT INTO picafija.heads VALUES (1783384784410785, 2, 3, 3072061203705488725);
INSERT INTO picafija.heads VALUES (1783384732606570, 2, 6, 74586928652029733);
INSERT INTO picafija.heads VALUES (1783384884070512, 2, 6, 5587641389496151383);
INSERT INTO picafija.heads VALUES (1783384733770894, 2, 3, -7960665190662271099);
INSERT INTO picafija.heads VALUES (1783384851554417, 2, 6, 7996541297831955638);
INSERT INTO picafija.heads VALUES (1783384734406827, 2, 4, 1815922519111406683);
INSERT INTO picafija.heads VALUES (1783384785206528, 2, 9, 7154911596973139051);
INSERT INTO picafija.heads VALUES (1783384787675312, 2, 2, -4751720192156691779);
INSERT INTO picafija.heads VALUES (1783384736459848, 2, 11, -5914458408847595028);
INSERT INTO picafija.heads VALUES (1783384884945040, 2, 6, -4003077832945981478);
INSERT INTO picafija.heads VALUES (1783384788591620, 2, 8, -7722854602650354455);
INSERT INTO picafija.heads VALUES (1783384853960951, 2, 7, -1729854648387313762);
INSERT INTO picafija.heads VALUES (1783384885833800, 2, 5, -953255128120561896);
INSERT INTO picafija.heads VALUES (1783384790717499, 2, 9, -5205440796601232569);
INSERT INTO picafija.heads VALUES (1783384857206898, 2, 6, 931660346881970129);
INSERT INTO picafija.heads VALUES (1783384886580373, 2, 7, -5269119592132520440);
INSERT INTO picafija.heads VALUES (1783384792771676, 2, 9, -4867910653873866806);
INSERT INTO picafija.heads VALUES (1783384858226926, 2, 6, -7834617202630027706);
INSERT INTO picafija.heads VALUES (1783384794428458, 2, 8, 16306271675684652);
INSERT INTO picafija.heads VALUES (1783384859945121, 2, 6, -7918412951098121453);
INSERT INTO picafija.heads VALUES (1783384795572455, 2, 6, 4501313340795327906);
INSERT INTO picafija.heads VALUES (1783384860981494, 2, 6, -1621104607023415313);
INSERT INTO picafija.heads VALUES (1783384799174755, 2, 5, -5796278631475588854);
INSERT INTO picafija.heads VALUES (1783384800797756, 2, 2, -4679386258317726151);
INSERT INTO picafija.heads VALUES (1783384802060324, 2, 2, 2135011036945868295);
INSERT INTO picafija.heads VALUES (1783384803291331, 2, 1, 5417271849480915758);
INSERT INTO picafija.heads VALUES (1783384861794380, 2, 3, -2130058305368624782);
INSERT INTO picafija.heads VALUES (1783384862833906, 2, 3, 6670793659380190554);
INSERT INTO picafija.heads VALUES (-1783384819281046, 2, 5, -7135427010597030542);
INSERT INTO picafija.heads VALUES (1783384819935454, 2, 3, -8147965737401195606);
INSERT INTO picafija.heads VALUES (1783384863821039, 2, 3, -2715359890992152044);
INSERT INTO picafija.heads VALUES (1783384864935979, 2, 3, -8967107470593081423);
INSERT INTO picafija.heads VALUES (1783384823568535, 2, 3, 3491266468870995304);
INSERT INTO picafija.heads VALUES (-1783384823081174, 2, 4, 7027338108712552229);
INSERT INTO picafija.heads VALUES (1783384824560776, 2, 5, 2960842841371869532);
INSERT INTO picafija.heads VALUES (1783384865872917, 2, 3, 8515880083570531518);
INSERT INTO picafija.heads VALUES (1783384866566197, 2, 3, -5263423060925550554);
INSERT INTO picafija.heads VALUES (1783384827567147, 2, 3, 8659546584620185532);
INSERT INTO picafija.heads VALUES (-1783384826768448, 2, 5, 530905389281796652);
INSERT INTO picafija.heads VALUES (1783384867877032, 2, 3, 1262883737046182067);
INSERT INTO picafija.heads VALUES (1783384868925590, 2, 3, 9059541119040827382);
INSERT INTO picafija.heads VALUES (1783384887527502, 2, 5, -4990687505578925624);
INSERT INTO picafija.heads VALUES (1783384869984323, 2, 3, -869041710071198013);
INSERT INTO picafija.heads VALUES (1783384871129252, 2, 3, 5814103788259399056);
INSERT INTO picafija.heads VALUES (1783384872154157, 2, 3, -4202459308424209001);
INSERT INTO picafija.heads VALUES (1783384873232548, 2, 3, 5420364567932188664);
INSERT INTO picafija.heads VALUES (1783384874475618, 2, 3, 3693221846874767572);
INSERT INTO picafija.heads VALUES (1783384875652318, 2, 3, -7797189130161731517);
INSERT INTO picafija.heads VALUES (1783384876721397, 2, 3, 8690761266034493901);
INSERT INTO picafija.heads VALUES (1783384877672484, 2, 3, -332449712434798113);
INSERT INTO picafija.heads VALUES (1783384879127592, 2, 3, -5061549033187077933);
INSERT INTO picafija.heads VALUES (1783384881023090, 2, 2, 6364353611036164349);
INSERT INTO picafija.heads VALUES (1783384881325282, 2, 4, 4729493899016276668);
INSERT INTO picafija.heads VALUES (1783384881903843, 2, 2, -2749588897769480696);
INSERT INTO picafija.heads VALUES (1783384888362041, 2, 6, 5615396373561264646);
INSERT INTO picafija.heads VALUES (1783384889308379, 2, 1, 3012076994180997438);
INSERT INTO picafija.heads VALUES (1783384882344168, 2, 7, 2013063196199511569);


--
-- Data for Name: histories; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.histories VALUES (1, -3181008556196293949, '7480057661684439653-00000001-5-16400', 0);


--
-- Data for Name: listings; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.listings VALUES (1783384889308379, 600, 600, false, '\x9ff35ef6bb03b22513cda6e084643d716e798f3ccbb87c5d4ea99bd9ff2f3af4', 1741586806250, NULL, NULL, false, false, 0);


--
-- Data for Name: meetings; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.meetings VALUES ('\x1746fd1cd15dbaa6c5bd2455da51f791a1e6cffe30b8c07c52f4ba8704f82594', 1741586777975, 1);


--
-- Data for Name: notices; Type: TABLE DATA; Schema: picafija; Owner: -
--



--
-- Data for Name: passes; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.passes VALUES ('\x1c42963de94226590625f085423c08660d018eed3eeec3cf24383d771a112784', 1783384783315021, '\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085');
INSERT INTO picafija.passes VALUES ('\x8e45ca6f830abf7c3d846483b99176630c0218acac5c12663dfb495719560562', 1783384783315021, '\x0579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd8176');
INSERT INTO picafija.passes VALUES ('\x6b42489c164983cf80f5e878e46d2b6e4dbbbd688b095af18a1abb6eb7735ce8', 1783384784410785, '\x936801b61ab0715bc53eaf21409fc2472ef5dc2dea5c8f427b4939457e495e77');
INSERT INTO picafija.passes VALUES ('\x808eb012eba87e30d357e9313d7d8df82ada21f35bf79c647c3ce593c31e77b0', 1783384784410785, '\xc52d083c93eba40e6214955572ed94487d53dedb882bd502756314864e51e198');
INSERT INTO picafija.passes VALUES ('\xe567cd5e4ed20177a21da37aa98f9b79b24eef09fcc9f4a5148642f7f4bb3bd0', 1783384861794380, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\xa418e545f750c691ce5926313666b61b97380f6852f2bf6a7cedba8b77262c58', 1783384861794380, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\xc32a76390f44247b50cc4abba18404036fac6ba219bd74e532a905692d4e2824', 1783384862833906, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\xe6ddee6ef40988235debd4709cbadb8149e942d418a64a82e41907cff0fe2d25', 1783384862833906, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\x5137f6c34cb2ecddd9d669d9f29ecfd40b0103b4187e5b5a18775ea9e172c4f2', 1783384863821039, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\x172ba7baaf84ecc0d707ff8688508c76802f0740cde09ea77b190673cca6fa1b', 1783384863821039, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\xbf44f2d8c094cbcba14d8ea23efd511e4576ec22fdc8382213f201b060417c3c', 1783384864935979, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\x4038ea6b3e09784a855d59578e4f522d7834d6f372544f4d5e075be273128b9d', 1783384864935979, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\x4e2f930c5e5e21d7e9fd4538fdb4a30e7d8d3f9f439204b844eab19adb540b70', 1783384865872917, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\xb337a18ddab84359fbb46a4099329be991add052fc91650fa5e7a016ffa1de81', 1783384865872917, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\x8df048b57ab1a6647b037899212b20b3af54d52829f0bab9110febe87a55ca8f', 1783384866566197, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\x20544de87a522e9a059a8b546329b20d0e9a9fadeb63f6fec02cdef7e89a67bd', 1783384866566197, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\x3e4a0deb6708f77c1963d1f7643cccffbeaea5cf557abf045d1b85f6efec600c', 1783384867877032, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\x451f4d7d5ddc877eb89299660aa05c0fc139a5c5799c845648fc622d1c3672a4', 1783384867877032, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\x77a0ba91926f6b57553fda31eb348e5dc1e2eb811a0e5ea3d8a8b9c42066b188', 1783384868925590, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\x75eabc7cd4de59acc2c1deb7ceb69a5e8f1ffa81f257e83b067853e7bb0f67b9', 1783384868925590, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\x5de6f13e7cd63d1c04d153141fc6179140b30e3a212585daf4353726302d07e6', 1783384869984323, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\xc35c7b0f91e3298ab36067623c3d9cdedb85f711aea1941a8e45827575c75d3a', 1783384869984323, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\x9eb65709c45b35b8f23ff3c678ccd546957d246f46bc6c32570b612169d1908f', 1783384871129252, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\x3bc0a7135ae20a7dcc0234eedfbe09e2a1bf7051e8deeb6cf0db689feba4d905', 1783384871129252, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\xc513c2b65f9bf3d2dc3cf51aeee9e94db6ea6485f4596dd448ce571a0753e3d8', 1783384872154157, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\x70e0060ca037acbad8b4f5309f01d9d756bd022758d6dd2cae177b15e43d52b5', 1783384872154157, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\xc2a641e8b5eadaca24e656c34100b314d1bca9f8859102eb832213c0efb180ba', 1783384873232548, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\x39657c2c33ed860acd9fd8dcfaf3a3cc44e97a7444c1c5d6cd6cbebce444a551', 1783384873232548, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\xcecf67ccfd86a567f50559e99632f49727ba220e1308a5497f3cdbeb9fa5f2a1', 1783384874475618, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\xa739ed35fdc3c82a4dd6a0894fe350d1b8fa6c547c962cf5cdd9900e202b0307', 1783384874475618, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\x7b486c0060c1ec9185cad9cf957f1cc4a18c00243c3bc820fe92bb21df8fbe01', 1783384875652318, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\xc152a088f05c4adc8f693da18eae05e43848771c00ae7a5753cc5aae1bfe6ff0', 1783384875652318, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\x570474b5d47fc9ce6e620ee50520d2820127e27b9e893e4ba87d32a77689734d', 1783384876721397, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\x0a999388b801ff969f4760e26a280b14b60fc3c56318a1bab6244e971286c0a7', 1783384876721397, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\x07fb19deefdbcab52e393d76610f052014832833ed053eb85fa02678bb95f3e9', 1783384877672484, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\x59306ae38f9bc49123cc4f1c1d922717fe1183a6cc8b607513192d24fff93277', 1783384877672484, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\x7228d79b1706ab936ecd83b0286622248d969e17a18ffb28dd4e18e3ec03b7d6', 1783384879127592, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028');
INSERT INTO picafija.passes VALUES ('\xc3867b9b40893e14f655b5d52aae72cb63241e97a55877e80944e717bc63c2ad', 1783384879127592, '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4');
INSERT INTO picafija.passes VALUES ('\xe73b91f3c3be4f747fba43e54311704df9e782cd24e824cfe2f707a4c68e5fd3', 1783384888362041, '\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085');
INSERT INTO picafija.passes VALUES ('\x7ed39f6df39ca13bc650c735667381659c580ff5c338f68e5196e830d7728cf1', 1783384888362041, '\xb36e9f4e731838b0a63588949916d61340d6f6847b66938a9191ab48279c5379');
INSERT INTO picafija.passes VALUES ('\x31ee7008d0ef4b5d055f31b372552746cf64c3f5ac65db46a64b6e20027ce5e2', 1783384888362041, '\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085');
INSERT INTO picafija.passes VALUES ('\x1ae8d0b778ddcc7c445ae61506ef68bed1bdffc2f8ba8bb2684ef69883df9ae0', 1783384888362041, '\xb36e9f4e731838b0a63588949916d61340d6f6847b66938a9191ab48279c5379');


--
-- Data for Name: presence; Type: TABLE DATA; Schema: picafija; Owner: -
--



--
-- Data for Name: presence_leases; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.presence_leases VALUES (-5395363372396213945, 0);


--
-- Data for Name: profiles; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.profiles VALUES ('\x08a0bbe1bc30a1e3f2c45d17c066890644069a8c1897ac23964c1d164406eefd', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xea1db7152164f5d38d7fcd409e15cc99d0f033358d3f7104313ac55881470d32', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\xb06d3e5963ca5623d5b269bdd6b54148a6a25c988ffc1bae2df9c99531bedf65', 2, 'Robot', true, true, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xd91365173dece601721c7808fedd8f05848b3cfc2edae23250d923e9da485847', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x7bccf19a3b738de08a97c8407a3896b879c385c150b8ada81c035b205959a212', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\x9d83a215d49b60ce982f74028e2ecd1276ed8a5720e54f5f36b10fe45522d372', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x1eb0d8abb74f68026781cd6c4d30223aeb3fb146a47f376cdfc6c350d9dc9be1', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 1);
INSERT INTO picafija.profiles VALUES ('\xc0e930bf5830ef56d524d9756d5ae93fca6a26a606a55ce617badd8f09aa4650', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 1);
INSERT INTO picafija.profiles VALUES ('\xad4b0deeb18a0116baf083e6a25e5247b35d3b29fd08a00031a1dd260ed0b17d', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x5a56e201130232272df0a7d6ca0e9715cd336f304fc604140e3e6d7e22f86dec', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\x623bd7c7bb82d61cc8c138d73d8ac2f30531e78519c0ff9dee91f0604b6a0d40', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x958613229a4c8937f49867d387546967b83c6404b54d7a87bb487234dbbe713f', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xfa2cef582bba95d6b432ea31325acda1275114d52d181f37252c095318af250b', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\x1c60bb6b2c1bbdc026509b3cc8dbd1cb977476b1b1cb15a9f4d4e1c0bc476b3f', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x935afe2253f66602a50bdd2c7c80c1b21709f736b31c607c72549e2d592fb509', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x3871037a3d9e6d7f0f1f222ea801dc50ec249de48155d2cf5b0ab0824d734d87', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 1);
INSERT INTO picafija.profiles VALUES ('\x3c0f32dbe7c29df315205c25a06c5c5c0a581943c4c276a635262e4e55792c50', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 1);
INSERT INTO picafija.profiles VALUES ('\x0579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd8176', 2, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 2, 0);
INSERT INTO picafija.profiles VALUES ('\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085', 2, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x936801b61ab0715bc53eaf21409fc2472ef5dc2dea5c8f427b4939457e495e77', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xc52d083c93eba40e6214955572ed94487d53dedb882bd502756314864e51e198', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x3bccc12d4e61588f9bf2f8808ce57d301ef835b7eb6b2cef85f36e5070884857', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\xb7b3c5d92d72c08e822392db08316e0a983950d265c39b11f2c6e539228e4c7a', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x29a319aedc22d58a65119234562b88a2b96cf3c812a8a1f5d26f06d6c7659e93', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x4445c37c763ac9b2765ee0858837ee42553f1ea56838f9152189f8f82dac9b64', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xa7f13c7177c6ce91b92589dfafec630a9208457fa16b5a2952f10bf1efd9e92a', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\xaa3c3a1dc20a294f6f438961a9f152914417838205856380904de1d51a439089', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xe4529105fa1e7d5f3aae1c1bddb7f625d67dbace43f37f2daa27af59755bd20c', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\xe2aa6022051e3c73a91d9881af6c4f65390276b95ac6ca5b509e9783c52124d5', 1, 'Elena', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x0cf26248977d48ac933e2369fac9ecb0dea058090778d871c06b9bd4691f3051', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x44e13180ddd85745a7993cc7ef3debd2c44ad18d6ebb2d9d0a169840343af491', 2, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 0);
INSERT INTO picafija.profiles VALUES ('\xae5b0360af96ee22c1c525200573be29d293b23d526c11923a8935142ada50eb', 2, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 0);
INSERT INTO picafija.profiles VALUES ('\x2c023d37fc3fe28eb4c291a82dbbcdbc80e52fea80b69fe76e8ea695df12d1c8', 1, 'Fabio', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xef5c8ca22de96a69567abb4ca628f1516a7af9555bebfafafa75b700451ecdc3', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x73b9aed8853387f0034ab6bbb087f9e7804111cc99065105dfcb09f69b5849a1', 5, 'Delia', false, false, false, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xc3ae9bf9f29cb8dcf175606458962c04c2339466578c95c300125215b86eeb8a', 1, 'Gloria', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x22fd5c8d6040c2468b4a975c2b987dc5d46fb6860daba24e37a0747e1768b077', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x7b3a8cf96d1f1c9dbce07f948232635b99559c83a1424d1ad15580563c4a834d', 1, 'Hugo', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x1da1b68622f5d172c2212cad008aa07082c04acd67fb4cb6bdbb380cab186b81', 1, 'Inés', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xe58dd58edaa7cd8404d6bacede3b398d004a106c9837f66f4a3e56f713c5fcc4', 1, 'Julia', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xbed4ea388fe8d34c9ebb0e935c54c64bb35abde8126a5893695f02c7c3a0baed', 1, 'Quique', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xed6c17a38009e2f1a9ac71172dab63472dd82ccfbca239c5e1388ac0dec95f1a', 1, 'Rosa', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x1a65309aff8956a8debd8e1fbd89b3f85fa5da105c9df05c378bd7710a511b45', 2, 'Olga', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x2910526797da59b85701e26b9604bb277b07e3f1f6c4f93337fe1c13891961a9', 1, 'Olga', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xf10773c037a1de20ac8ac12502249b2067345b0f48bb2742ed5e30963c7c6d43', 4, '', false, false, true, true, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x57e6a4fbe42f1afacdc8592bf3f0a121274c3b25004868fb6f95fdc102c51b50', 2, 'Pablo', false, false, true, false, false, NULL, NULL, 1258375575984, 396811821459, 89998300, 1741586742535, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\xe85266ff1bba38b7cd990185a174e96cd63dc8d9ca2969759d4fb95f922d5246', 2, 'Olga', false, false, true, false, false, NULL, NULL, 1741624424016, 396811821459, 89998300, 1741586742535, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xa7ed0c9a535286e886b609a42378fb2fb470944abcb7cf826a5098d4cf3c587f', 2, 'Pablo', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\xfa6bb84b9fa5dce18a2873b519af5ddef87844b34ece3b4be2fde24e0b88fc19', 2, 'Olga', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xbf2529753800a2327664d494259e5291174094366414a66be83b8063549ed652', 1, 'Pablo', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xab4ebd2703cadb0ff42b76b4c448c57e9757c62985bca9190bfc27c70a96079d', 2, 'Olga', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x4efefa46b233ff70cca2f8b81e9d7daf3dfa698850f3deda05d342e951a2d261', 2, 'Pablo', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\x2efa20334574c5294db2e5c4034898dab972974f4d3d5e0516f670b8c2bb0418', 1, 'Sara', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x4b4ce898ada60d31b5bdbc9680ee199f3e5ca10f085af03cbb4fa7742cb440ca', 1, 'Tomás', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x04dd6e8a6541c6cd8471dc54a391f5f03a1774ae17252ede941666d02f8dc830', 1, 'Olga', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x4f511c1007b8e21ead36dcb6be327ff3b7b2def7dbb475bbfca9e1df6b6af51f', 1, 'Pablo', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x5edd359310a0f76143d176dbc489aa5ab913f0a88252f2e14ac1ebb89f488706', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x11482d16f761e19472b34ef786c96d2ec21b3a497a153e05a2ebbc527adf62ca', 0, '', false, false, true, true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xfd5608f02bd4a6ee6e0531ff5b6fd914bf23ebb76b620bc102ca34eb68a4727c', 3, 'Karen', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x387ee1498bd4ba61354ab9fa8491b9a86c0ee65c2163a0ad88ee3977fb7828de', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x7b9e140c7cd859ba879b051437fa13a8b27bd67b628d97bbf1ca39c62794ef07', 3, '', false, false, true, true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\x31f4a768e71f6f1ee5c124ec228cd6662b2bca6137d2fa298ee705446bd35791', 2, '', false, false, true, true, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xc50261f78766eba65368e94aafe084d737e4b75ef7bc8f97506b85b3d0866b07', 4, '', false, false, true, true, true, '\x11482d16f761e19472b34ef786c96d2ec21b3a497a153e05a2ebbc527adf62ca', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xd1c5741b555d7063250fd1840d14cba34e1cf313dee46136999d660e4e97c489', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xbed7fb1dc17066866fdda028a7d1bacf23eac4d885480822b82abc92f084d41a', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\xbea5d6bb294f9e3822ce4f66a9345d7264ebb47ec62cd7ec6084e48de7320b4c', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xd87bb289b72c8af2471476c9cc9b2afe56095f7bcea2cad41a15c01307513934', 1, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\x6fc50dd821ac407b6cf64105294219c6a65f85cd33721ce84a468ef720cdaf2f', 1, '', false, false, true, false, false, NULL, NULL, 1741624424016, 396811821459, 89998300, 1741586777975, NULL, NULL, 1, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x491cbeabf74424b95c8fd8745d4e187ad5e650f6fe2cfab79d5b5be1ce342240', 1, '', false, false, true, false, false, NULL, NULL, 1258375575984, 396811821459, 89998300, 1741586777975, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\x1125376f3582fd06e03b40497892f8ea937c3c713232525dd0b06a9a5ca4aadb', 1, '', false, false, true, false, false, NULL, NULL, 1042795247394, 321755991335, 90003079, 1741586778615, NULL, NULL, 0, 1, 0);
INSERT INTO picafija.profiles VALUES ('\xd3e80bb998838d588d651aeafc46cc10ca1cc8d2fa520f45fab0199470c3f696', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x39ccba8f30af7d90ca2cfeb53a3bb54475b1f23e377b04d3f63235e32f56c737', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x1e6176ae7a18645df511ab0be5c3681e11285a5aecebb3d5a7c3ff987bd56fda', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xc18d7b75fcef3b8fbdd4101eb12a5c12393ed056ce6f6d44189fc00534df4830', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x4138578cd6e84bddae5c92bb6fac4ce2933f251bbce9389dd453e5dd6d3cbc43', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x2a1702355c224e4b427bc0e36ffe0abe329ca3e934f61e177fbd70bb6361cf1d', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x6aec9b162c5471b8d0ab2a429d71f5a14667378f21d714c51aed48f75bf48396', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xc2d27b5adf002974071ace4db89890ad1de4fd7b3f49f383260381476f388058', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x4f0f2e3c3b4836fecea557d514e22ff3397be6d81554000319d551bbb9ae26f2', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x45ca71aa082d5a3fa0b92918f31f2ff0ecf912d6ac34b3d32386ac480bdb2c20', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x516d54d3c3e45e9cd98f80cc436028e2c125b61ad0e41e1b960ffc83f01ca51c', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xb36e9f4e731838b0a63588949916d61340d6f6847b66938a9191ab48279c5379', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x9ff35ef6bb03b22513cda6e084643d716e798f3ccbb87c5d4ea99bd9ff2f3af4', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xfbfadbeb9e7c0f5f37ae744763c30e86ec5a6c969041ca3bd552c0cf59a229d1', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xe96b26e74a5fcba89539e9ae92344c5af9f9b5b752c2a40fc0397dbe28c05e0f', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x1c42963de94226590625f085423c08660d018eed3eeec3cf24383d771a112784', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x808eb012eba87e30d357e9313d7d8df82ada21f35bf79c647c3ce593c31e77b0', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xe73b91f3c3be4f747fba43e54311704df9e782cd24e824cfe2f707a4c68e5fd3', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x8e45ca6f830abf7c3d846483b99176630c0218acac5c12663dfb495719560562', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x7ed39f6df39ca13bc650c735667381659c580ff5c338f68e5196e830d7728cf1', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x6b42489c164983cf80f5e878e46d2b6e4dbbbd688b095af18a1abb6eb7735ce8', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 17, '', false, false, true, false, false, NULL, NULL, 1516496768446, 107046493216, 90082794, 1741586796320, 1516496768446, 1742461248521, 9, 8, 0);
INSERT INTO picafija.profiles VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 17, '', false, false, true, false, false, NULL, NULL, 1483503231554, 107046493216, 90082794, 1741586796320, 1483503231554, 1742461248521, 8, 9, 0);
INSERT INTO picafija.profiles VALUES ('\x575624fd230878613ba234fb402a3db0fa3b8868e10039f16ebb82378e4fef29', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x0944ae18165ef242f0fad2099b4844ee74373b5ade32d59980795f18bd571e19', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x85ee0a6ac243160fb5ae1735485cdf9613f7ccd479f164cb17d77d4eed0f4465', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\x93d51f9c5758e67396d6f2a9d94c2109ced0b034701ea0fa105f44c8780e98e4', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO picafija.profiles VALUES ('\xf9472bf1c2f6c9ec1c02ce309820d8eaac9dca9f12f86d333cb931b52c50b616', 0, '', false, false, true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);


--
-- Data for Name: public_matches; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.public_matches VALUES (1783384885833800);


--
-- Data for Name: puzzle_secrets; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.puzzle_secrets VALUES (20089, 6741);
INSERT INTO picafija.puzzle_secrets VALUES (20156, 2806);
INSERT INTO picafija.puzzle_secrets VALUES (20157, 5694);


--
-- Data for Name: puzzles; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.puzzles VALUES ('\x7b3a8cf96d1f1c9dbce07f948232635b99559c83a1424d1ad15580563c4a834d', 20089, 6741, '0123 0123 0123 0123 0123 0123 0123 0123 0123 0123', 0, true);
INSERT INTO picafija.puzzles VALUES ('\x1da1b68622f5d172c2212cad008aa07082c04acd67fb4cb6bdbb380cab186b81', 20089, 6741, '7416 6741', 2, true);
INSERT INTO picafija.puzzles VALUES ('\x7b3a8cf96d1f1c9dbce07f948232635b99559c83a1424d1ad15580563c4a834d', 20156, 2806, '0123 0123 0123 0123 0123 0123 0123 0123 0123 0123', 0, false);
INSERT INTO picafija.puzzles VALUES ('\x1da1b68622f5d172c2212cad008aa07082c04acd67fb4cb6bdbb380cab186b81', 20156, 2806, '8062 2806', 2, false);
INSERT INTO picafija.puzzles VALUES ('\x7b3a8cf96d1f1c9dbce07f948232635b99559c83a1424d1ad15580563c4a834d', 20157, 5694, '0123 0123 0123 0123 0123 0123 0123 0123 0123 0123', 0, false);
INSERT INTO picafija.puzzles VALUES ('\x1da1b68622f5d172c2212cad008aa07082c04acd67fb4cb6bdbb380cab186b81', 20157, 5694, '6945 5694', 2, false);
INSERT INTO picafija.puzzles VALUES ('\xe58dd58edaa7cd8404d6bacede3b398d004a106c9837f66f4a3e56f713c5fcc4', 20157, 5694, '6945', NULL, false);


--
-- Data for Name: rating_changes; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.rating_changes VALUES (1783384823568535, 1500, 1742, 1500, 1258);
INSERT INTO picafija.rating_changes VALUES (1783384859945121, 1500, 1742, 1500, 1258);
INSERT INTO picafija.rating_changes VALUES (1783384860981494, 1500, 1043, NULL, NULL);
INSERT INTO picafija.rating_changes VALUES (1783384861794380, 1500, 1258, 1500, 1742);
INSERT INTO picafija.rating_changes VALUES (1783384862833906, 1258, 1639, 1742, 1361);
INSERT INTO picafija.rating_changes VALUES (1783384863821039, 1639, 1375, 1361, 1625);
INSERT INTO picafija.rating_changes VALUES (1783384864935979, 1375, 1592, 1625, 1408);
INSERT INTO picafija.rating_changes VALUES (1783384865872917, 1592, 1424, 1408, 1576);
INSERT INTO picafija.rating_changes VALUES (1783384866566197, 1424, 1560, 1576, 1440);
INSERT INTO picafija.rating_changes VALUES (1783384867877032, 1560, 1450, 1440, 1550);
INSERT INTO picafija.rating_changes VALUES (1783384868925590, 1450, 1542, 1550, 1458);
INSERT INTO picafija.rating_changes VALUES (1783384869984323, 1542, 1464, 1458, 1536);
INSERT INTO picafija.rating_changes VALUES (1783384871129252, 1464, 1531, 1536, 1469);
INSERT INTO picafija.rating_changes VALUES (1783384872154157, 1531, 1472, 1469, 1528);
INSERT INTO picafija.rating_changes VALUES (1783384873232548, 1472, 1525, 1528, 1475);
INSERT INTO picafija.rating_changes VALUES (1783384874475618, 1525, 1478, 1475, 1522);
INSERT INTO picafija.rating_changes VALUES (1783384875652318, 1478, 1520, 1522, 1480);
INSERT INTO picafija.rating_changes VALUES (1783384876721397, 1520, 1481, 1480, 1519);
INSERT INTO picafija.rating_changes VALUES (1783384877672484, 1481, 1518, 1519, 1482);
INSERT INTO picafija.rating_changes VALUES (1783384879127592, 1518, 1484, 1482, 1516);


--
-- Data for Name: requests; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.requests VALUES ('\xecb7a2042f660f4c3d8dfc00762594e6ac726d7a57275efc3505749fa1f43a06', 1783384787675312);


--
-- Data for Name: results; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.results VALUES (3, 1783384726087884, 1741586647705, 'QVH59SVV', -3181008556196293949, '\xd91365173dece601721c7808fedd8f05848b3cfc2edae23250d923e9da485847', NULL, NULL, 7, 0, NULL, -802489731787866365);
INSERT INTO picafija.results VALUES (4, 1783384729215025, 1741586651072, 'TFX7E8KD', -3181008556196293949, '\x9d83a215d49b60ce982f74028e2ecd1276ed8a5720e54f5f36b10fe45522d372', '\x7bccf19a3b738de08a97c8407a3896b879c385c150b8ada81c035b205959a212', 1, 1, 0, NULL, -780725032816928354);
INSERT INTO picafija.results VALUES (5, 1783384731133142, 1741586652454, 'MMH39V1G', -3181008556196293949, '\x1eb0d8abb74f68026781cd6c4d30223aeb3fb146a47f376cdfc6c350d9dc9be1', '\xc0e930bf5830ef56d524d9756d5ae93fca6a26a606a55ce617badd8f09aa4650', NULL, 2, 0, NULL, -1163262394469980709);
INSERT INTO picafija.results VALUES (6, 1783384732606570, 1741586653690, '2A7V5JY4', -3181008556196293949, '\x5a56e201130232272df0a7d6ca0e9715cd336f304fc604140e3e6d7e22f86dec', '\x623bd7c7bb82d61cc8c138d73d8ac2f30531e78519c0ff9dee91f0604b6a0d40', 2, 3, 0, NULL, 3493300840603162);
INSERT INTO picafija.results VALUES (7, 1783384733770894, 1741586654369, 'MBH3FE0K', -3181008556196293949, '\xad4b0deeb18a0116baf083e6a25e5247b35d3b29fd08a00031a1dd260ed0b17d', NULL, NULL, 6, 0, NULL, -5786337333358248852);
INSERT INTO picafija.results VALUES (8, 1783384734406827, 1741586656262, '82FQRQVQ', -3181008556196293949, '\x958613229a4c8937f49867d387546967b83c6404b54d7a87bb487234dbbe713f', '\xfa2cef582bba95d6b432ea31325acda1275114d52d181f37252c095318af250b', 1, 4, 0, NULL, 4956645230590204419);
INSERT INTO picafija.results VALUES (9, 1783384736459848, 1741586663181, 'VN66SVWE', -3181008556196293949, '\x1c60bb6b2c1bbdc026509b3cc8dbd1cb977476b1b1cb15a9f4d4e1c0bc476b3f', '\x935afe2253f66602a50bdd2c7c80c1b21709f736b31c607c72549e2d592fb509', NULL, 4, 0, NULL, -1316431310589433050);
INSERT INTO picafija.results VALUES (10, 1783384743794904, 1741586702191, 'G0NNQSZN', -3181008556196293949, '\x3871037a3d9e6d7f0f1f222ea801dc50ec249de48155d2cf5b0ab0824d734d87', '\x3c0f32dbe7c29df315205c25a06c5c5c0a581943c4c276a635262e4e55792c50', NULL, 5, 0, NULL, -750089144398959167);
INSERT INTO picafija.results VALUES (11, 1783384783315021, 1741586703079, 'B0Q6PEBF', -3181008556196293949, '\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085', '\x0579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd8176', 1, 1, 0, NULL, -5369917542214394598);
INSERT INTO picafija.results VALUES (12, 1783384784410785, 1741586703786, 'N62MWTED', -3181008556196293949, '\x936801b61ab0715bc53eaf21409fc2472ef5dc2dea5c8f427b4939457e495e77', '\xc52d083c93eba40e6214955572ed94487d53dedb882bd502756314864e51e198', NULL, 6, 0, NULL, -7935031667975710255);
INSERT INTO picafija.results VALUES (13, 1783384785206528, 1741586705973, 'RDB16BJX', -3181008556196293949, '\xb7b3c5d92d72c08e822392db08316e0a983950d265c39b11f2c6e539228e4c7a', '\x3bccc12d4e61588f9bf2f8808ce57d301ef835b7eb6b2cef85f36e5070884857', 1, 1, 0, NULL, -2959190927864672570);
INSERT INTO picafija.results VALUES (14, 1783384787675312, 1741586706940, '4FX6A2ZY', -3181008556196293949, '\x29a319aedc22d58a65119234562b88a2b96cf3c812a8a1f5d26f06d6c7659e93', NULL, NULL, 6, 0, NULL, 7276161872656607698);
INSERT INTO picafija.results VALUES (15, 1783384788591620, 1741586708653, '7T5G8P8X', -3181008556196293949, '\x4445c37c763ac9b2765ee0858837ee42553f1ea56838f9152189f8f82dac9b64', '\xa7f13c7177c6ce91b92589dfafec630a9208457fa16b5a2952f10bf1efd9e92a', 1, 1, 0, NULL, 8666041455828829586);
INSERT INTO picafija.results VALUES (16, 1783384790717499, 1741586710797, 'A55ZMNZ1', -3181008556196293949, '\xaa3c3a1dc20a294f6f438961a9f152914417838205856380904de1d51a439089', '\xe4529105fa1e7d5f3aae1c1bddb7f625d67dbace43f37f2daa27af59755bd20c', 1, 1, 0, NULL, -3601409844898962187);
INSERT INTO picafija.results VALUES (17, 1783384792771676, 1741586712643, '8ZWPAWX1', -3181008556196293949, '\x44e13180ddd85745a7993cc7ef3debd2c44ad18d6ebb2d9d0a169840343af491', '\xae5b0360af96ee22c1c525200573be29d293b23d526c11923a8935142ada50eb', 1, 1, 0, NULL, 3803292364279691798);
INSERT INTO picafija.results VALUES (18, 1783384794428458, 1741586713920, '44JNJQCZ', -3181008556196293949, '\xae5b0360af96ee22c1c525200573be29d293b23d526c11923a8935142ada50eb', '\x44e13180ddd85745a7993cc7ef3debd2c44ad18d6ebb2d9d0a169840343af491', 1, 3, 0, NULL, -9105031429943291429);
INSERT INTO picafija.results VALUES (19, 1783384800797756, 1741586719735, 'PSHWKA2M', -3181008556196293949, '\x0cf26248977d48ac933e2369fac9ecb0dea058090778d871c06b9bd4691f3051', NULL, NULL, 6, 0, NULL, -8161508612765860989);
INSERT INTO picafija.results VALUES (20, 1783384819935454, 1741586738876, 'J51EH9QW', -3181008556196293949, '\x1a65309aff8956a8debd8e1fbd89b3f85fa5da105c9df05c378bd7710a511b45', '\xffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', 1, 3, 0, 'HJPJHMHH', -11645712737261237);
INSERT INTO picafija.results VALUES (21, 1783384823568535, 1741586742535, 'AP27S3ZS', -3181008556196293949, '\xe85266ff1bba38b7cd990185a174e96cd63dc8d9ca2969759d4fb95f922d5246', '\x57e6a4fbe42f1afacdc8592bf3f0a121274c3b25004868fb6f95fdc102c51b50', 1, 3, 2, 'JT695DG3', 8712483078466412025);
INSERT INTO picafija.results VALUES (22, 1783384827567147, 1741586746252, 'KV8GG2WH', -3181008556196293949, '\xfa6bb84b9fa5dce18a2873b519af5ddef87844b34ece3b4be2fde24e0b88fc19', '\xa7ed0c9a535286e886b609a42378fb2fb470944abcb7cf826a5098d4cf3c587f', 1, 3, 0, 'Y3V1NF0X', -1731777183802216003);
INSERT INTO picafija.results VALUES (23, 1783384842268838, 1741586761420, 'XJRJ2H97', -3181008556196293949, '\xab4ebd2703cadb0ff42b76b4c448c57e9757c62985bca9190bfc27c70a96079d', '\x4efefa46b233ff70cca2f8b81e9d7daf3dfa698850f3deda05d342e951a2d261', 1, 3, 0, '6AXHJ99G', -3282837771447295420);
INSERT INTO picafija.results VALUES (24, 1783384851554417, 1741586770068, 'BVZQ5MJ6', -3181008556196293949, '\x5edd359310a0f76143d176dbc489aa5ab913f0a88252f2e14ac1ebb89f488706', '\x7b9e140c7cd859ba879b051437fa13a8b27bd67b628d97bbf1ca39c62794ef07', 1, 3, 0, NULL, -5788914781107412244);
INSERT INTO picafija.results VALUES (25, 1783384853960951, 1741586772722, 'BKVZJNVQ', -3181008556196293949, '\x387ee1498bd4ba61354ab9fa8491b9a86c0ee65c2163a0ad88ee3977fb7828de', '\xffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', 1, 3, 0, NULL, -3594612733083984015);
INSERT INTO picafija.results VALUES (26, 1783384857206898, 1741586775283, '1QSAJF7R', -3181008556196293949, '\xd1c5741b555d7063250fd1840d14cba34e1cf313dee46136999d660e4e97c489', '\xbed7fb1dc17066866fdda028a7d1bacf23eac4d885480822b82abc92f084d41a', 1, 3, 0, NULL, 931129010759258889);
INSERT INTO picafija.results VALUES (27, 1783384858226926, 1741586776359, 'KC60CPH9', -3181008556196293949, '\xbea5d6bb294f9e3822ce4f66a9345d7264ebb47ec62cd7ec6084e48de7320b4c', '\xd87bb289b72c8af2471476c9cc9b2afe56095f7bcea2cad41a15c01307513934', 1, 3, 0, NULL, 1189070591788998703);
INSERT INTO picafija.results VALUES (28, 1783384859945121, 1741586777975, 'R25SAS05', -3181008556196293949, '\x6fc50dd821ac407b6cf64105294219c6a65f85cd33721ce84a468ef720cdaf2f', '\x491cbeabf74424b95c8fd8745d4e187ad5e650f6fe2cfab79d5b5be1ce342240', 1, 3, 1, NULL, 8293597378116275931);
INSERT INTO picafija.results VALUES (29, 1783384860981494, 1741586778615, '9KAJ9G8V', -3181008556196293949, '\x1125376f3582fd06e03b40497892f8ea937c3c713232525dd0b06a9a5ca4aadb', '\x0000000000000000000000000000000000000000000000000000000000000000', 2, 3, 11, NULL, 1101854905177679825);
INSERT INTO picafija.results VALUES (30, 1783384861794380, 1741586779267, '2NBNYDR4', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 2, 3, 2, NULL, 2976368750171937703);
INSERT INTO picafija.results VALUES (31, 1783384862833906, 1741586780388, '0MDRYSPD', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1, 3, 2, NULL, -5418676794076239599);
INSERT INTO picafija.results VALUES (32, 1783384863821039, 1741586781255, 'BJWYXQHH', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 2, 3, 2, NULL, -6017141913756856150);
INSERT INTO picafija.results VALUES (33, 1783384864935979, 1741586782329, '6M8152V9', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1, 3, 2, NULL, -1766326064107883536);
INSERT INTO picafija.results VALUES (34, 1783384865872917, 1741586783232, 'VKHKX2SF', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 2, 3, 2, NULL, -8592272745696439085);
INSERT INTO picafija.results VALUES (35, 1783384866566197, 1741586784031, 'S4N7VRGM', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1, 3, 2, NULL, -1710978338949510410);
INSERT INTO picafija.results VALUES (36, 1783384867877032, 1741586785329, '7E9133T5', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 2, 3, 2, NULL, -4828399071621859578);
INSERT INTO picafija.results VALUES (37, 1783384868925590, 1741586786294, 'YHD6ZPPE', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1, 3, 2, NULL, 4179876539333987692);
INSERT INTO picafija.results VALUES (38, 1783384869984323, 1741586787384, '04ANW3P7', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 2, 3, 2, NULL, 596479211495773935);
INSERT INTO picafija.results VALUES (39, 1783384871129252, 1741586788500, 'TFAQ6QT6', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1, 3, 2, NULL, 5948987076295558117);
INSERT INTO picafija.results VALUES (40, 1783384872154157, 1741586789402, '4Z1Z5ZBB', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 2, 3, 2, NULL, 8421640386922550200);
INSERT INTO picafija.results VALUES (41, 1783384873232548, 1741586790465, '09QAYZAF', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1, 3, 2, NULL, -7134087352310982472);
INSERT INTO picafija.results VALUES (42, 1783384874475618, 1741586791769, 'H6HNSDQ9', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 2, 3, 2, NULL, -272226255901267100);
INSERT INTO picafija.results VALUES (43, 1783384875652318, 1741586792841, 'JQB6Y0ZT', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1, 3, 2, NULL, 223930912684339404);
INSERT INTO picafija.results VALUES (44, 1783384876721397, 1741586793874, 'KP3CFYFM', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 2, 3, 2, NULL, -1783985704246727513);
INSERT INTO picafija.results VALUES (45, 1783384877672484, 1741586794899, 'QT71HRDA', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1, 3, 2, NULL, 2757703524609253342);
INSERT INTO picafija.results VALUES (46, 1783384879127592, 1741586796320, 'TAA649DY', -3181008556196293949, '\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', '\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 2, 3, 2, NULL, 4366042900460113765);


--
-- Data for Name: rooms; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.rooms VALUES (1783384842268838, 'XJRJ2H97', '\x08880e10880e1801280451fa50fdafb63442936a08364158484a393947', 4);
INSERT INTO picafija.rooms VALUES (1783384851554417, 'BVZQ5MJ6', '\x2080e0d489e45b51f3a2ca8a93118b8c', 4);
INSERT INTO picafija.rooms VALUES (1783384726087884, 'QVH59SVV', '\x20e8075198de68e4921e9428', 4);
INSERT INTO picafija.rooms VALUES (1783384853960951, 'BKVZJNVQ', '\x2080e0d489e45b510f359234e9c1ca23', 4);
INSERT INTO picafija.rooms VALUES (1783384729215025, 'TFX7E8KD', '\x2080e0d489e45b5136b12d5bb2d62305', 4);
INSERT INTO picafija.rooms VALUES (1783384857206898, '1QSAJF7R', '\x2080e0d489e45b51773316c993bc2c98', 4);
INSERT INTO picafija.rooms VALUES (1783384731133142, 'MMH39V1G', '\x18012080e0d489e45b51b71d3ab1a00a3aa1', 4);
INSERT INTO picafija.rooms VALUES (1783384732606570, '2A7V5JY4', '\x2080e0d489e45b517c2b334c8ccaf86c', 4);
INSERT INTO picafija.rooms VALUES (1783384858226926, 'KC60CPH9', '\x2080e0d489e45b5118ad7204deba6b8a', 4);
INSERT INTO picafija.rooms VALUES (1783384733770894, 'MBH3FE0K', '\x2080e0d489e45b51e86beee833cc1769', 4);
INSERT INTO picafija.rooms VALUES (1783384734406827, '82FQRQVQ', '\x10012080e0d489e45b5125ed15f6673cbf1b', 4);
INSERT INTO picafija.rooms VALUES (1783384859945121, 'R25SAS05', '\x083c107818012080e0d489e45b28035112631fe8206938425801', 4);
INSERT INTO picafija.rooms VALUES (1783384736459848, 'VN66SVWE', '\x08012080e0d489e45b51b04446ded6197486', 4);
INSERT INTO picafija.rooms VALUES (1783384860981494, '9KAJ9G8V', '\x083c107818012080e0d489e45b519f19373c0aafdaac5801', 4);
INSERT INTO picafija.rooms VALUES (1783384861794380, '2NBNYDR4', '\x083c107818012080e0d489e45b28025194df2e6a9184e3c85801', 4);
INSERT INTO picafija.rooms VALUES (1783384743794904, 'G0NNQSZN', '\x2080e0d489e45b5181e0128544b3bd4f', 4);
INSERT INTO picafija.rooms VALUES (1783384862833906, '0MDRYSPD', '\x083c107818012080e0d489e45b28025127d9f10e8cee9dcf5801', 4);
INSERT INTO picafija.rooms VALUES (1783384783315021, 'B0Q6PEBF', '\x2080e0d489e45b280251d27d76c55e7415ba', 4);
INSERT INTO picafija.rooms VALUES (1783384784410785, 'N62MWTED', '\x2080e0d489e45b28025115e625536dfb6a4e', 4);
INSERT INTO picafija.rooms VALUES (1783384863821039, 'BJWYXQHH', '\x083c107818012080e0d489e45b2802511198958cdf299b895801', 4);
INSERT INTO picafija.rooms VALUES (1783384864935979, '6M8152V9', '\x083c107818012080e0d489e45b2802510e2827bff9f1a1e05801', 4);
INSERT INTO picafija.rooms VALUES (1783384785206528, 'RDB16BJX', '\x2080e0d489e45b516e94d36b59a61c3660c527', 4);
INSERT INTO picafija.rooms VALUES (1783384787675312, '4FX6A2ZY', '\x2080e0d489e45b516b7ea32d083dedd3', 4);
INSERT INTO picafija.rooms VALUES (1783384865872917, 'VKHKX2SF', '\x083c107818012080e0d489e45b280251145fd7460354ca285801', 4);
INSERT INTO picafija.rooms VALUES (1783384866566197, 'S4N7VRGM', '\x083c107818012080e0d489e45b280251c96777b9764506e65801', 4);
INSERT INTO picafija.rooms VALUES (1783384788591620, '7T5G8P8X', '\x2080e0d489e45b51a88b1c53f87b79e6', 4);
INSERT INTO picafija.rooms VALUES (1783384867877032, '7E9133T5', '\x083c107818012080e0d489e45b280251fc0ced2650a03fed5801', 4);
INSERT INTO picafija.rooms VALUES (1783384790717499, 'A55ZMNZ1', '\x2080e0d489e45b5149e4329789714020', 4);
INSERT INTO picafija.rooms VALUES (1783384868925590, 'YHD6ZPPE', '\x083c107818012080e0d489e45b280251553751c891fbb2c75801', 4);
INSERT INTO picafija.rooms VALUES (1783384869984323, '04ANW3P7', '\x083c107818012080e0d489e45b280251258b6657dbfc2d005801', 4);
INSERT INTO picafija.rooms VALUES (1783384792771676, '8ZWPAWX1', '\x2080e0d489e45b5163799973b19bb7fa', 4);
INSERT INTO picafija.rooms VALUES (1783384871129252, 'TFAQ6QT6', '\x083c107818012080e0d489e45b2802511a293b1e4a64142e5801', 4);
INSERT INTO picafija.rooms VALUES (1783384794428458, '44JNJQCZ', '\x2080e0d489e45b3801516356a1e98145d6f9', 4);
INSERT INTO picafija.rooms VALUES (1783384795572455, 'D0KMVDN4', '\x2080e0d489e45b30013801510f28c5005c2e4178', 3);
INSERT INTO picafija.rooms VALUES (1783384872154157, '4Z1Z5ZBB', '\x083c107818012080e0d489e45b280251a283d836b92fd4905801', 4);
INSERT INTO picafija.rooms VALUES (1783384799174755, '0JNT6JEN', '\x2080e0d489e45b5162743b103e6e6c6b', 3);
INSERT INTO picafija.rooms VALUES (1783384873232548, '09QAYZAF', '\x083c107818012080e0d489e45b280251bc02a59036cb28b55801', 4);
INSERT INTO picafija.rooms VALUES (1783384800797756, 'PSHWKA2M', '\x2080e0d489e45b', 4);
INSERT INTO picafija.rooms VALUES (1783384802060324, 'HMBQ836C', '\x2080e0d489e45b', 2);
INSERT INTO picafija.rooms VALUES (1783384803291331, 'VNYMYVDD', '\x2080e0d489e45b', 1);
INSERT INTO picafija.rooms VALUES (1783384874475618, 'H6HNSDQ9', '\x083c107818012080e0d489e45b2802518736aa7bec55eaca5801', 4);
INSERT INTO picafija.rooms VALUES (1783384819935454, 'J51EH9QW', '\x08880e10880e18012804513eb6c83fa8159b7b609c186a08484a504a484d4848', 4);
INSERT INTO picafija.rooms VALUES (1783384823568535, 'AP27S3ZS', '\x08880e10880e180128045110e81c44e85a1c8258016a084a54363935444733', 4);
INSERT INTO picafija.rooms VALUES (1783384875652318, 'JQB6Y0ZT', '\x083c107818012080e0d489e45b2802514c20b7771089987c5801', 4);
INSERT INTO picafija.rooms VALUES (1783384824560776, 'BNB3QMAG', '\x08880e10880e1801280451464320fb2c23a6bc58016a084a54363935444733', 3);
INSERT INTO picafija.rooms VALUES (1783384827567147, 'KV8GG2WH', '\x08880e10880e180128045121374c84cc2088c36a08593356314e463058', 4);
INSERT INTO picafija.rooms VALUES (1783384876721397, 'KP3CFYFM', '\x083c107818012080e0d489e45b280251bb1c178ebaa741635801', 4);
INSERT INTO picafija.rooms VALUES (1783384877672484, 'QT71HRDA', '\x083c107818012080e0d489e45b2802513060b25c98bd25fe5801', 4);
INSERT INTO picafija.rooms VALUES (1783384879127592, 'TAA649DY', '\x083c107818012080e0d489e45b2802516a20ac1c71580ba25801', 4);
INSERT INTO picafija.rooms VALUES (1783384881023090, '1B8KKXJW', '\x2080e0d489e45b5154ab984b38c19b96', 1);
INSERT INTO picafija.rooms VALUES (1783384881325282, '900KE69C', '\x2080e0d489e45b51ff2be61e0e3d8080', 2);
INSERT INTO picafija.rooms VALUES (1783384881903843, '4E9TXYSK', '\x10880e2080e0d489e45b5164efb482b0679b91', 2);
INSERT INTO picafija.rooms VALUES (1783384882344168, 'DYAVVDQF', '\x2080e0d489e45b511f0546d1260d3ef9', 3);
INSERT INTO picafija.rooms VALUES (1783384883209451, 'ERC9F0ZZ', '\x08880e2080e0d489e45b5172a6d8f36c87e180', 3);
INSERT INTO picafija.rooms VALUES (1783384884070512, '15GEQJGM', '\x18012080e0d489e45b51bb2bbfc53a2e82a7', 3);
INSERT INTO picafija.rooms VALUES (1783384884945040, 'EKHSJ9G3', '\x2080e0d489e45b510256d5e3ed38c50c608520', 3);
INSERT INTO picafija.rooms VALUES (1783384885833800, 'EP4THANF', '\x08880e10880e18012080e0d489e45b280351de2e92f226e3c5035801', 3);
INSERT INTO picafija.rooms VALUES (1783384886580373, 'WHZCEMEM', '\x2080e0d489e45b5195cfa673f05539e6', 3);
INSERT INTO picafija.rooms VALUES (1783384887527502, 'RFJGS4V9', '\x2080e0d489e45b51a486213166ea8b05', 3);
INSERT INTO picafija.rooms VALUES (1783384888362041, 'S2K0C5SS', '\x2080e0d489e45b28025100fd2a506aae52a9', 3);
INSERT INTO picafija.rooms VALUES (1783384889308379, 'ZP079TR6', '\x08d80410d8042080e0d489e45b2801512ecd042af67e7053', 1);


--
-- Data for Name: seats; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.seats VALUES ('\xd91365173dece601721c7808fedd8f05848b3cfc2edae23250d923e9da485847', 1783384726087884);
INSERT INTO picafija.seats VALUES ('\x9d83a215d49b60ce982f74028e2ecd1276ed8a5720e54f5f36b10fe45522d372', 1783384729215025);
INSERT INTO picafija.seats VALUES ('\x7bccf19a3b738de08a97c8407a3896b879c385c150b8ada81c035b205959a212', 1783384729215025);
INSERT INTO picafija.seats VALUES ('\x1eb0d8abb74f68026781cd6c4d30223aeb3fb146a47f376cdfc6c350d9dc9be1', 1783384731133142);
INSERT INTO picafija.seats VALUES ('\xc0e930bf5830ef56d524d9756d5ae93fca6a26a606a55ce617badd8f09aa4650', 1783384731133142);
INSERT INTO picafija.seats VALUES ('\x5a56e201130232272df0a7d6ca0e9715cd336f304fc604140e3e6d7e22f86dec', 1783384732606570);
INSERT INTO picafija.seats VALUES ('\x623bd7c7bb82d61cc8c138d73d8ac2f30531e78519c0ff9dee91f0604b6a0d40', 1783384732606570);
INSERT INTO picafija.seats VALUES ('\xad4b0deeb18a0116baf083e6a25e5247b35d3b29fd08a00031a1dd260ed0b17d', 1783384733770894);
INSERT INTO picafija.seats VALUES ('\x958613229a4c8937f49867d387546967b83c6404b54d7a87bb487234dbbe713f', 1783384734406827);
INSERT INTO picafija.seats VALUES ('\xfa2cef582bba95d6b432ea31325acda1275114d52d181f37252c095318af250b', 1783384734406827);
INSERT INTO picafija.seats VALUES ('\x1c60bb6b2c1bbdc026509b3cc8dbd1cb977476b1b1cb15a9f4d4e1c0bc476b3f', 1783384736459848);
INSERT INTO picafija.seats VALUES ('\x935afe2253f66602a50bdd2c7c80c1b21709f736b31c607c72549e2d592fb509', 1783384736459848);
INSERT INTO picafija.seats VALUES ('\x3871037a3d9e6d7f0f1f222ea801dc50ec249de48155d2cf5b0ab0824d734d87', 1783384743794904);
INSERT INTO picafija.seats VALUES ('\x3c0f32dbe7c29df315205c25a06c5c5c0a581943c4c276a635262e4e55792c50', 1783384743794904);
INSERT INTO picafija.seats VALUES ('\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085', 1783384783315021);
INSERT INTO picafija.seats VALUES ('\x0579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd8176', 1783384783315021);
INSERT INTO picafija.seats VALUES ('\x936801b61ab0715bc53eaf21409fc2472ef5dc2dea5c8f427b4939457e495e77', 1783384784410785);
INSERT INTO picafija.seats VALUES ('\xc52d083c93eba40e6214955572ed94487d53dedb882bd502756314864e51e198', 1783384784410785);
INSERT INTO picafija.seats VALUES ('\xb7b3c5d92d72c08e822392db08316e0a983950d265c39b11f2c6e539228e4c7a', 1783384785206528);
INSERT INTO picafija.seats VALUES ('\x3bccc12d4e61588f9bf2f8808ce57d301ef835b7eb6b2cef85f36e5070884857', 1783384785206528);
INSERT INTO picafija.seats VALUES ('\x29a319aedc22d58a65119234562b88a2b96cf3c812a8a1f5d26f06d6c7659e93', 1783384787675312);
INSERT INTO picafija.seats VALUES ('\x4445c37c763ac9b2765ee0858837ee42553f1ea56838f9152189f8f82dac9b64', 1783384788591620);
INSERT INTO picafija.seats VALUES ('\xa7f13c7177c6ce91b92589dfafec630a9208457fa16b5a2952f10bf1efd9e92a', 1783384788591620);
INSERT INTO picafija.seats VALUES ('\xaa3c3a1dc20a294f6f438961a9f152914417838205856380904de1d51a439089', 1783384790717499);
INSERT INTO picafija.seats VALUES ('\xe4529105fa1e7d5f3aae1c1bddb7f625d67dbace43f37f2daa27af59755bd20c', 1783384790717499);
INSERT INTO picafija.seats VALUES ('\x44e13180ddd85745a7993cc7ef3debd2c44ad18d6ebb2d9d0a169840343af491', 1783384792771676);
INSERT INTO picafija.seats VALUES ('\xae5b0360af96ee22c1c525200573be29d293b23d526c11923a8935142ada50eb', 1783384792771676);
INSERT INTO picafija.seats VALUES ('\xae5b0360af96ee22c1c525200573be29d293b23d526c11923a8935142ada50eb', 1783384794428458);
INSERT INTO picafija.seats VALUES ('\x44e13180ddd85745a7993cc7ef3debd2c44ad18d6ebb2d9d0a169840343af491', 1783384794428458);
INSERT INTO picafija.seats VALUES ('\x44e13180ddd85745a7993cc7ef3debd2c44ad18d6ebb2d9d0a169840343af491', 1783384795572455);
INSERT INTO picafija.seats VALUES ('\xae5b0360af96ee22c1c525200573be29d293b23d526c11923a8935142ada50eb', 1783384795572455);
INSERT INTO picafija.seats VALUES ('\xb06d3e5963ca5623d5b269bdd6b54148a6a25c988ffc1bae2df9c99531bedf65', 1783384799174755);
INSERT INTO picafija.seats VALUES ('\x73b9aed8853387f0034ab6bbb087f9e7804111cc99065105dfcb09f69b5849a1', 1783384799174755);
INSERT INTO picafija.seats VALUES ('\x0cf26248977d48ac933e2369fac9ecb0dea058090778d871c06b9bd4691f3051', 1783384800797756);
INSERT INTO picafija.seats VALUES ('\xef5c8ca22de96a69567abb4ca628f1516a7af9555bebfafafa75b700451ecdc3', 1783384802060324);
INSERT INTO picafija.seats VALUES ('\x2c023d37fc3fe28eb4c291a82dbbcdbc80e52fea80b69fe76e8ea695df12d1c8', 1783384802060324);
INSERT INTO picafija.seats VALUES ('\x22fd5c8d6040c2468b4a975c2b987dc5d46fb6860daba24e37a0747e1768b077', 1783384803291331);
INSERT INTO picafija.seats VALUES ('\x1a65309aff8956a8debd8e1fbd89b3f85fa5da105c9df05c378bd7710a511b45', 1783384819935454);
INSERT INTO picafija.seats VALUES ('\xe85266ff1bba38b7cd990185a174e96cd63dc8d9ca2969759d4fb95f922d5246', 1783384823568535);
INSERT INTO picafija.seats VALUES ('\x57e6a4fbe42f1afacdc8592bf3f0a121274c3b25004868fb6f95fdc102c51b50', 1783384823568535);
INSERT INTO picafija.seats VALUES ('\x57e6a4fbe42f1afacdc8592bf3f0a121274c3b25004868fb6f95fdc102c51b50', 1783384824560776);
INSERT INTO picafija.seats VALUES ('\xe85266ff1bba38b7cd990185a174e96cd63dc8d9ca2969759d4fb95f922d5246', 1783384824560776);
INSERT INTO picafija.seats VALUES ('\xfa6bb84b9fa5dce18a2873b519af5ddef87844b34ece3b4be2fde24e0b88fc19', 1783384827567147);
INSERT INTO picafija.seats VALUES ('\xa7ed0c9a535286e886b609a42378fb2fb470944abcb7cf826a5098d4cf3c587f', 1783384827567147);
INSERT INTO picafija.seats VALUES ('\xab4ebd2703cadb0ff42b76b4c448c57e9757c62985bca9190bfc27c70a96079d', 1783384842268838);
INSERT INTO picafija.seats VALUES ('\x4efefa46b233ff70cca2f8b81e9d7daf3dfa698850f3deda05d342e951a2d261', 1783384842268838);
INSERT INTO picafija.seats VALUES ('\x5edd359310a0f76143d176dbc489aa5ab913f0a88252f2e14ac1ebb89f488706', 1783384851554417);
INSERT INTO picafija.seats VALUES ('\x7b9e140c7cd859ba879b051437fa13a8b27bd67b628d97bbf1ca39c62794ef07', 1783384851554417);
INSERT INTO picafija.seats VALUES ('\x387ee1498bd4ba61354ab9fa8491b9a86c0ee65c2163a0ad88ee3977fb7828de', 1783384853960951);
INSERT INTO picafija.seats VALUES ('\xd1c5741b555d7063250fd1840d14cba34e1cf313dee46136999d660e4e97c489', 1783384857206898);
INSERT INTO picafija.seats VALUES ('\xbed7fb1dc17066866fdda028a7d1bacf23eac4d885480822b82abc92f084d41a', 1783384857206898);
INSERT INTO picafija.seats VALUES ('\xbea5d6bb294f9e3822ce4f66a9345d7264ebb47ec62cd7ec6084e48de7320b4c', 1783384858226926);
INSERT INTO picafija.seats VALUES ('\xd87bb289b72c8af2471476c9cc9b2afe56095f7bcea2cad41a15c01307513934', 1783384858226926);
INSERT INTO picafija.seats VALUES ('\x6fc50dd821ac407b6cf64105294219c6a65f85cd33721ce84a468ef720cdaf2f', 1783384859945121);
INSERT INTO picafija.seats VALUES ('\x491cbeabf74424b95c8fd8745d4e187ad5e650f6fe2cfab79d5b5be1ce342240', 1783384859945121);
INSERT INTO picafija.seats VALUES ('\x1125376f3582fd06e03b40497892f8ea937c3c713232525dd0b06a9a5ca4aadb', 1783384860981494);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384861794380);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384861794380);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384862833906);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384862833906);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384863821039);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384863821039);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384864935979);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384864935979);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384865872917);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384865872917);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384866566197);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384866566197);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384867877032);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384867877032);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384868925590);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384868925590);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384869984323);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384869984323);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384871129252);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384871129252);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384872154157);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384872154157);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384873232548);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384873232548);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384874475618);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384874475618);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384875652318);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384875652318);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384876721397);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384876721397);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384877672484);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384877672484);
INSERT INTO picafija.seats VALUES ('\xa7fc1cf67242b79c3ccbf374b31f7913f154d0c99479fe73a378430056df0028', 1783384879127592);
INSERT INTO picafija.seats VALUES ('\x56dcfa63cd628daad242a4649c5738c5f15cde497015193eec658773ede694a4', 1783384879127592);
INSERT INTO picafija.seats VALUES ('\x575624fd230878613ba234fb402a3db0fa3b8868e10039f16ebb82378e4fef29', 1783384881023090);
INSERT INTO picafija.seats VALUES ('\x0944ae18165ef242f0fad2099b4844ee74373b5ade32d59980795f18bd571e19', 1783384881325282);
INSERT INTO picafija.seats VALUES ('\x85ee0a6ac243160fb5ae1735485cdf9613f7ccd479f164cb17d77d4eed0f4465', 1783384881325282);
INSERT INTO picafija.seats VALUES ('\x93d51f9c5758e67396d6f2a9d94c2109ced0b034701ea0fa105f44c8780e98e4', 1783384881903843);
INSERT INTO picafija.seats VALUES ('\xf9472bf1c2f6c9ec1c02ce309820d8eaac9dca9f12f86d333cb931b52c50b616', 1783384881903843);
INSERT INTO picafija.seats VALUES ('\xd3e80bb998838d588d651aeafc46cc10ca1cc8d2fa520f45fab0199470c3f696', 1783384882344168);
INSERT INTO picafija.seats VALUES ('\x39ccba8f30af7d90ca2cfeb53a3bb54475b1f23e377b04d3f63235e32f56c737', 1783384882344168);
INSERT INTO picafija.seats VALUES ('\x1e6176ae7a18645df511ab0be5c3681e11285a5aecebb3d5a7c3ff987bd56fda', 1783384883209451);
INSERT INTO picafija.seats VALUES ('\xc18d7b75fcef3b8fbdd4101eb12a5c12393ed056ce6f6d44189fc00534df4830', 1783384883209451);
INSERT INTO picafija.seats VALUES ('\x4138578cd6e84bddae5c92bb6fac4ce2933f251bbce9389dd453e5dd6d3cbc43', 1783384884070512);
INSERT INTO picafija.seats VALUES ('\x2a1702355c224e4b427bc0e36ffe0abe329ca3e934f61e177fbd70bb6361cf1d', 1783384884070512);
INSERT INTO picafija.seats VALUES ('\x6aec9b162c5471b8d0ab2a429d71f5a14667378f21d714c51aed48f75bf48396', 1783384884945040);
INSERT INTO picafija.seats VALUES ('\xc2d27b5adf002974071ace4db89890ad1de4fd7b3f49f383260381476f388058', 1783384884945040);
INSERT INTO picafija.seats VALUES ('\x4f0f2e3c3b4836fecea557d514e22ff3397be6d81554000319d551bbb9ae26f2', 1783384885833800);
INSERT INTO picafija.seats VALUES ('\x45ca71aa082d5a3fa0b92918f31f2ff0ecf912d6ac34b3d32386ac480bdb2c20', 1783384885833800);
INSERT INTO picafija.seats VALUES ('\x516d54d3c3e45e9cd98f80cc436028e2c125b61ad0e41e1b960ffc83f01ca51c', 1783384886580373);
INSERT INTO picafija.seats VALUES ('\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085', 1783384887527502);
INSERT INTO picafija.seats VALUES ('\x0579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd8176', 1783384887527502);
INSERT INTO picafija.seats VALUES ('\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085', 1783384888362041);
INSERT INTO picafija.seats VALUES ('\xb36e9f4e731838b0a63588949916d61340d6f6847b66938a9191ab48279c5379', 1783384888362041);
INSERT INTO picafija.seats VALUES ('\x9ff35ef6bb03b22513cda6e084643d716e798f3ccbb87c5d4ea99bd9ff2f3af4', 1783384889308379);


--
-- Data for Name: seeks; Type: TABLE DATA; Schema: picafija; Owner: -
--



--
-- Data for Name: tickets; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.tickets VALUES (1783384783315021, 'final-año', '\x0a110a06746f726e656f1207426f676f74c3a10a0a0a05726f756e64120133', -6296413323522038498);
INSERT INTO picafija.tickets VALUES (1783384784410785, 'called-off', '\x', 1483268121260840011);
INSERT INTO picafija.tickets VALUES (1783384861794380, 'ladder-1', '\x', -6261689572423796404);
INSERT INTO picafija.tickets VALUES (1783384862833906, 'ladder-2', '\x', -7800144213905311293);
INSERT INTO picafija.tickets VALUES (1783384863821039, 'ladder-3', '\x', 5264837564730732960);
INSERT INTO picafija.tickets VALUES (1783384864935979, 'ladder-4', '\x', -8861591283125164420);
INSERT INTO picafija.tickets VALUES (1783384865872917, 'ladder-5', '\x', 8776647693640855980);
INSERT INTO picafija.tickets VALUES (1783384866566197, 'ladder-6', '\x', 7169965409251902900);
INSERT INTO picafija.tickets VALUES (1783384867877032, 'ladder-7', '\x', 3826823329441182995);
INSERT INTO picafija.tickets VALUES (1783384868925590, 'ladder-8', '\x', -2457854149579814245);
INSERT INTO picafija.tickets VALUES (1783384869984323, 'ladder-9', '\x', -4623023164707882268);
INSERT INTO picafija.tickets VALUES (1783384871129252, 'ladder-10', '\x', -2134845558351295843);
INSERT INTO picafija.tickets VALUES (1783384872154157, 'ladder-11', '\x', 2079802790748152605);
INSERT INTO picafija.tickets VALUES (1783384873232548, 'ladder-12', '\x', 3892685805471199105);
INSERT INTO picafija.tickets VALUES (1783384874475618, 'ladder-13', '\x', 159572773416074688);
INSERT INTO picafija.tickets VALUES (1783384875652318, 'ladder-14', '\x', -3997782202608522075);
INSERT INTO picafija.tickets VALUES (1783384876721397, 'ladder-15', '\x', -7415987343130554036);
INSERT INTO picafija.tickets VALUES (1783384877672484, 'ladder-16', '\x', 4799920318677512918);
INSERT INTO picafija.tickets VALUES (1783384879127592, 'ladder-17', '\x', 2346025337541116337);
INSERT INTO picafija.tickets VALUES (1783384888362041, 'semi-final', '\x0a0a0a05726f756e64120132', 5727949065301789105);


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.tokens VALUES ('\x9834827150396d6abca4314906b7d304501e6b01517110b4d9c95e1e6215db58', '\x73b9aed8853387f0034ab6bbb087f9e7804111cc99065105dfcb09f69b5849a1', 1741586715643, NULL);
INSERT INTO picafija.tokens VALUES ('\x73b9aed8853387f0034ab6bbb087f9e7804111cc99065105dfcb09f69b5849a1', NULL, NULL, NULL);
INSERT INTO picafija.tokens VALUES ('\x086fa35905137f133ed36b07f49606aee8241cdbc1ae4594867ca296057d4773', '\x73b9aed8853387f0034ab6bbb087f9e7804111cc99065105dfcb09f69b5849a1', 1741586716229, NULL);
INSERT INTO picafija.tokens VALUES ('\x02ed3b76ec91c8dd90c09113896547d711e3aaee40702a1bb241ed404c67dc2c', '\xb06d3e5963ca5623d5b269bdd6b54148a6a25c988ffc1bae2df9c99531bedf65', 1741586717683, 'robot');
INSERT INTO picafija.tokens VALUES ('\xf10773c037a1de20ac8ac12502249b2067345b0f48bb2742ed5e30963c7c6d43', '\xe96b26e74a5fcba89539e9ae92344c5af9f9b5b752c2a40fc0397dbe28c05e0f', NULL, NULL);
INSERT INTO picafija.tokens VALUES ('\x31f4a768e71f6f1ee5c124ec228cd6662b2bca6137d2fa298ee705446bd35791', '\xfbfadbeb9e7c0f5f37ae744763c30e86ec5a6c969041ca3bd552c0cf59a229d1', NULL, NULL);
INSERT INTO picafija.tokens VALUES ('\xc50261f78766eba65368e94aafe084d737e4b75ef7bc8f97506b85b3d0866b07', '\x11482d16f761e19472b34ef786c96d2ec21b3a497a153e05a2ebbc527adf62ca', NULL, NULL);


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.tournaments VALUES (1783384819281046, 'HJPJHMHH', '\x0a05456e646564100120880e28880e3001389c1850015897d3a2f5d732', '\xbed4ea388fe8d34c9ebb0e935c54c64bb35abde8126a5893695f02c7c3a0baed', '\xac4ef3eb3e255d10b071cab14173219c91bd88d95220a0e228e0045394db73f7', true, 3, 2, 1741586739437);
INSERT INTO picafija.tournaments VALUES (1783384823081174, 'JT695DG3', '\x0a0752756e6e696e67100220880e28880e30014001500158aaf0a2f5d732', NULL, NULL, true, 2, 2, NULL);
INSERT INTO picafija.tournaments VALUES (1783384826768448, 'Y3V1NF0X', '\x0a0b456e646564206172656e61180a20880e28880e300158ae8ca3f5d732', '\xed6c17a38009e2f1a9ac71172dab63472dd82ccfbca239c5e1388ac0dec95f1a', NULL, false, 3, 2, 1741586756790);
INSERT INTO picafija.tournaments VALUES (1783384840362183, '6AXHJ99G', '\x0a0d52756e6e696e67206172656e611880a30520880e28880e30015896f4a3f5d732', NULL, NULL, false, 2, 2, NULL);
INSERT INTO picafija.tournaments VALUES (1783384846320844, 'WGGP3NA3', '\x0a0943616e63656c6c656418880e20880e28880e3001500158aba1a4f5d732', '\x2efa20334574c5294db2e5c4034898dab972974f4d3d5e0516f670b8c2bb0418', NULL, true, 4, 1, 1741586765260);
INSERT INTO picafija.tournaments VALUES (1783384849812729, 'EKJD5H9X', '\x100120880e28880e30014880b3a592d83258e9bba4f5d732', '\x4b4ce898ada60d31b5bdbc9680ee199f3e5ca10f085af03cbb4fa7742cb440ca', NULL, false, 1, 1, NULL);


--
-- Data for Name: unfinished; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.unfinished VALUES (1783384795572455, '\x44e13180ddd85745a7993cc7ef3debd2c44ad18d6ebb2d9d0a169840343af491');
INSERT INTO picafija.unfinished VALUES (1783384795572455, '\xae5b0360af96ee22c1c525200573be29d293b23d526c11923a8935142ada50eb');
INSERT INTO picafija.unfinished VALUES (1783384799174755, '\xb06d3e5963ca5623d5b269bdd6b54148a6a25c988ffc1bae2df9c99531bedf65');
INSERT INTO picafija.unfinished VALUES (1783384799174755, '\x73b9aed8853387f0034ab6bbb087f9e7804111cc99065105dfcb09f69b5849a1');
INSERT INTO picafija.unfinished VALUES (1783384802060324, '\xef5c8ca22de96a69567abb4ca628f1516a7af9555bebfafafa75b700451ecdc3');
INSERT INTO picafija.unfinished VALUES (1783384802060324, '\x2c023d37fc3fe28eb4c291a82dbbcdbc80e52fea80b69fe76e8ea695df12d1c8');
INSERT INTO picafija.unfinished VALUES (1783384803291331, '\x22fd5c8d6040c2468b4a975c2b987dc5d46fb6860daba24e37a0747e1768b077');
INSERT INTO picafija.unfinished VALUES (1783384803291331, '\xc3ae9bf9f29cb8dcf175606458962c04c2339466578c95c300125215b86eeb8a');
INSERT INTO picafija.unfinished VALUES (1783384824560776, '\x57e6a4fbe42f1afacdc8592bf3f0a121274c3b25004868fb6f95fdc102c51b50');
INSERT INTO picafija.unfinished VALUES (1783384824560776, '\xe85266ff1bba38b7cd990185a174e96cd63dc8d9ca2969759d4fb95f922d5246');
INSERT INTO picafija.unfinished VALUES (1783384881023090, '\x575624fd230878613ba234fb402a3db0fa3b8868e10039f16ebb82378e4fef29');
INSERT INTO picafija.unfinished VALUES (1783384881325282, '\x0944ae18165ef242f0fad2099b4844ee74373b5ade32d59980795f18bd571e19');
INSERT INTO picafija.unfinished VALUES (1783384881325282, '\x85ee0a6ac243160fb5ae1735485cdf9613f7ccd479f164cb17d77d4eed0f4465');
INSERT INTO picafija.unfinished VALUES (1783384881903843, '\x93d51f9c5758e67396d6f2a9d94c2109ced0b034701ea0fa105f44c8780e98e4');
INSERT INTO picafija.unfinished VALUES (1783384881903843, '\xf9472bf1c2f6c9ec1c02ce309820d8eaac9dca9f12f86d333cb931b52c50b616');
INSERT INTO picafija.unfinished VALUES (1783384882344168, '\xd3e80bb998838d588d651aeafc46cc10ca1cc8d2fa520f45fab0199470c3f696');
INSERT INTO picafija.unfinished VALUES (1783384882344168, '\x39ccba8f30af7d90ca2cfeb53a3bb54475b1f23e377b04d3f63235e32f56c737');
INSERT INTO picafija.unfinished VALUES (1783384883209451, '\x1e6176ae7a18645df511ab0be5c3681e11285a5aecebb3d5a7c3ff987bd56fda');
INSERT INTO picafija.unfinished VALUES (1783384883209451, '\xc18d7b75fcef3b8fbdd4101eb12a5c12393ed056ce6f6d44189fc00534df4830');
INSERT INTO picafija.unfinished VALUES (1783384884070512, '\x4138578cd6e84bddae5c92bb6fac4ce2933f251bbce9389dd453e5dd6d3cbc43');
INSERT INTO picafija.unfinished VALUES (1783384884070512, '\x2a1702355c224e4b427bc0e36ffe0abe329ca3e934f61e177fbd70bb6361cf1d');
INSERT INTO picafija.unfinished VALUES (1783384884945040, '\x6aec9b162c5471b8d0ab2a429d71f5a14667378f21d714c51aed48f75bf48396');
INSERT INTO picafija.unfinished VALUES (1783384884945040, '\xc2d27b5adf002974071ace4db89890ad1de4fd7b3f49f383260381476f388058');
INSERT INTO picafija.unfinished VALUES (1783384885833800, '\x4f0f2e3c3b4836fecea557d514e22ff3397be6d81554000319d551bbb9ae26f2');
INSERT INTO picafija.unfinished VALUES (1783384885833800, '\x45ca71aa082d5a3fa0b92918f31f2ff0ecf912d6ac34b3d32386ac480bdb2c20');
INSERT INTO picafija.unfinished VALUES (1783384886580373, '\x516d54d3c3e45e9cd98f80cc436028e2c125b61ad0e41e1b960ffc83f01ca51c');
INSERT INTO picafija.unfinished VALUES (1783384887527502, '\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085');
INSERT INTO picafija.unfinished VALUES (1783384887527502, '\x0579e4a45d411fbdb8ec1c293981709f3dae5c7eca971274e96461bb06cd8176');
INSERT INTO picafija.unfinished VALUES (1783384888362041, '\x8a09f64fbad020a5d4adf32dc5e7ad66c62e25ff748813dfdb9573d2af2bd085');
INSERT INTO picafija.unfinished VALUES (1783384888362041, '\xb36e9f4e731838b0a63588949916d61340d6f6847b66938a9191ab48279c5379');
INSERT INTO picafija.unfinished VALUES (1783384889308379, '\x9ff35ef6bb03b22513cda6e084643d716e798f3ccbb87c5d4ea99bd9ff2f3af4');


--
-- Data for Name: uptime; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.uptime VALUES (1741586910358, 0, 1, 0);


--
-- Data for Name: version; Type: TABLE DATA; Schema: picafija; Owner: -
--

INSERT INTO picafija.version VALUES (2);


--
-- Name: format_1_seen_at; Type: SEQUENCE SET; Schema: picafija; Owner: -
--

SELECT pg_catalog.setval('picafija.format_1_seen_at', 1, false);


--
-- Name: results_position_seq; Type: SEQUENCE SET; Schema: picafija; Owner: -
--

SELECT pg_catalog.setval('picafija.results_position_seq', 46, true);


--
-- Name: rooms_id_seq; Type: SEQUENCE SET; Schema: picafija; Owner: -
--

SELECT pg_catalog.setval('picafija.rooms_id_seq', 1, false);


--
-- Name: alarms alarms_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.alarms
    ADD CONSTRAINT alarms_pkey PRIMARY KEY (room);


--
-- Name: board_counts board_counts_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.board_counts
    ADD CONSTRAINT board_counts_pkey PRIMARY KEY (points);


--
-- Name: challenges challenges_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (room);


--
-- Name: consumers consumers_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.consumers
    ADD CONSTRAINT consumers_pkey PRIMARY KEY (name);


--
-- Name: counters counters_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name);


--
-- Name: delivery_failures delivery_failures_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.delivery_failures
    ADD CONSTRAINT delivery_failures_pkey PRIMARY KEY (consumer);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament, number);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (room, seq);


--
-- Name: heads heads_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.heads
    ADD CONSTRAINT heads_pkey PRIMARY KEY (room);


--
-- Name: histories histories_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.histories
    ADD CONSTRAINT histories_pkey PRIMARY KEY (number);


--
-- Name: listings listings_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (room);


--
-- Name: meetings meetings_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.meetings
    ADD CONSTRAINT meetings_pkey PRIMARY KEY (pair);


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
-- Name: profiles profiles_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (player);


--
-- Name: public_matches public_matches_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.public_matches
    ADD CONSTRAINT public_matches_pkey PRIMARY KEY (room);


--
-- Name: puzzle_secrets puzzle_secrets_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.puzzle_secrets
    ADD CONSTRAINT puzzle_secrets_pkey PRIMARY KEY (day);


--
-- Name: puzzles puzzles_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (player, day);


--
-- Name: rating_changes rating_changes_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (room);


--
-- Name: requests requests_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (request);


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
-- Name: seeks seeks_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.seeks
    ADD CONSTRAINT seeks_pkey PRIMARY KEY (id);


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
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (token);


--
-- Name: tournaments tournaments_code_key; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.tournaments
    ADD CONSTRAINT tournaments_code_key UNIQUE (code);


--
-- Name: tournaments tournaments_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);


--
-- Name: tournaments tournaments_request_key; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.tournaments
    ADD CONSTRAINT tournaments_request_key UNIQUE (request);


--
-- Name: unfinished unfinished_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.unfinished
    ADD CONSTRAINT unfinished_pkey PRIMARY KEY (room, player);


--
-- Name: uptime uptime_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (id);


--
-- Name: version version_pkey; Type: CONSTRAINT; Schema: picafija; Owner: -
--

ALTER TABLE ONLY picafija.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (number);


--
-- Name: alarms_clock_since_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX alarms_clock_since_idx ON picafija.alarms USING btree (clock_since) WHERE (clock_since IS NOT NULL);


--
-- Name: alarms_due_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX alarms_due_idx ON picafija.alarms USING btree (due);


--
-- Name: challenges_opponent_sent_at_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX challenges_opponent_sent_at_idx ON picafija.challenges USING btree (opponent, sent_at);


--
-- Name: entrants_player_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX entrants_player_idx ON picafija.entrants USING btree (player);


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
-- Name: meetings_since_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX meetings_since_idx ON picafija.meetings USING btree (since);


--
-- Name: notices_sent_at_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX notices_sent_at_idx ON picafija.notices USING btree (sent_at);


--
-- Name: passes_room_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX passes_room_idx ON picafija.passes USING btree (room);


--
-- Name: profiles_board_score_player_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX profiles_board_score_player_idx ON picafija.profiles USING btree (board_score, player) WHERE (board_score IS NOT NULL);


--
-- Name: profiles_board_until_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX profiles_board_until_idx ON picafija.profiles USING btree (board_until) WHERE (board_until IS NOT NULL);


--
-- Name: profiles_sweep_at_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX profiles_sweep_at_idx ON picafija.profiles USING btree (sweep_at) WHERE (sweep_at IS NOT NULL);


--
-- Name: puzzles_day_ending_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX puzzles_day_ending_idx ON picafija.puzzles USING btree (day, ending) WHERE (ending IS NOT NULL);


--
-- Name: requests_room_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX requests_room_idx ON picafija.requests USING btree (room);


--
-- Name: results_room_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX results_room_idx ON picafija.results USING btree (room);


--
-- Name: rooms_phase_id_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX rooms_phase_id_idx ON picafija.rooms USING btree (phase, id);


--
-- Name: seats_room_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX seats_room_idx ON picafija.seats USING btree (room);


--
-- Name: tokens_player_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX tokens_player_idx ON picafija.tokens USING btree (player);


--
-- Name: tournaments_ended_at_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX tournaments_ended_at_idx ON picafija.tournaments USING btree (ended_at);


--
-- Name: tournaments_id_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX tournaments_id_idx ON picafija.tournaments USING btree (id) WHERE is_listed;


--
-- Name: tournaments_organiser_ended_at_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX tournaments_organiser_ended_at_idx ON picafija.tournaments USING btree (organiser, ended_at);


--
-- Name: unfinished_player_room_idx; Type: INDEX; Schema: picafija; Owner: -
--

CREATE INDEX unfinished_player_room_idx ON picafija.unfinished USING btree (player, room);


--
-- Name: results in_order; Type: TRIGGER; Schema: picafija; Owner: -
--

CREATE TRIGGER in_order BEFORE INSERT ON picafija.results FOR EACH STATEMENT EXECUTE FUNCTION picafija.order_results();


--
-- Name: uptime while_format_1_runs; Type: TRIGGER; Schema: picafija; Owner: -
--

CREATE TRIGGER while_format_1_runs BEFORE UPDATE ON picafija.uptime FOR EACH ROW EXECUTE FUNCTION picafija.hold_clocks_for_format_1();


--
-- PostgreSQL database dump complete
--


