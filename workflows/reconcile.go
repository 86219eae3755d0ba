package workflows

import (
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/internal/protocol"
)

// reconcile makes one pass over every provider. Alone among the steps, its one
// gives up: no later pass starts while this one runs, and the next is the retry.
func reconcile(ctx workflow.Context) (protocol.Reconciled, error) {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		StartToCloseTimeout: 2 * time.Hour,
		HeartbeatTimeout:    15 * time.Second, // how soon a dead worker's pass goes to another
		RetryPolicy:         &temporal.RetryPolicy{MaximumAttempts: 3},
	})
	var answer protocol.Answer[struct{}, protocol.Reconciled]
	err := workflow.ExecuteActivity(ctx, string(protocol.ReconcileProviders), struct{}{}).Get(ctx, &answer)
	return answer.Result, err
}
