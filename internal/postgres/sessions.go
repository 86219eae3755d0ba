package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// Session finds the data of a console session that has not expired.
func (q Queries) Session(ctx context.Context, tokenHash string) ([]byte, bool, error) {
	return one(ctx, q, pgx.RowTo[[]byte], `SELECT data FROM console_sessions WHERE token_hash = $1 AND expires_at > now()`, tokenHash)
}

// InsertSession adds a session. None is ever updated, so no request under way
// can bring back one that has been deleted.
func (q Queries) InsertSession(ctx context.Context, tokenHash string, data []byte, expiresAt time.Time) error {
	_, err := exec(ctx, q, `INSERT INTO console_sessions (token_hash, data, expires_at) VALUES ($1, $2, $3)`, tokenHash, data, expiresAt)
	return err
}

// DeleteSession removes a session, if it is there.
func (q Queries) DeleteSession(ctx context.Context, tokenHash string) error {
	_, err := exec(ctx, q, `DELETE FROM console_sessions WHERE token_hash = $1`, tokenHash)
	return err
}

// DeleteExpiredSessions removes up to limit of the sessions that have expired.
func (q Queries) DeleteExpiredSessions(ctx context.Context, limit int) error {
	_, err := exec(ctx, q, `
		DELETE FROM console_sessions WHERE token_hash = ANY(ARRAY(
			SELECT token_hash FROM console_sessions WHERE expires_at <= now() LIMIT $1 FOR UPDATE SKIP LOCKED))`, limit)
	return err
}
