package app

import (
	"cmp"
	"context"
	"time"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/postgres"
)

// AddEndpoint has the account's events of these types, or of all, sent to a
// URL, and returns the endpoint with its secret. The URL is the business key: a
// repeat gets the same endpoint and secret, sets the filter, and makes the
// endpoint active again.
func (a *App) AddEndpoint(ctx context.Context, caller domain.Caller, address string, eventTypes []string) (e domain.Endpoint, created bool, err error) {
	url, urlErr := domain.ParseEndpointURL(address)
	events, eventsErr := domain.ParseEventTypes(eventTypes)
	if err := cmp.Or(caller.RequireOperator(), urlErr, eventsErr); err != nil {
		return e, false, err
	}
	wanted := domain.Endpoint{ID: domain.NewID[domain.EndpointID](), AccountID: caller.Account.ID, Events: events}
	if wanted.Sealed.Secret, err = a.secrets.Seal(domain.NewEndpointSecret(), string(wanted.ID)); err != nil {
		return e, false, err
	}
	err = a.db.InTx(ctx, func(ctx context.Context, q postgres.Queries) error {
		id, err := q.PutEndpoint(ctx, wanted, url)
		if err != nil {
			return err
		}
		if err := a.sealEndpointURL(ctx, id, url.Whole); err != nil {
			return err
		}
		if e, err = a.endpoint(ctx, caller, id); err != nil {
			return err
		}
		e.Secret, err = a.secrets.Open(e.Sealed.Secret, string(id))
		return err
	})
	return e, e.ID == wanted.ID, err
}

// Endpoints lists the caller's endpoints, oldest first.
func (a *App) Endpoints(ctx context.Context, caller domain.Caller) ([]domain.Endpoint, error) {
	if err := caller.RequireOperator(); err != nil {
		return nil, err
	}
	return a.db.On(ctx).Endpoints(ctx, caller.Account.ID)
}

// RemoveEndpoint ends an endpoint, and drops what it has not been sent. A repeat changes nothing.
func (a *App) RemoveEndpoint(ctx context.Context, caller domain.Caller, id domain.EndpointID) (domain.Endpoint, error) {
	e, err := a.endpoint(ctx, caller, id)
	if err != nil {
		return e, err
	}
	e.Status = domain.EndpointRemoved
	return e, a.db.InTx(ctx, func(ctx context.Context, q postgres.Queries) error { return q.RemoveEndpoint(ctx, id) })
}

// RotateEndpoint gives an endpoint a new secret and returns it. A repeat makes
// yet another, but the secret that the receiver has goes on signing for the overlap.
func (a *App) RotateEndpoint(ctx context.Context, caller domain.Caller, id domain.EndpointID, overlap time.Duration) (domain.Endpoint, error) {
	e, err := a.endpoint(ctx, caller, id)
	switch {
	case err != nil:
		return e, err
	case e.Status == domain.EndpointRemoved:
		return e, errEndpointRemoved(id)
	case overlap < 0 || overlap > domain.MaxOverlap:
		return e, domain.Errorf(domain.CodeInvalidRequest, "overlap must be between 0 and %.0fh", domain.MaxOverlap.Hours())
	}
	url, err := a.secrets.Open(e.Sealed.URL, string(id))
	if err != nil {
		return e, err
	}
	e.Secret = domain.NewEndpointSecret()
	sealed, err := a.secrets.Seal(e.Secret, string(id))
	if err != nil {
		return e, err
	}
	return e, a.db.InTx(ctx, func(ctx context.Context, q postgres.Queries) error {
		if err := q.RotateEndpointSecret(ctx, id, sealed, overlap); err != nil {
			return err
		}
		// Sealed anew, so that after the overlap nothing needs an older ONCEBOARD_SECRET_KEY.
		return a.sealEndpointURL(ctx, id, url)
	})
}

func (a *App) sealEndpointURL(ctx context.Context, id domain.EndpointID, url string) error {
	sealed, err := a.secrets.Seal(url, string(id))
	if err != nil {
		return err
	}
	return a.db.On(ctx).SetEndpointURL(ctx, id, sealed)
}

// endpoint reads one of an operator's endpoints, even a removed one.
func (a *App) endpoint(ctx context.Context, caller domain.Caller, id domain.EndpointID) (e domain.Endpoint, err error) {
	found := false
	if err = caller.RequireOperator(); err == nil && domain.ValidID(id) {
		e, found, err = a.db.On(ctx).Endpoint(ctx, caller.Account.ID, id)
	}
	if err == nil && !found {
		err = domain.Errorf(domain.CodeNotFound, "there is no such endpoint: see `onceboard endpoint list`")
	}
	return e, err
}

func errEndpointRemoved(id domain.EndpointID) error {
	return domain.Errorf(domain.CodeNotFound, "endpoint %s has been removed", id)
}
