package app

import (
	"context"

	"example.com/onceboard/internal/domain"
)

// A refund or a dispute names only the provider's payment, and may arrive before
// we have stored that id. The transactions that store the one and the other
// both lock the id and then look, so whichever is second opens the finding.

// applyReversal opens the finding, if the payment is known, and returns its deposit's id.
func (c *change) applyReversal(ctx context.Context, provider domain.ProviderID, report domain.ReversalReport) (string, error) {
	if err := c.LockPayment(ctx, provider, report.PaymentID); err != nil {
		return "", err
	}
	d, found, err := c.DepositByPayment(ctx, provider, report.PaymentID)
	if !found {
		return "", err
	}
	return string(d.ID), c.find(ctx, d.Reversed(report, domain.Now()))
}

// findEarlyReversals opens the findings for a payment whose id has just been stored.
func (c *change) findEarlyReversals(ctx context.Context, d domain.Deposit) error {
	if err := c.LockPayment(ctx, d.ProviderID, *d.PaymentID); err != nil {
		return err
	}
	events, err := c.PaymentEvents(ctx, d.ProviderID, *d.PaymentID)
	for _, event := range events {
		if err == nil && event.Reversal != nil {
			err = c.find(ctx, d.Reversed(*event.Reversal, domain.Now()))
		}
	}
	return err
}
