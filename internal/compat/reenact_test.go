package compat

import (
	"context"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"
	commandpb "go.temporal.io/api/command/v1"
	commonpb "go.temporal.io/api/common/v1"
	"go.temporal.io/api/enums/v1"
	historypb "go.temporal.io/api/history/v1"
	"go.temporal.io/api/proxy"
	taskqueuepb "go.temporal.io/api/taskqueue/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"google.golang.org/protobuf/types/known/durationpb"

	"example.com/onceboard/internal/replay"
	"example.com/onceboard/internal/service/servicetest"
)

// reenactment brings a recorded history back to life. A server cannot be handed
// a history, so this plays the released worker: it answers each task with what
// that worker answered. None of this version's workflow code takes part.
type reenactment struct {
	t      *testing.T
	ctx    context.Context
	server workflowservice.WorkflowServiceClient
	events []*historypb.HistoryEvent
	run    *commonpb.WorkflowExecution
	// The tokens of the tasks in hand. Activities' are by the event that scheduled them.
	task       []byte
	activities map[int64][]byte
}

var queue = &taskqueuepb.TaskQueue{Name: taskQueue}

// reenact leaves the histories' workflows running on the site's server, and returns their runs.
func (s *site) reenact(histories []*historypb.History, by shift) (runs []*commonpb.WorkflowExecution) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), servicetest.Patience)
	defer cancel()
	// A history's last answer can leave a task on the queue, where the next
	// history's poll would meet it. So all the last answers come last.
	var endings []func()
	for _, history := range histories {
		require.NoError(s.t, proxy.VisitPayloads(ctx, history, proxy.VisitPayloadsOptions{
			Visitor: func(_ *proxy.VisitPayloadsContext, payloads []*commonpb.Payload) ([]*commonpb.Payload, error) {
				for _, payload := range payloads {
					payload.Data = by.apply(payload.GetData())
				}
				return payloads, nil
			},
		}))
		r := &reenactment{t: s.t, ctx: ctx, server: s.temporal.WorkflowService(), events: history.GetEvents(), activities: map[int64][]byte{}}
		last := 0
		for i, event := range r.events {
			if event.GetEventType() == enums.EVENT_TYPE_WORKFLOW_TASK_COMPLETED {
				last = i
			}
		}
		r.play(0, last)
		endings = append(endings, func() {
			r.play(last, len(r.events))
			made, err := replay.Fetch(ctx, s.temporal, r.run.GetWorkflowId(), r.run.GetRunId())
			require.NoError(s.t, err)
			require.Equal(s.t, outline(history), outline(made), "the history of %s", r.run.GetWorkflowId())
			runs = append(runs, r.run)
		})
	}
	for _, end := range endings {
		end()
	}
	return runs
}

// outline leaves out when tasks were scheduled, which no workflow can see.
func outline(history *historypb.History) (kinds []string) {
	for _, event := range history.GetEvents() {
		if kind := event.GetEventType(); kind != enums.EVENT_TYPE_WORKFLOW_TASK_SCHEDULED && kind != enums.EVENT_TYPE_WORKFLOW_TASK_TIMED_OUT {
			kinds = append(kinds, kind.String())
		}
	}
	return kinds
}

func (r *reenactment) play(from, to int) {
	for i := from; i < to; i++ {
		var err error
		switch event := r.events[i]; event.GetEventType() {
		case enums.EVENT_TYPE_WORKFLOW_EXECUTION_STARTED:
			r.start(event.GetWorkflowExecutionStartedEventAttributes())
		case enums.EVENT_TYPE_WORKFLOW_EXECUTION_SIGNALED:
			signal := event.GetWorkflowExecutionSignaledEventAttributes()
			_, err = r.server.SignalWorkflowExecution(r.ctx, &workflowservice.SignalWorkflowExecutionRequest{
				Namespace: client.DefaultNamespace, WorkflowExecution: r.run, SignalName: signal.GetSignalName(), Input: signal.GetInput(),
			})
		case enums.EVENT_TYPE_WORKFLOW_TASK_STARTED:
			task, err := r.server.PollWorkflowTaskQueue(r.ctx, &workflowservice.PollWorkflowTaskQueueRequest{Namespace: client.DefaultNamespace, TaskQueue: queue})
			require.NoError(r.t, err)
			require.Equal(r.t, r.run.GetRunId(), task.GetWorkflowExecution().GetRunId())
			r.task = task.GetTaskToken()
		case enums.EVENT_TYPE_WORKFLOW_TASK_COMPLETED:
			_, err = r.server.RespondWorkflowTaskCompleted(r.ctx, &workflowservice.RespondWorkflowTaskCompletedRequest{
				Namespace: client.DefaultNamespace, TaskToken: r.task, Commands: commands(r.events[i+1:]),
				SdkMetadata: event.GetWorkflowTaskCompletedEventAttributes().GetSdkMetadata(),
			})
		case enums.EVENT_TYPE_ACTIVITY_TASK_STARTED:
			task, err := r.server.PollActivityTaskQueue(r.ctx, &workflowservice.PollActivityTaskQueueRequest{Namespace: client.DefaultNamespace, TaskQueue: queue})
			require.NoError(r.t, err)
			require.Equal(r.t, r.run.GetRunId(), task.GetWorkflowExecution().GetRunId())
			r.activities[event.GetActivityTaskStartedEventAttributes().GetScheduledEventId()] = task.GetTaskToken()
		case enums.EVENT_TYPE_ACTIVITY_TASK_COMPLETED:
			done := event.GetActivityTaskCompletedEventAttributes()
			_, err = r.server.RespondActivityTaskCompleted(r.ctx, &workflowservice.RespondActivityTaskCompletedRequest{
				Namespace: client.DefaultNamespace, TaskToken: r.activities[done.GetScheduledEventId()], Result: done.GetResult(),
			})
		default: // the server writes it, or else the outlines will differ
		}
		require.NoError(r.t, err)
	}
}

func (r *reenactment) start(started *historypb.WorkflowExecutionStartedEventAttributes) {
	run, err := r.server.StartWorkflowExecution(r.ctx, &workflowservice.StartWorkflowExecutionRequest{
		Namespace: client.DefaultNamespace, RequestId: uuid.NewString(), TaskQueue: queue,
		WorkflowId: started.GetWorkflowId(), WorkflowType: started.GetWorkflowType(), Input: started.GetInput(), Header: started.GetHeader(),
		// The last task is held while the other histories are played.
		WorkflowTaskTimeout: durationpb.New(servicetest.Patience),
	})
	require.NoError(r.t, err)
	r.run = &commonpb.WorkflowExecution{WorkflowId: started.GetWorkflowId(), RunId: run.GetRunId()}
}

// commands gives those that made the events after a workflow task.
func commands(events []*historypb.HistoryEvent) (made []*commandpb.Command) {
	for _, event := range events {
		c := &commandpb.Command{UserMetadata: event.GetUserMetadata()}
		switch event.GetEventType() {
		case enums.EVENT_TYPE_MARKER_RECORDED:
			marker := event.GetMarkerRecordedEventAttributes()
			c.CommandType = enums.COMMAND_TYPE_RECORD_MARKER
			c.Attributes = &commandpb.Command_RecordMarkerCommandAttributes{RecordMarkerCommandAttributes: &commandpb.RecordMarkerCommandAttributes{
				MarkerName: marker.GetMarkerName(), Details: marker.GetDetails(), Header: marker.GetHeader(), Failure: marker.GetFailure(),
			}}
		case enums.EVENT_TYPE_TIMER_STARTED:
			timer := event.GetTimerStartedEventAttributes()
			c.CommandType = enums.COMMAND_TYPE_START_TIMER
			c.Attributes = &commandpb.Command_StartTimerCommandAttributes{StartTimerCommandAttributes: &commandpb.StartTimerCommandAttributes{
				TimerId: timer.GetTimerId(), StartToFireTimeout: timer.GetStartToFireTimeout(),
			}}
		case enums.EVENT_TYPE_TIMER_CANCELED:
			c.CommandType = enums.COMMAND_TYPE_CANCEL_TIMER
			c.Attributes = &commandpb.Command_CancelTimerCommandAttributes{CancelTimerCommandAttributes: &commandpb.CancelTimerCommandAttributes{
				TimerId: event.GetTimerCanceledEventAttributes().GetTimerId(),
			}}
		case enums.EVENT_TYPE_ACTIVITY_TASK_SCHEDULED:
			step := event.GetActivityTaskScheduledEventAttributes()
			c.CommandType = enums.COMMAND_TYPE_SCHEDULE_ACTIVITY_TASK
			c.Attributes = &commandpb.Command_ScheduleActivityTaskCommandAttributes{ScheduleActivityTaskCommandAttributes: &commandpb.ScheduleActivityTaskCommandAttributes{
				ActivityId: step.GetActivityId(), ActivityType: step.GetActivityType(), TaskQueue: queue, Header: step.GetHeader(),
				Input: step.GetInput(), StartToCloseTimeout: step.GetStartToCloseTimeout(), RetryPolicy: step.GetRetryPolicy(),
			}}
		default:
			return made
		}
		made = append(made, c)
	}
	return made
}
