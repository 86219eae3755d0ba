-- +goose Up

-- One run of `import --accepted` that made an onboarding. Its id is its workflow's.
CREATE TABLE imports (
    id         text COLLATE "C" PRIMARY KEY,
    account_id text COLLATE "C" NOT NULL REFERENCES accounts,
    -- Whether its events are sent as webhooks.
    notify     boolean NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX onboardings_awaiting_import ON onboardings (import_id, id)
    WHERE status = 'opening_wallets' AND import_id IS NOT NULL;
