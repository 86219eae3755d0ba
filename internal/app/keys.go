package app

import (
	"cmp"
	"context"

	"example.com/onceboard/internal/domain"
)

// Authenticate returns the caller whose API key has this secret. Nothing is
// cached, so a revocation holds from the next request on, in every process.
func (a *App) Authenticate(ctx context.Context, secret string) (domain.Caller, error) {
	return authenticated(a.db.On(ctx).CallerBySecret(ctx, domain.HashKeySecret(secret)))
}

// Reauthenticate is Authenticate for a session that has shown the secret
// before, and keeps only the key's id.
func (a *App) Reauthenticate(ctx context.Context, id domain.KeyID) (domain.Caller, error) {
	return authenticated(a.db.On(ctx).CallerByKey(ctx, id))
}

func authenticated(caller domain.Caller, found bool, err error) (domain.Caller, error) {
	if err == nil && !found {
		err = domain.Errorf(domain.CodeUnauthorized, "the API key is unknown or revoked: make one with `onceboard key create`")
	}
	return caller, err
}

// CreateKey makes an API key for the caller's account. A secret cannot be shown
// again, so a repeat makes a second key of the same name, which is also how a
// key is replaced without a stop.
func (a *App) CreateKey(ctx context.Context, caller domain.Caller, name string, role domain.Role) (domain.IssuedKey, error) {
	issued, err := domain.IssueKey(name, role, domain.Now())
	if err = cmp.Or(caller.RequireOperator(), err); err == nil {
		err = a.db.On(ctx).InsertKey(ctx, caller.Account.ID, issued.Key, domain.HashKeySecret(issued.Secret))
	}
	if err != nil {
		return domain.IssuedKey{}, err
	}
	return issued, nil
}

// Keys lists the account's keys, revoked ones too, oldest first.
func (a *App) Keys(ctx context.Context, caller domain.Caller, page domain.PageRequest) (domain.Page[domain.Key], error) {
	if err := cmp.Or(caller.RequireOperator(), domain.CheckPage[domain.KeyID](page)); err != nil {
		return domain.Page[domain.Key]{}, err
	}
	keys, err := a.db.On(ctx).ListKeys(ctx, caller.Account.ID, page)
	return domain.NewPage(page, keys, func(k domain.Key) domain.KeyID { return k.ID }), err
}

// RevokeKey stops a key from working, for good. A repeat changes nothing.
func (a *App) RevokeKey(ctx context.Context, caller domain.Caller, id domain.KeyID) (key domain.Key, err error) {
	if err := caller.RequireOperator(); err != nil {
		return key, err
	}
	found := false
	if domain.ValidID(id) {
		key, found, err = a.db.On(ctx).RevokeKey(ctx, caller.Account.ID, id, domain.Now())
	}
	if err == nil && !found {
		err = domain.Errorf(domain.CodeNotFound, "account %s has no key with that id: see `onceboard key list`", caller.Account.Name)
	}
	return key, err
}
