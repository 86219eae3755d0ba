package replay_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	commonpb "go.temporal.io/api/common/v1"
	enumspb "go.temporal.io/api/enums/v1"
	historypb "go.temporal.io/api/history/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/internal/replay"
)

// requirePasses also replays every state that the history has been in.
func requirePasses(t *testing.T, c code, history *historypb.History) {
	t.Helper()
	result := c.check(t, history)
	require.Equal(t, replay.Passed, result.Status, "%+v %+v", result, result.Divergence)
	for i, event := range history.GetEvents() {
		kind := event.GetEventType()
		if kind == enumspb.EVENT_TYPE_WORKFLOW_TASK_SCHEDULED || kind == enumspb.EVENT_TYPE_WORKFLOW_TASK_STARTED {
			result := c.check(t, &historypb.History{Events: history.GetEvents()[:i+1]})
			require.Contains(t, []replay.Status{replay.Passed, replay.Skipped}, result.Status, "through event %d: %+v %+v", i+1, result, result.Divergence)
			require.True(t, result.Running)
		}
	}
}

func TestCheck_UnchangedCodePasses(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]code{
		"parallel steps that finish out of order, or go on as regular ones": func(ctx workflow.Context) (string, error) {
			group := workflow.NewWaitGroup(ctx)
			for _, value := range []string{"slow", "fails locally", "quick"} {
				group.Go(ctx, func(ctx workflow.Context) {
					if local(ctx, "A", value).Get(ctx, nil) != nil {
						_ = regular(ctx, "A", value).Get(ctx, nil)
					}
					_ = local(ctx, "A", "after "+value).Get(ctx, nil)
				})
			}
			group.Wait(ctx)
			return "done", nil
		},
		"commands cancelled before they are sent": func(ctx workflow.Context) (string, error) {
			doomed, cancel := workflow.WithCancel(ctx)
			workflow.NewTimer(doomed, time.Hour)
			regular(doomed, "A", "cancelled later")
			cancel()
			workflow.NewTimer(doomed, 2*time.Hour)
			regular(doomed, "A", "cancelled already")
			_ = local(doomed, "A", "cancelled already").Get(ctx, nil)
			return steps(regularStep("A", "kept"), localStep("A", "kept"), timerStep(time.Millisecond))(ctx)
		},
		"timers of every kind": func(ctx workflow.Context) (string, error) {
			deadline := workflow.Now(ctx).Add(time.Hour)
			_ = local(ctx, "A", "moves the clock").Get(ctx, nil)
			workflow.NewTimer(ctx, deadline.Sub(workflow.Now(ctx)))
			workflow.NewTimer(ctx, 200*365*24*time.Hour)
			workflow.NewTimer(ctx, 0)
			workflow.NewTimer(ctx, -time.Second)
			_, _ = workflow.AwaitWithTimeout(ctx, time.Millisecond, func() bool { return false })
			return "done", workflow.Sleep(ctx, 2*time.Millisecond)
		},
		"its own id, a version and a side effect": func(ctx workflow.Context) (string, error) {
			workflow.GetVersion(ctx, "change", workflow.DefaultVersion, 1)
			workflow.SideEffect(ctx, func(workflow.Context) any { return time.Now() })
			id := workflow.GetInfo(ctx).WorkflowExecution.ID
			return steps(localStep("A", id), regularStep("A", id))(ctx)
		},
		"a local activity left unfinished": func(ctx workflow.Context) (string, error) {
			local(ctx, "A", "slow")
			return steps(localStep("A", "quick"))(ctx)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			requirePasses(t, c, completed(t, c))
		})
	}
}

func TestCheck_LocalActivityRetriedAfterATimerPasses(t *testing.T) {
	t.Parallel()
	c := steps(func(ctx workflow.Context) workflow.Future {
		// The SDK waits on a timer when the backoff is longer than a workflow task may be.
		options := workflow.LocalActivityOptions{StartToCloseTimeout: time.Minute, RetryPolicy: &temporal.RetryPolicy{InitialInterval: 1100 * time.Millisecond}}
		return workflow.ExecuteLocalActivity(workflow.WithLocalActivityOptions(ctx, options), "A", argument{"fails once"})
	}, localStep("A", "next"))
	server, queue := serve(t, c)
	run, err := server.ExecuteWorkflow(t.Context(), client.StartWorkflowOptions{TaskQueue: queue, WorkflowTaskTimeout: time.Second}, "Sample")
	require.NoError(t, err)
	l := &live{t, server, run.GetID(), run.GetRunID()}
	l.until(enumspb.EVENT_TYPE_TIMER_FIRED)

	requirePasses(t, c, l.until(enumspb.EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED))
}

func TestCheck_InterruptedWorkflowPasses(t *testing.T) {
	t.Parallel()
	waits := steps(localStep("A", "first"), regularStep("A", "second"), timerStep(time.Hour))
	for name, interrupt := range map[string]func(*live) *historypb.History{
		"still running": func(l *live) *historypb.History { return l.until(enumspb.EVENT_TYPE_TIMER_STARTED) },
		"cancelled": func(l *live) *historypb.History {
			require.NoError(l.t, l.client.CancelWorkflow(l.t.Context(), l.id, ""))
			return l.until(enumspb.EVENT_TYPE_WORKFLOW_EXECUTION_CANCELED)
		},
		"terminated": func(l *live) *historypb.History {
			require.NoError(l.t, l.client.TerminateWorkflow(l.t.Context(), l.id, "", "test"))
			return l.until(enumspb.EVENT_TYPE_WORKFLOW_EXECUTION_TERMINATED)
		},
		"reset": func(l *live) *historypb.History {
			reset, err := l.client.ResetWorkflowExecution(l.t.Context(), &workflowservice.ResetWorkflowExecutionRequest{
				Namespace:                 "default",
				WorkflowExecution:         &commonpb.WorkflowExecution{WorkflowId: l.id, RunId: l.runID},
				WorkflowTaskFinishEventId: 11,
			})
			require.NoError(l.t, err)
			l.runID = reset.GetRunId()
			l.until(enumspb.EVENT_TYPE_WORKFLOW_TASK_FAILED)
			return l.until(enumspb.EVENT_TYPE_TIMER_STARTED)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := start(t, waits)
			run.until(enumspb.EVENT_TYPE_TIMER_STARTED)
			history := interrupt(run)

			requirePasses(t, waits, history)
			longer := steps(localStep("A", "first"), regularStep("A", "second"), timerStep(2*time.Hour))
			assert.NotEmpty(t, longer.check(t, history).Drift, "its last command is still compared")
		})
	}
}

func TestCheck_FailedWorkflowTaskPasses(t *testing.T) {
	t.Parallel()
	var attempts atomic.Int32
	c := code(func(ctx workflow.Context) (string, error) {
		_ = local(ctx, "A", "runs twice").Get(ctx, nil)
		if attempts.Add(1) == 1 {
			panic("the first task fails")
		}
		return steps(regularStep("A", "then"))(ctx)
	})
	run := start(t, c)
	run.until(enumspb.EVENT_TYPE_WORKFLOW_TASK_FAILED)

	requirePasses(t, c, run.until(enumspb.EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED))
}

func TestCheck_ReorderedFieldsAreNotDrift(t *testing.T) {
	t.Parallel()
	type ab struct{ A, B int64 }
	type ba struct{ B, A int64 }
	call := func(arg any) code {
		return steps(func(ctx workflow.Context) workflow.Future {
			return workflow.ExecuteActivity(workflow.WithStartToCloseTimeout(ctx, time.Minute), "A", arg)
		})
	}
	history := completed(t, call(ab{A: 1 << 60, B: 2}))

	assert.Equal(t, replay.Passed, call(ba{A: 1 << 60, B: 2}).check(t, history).Status)
	assert.Equal(t, replay.Drifted, call(ab{A: 1<<60 + 1, B: 2}).check(t, history).Status, "a float64 would round this away")
}
