package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const rollbackTimeout = 5 * time.Second

// begin has PostgreSQL end a transaction whose process has gone silent, as on a
// host that lost power. It would otherwise keep its locks until TCP gives up,
// which takes hours. A setting of the session would not pass through a pooler.
const begin = `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '15s'`

// Queries runs SQL on a transaction, or on the pool.
type Queries struct {
	conn interface {
		Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
		Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
		QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
	}
	plans *plans
}

// transaction travels in the context, so that a use case called inside another
// joins its transaction and never takes a second connection.
type transaction struct {
	tx          pgx.Tx
	afterCommit []func()
}

type transactionKey struct{}

// On returns the queries of the context's transaction, or else the pool's.
func (db *DB) On(ctx context.Context) Queries {
	if open, ok := ctx.Value(transactionKey{}).(*transaction); ok {
		return Queries{open.tx, &db.plans}
	}
	return Queries{db.pool, &db.plans}
}

// InTx runs work in a READ COMMITTED transaction, and commits unless it
// returns an error. Inside another transaction it is a savepoint.
func (db *DB) InTx(ctx context.Context, work func(ctx context.Context, q Queries) error) error {
	outer, nested := ctx.Value(transactionKey{}).(*transaction)
	var open transaction
	var err error
	if nested {
		open.tx, err = outer.tx.Begin(ctx)
	} else {
		open.tx, err = db.pool.BeginTx(ctx, pgx.TxOptions{BeginQuery: begin})
	}
	if err != nil {
		return fmt.Errorf("begin: %w", err)
	}
	committed := false
	defer func() {
		if !committed {
			// The caller may have gone, but the connection should return to the pool clean.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rollbackTimeout)
			defer cancel()
			_ = open.tx.Rollback(ctx) // pgx closes a connection that it cannot roll back
		}
	}()

	if err := work(context.WithValue(ctx, transactionKey{}, &open), Queries{open.tx, &db.plans}); err != nil {
		return err
	}
	if err := open.tx.Commit(ctx); err != nil {
		return fmt.Errorf("commit: %w", err)
	}
	committed = true
	for _, then := range open.afterCommit {
		AfterCommit(ctx, then)
	}
	return nil
}

// AfterCommit runs then once the context's outermost transaction has committed,
// and never if it does not. Outside a transaction it runs it at once.
func AfterCommit(ctx context.Context, then func()) {
	if open, ok := ctx.Value(transactionKey{}).(*transaction); ok {
		open.afterCommit = append(open.afterCommit, then)
		return
	}
	then()
}
