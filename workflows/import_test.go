package workflows_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/testsuite"
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/protocol"
	"example.com/onceboard/workflows"
)

// runImport runs the Import workflow on a step that, at its nth call, reports more(n).
func runImport(more func(env *testsuite.TestWorkflowEnvironment, n int) bool) (steps int, err error) {
	type answer = protocol.Answer[protocol.ImportRef, protocol.ImportProgress]
	env := new(testsuite.WorkflowTestSuite).NewTestWorkflowEnvironment()
	workflows.Register(env)
	env.RegisterActivityWithOptions(func(context.Context, protocol.ImportRef) (answer, error) {
		steps++
		return answer{Result: protocol.ImportProgress{More: more(env, steps)}}, nil
	}, activity.RegisterOptions{Name: string(protocol.CompleteImport)})
	env.ExecuteWorkflow(string(domain.WorkflowImport), protocol.Input{ID: "imp_1"})
	return steps, env.GetWorkflowError()
}

func TestImport_BatchThatComesDuringTheLastStepIsNotMissed(t *testing.T) {
	t.Parallel()
	steps, err := runImport(func(env *testsuite.TestWorkflowEnvironment, n int) bool {
		if n == 1 {
			env.SignalWorkflow(protocol.SignalWake, nil)
		}
		return false
	})
	assert.NoError(t, err)
	assert.Equal(t, 2, steps)
}

func TestImport_LongFileContinuesAsNew(t *testing.T) {
	t.Parallel()
	steps, err := runImport(func(*testsuite.TestWorkflowEnvironment, int) bool { return true })
	assert.True(t, workflow.IsContinueAsNewError(err), err)
	assert.Equal(t, 50, steps)
}
