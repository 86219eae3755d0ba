package compat

import (
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// downtime is how long ago every release seems to have stopped. Leases and
// backoffs have run out, and a day's retention and a week's deadline have not.
const downtime = time.Hour

// shift moves a release's timestamps, all by the same whole seconds, so that the
// test meets the same deadlines, retentions and purges in whatever year it runs.
type shift time.Duration

func shiftFrom(recordedAt, now time.Time) shift {
	return shift((now.Sub(recordedAt) - downtime).Truncate(time.Second))
}

// timestamp matches SQL's and JSON's, up to the second. Go's zero time is not one.
var timestamp = regexp.MustCompile(`2\d{3}-\d\d-\d\d[ T]\d\d:\d\d:\d\d`)

func (by shift) apply(text []byte) []byte {
	return timestamp.ReplaceAllFunc(text, func(old []byte) []byte {
		layout := time.DateOnly + string(old[len(time.DateOnly)]) + time.TimeOnly
		at, err := time.Parse(layout, string(old))
		if err != nil {
			return old
		}
		return at.Add(time.Duration(by)).AppendFormat(nil, layout)
	})
}

func TestShift_MakesARecordingAnHourOldInAnyYear(t *testing.T) {
	t.Parallel()
	by := shiftFrom(time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), time.Date(2036, 6, 1, 12, 0, 0, 0, time.UTC))
	require.Equal(t, `'2036-06-01 11:00:00.25+00' "2036-06-08T11:00:00Z" "0001-01-01T00:00:00Z"`,
		string(by.apply([]byte(`'2026-01-02 03:04:05.25+00' "2026-01-09T03:04:05Z" "0001-01-01T00:00:00Z"`))))
}
