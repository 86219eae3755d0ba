package protocol

import "example.com/onceboard/internal/domain"

// RequestPayment is the Deposit workflow's one step.
const RequestPayment Step[DepositRef, DepositState] = "RequestPayment"

// DepositRef names a deposit.
type DepositRef struct {
	DepositID domain.DepositID `json:"deposit_id"`
}

// DepositState is a deposit as it stood once its payment existed, or never could.
type DepositState struct {
	Status    domain.DepositStatus `json:"status"`
	PaymentID string               `json:"payment_id,omitempty"`
}
