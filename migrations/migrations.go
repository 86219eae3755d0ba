// Package migrations holds Onceboard's schema and applies it.
package migrations

import (
	"context"
	"embed"
	"fmt"
	"io/fs"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed *.sql
var files embed.FS

// Latest is the schema version that this binary needs.
func Latest() int64 {
	names, _ := fs.Glob(files, "*.sql") // sorted; only a malformed pattern can fail
	version, _ := goose.NumericComponent(names[len(names)-1])
	return version
}

// Apply brings the database at url up to Latest and returns how many
// migrations that took. Simultaneous calls take turns and all succeed. They do
// so on a session lock, so url must not go through a transaction-mode pooler.
func Apply(ctx context.Context, url string) (int, error) {
	// Only the pool's parser takes out parameters such as pool_max_conns, which the server refuses.
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return 0, fmt.Errorf("open the database: %w", err)
	}
	db := stdlib.OpenDB(*config.ConnConfig)
	defer db.Close()

	// The lock is taken here, not by goose, which would create its version
	// table before locking and leave the loser's ERROR in PostgreSQL's log.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
	if err != nil {
		return 0, fmt.Errorf("prepare the migration lock: %w", err)
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return 0, fmt.Errorf("connect to the database: %w", err)
	}
	defer conn.Close()
	if err := locker.SessionLock(ctx, conn); err != nil {
		return 0, fmt.Errorf("wait for another migrate to finish: %w", err)
	}
	defer locker.SessionUnlock(context.WithoutCancel(ctx), conn) //nolint:errcheck // closing the connection unlocks too

	provider, err := goose.NewProvider(goose.DialectPostgres, db, files)
	if err != nil {
		return 0, fmt.Errorf("read the migrations: %w", err)
	}
	current, err := provider.GetDBVersion(ctx)
	if err != nil {
		return 0, fmt.Errorf("read the schema version: %w", err)
	}
	if current > Latest() {
		return 0, fmt.Errorf("the schema is at version %d, newer than this binary's %d: upgrade onceboard", current, Latest())
	}
	applied, err := provider.Up(ctx)
	if err != nil {
		return 0, fmt.Errorf("migrate: %w", err)
	}
	return len(applied), nil
}
