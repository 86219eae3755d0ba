-- +goose Up

-- A secret is 130 random bits, so one round of SHA-256 is enough to keep it unknown.
-- Names may repeat: while a key is being replaced, the old and the new share one.
CREATE TABLE api_keys (
    id          text COLLATE "C" PRIMARY KEY,
    account_id  text COLLATE "C" NOT NULL REFERENCES accounts,
    name        text NOT NULL,
    role        text NOT NULL CHECK (role IN ('app', 'operator')),
    secret_hash bytea NOT NULL UNIQUE,
    created_at  timestamptz NOT NULL,
    revoked_at  timestamptz
);

CREATE INDEX api_keys_by_account ON api_keys (account_id, id);

-- A row is written with the effect that it answers for, so none is ever "in progress".
CREATE TABLE idempotency_keys (
    account_id  text COLLATE "C" NOT NULL,
    route       text COLLATE "C" NOT NULL,
    key         text COLLATE "C" NOT NULL,
    fingerprint bytea NOT NULL,
    status      smallint NOT NULL,
    body        bytea NOT NULL,
    expires_at  timestamptz NOT NULL,
    PRIMARY KEY (account_id, route, key)
);

CREATE INDEX idempotency_keys_by_expiry ON idempotency_keys (expires_at);
