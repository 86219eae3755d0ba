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
	('acc_3d7e30ccef354cc824e263cc31', 'default', '2026-12-25 21:44:58.231463+00'),
	('acc_06hayagdwsx1s533daq5vnt6rg', 'other', '2026-12-25 21:44:58.598665+00');
INSERT INTO public.api_keys VALUES
	('key_06hayaged9ygxbxxrqgccqbj04', 'acc_3d7e30ccef354cc824e263cc31', 'backend', 'app', '\xc8ed049e69457fd9ff7c5d0773c0fe192ab567e28713d1dd3d0ac09aa0d7ce88', '2026-12-25 21:44:58.730839+00', NULL),
	('key_06hayagersspb31pmxggjvq0qc', 'acc_3d7e30ccef354cc824e263cc31', 'desk', 'operator', '\x16f61be512d27b7ccbc9603dea424c0515432816bbaa7df07ba7beeec72f2480', '2026-12-25 21:44:58.822208+00', NULL),
	('key_06hayagf2nrr5c4f70htfvceym', 'acc_3d7e30ccef354cc824e263cc31', 'leaked', 'app', '\x5c3682f236147b1ae6b7d95230b704ca278ac1991742c749a064959b7f92e92f', '2026-12-25 21:44:58.90109+00', '2026-12-25 21:44:58.985738+00');
INSERT INTO public.console_sessions VALUES
	('mZuODLkNDC3DjPdl7B3X_MEK_iHKbzm9KjYgBPZnPXw', '\x257f030102ff800001020108446561646c696e6501ff8200010656616c75657301ff8400000010ff810501010454696d6501ff8200000027ff83040101176d61705b737472696e675d696e74657266616365207b7d01ff8400010c0110000046ff80010f010000000ee2c183a1107a19cdffff0101066b65795f696406737472696e670c20001e6b65795f303668617961676572737370623331706d7867676a767130716300', '2026-12-26 09:45:05.276437+00');
INSERT INTO public.credits VALUES
	('dep_06hayah3c5ymdcj3v6hg6pn5jm', 'prv_06hayagfyhzds38nh3w22h8r1r', 'pi_YWEP3WNYM6HRX73AIKTKWNLF', 'inb_06hayah4adx4v09gdzpeecfx3w', '2026-12-25 21:45:04.354844+00'),
	('dep_06hayah5cdr2zd812pvjbfe2jm', 'prv_06hayagfyhzds38nh3w22h8r1r', 'pi_4J4NQE3L6EIT5PGGQW7QCCNM', 'inb_06hayah5vdwjzaz48c1s6wnbb0', '2026-12-25 21:45:04.737867+00');
INSERT INTO public.deliveries VALUES
	('dlv_06hayagq5ns2n855fb0215fa65', 'acc_3d7e30ccef354cc824e263cc31', 'end_06hayagjd1ydq760ym1sz9bt8w', 'evt_06hayagq5ns2n15qwt8bn92n08', 'delivered', 1, 0, '2026-12-25 21:45:01.301906+00', false),
	('dlv_06hayah4fnr5v9c96dd86e3d23', 'acc_3d7e30ccef354cc824e263cc31', 'end_06hayagjd1ydq760ym1sz9bt8w', 'evt_06hayah4fnr5v4js2kc12tbcmg', 'delivered', 1, 0, '2026-12-25 21:45:04.402588+00', false),
	('dlv_06hayah5y1s0zaaca805234519', 'acc_3d7e30ccef354cc824e263cc31', 'end_06hayagjd1ydq760ym1sz9bt8w', 'evt_06hayah5y1s0z2ejaetfc4f4gr', 'delivered', 1, 0, '2026-12-25 21:45:04.931601+00', false),
	('dlv_06hayahnd5z1ff0ad1db54104e', 'acc_3d7e30ccef354cc824e263cc31', 'end_06hayagjd1ydq760ym1sz9bt8w', 'evt_06hayahnd5z1f0zh6dtdfh2hd4', 'pending', 0, 0, '2026-12-25 21:45:08.708061+00', false),
	('dlv_06hayahrsswaf4bb683a19a833', 'acc_3d7e30ccef354cc824e263cc31', 'end_06hayagjd1ydq760ym1sz9bt8w', 'evt_06hayahrsswaf7j0txha0tsnj0', 'pending', 0, 0, '2026-12-25 21:45:09.5759+00', false);
INSERT INTO public.delivery_attempts VALUES
	('dlv_06hayagq5ns2n855fb0215fa65', 1, '2026-12-25 21:45:01.281139+00', 16, 200, ''),
	('dlv_06hayah4fnr5v9c96dd86e3d23', 1, '2026-12-25 21:45:04.400405+00', 0, 200, ''),
	('dlv_06hayah5y1s0zaaca805234519', 1, '2026-12-25 21:45:04.928516+00', 2, 200, '');
INSERT INTO public.deposits VALUES
	('dep_06hayah3c5ymdcj3v6hg6pn5jm', 'acc_3d7e30ccef354cc824e263cc31', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'credited', 2500, 'EUR', 'credited', 'prv_06hayagfyhzds38nh3w22h8r1r', 'pi_YWEP3WNYM6HRX73AIKTKWNLF', NULL, '2026-12-25 21:45:04.097862+00', '2026-12-25 21:45:04.354844+00'),
	('dep_06hayah4mxzfzbvemncexwdkyc', 'acc_3d7e30ccef354cc824e263cc31', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'cancelled', 100, 'EUR', 'cancelled', 'prv_06hayagfyhzds38nh3w22h8r1r', 'pi_OZLFORHJIXL7CILHEYTIIS7N', NULL, '2026-12-25 21:45:04.423975+00', '2026-12-25 21:45:04.55344+00'),
	('dep_06hayah5cdr2zd812pvjbfe2jm', 'acc_3d7e30ccef354cc824e263cc31', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'disputed', 700, 'EUR', 'credited', 'prv_06hayagfyhzds38nh3w22h8r1r', 'pi_4J4NQE3L6EIT5PGGQW7QCCNM', NULL, '2026-12-25 21:45:04.611004+00', '2026-12-25 21:45:04.737867+00'),
	('dep_06hayahf2sz7nayf060bgbsfb0', 'acc_3d7e30ccef354cc824e263cc31', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'unpaid', 1000, 'EUR', 'pending', 'prv_06hayagfyhzds38nh3w22h8r1r', 'pi_DCBBUK5ZXXZKP5ZUNCJ37LRM', NULL, '2026-12-25 21:45:07.094941+00', '2026-12-25 21:45:07.196009+00'),
	('dep_06hayahk75tpbabw2vgr7wry7g', 'acc_3d7e30ccef354cc824e263cc31', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'provider-down', 40, 'EUR', 'pending', 'prv_06hayagfyhzds38nh3w22h8r1r', NULL, NULL, '2026-12-25 21:45:08.153343+00', '2026-12-25 21:45:08.153343+00');
INSERT INTO public.endpoints VALUES
	('end_06hayagjd1ydq760ym1sz9bt8w', 'acc_3d7e30ccef354cc824e263cc31', 'http://receiver.test/hooks?...', '\x7b2df133e73a8f8db5aa470dfcaa8dd7a1cfbb3e799719308014cef820d0fcbf', '\x36964c4f41859f0c8dcea6bc84a89cf309af988a8ea720e4e6bcc18d0ff96ca4f617041ae46a3e1c089da4c72dbc3e9324e5adeb8ca99c3b2f7d091abe535627dbe3f1', '{deposit.credited,onboarding.approved}', 'active', '2026-12-25 21:44:59.753428+00', '\xf41a89007c192550121f2259fb158e38fc7ac0a0e256783184d5bd78835dfdfe503f431c9298a447d1ab70bc041645b161dcd60bdd17a631683f4ddf07763cd19d45e4118309b1710aa05fa67c23', '{"\\x4ac318d95855e655682bb9d7f3f43392a063ee020c9cd0abf969aab0a3bef141260ecace76fb8e7ed2afc73aa8fe07c2e39516f2c915b0e4e69521c3b7ae46593eaa0c89b6d54a300720fa73916f"}', '2026-12-26 21:44:59.856094+00', '2026-12-25 21:44:59.753428+00');
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	('evt_06hayagmm1vc52bbtjnjshg1ng', 1, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayagmm1v211bb8wwybpcghr', 'key', 'backend', '{"id":"onb_06hayagmm1v211bb8wwybpcghr","reference":"completed","holder_id":"hld_06hayagmjdrf10h124q68b1pnr","status":"verifying","currencies":["EUR","USD"],"provider":"manual","verification_id":"ver_06hayagmm1v396qrc4846bhbcm","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:00.320394Z","updated_at":"2026-12-25T21:45:00.320394Z","expires_at":"2027-01-01T21:45:00.320394Z"}', '2026-12-25 21:45:00.320394+00'),
	('evt_06hayagq5ns2n15qwt8bn92n08', 2, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.approved', 'onb_06hayagmm1v211bb8wwybpcghr', 'user', 'operator', '{"id":"onb_06hayagmm1v211bb8wwybpcghr","reference":"completed","holder_id":"hld_06hayagmjdrf10h124q68b1pnr","status":"opening_wallets","currencies":["EUR","USD"],"provider":"manual","verification_id":"ver_06hayagmm1v396qrc4846bhbcm","verification_error":null,"decision":{"outcome":"approved","reason":"checked","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T21:45:00.972939Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:00.320394Z","updated_at":"2026-12-25T21:45:00.972939Z","expires_at":null}', '2026-12-25 21:45:00.972939+00'),
	('evt_06hayagr8hv3x6syg7yz7dp3c4', 3, 'acc_3d7e30ccef354cc824e263cc31', 'wallet.opened', 'wal_06hayagr7xzbz3gwrqtbjx804g', 'system', NULL, '{"id":"wal_06hayagr7xzbz3gwrqtbjx804g","holder_id":"hld_06hayagmjdrf10h124q68b1pnr","reference":"completed","currency":"USD","balance":0}', '2026-12-25 21:45:01.247953+00'),
	('evt_06hayagr8nw7d2f3sy3h6v7vd0', 4, 'acc_3d7e30ccef354cc824e263cc31', 'wallet.opened', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'system', NULL, '{"id":"wal_06hayagr8dr1s3n81sptfyp9m0","holder_id":"hld_06hayagmjdrf10h124q68b1pnr","reference":"completed","currency":"EUR","balance":0}', '2026-12-25 21:45:01.250999+00'),
	('evt_06hayagrc5s7hanqqga2jj550m', 5, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.completed', 'onb_06hayagmm1v211bb8wwybpcghr', 'system', NULL, '{"id":"onb_06hayagmm1v211bb8wwybpcghr","reference":"completed","holder_id":"hld_06hayagmjdrf10h124q68b1pnr","status":"completed","currencies":["EUR","USD"],"provider":"manual","verification_id":"ver_06hayagmm1v396qrc4846bhbcm","verification_error":null,"decision":{"outcome":"approved","reason":"checked","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T21:45:00.972939Z"},"wallets":[{"id":"wal_06hayagr8dr1s3n81sptfyp9m0","holder_id":"hld_06hayagmjdrf10h124q68b1pnr","reference":"completed","currency":"EUR","balance":0},{"id":"wal_06hayagr7xzbz3gwrqtbjx804g","holder_id":"hld_06hayagmjdrf10h124q68b1pnr","reference":"completed","currency":"USD","balance":0}],"retry_of":null,"created_at":"2026-12-25T21:45:00.320394Z","updated_at":"2026-12-25T21:45:01.280881Z","expires_at":null}', '2026-12-25 21:45:01.280881+00'),
	('evt_06hayags1svrxb713yft563vx8', 6, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayags1st436vmab6pqj903w', 'user', 'operator', '{"id":"onb_06hayags1st436vmab6pqj903w","reference":"cancelled","holder_id":"hld_06hayags15tfq5h17x6ng142tm","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayags1st53ecac5e4eefcew","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:01.454272Z","updated_at":"2026-12-25T21:45:01.454272Z","expires_at":"2027-01-01T21:45:01.454272Z"}', '2026-12-25 21:45:01.454272+00'),
	('evt_06hayagsx1tknfs1mdg3qgnqsc', 7, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.cancelled', 'onb_06hayags1st436vmab6pqj903w', 'user', 'operator', '{"id":"onb_06hayags1st436vmab6pqj903w","reference":"cancelled","holder_id":"hld_06hayags15tfq5h17x6ng142tm","status":"cancelled","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayags1st53ecac5e4eefcew","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:01.454272Z","updated_at":"2026-12-25T21:45:01.671519Z","expires_at":null}', '2026-12-25 21:45:01.671519+00'),
	('evt_06hayagtqdr6791kn7k77881z8', 8, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayagtq9yh9f8hy384bbdzam', 'user', 'operator', '{"id":"onb_06hayagtq9yh9f8hy384bbdzam","reference":"expired","holder_id":"hld_06hayagtq1t373sm3jbzydx5sm","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayagtq9yj91cmjq9bmg6tfc","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:01.882851Z","updated_at":"2026-12-25T21:45:01.882851Z","expires_at":"2026-12-25T21:45:02.882851Z"}', '2026-12-25 21:45:01.882851+00'),
	('evt_06hayagz2dv4f36pxhg8szd8c0', 9, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.expired', 'onb_06hayagtq9yh9f8hy384bbdzam', 'system', NULL, '{"id":"onb_06hayagtq9yh9f8hy384bbdzam","reference":"expired","holder_id":"hld_06hayagtq1t373sm3jbzydx5sm","status":"expired","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayagtq9yj91cmjq9bmg6tfc","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:01.882851Z","updated_at":"2026-12-25T21:45:02.995332Z","expires_at":null}', '2026-12-25 21:45:02.995332+00'),
	('evt_06hayah08nw3b2jxpxbmz05qs4', 10, 'acc_06hayagdwsx1s533daq5vnt6rg', 'onboarding.created', 'onb_06hayah08nsj1csn9qhvgr58xc', 'user', 'operator', '{"id":"onb_06hayah08nsj1csn9qhvgr58xc","reference":"elsewhere","holder_id":"hld_06hayah071zf5795teh956pwhg","status":"verifying","currencies":["GBP"],"provider":"manual","verification_id":"ver_06hayah08nsk70ph4vtjknmwjr","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:03.301196Z","updated_at":"2026-12-25T21:45:03.301196Z","expires_at":"2027-01-01T21:45:03.301196Z"}', '2026-12-25 21:45:03.301196+00'),
	('evt_06hayah1k9w59ad8anr4vwyfxm', 11, 'acc_06hayagdwsx1s533daq5vnt6rg', 'onboarding.approved', 'onb_06hayah08nsj1csn9qhvgr58xc', 'user', 'operator', '{"id":"onb_06hayah08nsj1csn9qhvgr58xc","reference":"elsewhere","holder_id":"hld_06hayah071zf5795teh956pwhg","status":"opening_wallets","currencies":["GBP"],"provider":"manual","verification_id":"ver_06hayah08nsk70ph4vtjknmwjr","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T21:45:03.642302Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:03.301196Z","updated_at":"2026-12-25T21:45:03.642302Z","expires_at":null}', '2026-12-25 21:45:03.642302+00'),
	('evt_06hayah231w8zenttjmkn7yfwg', 12, 'acc_06hayagdwsx1s533daq5vnt6rg', 'wallet.opened', 'wal_06hayah22xvsq5gjvcr3y4g4fm', 'system', NULL, '{"id":"wal_06hayah22xvsq5gjvcr3y4g4fm","holder_id":"hld_06hayah071zf5795teh956pwhg","reference":"elsewhere","currency":"GBP","balance":0}', '2026-12-25 21:45:03.767489+00'),
	('evt_06hayah23sybhf9a5c219e3fpm', 13, 'acc_06hayagdwsx1s533daq5vnt6rg', 'onboarding.completed', 'onb_06hayah08nsj1csn9qhvgr58xc', 'system', NULL, '{"id":"onb_06hayah08nsj1csn9qhvgr58xc","reference":"elsewhere","holder_id":"hld_06hayah071zf5795teh956pwhg","status":"completed","currencies":["GBP"],"provider":"manual","verification_id":"ver_06hayah08nsk70ph4vtjknmwjr","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T21:45:03.642302Z"},"wallets":[{"id":"wal_06hayah22xvsq5gjvcr3y4g4fm","holder_id":"hld_06hayah071zf5795teh956pwhg","reference":"elsewhere","currency":"GBP","balance":0}],"retry_of":null,"created_at":"2026-12-25T21:45:03.301196Z","updated_at":"2026-12-25T21:45:03.774759Z","expires_at":null}', '2026-12-25 21:45:03.774759+00'),
	('evt_06hayah311t8xefwnpyav1xyxm', 16, 'acc_3d7e30ccef354cc824e263cc31', 'wallet.opened', 'wal_06hayah305v9d5z4xvjwd6se7g', 'system', NULL, '{"id":"wal_06hayah305v9d5z4xvjwd6se7g","holder_id":"hld_06hayah2mdym9c07nn2w41e098","reference":"007","currency":"CHF","balance":0}', '2026-12-25 21:45:04.001395+00'),
	('evt_06hayah2msr8k8xk10qvf9svg0', 14, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayah2mnymhe318n817zny5c', 'user', 'operator', '{"id":"onb_06hayah2mnymhe318n817zny5c","reference":"007","holder_id":"hld_06hayah2mdym9c07nn2w41e098","status":"verifying","currencies":["CHF"],"provider":"manual","verification_id":"ver_06hayah2mnyn9dvf61gxmtw098","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:03.909857Z","updated_at":"2026-12-25T21:45:03.909857Z","expires_at":"2027-01-01T21:45:03.909857Z"}', '2026-12-25 21:45:03.909857+00'),
	('evt_06hayah2msrb78q7s95kdabjjr', 15, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.approved', 'onb_06hayah2mnymhe318n817zny5c', 'user', 'operator', '{"id":"onb_06hayah2mnymhe318n817zny5c","reference":"007","holder_id":"hld_06hayah2mdym9c07nn2w41e098","status":"opening_wallets","currencies":["CHF"],"provider":"manual","verification_id":"ver_06hayah2mnyn9dvf61gxmtw098","verification_error":null,"decision":{"outcome":"approved","reason":"verified elsewhere","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T21:45:03.909857Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:03.909857Z","updated_at":"2026-12-25T21:45:03.909857Z","expires_at":null}', '2026-12-25 21:45:03.909857+00'),
	('evt_06hayah311tn16psnh9my2t8ew', 17, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.completed', 'onb_06hayah2mnymhe318n817zny5c', 'system', NULL, '{"id":"onb_06hayah2mnymhe318n817zny5c","reference":"007","holder_id":"hld_06hayah2mdym9c07nn2w41e098","status":"completed","currencies":["CHF"],"provider":"manual","verification_id":"ver_06hayah2mnyn9dvf61gxmtw098","verification_error":null,"decision":{"outcome":"approved","reason":"verified elsewhere","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T21:45:03.909857Z"},"wallets":[{"id":"wal_06hayah305v9d5z4xvjwd6se7g","holder_id":"hld_06hayah2mdym9c07nn2w41e098","reference":"007","currency":"CHF","balance":0}],"retry_of":null,"created_at":"2026-12-25T21:45:03.909857Z","updated_at":"2026-12-25T21:45:04.008305Z","expires_at":null}', '2026-12-25 21:45:04.008305+00'),
	('evt_06hayah3cdszh007e5hd56dzq8', 18, 'acc_3d7e30ccef354cc824e263cc31', 'deposit.created', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'key', 'backend', '{"id":"dep_06hayah3c5ymdcj3v6hg6pn5jm","wallet_id":"wal_06hayagr8dr1s3n81sptfyp9m0","reference":"credited","amount":2500,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-25T21:45:04.097862Z","updated_at":"2026-12-25T21:45:04.097862Z"}', '2026-12-25 21:45:04.097862+00'),
	('evt_06hayah4fnr5v4js2kc12tbcmg', 19, 'acc_3d7e30ccef354cc824e263cc31', 'deposit.credited', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'provider', 'stripe', '{"id":"dep_06hayah3c5ymdcj3v6hg6pn5jm","wallet_id":"wal_06hayagr8dr1s3n81sptfyp9m0","reference":"credited","amount":2500,"currency":"EUR","status":"credited","provider":"stripe","payment_id":"pi_YWEP3WNYM6HRX73AIKTKWNLF","created_at":"2026-12-25T21:45:04.097862Z","updated_at":"2026-12-25T21:45:04.354844Z"}', '2026-12-25 21:45:04.354844+00'),
	('evt_06hayah4n9vmhfaw00f2v4tna8', 20, 'acc_3d7e30ccef354cc824e263cc31', 'deposit.created', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'key', 'backend', '{"id":"dep_06hayah4mxzfzbvemncexwdkyc","wallet_id":"wal_06hayagr8dr1s3n81sptfyp9m0","reference":"cancelled","amount":100,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-25T21:45:04.423975Z","updated_at":"2026-12-25T21:45:04.423975Z"}', '2026-12-25 21:45:04.423975+00'),
	('evt_06hayah555vkq8z9dep05z4h6g', 21, 'acc_3d7e30ccef354cc824e263cc31', 'deposit.cancelled', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'provider', 'stripe', '{"id":"dep_06hayah4mxzfzbvemncexwdkyc","wallet_id":"wal_06hayagr8dr1s3n81sptfyp9m0","reference":"cancelled","amount":100,"currency":"EUR","status":"cancelled","provider":"stripe","payment_id":"pi_OZLFORHJIXL7CILHEYTIIS7N","created_at":"2026-12-25T21:45:04.423975Z","updated_at":"2026-12-25T21:45:04.55344Z"}', '2026-12-25 21:45:04.55344+00'),
	('evt_06hayah5cdyqd0dwt2f0mjdjbc', 22, 'acc_3d7e30ccef354cc824e263cc31', 'deposit.created', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'key', 'backend', '{"id":"dep_06hayah5cdr2zd812pvjbfe2jm","wallet_id":"wal_06hayagr8dr1s3n81sptfyp9m0","reference":"disputed","amount":700,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-25T21:45:04.611004Z","updated_at":"2026-12-25T21:45:04.611004Z"}', '2026-12-25 21:45:04.611004+00'),
	('evt_06hayah5y1s0z2ejaetfc4f4gr', 23, 'acc_3d7e30ccef354cc824e263cc31', 'deposit.credited', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'provider', 'stripe', '{"id":"dep_06hayah5cdr2zd812pvjbfe2jm","wallet_id":"wal_06hayagr8dr1s3n81sptfyp9m0","reference":"disputed","amount":700,"currency":"EUR","status":"credited","provider":"stripe","payment_id":"pi_4J4NQE3L6EIT5PGGQW7QCCNM","created_at":"2026-12-25T21:45:04.611004Z","updated_at":"2026-12-25T21:45:04.737867Z"}', '2026-12-25 21:45:04.737867+00'),
	('evt_06hayah65xxcn562m44c9xpge0', 24, 'acc_3d7e30ccef354cc824e263cc31', 'finding.opened', 'fnd_06hayah65dz5zcrz6b5xtvsja0', 'system', NULL, '{"id":"fnd_06hayah65dz5zcrz6b5xtvsja0","kind":"refund","status":"open","subject_id":"dep_06hayah5cdr2zd812pvjbfe2jm","provider":"stripe","external_id":"pi_4J4NQE3L6EIT5PGGQW7QCCNM","detail":"the provider reports a refund of this deposit''s payment; nothing was taken from the wallet","resolution":null,"created_at":"2026-12-25T21:45:04.811925Z"}', '2026-12-25 21:45:04.811925+00'),
	('evt_06hayah6anvb7c1qtkee4fyd90', 25, 'acc_3d7e30ccef354cc824e263cc31', 'finding.opened', 'fnd_06hayah6a5yyb7psr8shppfq4g', 'system', NULL, '{"id":"fnd_06hayah6a5yyb7psr8shppfq4g","kind":"dispute","status":"open","subject_id":"dep_06hayah5cdr2zd812pvjbfe2jm","provider":"stripe","external_id":"pi_4J4NQE3L6EIT5PGGQW7QCCNM","detail":"the provider reports a dispute of this deposit''s payment; nothing was taken from the wallet","resolution":null,"created_at":"2026-12-25T21:45:04.849898Z"}', '2026-12-25 21:45:04.849898+00'),
	('evt_06hayah8ghz252m1pe86t6cwpr', 26, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayah8ghwyza57m3nq18ew70', 'user', 'operator', '{"id":"onb_06hayah8ghwyza57m3nq18ew70","reference":"second-try","holder_id":"hld_06hayah8fsttxb9nrkj0fc8vzm","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayah8ghwzq4mgza2v1b034w","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:05.412644Z","updated_at":"2026-12-25T21:45:05.412644Z","expires_at":"2027-01-01T21:45:05.412644Z"}', '2026-12-25 21:45:05.412644+00'),
	('evt_06hayah9chvt541bb71ax1q0r8', 27, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.rejected', 'onb_06hayah8ghwyza57m3nq18ew70', 'user', 'operator', '{"id":"onb_06hayah8ghwyza57m3nq18ew70","reference":"second-try","holder_id":"hld_06hayah8fsttxb9nrkj0fc8vzm","status":"rejected","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayah8ghwzq4mgza2v1b034w","verification_error":null,"decision":{"outcome":"rejected","reason":"blurred","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T21:45:05.63634Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:05.412644Z","updated_at":"2026-12-25T21:45:05.63634Z","expires_at":null}', '2026-12-25 21:45:05.63634+00'),
	('evt_06hayahad5ww709dd00w71kty0', 28, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayahad5tn5ef49famqcsycr', 'user', 'operator', '{"id":"onb_06hayahad5tn5ef49famqcsycr","reference":"second-try","holder_id":"hld_06hayah8fsttxb9nrkj0fc8vzm","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayahad5twdeh5zec1a68rg4","verification_error":null,"decision":null,"wallets":[],"retry_of":"onb_06hayah8ghwyza57m3nq18ew70","created_at":"2026-12-25T21:45:05.897338Z","updated_at":"2026-12-25T21:45:05.897338Z","expires_at":"2027-01-01T21:45:05.897338Z"}', '2026-12-25 21:45:05.897338+00'),
	('evt_06hayahbmxyd316wh0r0rx8a7w', 29, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayahbmxweqd7nj0d403djwm', 'user', 'operator', '{"id":"onb_06hayahbmxweqd7nj0d403djwm","reference":"at-stripe","holder_id":"hld_06hayahbm9xtv422s6dsw8ejjm","status":"verifying","currencies":["EUR"],"provider":"stripe","verification_id":"ver_06hayahbmxwffe02p42fynmh9m","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:06.215577Z","updated_at":"2026-12-25T21:45:06.215577Z","expires_at":"2027-01-01T21:45:06.215577Z"}', '2026-12-25 21:45:06.215577+00'),
	('evt_06hayahdd1xf120wdqm4bepcg4', 30, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayahdd1v9qaqvhwfa8fwghm', 'user', 'operator', '{"id":"onb_06hayahdd1v9qaqvhwfa8fwghm","reference":"in-review","holder_id":"hld_06hayahdcdswzacv6b60gzrmw0","status":"verifying","currencies":["EUR"],"provider":"persona","verification_id":"ver_06hayahdd1vah9v60fp5r55ge8","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:06.664426Z","updated_at":"2026-12-25T21:45:06.664426Z","expires_at":"2027-01-01T21:45:06.664426Z"}', '2026-12-25 21:45:06.664426+00'),
	('evt_06hayahem9s8bf1xpgt1eg7jmc', 31, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.in_review', 'onb_06hayahdd1v9qaqvhwfa8fwghm', 'provider', 'persona', '{"id":"onb_06hayahdd1v9qaqvhwfa8fwghm","reference":"in-review","holder_id":"hld_06hayahdcdswzacv6b60gzrmw0","status":"in_review","currencies":["EUR"],"provider":"persona","verification_id":"ver_06hayahdd1vah9v60fp5r55ge8","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:06.664426Z","updated_at":"2026-12-25T21:45:06.978125Z","expires_at":null}', '2026-12-25 21:45:06.978125+00'),
	('evt_06hayahf35z2x4348j5skn7qhw', 32, 'acc_3d7e30ccef354cc824e263cc31', 'deposit.created', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'key', 'backend', '{"id":"dep_06hayahf2sz7nayf060bgbsfb0","wallet_id":"wal_06hayagr8dr1s3n81sptfyp9m0","reference":"unpaid","amount":1000,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-25T21:45:07.094941Z","updated_at":"2026-12-25T21:45:07.094941Z"}', '2026-12-25 21:45:07.094941+00'),
	('evt_06hayahghhwxf6wegjj7knyzgw', 33, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayahghhvdz7hq4gxdxvj5vm', 'user', 'operator', '{"id":"onb_06hayahghhvdz7hq4gxdxvj5vm","reference":"decided","holder_id":"hld_06hayahgg9z477ddryf0tqdjz0","status":"verifying","currencies":["EUR","JPY"],"provider":"manual","verification_id":"ver_06hayahghhvexfr9yvrfrba42g","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:07.468443Z","updated_at":"2026-12-25T21:45:07.468443Z","expires_at":"2027-01-01T21:45:07.468443Z"}', '2026-12-25 21:45:07.468443+00'),
	('evt_06hayahhqxv1z7eyw0eyk928y8', 34, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayahhqxs2hdsdxdxpjtt5t8', 'user', 'operator', '{"id":"onb_06hayahhqxs2hdsdxdxpjtt5t8","reference":"provider-down","holder_id":"hld_06hayahhpnws72cysxbm6njvpm","status":"verifying","currencies":["EUR"],"provider":"stripe","verification_id":"ver_06hayahhqxs3zc5w0kxvq9me80","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:07.775129Z","updated_at":"2026-12-25T21:45:07.775129Z","expires_at":"2027-01-01T21:45:07.775129Z"}', '2026-12-25 21:45:07.775129+00'),
	('evt_06hayahk7hrrvejy2nht05895w', 35, 'acc_3d7e30ccef354cc824e263cc31', 'deposit.created', 'wal_06hayagr8dr1s3n81sptfyp9m0', 'key', 'backend', '{"id":"dep_06hayahk75tpbabw2vgr7wry7g","wallet_id":"wal_06hayagr8dr1s3n81sptfyp9m0","reference":"provider-down","amount":40,"currency":"EUR","status":"pending","provider":"stripe","payment_id":null,"created_at":"2026-12-25T21:45:08.153343Z","updated_at":"2026-12-25T21:45:08.153343Z"}', '2026-12-25 21:45:08.153343+00'),
	('evt_06hayahnd5z1f0zh6dtdfh2hd4', 36, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.approved', 'onb_06hayahghhvdz7hq4gxdxvj5vm', 'user', 'operator', '{"id":"onb_06hayahghhvdz7hq4gxdxvj5vm","reference":"decided","holder_id":"hld_06hayahgg9z477ddryf0tqdjz0","status":"opening_wallets","currencies":["EUR","JPY"],"provider":"manual","verification_id":"ver_06hayahghhvexfr9yvrfrba42g","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T21:45:08.713642Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:07.468443Z","updated_at":"2026-12-25T21:45:08.713642Z","expires_at":null}', '2026-12-25 21:45:08.713642+00'),
	('evt_06hayahq09ra99m2yf7hyy226c', 37, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayahq05x7sbdxdwjpy90gp4', 'user', 'operator', '{"id":"onb_06hayahq05x7sbdxdwjpy90gp4","reference":"import-unfinished","holder_id":"hld_06hayahpyhtbq00p3avvnt6t5m","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayahq05x8vagw7crgptjrfr","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:09.121671Z","updated_at":"2026-12-25T21:45:09.121671Z","expires_at":"2027-01-01T21:45:09.121671Z"}', '2026-12-25 21:45:09.121671+00'),
	('evt_06hayahq09rkf55gdcgcmqhdzm', 38, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.approved', 'onb_06hayahq05x7sbdxdwjpy90gp4', 'user', 'operator', '{"id":"onb_06hayahq05x7sbdxdwjpy90gp4","reference":"import-unfinished","holder_id":"hld_06hayahpyhtbq00p3avvnt6t5m","status":"opening_wallets","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayahq05x8vagw7crgptjrfr","verification_error":null,"decision":{"outcome":"approved","reason":"verified elsewhere","actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T21:45:09.121671Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:09.121671Z","updated_at":"2026-12-25T21:45:09.121671Z","expires_at":null}', '2026-12-25 21:45:09.121671+00'),
	('evt_06hayahr4hsgf67rn3txr9qqbc', 39, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayahr4dyyq66yt3zjcscs04', 'user', 'operator', '{"id":"onb_06hayahr4dyyq66yt3zjcscs04","reference":"untold","holder_id":"hld_06hayahr35tmhcv5zdvnpx7gn8","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayahr4dz0582zzvps2yx4h0","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:09.411903Z","updated_at":"2026-12-25T21:45:09.411903Z","expires_at":"2027-01-01T21:45:09.411903Z"}', '2026-12-25 21:45:09.411903+00'),
	('evt_06hayahrsswaf7j0txha0tsnj0', 40, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.approved', 'onb_06hayahr4dyyq66yt3zjcscs04', 'user', 'operator', '{"id":"onb_06hayahr4dyyq66yt3zjcscs04","reference":"untold","holder_id":"hld_06hayahr35tmhcv5zdvnpx7gn8","status":"opening_wallets","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayahr4dz0582zzvps2yx4h0","verification_error":null,"decision":{"outcome":"approved","reason":null,"actor":{"type":"user","name":"operator"},"decided_at":"2026-12-25T21:45:09.582264Z"},"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:09.411903Z","updated_at":"2026-12-25T21:45:09.582264Z","expires_at":null}', '2026-12-25 21:45:09.582264+00'),
	('evt_06hayahs8xw1zbmg6sah6r0bc8', 41, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayahs8xtk383cbrktgpms90', 'user', 'operator', '{"id":"onb_06hayahs8xtk383cbrktgpms90","reference":"import-paced","holder_id":"hld_06hayahs8nw7v6acbe0bccc5nc","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayahs8xtkv5rxk8t9qewn1w","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:09.703327Z","updated_at":"2026-12-25T21:45:09.703327Z","expires_at":"2027-01-01T21:45:09.703327Z"}', '2026-12-25 21:45:09.703327+00'),
	('evt_06hayahszsvx9dxrbnyb08d440', 42, 'acc_3d7e30ccef354cc824e263cc31', 'onboarding.created', 'onb_06hayahszstfkesvjdwrwh1jx8', 'user', 'operator', '{"id":"onb_06hayahszstfkesvjdwrwh1jx8","reference":"overdue","holder_id":"hld_06hayahsy9se91qy7sb65pqx3c","status":"verifying","currencies":["EUR"],"provider":"manual","verification_id":"ver_06hayahszstgf9pxjwgbt5ryam","verification_error":null,"decision":null,"wallets":[],"retry_of":null,"created_at":"2026-12-25T21:45:09.886319Z","updated_at":"2026-12-25T21:45:09.886319Z","expires_at":"2026-12-25T22:15:09.886319Z"}', '2026-12-25 21:45:09.886319+00');
INSERT INTO public.findings VALUES
	('fnd_06hayah65dz5zcrz6b5xtvsja0', 'acc_3d7e30ccef354cc824e263cc31', 'refund', 'dep_06hayah5cdr2zd812pvjbfe2jm', 'prv_06hayagfyhzds38nh3w22h8r1r', 'pi_4J4NQE3L6EIT5PGGQW7QCCNM', 'the provider reports a refund of this deposit''s payment; nothing was taken from the wallet', 'open', NULL, NULL, NULL, NULL, '2026-12-25 21:45:04.811925+00'),
	('fnd_06hayah6a5yyb7psr8shppfq4g', 'acc_3d7e30ccef354cc824e263cc31', 'dispute', 'dep_06hayah5cdr2zd812pvjbfe2jm', 'prv_06hayagfyhzds38nh3w22h8r1r', 'pi_4J4NQE3L6EIT5PGGQW7QCCNM', 'the provider reports a dispute of this deposit''s payment; nothing was taken from the wallet', 'resolved', 'repaid', 'user', 'operator', '2026-12-25 21:45:05.052187+00', '2026-12-25 21:45:04.849898+00');
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-25 21:44:58.21697'),
	(2, 1, true, '2026-12-25 21:44:58.231463'),
	(3, 2, true, '2026-12-25 21:44:58.271765'),
	(4, 3, true, '2026-12-25 21:44:58.339748'),
	(5, 4, true, '2026-12-25 21:44:58.352997'),
	(6, 5, true, '2026-12-25 21:44:58.36806'),
	(7, 6, true, '2026-12-25 21:44:58.410356'),
	(8, 7, true, '2026-12-25 21:44:58.481497'),
	(9, 8, true, '2026-12-25 21:44:58.487423');
INSERT INTO public.holders VALUES
	('hld_06hayagmjdrf10h124q68b1pnr', 'acc_3d7e30ccef354cc824e263cc31', 'completed', 'Zoë O''Neill', 'zoe@example.com', '2026-12-25 21:45:00.972939+00', '2026-12-25 21:45:00.307064+00'),
	('hld_06hayags15tfq5h17x6ng142tm', 'acc_3d7e30ccef354cc824e263cc31', 'cancelled', NULL, NULL, NULL, '2026-12-25 21:45:01.44933+00'),
	('hld_06hayagtq1t373sm3jbzydx5sm', 'acc_3d7e30ccef354cc824e263cc31', 'expired', NULL, NULL, NULL, '2026-12-25 21:45:01.880279+00'),
	('hld_06hayah071zf5795teh956pwhg', 'acc_06hayagdwsx1s533daq5vnt6rg', 'elsewhere', NULL, NULL, '2026-12-25 21:45:03.642302+00', '2026-12-25 21:45:03.288985+00'),
	('hld_06hayah2mdym9c07nn2w41e098', 'acc_3d7e30ccef354cc824e263cc31', '007', 'Ada', NULL, '2026-12-25 21:45:03.909857+00', '2026-12-25 21:45:03.907871+00'),
	('hld_06hayah8fsttxb9nrkj0fc8vzm', 'acc_3d7e30ccef354cc824e263cc31', 'second-try', NULL, NULL, NULL, '2026-12-25 21:45:05.406378+00'),
	('hld_06hayahbm9xtv422s6dsw8ejjm', 'acc_3d7e30ccef354cc824e263cc31', 'at-stripe', NULL, NULL, NULL, '2026-12-25 21:45:06.210769+00'),
	('hld_06hayahdcdswzacv6b60gzrmw0', 'acc_3d7e30ccef354cc824e263cc31', 'in-review', NULL, NULL, NULL, '2026-12-25 21:45:06.659253+00'),
	('hld_06hayahhpnws72cysxbm6njvpm', 'acc_3d7e30ccef354cc824e263cc31', 'provider-down', NULL, NULL, NULL, '2026-12-25 21:45:07.765632+00'),
	('hld_06hayahgg9z477ddryf0tqdjz0', 'acc_3d7e30ccef354cc824e263cc31', 'decided', NULL, NULL, '2026-12-25 21:45:08.713642+00', '2026-12-25 21:45:07.458938+00'),
	('hld_06hayahpyhtbq00p3avvnt6t5m', 'acc_3d7e30ccef354cc824e263cc31', 'import-unfinished', NULL, NULL, '2026-12-25 21:45:09.121671+00', '2026-12-25 21:45:09.108313+00'),
	('hld_06hayahr35tmhcv5zdvnpx7gn8', 'acc_3d7e30ccef354cc824e263cc31', 'untold', NULL, NULL, '2026-12-25 21:45:09.582264+00', '2026-12-25 21:45:09.401351+00'),
	('hld_06hayahs8nw7v6acbe0bccc5nc', 'acc_3d7e30ccef354cc824e263cc31', 'import-paced', NULL, NULL, NULL, '2026-12-25 21:45:09.701559+00'),
	('hld_06hayahsy9se91qy7sb65pqx3c', 'acc_3d7e30ccef354cc824e263cc31', 'overdue', NULL, NULL, NULL, '2026-12-25 21:45:09.874196+00');
INSERT INTO public.idempotency_keys VALUES
	('acc_3d7e30ccef354cc824e263cc31', 'POST /v1/onboardings', 'first-click', '\x68c55010de803362229bf156ff6ad33e2d1897571c4206d0b97579a218dd99b8', 201, '\x7b226964223a226f6e625f303668617961676d6d3176323131626238777779627063676872222c227265666572656e6365223a22636f6d706c65746564222c22686f6c6465725f6964223a22686c645f303668617961676d6a6472663130683132347136386231706e72222c22737461747573223a22766572696679696e67222c2263757272656e63696573223a5b22455552222c22555344225d2c2270726f7669646572223a226d616e75616c222c22766572696669636174696f6e5f6964223a227665725f303668617961676d6d317633393671726334383436626862636d222c22766572696669636174696f6e5f6572726f72223a6e756c6c2c226465636973696f6e223a6e756c6c2c2277616c6c657473223a5b5d2c2272657472795f6f66223a6e756c6c2c22637265617465645f6174223a22323032362d31322d32355432313a34353a30302e3332303339345a222c22757064617465645f6174223a22323032362d31322d32355432313a34353a30302e3332303339345a222c22657870697265735f6174223a22323032372d30312d30315432313a34353a30302e3332303339345a227d0a', '2026-12-26 21:45:00.342145+00');
INSERT INTO public.imports VALUES
	('imp_06hayah2m9r1s2me0q0d5wmqbw', 'acc_3d7e30ccef354cc824e263cc31', false, '2026-12-25 21:45:03.9074+00'),
	('imp_06hayahpxsvh1ddshyda0ggzs4', 'acc_3d7e30ccef354cc824e263cc31', false, '2026-12-25 21:45:09.107682+00');
INSERT INTO public.inbox VALUES
	('inb_06hayah3w1v873j74zahd12mh0', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_F5MGEBD3X722MAIL7X3KTFED', '{"id": "evt_F5MGEBD3X722MAIL7X3KTFED", "type": "payment_intent.created", "created_at": "2026-12-25T21:45:04Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-25 21:45:04.223857+00'),
	('inb_06hayah4adx4v09gdzpeecfx3w', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_G4K32A4N4W3K5DNCCHQXGLB6', '{"id": "evt_G4K32A4N4W3K5DNCCHQXGLB6", "type": "payment_intent.succeeded", "payment": {"state": "succeeded", "currency": "EUR", "received": 2500, "deposit_id": "dep_06hayah3c5ymdcj3v6hg6pn5jm", "external_id": "pi_YWEP3WNYM6HRX73AIKTKWNLF"}, "created_at": "2026-12-25T21:45:04Z"}', 'pi_YWEP3WNYM6HRX73AIKTKWNLF', 'dep_06hayah3c5ymdcj3v6hg6pn5jm', 'webhook', 'done', 1, NULL, '2026-12-25 21:45:04.337798+00'),
	('inb_06hayah53htsk6mj3nv13dsp84', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_TAHQT26KXA77Y4NLV5JBEVOB', '{"id": "evt_TAHQT26KXA77Y4NLV5JBEVOB", "type": "payment_intent.created", "created_at": "2026-12-25T21:45:04Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-25 21:45:04.539402+00'),
	('inb_06hayah54sthh2t754045f69e8', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_JCEGFWRENPYHMD4N4ZZ3GEDS', '{"id": "evt_JCEGFWRENPYHMD4N4ZZ3GEDS", "type": "payment_intent.canceled", "payment": {"state": "cancelled", "currency": "EUR", "received": 0, "deposit_id": "dep_06hayah4mxzfzbvemncexwdkyc", "external_id": "pi_OZLFORHJIXL7CILHEYTIIS7N"}, "created_at": "2026-12-25T21:45:04Z"}', 'pi_OZLFORHJIXL7CILHEYTIIS7N', 'dep_06hayah4mxzfzbvemncexwdkyc', 'webhook', 'done', 1, NULL, '2026-12-25 21:45:04.549947+00'),
	('inb_06hayah5rds016sb11etb7ydyr', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_X6H6YV2KDUJX4RQD3TR5NNJW', '{"id": "evt_X6H6YV2KDUJX4RQD3TR5NNJW", "type": "payment_intent.created", "created_at": "2026-12-25T21:45:04Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-25 21:45:04.704632+00'),
	('inb_06hayah5vdwjzaz48c1s6wnbb0', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_TOYEHH7GMEUB7FOA3AEQJW33', '{"id": "evt_TOYEHH7GMEUB7FOA3AEQJW33", "type": "payment_intent.succeeded", "payment": {"state": "succeeded", "currency": "EUR", "received": 700, "deposit_id": "dep_06hayah5cdr2zd812pvjbfe2jm", "external_id": "pi_4J4NQE3L6EIT5PGGQW7QCCNM"}, "created_at": "2026-12-25T21:45:04Z"}', 'pi_4J4NQE3L6EIT5PGGQW7QCCNM', 'dep_06hayah5cdr2zd812pvjbfe2jm', 'webhook', 'done', 1, NULL, '2026-12-25 21:45:04.729503+00'),
	('inb_06hayah631rdn7x94cxgm17054', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_LHUFWBMM66T2QA6ZO2HP4XEI', '{"id": "evt_LHUFWBMM66T2QA6ZO2HP4XEI", "type": "refund.created", "reversal": {"kind": "refund", "payment_id": "pi_4J4NQE3L6EIT5PGGQW7QCCNM"}, "created_at": "2026-12-25T21:45:04Z"}', 'pi_4J4NQE3L6EIT5PGGQW7QCCNM', 'dep_06hayah5cdr2zd812pvjbfe2jm', 'webhook', 'done', 1, NULL, '2026-12-25 21:45:04.788655+00'),
	('inb_06hayah63hs6f9sfsdqtq5x1jm', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_VO7QFPLRQRQMJTLRS5O6GEKL', '{"id": "evt_VO7QFPLRQRQMJTLRS5O6GEKL", "type": "charge.refunded", "reversal": {"kind": "refund", "payment_id": "pi_4J4NQE3L6EIT5PGGQW7QCCNM"}, "created_at": "2026-12-25T21:45:04Z"}', 'pi_4J4NQE3L6EIT5PGGQW7QCCNM', 'dep_06hayah5cdr2zd812pvjbfe2jm', 'webhook', 'done', 1, NULL, '2026-12-25 21:45:04.79311+00'),
	('inb_06hayah69nr7x16g3f35983a24', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_WXW7MMID7VX6ZMYNY7O6MKA2', '{"id": "evt_WXW7MMID7VX6ZMYNY7O6MKA2", "type": "charge.dispute.created", "reversal": {"kind": "dispute", "payment_id": "pi_4J4NQE3L6EIT5PGGQW7QCCNM"}, "created_at": "2026-12-25T21:45:04Z"}', 'pi_4J4NQE3L6EIT5PGGQW7QCCNM', 'dep_06hayah5cdr2zd812pvjbfe2jm', 'webhook', 'done', 1, NULL, '2026-12-25 21:45:04.844803+00'),
	('inb_06hayah6a1y7nbxfjae2ryjb80', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_SJ6VHA7NT4DMKPPGND3MP7BD', '{"id": "evt_SJ6VHA7NT4DMKPPGND3MP7BD", "type": "charge.dispute.funds_withdrawn", "reversal": {"kind": "dispute", "payment_id": "pi_4J4NQE3L6EIT5PGGQW7QCCNM"}, "created_at": "2026-12-25T21:45:04Z"}', 'pi_4J4NQE3L6EIT5PGGQW7QCCNM', 'dep_06hayah5cdr2zd812pvjbfe2jm', 'webhook', 'done', 1, NULL, '2026-12-25 21:45:04.848235+00'),
	('inb_06hayahcc9stn7gwbfskr7pxn0', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_FNLCQEGV3ZWCGZT5KN5GHZDX', '{"id": "evt_FNLCQEGV3ZWCGZT5KN5GHZDX", "type": "identity.verification_session.created", "created_at": "2026-12-25T21:45:06Z", "verification": {"state": "waiting", "external_id": "vs_2I6NYBAGWMXDCUYZYZGBRGLJ", "verification_id": "ver_06hayahbmxwffe02p42fynmh9m"}}', NULL, 'onb_06hayahbmxweqd7nj0d403djwm', 'webhook', 'done', 1, NULL, '2026-12-25 21:45:06.401637+00'),
	('inb_06hayahe51z2k8zxz3w0vd1f8g', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagha1ykz5h1nf7h5dgscg', 'evt_XO2SQ5AJQDRO34CCB7HXIDZ2', '{"id": "evt_XO2SQ5AJQDRO34CCB7HXIDZ2", "type": "inquiry.created", "created_at": "2026-12-25T21:45:06.83Z", "verification": {"state": "waiting", "external_id": "inq_57SA762NPPRRJ2LNRJCMVGVF", "verification_id": "ver_06hayahdd1vah9v60fp5r55ge8"}}', NULL, 'onb_06hayahdd1v9qaqvhwfa8fwghm', 'webhook', 'done', 1, NULL, '2026-12-25 21:45:06.846602+00'),
	('inb_06hayahegnzex6mk1f6zv7fv2r', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagha1ykz5h1nf7h5dgscg', 'evt_WJ3YE63ULIZIAHUK2YS42UTJ', '{"id": "evt_WJ3YE63ULIZIAHUK2YS42UTJ", "type": "inquiry.completed", "created_at": "2026-12-25T21:45:06.944Z", "verification": {"state": "processing", "external_id": "inq_57SA762NPPRRJ2LNRJCMVGVF", "verification_id": "ver_06hayahdd1vah9v60fp5r55ge8"}}', NULL, 'onb_06hayahdd1v9qaqvhwfa8fwghm', 'webhook', 'done', 1, NULL, '2026-12-25 21:45:06.946275+00'),
	('inb_06hayahehds870st86zk6gnk78', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagha1ykz5h1nf7h5dgscg', 'evt_AE52YPZQOENQ7E7BMWLH3LAK', '{"id": "evt_AE52YPZQOENQ7E7BMWLH3LAK", "type": "inquiry.marked-for-review", "created_at": "2026-12-25T21:45:06.944Z", "verification": {"state": "review", "external_id": "inq_57SA762NPPRRJ2LNRJCMVGVF", "verification_id": "ver_06hayahdd1vah9v60fp5r55ge8"}}', NULL, 'onb_06hayahdd1v9qaqvhwfa8fwghm', 'webhook', 'done', 1, NULL, '2026-12-25 21:45:06.952552+00'),
	('inb_06hayahff5vsf3zqrax7bh0x5r', 'acc_3d7e30ccef354cc824e263cc31', 'prv_06hayagfyhzds38nh3w22h8r1r', 'evt_ZS5GCDVUIIP6XL3X6NJB4YCM', '{"id": "evt_ZS5GCDVUIIP6XL3X6NJB4YCM", "type": "payment_intent.created", "created_at": "2026-12-25T21:45:07Z"}', NULL, NULL, 'webhook', 'done', 1, NULL, '2026-12-25 21:45:07.192638+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES
	('ent_06hayah4c9yfs1y7mx6m24n5nw', 1, 'dep_06hayah3c5ymdcj3v6hg6pn5jm', 'wal_06hayagr8dr1s3n81sptfyp9m0', NULL, 'EUR', 2500, 2500, '2026-12-25 21:45:04.354844+00'),
	('ent_06hayah4c9ygf6gkhpqn2j94dm', 2, 'dep_06hayah3c5ymdcj3v6hg6pn5jm', NULL, 'prv_06hayagfyhzds38nh3w22h8r1r', 'EUR', -2500, NULL, '2026-12-25 21:45:04.354844+00'),
	('ent_06hayah5w5ynb3zdqwzn35gyym', 3, 'dep_06hayah5cdr2zd812pvjbfe2jm', 'wal_06hayagr8dr1s3n81sptfyp9m0', NULL, 'EUR', 700, 3200, '2026-12-25 21:45:04.737867+00'),
	('ent_06hayah5w5ypdbv0vthjbsjj98', 4, 'dep_06hayah5cdr2zd812pvjbfe2jm', NULL, 'prv_06hayagfyhzds38nh3w22h8r1r', 'EUR', -700, NULL, '2026-12-25 21:45:04.737867+00');
INSERT INTO public.onboardings VALUES
	('onb_06hayagmm1v211bb8wwybpcghr', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayagmjdrf10h124q68b1pnr', 1, NULL, NULL, 'completed', '{EUR,USD}', NULL, '00:00:00', 'approved', 'checked', 'by-phone', 'user', 'operator', '2026-12-25 21:45:00.972939+00', '2026-12-25 21:45:00.320394+00', '2026-12-25 21:45:01.280881+00'),
	('onb_06hayags1st436vmab6pqj903w', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayags15tfq5h17x6ng142tm', 1, NULL, NULL, 'cancelled', '{EUR}', NULL, '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 21:45:01.454272+00', '2026-12-25 21:45:01.671519+00'),
	('onb_06hayagtq9yh9f8hy384bbdzam', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayagtq1t373sm3jbzydx5sm', 1, NULL, NULL, 'expired', '{EUR}', NULL, '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 21:45:01.882851+00', '2026-12-25 21:45:02.995332+00'),
	('onb_06hayah08nsj1csn9qhvgr58xc', 'acc_06hayagdwsx1s533daq5vnt6rg', 'hld_06hayah071zf5795teh956pwhg', 1, NULL, NULL, 'completed', '{GBP}', NULL, '00:00:00', 'approved', NULL, NULL, 'user', 'operator', '2026-12-25 21:45:03.642302+00', '2026-12-25 21:45:03.301196+00', '2026-12-25 21:45:03.774759+00'),
	('onb_06hayah2mnymhe318n817zny5c', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayah2mdym9c07nn2w41e098', 1, NULL, 'imp_06hayah2m9r1s2me0q0d5wmqbw', 'completed', '{CHF}', NULL, '00:00:00', 'approved', 'verified elsewhere', 'Evidence: file 7', 'user', 'operator', '2026-12-25 21:45:03.909857+00', '2026-12-25 21:45:03.909857+00', '2026-12-25 21:45:04.008305+00'),
	('onb_06hayah8ghwyza57m3nq18ew70', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayah8fsttxb9nrkj0fc8vzm', 1, NULL, NULL, 'rejected', '{EUR}', NULL, '00:00:00', 'rejected', 'blurred', NULL, 'user', 'operator', '2026-12-25 21:45:05.63634+00', '2026-12-25 21:45:05.412644+00', '2026-12-25 21:45:05.63634+00'),
	('onb_06hayahad5tn5ef49famqcsycr', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayah8fsttxb9nrkj0fc8vzm', 2, 'onb_06hayah8ghwyza57m3nq18ew70', NULL, 'verifying', '{EUR}', '2027-01-01 21:45:05.897338+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 21:45:05.897338+00', '2026-12-25 21:45:05.897338+00'),
	('onb_06hayahbmxweqd7nj0d403djwm', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayahbm9xtv422s6dsw8ejjm', 1, NULL, NULL, 'verifying', '{EUR}', '2027-01-01 21:45:06.215577+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 21:45:06.215577+00', '2026-12-25 21:45:06.215577+00'),
	('onb_06hayahdd1v9qaqvhwfa8fwghm', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayahdcdswzacv6b60gzrmw0', 1, NULL, NULL, 'in_review', '{EUR}', NULL, '167:59:59.686301', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 21:45:06.664426+00', '2026-12-25 21:45:06.978125+00'),
	('onb_06hayahhqxs2hdsdxdxpjtt5t8', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayahhpnws72cysxbm6njvpm', 1, NULL, NULL, 'verifying', '{EUR}', '2027-01-01 21:45:07.775129+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 21:45:07.775129+00', '2026-12-25 21:45:07.775129+00'),
	('onb_06hayahghhvdz7hq4gxdxvj5vm', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayahgg9z477ddryf0tqdjz0', 1, NULL, NULL, 'opening_wallets', '{EUR,JPY}', NULL, '00:00:00', 'approved', NULL, NULL, 'user', 'operator', '2026-12-25 21:45:08.713642+00', '2026-12-25 21:45:07.468443+00', '2026-12-25 21:45:08.713642+00'),
	('onb_06hayahq05x7sbdxdwjpy90gp4', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayahpyhtbq00p3avvnt6t5m', 1, NULL, 'imp_06hayahpxsvh1ddshyda0ggzs4', 'opening_wallets', '{EUR}', NULL, '00:00:00', 'approved', 'verified elsewhere', 'Evidence: line 2 of standard input', 'user', 'operator', '2026-12-25 21:45:09.121671+00', '2026-12-25 21:45:09.121671+00', '2026-12-25 21:45:09.121671+00'),
	('onb_06hayahr4dyyq66yt3zjcscs04', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayahr35tmhcv5zdvnpx7gn8', 1, NULL, NULL, 'opening_wallets', '{EUR}', NULL, '00:00:00', 'approved', NULL, NULL, 'user', 'operator', '2026-12-25 21:45:09.582264+00', '2026-12-25 21:45:09.411903+00', '2026-12-25 21:45:09.582264+00'),
	('onb_06hayahs8xtk383cbrktgpms90', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayahs8nw7v6acbe0bccc5nc', 1, NULL, NULL, 'verifying', '{EUR}', '2027-01-01 21:45:09.703327+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 21:45:09.703327+00', '2026-12-25 21:45:09.703327+00'),
	('onb_06hayahszstfkesvjdwrwh1jx8', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayahsy9se91qy7sb65pqx3c', 1, NULL, NULL, 'verifying', '{EUR}', '2026-12-25 22:15:09.886319+00', '00:00:00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 21:45:09.886319+00', '2026-12-25 21:45:09.886319+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(24, 'acc_3d7e30ccef354cc824e263cc31', 'start', 'Onboarding', 'onb_06hayahr4dyyq66yt3zjcscs04', '', '', '', false, 1, 'Temporal at 127.0.0.1:19429: failed reaching server: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:19429: connect: connection refused"', '2026-12-25 21:45:09.933809+00', '2026-12-25 21:45:09.401199+00'),
	(25, 'acc_3d7e30ccef354cc824e263cc31', 'wake', 'Onboarding', 'onb_06hayahr4dyyq66yt3zjcscs04', '', '', '', false, 1, 'Temporal at 127.0.0.1:19429: failed reaching server: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:19429: connect: connection refused"', '2026-12-25 21:45:10.101901+00', '2026-12-25 21:45:09.5759+00'),
	(26, 'acc_3d7e30ccef354cc824e263cc31', 'start', 'Onboarding', 'onb_06hayahs8xtk383cbrktgpms90', '', '', '', true, 0, NULL, '2026-12-25 21:45:09.716133+00', '2026-12-25 21:45:09.701066+00'),
	(27, 'acc_3d7e30ccef354cc824e263cc31', 'start', 'Onboarding', 'onb_06hayahszstfkesvjdwrwh1jx8', '', '', '', false, 1, 'Temporal at 127.0.0.1:19429: failed reaching server: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:19429: connect: connection refused"', '2026-12-25 21:45:10.410958+00', '2026-12-25 21:45:09.873871+00');
INSERT INTO public.providers VALUES
	('prv_9d27724b599cbe77a884ab919f', 'acc_3d7e30ccef354cc824e263cc31', 'manual', 'manual', '', '', 0, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 21:44:58.231463+00'),
	('prv_06hayagdwsx2v4m4zcmkp34n18', 'acc_06hayagdwsx1s533daq5vnt6rg', 'manual', 'manual', '', '', 0, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 21:44:58.602737+00'),
	('prv_06hayagha1ykz5h1nf7h5dgscg', 'acc_3d7e30ccef354cc824e263cc31', 'persona', 'persona', 'http://provider.test', 'itmpl_sandbox', 10000, '\x5110b1ea981bcecb237ecf157877f75bdb6b49a07f738434740636afa794261ebbe5aaab53e2f6ede2a13958f4ed7c', '\x41bcb4f445603fa362d33bc19e73a15a0faf8f2c7f98f017370186cb332f2302366efef93b04', '\xd13557f94ee6fc4ae080a98b1b5de1fe90ddc900dcdd710a9d9da109609bf393d3246ae382555105a1', '2026-12-26 21:44:59.646117+00', NULL, '2026-12-25 21:45:05.188124+00', '2026-12-25 21:44:59.464846+00'),
	('prv_06hayagfyhzds38nh3w22h8r1r', 'acc_3d7e30ccef354cc824e263cc31', 'stripe', 'stripe', 'http://provider.test', '', 10000, '\x91c271cfdea62a2a1f803f9eba209fbc782f98ac0f780b2d3bc1a9e141a422729683b84f35a30ed5cc80a1', '\x84e4a6a8c6f7a9f130cab7ee6aae4ac8339336d49e5d883e9f6cb47eb2ed054530df426a7117a823f4', NULL, NULL, NULL, '2026-12-25 21:45:05.188189+00', '2026-12-25 21:44:59.123014+00');
INSERT INTO public.repeats VALUES
	('acc_3d7e30ccef354cc824e263cc31', 'intention', 1);
INSERT INTO public.routes VALUES
	('acc_3d7e30ccef354cc824e263cc31', 'verification', 'prv_9d27724b599cbe77a884ab919f', NULL, 0),
	('acc_06hayagdwsx1s533daq5vnt6rg', 'verification', 'prv_06hayagdwsx2v4m4zcmkp34n18', NULL, 0),
	('acc_3d7e30ccef354cc824e263cc31', 'payments', 'prv_06hayagfyhzds38nh3w22h8r1r', NULL, 0);
INSERT INTO public.turns VALUES
	('sweep', '', '2026-12-25 21:45:10.008799+00');
INSERT INTO public.verifications VALUES
	('ver_06hayagmm1v396qrc4846bhbcm', 'onb_06hayagmm1v211bb8wwybpcghr', 'prv_9d27724b599cbe77a884ab919f', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hayags1st53ecac5e4eefcew', 'onb_06hayags1st436vmab6pqj903w', 'prv_9d27724b599cbe77a884ab919f', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hayagtq9yj91cmjq9bmg6tfc', 'onb_06hayagtq9yh9f8hy384bbdzam', 'prv_9d27724b599cbe77a884ab919f', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hayah08nsk70ph4vtjknmwjr', 'onb_06hayah08nsj1csn9qhvgr58xc', 'prv_06hayagdwsx2v4m4zcmkp34n18', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hayah2mnyn9dvf61gxmtw098', 'onb_06hayah2mnymhe318n817zny5c', 'prv_9d27724b599cbe77a884ab919f', '', NULL, NULL, NULL, NULL, NULL, 'file 7', NULL),
	('ver_06hayah8ghwzq4mgza2v1b034w', 'onb_06hayah8ghwyza57m3nq18ew70', 'prv_9d27724b599cbe77a884ab919f', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hayahad5twdeh5zec1a68rg4', 'onb_06hayahad5tn5ef49famqcsycr', 'prv_9d27724b599cbe77a884ab919f', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hayahbmxwffe02p42fynmh9m', 'onb_06hayahbmxweqd7nj0d403djwm', 'prv_06hayagfyhzds38nh3w22h8r1r', '', 'vs_2I6NYBAGWMXDCUYZYZGBRGLJ', 'waiting', NULL, NULL, '2026-12-25 21:45:06+00', NULL, NULL),
	('ver_06hayahdd1vah9v60fp5r55ge8', 'onb_06hayahdd1v9qaqvhwfa8fwghm', 'prv_06hayagha1ykz5h1nf7h5dgscg', 'itmpl_sandbox', 'inq_57SA762NPPRRJ2LNRJCMVGVF', 'review', NULL, NULL, '2026-12-25 21:45:06+00', NULL, NULL),
	('ver_06hayahghhvexfr9yvrfrba42g', 'onb_06hayahghhvdz7hq4gxdxvj5vm', 'prv_9d27724b599cbe77a884ab919f', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hayahhqxs3zc5w0kxvq9me80', 'onb_06hayahhqxs2hdsdxdxpjtt5t8', 'prv_06hayagfyhzds38nh3w22h8r1r', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hayahq05x8vagw7crgptjrfr', 'onb_06hayahq05x7sbdxdwjpy90gp4', 'prv_9d27724b599cbe77a884ab919f', '', NULL, NULL, NULL, NULL, NULL, 'line 2 of standard input', NULL),
	('ver_06hayahr4dz0582zzvps2yx4h0', 'onb_06hayahr4dyyq66yt3zjcscs04', 'prv_9d27724b599cbe77a884ab919f', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hayahs8xtkv5rxk8t9qewn1w', 'onb_06hayahs8xtk383cbrktgpms90', 'prv_9d27724b599cbe77a884ab919f', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ver_06hayahszstgf9pxjwgbt5ryam', 'onb_06hayahszstfkesvjdwrwh1jx8', 'prv_9d27724b599cbe77a884ab919f', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES
	('wal_06hayagr7xzbz3gwrqtbjx804g', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayagmjdrf10h124q68b1pnr', 'USD', 0, '2026-12-25 21:45:01.247953+00'),
	('wal_06hayah22xvsq5gjvcr3y4g4fm', 'acc_06hayagdwsx1s533daq5vnt6rg', 'hld_06hayah071zf5795teh956pwhg', 'GBP', 0, '2026-12-25 21:45:03.767489+00'),
	('wal_06hayah305v9d5z4xvjwd6se7g', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayah2mdym9c07nn2w41e098', 'CHF', 0, '2026-12-25 21:45:04.001395+00'),
	('wal_06hayagr8dr1s3n81sptfyp9m0', 'acc_3d7e30ccef354cc824e263cc31', 'hld_06hayagmjdrf10h124q68b1pnr', 'EUR', 3200, '2026-12-25 21:45:01.250999+00');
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
