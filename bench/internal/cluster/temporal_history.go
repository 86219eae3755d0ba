package cluster

import (
	"context"
	"fmt"
	"time"

	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/history/v1"
	"go.temporal.io/api/workflowservice/v1"
)

// Histories reads the latest run of each workflow. It fails for one that is longer than a page.
func (t *Temporal) Histories(ctx context.Context, namespace string, ids []string) (histories []*history.History, err error) {
	err = t.call(func(service workflowservice.WorkflowServiceClient) error {
		for _, id := range ids {
			page, err := service.GetWorkflowExecutionHistory(ctx, &workflowservice.GetWorkflowExecutionHistoryRequest{
				Namespace: namespace, Execution: &common.WorkflowExecution{WorkflowId: id},
			})
			if err != nil {
				return fmt.Errorf("read the history of %s: %w", id, err)
			}
			if len(page.GetNextPageToken()) > 0 {
				return fmt.Errorf("the history of %s is longer than a page", id)
			}
			histories = append(histories, page.GetHistory())
		}
		return nil
	})
	return histories, err
}

const restPoll = 100 * time.Millisecond

// AwaitRest returns once each workflow has been seen with no task or activity pending.
func (t *Temporal) AwaitRest(ctx context.Context, namespace string, ids []string) error {
	return t.call(func(service workflowservice.WorkflowServiceClient) error {
		for len(ids) > 0 {
			described, err := service.DescribeWorkflowExecution(ctx, &workflowservice.DescribeWorkflowExecutionRequest{
				Namespace: namespace, Execution: &common.WorkflowExecution{WorkflowId: ids[0]},
			})
			switch {
			case err != nil:
				return fmt.Errorf("wait for %s to come to rest: %w", ids[0], err)
			case described.GetPendingWorkflowTask() == nil && len(described.GetPendingActivities()) == 0:
				ids = ids[1:]
			default:
				time.Sleep(restPoll)
			}
		}
		return nil
	})
}
