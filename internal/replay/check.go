package replay

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sort"
	"strings"
	"time"

	historypb "go.temporal.io/api/history/v1"
	"go.temporal.io/sdk/interceptor"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"
)

// replayTimeout stands in for the SDK's deadlock detector, whose one second
// would fail good code on a busy machine.
const replayTimeout = time.Minute

// Check replays one history. It fails only if ctx ends or the code never yields.
func (r Replayer) Check(ctx context.Context, history *historypb.History) (Result, error) {
	events := history.GetEvents()
	result := Result{Status: Unreadable, Events: len(events)}
	tasks, err := splitTasks(events)
	var actions []recorded
	if err == nil {
		actions, err = recordedActions(tasks)
	}
	if err != nil {
		result.Cause = err.Error()
		return result, nil //nolint:nilerr // A bad history is a result.
	}
	start := events[0].GetWorkflowExecutionStartedEventAttributes()
	result.WorkflowType, result.WorkflowID, result.Running = start.GetWorkflowType().GetName(), start.GetWorkflowId(), isRunning(events)
	if len(tasks) == 0 {
		result.Status, result.Cause = Skipped, "no workflow task has completed, so there is nothing to replay"
		return result, nil
	}

	run, err := r.replayThrough(ctx, events, tasks[len(tasks)-1])
	if err != nil {
		return Result{}, err
	}
	result.Cause = excerpt([]rune(run.complaint), 0)
	switch {
	case strings.Contains(run.complaint, "unable to find workflow type"):
		result.Cause = fmt.Sprintf("it is the history of another workflow: this program has no workflow of type %q", result.WorkflowType)
		return result, nil
	case !run.entered:
		result.Divergence = difference(events[0], "input "+payloadsText(start.GetInput()), "cannot decode this input")
	default:
		result.Drift, result.Divergence = compare(tasks, actions, run.trace)
		if run.complaint != "" {
			if result.Divergence, err = r.locate(ctx, events, tasks, result.Divergence); err != nil {
				return Result{}, err
			}
			result.Drift = before(result.Drift, result.Divergence.EventID)
		}
	}

	switch {
	case result.Divergence != nil:
		result.Status = Diverged
	case len(result.Drift) > 0:
		result.Status = Drifted
	default:
		result.Status = Passed
	}
	return result, nil
}

// locate finds where a replay that the SDK refused first goes wrong. The SDK
// names no event, so this bisects for the first task that it refuses. Our own
// finding, if any, is more exact, and stands unless that task comes earlier.
func (r Replayer) locate(ctx context.Context, events []*historypb.HistoryEvent, tasks []task, found *Difference) (*Difference, error) {
	var (
		complaint string
		failure   error
	)
	first := sort.Search(len(tasks), func(i int) bool {
		if failure != nil {
			return true
		}
		var run sdkRun
		run, failure = r.replayThrough(ctx, events, tasks[i])
		complaint = cmp.Or(run.complaint, complaint)
		return run.complaint != ""
	})
	if failure != nil {
		return nil, failure
	}
	// Code that is random may be refused once and then not again.
	refused := tasks[min(first, len(tasks)-1)]
	complaint = cmp.Or(complaint, "differs from one replay to the next")

	if found != nil && found.EventID <= refused.lastID() {
		if found.Code == noStep && !strings.Contains(complaint, "TMPRL1100") && !strings.Contains(complaint, "same result") {
			found.Code = excerpt([]rune("panic: "+complaint), 0)
		}
		return found, nil
	}
	kinds := make([]string, len(refused.commands))
	for i, event := range refused.commands {
		kinds[i] = event.GetEventType().String()
	}
	return difference(refused.completed, "a workflow task with "+cmp.Or(strings.Join(kinds, ", "), "no commands"), complaint), nil
}

// sdkRun is one pass of the SDK's replayer.
type sdkRun struct {
	trace
	// complaint is the SDK's error, or empty if it accepts the history.
	complaint string
}

// replayThrough replays the history as far as last's commands. What follows them
// has not reached the code, and the SDK would check one task fewer if the
// history ended with a task in progress.
func (r Replayer) replayThrough(ctx context.Context, events []*historypb.HistoryEvent, last task) (sdkRun, error) {
	// The first interceptor is the nearest to the SDK, in both directions.
	tracer := &tracer{}
	replayer, err := worker.NewWorkflowReplayerWithOptions(worker.WorkflowReplayerOptions{
		Interceptors:             append([]interceptor.WorkerInterceptor{tracer}, r.Interceptors...),
		DisableDeadlockDetection: true,
	})
	if err != nil {
		return sdkRun{}, err
	}
	r.Register(replayer)

	workflowID := events[0].GetWorkflowExecutionStartedEventAttributes().GetWorkflowId()
	verdict := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				verdict <- fmt.Errorf("%v", cause)
			}
		}()
		verdict <- replayer.ReplayWorkflowHistoryWithOptions(
			log.NewStructuredLogger(slog.New(slog.DiscardHandler)),
			&historypb.History{Events: events[:last.lastID()]},
			worker.ReplayWorkflowHistoryOptions{OriginalExecution: workflow.Execution{ID: workflowID}},
		)
	}()
	select {
	case err := <-verdict:
		run := sdkRun{trace: tracer.snapshot()}
		if err != nil {
			run.complaint = err.Error()
		}
		return run, nil
	case <-time.After(replayTimeout):
		return sdkRun{}, fmt.Errorf("replaying %s took over %s: the workflow loops or blocks without yielding", workflowID, replayTimeout)
	case <-ctx.Done():
		return sdkRun{}, ctx.Err()
	}
}
