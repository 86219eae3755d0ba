package compat

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/testkit"
)

func connect(t *testing.T, url string) *pgx.Conn {
	t.Helper()
	db, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close(context.Background()) })
	return db
}

func column(t *testing.T, db *pgx.Conn, sql string) []string {
	t.Helper()
	rows, _ := db.Query(t.Context(), sql)
	values, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(t, err)
	return values
}

// unportable matches comments, psql's own commands, and the settings that not every server has.
var unportable = regexp.MustCompile(`(?m)^(--.*|\\.*|SET \w+_timeout = 0;|)\n`)

// dump runs the pg_dump that belongs to the server.
func (s *site) dump() []byte {
	s.t.Helper()
	programs := column(s.t, s.db, `SELECT setting FROM pg_config WHERE name = 'BINDIR'`)[0]
	cmd := exec.Command(filepath.Join(programs, "pg_dump"), "--no-owner", "--no-privileges", "--rows-per-insert=1000", s.databaseURL)
	cmd.Env, cmd.Stderr = append(os.Environ(), "PGTZ=UTC"), os.Stderr
	text, err := cmd.Output()
	require.NoError(s.t, err)
	return unportable.ReplaceAll(text, nil)
}

// restore has a connection of its own, since a dump changes its session's settings.
func restore(t *testing.T, url string, dump []byte) {
	t.Helper()
	_, err := connect(t, url).Exec(t.Context(), string(dump))
	require.NoError(t, err)
}

// tables holds the rows of each table, as a JSON array.
type tables map[string]json.RawMessage

func readTables(t *testing.T, db *pgx.Conn) tables {
	t.Helper()
	all := tables{}
	for _, name := range column(t, db, `SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`) {
		all[name] = json.RawMessage(column(t, db, `SELECT coalesce(jsonb_agg(t), '[]')::text FROM `+pgx.Identifier{name}.Sanitize()+` t`)[0])
	}
	return all
}

// damaged names the tables that no longer hold every value of every row that they did.
func damaged(t *testing.T, db *pgx.Conn, before tables) (names []string) {
	t.Helper()
	after := readTables(t, db)
	for name, rows := range before {
		var whole bool
		require.NoError(t, db.QueryRow(t.Context(), `SELECT coalesce($1::jsonb @> $2::jsonb, false)`, after[name], rows).Scan(&whole))
		if !whole {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func TestRowChecker_CatchesLossAndAllowsAdditions(t *testing.T) {
	t.Parallel()
	db := connect(t, testkit.EmptyDatabase(t))
	exec := func(sql string) {
		_, err := db.Exec(t.Context(), sql)
		require.NoError(t, err)
	}
	exec(`CREATE TABLE holders (id int, email text); INSERT INTO holders VALUES (1, 'a@example.com'), (2, NULL)`)
	before := readTables(t, db)
	for migration, want := range map[string][]string{
		`ALTER TABLE holders DROP email`:            {"holders"},
		`UPDATE holders SET email = upper(email)`:   {"holders"},
		`DELETE FROM holders WHERE id = 2`:          {"holders"},
		`DROP TABLE holders`:                        {"holders"},
		`ALTER TABLE holders ADD age int DEFAULT 0`: nil,
		`CREATE TABLE cards (id int)`:               nil,
	} {
		exec(`BEGIN; ` + migration)
		require.Equal(t, want, damaged(t, db, before), migration)
		exec(`ROLLBACK`)
	}
}
