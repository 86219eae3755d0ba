package app

import (
	"context"
	"time"
)

// SessionPurgeInterval is how often PurgeSessions should run.
const SessionPurgeInterval = 10 * time.Minute

const sessionPurgeBatch = 10_000

// Session reads a console session. Sessions are kept in PostgreSQL so that
// every process that serves the console knows them.
func (a *App) Session(ctx context.Context, tokenHash string) (data []byte, found bool, err error) {
	return a.db.On(ctx).Session(ctx, tokenHash)
}

// BeginSession stores a session under a token that is new.
func (a *App) BeginSession(ctx context.Context, tokenHash string, data []byte, expiresAt time.Time) error {
	return a.db.On(ctx).InsertSession(ctx, tokenHash, data, expiresAt)
}

// EndSession forgets a session. A repeat changes nothing.
func (a *App) EndSession(ctx context.Context, tokenHash string) error {
	return a.db.On(ctx).DeleteSession(ctx, tokenHash)
}

// PurgeSessions frees the space of sessions that have expired.
func (a *App) PurgeSessions(ctx context.Context) error {
	return a.db.On(ctx).DeleteExpiredSessions(ctx, sessionPurgeBatch)
}
