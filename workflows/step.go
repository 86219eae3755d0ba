package workflows

import (
	"errors"
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/internal/protocol"
)

// How long one attempt may take. An attempt on a worker that has died is
// noticed only when this runs out.
const (
	localAttempt    = 3 * time.Second // well inside a workflow task's 10 s
	databaseAttempt = 10 * time.Second
	providerAttempt = 20 * time.Second // a look-up and a call
)

// store runs a database step. It is tried once as a local activity, which
// costs one history event, and after any failure but a refusal goes on as a
// regular one, which costs six, is visible in Temporal and is retried.
func store[In, Out any](ctx workflow.Context, step protocol.Step[In, Out], in In) (Out, error) {
	local := workflow.WithLocalActivityOptions(ctx, workflow.LocalActivityOptions{
		ScheduleToCloseTimeout: localAttempt,
		StartToCloseTimeout:    localAttempt,
		RetryPolicy:            &temporal.RetryPolicy{MaximumAttempts: 1},
	})
	var answer protocol.Answer[In, Out]
	err := workflow.ExecuteLocalActivity(local, string(step), in).Get(ctx, &answer)
	if err == nil || refused(err) || ctx.Err() != nil {
		return answer.Result, err
	}
	return persist(ctx, databaseAttempt, step, in)
}

// call runs a step that calls a provider. It is never local: a local activity
// runs again whenever its workflow task fails.
func call[In, Out any](ctx workflow.Context, step protocol.Step[In, Out], in In) (Out, error) {
	return persist(ctx, providerAttempt, step, in)
}

// persist runs a step as a regular activity. An outage must never fail a
// workflow, so it is retried without limit, and only a refusal comes back.
func persist[In, Out any](ctx workflow.Context, attempt time.Duration, step protocol.Step[In, Out], in In) (Out, error) {
	ctx = workflow.WithStartToCloseTimeout(ctx, attempt)
	ctx = workflow.WithRetryPolicy(ctx, temporal.RetryPolicy{
		InitialInterval: time.Second, BackoffCoefficient: 2, MaximumInterval: 30 * time.Second,
	})
	var answer protocol.Answer[In, Out]
	err := workflow.ExecuteActivity(ctx, string(step), in).Get(ctx, &answer)
	return answer.Result, err
}

func refused(err error) bool {
	var failure *temporal.ApplicationError
	return errors.As(err, &failure) && failure.NonRetryable()
}
