package postgres

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
)

const (
	// largeSet is the size past which a set is worth a plan of its own.
	largeSet = 32
	// usesPerPlan is how often a connection is lent out before it plans anew.
	usesPerPlan = 256
	usesKey     = "onceboard.uses"
)

// plans decides which statements are prepared, so that PostgreSQL keeps their
// plans. Most of ours take longer to plan than to run.
type plans struct {
	// direct is set while connections reach PostgreSQL itself. A prepared
	// statement does not survive a pooler in transaction mode.
	direct atomic.Bool
}

// detectPooler relies on a pooler giving its clients a process id of its own making.
func (p *plans) detectPooler(ctx context.Context, conn *pgx.Conn) error {
	var backend uint32
	err := conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeSimpleProtocol).Scan(&backend)
	if err == nil {
		p.direct.Store(backend == conn.PgConn().PID())
	}
	return err
}

// arguments tells pgx to prepare the statement, unless its best plan depends on
// its values, as that of a page or of a large set does.
func (p *plans) arguments(sql string, args []any) []any {
	if !p.direct.Load() || strings.Contains(sql, "LIMIT") || slices.ContainsFunc(args, isLargeSet) {
		return args
	}
	return append([]any{pgx.QueryExecModeCacheStatement}, args...)
}

func isLargeSet(arg any) bool {
	set, _ := arg.([]string)
	return len(set) > largeSet
}

// refresh drops a connection's plans now and then. One made while a table was
// nearly empty reads all of it, and would be kept until the next ANALYZE,
// however large a burst has made the table by then.
func (p *plans) refresh(ctx context.Context, conn *pgx.Conn) (usable bool, _ error) {
	data := conn.PgConn().CustomData()
	uses, _ := data[usesKey].(int)
	data[usesKey] = uses + 1
	if (uses+1)%usesPerPlan != 0 || !p.direct.Load() {
		return true, nil
	}
	_, err := conn.Exec(ctx, `DISCARD PLANS`)
	return err == nil, ctx.Err()
}
