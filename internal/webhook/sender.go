// Package webhook sends events to the applications' endpoints, as Standard
// Webhooks specifies.
package webhook

import (
	"context"
	"net/http"
	"sync"
	"time"

	"go.uber.org/zap"

	"example.com/onceboard/internal/domain"
)

const (
	pollInterval = 250 * time.Millisecond
	// gather lets requests that end close together share the next claim.
	gather = 5 * time.Millisecond
	// perEndpoint is how many requests one sender has open at one endpoint.
	// Endpoints share no limit, so none can use up another's.
	perEndpoint = 16
	// A lease outlasts a request and the recording of it.
	requestTimeout = 15 * time.Second
	storeTimeout   = 5 * time.Second
	lease          = requestTimeout + 2*storeTimeout
	// stopGrace is how long open requests get once the sender is told to stop.
	stopGrace = 3 * time.Second
)

// Queue holds the deliveries.
type Queue interface {
	ClaimDeliveries(ctx context.Context, busy map[domain.EndpointID]int, limit int, lease time.Duration) ([]domain.Dispatch, error)
	RecordAttempt(ctx context.Context, d domain.Dispatch, attempt domain.Attempt, sequel domain.Sequel) error
}

// Sender works off a Queue. Any number can share one: each leases what it
// sends, and what a dead one held falls due again when the lease ends.
type Sender struct {
	queue  Queue
	client *http.Client
	log    *zap.Logger
	lanes  lanes
}

// NewSender makes a Sender.
func NewSender(queue Queue, log *zap.Logger) *Sender {
	return &Sender{queue: queue, client: newClient(), log: log, lanes: newLanes()}
}

// Start sends until stop is called, which lets open requests finish.
func (s *Sender) Start() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { s.run(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
}

func (s *Sender) run(ctx context.Context) {
	requests, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	var open sync.WaitGroup
	failing := false
	for ctx.Err() == nil {
		claimed, err := s.claim(ctx)
		if err != nil && !failing {
			s.log.Warn("cannot read the webhooks that are due", zap.String("cause", domain.SafeCause(err)))
		}
		failing = err != nil
		for _, d := range claimed {
			s.lanes.enter(d.EndpointID)
			open.Go(func() {
				defer s.lanes.leave(d.EndpointID)
				s.deliver(requests, d)
			})
		}
		select {
		case <-ctx.Done():
		case <-time.After(pollInterval):
		case <-s.lanes.freed:
			time.Sleep(gather)
		}
	}
	defer time.AfterFunc(stopGrace, abandon).Stop()
	open.Wait()
	s.client.CloseIdleConnections()
}

// claim is not cut short by a stop, which could leave leases that nobody works on.
func (s *Sender) claim(ctx context.Context) ([]domain.Dispatch, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
	defer cancel()
	return s.queue.ClaimDeliveries(ctx, s.lanes.busy(), perEndpoint, lease)
}

func (s *Sender) deliver(ctx context.Context, d domain.Dispatch) {
	attempt, retryAfter := post(ctx, s.client, d)
	if attempt.StatusCode == 0 && ctx.Err() != nil {
		return // our stop is not the receiver's failure: the lease runs out
	}
	sequel := sequelOf(attempt.StatusCode, retryAfter, d.Failures)
	log := s.log.WithLazy(zap.String("endpoint_id", string(d.EndpointID)), zap.String("event_id", string(d.Event.ID)))
	if domain.ValidID(domain.OnboardingID(d.Event.SubjectID)) {
		log = log.WithLazy(zap.String(domain.WorkflowOnboarding.LogKey(), d.Event.SubjectID))
	}
	if sequel.Status != domain.DeliveryDelivered {
		log.Warn("a webhook was not accepted", zap.Int("status_code", attempt.StatusCode), zap.String("cause", attempt.Error),
			zap.String("delivery", string(sequel.Status)), zap.Bool("endpoint_disabled", sequel.Disable))
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
	defer cancel()
	if err := s.queue.RecordAttempt(ctx, d, attempt, sequel); err != nil {
		log.Warn("cannot record a webhook's attempt, so it will be sent again", zap.String("cause", domain.SafeCause(err)))
	}
}
