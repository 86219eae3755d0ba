package postgres

import (
	"context"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
)

// all runs a query and scans every row.
func all[T any](ctx context.Context, q Queries, scan pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	rows, err := q.conn.Query(ctx, sql, q.plans.arguments(sql, args)...)
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, scan)
}

// one runs a query that finds at most one row.
func one[T any](ctx context.Context, q Queries, scan pgx.RowToFunc[T], sql string, args ...any) (row T, found bool, err error) {
	rows, err := all(ctx, q, scan, sql, args...)
	if len(rows) == 0 {
		return row, false, err
	}
	return rows[0], true, err
}

// exec runs a statement and reports whether it touched any row.
func exec(ctx context.Context, q Queries, sql string, args ...any) (touched bool, err error) {
	tag, err := q.conn.Exec(ctx, sql, q.plans.arguments(sql, args)...)
	return tag.RowsAffected() > 0, err
}

// column turns a set of rows into one array for unnest, which is how one
// statement writes one row or ten thousand.
func column[T, V any](rows []T, field func(T) V) []V {
	values := make([]V, len(rows))
	for i, row := range rows {
		values[i] = field(row)
	}
	return values
}

// texts is column for a slice of ids or codes.
func texts[T ~string](values []T) []string {
	return column(values, func(value T) string { return string(value) })
}

// among tests a value against the array parameter that holds set. A set of one
// is tested as one value: PostgreSQL takes an array for ten, finds a plan for
// ten too dear to keep, and so would plan the statement every time.
func among[T any](parameter string, set []T) string {
	if len(set) == 1 {
		return "= (" + parameter + "::text[])[1]"
	}
	return "= ANY(" + parameter + ")"
}

// filter builds a WHERE clause of the conditions that are given, so that each
// combination gets a plan, and an index, of its own.
type filter struct {
	conditions []string
	args       []any
}

// and adds the condition, in which ? stands for the value, unless the value is empty.
func (f *filter) and(condition, value string) {
	if value != "" {
		f.args = append(f.args, value)
		f.conditions = append(f.conditions, strings.ReplaceAll(condition, "?", "$"+strconv.Itoa(len(f.args))))
	}
}

// page ends a query with the conditions, the order and the limit.
func (f *filter) page(order string, limit int) string {
	return " WHERE " + strings.Join(f.conditions, " AND ") + " ORDER BY " + order + " LIMIT " + strconv.Itoa(limit)
}
