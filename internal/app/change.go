package app

import (
	"context"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/postgres"
)

// change is one transaction, and the events and messages that commit with it.
type change struct {
	postgres.Queries
	events   []domain.Event
	messages []domain.Message
	// quiet keeps the events from being sent as webhooks.
	quiet bool
}

// inChange runs work in a transaction, and writes the events and messages that
// it has gathered, one statement for each kind, before committing.
func (a *App) inChange(ctx context.Context, work func(ctx context.Context, c *change) error) error {
	return a.db.InTx(ctx, func(ctx context.Context, q postgres.Queries) error {
		c := change{Queries: q}
		if err := work(ctx, &c); err != nil {
			return err
		}
		if len(c.events) > 0 {
			if err := q.InsertEvents(ctx, c.events, c.quiet); err != nil {
				return err
			}
		}
		if len(c.messages) > 0 {
			return a.outbox.Send(ctx, c.messages)
		}
		return nil
	})
}

func (c *change) record(event domain.Event) { c.events = append(c.events, event) }

func (c *change) send(message domain.Message) { c.messages = append(c.messages, message) }

// find opens a finding, unless it is nil or has been opened before.
func (c *change) find(ctx context.Context, finding *domain.Finding) error {
	if finding == nil {
		return nil
	}
	inserted, err := c.InsertFinding(ctx, *finding)
	if inserted {
		c.record(finding.OpenedEvent(domain.System()))
	}
	return err
}
