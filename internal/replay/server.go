package replay

import (
	"context"
	"fmt"

	commonpb "go.temporal.io/api/common/v1"
	enumspb "go.temporal.io/api/enums/v1"
	historypb "go.temporal.io/api/history/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
)

const listPageSize = 100

// Fetch returns a run's history as it stands. An empty runID means the latest run.
func Fetch(ctx context.Context, c client.Client, workflowID, runID string) (*historypb.History, error) {
	history := &historypb.History{}
	events := c.GetWorkflowHistory(ctx, workflowID, runID, false, enumspb.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT)
	for events.HasNext() {
		event, err := events.Next()
		if err != nil {
			return nil, fmt.Errorf("fetch the history of %s: %w", workflowID, err)
		}
		history.Events = append(history.Events, event)
	}
	return history, nil
}

// Query is the runs that match a visibility query, such as
// "ExecutionStatus = 'Running'". They are listed a page at a time.
func Query(c client.Client, filter string) Source {
	return query{client: c, filter: filter}
}

type query struct {
	client client.Client
	filter string
}

func (q query) count(ctx context.Context) (int, error) {
	answer, err := q.client.CountWorkflow(ctx, &workflowservice.CountWorkflowExecutionsRequest{Query: q.filter})
	if err != nil {
		return 0, fmt.Errorf("count the workflows that match %q: %w", q.filter, err)
	}
	return int(answer.GetCount()), nil
}

func (q query) each(ctx context.Context, visit func(entry) error) error {
	return q.runs(ctx, func(run *commonpb.WorkflowExecution) error {
		return visit(entry{
			name: run.GetWorkflowId() + "/" + run.GetRunId(),
			load: func(ctx context.Context) (*historypb.History, error) {
				return Fetch(ctx, q.client, run.GetWorkflowId(), run.GetRunId())
			},
		})
	})
}

// runs visits each matching run once. The server sorts by closing time, so it
// lists a run twice if that closes between two pages.
func (q query) runs(ctx context.Context, visit func(*commonpb.WorkflowExecution) error) error {
	seen := map[string]bool{}
	request := &workflowservice.ListWorkflowExecutionsRequest{Query: q.filter, PageSize: listPageSize}
	for {
		page, err := q.client.ListWorkflow(ctx, request)
		if err != nil {
			return fmt.Errorf("list the workflows that match %q: %w", q.filter, err)
		}
		for _, info := range page.GetExecutions() {
			run := info.GetExecution()
			if seen[run.GetRunId()] {
				continue
			}
			seen[run.GetRunId()] = true
			if err := visit(run); err != nil {
				return err
			}
		}
		if request.NextPageToken = page.GetNextPageToken(); len(request.NextPageToken) == 0 {
			return nil
		}
	}
}
