-- +goose Up

-- The token is stored hashed. The data names an API key by its id, never by its secret.
CREATE TABLE console_sessions (
    token_hash text COLLATE "C" PRIMARY KEY,
    data       bytea NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE INDEX console_sessions_by_expiry ON console_sessions (expires_at);

-- For the review queue, which holds the onboardings of the provider "manual".
CREATE INDEX verifications_by_provider ON verifications (provider_id, onboarding_id) WHERE evidence IS NULL;
