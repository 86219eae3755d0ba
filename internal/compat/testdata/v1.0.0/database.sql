SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.delivery_id(event_id text, endpoint_id text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN (('dlv_'::text || substr(event_id, 5, 13)) || substr(encode(sha256(((event_id || endpoint_id))::bytea), 'hex'::text), 1, 13));
CREATE FUNCTION public.refuse_rewrite() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation';
END $$;
CREATE FUNCTION public.refuse_unbalanced() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM added GROUP BY deposit_id, currency HAVING sum(amount) <> 0) THEN
        RAISE EXCEPTION 'a credit''s entries must sum to zero' USING ERRCODE = 'integrity_constraint_violation';
    END IF;
    RETURN NULL;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.api_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    role text NOT NULL,
    secret_hash bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT api_keys_role_check CHECK ((role = ANY (ARRAY['app'::text, 'operator'::text])))
);
CREATE TABLE public.console_sessions (
    token_hash text NOT NULL COLLATE pg_catalog."C",
    data bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.credits (
    deposit_id text NOT NULL COLLATE pg_catalog."C",
    provider_id text NOT NULL COLLATE pg_catalog."C",
    payment_id text NOT NULL COLLATE pg_catalog."C",
    inbox_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.deliveries (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    endpoint_id text NOT NULL COLLATE pg_catalog."C",
    event_id text NOT NULL COLLATE pg_catalog."C",
    status text DEFAULT 'pending'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    leased boolean DEFAULT false NOT NULL,
    CONSTRAINT deliveries_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'delivered'::text, 'failed'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.02');
CREATE TABLE public.delivery_attempts (
    delivery_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    started_at timestamp with time zone NOT NULL,
    duration_ms bigint NOT NULL,
    status_code integer NOT NULL,
    error text NOT NULL
);
CREATE TABLE public.deposits (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    wallet_id text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    currency text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    provider_id text NOT NULL COLLATE pg_catalog."C",
    payment_id text COLLATE pg_catalog."C",
    checked_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT deposits_amount_check CHECK ((amount > 0)),
    CONSTRAINT deposits_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'credited'::text, 'cancelled'::text])))
);
CREATE TABLE public.endpoints (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    url_digest bytea NOT NULL,
    sealed_url bytea,
    event_types text[] NOT NULL,
    status text NOT NULL,
    paused_until timestamp with time zone DEFAULT now() NOT NULL,
    secret bytea,
    old_secrets bytea[] DEFAULT '{}'::bytea[] NOT NULL,
    old_secrets_until timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT endpoints_status_check CHECK ((status = ANY (ARRAY['active'::text, 'disabled'::text, 'removed'::text])))
);
CREATE TABLE public.events (
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    account_id text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    subject_id text NOT NULL COLLATE pg_catalog."C",
    actor_type text NOT NULL,
    actor_name text,
    data json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT events_actor_type_check CHECK ((actor_type = ANY (ARRAY['key'::text, 'user'::text, 'provider'::text, 'system'::text])))
);
ALTER TABLE public.events ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.events_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.findings (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    subject_id text NOT NULL COLLATE pg_catalog."C",
    provider_id text NOT NULL COLLATE pg_catalog."C",
    external_id text NOT NULL COLLATE pg_catalog."C",
    detail text NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    resolution_note text,
    resolver_actor_type text,
    resolver_actor_name text,
    resolved_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT findings_status_check CHECK ((status = ANY (ARRAY['open'::text, 'resolved'::text])))
);
CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.holders (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    name text,
    email text,
    accepted_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.idempotency_keys (
    account_id text NOT NULL COLLATE pg_catalog."C",
    route text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    fingerprint bytea NOT NULL,
    status smallint NOT NULL,
    body bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.imports (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    notify boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.inbox (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    provider_id text NOT NULL COLLATE pg_catalog."C",
    event_id text NOT NULL COLLATE pg_catalog."C",
    event jsonb NOT NULL,
    payment_id text COLLATE pg_catalog."C",
    subject_id text COLLATE pg_catalog."C",
    source text NOT NULL,
    status text NOT NULL,
    attempts integer DEFAULT 1 NOT NULL,
    last_error text,
    received_at timestamp with time zone NOT NULL,
    CONSTRAINT inbox_source_check CHECK ((source = ANY (ARRAY['webhook'::text, 'reconciliation'::text]))),
    CONSTRAINT inbox_status_check CHECK ((status = ANY (ARRAY['done'::text, 'failed'::text])))
);
CREATE TABLE public.ledger_entries (
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    deposit_id text NOT NULL COLLATE pg_catalog."C",
    wallet_id text COLLATE pg_catalog."C",
    provider_id text COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    balance_after bigint,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT ledger_entries_amount_check CHECK ((amount <> 0)),
    CONSTRAINT ledger_entries_check CHECK (((wallet_id IS NULL) <> (provider_id IS NULL))),
    CONSTRAINT ledger_entries_check1 CHECK (((wallet_id IS NULL) = (balance_after IS NULL)))
);
ALTER TABLE public.ledger_entries ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.ledger_entries_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.onboardings (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    holder_id text NOT NULL COLLATE pg_catalog."C",
    attempt integer NOT NULL,
    retry_of text COLLATE pg_catalog."C",
    import_id text COLLATE pg_catalog."C",
    status text NOT NULL,
    currencies text[] NOT NULL,
    expires_at timestamp with time zone,
    time_left interval DEFAULT '00:00:00'::interval NOT NULL,
    decision_outcome text,
    decision_reason text,
    decision_note text,
    decision_actor_type text,
    decision_actor_name text,
    decided_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT onboardings_check CHECK (((status = 'verifying'::text) = (expires_at IS NOT NULL))),
    CONSTRAINT onboardings_decision_outcome_check CHECK ((decision_outcome = ANY (ARRAY['approved'::text, 'rejected'::text]))),
    CONSTRAINT onboardings_status_check CHECK ((status = ANY (ARRAY['verifying'::text, 'in_review'::text, 'opening_wallets'::text, 'completed'::text, 'rejected'::text, 'expired'::text, 'cancelled'::text])))
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    account_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    workflow text NOT NULL,
    workflow_id text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL,
    wallet_id text NOT NULL,
    traceparent text NOT NULL,
    paced boolean NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    available_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000');
ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.providers (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    kind text NOT NULL,
    base_url text DEFAULT ''::text NOT NULL,
    template text DEFAULT ''::text NOT NULL,
    rate integer DEFAULT 0 NOT NULL,
    api_key bytea,
    webhook_secret bytea,
    previous_webhook_secret bytea,
    previous_secret_until timestamp with time zone,
    last_error text,
    reconciled_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.repeats (
    account_id text NOT NULL COLLATE pg_catalog."C",
    guard text NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE public.routes (
    account_id text NOT NULL COLLATE pg_catalog."C",
    purpose text NOT NULL,
    provider_id text NOT NULL COLLATE pg_catalog."C",
    trial_provider_id text COLLATE pg_catalog."C",
    trial_percent integer DEFAULT 0 NOT NULL,
    CONSTRAINT routes_purpose_check CHECK ((purpose = ANY (ARRAY['verification'::text, 'payments'::text]))),
    CONSTRAINT routes_trial_percent_check CHECK (((trial_percent >= 0) AND (trial_percent <= 100)))
);
CREATE TABLE public.turns (
    job text NOT NULL,
    "position" text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    due_at timestamp with time zone NOT NULL
);
CREATE TABLE public.verifications (
    id text NOT NULL COLLATE pg_catalog."C",
    onboarding_id text NOT NULL COLLATE pg_catalog."C",
    provider_id text NOT NULL COLLATE pg_catalog."C",
    template text NOT NULL,
    external_id text COLLATE pg_catalog."C",
    state text,
    error text,
    try text,
    observed_at timestamp with time zone,
    evidence text,
    checked_at timestamp with time zone
);
CREATE TABLE public.wallets (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    holder_id text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    balance bigint DEFAULT 0 NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT wallets_balance_check CHECK ((balance >= 0)),
    CONSTRAINT wallets_currency_check CHECK ((currency ~ '^[A-Z]{3}$'::text))
);
INSERT INTO public.accounts VALUES
	('acc_2d48092e5c80da46c234bc7104', 'default', '2026-12-25 22:00:51.634267+00'),
	('acc_06haye4shsw2b963e3pbqt84bc', 'other', '2026-12-25 22:00:51.854535+00');
INSERT INTO public.api_keys VALUES
	('key_06haye4swdwjqbhcakwj1zw8xc', 'acc_2d48092e5c80da46c234bc7104', 'backend', 'app', '\xb950d3a033fe2df47c7d489ea2366be12df0c1026add93655df3c0a251898933', '2026-12-25 22:00:51.939595+00', NULL),
	('key_06haye4t6hych0d3bmhbqm3zdg', 'acc_2d48092e5c80da46c234bc7104', 'desk', 'operator', '\x63d8bd5ed4b43df894a34f4b898bc4496df8568f1326e9bdeaaa2e3fea3821d8', '2026-12-25 22:00:52.020828+00', NULL),
	('key_06haye4tjnssf2kmyp5cndcxv0', 'acc_2d48092e5c80da46c234bc7104', 'leaked', 'app', '\xfc4d74440f7551f57a9330ae106174ebafc5bc24dc54ca1b129a8929ec1ad63b', '2026-12-25 22:00:52.117226+00', '2026-12-25 22:00:52.201082+00');
INSERT INTO public.console_sessions VALUES
	('noT17N1zj5EVy8-tA8q6oo8kThLHZU0nORtRo4Lp9C8', '\x257f030102ff800001020108446561646c696e6501ff8200010656616c75657301ff8400000010ff810501010454696d6501ff8200000027ff83040101176d61705b737472696e675d696e74657266616365207b7d01ff8400010c0110000046ff80010f010000000ee2c1875912036601ffff0101066b65795f696406737472696e670c20001e6b65795f30366861796534743668796368306433626d6862716d337a646700', '2026-12-26 10:00:57.302212+00');
INSERT INTO public.credits VALUES
	('dep_06haye5aydtfs02hm1w16h0c3w', 'prv_06haye4v7st6z8qgysjxzka15m', 'pi_KDAATXOFNFC6VV2WYLEY74YU', 'inb_06haye5bedtk9ahzbsjtped8gm', '2026-12-25 22:00:56.447316+00'),
	('dep_06haye5cbsvfx24kekkdbpa1jw', 'prv_06haye4v7st6z8qgysjxzka15m', 'pi_ARRGQG55NXB4DDSZ4TDNWSJW', 'inb_06haye5crxyzz1tbw3584tyw4m', '2026-12-25 22:00:56.77665+00');
INSERT INTO public.deliveries VALUES
	('dlv_06haye501xravf5fe1c1d5ce66', 'acc_2d48092e5c80da46c234bc7104', 'end_06haye4wk5vkv519f059v7e1vm', 'evt_06haye501xravf3p0j0vcvyafm', 'delivered', 1, 0, '2026-12-25 22:00:53.809399+00', false),
	('dlv_06haye5bj1xwq2e7854808c70a', 'acc_2d48092e5c80da46c234bc7104', 'end_06haye4wk5vkv519f059v7e1vm', 'evt_06haye5bj1xwq51yf7y5skjjg0', 'delivered', 1, 0, '2026-12-25 22:00:56.635702+00', false),
	('dlv_06haye5ctsx676fa3da3d8d9e7', 'acc_2d48092e5c80da46c234bc7104', 'end_06haye4wk5vkv519f059v7e1vm', 'evt_06haye5ctsx676qh1n7pg6zz70', 'delivered', 1, 0, '2026-12-25 22:00:56.917594+00', false),
	('dlv_06haye5v2xtxq21eacf3b4bb00', 'acc_2d48092e5c80da46c234bc7104', 'end_06haye4wk5vkv519f059v7e1vm', 'evt_06haye5v2xtxqakex5nbmagns4', 'pending', 0, 0, '2026-12-25 22:01:00.430976+00', false),
	('dlv_06haye5y15rgx87eb08c9606e3', 'acc_2d48092e5c80da46c234bc7104', 'end_06haye4wk5vkv519f059v7e1vm', 'evt_06haye5y15rgx5y70abfwmetvr', 'pending', 0, 0, '2026-12-25 22:01:01.188+00', false);
INSERT INTO public.delivery_attempts VALUES
	('dlv_06haye501xravf5fe1c1d5ce66', 1, '2026-12-25 22:00:53.771709+00', 29, 200, ''),
	('dlv_06haye5bj1xwq2e7854808c70a', 1, '2026-12-25 22:00:56.632875+00', 0, 200, ''),
	('dlv_06haye5ctsx676fa3da3d8d9e7', 1, '2026-12-25 22:00:56.904021+00', 5, 200, '');
INSERT INTO public.deposits VALUES
	('dep_06haye5aydtfs02hm1w16h0c3w', 'acc_2d48092e5c80da46c234bc7104', 'wal_06haye51anz3x01cgc92639dv8', 'credited', 2500, 'EUR', 'credited', 'prv_06haye4v7st6z8qgysjxzka15m', 'pi_KDAATXOFNFC6VV2WYLEY74YU', NULL, '2026-12-25 22:00:56.307319+00', '2026-12-25 22:00:56.447316+00'),
	('dep_06haye5bn5rw131atcbje7bjz4', 'acc_2d48092e5c80da46c234bc7104', 'wal_06haye51anz3x01cgc92639dv8', 'cancelled', 100, 'EUR', 'cancelled', 'prv_06haye4v7st6z8qgysjxzka15m', 'pi_LNIPANLEI7R32XP62ZUPA4VB', NULL, '2026-12-25 22:00:56.489109+00', '2026-12-25 22:00:56.619275+00'),
	('dep_06haye5cbsvfx24kekkdbpa1jw', 'acc_2d48092e5c80da46c234bc7104', 'wal_06haye51anz3x01cgc92639dv8', 'disputed', 700, 'EUR', 'credited', 'prv_06haye4v7st6z8qgysjxzka15m', 'pi_ARRGQG55NXB4DDSZ4TDNWSJW', NULL, '2026-12-25 22:00:56.670451+00', '2026-12-25 22:00:56.77665+00'),
	('dep_06haye5n81yd9bf24fb39kergm', 'acc_2d48092e5c80da46c234bc7104', 'wal_06haye51anz3x01cgc92639dv8', 'unpaid', 1000, 'EUR', 'pending', 'prv_06haye4v7st6z8qgysjxzka15m', 'pi_TJLABBTDYPLCUP7FW62CPCNC', NULL, '2026-12-25 22:00:58.944834+00', '2026-12-25 22:00:59.050887+00'),
	('dep_06haye5sahz1fa3gdr8zm2wj7m', 'acc_2d48092e5c80da46c234bc7104', 'wal_06haye51anz3x01cgc92639dv8', 'provider-down', 40, 'EUR', 'pending', 'prv_06haye4v7st6z8qgysjxzka15m', NULL, NULL, '2026-12-25 22:00:59.988917+00', '2026-12-25 22:00:59.988917+00');
INSERT INTO public.endpoints VALUES
	('end_06haye4wk5vkv519f059v7e1vm', 'acc_2d48092e5c80da46c234bc7104', 'http://receiver.test/hooks?...', '\x7b2df133e73a8f8db5aa470dfcaa8dd7a1cfbb3e799719308014cef820d0fcbf', '\xc126889b31bcd4e423408e716ff4637ab6298fddcdc7ac242e6925cfb3318016e46af23b0975fc1b429ddde3f2e6c1fee8965734c54b393bfb0d6d2786732ca2592ceb', '{deposit.credited,onboarding.approved}', 'active', '2026-12-25 22:00:52.633543+00', '\xa09e7ec5207ca86053ab6dba311bc038dff3087639504b6d8dd2c88a59725f6851e8596589a10b768883fea7437f32106fffab2619986e2e30acc535b0b4906ca6884d74ed759c24de6977bb40f8', '{"\\x170a1ac836e7d348b38fe07ae60c0d660196157a1c7e9fbb3bf60575a3b5db60fe3a984dc1dfb8402550cca4f85fa78f1701c7535543c12055067464e811fdf26ce18da147c5e708df50718a91e5"}', '2026-12-26 22:00:52.721377+00', '2026-12-25 22:00:52.633543+00');
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	('evt_06haye4y1xx0982khmz72gk1j8', 1, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye4y1xwmz5z6859de1z8tm', 'key', 'backend', '{"id":"onb_06haye4y1xwmz5z6859de1z8tm","reference":"completed","holder_id":"hld_06haye4y1dx9377mfb1he5xj94","status":"verifying","currencies":["EUR","USD"],"provider":"manual","verification_id":"ver_06haye4y1xwnnez0s0pmz11100","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:53.007604Z","updated_at":"2026-12-25T22:00:53.007604Z","expires_at":"2027-01-01T22:00:53.007604Z"}', '2026-12-25 22:00:53.007604+00'),
	('evt_06haye501xravf3p0j0vcvyafm', 2, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.approved', 'onb_06haye4y1xwmz5z6859de1z8tm', 'user', 'operator', '{"id":"onb_06haye4y1xwmz5z6859de1z8tm","reference":"completed","holder_id":"hld_06haye4y1dx9377mfb1he5xj94","status":"opening_wallets","currencies":["EUR","USD"],"provider":"manual","verification_id":"ver_06haye4y1xwnnez0s0pmz11100","verification_error":null,"decision":{"outcome":"approved","reason":"checked","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T22:00:53.518863Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:53.007604Z","updated_at":"2026-12-25T22:00:53.518863Z","expires_at":null}', '2026-12-25 22:00:53.518863+00'),
	('evt_06haye51b1tav0f5gtt09fjm34', 3, 'acc_2d48092e5c80da46c234bc7104', 'wallet.opened', 'wal_06haye51anz3x01cgc92639dv8', 'system', NULL, '{"id":"wal_06haye51anz3x01cgc92639dv8","holder_id":"hld_06haye4y1dx9377mfb1he5xj94","reference":"completed","currency":"EUR","balance":0}', '2026-12-25 22:00:53.845927+00'),
	('evt_06haye51bxwsvaq65hby6q3xtr', 4, 'acc_2d48092e5c80da46c234bc7104', 'wallet.opened', 'wal_06haye51b9s832yza0s3yh9qfc', 'system', NULL, '{"id":"wal_06haye51b9s832yza0s3yh9qfc","holder_id":"hld_06haye4y1dx9377mfb1he5xj94","reference":"completed","currency":"USD","balance":0}', '2026-12-25 22:00:53.85016+00'),
	('evt_06haye51fdwp50eqbhqb0b84tg', 5, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.completed', 'onb_06haye4y1xwmz5z6859de1z8tm', 'system', NULL, '{"id":"onb_06haye4y1xwmz5z6859de1z8tm","reference":"completed","holder_id":"hld_06haye4y1dx9377mfb1he5xj94","status":"completed","currencies":["EUR","USD"],"provider":"manual","verification_id":"ver_06haye4y1xwnnez0s0pmz11100","verification_error":null,"decision":{"outcome":"approved","reason":"checked","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T22:00:53.518863Z"},"wallets":[{"id":"wal_06haye51anz3x01cgc92639dv8","holder_id":"hld_06haye4y1dx9377mfb1he5xj94","reference":"completed","currency":"EUR","balance":0},{"id":"wal_06haye51b9s832yza0s3yh9qfc","holder_id":"hld_06haye4y1dx9377mfb1he5xj94","reference":"completed","currency":"USD","balance":0}],"retry_of":null,"created_at":"2026-12-25T22:00:53.007604Z","updated_at":"2026-12-25T22:00:53.883372Z","expires_at":null}', '2026-12-25 22:00:53.883372+00'),
	('evt_06haye51zhvc31jnsf2a8pax20', 6, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye51zhsrkd4j5zwj6w5ms0', 'user', 'operator', '{"id":"onb_06haye51zhsrkd4j5zwj6w5ms0","reference":"cancelled","holder_id":"hld_06haye51z5z819e3b5ba4940s4","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye51zhssb2fg1ahjjdcvsr","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:54.012223Z","updated_at":"2026-12-25T22:00:54.012223Z","expires_at":"2027-01-01T22:00:54.012223Z"}', '2026-12-25 22:00:54.012223+00'),
	('evt_06haye52jxxcd2ehfpssgjx7nr', 7, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.cancelled', 'onb_06haye51zhsrkd4j5zwj6w5ms0', 'user', 'operator', '{"id":"onb_06haye51zhsrkd4j5zwj6w5ms0","reference":"cancelled","holder_id":"hld_06haye51z5z819e3b5ba4940s4","status":"cancelled","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye51zhssb2fg1ahjjdcvsr","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:54.012223Z","updated_at":"2026-12-25T22:00:54.167535Z","expires_at":null}', '2026-12-25 22:00:54.167535+00'),
	('evt_06haye5365ymnfftkhcegh2e3c', 8, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5365xcb4wv37fyh63js0', 'user', 'operator', '{"id":"onb_06haye5365xcb4wv37fyh63js0","reference":"expired","holder_id":"hld_06haye535nvyhfbw2154zz00jw","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye5365xd32bwcz4dybt23r","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:54.3217Z","updated_at":"2026-12-25T22:00:54.3217Z","expires_at":"2026-12-25T22:00:55.3217Z"}', '2026-12-25 22:00:54.3217+00'),
	('evt_06haye57h5wps2cvzkrprbq10w', 9, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.expired', 'onb_06haye5365xcb4wv37fyh63js0', 'system', NULL, '{"id":"onb_06haye5365xcb4wv37fyh63js0","reference":"expired","holder_id":"hld_06haye535nvyhfbw2154zz00jw","status":"expired","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye5365xd32bwcz4dybt23r","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:54.3217Z","updated_at":"2026-12-25T22:00:55.433577Z","expires_at":null}', '2026-12-25 22:00:55.433577+00'),
	('evt_06haye58ddrz35q9axx0c70y5m', 10, 'acc_06haye4shsw2b963e3pbqt84bc', 'onboarding.created', 'onb_06haye58d9zak3as6y5k1dwq6c', 'user', 'operator', '{"id":"onb_06haye58d9zak3as6y5k1dwq6c","reference":"elsewhere","holder_id":"hld_06haye58cnwaqbwzp9kwk6mzw4","status":"verifying","currencies":["GBP"],"provider":"manual","verification_id":"ver_06haye58d9zbb9js054dvqak60","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:55.65895Z","updated_at":"2026-12-25T22:00:55.65895Z","expires_at":"2027-01-01T22:00:55.65895Z"}', '2026-12-25 22:00:55.65895+00'),
	('evt_06haye59bhtgkdbfn7vd7468j0', 11, 'acc_06haye4shsw2b963e3pbqt84bc', 'onboarding.approved', 'onb_06haye58d9zak3as6y5k1dwq6c', 'user', 'operator', '{"id":"onb_06haye58d9zak3as6y5k1dwq6c","reference":"elsewhere","holder_id":"hld_06haye58cnwaqbwzp9kwk6mzw4","status":"opening_wallets","currencies":["GBP"],"provider":"manual","verification_id":"ver_06haye58d9zbb9js054dvqak60","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T22:00:55.900134Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:55.65895Z","updated_at":"2026-12-25T22:00:55.900134Z","expires_at":null}', '2026-12-25 22:00:55.900134+00'),
	('evt_06haye59p9tsq0qq6dj9hymp9m', 12, 'acc_06haye4shsw2b963e3pbqt84bc', 'wallet.opened', 'wal_06haye59p5vpzds5zvy3nsv7n8', 'system', NULL, '{"id":"wal_06haye59p5vpzds5zvy3nsv7n8","holder_id":"hld_06haye58cnwaqbwzp9kwk6mzw4","reference":"elsewhere","currency":"GBP","balance":0}', '2026-12-25 22:00:55.985479+00'),
	('evt_06haye59qsw8kczt4dhxsd9nc4', 13, 'acc_06haye4shsw2b963e3pbqt84bc', 'onboarding.completed', 'onb_06haye58d9zak3as6y5k1dwq6c', 'system', NULL, '{"id":"onb_06haye58d9zak3as6y5k1dwq6c","reference":"elsewhere","holder_id":"hld_06haye58cnwaqbwzp9kwk6mzw4","status":"completed","currencies":["GBP"],"provider":"manual","verification_id":"ver_06haye58d9zbb9js054dvqak60","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T22:00:55.900134Z"},"wallets":[{"id":"wal_06haye59p5vpzds5zvy3nsv7n8","holder_id":"hld_06haye58cnwaqbwzp9kwk6mzw4","reference":"elsewhere","currency":"GBP","balance":0}],"retry_of":null,"created_at":"2026-12-25T22:00:55.65895Z","updated_at":"2026-12-25T22:00:55.998497Z","expires_at":null}', '2026-12-25 22:00:55.998497+00'),
	('evt_06haye5ajdyb9f3xcajmq9dhfg', 16, 'acc_2d48092e5c80da46c234bc7104', 'wallet.opened', 'wal_06haye5ajdsh719ek5jsj4b76c', 'system', NULL, '{"id":"wal_06haye5ajdsh719ek5jsj4b76c","holder_id":"hld_06haye5a8nz41c5stq0e4e4r5w","reference":"007","currency":"CHF","balance":0}', '2026-12-25 22:00:56.211195+00'),
	('evt_06haye5a8xxrqfme3skg7zwz2m', 14, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5a8xw992ps9tzcvh697g', 'user', 'operator', '{"id":"onb_06haye5a8xw992ps9tzcvh697g","reference":"007","holder_id":"hld_06haye5a8nz41c5stq0e4e4r5w","status":"verifying","currencies":["CHF"],"provider":"manual","verification_id":"ver_06haye5a8xw9x6bqcsv11prct4","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:56.135554Z","updated_at":"2026-12-25T22:00:56.135554Z","expires_at":"2027-01-01T22:00:56.135554Z"}', '2026-12-25 22:00:56.135554+00'),
	('evt_06haye5a8xxtza82gq6y8jqb7w', 15, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.approved', 'onb_06haye5a8xw992ps9tzcvh697g', 'user', 'operator', '{"id":"onb_06haye5a8xw992ps9tzcvh697g","reference":"007","holder_id":"hld_06haye5a8nz41c5stq0e4e4r5w","status":"opening_wallets","currencies":["CHF"],"provider":"manual","verification_id":"ver_06haye5a8xw9x6bqcsv11prct4","verification_error":null,"decision":{"outcome":"approved","reason":"verified elsewhere","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T22:00:56.135554Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:56.135554Z","updated_at":"2026-12-25T22:00:56.135554Z","expires_at":null}', '2026-12-25 22:00:56.135554+00'),
	('evt_06haye5ajdynk7s9bzpz4y2dq8', 17, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.completed', 'onb_06haye5a8xw992ps9tzcvh697g', 'system', NULL, '{"id":"onb_06haye5a8xw992ps9tzcvh697g","reference":"007","holder_id":"hld_06haye5a8nz41c5stq0e4e4r5w","status":"completed","currencies":["CHF"],"provider":"manual","verification_id":"ver_06haye5a8xw9x6bqcsv11prct4","verification_error":null,"decision":{"outcome":"approved","reason":"verified elsewhere","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T22:00:56.135554Z"},"wallets":[{"id":"wal_06haye5ajdsh719ek5jsj4b76c","holder_id":"hld_06haye5a8nz41c5stq0e4e4r5w","reference":"007","currency":"CHF","balance":0}],"retry_of":null,"created_at":"2026-12-25T22:00:56.135554Z","updated_at":"2026-12-25T22:00:56.211847Z","expires_at":null}', '2026-12-25 22:00:56.211847+00'),
	('evt_06haye5ayhv47c6z7fsdr96v60', 18, 'acc_2d48092e5c80da46c234bc7104', 'deposit.created', 'wal_06haye51anz3x01cgc92639dv8', 'key', 'backend', '{"id":"dep_06haye5aydtfs02hm1w16h0c3w","wallet_id":"wal_06haye51anz3x01cgc92639dv8","reference":"credited","amount":2500,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-25T22:00:56.307319Z","updated_at":"2026-12-25T22:00:56.307319Z"}', '2026-12-25 22:00:56.307319+00'),
	('evt_06haye5bj1xwq51yf7y5skjjg0', 19, 'acc_2d48092e5c80da46c234bc7104', 'deposit.credited', 'wal_06haye51anz3x01cgc92639dv8', 'provider', 'stripe', '{"id":"dep_06haye5aydtfs02hm1w16h0c3w","wallet_id":"wal_06haye51anz3x01cgc92639dv8","reference":"credited","amount":2500,"currency":"EUR","status":"credited","provider":"stripe","payment_id":"pi_KDAATXOFNFC6VV2WYLEY74YU","created_at":"2026-12-25T22:00:56.307319Z","updated_at":"2026-12-25T22:00:56.447316Z"}', '2026-12-25 22:00:56.447316+00'),
	('evt_06haye5bn9x9v306wf5w0jpx98', 20, 'acc_2d48092e5c80da46c234bc7104', 'deposit.created', 'wal_06haye51anz3x01cgc92639dv8', 'key', 'backend', '{"id":"dep_06haye5bn5rw131atcbje7bjz4","wallet_id":"wal_06haye51anz3x01cgc92639dv8","reference":"cancelled","amount":100,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-25T22:00:56.489109Z","updated_at":"2026-12-25T22:00:56.489109Z"}', '2026-12-25 22:00:56.489109+00'),
	('evt_06haye5c5dt7h14jfacd8w7skc', 21, 'acc_2d48092e5c80da46c234bc7104', 'deposit.cancelled', 'wal_06haye51anz3x01cgc92639dv8', 'provider', 'stripe', '{"id":"dep_06haye5bn5rw131atcbje7bjz4","wallet_id":"wal_06haye51anz3x01cgc92639dv8","reference":"cancelled","amount":100,"currency":"EUR","status":"cancelled","provider":"stripe","payment_id":"pi_LNIPANLEI7R32XP62ZUPA4VB","created_at":"2026-12-25T22:00:56.489109Z","updated_at":"2026-12-25T22:00:56.619275Z"}', '2026-12-25 22:00:56.619275+00'),
	('evt_06haye5cbszhf9df5h59wmwwac', 22, 'acc_2d48092e5c80da46c234bc7104', 'deposit.created', 'wal_06haye51anz3x01cgc92639dv8', 'key', 'backend', '{"id":"dep_06haye5cbsvfx24kekkdbpa1jw","wallet_id":"wal_06haye51anz3x01cgc92639dv8","reference":"disputed","amount":700,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-25T22:00:56.670451Z","updated_at":"2026-12-25T22:00:56.670451Z"}', '2026-12-25 22:00:56.670451+00'),
	('evt_06haye5ctsx676qh1n7pg6zz70', 23, 'acc_2d48092e5c80da46c234bc7104', 'deposit.credited', 'wal_06haye51anz3x01cgc92639dv8', 'provider', 'stripe', '{"id":"dep_06haye5cbsvfx24kekkdbpa1jw","wallet_id":"wal_06haye51anz3x01cgc92639dv8","reference":"disputed","amount":700,"currency":"EUR","status":"credited","provider":"stripe","payment_id":"pi_ARRGQG55NXB4DDSZ4TDNWSJW","created_at":"2026-12-25T22:00:56.670451Z","updated_at":"2026-12-25T22:00:56.77665Z"}', '2026-12-25 22:00:56.77665+00'),
	('evt_06haye5d6nyanbqrzdkwbgta5c', 24, 'acc_2d48092e5c80da46c234bc7104', 'finding.opened', 'fnd_06haye5d3hrrs2629q47fqtppc', 'system', NULL, '{"id":"fnd_06haye5d3hrrs2629q47fqtppc","kind":"refund","status":"open","subject_id":"dep_06haye5cbsvfx24kekkdbpa1jw","provider":"stripe","external_id":"pi_ARRGQG55NXB4DDSZ4TDNWSJW","detail":"the provider reports a refund of this deposit''s payment; nothing was taken from the wallet","resolution":null,"created_at":"2026-12-25T22:00:56.86009Z"}', '2026-12-25 22:00:56.86009+00'),
	('evt_06haye5dbxv0x6v16mcszc4j8w', 25, 'acc_2d48092e5c80da46c234bc7104', 'finding.opened', 'fnd_06haye5db9xg9e9gsj80v72ywg', 'system', NULL, '{"id":"fnd_06haye5db9xg9e9gsj80v72ywg","kind":"dispute","status":"open","subject_id":"dep_06haye5cbsvfx24kekkdbpa1jw","provider":"stripe","external_id":"pi_ARRGQG55NXB4DDSZ4TDNWSJW","detail":"the provider reports a dispute of this deposit''s payment; nothing was taken from the wallet","resolution":null,"created_at":"2026-12-25T22:00:56.92271Z"}', '2026-12-25 22:00:56.92271+00'),
	('evt_06haye5f69t739bfthcwaw13fg', 26, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5f69rwsbxr3qw6ev6g98', 'user', 'operator', '{"id":"onb_06haye5f69rwsbxr3qw6ev6g98","reference":"second-try","holder_id":"hld_06haye5f5xxmha2z2qbdk3sxdg","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye5f69rxf71yagx6rckhcg","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:57.394107Z","updated_at":"2026-12-25T22:00:57.394107Z","expires_at":"2027-01-01T22:00:57.394107Z"}', '2026-12-25 22:00:57.394107+00'),
	('evt_06haye5fxssbs183w91zdepcjm', 27, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.rejected', 'onb_06haye5f69rwsbxr3qw6ev6g98', 'user', 'operator', '{"id":"onb_06haye5f69rwsbxr3qw6ev6g98","reference":"second-try","holder_id":"hld_06haye5f5xxmha2z2qbdk3sxdg","status":"rejected","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye5f69rxf71yagx6rckhcg","verification_error":null,"decision":{"outcome":"rejected","reason":"blurred","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T22:00:57.582004Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:57.394107Z","updated_at":"2026-12-25T22:00:57.582004Z","expires_at":null}', '2026-12-25 22:00:57.582004+00'),
	('evt_06haye5gnhysh5nm6na2xxstf4', 28, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5gnhx4v3fch8racrtgtm', 'user', 'operator', '{"id":"onb_06haye5gnhx4v3fch8racrtgtm","reference":"second-try","holder_id":"hld_06haye5f5xxmha2z2qbdk3sxdg","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye5gnhx6191nyw87yj259r","verification_error":null,"decision":null,"wallets":[],"retry_of":"onb_06haye5f69rwsbxr3qw6ev6g98","created_at":"2026-12-25T22:00:57.772667Z","updated_at":"2026-12-25T22:00:57.772667Z","expires_at":"2027-01-01T22:00:57.772667Z"}', '2026-12-25 22:00:57.772667+00'),
	('evt_06haye5hgnwxn2vgsnjb1jetkc', 29, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5hgnvfka0fkzdy7365vg', 'user', 'operator', '{"id":"onb_06haye5hgnvfka0fkzdy7365vg","reference":"at-stripe","holder_id":"hld_06haye5hf9vv34zkvq0xqt9pym","status":"verifying","currencies":["EUR"],"provider":"stripe","verification_id":"ver_06haye5hgnvgf02ett005z03tw","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:57.989451Z","updated_at":"2026-12-25T22:00:57.989451Z","expires_at":"2027-01-01T22:00:57.989451Z"}', '2026-12-25 22:00:57.989451+00'),
	('evt_06haye5jwhr01005m6w9j37em4', 30, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5jwdy8z8973g934pdnem', 'user', 'operator', '{"id":"onb_06haye5jwdy8z8973g934pdnem","reference":"in-review","holder_id":"hld_06haye5jw5vas1yq8bwa7bssx8","status":"verifying","currencies":["EUR"],"provider":"persona","verification_id":"ver_06haye5jwdy9vejwyre5jpmm6r","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:58.339817Z","updated_at":"2026-12-25T22:00:58.339817Z","expires_at":"2027-01-01T22:00:58.339817Z"}', '2026-12-25 22:00:58.339817+00'),
	('evt_06haye5mnxy9f3snxgpxgs64z8', 31, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.in_review', 'onb_06haye5jwdy8z8973g934pdnem', 'provider', 'persona', '{"id":"onb_06haye5jwdy8z8973g934pdnem","reference":"in-review","holder_id":"hld_06haye5jw5vas1yq8bwa7bssx8","status":"in_review","currencies":["EUR"],"provider":"persona","verification_id":"ver_06haye5jwdy9vejwyre5jpmm6r","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:58.339817Z","updated_at":"2026-12-25T22:00:58.799796Z","expires_at":null}', '2026-12-25 22:00:58.799796+00'),
	('evt_06haye5n85ye1a56veag3yt8rg', 32, 'acc_2d48092e5c80da46c234bc7104', 'deposit.created', 'wal_06haye51anz3x01cgc92639dv8', 'key', 'backend', '{"id":"dep_06haye5n81yd9bf24fb39kergm","wallet_id":"wal_06haye51anz3x01cgc92639dv8","reference":"unpaid","amount":1000,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-25T22:00:58.944834Z","updated_at":"2026-12-25T22:00:58.944834Z"}', '2026-12-25 22:00:58.944834+00'),
	('evt_06haye5pv1sk91g6b09xehb8dg', 33, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5pv1r8k662e03wqy3ejc', 'user', 'operator', '{"id":"onb_06haye5pv1r8k662e03wqy3ejc","reference":"decided","holder_id":"hld_06haye5prnx4s10wmr8a6z6c9c","status":"verifying","currencies":["EUR","JPY"],"provider":"manual","verification_id":"ver_06haye5pv1r9f5z77vnw6sm7z0","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:59.352028Z","updated_at":"2026-12-25T22:00:59.352028Z","expires_at":"2027-01-01T22:00:59.352028Z"}', '2026-12-25 22:00:59.352028+00'),
	('evt_06haye5r6dr6d6yargp1k55cy4', 34, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5r69yd760gd7wt3066xc', 'user', 'operator', '{"id":"onb_06haye5r69yd760gd7wt3066xc","reference":"provider-down","holder_id":"hld_06haye5r55ybv25kvw0n3d7w2c","status":"verifying","currencies":["EUR"],"provider":"stripe","verification_id":"ver_06haye5r69ydz0w06rmaamtq80","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:59.698834Z","updated_at":"2026-12-25T22:00:59.698834Z","expires_at":"2027-01-01T22:00:59.698834Z"}', '2026-12-25 22:00:59.698834+00'),
	('evt_06haye5saxwsbc5d3wmy2s4j3r', 35, 'acc_2d48092e5c80da46c234bc7104', 'deposit.created', 'wal_06haye51anz3x01cgc92639dv8', 'key', 'backend', '{"id":"dep_06haye5sahz1fa3gdr8zm2wj7m","wallet_id":"wal_06haye51anz3x01cgc92639dv8","reference":"provider-down","amount":40,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-25T22:00:59.988917Z","updated_at":"2026-12-25T22:00:59.988917Z"}', '2026-12-25 22:00:59.988917+00'),
	('evt_06haye5v2xtxqakex5nbmagns4', 36, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.approved', 'onb_06haye5pv1r8k662e03wqy3ejc', 'user', 'operator', '{"id":"onb_06haye5pv1r8k662e03wqy3ejc","reference":"decided","holder_id":"hld_06haye5prnx4s10wmr8a6z6c9c","status":"opening_wallets","currencies":["EUR","JPY"],"provider":"manual","verification_id":"ver_06haye5pv1r9f5z77vnw6sm7z0","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T22:01:00.439207Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:00:59.352028Z","updated_at":"2026-12-25T22:01:00.439207Z","expires_at":null}', '2026-12-25 22:01:00.439207+00'),
	('evt_06haye5w71vsf169zzzjja87m8', 37, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5w71t1n7vkjyadxfe674', 'user', 'operator', '{"id":"onb_06haye5w71t1n7vkjyadxfe674","reference":"import-unfinished","holder_id":"hld_06haye5w6sx73fgre3hh8h7p0r","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye5w71t27ftqeq00mff0zc","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:01:00.728259Z","updated_at":"2026-12-25T22:01:00.728259Z","expires_at":"2027-01-01T22:01:00.728259Z"}', '2026-12-25 22:01:00.728259+00'),
	('evt_06haye5w71vvncm9k1te84838m', 38, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.approved', 'onb_06haye5w71t1n7vkjyadxfe674', 'user', 'operator', '{"id":"onb_06haye5w71t1n7vkjyadxfe674","reference":"import-unfinished","holder_id":"hld_06haye5w6sx73fgre3hh8h7p0r","status":"opening_wallets","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye5w71t27ftqeq00mff0zc","verification_error":null,"decision":{"outcome":"approved","reason":"verified elsewhere","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T22:01:00.728259Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:01:00.728259Z","updated_at":"2026-12-25T22:01:00.728259Z","expires_at":null}', '2026-12-25 22:01:00.728259+00'),
	('evt_06haye5x7dta33rxrx76p5rcp4', 39, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5x7ds2721frhkg40nc0m', 'user', 'operator', '{"id":"onb_06haye5x7ds2721frhkg40nc0m","reference":"untold","holder_id":"hld_06haye5x6xr8f7hw6f115c45pw","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye5x7ds310wmevh4x5zvn4","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:01:00.987131Z","updated_at":"2026-12-25T22:01:00.987131Z","expires_at":"2027-01-01T22:01:00.987131Z"}', '2026-12-25 22:01:00.987131+00'),
	('evt_06haye5y15rgx5y70abfwmetvr', 40, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.approved', 'onb_06haye5x7ds2721frhkg40nc0m', 'user', 'operator', '{"id":"onb_06haye5x7ds2721frhkg40nc0m","reference":"untold","holder_id":"hld_06haye5x6xr8f7hw6f115c45pw","status":"opening_wallets","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye5x7ds310wmevh4x5zvn4","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T22:01:01.192867Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:01:00.987131Z","updated_at":"2026-12-25T22:01:01.192867Z","expires_at":null}', '2026-12-25 22:01:01.192867+00'),
	('evt_06haye5yrxxn12q4aac6z42a7g', 41, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5yrxwes01dwa81tc7cxw', 'user', 'operator', '{"id":"onb_06haye5yrxwes01dwa81tc7cxw","reference":"import-paced","holder_id":"hld_06haye5yrnt0x24cbgac88hby4","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye5yrxwff46b1e4px09ds0","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:01:01.383575Z","updated_at":"2026-12-25T22:01:01.383575Z","expires_at":"2027-01-01T22:01:01.383575Z"}', '2026-12-25 22:01:01.383575+00'),
	('evt_06haye5zhswyx9hfrxwk4jqzaw', 42, 'acc_2d48092e5c80da46c234bc7104', 'onboarding.created', 'onb_06haye5zhsvcf5h11t7hjvpe8r', 'user', 'operator', '{"id":"onb_06haye5zhsvcf5h11t7hjvpe8r","reference":"overdue","holder_id":"hld_06haye5zgnwyn9avspj9twegt8","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06haye5zhsvdbd81bqspw6nfer","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T22:01:01.582434Z","updated_at":"2026-12-25T22:01:01.582434Z","expires_at":"2026-12-25T22:31:01.582434Z"}', '2026-12-25 22:01:01.582434+00');
INSERT INTO public.findings VALUES
	('fnd_06haye5d3hrrs2629q47fqtppc', 'acc_2d48092e5c80da46c234bc7104', 'refund', 'dep_06haye5cbsvfx24kekkdbpa1jw', 'prv_06haye4v7st6z8qgysjxzka15m', 'pi_ARRGQG55NXB4DDSZ4TDNWSJW', 'the provider reports a refund of this deposit''s payment; nothing was taken from the wallet', 'open', NULL, NULL, NULL, NULL, '2026-12-25 22:00:56.86009+00'),
	('fnd_06haye5db9xg9e9gsj80v72ywg', 'acc_2d48092e5c80da46c234bc7104', 'dispute', 'dep_06haye5cbsvfx24kekkdbpa1jw', 'prv_06haye4v7st6z8qgysjxzka15m', 'pi_ARRGQG55NXB4DDSZ4TDNWSJW', 'the provider reports a dispute of this deposit''s payment; nothing was taken from the wallet', 'resolved', 'repaid', 'user', 'operator', '2026-12-25 22:00:57.082295+00', '2026-12-25 22:00:56.92271+00');
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-25 22:00:51.621969'),
	(2, 1, true, '2026-12-25 22:00:51.634267'),
	(3, 2, true, '2026-12-25 22:00:51.653334'),
	(4, 3, true, '2026-12-25 22:00:51.688832'),
	(5, 4, true, '2026-12-25 22:00:51.696306'),
	(6, 5, true, '2026-12-25 22:00:51.704897'),
	(7, 6, true, '2026-12-25 22:00:51.722548'),
	(8, 7, true, '2026-12-25 22:00:51.763732'),
	(9, 8, true, '2026-12-25 22:00:51.77049');
INSERT INTO public.holders VALUES
	('hld_06haye4y1dx9377mfb1he5xj94', 'acc_2d48092e5c80da46c234bc7104', 'completed', 'Zoë O''Neill', 'zoe@example.com', '2026-12-25 22:00:53.518863+00', '2026-12-25 22:00:53.003695+00'),
	('hld_06haye51z5z819e3b5ba4940s4', 'acc_2d48092e5c80da46c234bc7104', 'cancelled', NULL, NULL, NULL, '2026-12-25 22:00:54.009953+00'),
	('hld_06haye535nvyhfbw2154zz00jw', 'acc_2d48092e5c80da46c234bc7104', 'expired', NULL, NULL, NULL, '2026-12-25 22:00:54.317521+00'),
	('hld_06haye58cnwaqbwzp9kwk6mzw4', 'acc_06haye4shsw2b963e3pbqt84bc', 'elsewhere', NULL, NULL, '2026-12-25 22:00:55.900134+00', '2026-12-25 22:00:55.653572+00'),
	('hld_06haye5a8nz41c5stq0e4e4r5w', 'acc_2d48092e5c80da46c234bc7104', '007', 'Ada', NULL, '2026-12-25 22:00:56.135554+00', '2026-12-25 22:00:56.133936+00'),
	('hld_06haye5f5xxmha2z2qbdk3sxdg', 'acc_2d48092e5c80da46c234bc7104', 'second-try', NULL, NULL, NULL, '2026-12-25 22:00:57.391742+00'),
	('hld_06haye5hf9vv34zkvq0xqt9pym', 'acc_2d48092e5c80da46c234bc7104', 'at-stripe', NULL, NULL, NULL, '2026-12-25 22:00:57.978508+00'),
	('hld_06haye5jw5vas1yq8bwa7bssx8', 'acc_2d48092e5c80da46c234bc7104', 'in-review', NULL, NULL, NULL, '2026-12-25 22:00:58.33744+00'),
	('hld_06haye5r55ybv25kvw0n3d7w2c', 'acc_2d48092e5c80da46c234bc7104', 'provider-down', NULL, NULL, NULL, '2026-12-25 22:00:59.689838+00'),
	('hld_06haye5prnx4s10wmr8a6z6c9c', 'acc_2d48092e5c80da46c234bc7104', 'decided', NULL, NULL, '2026-12-25 22:01:00.439207+00', '2026-12-25 22:00:59.333679+00'),
	('hld_06haye5w6sx73fgre3hh8h7p0r', 'acc_2d48092e5c80da46c234bc7104', 'import-unfinished', NULL, NULL, '2026-12-25 22:01:00.728259+00', '2026-12-25 22:01:00.726686+00'),
	('hld_06haye5x6xr8f7hw6f115c45pw', 'acc_2d48092e5c80da46c234bc7104', 'untold', NULL, NULL, '2026-12-25 22:01:01.192867+00', '2026-12-25 22:01:00.983037+00'),
	('hld_06haye5yrnt0x24cbgac88hby4', 'acc_2d48092e5c80da46c234bc7104', 'import-paced', NULL, NULL, NULL, '2026-12-25 22:01:01.381268+00'),
	('hld_06haye5zgnwyn9avspj9twegt8', 'acc_2d48092e5c80da46c234bc7104', 'overdue', NULL, NULL, NULL, '2026-12-25 22:01:01.573654+00');
INSERT INTO public.idempotency_keys VALUES
	('acc_2d48092e5c80da46c234bc7104', 'POST /v1/onboardings', 'first-click', '\x68c55010de803362229bf156ff6ad33e2d1897571c4206d0b97579a218dd99b8', 201, '\x7b226964223a226f6e625f30366861796534793178776d7a357a363835396465317a38746d222c227265666572656e6365223a22636f6d706c65746564222c22686f6c6465725f6964223a22686c645f3036686179653479316478393337376d666231686535786a3934222c22737461747573223a22766572696679696e67222c2263757272656e63696573223a5b22455552222c22555344225d2c2270726f7669646572223a226d616e75616c222c22766572696669636174696f6e5f6964223a227665725f30366861796534793178776e6e657a307330706d7a3131313030222c22766572696669636174696f6e5f6572726f72223a6e756c6c2c226465636973696f6e223a6e756c6c2c2277616c6c657473223a5b5d2c2272657472795f6f66223a6e756c6c2c22637265617465645f6174223a22323032362d31322d32355432323a30303a35332e3030373630345a222c22757064617465645f6174223a22323032362d31322d32355432323a30303a35332e3030373630345a222c22657870697265735f6174223a22323032372d30312d30315432323a30303a35332e3030373630345a227d0a', '2026-12-26 22:00:53.037945+00');
INSERT INTO public.imports VALUES
	('imp_06haye5a7xwvdb49kafawxkgjw', 'acc_2d48092e5c80da46c234bc7104', false, '2026-12-25 22:00:56.133396+00'),
	('imp_06haye5w5hxrneggyrp7fh6za0', 'acc_2d48092e5c80da46c234bc7104', false, '2026-12-25 22:01:00.724578+00');
INSERT INTO public.inbox VALUES
	('inb_06haye5b6hx89fxjr3yf6hprrm', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_ET7L6AY27K4CLJ7LXTP7Z4MY', '{"id": "evt_ET7L6AY27K4CLJ7LXTP7Z4MY", "type": "payment_intent.created", "created_at": "2026-12-25T22:00:56Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-25 22:00:56.368233+00'),
	('inb_06haye5bedtk9ahzbsjtped8gm', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_EJW2V5BFCJDH3JMCLRZE5POQ', '{"id": "evt_EJW2V5BFCJDH3JMCLRZE5POQ", "type": "payment_intent.succeeded", "payment": {"state": "succeeded", "currency": "EUR", "received": 2500, "deposit_id": "dep_06haye5aydtfs02hm1w16h0c3w", "external_id": "pi_KDAATXOFNFC6VV2WYLEY74YU"}, "created_at": "2026-12-25T22:00:56Z"}', 'pi_KDAATXOFNFC6VV2WYLEY74YU', 'dep_06haye5aydtfs02hm1w16h0c3w', 'webhook', 'done', 1, NULL, '2026-12-25 22:00:56.43518+00'),
	('inb_06haye5bxnxph896ygngx0q210', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_DNZQ7JUICYJDLXAHKRFM4QNI', '{"id": "evt_DNZQ7JUICYJDLXAHKRFM4QNI", "type": "payment_intent.created", "created_at": "2026-12-25T22:00:56Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-25 22:00:56.557449+00'),
	('inb_06haye5c55wa3b0b2kn1sm2dfm', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_O5HNNJQDAPUF7EB3TBOOHXOQ', '{"id": "evt_O5HNNJQDAPUF7EB3TBOOHXOQ", "type": "payment_intent.canceled", "payment": {"state": "cancelled", "currency": "EUR", "received": 0, "deposit_id": "dep_06haye5bn5rw131atcbje7bjz4", "external_id": "pi_LNIPANLEI7R32XP62ZUPA4VB"}, "created_at": "2026-12-25T22:00:56Z"}', 'pi_LNIPANLEI7R32XP62ZUPA4VB', 'dep_06haye5bn5rw131atcbje7bjz4', 'webhook', 'done', 1, NULL, '2026-12-25 22:00:56.613651+00'),
	('inb_06haye5cmxs2f3ywt15y3xz614', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_XLUCX525A6U7X2HXLQLSS33R', '{"id": "evt_XLUCX525A6U7X2HXLQLSS33R", "type": "payment_intent.created", "created_at": "2026-12-25T22:00:56Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-25 22:00:56.741215+00'),
	('inb_06haye5crxyzz1tbw3584tyw4m', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_VM4563L5FK63AZCYKTEA3KBN', '{"id": "evt_VM4563L5FK63AZCYKTEA3KBN", "type": "payment_intent.succeeded", "payment": {"state": "succeeded", "currency": "EUR", "received": 700, "deposit_id": "dep_06haye5cbsvfx24kekkdbpa1jw", "external_id": "pi_ARRGQG55NXB4DDSZ4TDNWSJW"}, "created_at": "2026-12-25T22:00:56Z"}', 'pi_ARRGQG55NXB4DDSZ4TDNWSJW', 'dep_06haye5cbsvfx24kekkdbpa1jw', 'webhook', 'done', 1, NULL, '2026-12-25 22:00:56.775784+00'),
	('inb_06haye5d0svz30v0a9cs8h8acm', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_DRFXTJO3QOD2GEGEMDVLVXUC', '{"id": "evt_DRFXTJO3QOD2GEGEMDVLVXUC", "type": "charge.refunded", "reversal": {"kind": "refund", "payment_id": "pi_ARRGQG55NXB4DDSZ4TDNWSJW"}, "created_at": "2026-12-25T22:00:56Z"}', 'pi_ARRGQG55NXB4DDSZ4TDNWSJW', 'dep_06haye5cbsvfx24kekkdbpa1jw', 'webhook', 'done', 1, NULL, '2026-12-25 22:00:56.837798+00'),
	('inb_06haye5d1ssp7dy9qxstn4xxkc', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_PZUCTGS5KI6MGTFBL57HLFNK', '{"id": "evt_PZUCTGS5KI6MGTFBL57HLFNK", "type": "refund.created", "reversal": {"kind": "refund", "payment_id": "pi_ARRGQG55NXB4DDSZ4TDNWSJW"}, "created_at": "2026-12-25T22:00:56Z"}', 'pi_ARRGQG55NXB4DDSZ4TDNWSJW', 'dep_06haye5cbsvfx24kekkdbpa1jw', 'webhook', 'done', 1, NULL, '2026-12-25 22:00:56.841221+00'),
	('inb_06haye5da9rwb05jd06tpr0sx0', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_DI6J2WXS7RCAHILGHDTSWCZG', '{"id": "evt_DI6J2WXS7RCAHILGHDTSWCZG", "type": "charge.dispute.funds_withdrawn", "reversal": {"kind": "dispute", "payment_id": "pi_ARRGQG55NXB4DDSZ4TDNWSJW"}, "created_at": "2026-12-25T22:00:56Z"}', 'pi_ARRGQG55NXB4DDSZ4TDNWSJW', 'dep_06haye5cbsvfx24kekkdbpa1jw', 'webhook', 'done', 1, NULL, '2026-12-25 22:00:56.913948+00'),
	('inb_06haye5dahtgsaf533ew6b3t1w', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_QNM72TVEFHFMNMYKQC7P2LMH', '{"id": "evt_QNM72TVEFHFMNMYKQC7P2LMH", "type": "charge.dispute.created", "reversal": {"kind": "dispute", "payment_id": "pi_ARRGQG55NXB4DDSZ4TDNWSJW"}, "created_at": "2026-12-25T22:00:56Z"}', 'pi_ARRGQG55NXB4DDSZ4TDNWSJW', 'dep_06haye5cbsvfx24kekkdbpa1jw', 'webhook', 'done', 1, NULL, '2026-12-25 22:00:56.916219+00'),
	('inb_06haye5j09vf7cp3cgk126y8bm', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_IJ5PPRTMUSM4QJU43RK4WBH4', '{"id": "evt_IJ5PPRTMUSM4QJU43RK4WBH4", "type": "identity.verification_session.created", "created_at": "2026-12-25T22:00:58Z", "verification": {"state": "waiting", "external_id": "vs_4V7OMIOZ63US5CRQL62NPBDE", "verification_id": "ver_06haye5hgnvgf02ett005z03tw"}}', NULL, 'onb_06haye5hgnvfka0fkzdy7365vg', 'webhook', 'done', 1, NULL, '2026-12-25 22:00:58.114318+00'),
	('inb_06haye5m55s8x199rpdcv7hqpc', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4vxxtvsa67pmagx2a1ar', 'evt_PZI7KA7MV624UX7ENFD7GHBY', '{"id": "evt_PZI7KA7MV624UX7ENFD7GHBY", "type": "inquiry.created", "created_at": "2026-12-25T22:00:58.657Z", "verification": {"state": "waiting", "external_id": "inq_XTJNVO2WHYMICCS3NU3UBSLU", "verification_id": "ver_06haye5jwdy9vejwyre5jpmm6r"}}', NULL, 'onb_06haye5jwdy8z8973g934pdnem', 'webhook', 'done', 1, NULL, '2026-12-25 22:00:58.659272+00'),
	('inb_06haye5mm9xk9e6t5245y1cbym', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4vxxtvsa67pmagx2a1ar', 'evt_UP6MV2IUCWBS37VXLIR7X2UT', '{"id": "evt_UP6MV2IUCWBS37VXLIR7X2UT", "type": "inquiry.marked-for-review", "created_at": "2026-12-25T22:00:58.781Z", "verification": {"state": "review", "external_id": "inq_XTJNVO2WHYMICCS3NU3UBSLU", "verification_id": "ver_06haye5jwdy9vejwyre5jpmm6r"}}', NULL, 'onb_06haye5jwdy8z8973g934pdnem', 'webhook', 'done', 1, NULL, '2026-12-25 22:00:58.786598+00'),
	('inb_06haye5mmds834k8mt3ajk4f7w', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4vxxtvsa67pmagx2a1ar', 'evt_55OXT2WLIO7O4UDWAZA2KQCK', '{"id": "evt_55OXT2WLIO7O4UDWAZA2KQCK", "type": "inquiry.completed", "created_at": "2026-12-25T22:00:58.781Z", "verification": {"state": "processing", "external_id": "inq_XTJNVO2WHYMICCS3NU3UBSLU", "verification_id": "ver_06haye5jwdy9vejwyre5jpmm6r"}}', NULL, 'onb_06haye5jwdy8z8973g934pdnem', 'webhook', 'done', 1, NULL, '2026-12-25 22:00:58.787017+00'),
	('inb_06haye5nn9xmd4363anvgna6mg', 'acc_2d48092e5c80da46c234bc7104', 'prv_06haye4v7st6z8qgysjxzka15m', 'evt_ASDMMYP7BLZHN3MXK2BJJYG6', '{"id": "evt_ASDMMYP7BLZHN3MXK2BJJYG6", "type": "payment_intent.created", "created_at": "2026-12-25T22:00:59Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-25 22:00:59.050307+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES
	('ent_06haye5bfxteq75xk0gxkvw4r8', 1, 'dep_06haye5aydtfs02hm1w16h0c3w', 'wal_06haye51anz3x01cgc92639dv8', NULL, 'EUR', 2500, 2500, '2026-12-25 22:00:56.447316+00'),
	('ent_06haye5bfxtf382d0frmdz2hem', 2, 'dep_06haye5aydtfs02hm1w16h0c3w', NULL, 'prv_06haye4v7st6z8qgysjxzka15m', 'EUR', -2500, NULL, '2026-12-25 22:00:56.447316+00'),
	('ent_06haye5cs1wzkepypt2d8y5j88', 3, 'dep_06haye5cbsvfx24kekkdbpa1jw', 'wal_06haye51anz3x01cgc92639dv8', NULL, 'EUR', 700, 3200, '2026-12-25 22:00:56.77665+00'),
	('ent_06haye5cs1wzx5hge170qgd8vc', 4, 'dep_06haye5cbsvfx24kekkdbpa1jw', NULL, 'prv_06haye4v7st6z8qgysjxzka15m', 'EUR', -700, NULL, '2026-12-25 22:00:56.77665+00');
INSERT INTO public.onboardings VALUES
	('onb_06haye4y1xwmz5z6859de1z8tm', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye4y1dx9377mfb1he5xj94', 1, NULL, NULL, 'completed', '{EUR,USD}', NULL, '00:00:00', 'approved', 'checked', 'by-phone', 'user', 'operator', '2026-12-25 22:00:53.518863+00', '2026-12-25 22:00:53.007604+00', '2026-12-25 22:00:53.883372+00'),
	('onb_06haye51zhsrkd4j5zwj6w5ms0', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye51z5z819e3b5ba4940s4', 1, NULL, NULL, 'cancelled', '{EUR}', NULL, '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 22:00:54.012223+00', '2026-12-25 22:00:54.167535+00'),
	('onb_06haye5365xcb4wv37fyh63js0', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye535nvyhfbw2154zz00jw', 1, NULL, NULL, 'expired', '{EUR}', NULL, '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 22:00:54.3217+00', '2026-12-25 22:00:55.433577+00'),
	('onb_06haye58d9zak3as6y5k1dwq6c', 'acc_06haye4shsw2b963e3pbqt84bc', 'hld_06haye58cnwaqbwzp9kwk6mzw4', 1, NULL, NULL, 'completed', '{GBP}', NULL, '00:00:00', 'approved', NULL, NULL, 'user', 'operator', '2026-12-25 22:00:55.900134+00', '2026-12-25 22:00:55.65895+00', '2026-12-25 22:00:55.998497+00'),
	('onb_06haye5a8xw992ps9tzcvh697g', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5a8nz41c5stq0e4e4r5w', 1, NULL, 'imp_06haye5a7xwvdb49kafawxkgjw', 'completed', '{CHF}', NULL, '00:00:00', 'approved', 'verified elsewhere', 'Evidence: file 7', 'user', 'operator', '2026-12-25 22:00:56.135554+00', '2026-12-25 22:00:56.135554+00', '2026-12-25 22:00:56.211847+00'),
	('onb_06haye5f69rwsbxr3qw6ev6g98', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5f5xxmha2z2qbdk3sxdg', 1, NULL, NULL, 'rejected', '{EUR}', NULL, '00:00:00', 'rejected', 'blurred', NULL, 'user', 'operator', '2026-12-25 22:00:57.582004+00', '2026-12-25 22:00:57.394107+00', '2026-12-25 22:00:57.582004+00'),
	('onb_06haye5gnhx4v3fch8racrtgtm', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5f5xxmha2z2qbdk3sxdg', 2, 'onb_06haye5f69rwsbxr3qw6ev6g98', NULL, 'verifying', '{EUR}', '2027-01-01 22:00:57.772667+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 22:00:57.772667+00', '2026-12-25 22:00:57.772667+00'),
	('onb_06haye5hgnvfka0fkzdy7365vg', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5hf9vv34zkvq0xqt9pym', 1, NULL, NULL, 'verifying', '{EUR}', '2027-01-01 22:00:57.989451+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 22:00:57.989451+00', '2026-12-25 22:00:57.989451+00'),
	('onb_06haye5jwdy8z8973g934pdnem', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5jw5vas1yq8bwa7bssx8', 1, NULL, NULL, 'in_review', '{EUR}', NULL, '167:59:59.540021', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 22:00:58.339817+00', '2026-12-25 22:00:58.799796+00'),
	('onb_06haye5r69yd760gd7wt3066xc', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5r55ybv25kvw0n3d7w2c', 1, NULL, NULL, 'verifying', '{EUR}', '2027-01-01 22:00:59.698834+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 22:00:59.698834+00', '2026-12-25 22:00:59.698834+00'),
	('onb_06haye5pv1r8k662e03wqy3ejc', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5prnx4s10wmr8a6z6c9c', 1, NULL, NULL, 'opening_wallets', '{EUR,JPY}', NULL, '00:00:00', 'approved', NULL, NULL, 'user', 'operator', '2026-12-25 22:01:00.439207+00', '2026-12-25 22:00:59.352028+00', '2026-12-25 22:01:00.439207+00'),
	('onb_06haye5w71t1n7vkjyadxfe674', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5w6sx73fgre3hh8h7p0r', 1, NULL, 'imp_06haye5w5hxrneggyrp7fh6za0', 'opening_wallets', '{EUR}', NULL, '00:00:00', 'approved', 'verified elsewhere', 'Evidence: line 2 of standard input', 'user', 'operator', '2026-12-25 22:01:00.728259+00', '2026-12-25 22:01:00.728259+00', '2026-12-25 22:01:00.728259+00'),
	('onb_06haye5x7ds2721frhkg40nc0m', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5x6xr8f7hw6f115c45pw', 1, NULL, NULL, 'opening_wallets', '{EUR}', NULL, '00:00:00', 'approved', NULL, NULL, 'user', 'operator', '2026-12-25 22:01:01.192867+00', '2026-12-25 22:01:00.987131+00', '2026-12-25 22:01:01.192867+00'),
	('onb_06haye5yrxwes01dwa81tc7cxw', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5yrnt0x24cbgac88hby4', 1, NULL, NULL, 'verifying', '{EUR}', '2027-01-01 22:01:01.383575+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 22:01:01.383575+00', '2026-12-25 22:01:01.383575+00'),
	('onb_06haye5zhsvcf5h11t7hjvpe8r', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5zgnwyn9avspj9twegt8', 1, NULL, NULL, 'verifying', '{EUR}', '2026-12-25 22:31:01.582434+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 22:01:01.582434+00', '2026-12-25 22:01:01.582434+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(24, 'acc_2d48092e5c80da46c234bc7104', 'start', 'Onboarding', 'onb_06haye5x7ds2721frhkg40nc0m', '', '', '', false, 1, 'Temporal at 127.0.0.1:31434: failed reaching server: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:31434: connect: connection refused"', '2026-12-25 22:01:01.504246+00', '2026-12-25 22:01:00.982914+00'),
	(25, 'acc_2d48092e5c80da46c234bc7104', 'wake', 'Onboarding', 'onb_06haye5x7ds2721frhkg40nc0m', '', '', '', false, 1, 'Temporal at 127.0.0.1:31434: failed reaching server: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:31434: connect: connection refused"', '2026-12-25 22:01:01.722603+00', '2026-12-25 22:01:01.188+00'),
	(26, 'acc_2d48092e5c80da46c234bc7104', 'start', 'Onboarding', 'onb_06haye5yrxwes01dwa81tc7cxw', '', '', '', true, 0, NULL, '2026-12-25 22:01:01.397411+00', '2026-12-25 22:01:01.380688+00'),
	(27, 'acc_2d48092e5c80da46c234bc7104', 'start', 'Onboarding', 'onb_06haye5zhsvcf5h11t7hjvpe8r', '', '', '', false, 1, 'Temporal at 127.0.0.1:31434: failed reaching server: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:31434: connect: connection refused"', '2026-12-25 22:01:02.098022+00', '2026-12-25 22:01:01.570062+00');
INSERT INTO public.providers VALUES
	('prv_ee3ed662f3b03313e1f635d830', 'acc_2d48092e5c80da46c234bc7104', 'manual', 'manual', '', '', 0, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 22:00:51.634267+00'),
	('prv_06haye4shsw2z4yrj7h1ed5cp0', 'acc_06haye4shsw2b963e3pbqt84bc', 'manual', 'manual', '', '', 0, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 22:00:51.855395+00'),
	('prv_06haye4vxxtvsa67pmagx2a1ar', 'acc_2d48092e5c80da46c234bc7104', 'persona', 'persona', 'http://provider.test', 'itmpl_sandbox', 10000, '\xbfd86024c6ddf86dc3260ff8c45da0c43d2dd10be9f79cb84b7070131cbcda52a6785f86f210c85d1242395a6fbc96', '\x61d1723fbd91f139a459b1041c36e34bedd2b47f2f56b64a716919e2f535d94dc76c41c0810d', '\x66717dbc7c5c64b3ad63d86ed9e2a182e97ce3e367b2c9d4b611e78539dbb8c9a6c8689bae19eea763', '2026-12-26 22:00:52.552248+00', NULL, '2026-12-25 22:00:57.221882+00', '2026-12-25 22:00:52.461979+00'),
	('prv_06haye4v7st6z8qgysjxzka15m', 'acc_2d48092e5c80da46c234bc7104', 'stripe', 'stripe', 'http://provider.test', '', 10000, '\x697f0b3701ac44061476cf2d4d20c5e4d218501e14f895b6a7204ff867eecc4439bee2368cbf49f70cb02d', '\x5ecaa41c68951f961f7fdd26c4b1b32d380f03bc2657178018f133ed61e930ff05608d4c720a808e82', NULL, NULL, NULL, '2026-12-25 22:00:57.221973+00', '2026-12-25 22:00:52.280946+00');
INSERT INTO public.repeats VALUES
	('acc_2d48092e5c80da46c234bc7104', 'intention', 1);
INSERT INTO public.routes VALUES
	('acc_2d48092e5c80da46c234bc7104', 'verification', 'prv_ee3ed662f3b03313e1f635d830', NULL, 0),
	('acc_06haye4shsw2b963e3pbqt84bc', 'verification', 'prv_06haye4shsw2z4yrj7h1ed5cp0', NULL, 0),
	('acc_2d48092e5c80da46c234bc7104', 'payments', 'prv_06haye4v7st6z8qgysjxzka15m', NULL, 0);
INSERT INTO public.turns VALUES
	('sweep', '', '2026-12-25 22:01:02.67607+00');
INSERT INTO public.verifications VALUES
	('ver_06haye4y1xwnnez0s0pmz11100', 'onb_06haye4y1xwmz5z6859de1z8tm', 'prv_ee3ed662f3b03313e1f635d830', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06haye51zhssb2fg1ahjjdcvsr', 'onb_06haye51zhsrkd4j5zwj6w5ms0', 'prv_ee3ed662f3b03313e1f635d830', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06haye5365xd32bwcz4dybt23r', 'onb_06haye5365xcb4wv37fyh63js0', 'prv_ee3ed662f3b03313e1f635d830', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06haye58d9zbb9js054dvqak60', 'onb_06haye58d9zak3as6y5k1dwq6c', 'prv_06haye4shsw2z4yrj7h1ed5cp0', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06haye5a8xw9x6bqcsv11prct4', 'onb_06haye5a8xw992ps9tzcvh697g', 'prv_ee3ed662f3b03313e1f635d830', '', NULL, NULL, NULL, NULL, NULL, 'file 7', NULL),
	('ver_06haye5f69rxf71yagx6rckhcg', 'onb_06haye5f69rwsbxr3qw6ev6g98', 'prv_ee3ed662f3b03313e1f635d830', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06haye5gnhx6191nyw87yj259r', 'onb_06haye5gnhx4v3fch8racrtgtm', 'prv_ee3ed662f3b03313e1f635d830', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06haye5hgnvgf02ett005z03tw', 'onb_06haye5hgnvfka0fkzdy7365vg', 'prv_06haye4v7st6z8qgysjxzka15m', '', 'vs_4V7OMIOZ63US5CRQL62NPBDE', 'waiting', NULL, NULL, '2026-12-25 22:00:58+00', NULL, NULL),
	('ver_06haye5jwdy9vejwyre5jpmm6r', 'onb_06haye5jwdy8z8973g934pdnem', 'prv_06haye4vxxtvsa67pmagx2a1ar', 'itmpl_sandbox', 'inq_XTJNVO2WHYMICCS3NU3UBSLU', 'review', NULL, NULL, '2026-12-25 22:00:58+00', NULL, NULL),
	('ver_06haye5pv1r9f5z77vnw6sm7z0', 'onb_06haye5pv1r8k662e03wqy3ejc', 'prv_ee3ed662f3b03313e1f635d830', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06haye5r69ydz0w06rmaamtq80', 'onb_06haye5r69yd760gd7wt3066xc', 'prv_06haye4v7st6z8qgysjxzka15m', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06haye5w71t27ftqeq00mff0zc', 'onb_06haye5w71t1n7vkjyadxfe674', 'prv_ee3ed662f3b03313e1f635d830', '', NULL, NULL, NULL, NULL, NULL, 'line 2 of standard input', NULL),
	('ver_06haye5x7ds310wmevh4x5zvn4', 'onb_06haye5x7ds2721frhkg40nc0m', 'prv_ee3ed662f3b03313e1f635d830', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06haye5yrxwff46b1e4px09ds0', 'onb_06haye5yrxwes01dwa81tc7cxw', 'prv_ee3ed662f3b03313e1f635d830', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06haye5zhsvdbd81bqspw6nfer', 'onb_06haye5zhsvcf5h11t7hjvpe8r', 'prv_ee3ed662f3b03313e1f635d830', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES
	('wal_06haye51b9s832yza0s3yh9qfc', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye4y1dx9377mfb1he5xj94', 'USD', 0, '2026-12-25 22:00:53.85016+00'),
	('wal_06haye59p5vpzds5zvy3nsv7n8', 'acc_06haye4shsw2b963e3pbqt84bc', 'hld_06haye58cnwaqbwzp9kwk6mzw4', 'GBP', 0, '2026-12-25 22:00:55.985479+00'),
	('wal_06haye5ajdsh719ek5jsj4b76c', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye5a8nz41c5stq0e4e4r5w', 'CHF', 0, '2026-12-25 22:00:56.211195+00'),
	('wal_06haye51anz3x01cgc92639dv8', 'acc_2d48092e5c80da46c234bc7104', 'hld_06haye4y1dx9377mfb1he5xj94', 'EUR', 3200, '2026-12-25 22:00:53.845927+00');
SELECT pg_catalog.setval('public.events_seq_seq', 42, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 9, true);
SELECT pg_catalog.setval('public.ledger_entries_seq_seq', 4, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 27, true);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_name_key UNIQUE (name);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY public.console_sessions
    ADD CONSTRAINT console_sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.credits
    ADD CONSTRAINT credits_inbox_id_key UNIQUE (inbox_id);
ALTER TABLE ONLY public.credits
    ADD CONSTRAINT credits_payment_id_provider_id_key UNIQUE (payment_id, provider_id);
ALTER TABLE ONLY public.credits
    ADD CONSTRAINT credits_pkey PRIMARY KEY (deposit_id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.delivery_attempts
    ADD CONSTRAINT delivery_attempts_pkey PRIMARY KEY (delivery_id, number);
ALTER TABLE ONLY public.deposits
    ADD CONSTRAINT deposits_payment_id_provider_id_key UNIQUE (payment_id, provider_id);
ALTER TABLE ONLY public.deposits
    ADD CONSTRAINT deposits_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deposits
    ADD CONSTRAINT deposits_wallet_id_reference_key UNIQUE (wallet_id, reference);
ALTER TABLE ONLY public.endpoints
    ADD CONSTRAINT endpoints_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_subject_id_kind_external_id_key UNIQUE (subject_id, kind, external_id);
ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.holders
    ADD CONSTRAINT holders_account_id_reference_key UNIQUE (account_id, reference);
ALTER TABLE ONLY public.holders
    ADD CONSTRAINT holders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (account_id, route, key);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_provider_id_event_id_key UNIQUE (provider_id, event_id);
ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.onboardings
    ADD CONSTRAINT onboardings_holder_id_attempt_key UNIQUE (holder_id, attempt);
ALTER TABLE ONLY public.onboardings
    ADD CONSTRAINT onboardings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.providers
    ADD CONSTRAINT providers_account_id_name_key UNIQUE (account_id, name);
ALTER TABLE ONLY public.providers
    ADD CONSTRAINT providers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.repeats
    ADD CONSTRAINT repeats_pkey PRIMARY KEY (account_id, guard);
ALTER TABLE ONLY public.routes
    ADD CONSTRAINT routes_pkey PRIMARY KEY (account_id, purpose);
ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (job);
ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_onboarding_id_key UNIQUE (onboarding_id);
ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.wallets
    ADD CONSTRAINT wallets_holder_id_currency_key UNIQUE (holder_id, currency);
ALTER TABLE ONLY public.wallets
    ADD CONSTRAINT wallets_pkey PRIMARY KEY (id);
CREATE INDEX api_keys_by_account ON public.api_keys USING btree (account_id, id);
CREATE INDEX console_sessions_by_expiry ON public.console_sessions USING btree (expires_at);
CREATE INDEX deliveries_by_account ON public.deliveries USING btree (account_id, id);
CREATE INDEX deliveries_by_status ON public.deliveries USING btree (account_id, status, id);
CREATE INDEX deliveries_due ON public.deliveries USING btree (endpoint_id, due_at) WHERE (status = 'pending'::text);
CREATE INDEX deposits_by_account ON public.deposits USING btree (account_id, id);
CREATE INDEX deposits_by_wallet ON public.deposits USING btree (wallet_id, id);
CREATE INDEX deposits_to_check ON public.deposits USING btree (provider_id, COALESCE(checked_at, created_at)) WHERE ((status = 'pending'::text) AND (payment_id IS NOT NULL));
CREATE INDEX deposits_with_workflow ON public.deposits USING btree (id) WHERE ((status = 'pending'::text) AND (payment_id IS NULL));
CREATE UNIQUE INDEX endpoints_by_url ON public.endpoints USING btree (account_id, url_digest) WHERE (status <> 'removed'::text);
CREATE INDEX events_by_subject ON public.events USING btree (subject_id);
CREATE INDEX findings_by_account ON public.findings USING btree (account_id, id);
CREATE INDEX findings_by_status ON public.findings USING btree (account_id, status, id);
CREATE INDEX idempotency_keys_by_expiry ON public.idempotency_keys USING btree (expires_at);
CREATE INDEX inbox_by_account ON public.inbox USING btree (account_id, id);
CREATE INDEX inbox_by_payment ON public.inbox USING btree (provider_id, payment_id) WHERE (payment_id IS NOT NULL);
CREATE INDEX inbox_failed ON public.inbox USING btree (account_id, id) WHERE (status = 'failed'::text);
CREATE INDEX ledger_entries_by_wallet ON public.ledger_entries USING btree (wallet_id, seq) WHERE (wallet_id IS NOT NULL);
CREATE UNIQUE INDEX ledger_entries_one_a_side ON public.ledger_entries USING btree (deposit_id, ((wallet_id IS NULL)));
CREATE INDEX onboardings_awaiting_import ON public.onboardings USING btree (import_id, id) WHERE ((status = 'opening_wallets'::text) AND (import_id IS NOT NULL));
CREATE INDEX onboardings_by_account ON public.onboardings USING btree (account_id, id);
CREATE INDEX onboardings_by_status ON public.onboardings USING btree (account_id, status, id);
CREATE UNIQUE INDEX onboardings_one_live ON public.onboardings USING btree (holder_id) WHERE (status = ANY (ARRAY['verifying'::text, 'in_review'::text, 'opening_wallets'::text]));
CREATE UNIQUE INDEX onboardings_one_retry ON public.onboardings USING btree (retry_of) WHERE (retry_of IS NOT NULL);
CREATE INDEX onboardings_with_workflow ON public.onboardings USING btree (id) WHERE ((status = ANY (ARRAY['verifying'::text, 'in_review'::text, 'opening_wallets'::text])) AND (import_id IS NULL));
CREATE INDEX outbox_by_workflow ON public.outbox USING btree (workflow_id);
CREATE INDEX outbox_due ON public.outbox USING btree (paced, available_at);
CREATE INDEX verifications_by_external_id ON public.verifications USING btree (external_id) WHERE (external_id IS NOT NULL);
CREATE INDEX verifications_by_provider ON public.verifications USING btree (provider_id, onboarding_id) WHERE (evidence IS NULL);
CREATE INDEX wallets_by_account ON public.wallets USING btree (account_id, id);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.credits FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();
CREATE TRIGGER balanced AFTER INSERT ON public.ledger_entries REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_unbalanced();
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.credits
    ADD CONSTRAINT credits_deposit_id_fkey FOREIGN KEY (deposit_id) REFERENCES public.deposits(id);
ALTER TABLE ONLY public.credits
    ADD CONSTRAINT credits_inbox_id_fkey FOREIGN KEY (inbox_id) REFERENCES public.inbox(id);
ALTER TABLE ONLY public.delivery_attempts
    ADD CONSTRAINT delivery_attempts_delivery_id_fkey FOREIGN KEY (delivery_id) REFERENCES public.deliveries(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deposits
    ADD CONSTRAINT deposits_provider_id_fkey FOREIGN KEY (provider_id) REFERENCES public.providers(id);
ALTER TABLE ONLY public.deposits
    ADD CONSTRAINT deposits_wallet_id_fkey FOREIGN KEY (wallet_id) REFERENCES public.wallets(id);
ALTER TABLE ONLY public.endpoints
    ADD CONSTRAINT endpoints_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_provider_id_fkey FOREIGN KEY (provider_id) REFERENCES public.providers(id);
ALTER TABLE ONLY public.holders
    ADD CONSTRAINT holders_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_deposit_id_fkey FOREIGN KEY (deposit_id) REFERENCES public.credits(deposit_id);
ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_wallet_id_fkey FOREIGN KEY (wallet_id) REFERENCES public.wallets(id);
ALTER TABLE ONLY public.onboardings
    ADD CONSTRAINT onboardings_holder_id_fkey FOREIGN KEY (holder_id) REFERENCES public.holders(id);
ALTER TABLE ONLY public.onboardings
    ADD CONSTRAINT onboardings_retry_of_fkey FOREIGN KEY (retry_of) REFERENCES public.onboardings(id);
ALTER TABLE ONLY public.providers
    ADD CONSTRAINT providers_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.repeats
    ADD CONSTRAINT repeats_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.routes
    ADD CONSTRAINT routes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.routes
    ADD CONSTRAINT routes_provider_id_fkey FOREIGN KEY (provider_id) REFERENCES public.providers(id);
ALTER TABLE ONLY public.routes
    ADD CONSTRAINT routes_trial_provider_id_fkey FOREIGN KEY (trial_provider_id) REFERENCES public.providers(id);
ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_onboarding_id_fkey FOREIGN KEY (onboarding_id) REFERENCES public.onboardings(id);
ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_provider_id_fkey FOREIGN KEY (provider_id) REFERENCES public.providers(id);
ALTER TABLE ONLY public.wallets
    ADD CONSTRAINT wallets_holder_id_fkey FOREIGN KEY (holder_id) REFERENCES public.holders(id);
