package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/onceboard/internal/domain"
)

const (
	apiKeyColumns = ` id, name, role, created_at, revoked_at `

	selectCaller = `
		SELECT a.id, a.name, a.created_at, k.id, k.name, k.role
		FROM api_keys k JOIN accounts a ON a.id = k.account_id
		WHERE k.revoked_at IS NULL AND `
)

func scanCaller(row pgx.CollectableRow) (c domain.Caller, err error) {
	c.Actor.Type = domain.ActorKey
	err = row.Scan(&c.Account.ID, &c.Account.Name, &c.Account.CreatedAt, &c.KeyID, &c.Actor.Name, &c.Role)
	return c, err
}

// CallerBySecret finds the key that has this secret, unless it is revoked.
func (q Queries) CallerBySecret(ctx context.Context, secretHash []byte) (domain.Caller, bool, error) {
	return one(ctx, q, scanCaller, selectCaller+`k.secret_hash = $1`, secretHash)
}

// CallerByKey finds a key, unless it is revoked.
func (q Queries) CallerByKey(ctx context.Context, id domain.KeyID) (domain.Caller, bool, error) {
	return one(ctx, q, scanCaller, selectCaller+`k.id = $1`, id)
}

// InsertKey adds a key.
func (q Queries) InsertKey(ctx context.Context, account domain.AccountID, key domain.Key, secretHash []byte) error {
	_, err := exec(ctx, q, `
		INSERT INTO api_keys (id, account_id, name, role, secret_hash, created_at) VALUES ($1, $2, $3, $4, $5, $6)`,
		key.ID, account, key.Name, key.Role, secretHash, key.CreatedAt)
	return err
}

// ListKeys reads a page of an account's keys, oldest first.
func (q Queries) ListKeys(ctx context.Context, account domain.AccountID, page domain.PageRequest) ([]domain.Key, error) {
	return all(ctx, q, pgx.RowToStructByPos[domain.Key],
		`SELECT`+apiKeyColumns+`FROM api_keys WHERE account_id = $1 AND id > $2 ORDER BY id LIMIT $3`, account, page.Cursor, page.Fetch())
}

// RevokeKey revokes a key. One that is already revoked keeps its time.
func (q Queries) RevokeKey(ctx context.Context, account domain.AccountID, id domain.KeyID, at time.Time) (domain.Key, bool, error) {
	return one(ctx, q, pgx.RowToStructByPos[domain.Key],
		`UPDATE api_keys SET revoked_at = coalesce(revoked_at, $3) WHERE account_id = $1 AND id = $2 RETURNING`+apiKeyColumns, account, id, at)
}
