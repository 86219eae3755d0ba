-- +goose Up

-- A removed endpoint stays, without its secrets, since events may be fanning out to it just then.
CREATE TABLE endpoints (
    id                text COLLATE "C" PRIMARY KEY,
    account_id        text COLLATE "C" NOT NULL REFERENCES accounts,
    -- The URL as it may be shown. The whole of it, which can hold credentials, is sealed.
    url               text NOT NULL,
    url_digest        bytea NOT NULL,
    sealed_url        bytea,
    -- Empty means every type.
    event_types       text[] NOT NULL,
    status            text NOT NULL CHECK (status IN ('active', 'disabled', 'removed')),
    paused_until      timestamptz NOT NULL DEFAULT now(),
    secret            bytea,
    old_secrets       bytea[] NOT NULL DEFAULT '{}',
    old_secrets_until timestamptz NOT NULL DEFAULT now(),
    created_at        timestamptz NOT NULL DEFAULT now()
);

CREATE UNIQUE INDEX endpoints_by_url ON endpoints (account_id, url_digest) WHERE status <> 'removed';

-- A delivery's id follows from its business key. It begins as its event's id does, and so sorts by the event's time.
CREATE FUNCTION delivery_id(event_id text, endpoint_id text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN 'dlv_' || substr(event_id, 5, 13) || substr(encode(sha256((event_id || endpoint_id)::bytea), 'hex'), 1, 13);

-- The outbox of webhooks. It has no foreign key to endpoints, whose rows every writer of an event would then lock.
CREATE TABLE deliveries (
    id          text COLLATE "C" PRIMARY KEY,
    account_id  text COLLATE "C" NOT NULL,
    endpoint_id text COLLATE "C" NOT NULL,
    event_id    text COLLATE "C" NOT NULL,
    status      text NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'delivered', 'failed')),
    attempts    integer NOT NULL DEFAULT 0,
    -- The place in the retry schedule, which a redelivery begins again.
    failures    integer NOT NULL DEFAULT 0,
    -- The end of the current lease or backoff.
    due_at      timestamptz NOT NULL DEFAULT now(),
    leased      boolean NOT NULL DEFAULT false
) WITH (autovacuum_vacuum_scale_factor = 0.02);

CREATE INDEX deliveries_due ON deliveries (endpoint_id, due_at) WHERE status = 'pending';
CREATE INDEX deliveries_by_account ON deliveries (account_id, id);
CREATE INDEX deliveries_by_status ON deliveries (account_id, status, id);

CREATE TABLE delivery_attempts (
    delivery_id text COLLATE "C" NOT NULL REFERENCES deliveries ON DELETE CASCADE,
    number      integer NOT NULL,
    started_at  timestamptz NOT NULL,
    duration_ms bigint NOT NULL,
    -- Zero when there was no answer.
    status_code integer NOT NULL,
    error       text NOT NULL,
    PRIMARY KEY (delivery_id, number)
);
