package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"example.com/onceboard/internal/domain"
)

// AccountByName finds an account.
func (q Queries) AccountByName(ctx context.Context, name string) (domain.Account, bool, error) {
	return one(ctx, q, pgx.RowToStructByPos[domain.Account], `SELECT id, name, created_at FROM accounts WHERE name = $1`, name)
}

// InsertAccount adds an account that verifies by the provider manual, unless the name is taken.
func (q Queries) InsertAccount(ctx context.Context, account domain.Account, manual domain.ProviderID) error {
	_, err := exec(ctx, q, `
		WITH account AS (
			INSERT INTO accounts (id, name, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING id
		), manual AS (
			INSERT INTO providers (id, account_id, name, kind) SELECT $4, id, 'manual', 'manual' FROM account
			RETURNING id, account_id
		)
		INSERT INTO routes (account_id, purpose, provider_id) SELECT account_id, 'verification', id FROM manual`,
		account.ID, account.Name, account.CreatedAt, manual)
	return err
}

// AddRepeats adds to the count of repeats that a guard has absorbed.
func (q Queries) AddRepeats(ctx context.Context, account domain.AccountID, guard domain.Guard, count int64) error {
	_, err := exec(ctx, q, `
		INSERT INTO repeats (account_id, guard, count) VALUES ($1, $2, $3)
		ON CONFLICT (account_id, guard) DO UPDATE SET count = repeats.count + excluded.count`,
		account, guard, count)
	return err
}
