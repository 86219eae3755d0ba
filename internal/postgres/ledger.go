package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/onceboard/internal/domain"
)

// InsertCredit marks a locked deposit credited and adds its amount to its
// wallet, with the two entries and the event that is their reason. It writes
// nothing, and reports so, if the balance would pass domain.MaxBalance.
func (q Queries) InsertCredit(ctx context.Context, d domain.Deposit, confirmation domain.InboxID, now time.Time) (fitted bool, err error) {
	return exec(ctx, q, `
		WITH wallet AS (
			UPDATE wallets SET balance = balance + $3 WHERE id = $2 AND balance <= $4::bigint - $3 RETURNING balance, currency
		), deposit AS (
			UPDATE deposits SET status = 'credited', updated_at = $8 WHERE id = $1 AND EXISTS (SELECT FROM wallet)
		), credit AS (
			INSERT INTO credits (deposit_id, provider_id, payment_id, inbox_id, created_at) SELECT $1, $5, $6, $7, $8 FROM wallet
		)
		INSERT INTO ledger_entries (id, deposit_id, wallet_id, provider_id, currency, amount, balance_after, created_at)
		SELECT side.id, $1, side.wallet_id, side.provider_id, wallet.currency, side.amount, side.balance_after, $8
		FROM wallet, LATERAL (VALUES ($9::text, $2, NULL, $3, wallet.balance), ($10::text, NULL, $5::text, -$3, NULL))
			AS side (id, wallet_id, provider_id, amount, balance_after)`,
		d.ID, d.WalletID, d.Amount, domain.MaxBalance, d.ProviderID, d.PaymentID, confirmation, now,
		domain.NewID[domain.EntryID](), domain.NewID[domain.EntryID]())
}

// ListEntries reads a page of a wallet's entries, newest first. They are
// numbered under the wallet's lock, so the order is that of its balances.
func (q Queries) ListEntries(ctx context.Context, wallet domain.WalletID, page domain.PageRequest) ([]domain.Entry, error) {
	var where filter
	where.and("wallet_id = ?", string(wallet))
	where.and("seq < (SELECT seq FROM ledger_entries WHERE id = ? AND wallet_id = $1)", page.Cursor)
	return all(ctx, q, pgx.RowToStructByPos[domain.Entry],
		`SELECT id, wallet_id, deposit_id, amount, currency, balance_after, created_at FROM ledger_entries`+
			where.page("seq DESC", page.Fetch()), where.args...)
}
