package activities

import (
	"context"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/protocol"
)

// requestPayment creates the deposit's payment. A repeat finds the one created before.
func (s steps) requestPayment(ctx context.Context, in protocol.DepositRef) (protocol.DepositState, error) {
	d, err := s.app.RequestPayment(ctx, in.DepositID)
	return protocol.DepositState{Status: d.Status, PaymentID: domain.Deref(d.PaymentID)}, err
}
