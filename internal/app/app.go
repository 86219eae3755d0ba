// Package app holds the use cases. Each owns its transaction and what follows
// the commit, and each says what a repeat does.
//
// A use case that takes a domain.Caller is asked for from outside, and sees
// only that caller's account. One that takes bare ids is a workflow's step.
package app

import (
	"context"
	"sync"

	"go.uber.org/zap"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/postgres"
	"example.com/onceboard/internal/provider"
	"example.com/onceboard/internal/secret"
)

// Outbox carries messages to Temporal.
type Outbox interface {
	// Send stores the messages in the context's transaction, and tries them once it has committed.
	Send(ctx context.Context, messages []domain.Message) error
}

// Workflows asks Temporal about workflows.
type Workflows interface {
	// NotRunning returns those of the workflows that have closed or never started.
	NotRunning(ctx context.Context, ids []string) ([]string, error)
	// Inspect says what a workflow is doing.
	Inspect(ctx context.Context, id string) (domain.Run, error)
}

// Dependencies are what the use cases run on.
type Dependencies struct {
	DB        *postgres.DB
	Outbox    Outbox
	Workflows Workflows
	// Adapters makes the adapter of each kind of provider.
	Adapters map[domain.ProviderKind]func(provider.Config) provider.Adapter
	Secrets  secret.Box
	Log      *zap.Logger
}

// App runs the use cases. It is safe for simultaneous use.
type App struct {
	db        *postgres.DB
	outbox    Outbox
	workflows Workflows
	makers    map[domain.ProviderKind]func(provider.Config) provider.Adapter
	secrets   secret.Box
	log       *zap.Logger

	adapters sync.Map // domain.ProviderID → madeAdapter
	repeats  repeatCounts
}

// New makes an App.
func New(deps Dependencies) *App {
	return &App{
		db: deps.DB, outbox: deps.Outbox, workflows: deps.Workflows,
		makers: deps.Adapters, secrets: deps.Secrets, log: deps.Log,
	}
}

// Ready reports whether requests can be accepted. That takes PostgreSQL alone:
// the outbox keeps what Temporal is not there to hear.
func (a *App) Ready(ctx context.Context) error { return a.db.Ping(ctx) }
