package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/onceboard/internal/domain"
)

// messageColumns are in the order of domain.Message's fields.
const messageColumns = `id, account_id, kind, workflow, workflow_id, currency, wallet_id, traceparent, paced, attempts`

// InsertMessages adds outbox rows, leased to this process for its own first
// try. Paced rows are left to the relay from the start.
func (q Queries) InsertMessages(ctx context.Context, messages []domain.Message, traceparent string, lease time.Duration) ([]domain.Message, error) {
	type M = domain.Message
	return all(ctx, q, pgx.RowToStructByPos[M], `
		INSERT INTO outbox (account_id, kind, workflow, workflow_id, currency, wallet_id, paced, traceparent, available_at)
		SELECT *, $8, clock_timestamp() + CASE WHEN paced THEN '0' ELSE $9::interval END
		FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::text[], $6::text[], $7::boolean[])
		AS new (account_id, kind, workflow, workflow_id, currency, wallet_id, paced)
		RETURNING `+messageColumns,
		column(messages, func(m M) string { return string(m.AccountID) }),
		column(messages, func(m M) string { return string(m.Kind) }),
		column(messages, func(m M) string { return string(m.Workflow) }),
		column(messages, func(m M) string { return m.WorkflowID }),
		column(messages, func(m M) string { return string(m.Currency) }),
		column(messages, func(m M) string { return string(m.WalletID) }),
		column(messages, func(m M) bool { return m.Paced }),
		traceparent, lease)
}

// ClaimMessages leases the rows that have been due longest. It keeps no
// position, so a row that commits late is not skipped, and it passes over rows
// that another relay is claiming.
func (q Queries) ClaimMessages(ctx context.Context, paced bool, limit int, lease time.Duration) ([]domain.Message, error) {
	return all(ctx, q, pgx.RowToStructByPos[domain.Message], `
		UPDATE outbox SET available_at = now() + $3::interval
		WHERE id = ANY(ARRAY(
			SELECT id FROM outbox WHERE paced = $1 AND available_at <= now()
			ORDER BY available_at LIMIT $2 FOR UPDATE SKIP LOCKED))
		RETURNING `+messageColumns, paced, limit, lease)
}

// DeleteMessage removes a delivered row.
func (q Queries) DeleteMessage(ctx context.Context, id int64) error {
	_, err := exec(ctx, q, `DELETE FROM outbox WHERE id = $1`, id)
	return err
}

// PostponeMessage records a failed delivery and when to try again.
func (q Queries) PostponeMessage(ctx context.Context, id int64, wait time.Duration, cause string) error {
	_, err := exec(ctx, q, `
		UPDATE outbox SET attempts = attempts + 1, available_at = now() + $2::interval, last_error = $3 WHERE id = $1`,
		id, wait, cause)
	return err
}

// Undelivered counts a workflow's outbox rows, and gives the last error of one that has failed.
func (q Queries) Undelivered(ctx context.Context, workflowID string) (count int, lastError string, err error) {
	err = q.conn.QueryRow(ctx, `SELECT count(*), coalesce(max(last_error), '') FROM outbox WHERE workflow_id = $1`, workflowID).
		Scan(&count, &lastError)
	return count, lastError, err
}

// HasPacedMessages reports whether any bulk work is due.
func (q Queries) HasPacedMessages(ctx context.Context) (bool, error) {
	return exec(ctx, q, `SELECT FROM outbox WHERE paced AND available_at <= now() LIMIT 1`)
}
