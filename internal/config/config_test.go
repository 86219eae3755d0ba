package config_test

import (
	"os"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/config"
)

func load(t *testing.T, args ...string) (config.Settings, error) {
	t.Helper()
	flags := pflag.NewFlagSet("test", pflag.ContinueOnError)
	config.Bind(flags)
	require.NoError(t, flags.Parse(args))
	return config.Load(flags)
}

func TestLoad_FlagBeatsVariableBeatsFile(t *testing.T) {
	dir := t.TempDir()
	file := "ONCEBOARD_DATABASE_URL='postgres://file'\nTEMPORAL_ADDRESS=file:1\nONCEBOARD_ACCOUNT=file\nONCEBOARD_TASK_QUEUE=file\n"
	require.NoError(t, os.WriteFile(config.EnvFile(dir), []byte(file), 0o600))
	t.Setenv("ONCEBOARD_DATABASE_URL", "")
	t.Setenv("TEMPORAL_ADDRESS", "")
	t.Setenv("ONCEBOARD_ACCOUNT", "variable")
	t.Setenv("ONCEBOARD_TASK_QUEUE", "variable")

	s, err := load(t, "--dir", dir, "--account", "flag")
	require.NoError(t, err)
	require.Equal(t, []string{"flag", "variable", "postgres://file", "file:1"}, []string{s.Account, s.TaskQueue, s.DatabaseURL, s.Temporal.HostPort})

	// Half of the dev stack's settings must never be mixed with another database.
	s, err = load(t, "--dir", dir, "--database-url", "postgres://flag")
	require.NoError(t, err)
	require.NotEqual(t, "file:1", s.Temporal.HostPort)
}

func TestLoad_BadValueNamesItsSetting(t *testing.T) {
	for flag, want := range map[string]string{
		"--rate-limit=0":             "ONCEBOARD_RATE_LIMIT",
		"--import-rate=fast":         "ONCEBOARD_IMPORT_RATE",
		"--idempotency-retention=1d": "ONCEBOARD_IDEMPOTENCY_RETENTION",
		"--reconcile-interval=-5m":   "ONCEBOARD_RECONCILE_INTERVAL",
		"--log-level=loud":           "ONCEBOARD_LOG_LEVEL",
		"--log-format=xml":           "ONCEBOARD_LOG_FORMAT",
	} {
		_, err := load(t, "--dir", t.TempDir(), flag)
		require.ErrorContains(t, err, want)
	}
}
