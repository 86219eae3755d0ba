package app

import (
	"context"

	"example.com/onceboard/internal/domain"
)

// A refund or a dispute names only the provider's payment, and may arrive before
// we have stored that id. The transactions that store the one and the other
// both lock the id and then look, so whichever is second opens the finding.

// applyReversal opens the findings, if the payment is known, and returns its deposit's id.
func (c *change) applyReversal(ctx context.Context, provider domain.ProviderID, report domain.ReversalReport) (string, error) {
	if err := c.LockPayment(ctx, provider, report.PaymentID); err != nil {
		return "", err
	}
	d, found, err := c.DepositByPayment(ctx, provider, report.PaymentID)
	if !found {
		return "", err
	}
	return string(d.ID), c.findReversals(ctx, d)
}

// findEarlyReversals opens the findings for a payment whose id has just been stored.
func (c *change) findEarlyReversals(ctx context.Context, d domain.Deposit) error {
	if err := c.LockPayment(ctx, d.ProviderID, *d.PaymentID); err != nil {
		return err
	}
	return c.findReversals(ctx, d)
}

// findReversals opens what is missing of a locked payment's findings, from all its events in the inbox.
func (c *change) findReversals(ctx context.Context, d domain.Deposit) error {
	events, err := c.PaymentEvents(ctx, d.ProviderID, *d.PaymentID)
	for _, finding := range d.Reversed(events, domain.Now()) {
		if err == nil {
			err = c.find(ctx, finding)
		}
	}
	return err
}
