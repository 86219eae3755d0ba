package service

import (
	"context"
	"time"
)

const scheduleRetry = 2 * time.Second

// scheduleJob sets up reconciliation's Schedule, and then does nothing, so that
// two workers with different intervals do not undo each other for ever.
func (s *Service) scheduleJob() job {
	done := false
	return job{"schedule reconciliation", scheduleRetry, func(ctx context.Context) (err error) {
		if !done {
			err = s.orchestrator.ScheduleReconciliation(ctx, s.options.Settings.ReconcileInterval)
			done = err == nil
		}
		return err
	}}
}
