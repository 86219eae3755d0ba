package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"
)

// sinceFlag gives a command its --since.
func sinceFlag(cmd *cobra.Command, since *time.Time, usage string) {
	timeFlag(cmd, "since", since, usage)
}

func timeFlag(cmd *cobra.Command, name string, value *time.Time, usage string) {
	cmd.Flags().Func(name, usage+": a `TIME` such as 2026-01-02T15:04:05Z, 2026-01-02 or 72h (ago)", func(text string) error {
		if ago, err := time.ParseDuration(text); err == nil && ago >= 0 {
			*value = time.Now().Add(-ago)
			return nil
		}
		for _, layout := range []string{time.RFC3339, time.DateOnly} {
			if at, err := time.Parse(layout, text); err == nil {
				*value = at
				return nil
			}
		}
		return errors.New("give a time such as 2026-01-02T15:04:05Z, a date such as 2026-01-02, or an age such as 72h")
	})
}
