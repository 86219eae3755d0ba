package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/onceboard/internal/domain"
)

const eventColumns = `
	e.id, e.type, e.created_at, a.name, e.actor_type, coalesce(e.actor_name, ''), e.data::text, e.account_id, e.subject_id`

func eventFields(e *domain.Event) []any {
	return []any{
		&e.ID, &e.Type, &e.Timestamp, &e.Account, &e.Actor.Type, &e.Actor.Name, (*[]byte)(&e.Data), &e.AccountID, &e.SubjectID,
	}
}

func scanEvent(row pgx.CollectableRow) (e domain.Event, err error) {
	err = row.Scan(eventFields(&e)...)
	return e, err
}

// InsertEvents records events in the order given and, unless they are quiet,
// their webhook deliveries. It is one statement, so neither exists without the other.
func (q Queries) InsertEvents(ctx context.Context, events []domain.Event, quiet bool) error {
	type E = domain.Event
	_, err := exec(ctx, q, `
		WITH e AS (
			INSERT INTO events (id, account_id, type, subject_id, actor_type, actor_name, data, created_at)
			SELECT id, account_id, type, subject_id, actor_type, nullif(actor_name, ''), data::json, created_at
			FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::text[], $6::text[], $7::text[], $8::timestamptz[])
			AS new (id, account_id, type, subject_id, actor_type, actor_name, data, created_at)
			RETURNING id, account_id, type
		)`+fanOut+` AND NOT $9`,
		column(events, func(e E) string { return string(e.ID) }),
		column(events, func(e E) string { return string(e.AccountID) }),
		column(events, func(e E) string { return string(e.Type) }),
		column(events, func(e E) string { return e.SubjectID }),
		column(events, func(e E) string { return string(e.Actor.Type) }),
		column(events, func(e E) string { return e.Actor.Name }),
		column(events, func(e E) string { return string(e.Data) }),
		column(events, func(e E) time.Time { return e.Timestamp }),
		quiet)
	return err
}

// Timeline reads a page of the events of an onboarding and of its wallets, in
// the order in which they were written.
func (q Queries) Timeline(ctx context.Context, o domain.Onboarding, page domain.PageRequest) ([]domain.Event, error) {
	subjects := append(column(o.Wallets, func(w domain.Wallet) string { return string(w.ID) }), string(o.ID))
	return all(ctx, q, scanEvent, `
		SELECT`+eventColumns+` FROM events e JOIN accounts a ON a.id = e.account_id
		WHERE e.subject_id = ANY($1)
			AND e.seq > coalesce((SELECT seq FROM events WHERE id = $2 AND subject_id = ANY($1)), 0)
		ORDER BY e.seq LIMIT $3`, subjects, page.Cursor, page.Fetch())
}
