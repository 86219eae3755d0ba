package workflows_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/interceptor"
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/protocol"
	"example.com/onceboard/internal/replay"
	"example.com/onceboard/workflows"
)

// TestReplay_CatchesAChangedWorkflow runs the real workflow with one thing
// changed, as an edit to its code would, against the recorded "completed".
func TestReplay_CatchesAChangedWorkflow(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		change edit
		status replay.Status
		want   replay.Difference // History and Code are patterns
	}{
		"a dropped step": {
			edit{step: dropCompletion}, replay.Diverged,
			replay.Difference{EventID: 14, History: "^local activity CompleteOnboarding", Code: "^completed"},
		},
		"reordered steps": {
			edit{step: completeBeforeOpening}, replay.Diverged,
			replay.Difference{EventID: 12, History: "^local activity OpenWallet", Code: "^local activity CompleteOnboarding"},
		},
		"swapped currencies": {
			edit{step: swapCurrencies}, replay.Drifted,
			replay.Difference{EventID: 12, History: `OpenWallet {"currency":"EUR"`, Code: `OpenWallet {"currency":"USD"`},
		},
		"a changed timer": {
			edit{delay: time.Hour}, replay.Drifted,
			replay.Difference{EventID: 6, History: "^timer 167h59m", Code: "^timer 168h59m"},
		},
		"a changed result": {
			edit{result: func(s *protocol.State) { delete(s.Wallets, "USD") }}, replay.Drifted,
			replay.Difference{EventID: 15, History: `^completed .*"USD"`, Code: `^completed .*"wallets":{"EUR":{[^}]*}}}$`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := replayEdited(t, c.change, "testdata/completed.json")

			assert.False(t, report.OK(false))
			result := report.Histories[0]
			require.Equal(t, c.status, result.Status)
			first := result.Divergence
			if c.status == replay.Drifted {
				first = &result.Drift[0]
			}
			assert.Equal(t, c.want.EventID, first.EventID)
			assert.Regexp(t, c.want.History, first.History)
			assert.Regexp(t, c.want.Code, first.Code)
		})
	}

	t.Run("nothing changed", func(t *testing.T) {
		t.Parallel()
		unchanged := edit{
			step: func(ctx workflow.Context, run runStep, name string, arg any) workflow.Future {
				return run(ctx, name, arg)
			},
			result: func(*protocol.State) {},
		}
		requirePassed(t, replayEdited(t, unchanged, "testdata/completed.json").Histories[0])
	})
}

func replayEdited(t *testing.T, change edit, path string) replay.Report {
	t.Helper()
	replayer := replay.Replayer{Register: workflows.Register, Interceptors: []interceptor.WorkerInterceptor{&editor{edit: change}}}
	report, err := replayer.Run(t.Context(), replay.Files(path))
	require.NoError(t, err)
	return report
}

func dropCompletion(ctx workflow.Context, run runStep, name string, arg any) workflow.Future {
	if name != string(protocol.CompleteOnboarding) {
		return run(ctx, name, arg)
	}
	future, settle := workflow.NewFuture(ctx)
	settle.SetValue(protocol.Answer[protocol.Completion, protocol.Progress]{Result: protocol.Progress{Status: domain.StatusCompleted}})
	return future
}

func completeBeforeOpening(ctx workflow.Context, run runStep, name string, arg any) workflow.Future {
	if wallet, ok := arg.(protocol.WalletRef); ok && wallet.Currency == "EUR" {
		id := domain.OnboardingID(workflow.GetInfo(ctx).WorkflowExecution.ID)
		run(ctx, string(protocol.CompleteOnboarding), protocol.Completion{OnboardingID: id})
	}
	if name == string(protocol.CompleteOnboarding) {
		return dropCompletion(ctx, run, name, arg)
	}
	return run(ctx, name, arg)
}

func swapCurrencies(ctx workflow.Context, run runStep, name string, arg any) workflow.Future {
	if wallet, ok := arg.(protocol.WalletRef); ok {
		wallet.Currency = map[domain.Currency]domain.Currency{"EUR": "USD", "USD": "EUR"}[wallet.Currency]
		arg = wallet
	}
	return run(ctx, name, arg)
}

type runStep func(ctx workflow.Context, name string, args ...any) workflow.Future

// edit is a change to what the workflow does.
type edit struct {
	// step replaces each call of a database step.
	step func(ctx workflow.Context, run runStep, name string, arg any) workflow.Future
	// delay is added to every timer.
	delay  time.Duration
	result func(*protocol.State)
}

// editor makes an edit from outside the workflow's code.
type editor struct {
	interceptor.WorkerInterceptorBase
	edit edit
}

func (e *editor) InterceptWorkflow(_ workflow.Context, next interceptor.WorkflowInboundInterceptor) interceptor.WorkflowInboundInterceptor {
	return &editedRun{interceptor.WorkflowInboundInterceptorBase{Next: next}, e.edit}
}

type editedRun struct {
	interceptor.WorkflowInboundInterceptorBase
	edit edit
}

func (r *editedRun) Init(next interceptor.WorkflowOutboundInterceptor) error {
	return r.Next.Init(&editedCalls{interceptor.WorkflowOutboundInterceptorBase{Next: next}, r.edit})
}

func (r *editedRun) ExecuteWorkflow(ctx workflow.Context, in *interceptor.ExecuteWorkflowInput) (any, error) {
	result, err := r.Next.ExecuteWorkflow(ctx, in)
	if err != nil || r.edit.result == nil {
		return result, err
	}
	encoded, err := json.Marshal(result)
	if err != nil {
		return nil, err
	}
	var state protocol.State
	if err := json.Unmarshal(encoded, &state); err != nil {
		return nil, err
	}
	r.edit.result(&state)
	return state, nil
}

type editedCalls struct {
	interceptor.WorkflowOutboundInterceptorBase
	edit edit
}

func (c *editedCalls) ExecuteLocalActivity(ctx workflow.Context, name string, args ...any) workflow.Future {
	if c.edit.step == nil {
		return c.Next.ExecuteLocalActivity(ctx, name, args...)
	}
	return c.edit.step(ctx, c.Next.ExecuteLocalActivity, name, args[0])
}

func (c *editedCalls) NewTimerWithOptions(ctx workflow.Context, d time.Duration, options workflow.TimerOptions) workflow.Future {
	return c.Next.NewTimerWithOptions(ctx, d+c.edit.delay, options)
}
