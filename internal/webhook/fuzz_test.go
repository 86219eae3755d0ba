package webhook

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// No receiver can make a delivery wait for ever, or overflow the wait into the past.
func FuzzParseRetryAfter(f *testing.F) {
	for _, header := range []string{"120", "-1", "99999999999999999999", "Fri, 31 Dec 9999 23:59:59 GMT", "Sun Nov  6 08:49:37 1994"} {
		f.Add(header)
	}
	f.Fuzz(func(t *testing.T, header string) {
		wait := parseRetryAfter(header, time.Unix(1_800_000_000, 0))
		require.GreaterOrEqual(t, wait, time.Duration(0))
		require.LessOrEqual(t, wait, maxRetryAfter)
	})
}
