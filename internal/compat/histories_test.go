package compat

import (
	"bytes"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	historypb "go.temporal.io/api/history/v1"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/internal/protocol"
	"example.com/onceboard/internal/replay"
	"example.com/onceboard/workflows"
)

func (r release) histories(t *testing.T) (histories []*historypb.History) {
	t.Helper()
	paths, err := filepath.Glob(r.path(historiesDir + "/*.json"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		history, err := replay.Read(bytes.NewReader(r.read(t, historiesDir+"/"+filepath.Base(path))))
		require.NoError(t, err)
		histories = append(histories, history)
	}
	return histories
}

func (r release) replay(t *testing.T, register func(worker.WorkflowRegistry)) replay.Report {
	t.Helper()
	report, err := replay.Replayer{Register: register}.Run(t.Context(), replay.Files(r.path(historiesDir)))
	require.NoError(t, err)
	return report
}

func TestHistories_ReplayWithNoDrift(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		report := r.replay(t, workflows.Register)
		require.True(t, report.OK(false), "%s", encode(t, report))
	})
}

// prefixed registers the Deposit workflow with something done before it.
type prefixed struct {
	worker.WorkflowRegistry
	first func(workflow.Context) error
}

func (p prefixed) RegisterWorkflowWithOptions(run any, options workflow.RegisterOptions) {
	if deposit, is := run.(func(workflow.Context, protocol.Input) (protocol.DepositState, error)); is {
		run = func(ctx workflow.Context, in protocol.Input) (protocol.DepositState, error) {
			if err := p.first(ctx); err != nil {
				return protocol.DepositState{}, err
			}
			return deposit(ctx, in)
		}
	}
	p.WorkflowRegistry.RegisterWorkflowWithOptions(run, options)
}

func TestHistories_CatchANewStepUnlessItIsVersioned(t *testing.T) {
	t.Parallel()
	with := func(first func(workflow.Context) error) replay.Report {
		return release("testdata/v1.0.0").replay(t, func(r worker.WorkflowRegistry) { workflows.Register(prefixed{r, first}) })
	}
	require.Equal(t, 1, with(func(ctx workflow.Context) error { return workflow.Sleep(ctx, time.Second) }).Diverged)
	require.True(t, with(func(ctx workflow.Context) error {
		if workflow.GetVersion(ctx, "pause", workflow.DefaultVersion, 1) == workflow.DefaultVersion {
			return nil
		}
		return workflow.Sleep(ctx, time.Second)
	}).OK(false))
}
