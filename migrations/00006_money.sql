-- +goose Up

-- A provider's events, cut down to ids, codes and amounts. Only "done" counts as seen.
CREATE TABLE inbox (
    id          text COLLATE "C" PRIMARY KEY,
    account_id  text COLLATE "C" NOT NULL,
    provider_id text COLLATE "C" NOT NULL,
    event_id    text COLLATE "C" NOT NULL,
    event       jsonb NOT NULL,
    -- The provider's id for the payment that the event is about, if it is about one.
    payment_id  text COLLATE "C",
    -- The onboarding or deposit that it was matched with, if any.
    subject_id  text COLLATE "C",
    source      text NOT NULL CHECK (source IN ('webhook', 'reconciliation')),
    status      text NOT NULL CHECK (status IN ('done', 'failed')),
    attempts    integer NOT NULL DEFAULT 1,
    last_error  text,
    received_at timestamptz NOT NULL,
    UNIQUE (provider_id, event_id)
);

CREATE INDEX inbox_by_account ON inbox (account_id, id);
CREATE INDEX inbox_failed ON inbox (account_id, id) WHERE status = 'failed';
CREATE INDEX inbox_by_payment ON inbox (provider_id, payment_id) WHERE payment_id IS NOT NULL;

CREATE TABLE deposits (
    id          text COLLATE "C" PRIMARY KEY,
    account_id  text COLLATE "C" NOT NULL,
    wallet_id   text COLLATE "C" NOT NULL REFERENCES wallets,
    reference   text COLLATE "C" NOT NULL,
    amount      bigint NOT NULL CHECK (amount > 0),
    currency    text COLLATE "C" NOT NULL,
    status      text NOT NULL CHECK (status IN ('pending', 'credited', 'cancelled')),
    provider_id text COLLATE "C" NOT NULL REFERENCES providers,
    -- The provider's id for the payment. Once set it never changes.
    payment_id  text COLLATE "C",
    -- When reconciliation last compared it with the provider's state.
    checked_at  timestamptz,
    created_at  timestamptz NOT NULL,
    updated_at  timestamptz NOT NULL,
    UNIQUE (wallet_id, reference),
    UNIQUE (payment_id, provider_id)
);

CREATE INDEX deposits_by_account ON deposits (account_id, id);
CREATE INDEX deposits_by_wallet ON deposits (wallet_id, id);
CREATE INDEX deposits_with_workflow ON deposits (id) WHERE status = 'pending' AND payment_id IS NULL;
CREATE INDEX deposits_to_check ON deposits (provider_id, coalesce(checked_at, created_at))
    WHERE status = 'pending' AND payment_id IS NOT NULL;

-- Why money moved: one deposit, one payment, one confirmed event.
CREATE TABLE credits (
    deposit_id  text COLLATE "C" PRIMARY KEY REFERENCES deposits,
    provider_id text COLLATE "C" NOT NULL,
    payment_id  text COLLATE "C" NOT NULL,
    inbox_id    text COLLATE "C" NOT NULL UNIQUE REFERENCES inbox,
    created_at  timestamptz NOT NULL,
    UNIQUE (payment_id, provider_id)
);

-- A credit is two entries: plus in the wallet, and minus in the provider's
-- book, which is what the provider owes. That book keeps no running balance,
-- so credits to different wallets never wait for each other.
CREATE TABLE ledger_entries (
    id            text COLLATE "C" PRIMARY KEY,
    seq           bigint GENERATED ALWAYS AS IDENTITY,
    deposit_id    text COLLATE "C" NOT NULL REFERENCES credits,
    wallet_id     text COLLATE "C" REFERENCES wallets,
    provider_id   text COLLATE "C",
    currency      text COLLATE "C" NOT NULL,
    amount        bigint NOT NULL CHECK (amount <> 0),
    balance_after bigint,
    created_at    timestamptz NOT NULL,
    CHECK ((wallet_id IS NULL) <> (provider_id IS NULL)),
    CHECK ((wallet_id IS NULL) = (balance_after IS NULL))
);

CREATE UNIQUE INDEX ledger_entries_one_a_side ON ledger_entries (deposit_id, (wallet_id IS NULL));
CREATE INDEX ledger_entries_by_wallet ON ledger_entries (wallet_id, seq) WHERE wallet_id IS NOT NULL;

-- +goose StatementBegin
CREATE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation';
END $$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION refuse_unbalanced() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM added GROUP BY deposit_id, currency HAVING sum(amount) <> 0) THEN
        RAISE EXCEPTION 'a credit''s entries must sum to zero' USING ERRCODE = 'integrity_constraint_violation';
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON credits EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_entries EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER balanced AFTER INSERT ON ledger_entries REFERENCING NEW TABLE AS added EXECUTE FUNCTION refuse_unbalanced();

ALTER TABLE verifications ADD COLUMN checked_at timestamptz;
CREATE INDEX verifications_by_external_id ON verifications (external_id) WHERE external_id IS NOT NULL;
