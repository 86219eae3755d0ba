package replay_test

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"

	"example.com/onceboard/internal/replay"
	"example.com/onceboard/internal/testkit"
)

// smallPages makes a few workflows fill several pages.
type smallPages struct{ client.Client }

func (c smallPages) ListWorkflow(ctx context.Context, request *workflowservice.ListWorkflowExecutionsRequest) (*workflowservice.ListWorkflowExecutionsResponse, error) {
	request.PageSize = 2
	return c.Client.ListWorkflow(ctx, request)
}

func TestQuery_ReplaysAndExportsEveryPage(t *testing.T) {
	t.Parallel()
	server, queue := serve(t, sample)
	ids := []string{"plain", "../up", ".hidden", "a b/c", `c:\x`}
	for _, id := range ids {
		_, err := server.ExecuteWorkflow(t.Context(), client.StartWorkflowOptions{ID: id + queue, TaskQueue: queue}, "Sample")
		require.NoError(t, err)
	}
	filter := "TaskQueue = '" + queue + "' AND ExecutionStatus = 'Completed'"
	require.Eventually(t, func() bool {
		count, err := server.CountWorkflow(t.Context(), &workflowservice.CountWorkflowExecutionsRequest{Query: filter})
		return err == nil && int(count.GetCount()) == len(ids)
	}, time.Minute, 50*time.Millisecond)

	report, err := replay.Replayer{Register: sample.register}.Run(t.Context(), replay.Query(smallPages{server}, filter))
	require.NoError(t, err)
	assert.Equal(t, len(ids), report.Passed)

	dir := t.TempDir()
	for range 2 {
		paths, err := replay.Export(t.Context(), smallPages{server}, filter, dir, nil)
		require.NoError(t, err)
		assert.Len(t, paths, len(ids))
	}
	saved, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, saved, len(ids))
	assert.Equal(t, len(ids), replayFiles(t, dir).Passed)
}

func TestQuery_NoMatchIsNotOKAndABadOneIsAnError(t *testing.T) {
	t.Parallel()
	server, replayer := testkit.Temporal(t), replay.Replayer{Register: sample.register}

	report, err := replayer.Run(t.Context(), replay.Query(server, "WorkflowId = 'nobody'"))
	require.NoError(t, err)
	assert.False(t, report.OK(true))

	_, err = replayer.Run(t.Context(), replay.Query(server, "Colour = 'red'"))
	assert.ErrorContains(t, err, "Colour")
}
