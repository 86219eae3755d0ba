-- Ids sort by creation time, byte by byte, so every id column is COLLATE "C".

-- +goose Up
CREATE TABLE accounts (
    id         text COLLATE "C" PRIMARY KEY,
    name       text NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- Secrets are sealed with ONCEBOARD_SECRET_KEY. The provider "manual" has none.
CREATE TABLE providers (
    id                      text COLLATE "C" PRIMARY KEY,
    account_id              text COLLATE "C" NOT NULL REFERENCES accounts,
    name                    text NOT NULL,
    kind                    text NOT NULL,
    base_url                text NOT NULL DEFAULT '',
    template                text NOT NULL DEFAULT '',
    rate                    integer NOT NULL DEFAULT 0,
    api_key                 bytea,
    webhook_secret          bytea,
    previous_webhook_secret bytea,
    previous_secret_until   timestamptz,
    last_error              text,
    reconciled_at           timestamptz,
    retired_at              timestamptz,
    created_at              timestamptz NOT NULL DEFAULT now(),
    UNIQUE (account_id, name)
);

-- Which provider new work goes to. A trial takes its percentage of the holders.
CREATE TABLE routes (
    account_id        text COLLATE "C" NOT NULL REFERENCES accounts,
    purpose           text NOT NULL CHECK (purpose IN ('verification', 'payments')),
    provider_id       text COLLATE "C" NOT NULL REFERENCES providers,
    trial_provider_id text COLLATE "C" REFERENCES providers,
    trial_percent     integer NOT NULL DEFAULT 0 CHECK (trial_percent BETWEEN 0 AND 100),
    PRIMARY KEY (account_id, purpose)
);

-- How many repeats each guard has absorbed.
CREATE TABLE repeats (
    account_id text COLLATE "C" NOT NULL REFERENCES accounts,
    guard      text NOT NULL,
    count      bigint NOT NULL,
    PRIMARY KEY (account_id, guard)
);

INSERT INTO accounts (id, name) VALUES ('acc_' || substr(md5(gen_random_uuid()::text), 1, 26), 'default');

INSERT INTO providers (id, account_id, name, kind)
SELECT 'prv_' || substr(md5(gen_random_uuid()::text), 1, 26), id, 'manual', 'manual' FROM accounts;

INSERT INTO routes (account_id, purpose, provider_id) SELECT account_id, 'verification', id FROM providers;
