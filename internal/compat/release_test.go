package compat

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// What a release's folder holds.
const (
	manifestFile    = "manifest.json"
	dumpFile        = "database.sql"
	sandboxFile     = "sandbox.json"
	answersFile     = "answers.json"
	scriptFile      = "script.json"
	historiesDir    = "histories"
	openAPIFile     = "openapi.json"
	commandLineFile = "command-line.txt"
	namesFile       = "names.txt"
	checksumsFile   = "checksums.txt"
)

// manifest is what a user of the release knew, beside what it had stored.
type manifest struct {
	RecordedAt  time.Time `json:"recorded_at"`
	AppKey      string    `json:"app_key"`
	OperatorKey string    `json:"operator_key"`
	RevokedKey  string    `json:"revoked_key"`
	// EndpointSecrets all sign: the endpoint was rotated, and the overlap has not ended.
	EndpointSecrets []string   `json:"endpoint_secrets"`
	Kept            keptAnswer `json:"kept"`
	// Overdue is the onboarding whose deadline passes during the upgrade.
	Overdue string `json:"overdue"`
}

// keptAnswer is a request with an Idempotency-Key, and what it was answered.
type keptAnswer struct {
	Path    string `json:"path"`
	Key     string `json:"key"`
	Request string `json:"request"`
	Status  int    `json:"status"`
	Body    []byte `json:"body"`
}

// release is the path of a release's folder.
type release string

// forEachRelease makes the test parallel.
func forEachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Helper()
	t.Parallel()
	dirs, err := filepath.Glob("testdata/v*")
	require.NoError(t, err)
	require.NotEmpty(t, dirs)
	for _, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			test(t, release(dir))
		})
	}
}

func (r release) path(name string) string { return filepath.Join(string(r), name) }

func (r release) read(t *testing.T, name string) []byte {
	t.Helper()
	text, err := os.ReadFile(r.path(name))
	require.NoError(t, err)
	return text
}

func (r release) write(t *testing.T, name string, text []byte) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(r.path(name)), 0o755))
	require.NoError(t, os.WriteFile(r.path(name), text, 0o644))
}

func decode[T any](t require.TestingT, text []byte) (value T) {
	require.NoError(t, json.Unmarshal(text, &value), "%s", text)
	return value
}

func encode[T any](t *testing.T, value T) []byte {
	t.Helper()
	text, err := json.MarshalIndent(value, "", " ")
	require.NoError(t, err)
	return append(text, '\n')
}

// encodeList puts each item on one line.
func encodeList[T any](t *testing.T, items []T) []byte {
	t.Helper()
	text, separator := []byte("["), "\n"
	for _, item := range items {
		line, err := json.Marshal(item)
		require.NoError(t, err)
		text, separator = append(append(text, separator...), line...), ",\n"
	}
	return append(text, "\n]\n"...)
}
