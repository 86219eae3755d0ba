package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/onceboard/bench/internal/cluster"
)

func TestGuards_EveryRemovalStillApplies(t *testing.T) {
	checkout, err := cluster.Checkout(t.Context())
	require.NoError(t, err)
	require.Len(t, guards, 4)
	for name, patches := range guards {
		_, err := writeOverlay(checkout, t.TempDir(), patches)
		assert.NoError(t, err, name)
	}
}

func TestOverlay_RefusesAPatchThatNoLongerApplies(t *testing.T) {
	checkout := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(checkout, "a.go"), []byte("twice, twice"), 0o600))
	for text, cause := range map[string]string{"gone": "0 times", "twice": "2 times"} {
		_, err := writeOverlay(checkout, t.TempDir(), []patch{{"a.go", text, ""}})
		require.ErrorContains(t, err, cause)
	}
}
