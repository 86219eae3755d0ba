package domain

import (
	"fmt"
	"time"
)

// ReversalKind is a way in which money goes back.
type ReversalKind string

// The kinds of reversal.
const (
	ReversalRefund  ReversalKind = "refund"
	ReversalDispute ReversalKind = "dispute"
)

// ReversalReport says that a payment was refunded or disputed, in whole or in
// part. It tells one reversal from another by ID or, lacking that, by Total.
type ReversalReport struct {
	Kind ReversalKind `json:"kind"`
	// PaymentID is the provider's id for the payment.
	PaymentID string `json:"payment_id"`
	// ID is the provider's id for the refund or the dispute.
	ID string `json:"id,omitempty"`
	// Total is all that had gone back by then, in the provider's units.
	Total int64 `json:"total,omitempty"`
}

// Reversed returns a finding for each refund and dispute that a payment's
// events show. Whether to take the money back from the customer is not
// Onceboard's to decide.
//
// A provider may report one refund both by its id and by the new total, with
// nothing to pair the two. So they are counted apart, and the larger count holds.
func (d Deposit) Reversed(events []ProviderEvent, now time.Time) []*Finding {
	var findings []*Finding
	for _, kind := range []ReversalKind{ReversalRefund, ReversalDispute} {
		var payment string
		ids, totals := map[string]bool{}, map[int64]bool{}
		for _, event := range events {
			report := event.Reversal
			if report == nil || report.Kind != kind {
				continue
			}
			if payment = report.PaymentID; report.ID != "" {
				ids[report.ID] = true
			} else {
				totals[report.Total] = true
			}
		}
		for earlier := range max(len(ids), len(totals)) {
			which := "a " + string(kind)
			if earlier > 0 {
				which = fmt.Sprintf("%s number %d", kind, earlier+1)
			}
			finding := d.finding(FindingKind(kind), payment, now,
				"the provider reports "+which+" of this deposit's payment; nothing was taken from the wallet")
			finding.Earlier = earlier
			findings = append(findings, finding)
		}
	}
	return findings
}
