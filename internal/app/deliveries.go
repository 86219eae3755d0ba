package app

import (
	"cmp"
	"context"
	"time"

	"go.uber.org/zap"

	"example.com/onceboard/internal/domain"
)

// Deliveries lists the caller's webhook deliveries with their attempts, newest
// event first. An empty status matches all.
func (a *App) Deliveries(
	ctx context.Context, caller domain.Caller, status domain.DeliveryStatus, page domain.PageRequest,
) (domain.Page[domain.Delivery], error) {
	err := cmp.Or(caller.RequireOperator(), domain.CheckPage[domain.DeliveryID](page))
	if status != "" {
		err = cmp.Or(err, status.Check())
	}
	if err != nil {
		return domain.Page[domain.Delivery]{}, err
	}
	found, err := a.db.On(ctx).ListDeliveries(ctx, caller.Account.ID, status, page)
	return domain.NewPage(page, found, func(d domain.Delivery) domain.DeliveryID { return d.ID }), err
}

// Delivery reads one of the caller's deliveries.
func (a *App) Delivery(ctx context.Context, caller domain.Caller, id domain.DeliveryID) (d domain.Delivery, err error) {
	found := false
	if err = caller.RequireOperator(); err == nil && domain.ValidID(id) {
		d, found, err = a.db.On(ctx).Delivery(ctx, caller.Account.ID, id)
	}
	if err == nil && !found {
		err = domain.Errorf(domain.CodeNotFound, "there is no such delivery")
	}
	return d, err
}

// ClaimDeliveries leases what is due to a sender: for each endpoint up to limit,
// less what the sender is busy with. A delivery whose secrets this process cannot
// open costs no attempt, and is due again when its lease ends.
func (a *App) ClaimDeliveries(ctx context.Context, busy map[domain.EndpointID]int, limit int, lease time.Duration) ([]domain.Dispatch, error) {
	claimed, err := a.db.On(ctx).ClaimDeliveries(ctx, busy, limit, lease)
	var ready []domain.Dispatch
	for _, d := range claimed {
		if err := a.openDispatch(&d); err != nil {
			a.log.Warn("cannot sign a webhook", zap.String("endpoint_id", string(d.EndpointID)), zap.String("cause", domain.SafeCause(err)))
			continue
		}
		ready = append(ready, d)
	}
	return ready, err
}

func (a *App) openDispatch(d *domain.Dispatch) (err error) {
	if d.URL, err = a.secrets.Open(d.Sealed.URL, string(d.EndpointID)); err != nil {
		return err
	}
	for _, sealed := range append([][]byte{d.Sealed.Secret}, d.Sealed.OldSecrets...) {
		secret, err := a.secrets.Open(sealed, string(d.EndpointID))
		if err != nil {
			return err
		}
		d.Secrets = append(d.Secrets, secret)
	}
	return nil
}

// RecordAttempt stores an attempt and what follows from it. The endpoint comes
// first and on its own: a sender that dies in between only repeats a request.
func (a *App) RecordAttempt(ctx context.Context, d domain.Dispatch, attempt domain.Attempt, sequel domain.Sequel) (err error) {
	q := a.db.On(ctx)
	switch {
	case sequel.Disable:
		err = q.DisableEndpoint(ctx, d.EndpointID)
	case sequel.Pause > 0:
		err = q.PauseEndpoint(ctx, d.EndpointID, sequel.Pause)
	}
	if err != nil {
		return err
	}
	return q.InsertAttempt(ctx, d, attempt, sequel)
}

// PurgeDeliveries forgets, in batches, the deliveries that are past their
// retention. Their events stay, and can still be sent again.
func (a *App) PurgeDeliveries(ctx context.Context) error {
	const batch = 1000
	for {
		deleted, err := a.db.On(ctx).DeleteDeliveriesBefore(ctx, domain.Now().Add(-domain.DeliveryRetention), batch)
		if err != nil || deleted < batch {
			return err
		}
	}
}
