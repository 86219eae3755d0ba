package app

import (
	"cmp"
	"context"

	"example.com/onceboard/internal/domain"
)

// CreateAccount makes an account, with the provider manual. A repeat returns
// the account of that name.
func (a *App) CreateAccount(ctx context.Context, name string) (domain.Account, error) {
	if err := domain.CheckRequiredLine("account", name, domain.MaxName); err != nil {
		return domain.Account{}, err
	}
	q := a.db.On(ctx)
	account := domain.Account{ID: domain.NewID[domain.AccountID](), Name: name, CreatedAt: domain.Now()}
	if err := q.InsertAccount(ctx, account, domain.NewID[domain.ProviderID]()); err != nil {
		return domain.Account{}, err
	}
	account, _, err := q.AccountByName(ctx, name)
	return account, err
}

// User returns the caller for someone at the command line. Whoever can reach
// the database is an operator of every account.
func (a *App) User(ctx context.Context, accountName, userName string) (domain.Caller, error) {
	err := cmp.Or(
		domain.CheckRequiredLine("account", accountName, domain.MaxName),
		domain.CheckRequiredLine("actor", userName, domain.MaxName))
	if err != nil {
		return domain.Caller{}, err
	}
	account, found, err := a.db.On(ctx).AccountByName(ctx, accountName)
	if err == nil && !found {
		err = domain.Errorf(domain.CodeNotFound, "there is no account %q: make it with `onceboard account create`", accountName)
	}
	return domain.Caller{Account: account, Actor: domain.Actor{Type: domain.ActorUser, Name: userName}, Role: domain.RoleOperator}, err
}
