package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/onceboard/internal/domain"
)

const sealedEndpointColumns = `p.sealed_url, p.secret, CASE WHEN p.old_secrets_until > now() THEN p.old_secrets END`

const selectEndpoints = `
	SELECT p.id, p.account_id, p.url, p.event_types, p.status, CASE WHEN p.paused_until > now() THEN p.paused_until END,
		p.created_at, ` + sealedEndpointColumns + `
	FROM endpoints p`

func scanEndpoint(row pgx.CollectableRow) (e domain.Endpoint, err error) {
	err = row.Scan(&e.ID, &e.AccountID, &e.URL, &e.Events, &e.Status, &e.PausedUntil,
		&e.CreatedAt, &e.Sealed.URL, &e.Sealed.Secret, &e.Sealed.OldSecrets)
	return e, err
}

// Endpoint finds one of an account's endpoints, even a removed one.
func (q Queries) Endpoint(ctx context.Context, account domain.AccountID, id domain.EndpointID) (domain.Endpoint, bool, error) {
	return one(ctx, q, scanEndpoint, selectEndpoints+` WHERE p.id = $1 AND p.account_id = $2`, id, account)
}

// Endpoints reads an account's endpoints, oldest first.
func (q Queries) Endpoints(ctx context.Context, account domain.AccountID) ([]domain.Endpoint, error) {
	return all(ctx, q, scanEndpoint, selectEndpoints+` WHERE p.account_id = $1 AND p.status <> 'removed' ORDER BY p.id`, account)
}

// PutEndpoint adds an endpoint. If the account has one for the URL, it gives
// that one the filter and makes it active. It returns the id of the row, locked.
func (q Queries) PutEndpoint(ctx context.Context, e domain.Endpoint, url domain.EndpointURL) (id domain.EndpointID, err error) {
	err = q.conn.QueryRow(ctx, `
		INSERT INTO endpoints (id, account_id, url, url_digest, event_types, status, secret)
		VALUES ($1, $2, $3, $4, $5, 'active', $6)
		ON CONFLICT (account_id, url_digest) WHERE status <> 'removed'
		DO UPDATE SET event_types = excluded.event_types, status = 'active', paused_until = now()
		RETURNING id`,
		e.ID, e.AccountID, url.Shown, url.Digest, texts(e.Events), e.Sealed.Secret).Scan(&id)
	return id, err
}

// SetEndpointURL stores an endpoint's whole URL, sealed.
func (q Queries) SetEndpointURL(ctx context.Context, id domain.EndpointID, sealed []byte) error {
	_, err := exec(ctx, q, `UPDATE endpoints SET sealed_url = $2 WHERE id = $1 AND status <> 'removed'`, id, sealed)
	return err
}

// RotateEndpointSecret replaces the secret. That one, and older ones that still
// sign, go on signing for the overlap.
func (q Queries) RotateEndpointSecret(ctx context.Context, id domain.EndpointID, sealed []byte, overlap time.Duration) error {
	_, err := exec(ctx, q, `
		UPDATE endpoints SET secret = $2, old_secrets_until = now() + $3::interval,
			old_secrets = (array_prepend(secret, CASE WHEN old_secrets_until > now() THEN old_secrets END))[:$4::int]
		WHERE id = $1 AND status <> 'removed'`, id, sealed, overlap, domain.MaxOldSecrets)
	return err
}

// RemoveEndpoint ends an endpoint, and forgets its secrets and its deliveries.
func (q Queries) RemoveEndpoint(ctx context.Context, id domain.EndpointID) error {
	_, err := exec(ctx, q, `
		UPDATE endpoints SET status = 'removed', sealed_url = NULL, secret = NULL, old_secrets = '{}' WHERE id = $1`, id)
	if err == nil {
		_, err = exec(ctx, q, `DELETE FROM deliveries WHERE endpoint_id = $1`, id)
	}
	return err
}

// DisableEndpoint stops deliveries to an active endpoint.
func (q Queries) DisableEndpoint(ctx context.Context, id domain.EndpointID) error {
	_, err := exec(ctx, q, `UPDATE endpoints SET status = 'disabled' WHERE id = $1 AND status = 'active'`, id)
	return err
}

// PauseEndpoint holds back an endpoint's deliveries for at least so long.
func (q Queries) PauseEndpoint(ctx context.Context, id domain.EndpointID, pause time.Duration) error {
	_, err := exec(ctx, q, `UPDATE endpoints SET paused_until = greatest(paused_until, now() + $2::interval) WHERE id = $1`, id, pause)
	return err
}

// ResumeEndpoint ends a pause.
func (q Queries) ResumeEndpoint(ctx context.Context, id domain.EndpointID) error {
	_, err := exec(ctx, q, `UPDATE endpoints SET paused_until = now() WHERE id = $1 AND paused_until > now()`, id)
	return err
}
