package replay_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	enumspb "go.temporal.io/api/enums/v1"
	historypb "go.temporal.io/api/history/v1"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/internal/replay"
	"example.com/onceboard/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// code is a version of the workflow "Sample".
type code func(workflow.Context) (string, error)

func (c code) register(r worker.WorkflowRegistry) {
	r.RegisterWorkflowWithOptions((func(workflow.Context) (string, error))(c), workflow.RegisterOptions{Name: "Sample"})
}

func (c code) check(t *testing.T, history *historypb.History) replay.Result {
	t.Helper()
	result, err := replay.Replayer{Register: c.register}.Check(t.Context(), history)
	require.NoError(t, err)
	return result
}

type argument struct {
	Value string `json:"value"`
}

type answer struct {
	For argument `json:"for"`
}

// echo is the activities "A" and "B". Some values make it slow or fail.
func echo(ctx context.Context, in argument) (answer, error) {
	info := activity.GetInfo(ctx)
	switch {
	case in.Value == "slow":
		time.Sleep(100 * time.Millisecond)
	case in.Value == "fails locally" && info.IsLocalActivity, in.Value == "fails once" && info.Attempt == 1:
		return answer{}, errors.New("unavailable")
	}
	return answer{For: in}, nil
}

func regular(ctx workflow.Context, name, value string) workflow.Future {
	return workflow.ExecuteActivity(workflow.WithStartToCloseTimeout(ctx, time.Minute), name, argument{value})
}

func local(ctx workflow.Context, name, value string) workflow.Future {
	options := workflow.LocalActivityOptions{StartToCloseTimeout: time.Minute, RetryPolicy: &temporal.RetryPolicy{MaximumAttempts: 1}}
	return workflow.ExecuteLocalActivity(workflow.WithLocalActivityOptions(ctx, options), name, argument{value})
}

// steps waits for each step in turn, then completes with "done".
func steps(all ...func(workflow.Context) workflow.Future) code {
	return func(ctx workflow.Context) (string, error) {
		for _, step := range all {
			if err := step(ctx).Get(ctx, nil); err != nil {
				return "", err
			}
		}
		return "done", nil
	}
}

func regularStep(name, value string) func(workflow.Context) workflow.Future {
	return func(ctx workflow.Context) workflow.Future { return regular(ctx, name, value) }
}

func localStep(name, value string) func(workflow.Context) workflow.Future {
	return func(ctx workflow.Context) workflow.Future { return local(ctx, name, value) }
}

func timerStep(d time.Duration) func(workflow.Context) workflow.Future {
	return func(ctx workflow.Context) workflow.Future { return workflow.NewTimer(ctx, d) }
}

// live is a run of "Sample" on a real server.
type live struct {
	t      *testing.T
	client client.Client
	id     string
	runID  string
}

func serve(t *testing.T, c code) (client.Client, string) {
	t.Helper()
	server, queue := testkit.Temporal(t), testkit.TaskQueue(t)
	w := worker.New(server, queue, worker.Options{DeadlockDetectionTimeout: time.Minute})
	c.register(w)
	w.RegisterActivityWithOptions(echo, activity.RegisterOptions{Name: "A"})
	w.RegisterActivityWithOptions(echo, activity.RegisterOptions{Name: "B"})
	require.NoError(t, w.Start())
	t.Cleanup(w.Stop)
	return server, queue
}

func start(t *testing.T, c code) *live {
	t.Helper()
	server, queue := serve(t, c)
	run, err := server.ExecuteWorkflow(t.Context(), client.StartWorkflowOptions{TaskQueue: queue}, "Sample")
	require.NoError(t, err)
	return &live{t, server, run.GetID(), run.GetRunID()}
}

// until returns the history once it has an event of this kind.
func (l *live) until(kind enumspb.EventType) *historypb.History {
	l.t.Helper()
	ctx, cancel := context.WithTimeout(l.t.Context(), time.Minute)
	defer cancel()
	events := l.client.GetWorkflowHistory(ctx, l.id, l.runID, true, enumspb.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT)
	for {
		require.True(l.t, events.HasNext(), "the workflow closed without %s", kind)
		event, err := events.Next()
		require.NoError(l.t, err)
		if event.GetEventType() == kind {
			break
		}
	}
	history, err := replay.Fetch(ctx, l.client, l.id, l.runID)
	require.NoError(l.t, err)
	return history
}

func completed(t *testing.T, c code) *historypb.History {
	t.Helper()
	return start(t, c).until(enumspb.EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED)
}
