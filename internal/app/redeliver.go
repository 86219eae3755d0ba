package app

import (
	"context"
	"time"

	"example.com/onceboard/internal/domain"
)

const redeliveryBatch = 2000

// Redeliver sends a delivery again. seenAttempts is how many attempts it had
// when the operator looked at it. That makes a double click harmless: the second
// finds the delivery due already, on its way, or with an attempt more.
func (a *App) Redeliver(ctx context.Context, caller domain.Caller, id domain.DeliveryID, seenAttempts int) (domain.Delivery, error) {
	d, err := a.Delivery(ctx, caller, id)
	if err != nil {
		return d, err
	}
	if err := requireActive(d.EndpointID, d.EndpointStatus); err != nil {
		return d, err
	}
	q := a.db.On(ctx)
	due, err := q.RedeliverAfter(ctx, id, seenAttempts)
	if due {
		err = q.ResumeEndpoint(ctx, d.EndpointID)
	}
	if err != nil {
		return d, err
	}
	return a.Delivery(ctx, caller, id)
}

// RedeliverEvent sends an event to every active endpoint that takes its type,
// and returns how many deliveries that made due. A repeat adds nothing to one
// that has yet to go out.
func (a *App) RedeliverEvent(ctx context.Context, caller domain.Caller, id domain.EventID, failedOnly bool) (due int, err error) {
	q := a.db.On(ctx)
	found := false
	if err = caller.RequireOperator(); err == nil && domain.ValidID(id) {
		found, err = q.EventExists(ctx, caller.Account.ID, id)
	}
	switch {
	case err != nil:
		return 0, err
	case !found:
		return 0, domain.Errorf(domain.CodeNotFound, "there is no such event")
	}
	return q.RedeliverEvents(ctx, []domain.EventID{id}, "", failedOnly)
}

// RedeliverTo is RedeliverEvent for one endpoint and a range of events,
// including those that it was never sent.
func (a *App) RedeliverTo(ctx context.Context, caller domain.Caller, id domain.EndpointID, which domain.Redelivery) (due int, err error) {
	endpoint, err := a.endpoint(ctx, caller, id)
	if err != nil {
		return 0, err
	}
	if err := requireActive(id, endpoint.Status); err != nil {
		return 0, err
	}
	if which.Until.IsZero() {
		which.Until = domain.Now().Add(time.Millisecond) // ids tell time to the millisecond
	}
	if !which.Since.Before(which.Until) {
		return 0, domain.Errorf(domain.CodeInvalidRequest, "since must be in the past, and before until")
	}
	q := a.db.On(ctx)
	after, before := domain.FirstIDAt[domain.EventID](which.Since), domain.FirstIDAt[domain.EventID](which.Until)
	for {
		var events []domain.EventID
		if which.FailedOnly {
			events, err = q.FailedEventIDs(ctx, endpoint, after, before, redeliveryBatch)
		} else {
			events, err = q.EventIDs(ctx, caller.Account.ID, after, before, redeliveryBatch)
		}
		if err != nil {
			return due, err
		}
		if len(events) == 0 {
			return due, q.ResumeEndpoint(ctx, id)
		}
		count, err := q.RedeliverEvents(ctx, events, id, which.FailedOnly)
		if err != nil {
			return due, err
		}
		due, after = due+count, events[len(events)-1]
	}
}

func requireActive(id domain.EndpointID, status domain.EndpointStatus) error {
	switch status {
	case domain.EndpointRemoved:
		return errEndpointRemoved(id)
	case domain.EndpointDisabled:
		return domain.Errorf(domain.CodeInvalidRequest,
			"endpoint %s is disabled, as it answered 410: enable it with `onceboard endpoint add` and its URL", id)
	default:
		return nil
	}
}
