package console

import (
	"encoding/json"
	"strings"

	"example.com/onceboard/internal/domain"
)

type timelineRow struct {
	domain.Event
	Detail string
}

// eventDetail picks from an event's object what its type leaves unsaid.
func eventDetail(e domain.Event) string {
	var object struct {
		Currency          domain.Currency `json:"currency"`
		Currencies        []string        `json:"currencies"`
		Amount            int64           `json:"amount"`
		VerificationError string          `json:"verification_error"`
		Decision          domain.Decision `json:"decision"`
	}
	if json.Unmarshal(e.Data, &object) != nil {
		return ""
	}
	switch e.Type {
	case domain.EventOnboardingCreated:
		return strings.Join(object.Currencies, ", ")
	case domain.EventOnboardingActionRequired, domain.EventOnboardingInReview:
		return object.VerificationError
	case domain.EventOnboardingApproved, domain.EventOnboardingRejected:
		return domain.Deref(object.Decision.Reason)
	case domain.EventWalletOpened:
		return string(object.Currency)
	case domain.EventDepositCreated, domain.EventDepositCredited, domain.EventDepositCancelled:
		return object.Currency.Format(object.Amount)
	default:
		return ""
	}
}
