package domain

import "time"

// FindingKind says what could not be settled.
type FindingKind string

// The kinds of finding.
const (
	FindingLateDecision       FindingKind = "late_decision"
	FindingContraryDecision   FindingKind = "contrary_decision"
	FindingSecondVerification FindingKind = "second_verification"
	FindingProviderRefused    FindingKind = "provider_refused"
	FindingAmountMismatch     FindingKind = "amount_mismatch"
	FindingSecondPayment      FindingKind = "second_payment"
	FindingPaidAfterCancel    FindingKind = "paid_after_cancel"
	FindingPaidWithoutEvent   FindingKind = "paid_without_event"
	FindingBalanceOverflow    FindingKind = "balance_overflow"

	FindingRefund  = FindingKind(ReversalRefund)
	FindingDispute = FindingKind(ReversalDispute)
)

// FindingStatus says whether an operator has dealt with a finding.
type FindingStatus string

// The statuses of a finding.
const (
	FindingOpen     FindingStatus = "open"
	FindingResolved FindingStatus = "resolved"
)

// Check refuses a word that is not a finding's status.
func (s FindingStatus) Check() error {
	if s != FindingOpen && s != FindingResolved {
		return Errorf(CodeInvalidRequest, "status must be %s or %s", FindingOpen, FindingResolved)
	}
	return nil
}

// Finding is something that Onceboard cannot settle by itself, for an operator
// to look at. Its subject, kind, external id and Earlier are its business key.
type Finding struct {
	ID         FindingID     `json:"id" example:"fnd_06h2k8w3j9t5b7m4q1x0c6r8dg"`
	Kind       FindingKind   `json:"kind" example:"late_decision"`
	Status     FindingStatus `json:"status" enum:"open,resolved" example:"open"`
	SubjectID  string        `json:"subject_id" doc:"The onboarding or deposit that it is about."`
	Provider   string        `json:"provider" example:"stripe"`
	ExternalID string        `json:"external_id" doc:"The provider's id for the object in question, if it has one."`
	Detail     string        `json:"detail"`
	Resolution *Resolution   `json:"resolution"`
	CreatedAt  time.Time     `json:"created_at"`

	AccountID  AccountID  `json:"-"`
	ProviderID ProviderID `json:"-"`
	// Earlier counts the times that the same thing had happened before, as a payment can be refunded in parts.
	Earlier int `json:"-"`
}

// Resolution is how an operator closed a finding.
type Resolution struct {
	Note       string    `json:"note"`
	Actor      Actor     `json:"actor"`
	ResolvedAt time.Time `json:"resolved_at"`
}

// OpenedEvent records the finding's opening.
func (f Finding) OpenedEvent(actor Actor) Event {
	return newEvent(EventFindingOpened, f.AccountID, f.ID, actor, f.CreatedAt, f)
}
