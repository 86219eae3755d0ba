package replay_test

import (
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	enumspb "go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/internal/replay"
)

func at(id int64, kind, history, code string) replay.Difference {
	return replay.Difference{EventID: id, EventType: kind, History: history, Code: code}
}

// ending runs c, then ends in another way.
func ending(c code, end code) code {
	return func(ctx workflow.Context) (string, error) {
		if _, err := c(ctx); err != nil {
			return "", err
		}
		return end(ctx)
	}
}

func TestCheck_NamesTheFirstEventThatDiffers(t *testing.T) {
	t.Parallel()
	l1, l2 := localStep("A", "l1"), localStep("A", "l2")
	r1, r2 := regularStep("A", "r1"), regularStep("A", "r2")
	nap := timerStep(time.Millisecond)
	original := steps(l1, l2, r1, r2, nap)
	history := completed(t, original)
	require.Equal(t, replay.Passed, original.check(t, history).Status)

	const marker, scheduled = "MarkerRecorded", "ActivityTaskScheduled"
	drifts := map[string]struct {
		code code
		want []replay.Difference
	}{
		"swapped local calls": {steps(l2, l1, r1, r2, nap), []replay.Difference{
			at(5, marker, `local activity A {"value":"l1"}`, `local activity A {"value":"l2"}`),
			at(6, marker, `local activity A {"value":"l2"}`, `local activity A {"value":"l1"}`),
		}},
		"swapped regular calls": {steps(l1, l2, r2, r1, nap), []replay.Difference{
			at(7, scheduled, `activity A {"value":"r1"}`, `activity A {"value":"r2"}`),
			at(13, scheduled, `activity A {"value":"r2"}`, `activity A {"value":"r1"}`),
		}},
		"timer length": {steps(l1, l2, r1, r2, timerStep(time.Hour)), []replay.Difference{
			at(19, "TimerStarted", "timer 1ms", "timer 1h0m0s"),
		}},
		"result": {ending(original, func(workflow.Context) (string, error) { return "other", nil }), []replay.Difference{
			at(24, "WorkflowExecutionCompleted", `completed "done"`, `completed "other"`),
		}},
	}
	for name, c := range drifts {
		t.Run(name, func(t *testing.T) {
			result := c.code.check(t, history)
			assert.Equal(t, replay.Drifted, result.Status)
			assert.Equal(t, c.want, result.Drift)

			sdk := worker.NewWorkflowReplayer()
			c.code.register(sdk)
			assert.NoError(t, sdk.ReplayWorkflowHistory(log.NewStructuredLogger(slog.New(slog.DiscardHandler)), history), "the SDK alone passes this")
		})
	}

	divergences := map[string]struct {
		code code
		want replay.Difference
	}{
		"dropped local step":   {steps(l1, r1, r2, nap), at(6, marker, `local activity A {"value":"l2"}`, `activity A {"value":"r1"}`)},
		"renamed local step":   {steps(l1, localStep("B", "l2"), r1, r2, nap), at(6, marker, `local activity A {"value":"l2"}`, `local activity B {"value":"l2"}`)},
		"added local step":     {steps(l1, l2, r1, l1, r2, nap), at(13, scheduled, `activity A {"value":"r2"}`, `local activity A {"value":"l1"}`)},
		"renamed regular step": {steps(l1, l2, r1, regularStep("B", "r2"), nap), at(13, scheduled, `activity A {"value":"r2"}`, `activity B {"value":"r2"}`)},
		"reordered steps":      {steps(l1, l2, r1, nap, r2), at(13, scheduled, `activity A {"value":"r2"}`, "timer 1ms")},
		"dropped last step":    {steps(l1, l2, r1, r2), at(19, "TimerStarted", "timer 1ms", `completed "done"`)},
		"added last step":      {steps(l1, l2, r1, r2, nap, r1), at(24, "WorkflowExecutionCompleted", `completed "done"`, `activity A {"value":"r1"}`)},
		"added parallel step": {
			steps(l1, l2, r1, func(ctx workflow.Context) workflow.Future { defer nap(ctx); return r2(ctx) }, nap),
			at(12, "WorkflowTaskCompleted", "no further step in this workflow task", "timer 1ms"),
		},
		"panic": {
			ending(steps(l1, l2, r1), func(workflow.Context) (string, error) { panic("boom") }),
			at(13, scheduled, `activity A {"value":"r2"}`, "panic: boom"),
		},
		"failure in place of a result": {
			ending(original, func(workflow.Context) (string, error) { return "", errors.New("no") }),
			at(24, "WorkflowExecutionCompleted", `completed "done"`, "failed: no"),
		},
	}
	for name, c := range divergences {
		t.Run(name, func(t *testing.T) {
			result := c.code.check(t, history)
			assert.Equal(t, replay.Diverged, result.Status)
			assert.Equal(t, &c.want, result.Divergence, result.Cause)
			assert.Empty(t, result.Drift)
		})
	}

	t.Run("a command that only the SDK compares", func(t *testing.T) {
		result := steps(l1, l2, r1, func(ctx workflow.Context) workflow.Future {
			defer func() { _ = workflow.UpsertMemo(ctx, map[string]any{"k": 1}) }()
			return r2(ctx)
		}, nap).check(t, history)
		require.Equal(t, replay.Diverged, result.Status)
		assert.EqualValues(t, 12, result.Divergence.EventID)
		assert.Contains(t, result.Divergence.Code, "extra replay command for ModifyWorkflowProperties")
	})

	t.Run("drift before a divergence is kept", func(t *testing.T) {
		result := steps(localStep("A", "other"), l2, r1).check(t, history)
		assert.Equal(t, replay.Diverged, result.Status)
		assert.Len(t, result.Drift, 1)
	})
}

func TestCheck_ComparesEveryWayOfEnding(t *testing.T) {
	t.Parallel()
	fail := func(kind string) code {
		return func(workflow.Context) (string, error) { return "", temporal.NewApplicationError("refused", kind) }
	}
	again := func(input string) code {
		return func(ctx workflow.Context) (string, error) {
			return "", workflow.NewContinueAsNewError(ctx, "Next", input)
		}
	}
	for name, c := range map[string]struct {
		recorded, changed code
		event             enumspb.EventType
		history, code     string
	}{
		"another failure": {fail("x"), fail("y"), enumspb.EVENT_TYPE_WORKFLOW_EXECUTION_FAILED, "failed: refused (x)", "failed: refused (y)"},
		"continued input": {again("x"), again("y"), enumspb.EVENT_TYPE_WORKFLOW_EXECUTION_CONTINUED_AS_NEW, `continued as Next "x"`, `continued as Next "y"`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			history := start(t, c.recorded).until(c.event)
			assert.Equal(t, replay.Passed, c.recorded.check(t, history).Status)
			assert.Equal(t, []replay.Difference{at(5, c.event.String(), c.history, c.code)}, c.changed.check(t, history).Drift)
			assert.Equal(t, new(at(5, c.event.String(), c.history, `completed "done"`)), steps().check(t, history).Divergence)
		})
	}
}

func TestCheck_CodeThatEndsARunningWorkflowDiverges(t *testing.T) {
	t.Parallel()
	waits := ending(steps(localStep("A", "x")), func(ctx workflow.Context) (string, error) {
		return "", workflow.Await(ctx, func() bool { return false })
	})
	history := start(t, waits).until(enumspb.EVENT_TYPE_MARKER_RECORDED)

	result := steps(localStep("A", "x")).check(t, history)

	assert.Equal(t, new(at(4, "WorkflowTaskCompleted", "no further step in this workflow task", `completed "done"`)), result.Divergence)
}

func TestCheck_ShowsWhereLongValuesDiffer(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("é", 5000)
	history := completed(t, steps(localStep("A", long+"before"+long)))

	drift := steps(localStep("A", long+"after"+long)).check(t, history).Drift

	require.Len(t, drift, 1)
	assert.Regexp(t, `^local activity A .{1,80}….{1,80}before.{1,200}…$`, drift[0].History)
	assert.Contains(t, drift[0].Code, "after")
}

func TestCheck_InputThatNoLongerDecodesDiverges(t *testing.T) {
	t.Parallel()
	history := completed(t, steps())
	text, err := converter.GetDefaultDataConverter().ToPayloads("text")
	require.NoError(t, err)
	history.Events[0].GetWorkflowExecutionStartedEventAttributes().Input = text

	result, err := replay.Replayer{Register: func(r worker.WorkflowRegistry) {
		r.RegisterWorkflowWithOptions(func(workflow.Context, int) error { return nil }, workflow.RegisterOptions{Name: "Sample"})
	}}.Check(t.Context(), history)

	require.NoError(t, err)
	assert.Equal(t, new(at(1, "WorkflowExecutionStarted", `input "text"`, "cannot decode this input")), result.Divergence)
}
