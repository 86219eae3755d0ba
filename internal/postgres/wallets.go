package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/onceboard/internal/domain"
)

const walletColumns = `w.id, w.holder_id, h.reference, w.currency, w.balance, w.account_id`

const selectWallets = `SELECT ` + walletColumns + ` FROM wallets w JOIN holders h ON h.id = w.holder_id`

// Wallet finds one of an account's wallets.
func (q Queries) Wallet(ctx context.Context, account domain.AccountID, id domain.WalletID) (domain.Wallet, bool, error) {
	return one(ctx, q, pgx.RowToStructByPos[domain.Wallet], selectWallets+` WHERE w.id = $1 AND w.account_id = $2`, id, account)
}

// WalletsByKey reads those of the wallets that exist.
func (q Queries) WalletsByKey(ctx context.Context, keys []domain.WalletKey) ([]domain.Wallet, error) {
	holders, currencies := keyColumns(keys)
	return all(ctx, q, pgx.RowToStructByPos[domain.Wallet], selectWallets+`
		WHERE w.holder_id `+among("$1", keys)+` AND (w.holder_id, w.currency) IN (SELECT * FROM unnest($1::text[], $2::text[]))`,
		holders, currencies)
}

// InsertWallets adds, in the order given, the wallets that do not exist and
// whose holder is accepted, and returns them. The loser of a race waits for the
// winner and adds nothing.
func (q Queries) InsertWallets(ctx context.Context, keys []domain.WalletKey, now time.Time) ([]domain.Wallet, error) {
	holders, currencies := keyColumns(keys)
	ids := column(keys, func(domain.WalletKey) string { return string(domain.NewID[domain.WalletID]()) })
	return all(ctx, q, pgx.RowToStructByPos[domain.Wallet], `
		WITH h AS MATERIALIZED (
			SELECT id, account_id, reference FROM holders WHERE id `+among("$2", keys)+` AND accepted_at IS NOT NULL
		), w AS (
			INSERT INTO wallets (id, account_id, holder_id, currency, created_at)
			SELECT new.id, h.account_id, h.id, new.currency, $4
			FROM unnest($1::text[], $2::text[], $3::text[]) WITH ORDINALITY AS new (id, holder_id, currency, position)
			JOIN h ON h.id = new.holder_id
			ORDER BY new.position
			ON CONFLICT DO NOTHING
			RETURNING *
		)
		SELECT `+walletColumns+` FROM w JOIN h ON h.id = w.holder_id ORDER BY w.id`,
		ids, holders, currencies, now)
}

// ListWallets reads a page of an account's wallets, oldest first. An empty reference matches all.
func (q Queries) ListWallets(ctx context.Context, account domain.AccountID, reference string, page domain.PageRequest) ([]domain.Wallet, error) {
	var where filter
	if reference != "" {
		where.and("h.account_id = ?", string(account))
		where.and("h.reference = ?", reference)
	} else {
		where.and("w.account_id = ?", string(account))
	}
	where.and("w.id > ?", page.Cursor)
	return all(ctx, q, pgx.RowToStructByPos[domain.Wallet], selectWallets+where.page("w.id", page.Fetch()), where.args...)
}

func keyColumns(keys []domain.WalletKey) (holders, currencies []string) {
	return column(keys, func(k domain.WalletKey) string { return string(k.HolderID) }),
		column(keys, func(k domain.WalletKey) string { return string(k.Currency) })
}
