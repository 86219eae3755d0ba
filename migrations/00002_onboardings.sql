-- +goose Up

-- Names and emails live here and nowhere else, so that they can be erased.
CREATE TABLE holders (
    id          text COLLATE "C" PRIMARY KEY,
    account_id  text COLLATE "C" NOT NULL REFERENCES accounts,
    reference   text COLLATE "C" NOT NULL,
    name        text,
    email       text,
    accepted_at timestamptz,
    created_at  timestamptz NOT NULL,
    UNIQUE (account_id, reference)
);

CREATE TABLE onboardings (
    id                  text COLLATE "C" PRIMARY KEY,
    account_id          text COLLATE "C" NOT NULL,
    holder_id           text COLLATE "C" NOT NULL REFERENCES holders,
    attempt             integer NOT NULL,
    retry_of            text COLLATE "C" REFERENCES onboardings,
    import_id           text COLLATE "C",
    status              text NOT NULL CHECK (status IN
        ('verifying', 'in_review', 'opening_wallets', 'completed', 'rejected', 'expired', 'cancelled')),
    currencies          text[] NOT NULL,
    expires_at          timestamptz,
    -- What was left of the deadline when a review stopped its clock.
    time_left           interval NOT NULL DEFAULT '0',
    decision_outcome    text CHECK (decision_outcome IN ('approved', 'rejected')),
    decision_reason     text,
    decision_note       text,
    decision_actor_type text,
    decision_actor_name text,
    decided_at          timestamptz,
    created_at          timestamptz NOT NULL,
    updated_at          timestamptz NOT NULL,
    UNIQUE (holder_id, attempt),
    CHECK ((status = 'verifying') = (expires_at IS NOT NULL))
);

CREATE UNIQUE INDEX onboardings_one_live ON onboardings (holder_id)
    WHERE status IN ('verifying', 'in_review', 'opening_wallets');
CREATE UNIQUE INDEX onboardings_one_retry ON onboardings (retry_of) WHERE retry_of IS NOT NULL;
CREATE INDEX onboardings_by_account ON onboardings (account_id, id);
CREATE INDEX onboardings_by_status ON onboardings (account_id, status, id);
CREATE INDEX onboardings_with_workflow ON onboardings (id)
    WHERE status IN ('verifying', 'in_review', 'opening_wallets') AND import_id IS NULL;

CREATE TABLE verifications (
    id            text COLLATE "C" PRIMARY KEY,
    onboarding_id text COLLATE "C" NOT NULL UNIQUE REFERENCES onboardings,
    provider_id   text COLLATE "C" NOT NULL REFERENCES providers,
    -- Fixed at the start: a provider refuses other parameters under one idempotency key.
    template      text NOT NULL,
    -- The newest thing that the provider has said.
    external_id   text COLLATE "C",
    state         text,
    error         text,
    try           text,
    observed_at   timestamptz,
    -- For a holder verified elsewhere: what the importer relied on.
    evidence      text
);

CREATE TABLE wallets (
    id         text COLLATE "C" PRIMARY KEY,
    account_id text COLLATE "C" NOT NULL,
    holder_id  text COLLATE "C" NOT NULL REFERENCES holders,
    currency   text COLLATE "C" NOT NULL CHECK (currency ~ '^[A-Z]{3}$'),
    balance    bigint NOT NULL DEFAULT 0 CHECK (balance >= 0),
    created_at timestamptz NOT NULL,
    UNIQUE (holder_id, currency)
);

CREATE INDEX wallets_by_account ON wallets (account_id, id);

-- The subject is the onboarding, wallet or finding on whose timeline the event stands.
-- The data is json, not jsonb, so that every delivery of an event carries the same bytes.
CREATE TABLE events (
    id         text COLLATE "C" PRIMARY KEY,
    seq        bigint GENERATED ALWAYS AS IDENTITY,
    account_id text COLLATE "C" NOT NULL,
    type       text NOT NULL,
    subject_id text COLLATE "C" NOT NULL,
    actor_type text NOT NULL CHECK (actor_type IN ('key', 'user', 'provider', 'system')),
    actor_name text,
    data       json NOT NULL,
    created_at timestamptz NOT NULL
);

CREATE INDEX events_by_subject ON events (subject_id);

CREATE TABLE findings (
    id                  text COLLATE "C" PRIMARY KEY,
    account_id          text COLLATE "C" NOT NULL REFERENCES accounts,
    kind                text NOT NULL,
    subject_id          text COLLATE "C" NOT NULL,
    provider_id         text COLLATE "C" NOT NULL REFERENCES providers,
    external_id         text COLLATE "C" NOT NULL,
    -- How many times the same thing had happened before: a payment can be refunded in parts.
    earlier             integer NOT NULL DEFAULT 0,
    detail              text NOT NULL,
    status              text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'resolved')),
    resolution_note     text,
    resolver_actor_type text,
    resolver_actor_name text,
    resolved_at         timestamptz,
    created_at          timestamptz NOT NULL,
    UNIQUE (subject_id, kind, external_id, earlier)
);

CREATE INDEX findings_by_account ON findings (account_id, id);
CREATE INDEX findings_by_status ON findings (account_id, status, id);
