-- +goose Up

-- What Temporal has still to be told. A row is deleted once Temporal has it.
CREATE TABLE outbox (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_id   text COLLATE "C" NOT NULL,
    kind         text NOT NULL,
    workflow     text NOT NULL,
    workflow_id  text COLLATE "C" NOT NULL,
    currency     text NOT NULL,
    wallet_id    text NOT NULL,
    traceparent  text NOT NULL,
    -- A paced row is bulk work: it is released at a set rate, behind all others.
    paced        boolean NOT NULL,
    attempts     integer NOT NULL DEFAULT 0,
    last_error   text,
    -- The end of the current lease or backoff.
    available_at timestamptz NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT now()
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000);

CREATE INDEX outbox_due ON outbox (paced, available_at);
CREATE INDEX outbox_by_workflow ON outbox (workflow_id);

-- Periodic jobs that all workers share: whoever claims a turn does it, and says where it got to.
CREATE TABLE turns (
    job      text PRIMARY KEY,
    position text COLLATE "C" NOT NULL DEFAULT '',
    due_at   timestamptz NOT NULL
);
