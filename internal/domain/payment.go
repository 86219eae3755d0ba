package domain

// PaymentState is a payment's status at its provider, in Onceboard's words.
type PaymentState string

// The states. A failed try leaves a payment pending: the customer may try again.
const (
	PaymentPending   PaymentState = "pending"
	PaymentSucceeded PaymentState = "succeeded"
	PaymentCancelled PaymentState = "cancelled"
)

// PaymentReport is what a provider says of a payment.
type PaymentReport struct {
	// DepositID is our reference as the provider has it. It may be empty, or not ours.
	DepositID  DepositID    `json:"deposit_id"`
	ExternalID string       `json:"external_id"`
	State      PaymentState `json:"state"`
	// Received is in ISO 4217 minor units, whatever the provider counts in.
	Received int64 `json:"received"`
	// Inexact says that what was received is no whole number of those units,
	// so that it matches no deposit.
	Inexact  bool     `json:"inexact,omitempty"`
	Currency Currency `json:"currency"`
}
