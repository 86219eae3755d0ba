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
    earlier integer DEFAULT 0 NOT NULL,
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
    retired_at timestamp with time zone,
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
	('acc_e666f39d16b1275fe4bac9dc27', 'default', '2026-12-26 06:37:40.783553+00'),
	('acc_06hb24e2g5rd9av1hj46pqz48r', 'other', '2026-12-26 06:37:40.865055+00');
INSERT INTO public.api_keys VALUES
	('key_06hb24e2mnwvsf4xmkfhnrks9g', 'acc_e666f39d16b1275fe4bac9dc27', 'backend', 'app', '\xe7a195a1b0cdc3919ce81416c08f4b8657294d4937f0b275ca41bbfff22ea89f', '2026-12-26 06:37:40.901634+00', NULL),
	('key_06hb24e2rhtjf136m5zkhanzf4', 'acc_e666f39d16b1275fe4bac9dc27', 'desk', 'operator', '\xdedac0116bac089cfa6ae6e1197745357583cd66389b054af702625cf1f40fd1', '2026-12-26 06:37:40.932329+00', NULL),
	('key_06hb24e2w5s9k6fxsekgmc17k8', 'acc_e666f39d16b1275fe4bac9dc27', 'leaked', 'app', '\x2eb3ea882f705af4b34409e0444bf7807cac60a5616369805de429a798625d80', '2026-12-26 06:37:40.961164+00', '2026-12-26 06:37:40.991552+00');
INSERT INTO public.console_sessions VALUES
	('AtZJwxi29YL7r-zPIRuXTRqZ9Pg6PmR3X7S8aDB2-1E', '\x257f030102ff800001020108446561646c696e6501ff8200010656616c75657301ff8400000010ff810501010454696d6501ff8200000027ff83040101176d61705b737472696e675d696e74657266616365207b7d01ff8400010c0110000046ff80010f010000000ee2c200771c033d81ffff0101066b65795f696406737472696e670c20001e6b65795f30366862323465327268746a663133366d357a6b68616e7a663400', '2026-12-26 18:37:43.469974+00');
INSERT INTO public.credits VALUES
	('dep_06hb24eaysr8bac6b5xb09vyy8', 'prv_06hb24e345wyd3104wzbjtzmnr', 'pi_3D5RTMQNMBWQ3FGIBR7LJJXZ', 'inb_06hb24eb6nsrn0sdx5z8wvb03c', '2026-12-26 06:37:43.095863+00'),
	('dep_06hb24ebt1r5n10565egkka3m0', 'prv_06hb24e345wyd3104wzbjtzmnr', 'pi_OZR3TOXZY6QNKZP4M4S2TDAF', 'inb_06hb24ec0sxq392y4ww64ta6sw', '2026-12-26 06:37:43.303643+00');
INSERT INTO public.deliveries VALUES
	('dlv_06hb24e4pdtyxe1a9bac87a5fd', 'acc_e666f39d16b1275fe4bac9dc27', 'end_06hb24e3mxyex4cnr3n3phsm9w', 'evt_06hb24e4pdtyx5vj5sq3227ns0', 'delivered', 1, 0, '2026-12-26 06:37:41.668403+00', false),
	('dlv_06hb24eb7nwx1ff67637c874a4', 'acc_e666f39d16b1275fe4bac9dc27', 'end_06hb24e3mxyex4cnr3n3phsm9w', 'evt_06hb24eb7nwx1d72qcf82f218r', 'delivered', 1, 0, '2026-12-26 06:37:43.193246+00', false),
	('dlv_06hb24ec11xqdbf0bb43098ae7', 'acc_e666f39d16b1275fe4bac9dc27', 'end_06hb24e3mxyex4cnr3n3phsm9w', 'evt_06hb24ec11xqdbvr5e8bv4s6qg', 'delivered', 1, 0, '2026-12-26 06:37:43.452874+00', false),
	('dlv_06hb24efw5vehf50d68fcf577e', 'acc_e666f39d16b1275fe4bac9dc27', 'end_06hb24e3mxyex4cnr3n3phsm9w', 'evt_06hb24efw5veh8m6se68p6ehy4', 'pending', 0, 0, '2026-12-26 06:37:44.287994+00', false),
	('dlv_06hb24egdxvnk00b1da6089e2e', 'acc_e666f39d16b1275fe4bac9dc27', 'end_06hb24e3mxyex4cnr3n3phsm9w', 'evt_06hb24egdxvnk3fnqnz6ss86z8', 'pending', 0, 0, '2026-12-26 06:37:44.429707+00', false);
INSERT INTO public.delivery_attempts VALUES
	('dlv_06hb24e4pdtyxe1a9bac87a5fd', 1, '2026-12-26 06:37:41.662371+00', 4, 200, ''),
	('dlv_06hb24eb7nwx1ff67637c874a4', 1, '2026-12-26 06:37:43.192+00', 0, 200, ''),
	('dlv_06hb24ec11xqdbf0bb43098ae7', 1, '2026-12-26 06:37:43.452399+00', 0, 200, '');
INSERT INTO public.deposits VALUES
	('dep_06hb24eaysr8bac6b5xb09vyy8', 'acc_e666f39d16b1275fe4bac9dc27', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'credited', 2500, 'EUR', 'credited', 'prv_06hb24e345wyd3104wzbjtzmnr', 'pi_3D5RTMQNMBWQ3FGIBR7LJJXZ', NULL, '2026-12-26 06:37:43.03003+00', '2026-12-26 06:37:43.095863+00'),
	('dep_06hb24ebcdyyhfbzw9wgv7zr10', 'acc_e666f39d16b1275fe4bac9dc27', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'cancelled', 100, 'EUR', 'cancelled', 'prv_06hb24e345wyd3104wzbjtzmnr', 'pi_W6GXRZTCLYYW23HFYY6CVPJS', NULL, '2026-12-26 06:37:43.139905+00', '2026-12-26 06:37:43.196221+00'),
	('dep_06hb24ebt1r5n10565egkka3m0', 'acc_e666f39d16b1275fe4bac9dc27', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'disputed', 700, 'EUR', 'credited', 'prv_06hb24e345wyd3104wzbjtzmnr', 'pi_OZR3TOXZY6QNKZP4M4S2TDAF', NULL, '2026-12-26 06:37:43.248019+00', '2026-12-26 06:37:43.303643+00'),
	('dep_06hb24eejhwnz14m8cmg3pcvpc', 'acc_e666f39d16b1275fe4bac9dc27', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'unpaid', 1000, 'EUR', 'pending', 'prv_06hb24e345wyd3104wzbjtzmnr', 'pi_6YGFMGJ3LWPRI7K6CZA4YK3O', NULL, '2026-12-26 06:37:43.95661+00', '2026-12-26 06:37:43.982955+00'),
	('dep_06hb24effhr5f1m97ctn445m6r', 'acc_e666f39d16b1275fe4bac9dc27', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'provider-down', 40, 'EUR', 'pending', 'prv_06hb24e345wyd3104wzbjtzmnr', NULL, NULL, '2026-12-26 06:37:44.188017+00', '2026-12-26 06:37:44.188017+00');
INSERT INTO public.endpoints VALUES
	('end_06hb24e3mxyex4cnr3n3phsm9w', 'acc_e666f39d16b1275fe4bac9dc27', 'http://receiver.test/hooks?...', '\x7b2df133e73a8f8db5aa470dfcaa8dd7a1cfbb3e799719308014cef820d0fcbf', '\x9a0188d56defe9a2271e63411fb60ffb4ba081855456c039f9c9e19e99978454913816997da8fc533b12f9364856967782809e185d15d90a898c2953652147f6e7c1ec', '{deposit.credited,onboarding.approved}', 'active', '2026-12-26 06:37:41.159909+00', '\x9b9b87de1bbdc19c79a2d7b7d1afb4057d231b9194ed4e98a28af06de94f3afb98a5498d30d69a656f1867b5425970a48cc033adb7974aa5ba63bb76eb65dff20af6d6439e2915bb35a026b3ac5b', '{"\\x90363ab60e5775989004602cd4789d1daddb0ff9d1e5601ed5a5c2c88a1b9ce28f1673b9b2da19fdfb333ba963f46314e50eb32ef69d48fd674443848ae8ddbab2c2766a30c8a19d80908a338cef"}', '2026-12-27 06:37:41.186981+00', '2026-12-26 06:37:41.159909+00');
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	('evt_06hb24e45xvpk7mtt9cma7f1gw', 1, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24e45xvfv8s3kmy8b91sxw', 'key', 'backend', '{"id":"onb_06hb24e45xvfv8s3kmy8b91sxw","reference":"completed","holder_id":"hld_06hb24e45ntqqayberb11z2cs4","status":"verifying","currencies":["EUR","USD"],"provider":"manual","verification_id":"ver_06hb24e45xvgf44xg6s0mrdrwr","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:41.295454Z","updated_at":"2026-12-26T06:37:41.295454Z","expires_at":"2027-01-02T06:37:41.295454Z"}', '2026-12-26 06:37:41.295454+00'),
	('evt_06hb24e4pdtyx5vj5sq3227ns0', 2, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.approved', 'onb_06hb24e45xvfv8s3kmy8b91sxw', 'user', 'operator', '{"id":"onb_06hb24e45xvfv8s3kmy8b91sxw","reference":"completed","holder_id":"hld_06hb24e45ntqqayberb11z2cs4","status":"opening_wallets","currencies":["EUR","USD"],"provider":"manual","verification_id":"ver_06hb24e45xvgf44xg6s0mrdrwr","verification_error":null,"decision":{"outcome":"approved","reason":"checked","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-26T06:37:41.427027Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:41.295454Z","updated_at":"2026-12-26T06:37:41.427027Z","expires_at":null}', '2026-12-26 06:37:41.427027+00'),
	('evt_06hb24e4zsx9qbc63rszv1d62g', 3, 'acc_e666f39d16b1275fe4bac9dc27', 'wallet.opened', 'wal_06hb24e4znrp3fd74yhvvfa4bm', 'system', NULL, '{"id":"wal_06hb24e4znrp3fd74yhvvfa4bm","holder_id":"hld_06hb24e45ntqqayberb11z2cs4","reference":"completed","currency":"USD","balance":0}', '2026-12-26 06:37:41.501085+00'),
	('evt_06hb24e509tp7cpcwv52ghqh88', 4, 'acc_e666f39d16b1275fe4bac9dc27', 'wallet.opened', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'system', NULL, '{"id":"wal_06hb24e4zxw0x6rv6bqrrq8sr8","holder_id":"hld_06hb24e45ntqqayberb11z2cs4","reference":"completed","currency":"EUR","balance":0}', '2026-12-26 06:37:41.503524+00'),
	('evt_06hb24e51dssx09zv7r1th8wvc', 5, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.completed', 'onb_06hb24e45xvfv8s3kmy8b91sxw', 'system', NULL, '{"id":"onb_06hb24e45xvfv8s3kmy8b91sxw","reference":"completed","holder_id":"hld_06hb24e45ntqqayberb11z2cs4","status":"completed","currencies":["EUR","USD"],"provider":"manual","verification_id":"ver_06hb24e45xvgf44xg6s0mrdrwr","verification_error":null,"decision":{"outcome":"approved","reason":"checked","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-26T06:37:41.427027Z"},"wallets":[{"id":"wal_06hb24e4zxw0x6rv6bqrrq8sr8","holder_id":"hld_06hb24e45ntqqayberb11z2cs4","reference":"completed","currency":"EUR","balance":0},{"id":"wal_06hb24e4znrp3fd74yhvvfa4bm","holder_id":"hld_06hb24e45ntqqayberb11z2cs4","reference":"completed","currency":"USD","balance":0}],"retry_of":null,"created_at":"2026-12-26T06:37:41.295454Z","updated_at":"2026-12-26T06:37:41.51508Z","expires_at":null}', '2026-12-26 06:37:41.51508+00'),
	('evt_06hb24e595s0z932cbvd4eced8', 6, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24e595r8k85fyxsm1d0704', 'user', 'operator', '{"id":"onb_06hb24e595r8k85fyxsm1d0704","reference":"cancelled","holder_id":"hld_06hb24e58xxch2r5b0h5ph5gc4","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24e595r8x9ktrx87c4r30g","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:41.577034Z","updated_at":"2026-12-26T06:37:41.577034Z","expires_at":"2027-01-02T06:37:41.577034Z"}', '2026-12-26 06:37:41.577034+00'),
	('evt_06hb24e5f9v85e3yfkgjnt0ec0', 7, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.cancelled', 'onb_06hb24e595r8k85fyxsm1d0704', 'user', 'operator', '{"id":"onb_06hb24e595r8k85fyxsm1d0704","reference":"cancelled","holder_id":"hld_06hb24e58xxch2r5b0h5ph5gc4","status":"cancelled","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24e595r8x9ktrx87c4r30g","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:41.577034Z","updated_at":"2026-12-26T06:37:41.626264Z","expires_at":null}', '2026-12-26 06:37:41.626264+00'),
	('evt_06hb24e5ndzc712e3tjdz0079g', 8, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24e5ndxv52k9d900qtfebm', 'user', 'operator', '{"id":"onb_06hb24e5ndxv52k9d900qtfebm","reference":"expired","holder_id":"hld_06hb24e5n5vhv0fhc6f8dpxv4r","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24e5ndxvsa3hdy8f5q4ff0","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:41.675763Z","updated_at":"2026-12-26T06:37:41.675763Z","expires_at":"2026-12-26T06:37:42.675763Z"}', '2026-12-26 06:37:41.675763+00'),
	('evt_06hb24e9p1rkz0zbq1b8768e5c', 9, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.expired', 'onb_06hb24e5ndxv52k9d900qtfebm', 'system', NULL, '{"id":"onb_06hb24e5ndxv52k9d900qtfebm","reference":"expired","holder_id":"hld_06hb24e5n5vhv0fhc6f8dpxv4r","status":"expired","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24e5ndxvsa3hdy8f5q4ff0","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:41.675763Z","updated_at":"2026-12-26T06:37:42.704008Z","expires_at":null}', '2026-12-26 06:37:42.704008+00'),
	('evt_06hb24ea05rxkc4mj4x7b2nm6r', 10, 'acc_06hb24e2g5rd9av1hj46pqz48r', 'onboarding.created', 'onb_06hb24ea01zf37etvka8mshwtm', 'user', 'operator', '{"id":"onb_06hb24ea01zf37etvka8mshwtm","reference":"elsewhere","holder_id":"hld_06hb24e9zxv2z37dxzh3gypwym","status":"verifying","currencies":["GBP"],"provider":"manual","verification_id":"ver_06hb24ea01zfkd7fjvzwzjw49g","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:42.784978Z","updated_at":"2026-12-26T06:37:42.784978Z","expires_at":"2027-01-02T06:37:42.784978Z"}', '2026-12-26 06:37:42.784978+00'),
	('evt_06hb24ea6ds851k1c7gzzhnm80', 11, 'acc_06hb24e2g5rd9av1hj46pqz48r', 'onboarding.approved', 'onb_06hb24ea01zf37etvka8mshwtm', 'user', 'operator', '{"id":"onb_06hb24ea01zf37etvka8mshwtm","reference":"elsewhere","holder_id":"hld_06hb24e9zxv2z37dxzh3gypwym","status":"opening_wallets","currencies":["GBP"],"provider":"manual","verification_id":"ver_06hb24ea01zfkd7fjvzwzjw49g","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-26T06:37:42.835034Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:42.784978Z","updated_at":"2026-12-26T06:37:42.835034Z","expires_at":null}', '2026-12-26 06:37:42.835034+00'),
	('evt_06hb24ea8xrvx2t5qw3a3zrztg', 12, 'acc_06hb24e2g5rd9av1hj46pqz48r', 'wallet.opened', 'wal_06hb24ea8sw0d05gvw42ft0zy8', 'system', NULL, '{"id":"wal_06hb24ea8sw0d05gvw42ft0zy8","holder_id":"hld_06hb24e9zxv2z37dxzh3gypwym","reference":"elsewhere","currency":"GBP","balance":0}', '2026-12-26 06:37:42.854518+00'),
	('evt_06hb24ea91zav2f8nwqa0x63mg', 13, 'acc_06hb24e2g5rd9av1hj46pqz48r', 'onboarding.completed', 'onb_06hb24ea01zf37etvka8mshwtm', 'system', NULL, '{"id":"onb_06hb24ea01zf37etvka8mshwtm","reference":"elsewhere","holder_id":"hld_06hb24e9zxv2z37dxzh3gypwym","status":"completed","currencies":["GBP"],"provider":"manual","verification_id":"ver_06hb24ea01zfkd7fjvzwzjw49g","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-26T06:37:42.835034Z"},"wallets":[{"id":"wal_06hb24ea8sw0d05gvw42ft0zy8","holder_id":"hld_06hb24e9zxv2z37dxzh3gypwym","reference":"elsewhere","currency":"GBP","balance":0}],"retry_of":null,"created_at":"2026-12-26T06:37:42.784978Z","updated_at":"2026-12-26T06:37:42.856941Z","expires_at":null}', '2026-12-26 06:37:42.856941+00'),
	('evt_06hb24eajxsshb8gewk4rcqybr', 16, 'acc_e666f39d16b1275fe4bac9dc27', 'wallet.opened', 'wal_06hb24eajsyd16rkm62hadyxmc', 'system', NULL, '{"id":"wal_06hb24eajsyd16rkm62hadyxmc","holder_id":"hld_06hb24eaexsad3byq6y0b38mhw","reference":"007","currency":"CHF","balance":0}', '2026-12-26 06:37:42.934834+00'),
	('evt_06hb24eaf1vdd4khtc6xy84zqm', 14, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24eaf1t3s6mjgdar0c0b68', 'user', 'operator', '{"id":"onb_06hb24eaf1t3s6mjgdar0c0b68","reference":"007","holder_id":"hld_06hb24eaexsad3byq6y0b38mhw","status":"verifying","currencies":["CHF"],"provider":"manual","verification_id":"ver_06hb24eaf1t479xfktzkevg2vw","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:42.904273Z","updated_at":"2026-12-26T06:37:42.904273Z","expires_at":"2027-01-02T06:37:42.904273Z"}', '2026-12-26 06:37:42.904273+00'),
	('evt_06hb24eaf1vfkcyfrav9j2kewg', 15, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.approved', 'onb_06hb24eaf1t3s6mjgdar0c0b68', 'user', 'operator', '{"id":"onb_06hb24eaf1t3s6mjgdar0c0b68","reference":"007","holder_id":"hld_06hb24eaexsad3byq6y0b38mhw","status":"opening_wallets","currencies":["CHF"],"provider":"manual","verification_id":"ver_06hb24eaf1t479xfktzkevg2vw","verification_error":null,"decision":{"outcome":"approved","reason":"verified elsewhere","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-26T06:37:42.904273Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:42.904273Z","updated_at":"2026-12-26T06:37:42.904273Z","expires_at":null}', '2026-12-26 06:37:42.904273+00'),
	('evt_06hb24eajxt8z91h1tzaw42swr', 17, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.completed', 'onb_06hb24eaf1t3s6mjgdar0c0b68', 'system', NULL, '{"id":"onb_06hb24eaf1t3s6mjgdar0c0b68","reference":"007","holder_id":"hld_06hb24eaexsad3byq6y0b38mhw","status":"completed","currencies":["CHF"],"provider":"manual","verification_id":"ver_06hb24eaf1t479xfktzkevg2vw","verification_error":null,"decision":{"outcome":"approved","reason":"verified elsewhere","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-26T06:37:42.904273Z"},"wallets":[{"id":"wal_06hb24eajsyd16rkm62hadyxmc","holder_id":"hld_06hb24eaexsad3byq6y0b38mhw","reference":"007","currency":"CHF","balance":0}],"retry_of":null,"created_at":"2026-12-26T06:37:42.904273Z","updated_at":"2026-12-26T06:37:42.935238Z","expires_at":null}', '2026-12-26 06:37:42.935238+00'),
	('evt_06hb24eayszks7jzntg5mbdzqw', 18, 'acc_e666f39d16b1275fe4bac9dc27', 'deposit.created', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'key', 'backend', '{"id":"dep_06hb24eaysr8bac6b5xb09vyy8","wallet_id":"wal_06hb24e4zxw0x6rv6bqrrq8sr8","reference":"credited","amount":2500,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-26T06:37:43.03003Z","updated_at":"2026-12-26T06:37:43.03003Z"}', '2026-12-26 06:37:43.03003+00'),
	('evt_06hb24eb7nwx1d72qcf82f218r', 19, 'acc_e666f39d16b1275fe4bac9dc27', 'deposit.credited', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'provider', 'stripe', '{"id":"dep_06hb24eaysr8bac6b5xb09vyy8","wallet_id":"wal_06hb24e4zxw0x6rv6bqrrq8sr8","reference":"credited","amount":2500,"currency":"EUR","status":"credited","provider":"stripe","payment_id":"pi_3D5RTMQNMBWQ3FGIBR7LJJXZ","created_at":"2026-12-26T06:37:43.03003Z","updated_at":"2026-12-26T06:37:43.095863Z"}', '2026-12-26 06:37:43.095863+00'),
	('evt_06hb24ebchwmq4y5cgp97p4ms8', 20, 'acc_e666f39d16b1275fe4bac9dc27', 'deposit.created', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'key', 'backend', '{"id":"dep_06hb24ebcdyyhfbzw9wgv7zr10","wallet_id":"wal_06hb24e4zxw0x6rv6bqrrq8sr8","reference":"cancelled","amount":100,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-26T06:37:43.139905Z","updated_at":"2026-12-26T06:37:43.139905Z"}', '2026-12-26 06:37:43.139905+00'),
	('evt_06hb24ebkhsrxeenj3bv25exxw', 21, 'acc_e666f39d16b1275fe4bac9dc27', 'deposit.cancelled', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'provider', 'stripe', '{"id":"dep_06hb24ebcdyyhfbzw9wgv7zr10","wallet_id":"wal_06hb24e4zxw0x6rv6bqrrq8sr8","reference":"cancelled","amount":100,"currency":"EUR","status":"cancelled","provider":"stripe","payment_id":"pi_W6GXRZTCLYYW23HFYY6CVPJS","created_at":"2026-12-26T06:37:43.139905Z","updated_at":"2026-12-26T06:37:43.196221Z"}', '2026-12-26 06:37:43.196221+00'),
	('evt_06hb24ebt1vdd7w51qp3tkr59r', 22, 'acc_e666f39d16b1275fe4bac9dc27', 'deposit.created', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'key', 'backend', '{"id":"dep_06hb24ebt1r5n10565egkka3m0","wallet_id":"wal_06hb24e4zxw0x6rv6bqrrq8sr8","reference":"disputed","amount":700,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-26T06:37:43.248019Z","updated_at":"2026-12-26T06:37:43.248019Z"}', '2026-12-26 06:37:43.248019+00'),
	('evt_06hb24ec11xqdbvr5e8bv4s6qg', 23, 'acc_e666f39d16b1275fe4bac9dc27', 'deposit.credited', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'provider', 'stripe', '{"id":"dep_06hb24ebt1r5n10565egkka3m0","wallet_id":"wal_06hb24e4zxw0x6rv6bqrrq8sr8","reference":"disputed","amount":700,"currency":"EUR","status":"credited","provider":"stripe","payment_id":"pi_OZR3TOXZY6QNKZP4M4S2TDAF","created_at":"2026-12-26T06:37:43.248019Z","updated_at":"2026-12-26T06:37:43.303643Z"}', '2026-12-26 06:37:43.303643+00'),
	('evt_06hb24ec81taz3qytrw76s753g', 24, 'acc_e666f39d16b1275fe4bac9dc27', 'finding.opened', 'fnd_06hb24ec7szgvc2hpgnsrdzt00', 'system', NULL, '{"id":"fnd_06hb24ec7szgvc2hpgnsrdzt00","kind":"dispute","status":"open","subject_id":"dep_06hb24ebt1r5n10565egkka3m0","provider":"stripe","external_id":"pi_OZR3TOXZY6QNKZP4M4S2TDAF","detail":"the provider reports a dispute of this deposit''s payment; nothing was taken from the wallet","resolution":null,"created_at":"2026-12-26T06:37:43.358981Z"}', '2026-12-26 06:37:43.358981+00'),
	('evt_06hb24ec9dr4qfvfncyfabj2ww', 25, 'acc_e666f39d16b1275fe4bac9dc27', 'finding.opened', 'fnd_06hb24ec99s133xbmp2svnx6t8', 'system', NULL, '{"id":"fnd_06hb24ec99s133xbmp2svnx6t8","kind":"refund","status":"open","subject_id":"dep_06hb24ebt1r5n10565egkka3m0","provider":"stripe","external_id":"pi_OZR3TOXZY6QNKZP4M4S2TDAF","detail":"the provider reports a refund of this deposit''s payment; nothing was taken from the wallet","resolution":null,"created_at":"2026-12-26T06:37:43.37013Z"}', '2026-12-26 06:37:43.37013+00'),
	('evt_06hb24ect9st92c2hj1bv0mp18', 26, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24ect9rfv5d8xf2kqv76b4', 'user', 'operator', '{"id":"onb_06hb24ect9rfv5d8xf2kqv76b4","reference":"second-try","holder_id":"hld_06hb24ect1srh66ez0pp0027yg","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24ect9rg92kj43jqrt0djg","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:43.506063Z","updated_at":"2026-12-26T06:37:43.506063Z","expires_at":"2027-01-02T06:37:43.506063Z"}', '2026-12-26 06:37:43.506063+00'),
	('evt_06hb24ed1dt7ndq4npwepexwa8', 27, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.rejected', 'onb_06hb24ect9rfv5d8xf2kqv76b4', 'user', 'operator', '{"id":"onb_06hb24ect9rfv5d8xf2kqv76b4","reference":"second-try","holder_id":"hld_06hb24ect1srh66ez0pp0027yg","status":"rejected","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24ect9rg92kj43jqrt0djg","verification_error":null,"decision":{"outcome":"rejected","reason":"blurred","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-26T06:37:43.563127Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:43.506063Z","updated_at":"2026-12-26T06:37:43.563127Z","expires_at":null}', '2026-12-26 06:37:43.563127+00'),
	('evt_06hb24ed8nwph74arf5w5w4nqr', 28, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24ed8nv9f2933g4v9ae6cg', 'user', 'operator', '{"id":"onb_06hb24ed8nv9f2933g4v9ae6cg","reference":"second-try","holder_id":"hld_06hb24ect1srh66ez0pp0027yg","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24ed8nvabbh5e3a40h6a6r","verification_error":null,"decision":null,"wallets":[],"retry_of":"onb_06hb24ect9rfv5d8xf2kqv76b4","created_at":"2026-12-26T06:37:43.621425Z","updated_at":"2026-12-26T06:37:43.621425Z","expires_at":"2027-01-02T06:37:43.621425Z"}', '2026-12-26 06:37:43.621425+00'),
	('evt_06hb24edhhtqq4tsxvhnq1p55c', 29, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24edhhsd785d4yv8ay8n90', 'user', 'operator', '{"id":"onb_06hb24edhhsd785d4yv8ay8n90","reference":"at-stripe","holder_id":"hld_06hb24edh9wjba7z1p43x7fawc","status":"verifying","currencies":["EUR"],"provider":"stripe","verification_id":"ver_06hb24edhhsdqf5d858zt4q6jg","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:43.692183Z","updated_at":"2026-12-26T06:37:43.692183Z","expires_at":"2027-01-02T06:37:43.692183Z"}', '2026-12-26 06:37:43.692183+00'),
	('evt_06hb24ee05wg3brv3c8pwp7k00', 30, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24ee05tqv3zzg4q7vyqy78', 'user', 'operator', '{"id":"onb_06hb24ee05tqv3zzg4q7vyqy78","reference":"in-review","holder_id":"hld_06hb24edzxvn13pykajc38a52w","status":"verifying","currencies":["EUR"],"provider":"persona","verification_id":"ver_06hb24ee05trb4ymfg2e2jhj5w","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:43.809355Z","updated_at":"2026-12-26T06:37:43.809355Z","expires_at":"2027-01-02T06:37:43.809355Z"}', '2026-12-26 06:37:43.809355+00'),
	('evt_06hb24eeahx1sdszzhdcwcbzsc', 31, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.in_review', 'onb_06hb24ee05tqv3zzg4q7vyqy78', 'provider', 'persona', '{"id":"onb_06hb24ee05tqv3zzg4q7vyqy78","reference":"in-review","holder_id":"hld_06hb24edzxvn13pykajc38a52w","status":"in_review","currencies":["EUR"],"provider":"persona","verification_id":"ver_06hb24ee05trb4ymfg2e2jhj5w","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:43.809355Z","updated_at":"2026-12-26T06:37:43.892645Z","expires_at":null}', '2026-12-26 06:37:43.892645+00'),
	('evt_06hb24eejnta9f105ah9zs2118', 32, 'acc_e666f39d16b1275fe4bac9dc27', 'deposit.created', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'key', 'backend', '{"id":"dep_06hb24eejhwnz14m8cmg3pcvpc","wallet_id":"wal_06hb24e4zxw0x6rv6bqrrq8sr8","reference":"unpaid","amount":1000,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-26T06:37:43.95661Z","updated_at":"2026-12-26T06:37:43.95661Z"}', '2026-12-26 06:37:43.95661+00'),
	('evt_06hb24eexnsknbmp1pbyhddrrr', 33, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24eexnr5368g25wxhcwtrm', 'user', 'operator', '{"id":"onb_06hb24eexnr5368g25wxhcwtrm","reference":"decided","holder_id":"hld_06hb24eexdsq50mczmc12j3nkg","status":"verifying","currencies":["EUR","JPY"],"provider":"manual","verification_id":"ver_06hb24eexnr5q605wkj24shj20","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:44.045018Z","updated_at":"2026-12-26T06:37:44.045018Z","expires_at":"2027-01-02T06:37:44.045018Z"}', '2026-12-26 06:37:44.045018+00'),
	('evt_06hb24efb1vyb5f3fteqxbm574', 34, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24efb1ttq0thvj0gfyrwnr', 'user', 'operator', '{"id":"onb_06hb24efb1ttq0thvj0gfyrwnr","reference":"provider-down","holder_id":"hld_06hb24efaszm3ankykn6gv4bdc","status":"verifying","currencies":["EUR"],"provider":"stripe","verification_id":"ver_06hb24efb1tvb89kzgxjv3fxsr","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:44.15237Z","updated_at":"2026-12-26T06:37:44.15237Z","expires_at":"2027-01-02T06:37:44.15237Z"}', '2026-12-26 06:37:44.15237+00'),
	('evt_06hb24effhvvq835wn84q1qadw', 35, 'acc_e666f39d16b1275fe4bac9dc27', 'deposit.created', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'key', 'backend', '{"id":"dep_06hb24effhr5f1m97ctn445m6r","wallet_id":"wal_06hb24e4zxw0x6rv6bqrrq8sr8","reference":"provider-down","amount":40,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-26T06:37:44.188017Z","updated_at":"2026-12-26T06:37:44.188017Z"}', '2026-12-26 06:37:44.188017+00'),
	('evt_06hb24efw5veh8m6se68p6ehy4', 36, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.approved', 'onb_06hb24eexnr5368g25wxhcwtrm', 'user', 'operator', '{"id":"onb_06hb24eexnr5368g25wxhcwtrm","reference":"decided","holder_id":"hld_06hb24eexdsq50mczmc12j3nkg","status":"opening_wallets","currencies":["EUR","JPY"],"provider":"manual","verification_id":"ver_06hb24eexnr5q605wkj24shj20","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-26T06:37:44.289322Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:44.045018Z","updated_at":"2026-12-26T06:37:44.289322Z","expires_at":null}', '2026-12-26 06:37:44.289322+00'),
	('evt_06hb24eg2xt2q2ax3a0p253v6w', 37, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24eg2xrwq8cttnma7pheng', 'user', 'operator', '{"id":"onb_06hb24eg2xrwq8cttnma7pheng","reference":"import-unfinished","holder_id":"hld_06hb24eg2ss9f2q4fgng2stt0r","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24eg2xrx35ekz3mzjnn67c","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:44.343114Z","updated_at":"2026-12-26T06:37:44.343114Z","expires_at":"2027-01-02T06:37:44.343114Z"}', '2026-12-26 06:37:44.343114+00'),
	('evt_06hb24eg2xt7k78fnt63rmgd4c', 38, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.approved', 'onb_06hb24eg2xrwq8cttnma7pheng', 'user', 'operator', '{"id":"onb_06hb24eg2xrwq8cttnma7pheng","reference":"import-unfinished","holder_id":"hld_06hb24eg2ss9f2q4fgng2stt0r","status":"opening_wallets","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24eg2xrx35ekz3mzjnn67c","verification_error":null,"decision":{"outcome":"approved","reason":"verified elsewhere","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-26T06:37:44.343114Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:44.343114Z","updated_at":"2026-12-26T06:37:44.343114Z","expires_at":null}', '2026-12-26 06:37:44.343114+00'),
	('evt_06hb24eg95t25701zxh46h7egw', 39, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24eg95rwh73jt0jf178kp8', 'user', 'operator', '{"id":"onb_06hb24eg95rwh73jt0jf178kp8","reference":"untold","holder_id":"hld_06hb24eg8xvk3ccjna302v9r5g","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24eg95rx5as28y0bav27y8","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:44.393113Z","updated_at":"2026-12-26T06:37:44.393113Z","expires_at":"2027-01-02T06:37:44.393113Z"}', '2026-12-26 06:37:44.393113+00'),
	('evt_06hb24egdxvnk3fnqnz6ss86z8', 40, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.approved', 'onb_06hb24eg95rwh73jt0jf178kp8', 'user', 'operator', '{"id":"onb_06hb24eg95rwh73jt0jf178kp8","reference":"untold","holder_id":"hld_06hb24eg8xvk3ccjna302v9r5g","status":"opening_wallets","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24eg95rx5as28y0bav27y8","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-26T06:37:44.431275Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:44.393113Z","updated_at":"2026-12-26T06:37:44.431275Z","expires_at":null}', '2026-12-26 06:37:44.431275+00'),
	('evt_06hb24egkdwzvf55fdjrcwy0mg', 41, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24egkdv2k54skrmzyrtyb4', 'user', 'operator', '{"id":"onb_06hb24egkdv2k54skrmzyrtyb4","reference":"import-paced","holder_id":"hld_06hb24egk5z7h80xv2f8r3zxdw","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24egkdv35b18yhbar8hx48","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:44.475398Z","updated_at":"2026-12-26T06:37:44.475398Z","expires_at":"2027-01-02T06:37:44.475398Z"}', '2026-12-26 06:37:44.475398+00'),
	('evt_06hb24egsdw9bbet9d3cyxrekc', 42, 'acc_e666f39d16b1275fe4bac9dc27', 'onboarding.created', 'onb_06hb24egsdt4x0zp5vqd77nxr4', 'user', 'operator', '{"id":"onb_06hb24egsdt4x0zp5vqd77nxr4","reference":"overdue","holder_id":"hld_06hb24egs1zkn07fcty6skwn28","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hb24egsdt5f357mgc84s28jr","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-26T06:37:44.52328Z","updated_at":"2026-12-26T06:37:44.52328Z","expires_at":"2026-12-26T07:07:44.52328Z"}', '2026-12-26 06:37:44.52328+00');
INSERT INTO public.findings VALUES
	('fnd_06hb24ec7szgvc2hpgnsrdzt00', 'acc_e666f39d16b1275fe4bac9dc27', 'dispute', 'dep_06hb24ebt1r5n10565egkka3m0', 'prv_06hb24e345wyd3104wzbjtzmnr', 'pi_OZR3TOXZY6QNKZP4M4S2TDAF', 0, 'the provider reports a dispute of this deposit''s payment; nothing was taken from the wallet', 'open', NULL, NULL, NULL, NULL, '2026-12-26 06:37:43.358981+00'),
	('fnd_06hb24ec99s133xbmp2svnx6t8', 'acc_e666f39d16b1275fe4bac9dc27', 'refund', 'dep_06hb24ebt1r5n10565egkka3m0', 'prv_06hb24e345wyd3104wzbjtzmnr', 'pi_OZR3TOXZY6QNKZP4M4S2TDAF', 0, 'the provider reports a refund of this deposit''s payment; nothing was taken from the wallet', 'resolved', 'repaid', 'user', 'operator', '2026-12-26 06:37:43.406275+00', '2026-12-26 06:37:43.37013+00');
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-26 06:37:40.779597'),
	(2, 1, true, '2026-12-26 06:37:40.783553'),
	(3, 2, true, '2026-12-26 06:37:40.791728'),
	(4, 3, true, '2026-12-26 06:37:40.802962'),
	(5, 4, true, '2026-12-26 06:37:40.806011'),
	(6, 5, true, '2026-12-26 06:37:40.808922'),
	(7, 6, true, '2026-12-26 06:37:40.814925'),
	(8, 7, true, '2026-12-26 06:37:40.830575'),
	(9, 8, true, '2026-12-26 06:37:40.832879');
INSERT INTO public.holders VALUES
	('hld_06hb24e45ntqqayberb11z2cs4', 'acc_e666f39d16b1275fe4bac9dc27', 'completed', 'Zoë O''Neill', 'zoe@example.com', '2026-12-26 06:37:41.427027+00', '2026-12-26 06:37:41.293361+00'),
	('hld_06hb24e58xxch2r5b0h5ph5gc4', 'acc_e666f39d16b1275fe4bac9dc27', 'cancelled', NULL, NULL, NULL, '2026-12-26 06:37:41.575708+00'),
	('hld_06hb24e5n5vhv0fhc6f8dpxv4r', 'acc_e666f39d16b1275fe4bac9dc27', 'expired', NULL, NULL, NULL, '2026-12-26 06:37:41.673467+00'),
	('hld_06hb24e9zxv2z37dxzh3gypwym', 'acc_06hb24e2g5rd9av1hj46pqz48r', 'elsewhere', NULL, NULL, '2026-12-26 06:37:42.835034+00', '2026-12-26 06:37:42.783407+00'),
	('hld_06hb24eaexsad3byq6y0b38mhw', 'acc_e666f39d16b1275fe4bac9dc27', '007', 'Ada', NULL, '2026-12-26 06:37:42.904273+00', '2026-12-26 06:37:42.903174+00'),
	('hld_06hb24ect1srh66ez0pp0027yg', 'acc_e666f39d16b1275fe4bac9dc27', 'second-try', NULL, NULL, NULL, '2026-12-26 06:37:43.504234+00'),
	('hld_06hb24edh9wjba7z1p43x7fawc', 'acc_e666f39d16b1275fe4bac9dc27', 'at-stripe', NULL, NULL, NULL, '2026-12-26 06:37:43.690603+00'),
	('hld_06hb24edzxvn13pykajc38a52w', 'acc_e666f39d16b1275fe4bac9dc27', 'in-review', NULL, NULL, NULL, '2026-12-26 06:37:43.807482+00'),
	('hld_06hb24efaszm3ankykn6gv4bdc', 'acc_e666f39d16b1275fe4bac9dc27', 'provider-down', NULL, NULL, NULL, '2026-12-26 06:37:44.151001+00'),
	('hld_06hb24eexdsq50mczmc12j3nkg', 'acc_e666f39d16b1275fe4bac9dc27', 'decided', NULL, NULL, '2026-12-26 06:37:44.289322+00', '2026-12-26 06:37:44.043227+00'),
	('hld_06hb24eg2ss9f2q4fgng2stt0r', 'acc_e666f39d16b1275fe4bac9dc27', 'import-unfinished', NULL, NULL, '2026-12-26 06:37:44.343114+00', '2026-12-26 06:37:44.34217+00'),
	('hld_06hb24eg8xvk3ccjna302v9r5g', 'acc_e666f39d16b1275fe4bac9dc27', 'untold', NULL, NULL, '2026-12-26 06:37:44.431275+00', '2026-12-26 06:37:44.391473+00'),
	('hld_06hb24egk5z7h80xv2f8r3zxdw', 'acc_e666f39d16b1275fe4bac9dc27', 'import-paced', NULL, NULL, NULL, '2026-12-26 06:37:44.473949+00'),
	('hld_06hb24egs1zkn07fcty6skwn28', 'acc_e666f39d16b1275fe4bac9dc27', 'overdue', NULL, NULL, NULL, '2026-12-26 06:37:44.521001+00');
INSERT INTO public.idempotency_keys VALUES
	('acc_e666f39d16b1275fe4bac9dc27', 'POST /v1/onboardings', 'first-click', '\x68c55010de803362229bf156ff6ad33e2d1897571c4206d0b97579a218dd99b8', 201, '\x7b226964223a226f6e625f303668623234653435787666763873336b6d7938623931737877222c227265666572656e6365223a22636f6d706c65746564222c22686f6c6465725f6964223a22686c645f3036686232346534356e74717161796265726231317a32637334222c22737461747573223a22766572696679696e67222c2263757272656e63696573223a5b22455552222c22555344225d2c2270726f7669646572223a226d616e75616c222c22766572696669636174696f6e5f6964223a227665725f30366862323465343578766766343478673673306d7264727772222c22766572696669636174696f6e5f6572726f72223a6e756c6c2c226465636973696f6e223a6e756c6c2c2277616c6c657473223a5b5d2c2272657472795f6f66223a6e756c6c2c22637265617465645f6174223a22323032362d31322d32365430363a33373a34312e3239353435345a222c22757064617465645f6174223a22323032362d31322d32365430363a33373a34312e3239353435345a222c22657870697265735f6174223a22323032372d30312d30325430363a33373a34312e3239353435345a227d0a', '2026-12-27 06:37:41.301482+00');
INSERT INTO public.imports VALUES
	('imp_06hb24eaenzhza1zpqg6r62874', 'acc_e666f39d16b1275fe4bac9dc27', false, '2026-12-26 06:37:42.902837+00'),
	('imp_06hb24eg2nr8x9wghz4erd2ce8', 'acc_e666f39d16b1275fe4bac9dc27', false, '2026-12-26 06:37:44.341819+00');
INSERT INTO public.inbox VALUES
	('inb_06hb24eb1hxwx6xermedm341j8', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_Q2I36W6XKOHFXZP6ZEWNAITQ', '{"id": "evt_Q2I36W6XKOHFXZP6ZEWNAITQ", "type": "payment_intent.created", "created_at": "2026-12-26T06:37:43Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.052696+00'),
	('inb_06hb24eb6nsrn0sdx5z8wvb03c', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_4EGH563CIH3CFZ2C22X4O7XL', '{"id": "evt_4EGH563CIH3CFZ2C22X4O7XL", "type": "payment_intent.succeeded", "payment": {"state": "succeeded", "currency": "EUR", "received": 2500, "deposit_id": "dep_06hb24eaysr8bac6b5xb09vyy8", "external_id": "pi_3D5RTMQNMBWQ3FGIBR7LJJXZ"}, "created_at": "2026-12-26T06:37:43Z"}', 'pi_3D5RTMQNMBWQ3FGIBR7LJJXZ', 'dep_06hb24eaysr8bac6b5xb09vyy8', 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.092986+00'),
	('inb_06hb24ebeswzxakdrfmkj8cqw0', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_YTZNAY2NF5PIULTDBXQBPHF2', '{"id": "evt_YTZNAY2NF5PIULTDBXQBPHF2", "type": "payment_intent.created", "created_at": "2026-12-26T06:37:43Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.158459+00'),
	('inb_06hb24ebkdw4z4a0gxngtzv4wg', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_PCPWR7ZHK5TQAOWJAZ6GJ2SS', '{"id": "evt_PCPWR7ZHK5TQAOWJAZ6GJ2SS", "type": "payment_intent.canceled", "payment": {"state": "cancelled", "currency": "EUR", "received": 0, "deposit_id": "dep_06hb24ebcdyyhfbzw9wgv7zr10", "external_id": "pi_W6GXRZTCLYYW23HFYY6CVPJS"}, "created_at": "2026-12-26T06:37:43Z"}', 'pi_W6GXRZTCLYYW23HFYY6CVPJS', 'dep_06hb24ebcdyyhfbzw9wgv7zr10', 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.195449+00'),
	('inb_06hb24ebwdsjv6dz2m51zqbdgw', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_M4F2C6ECT5M7BH4GYMDAT7RZ', '{"id": "evt_M4F2C6ECT5M7BH4GYMDAT7RZ", "type": "payment_intent.created", "created_at": "2026-12-26T06:37:43Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.266894+00'),
	('inb_06hb24ec0sxq392y4ww64ta6sw', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_NMDDZPWQNNUHUWFOIV3ZQCWX', '{"id": "evt_NMDDZPWQNNUHUWFOIV3ZQCWX", "type": "payment_intent.succeeded", "payment": {"state": "succeeded", "currency": "EUR", "received": 700, "deposit_id": "dep_06hb24ebt1r5n10565egkka3m0", "external_id": "pi_OZR3TOXZY6QNKZP4M4S2TDAF"}, "created_at": "2026-12-26T06:37:43Z"}', 'pi_OZR3TOXZY6QNKZP4M4S2TDAF', 'dep_06hb24ebt1r5n10565egkka3m0', 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.301945+00'),
	('inb_06hb24ec7nsm36sfw0ry201kkc', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_T6WIK5ONAUEVTDJQWTPOE3H2', '{"id": "evt_T6WIK5ONAUEVTDJQWTPOE3H2", "type": "charge.dispute.funds_withdrawn", "reversal": {"id": "du_OZR3TOXZY6QNKZP4M4S2TDAF", "kind": "dispute", "payment_id": "pi_OZR3TOXZY6QNKZP4M4S2TDAF"}, "created_at": "2026-12-26T06:37:43Z"}', 'pi_OZR3TOXZY6QNKZP4M4S2TDAF', 'dep_06hb24ebt1r5n10565egkka3m0', 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.357146+00'),
	('inb_06hb24ec7dxzvc2yzx1me0vn3m', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_4JMDEABRCQQLC3TFI3KVTJLC', '{"id": "evt_4JMDEABRCQQLC3TFI3KVTJLC", "type": "refund.created", "reversal": {"id": "re_OZR3TOXZY6QNKZP4M4S2TDAF", "kind": "refund", "payment_id": "pi_OZR3TOXZY6QNKZP4M4S2TDAF"}, "created_at": "2026-12-26T06:37:43Z"}', 'pi_OZR3TOXZY6QNKZP4M4S2TDAF', 'dep_06hb24ebt1r5n10565egkka3m0', 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.355569+00'),
	('inb_06hb24ec9ny3vdss0vx60s6dxm', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_Q45WYWK35J2UOAG6OTEHWLUI', '{"id": "evt_Q45WYWK35J2UOAG6OTEHWLUI", "type": "charge.dispute.created", "reversal": {"id": "du_OZR3TOXZY6QNKZP4M4S2TDAF", "kind": "dispute", "payment_id": "pi_OZR3TOXZY6QNKZP4M4S2TDAF"}, "created_at": "2026-12-26T06:37:43Z"}', 'pi_OZR3TOXZY6QNKZP4M4S2TDAF', 'dep_06hb24ebt1r5n10565egkka3m0', 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.373008+00'),
	('inb_06hb24ec9xr1hcqe2cf2ysq6br', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_6DGQPDSPDY2HL2HPGOTFYKKR', '{"id": "evt_6DGQPDSPDY2HL2HPGOTFYKKR", "type": "charge.refunded", "reversal": {"kind": "refund", "total": 700, "payment_id": "pi_OZR3TOXZY6QNKZP4M4S2TDAF"}, "created_at": "2026-12-26T06:37:43Z"}', 'pi_OZR3TOXZY6QNKZP4M4S2TDAF', 'dep_06hb24ebt1r5n10565egkka3m0', 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.373905+00'),
	('inb_06hb24edp9xc36518jdb06qcmg', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_CT4AQQ65QWRYPRMOIC4EBF5X', '{"id": "evt_CT4AQQ65QWRYPRMOIC4EBF5X", "type": "identity.verification_session.created", "created_at": "2026-12-26T06:37:43Z", "verification": {"state": "waiting", "external_id": "vs_M47VJPXXZAZMWM2ZWDKUDXSQ", "verification_id": "ver_06hb24edhhsdqf5d858zt4q6jg"}}', NULL, 'onb_06hb24edhhsd785d4yv8ay8n90', 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.730344+00'),
	('inb_06hb24ee41ryh8507j31sqhmq0', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e3cnrvffy3hrx8b8wh1m', 'evt_BPNJQYDJU426HOIF3YNOUGFN', '{"id": "evt_BPNJQYDJU426HOIF3YNOUGFN", "type": "inquiry.created", "created_at": "2026-12-26T06:37:43.838Z", "verification": {"state": "waiting", "external_id": "inq_HAMDBCDXYNZIL54PQH35B3XE", "verification_id": "ver_06hb24ee05trb4ymfg2e2jhj5w"}}', NULL, 'onb_06hb24ee05tqv3zzg4q7vyqy78', 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.83999+00'),
	('inb_06hb24ee9sstzd68xakffeygs4', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e3cnrvffy3hrx8b8wh1m', 'evt_JKRSMR7MX34HUYO3R5FG5QK6', '{"id": "evt_JKRSMR7MX34HUYO3R5FG5QK6", "type": "inquiry.completed", "created_at": "2026-12-26T06:37:43.884Z", "verification": {"state": "processing", "external_id": "inq_HAMDBCDXYNZIL54PQH35B3XE", "verification_id": "ver_06hb24ee05trb4ymfg2e2jhj5w"}}', NULL, 'onb_06hb24ee05tqv3zzg4q7vyqy78', 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.885884+00'),
	('inb_06hb24ee9xr63944kd99pkxzzr', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e3cnrvffy3hrx8b8wh1m', 'evt_XEOYBR5HFGXNGQKRZ5UXLN6C', '{"id": "evt_XEOYBR5HFGXNGQKRZ5UXLN6C", "type": "inquiry.marked-for-review", "created_at": "2026-12-26T06:37:43.884Z", "verification": {"state": "review", "external_id": "inq_HAMDBCDXYNZIL54PQH35B3XE", "verification_id": "ver_06hb24ee05trb4ymfg2e2jhj5w"}}', NULL, 'onb_06hb24ee05tqv3zzg4q7vyqy78', 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.885887+00'),
	('inb_06hb24eenstydcy17f1n8jp4v4', 'acc_e666f39d16b1275fe4bac9dc27', 'prv_06hb24e345wyd3104wzbjtzmnr', 'evt_7N4JJCFYENEKKFK6G76BEUOZ', '{"id": "evt_7N4JJCFYENEKKFK6G76BEUOZ", "type": "payment_intent.created", "created_at": "2026-12-26T06:37:43Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-26 06:37:43.98217+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES
	('ent_06hb24eb6xykbfxv2mz5mfp630', 1, 'dep_06hb24eaysr8bac6b5xb09vyy8', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', NULL, 'EUR', 2500, 2500, '2026-12-26 06:37:43.095863+00'),
	('ent_06hb24eb6xykk1z3skyjyxqwsw', 2, 'dep_06hb24eaysr8bac6b5xb09vyy8', NULL, 'prv_06hb24e345wyd3104wzbjtzmnr', 'EUR', -2500, NULL, '2026-12-26 06:37:43.095863+00'),
	('ent_06hb24ec0xwxq542trbxnhtbmm', 3, 'dep_06hb24ebt1r5n10565egkka3m0', 'wal_06hb24e4zxw0x6rv6bqrrq8sr8', NULL, 'EUR', 700, 3200, '2026-12-26 06:37:43.303643+00'),
	('ent_06hb24ec0xwy77k51rgdjc89cr', 4, 'dep_06hb24ebt1r5n10565egkka3m0', NULL, 'prv_06hb24e345wyd3104wzbjtzmnr', 'EUR', -700, NULL, '2026-12-26 06:37:43.303643+00');
INSERT INTO public.onboardings VALUES
	('onb_06hb24e45xvfv8s3kmy8b91sxw', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24e45ntqqayberb11z2cs4', 1, NULL, NULL, 'completed', '{EUR,USD}', NULL, '00:00:00', 'approved', 'checked', 'by-phone', 'user', 'operator', '2026-12-26 06:37:41.427027+00', '2026-12-26 06:37:41.295454+00', '2026-12-26 06:37:41.51508+00'),
	('onb_06hb24e595r8k85fyxsm1d0704', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24e58xxch2r5b0h5ph5gc4', 1, NULL, NULL, 'cancelled', '{EUR}', NULL, '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-26 06:37:41.577034+00', '2026-12-26 06:37:41.626264+00'),
	('onb_06hb24e5ndxv52k9d900qtfebm', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24e5n5vhv0fhc6f8dpxv4r', 1, NULL, NULL, 'expired', '{EUR}', NULL, '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-26 06:37:41.675763+00', '2026-12-26 06:37:42.704008+00'),
	('onb_06hb24ea01zf37etvka8mshwtm', 'acc_06hb24e2g5rd9av1hj46pqz48r', 'hld_06hb24e9zxv2z37dxzh3gypwym', 1, NULL, NULL, 'completed', '{GBP}', NULL, '00:00:00', 'approved', NULL, NULL, 'user', 'operator', '2026-12-26 06:37:42.835034+00', '2026-12-26 06:37:42.784978+00', '2026-12-26 06:37:42.856941+00'),
	('onb_06hb24eaf1t3s6mjgdar0c0b68', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24eaexsad3byq6y0b38mhw', 1, NULL, 'imp_06hb24eaenzhza1zpqg6r62874', 'completed', '{CHF}', NULL, '00:00:00', 'approved', 'verified elsewhere', 'Evidence: file 7', 'user', 'operator', '2026-12-26 06:37:42.904273+00', '2026-12-26 06:37:42.904273+00', '2026-12-26 06:37:42.935238+00'),
	('onb_06hb24ect9rfv5d8xf2kqv76b4', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24ect1srh66ez0pp0027yg', 1, NULL, NULL, 'rejected', '{EUR}', NULL, '00:00:00', 'rejected', 'blurred', NULL, 'user', 'operator', '2026-12-26 06:37:43.563127+00', '2026-12-26 06:37:43.506063+00', '2026-12-26 06:37:43.563127+00'),
	('onb_06hb24ed8nv9f2933g4v9ae6cg', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24ect1srh66ez0pp0027yg', 2, 'onb_06hb24ect9rfv5d8xf2kqv76b4', NULL, 'verifying', '{EUR}', '2027-01-02 06:37:43.621425+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-26 06:37:43.621425+00', '2026-12-26 06:37:43.621425+00'),
	('onb_06hb24edhhsd785d4yv8ay8n90', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24edh9wjba7z1p43x7fawc', 1, NULL, NULL, 'verifying', '{EUR}', '2027-01-02 06:37:43.692183+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-26 06:37:43.692183+00', '2026-12-26 06:37:43.692183+00'),
	('onb_06hb24ee05tqv3zzg4q7vyqy78', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24edzxvn13pykajc38a52w', 1, NULL, NULL, 'in_review', '{EUR}', NULL, '167:59:59.91671', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-26 06:37:43.809355+00', '2026-12-26 06:37:43.892645+00'),
	('onb_06hb24efb1ttq0thvj0gfyrwnr', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24efaszm3ankykn6gv4bdc', 1, NULL, NULL, 'verifying', '{EUR}', '2027-01-02 06:37:44.15237+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-26 06:37:44.15237+00', '2026-12-26 06:37:44.15237+00'),
	('onb_06hb24eexnr5368g25wxhcwtrm', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24eexdsq50mczmc12j3nkg', 1, NULL, NULL, 'opening_wallets', '{EUR,JPY}', NULL, '00:00:00', 'approved', NULL, NULL, 'user', 'operator', '2026-12-26 06:37:44.289322+00', '2026-12-26 06:37:44.045018+00', '2026-12-26 06:37:44.289322+00'),
	('onb_06hb24eg2xrwq8cttnma7pheng', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24eg2ss9f2q4fgng2stt0r', 1, NULL, 'imp_06hb24eg2nr8x9wghz4erd2ce8', 'opening_wallets', '{EUR}', NULL, '00:00:00', 'approved', 'verified elsewhere', 'Evidence: line 2 of standard input', 'user', 'operator', '2026-12-26 06:37:44.343114+00', '2026-12-26 06:37:44.343114+00', '2026-12-26 06:37:44.343114+00'),
	('onb_06hb24eg95rwh73jt0jf178kp8', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24eg8xvk3ccjna302v9r5g', 1, NULL, NULL, 'opening_wallets', '{EUR}', NULL, '00:00:00', 'approved', NULL, NULL, 'user', 'operator', '2026-12-26 06:37:44.431275+00', '2026-12-26 06:37:44.393113+00', '2026-12-26 06:37:44.431275+00'),
	('onb_06hb24egkdv2k54skrmzyrtyb4', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24egk5z7h80xv2f8r3zxdw', 1, NULL, NULL, 'verifying', '{EUR}', '2027-01-02 06:37:44.475398+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-26 06:37:44.475398+00', '2026-12-26 06:37:44.475398+00'),
	('onb_06hb24egsdt4x0zp5vqd77nxr4', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24egs1zkn07fcty6skwn28', 1, NULL, NULL, 'verifying', '{EUR}', '2026-12-26 07:07:44.52328+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-26 06:37:44.52328+00', '2026-12-26 06:37:44.52328+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(24, 'acc_e666f39d16b1275fe4bac9dc27', 'start', 'Onboarding', 'onb_06hb24eg95rwh73jt0jf178kp8', '', '', '', false, 1, 'Temporal at 127.0.0.1:25687: failed reaching server: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:25687: connect: connection refused"', '2026-12-26 06:37:44.897901+00', '2026-12-26 06:37:44.391381+00'),
	(25, 'acc_e666f39d16b1275fe4bac9dc27', 'wake', 'Onboarding', 'onb_06hb24eg95rwh73jt0jf178kp8', '', '', '', false, 1, 'Temporal at 127.0.0.1:25687: failed reaching server: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:25687: connect: connection refused"', '2026-12-26 06:37:44.937678+00', '2026-12-26 06:37:44.429707+00'),
	(26, 'acc_e666f39d16b1275fe4bac9dc27', 'start', 'Onboarding', 'onb_06hb24egkdv2k54skrmzyrtyb4', '', '', '', true, 0, NULL, '2026-12-26 06:37:44.480833+00', '2026-12-26 06:37:44.473458+00'),
	(27, 'acc_e666f39d16b1275fe4bac9dc27', 'start', 'Onboarding', 'onb_06hb24egsdt4x0zp5vqd77nxr4', '', '', '', false, 1, 'Temporal at 127.0.0.1:25687: failed reaching server: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:25687: connect: connection refused"', '2026-12-26 06:37:45.030365+00', '2026-12-26 06:37:44.520851+00');
INSERT INTO public.providers VALUES
	('prv_982c2537fb20900193e62b999b', 'acc_e666f39d16b1275fe4bac9dc27', 'manual', 'manual', '', '', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-26 06:37:40.783553+00'),
	('prv_06hb24e2g5rdv807jme1fscrm8', 'acc_06hb24e2g5rd9av1hj46pqz48r', 'manual', 'manual', '', '', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-26 06:37:40.865687+00'),
	('prv_06hb24e3cnrvffy3hrx8b8wh1m', 'acc_e666f39d16b1275fe4bac9dc27', 'persona', 'persona', 'http://provider.test', 'itmpl_sandbox', 10000, '\xa385edba6e37ae1b036d3e94f2ee0d70db6b758965990598b76abe250b1a3950349cb486395023e2c208c32a65c41e', '\x6b7662d0ea76134d747c98092bbbade1717ab9dcf495fe84310b9ad8fc971b3ce8dfde1cd3e2', '\xddb7c4b26ab9a1c50db78d6bfe200cbb7c82dd7beb00053981d5dbc3add4ad89758d27d29240d48f72', '2026-12-27 06:37:41.132612+00', NULL, '2026-12-26 06:37:43.443143+00', NULL, '2026-12-26 06:37:41.092296+00'),
	('prv_06hb24e345wyd3104wzbjtzmnr', 'acc_e666f39d16b1275fe4bac9dc27', 'stripe', 'stripe', 'http://provider.test', '', 10000, '\x4e271232e50a382f08edf90c5a53309f6d5f4d10b1cbe9bb552b39176ba309b5d379fbc3b838ce7552cb24', '\x2bbafa62e266b83d7f512a16e0b5365f39fb989cc0ea5f0c90a6854d9cd5c5bf6c0fe7c2cede896a5a', NULL, NULL, NULL, '2026-12-26 06:37:43.443231+00', NULL, '2026-12-26 06:37:41.024267+00');
INSERT INTO public.repeats VALUES
	('acc_e666f39d16b1275fe4bac9dc27', 'intention', 1);
INSERT INTO public.routes VALUES
	('acc_e666f39d16b1275fe4bac9dc27', 'verification', 'prv_982c2537fb20900193e62b999b', NULL, 0),
	('acc_06hb24e2g5rd9av1hj46pqz48r', 'verification', 'prv_06hb24e2g5rdv807jme1fscrm8', NULL, 0),
	('acc_e666f39d16b1275fe4bac9dc27', 'payments', 'prv_06hb24e345wyd3104wzbjtzmnr', NULL, 0);
INSERT INTO public.turns VALUES
	('sweep', '', '2026-12-26 06:37:45.85545+00');
INSERT INTO public.verifications VALUES
	('ver_06hb24e45xvgf44xg6s0mrdrwr', 'onb_06hb24e45xvfv8s3kmy8b91sxw', 'prv_982c2537fb20900193e62b999b', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hb24e595r8x9ktrx87c4r30g', 'onb_06hb24e595r8k85fyxsm1d0704', 'prv_982c2537fb20900193e62b999b', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hb24e5ndxvsa3hdy8f5q4ff0', 'onb_06hb24e5ndxv52k9d900qtfebm', 'prv_982c2537fb20900193e62b999b', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hb24ea01zfkd7fjvzwzjw49g', 'onb_06hb24ea01zf37etvka8mshwtm', 'prv_06hb24e2g5rdv807jme1fscrm8', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hb24eaf1t479xfktzkevg2vw', 'onb_06hb24eaf1t3s6mjgdar0c0b68', 'prv_982c2537fb20900193e62b999b', '', NULL, NULL, NULL, NULL, NULL, 'file 7', NULL),
	('ver_06hb24ect9rg92kj43jqrt0djg', 'onb_06hb24ect9rfv5d8xf2kqv76b4', 'prv_982c2537fb20900193e62b999b', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hb24ed8nvabbh5e3a40h6a6r', 'onb_06hb24ed8nv9f2933g4v9ae6cg', 'prv_982c2537fb20900193e62b999b', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hb24edhhsdqf5d858zt4q6jg', 'onb_06hb24edhhsd785d4yv8ay8n90', 'prv_06hb24e345wyd3104wzbjtzmnr', '', 'vs_M47VJPXXZAZMWM2ZWDKUDXSQ', 'waiting', NULL, NULL, '2026-12-26 06:37:43+00', NULL, NULL),
	('ver_06hb24ee05trb4ymfg2e2jhj5w', 'onb_06hb24ee05tqv3zzg4q7vyqy78', 'prv_06hb24e3cnrvffy3hrx8b8wh1m', 'itmpl_sandbox', 'inq_HAMDBCDXYNZIL54PQH35B3XE', 'review', NULL, NULL, '2026-12-26 06:37:43+00', NULL, NULL),
	('ver_06hb24eexnr5q605wkj24shj20', 'onb_06hb24eexnr5368g25wxhcwtrm', 'prv_982c2537fb20900193e62b999b', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hb24efb1tvb89kzgxjv3fxsr', 'onb_06hb24efb1ttq0thvj0gfyrwnr', 'prv_06hb24e345wyd3104wzbjtzmnr', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hb24eg2xrx35ekz3mzjnn67c', 'onb_06hb24eg2xrwq8cttnma7pheng', 'prv_982c2537fb20900193e62b999b', '', NULL, NULL, NULL, NULL, NULL, 'line 2 of standard input', NULL),
	('ver_06hb24eg95rx5as28y0bav27y8', 'onb_06hb24eg95rwh73jt0jf178kp8', 'prv_982c2537fb20900193e62b999b', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hb24egkdv35b18yhbar8hx48', 'onb_06hb24egkdv2k54skrmzyrtyb4', 'prv_982c2537fb20900193e62b999b', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hb24egsdt5f357mgc84s28jr', 'onb_06hb24egsdt4x0zp5vqd77nxr4', 'prv_982c2537fb20900193e62b999b', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES
	('wal_06hb24e4znrp3fd74yhvvfa4bm', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24e45ntqqayberb11z2cs4', 'USD', 0, '2026-12-26 06:37:41.501085+00'),
	('wal_06hb24ea8sw0d05gvw42ft0zy8', 'acc_06hb24e2g5rd9av1hj46pqz48r', 'hld_06hb24e9zxv2z37dxzh3gypwym', 'GBP', 0, '2026-12-26 06:37:42.854518+00'),
	('wal_06hb24eajsyd16rkm62hadyxmc', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24eaexsad3byq6y0b38mhw', 'CHF', 0, '2026-12-26 06:37:42.934834+00'),
	('wal_06hb24e4zxw0x6rv6bqrrq8sr8', 'acc_e666f39d16b1275fe4bac9dc27', 'hld_06hb24e45ntqqayberb11z2cs4', 'EUR', 3200, '2026-12-26 06:37:41.503524+00');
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
    ADD CONSTRAINT findings_subject_id_kind_external_id_earlier_key UNIQUE (subject_id, kind, external_id, earlier);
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
