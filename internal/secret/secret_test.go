package secret_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/secret"
)

func box(t *testing.T, setting string) secret.Box {
	t.Helper()
	b, err := secret.NewBox(setting)
	require.NoError(t, err)
	return b
}

func TestBox_OpensOnlyWithItsKeyAndForItsOwner(t *testing.T) {
	const old, current = "the key of last year", "the key of this year"
	sealed, err := box(t, old).Seal("sk_test_1", "prv_1")
	require.NoError(t, err)
	require.NotContains(t, string(sealed), "sk_test_1")

	opened, err := box(t, current+", "+old).Open(sealed, "prv_1")
	require.NoError(t, err)
	require.Equal(t, "sk_test_1", opened)

	_, err = box(t, current).Open(sealed, "prv_1")
	require.ErrorContains(t, err, "is not the key")
	_, err = box(t, old).Open(sealed, "prv_2")
	require.Error(t, err)
}

func TestBox_MissingOrShortKeyIsNamed(t *testing.T) {
	_, err := box(t, "").Seal("sk_test_1", "prv_1")
	require.ErrorContains(t, err, "ONCEBOARD_SECRET_KEY is not set")
	_, err = secret.NewBox("short")
	require.ErrorContains(t, err, "at least 16 characters")
}
