package activities

import (
	"context"
	"time"

	"go.temporal.io/sdk/activity"

	"example.com/onceboard/internal/protocol"
)

const passHeartbeat = 2 * time.Second

// reconcileProviders makes one pass. A repeat, even a simultaneous one, finds
// the events in the inbox and the findings open. So a worker that is stopping
// drops the pass, rather than wait for it.
func (s steps) reconcileProviders(ctx context.Context, _ struct{}) (protocol.Reconciled, error) {
	ctx, drop := context.WithCancel(ctx)
	defer drop()
	go func() {
		for beats := time.Tick(passHeartbeat); ; {
			select {
			case <-beats:
				activity.RecordHeartbeat(ctx)
			case <-activity.GetWorkerStopChannel(ctx):
				drop()
				return
			case <-ctx.Done():
				return
			}
		}
	}()

	pass, err := s.app.ReconcileAll(ctx)
	sum := protocol.Reconciled{Providers: len(pass.Providers)}
	for _, p := range pass.Providers {
		sum.AppliedEvents += p.Applied
		sum.FailedEvents += p.Failed
		sum.OpenFindings += p.OpenFindings
		if p.Error != nil {
			sum.FailedProviders++
		}
	}
	return sum, err
}
