package domain

import (
	"fmt"
	"slices"
	"time"
)

// VerificationState is a provider's status in Onceboard's words.
type VerificationState string

// The states. Only the last two are final.
const (
	VerificationWaiting        VerificationState = "waiting"         // for the customer
	VerificationProcessing     VerificationState = "processing"      // the customer has done their part
	VerificationActionRequired VerificationState = "action_required" // the customer must try again
	VerificationReview         VerificationState = "review"          // an operator must decide
	VerificationApproved       VerificationState = "approved"
	VerificationRejected       VerificationState = "rejected"
)

// Final reports whether the state is a decision.
func (s VerificationState) Final() bool {
	return s == VerificationApproved || s == VerificationRejected
}

// rank orders the states as one try passes through them.
func (s VerificationState) rank() int {
	return slices.Index([]VerificationState{
		VerificationWaiting, VerificationProcessing, VerificationActionRequired, VerificationReview,
	}, s)
}

// Verification is an onboarding's check at a provider, and the newest thing
// that the provider has said of it.
type Verification struct {
	ProviderID ProviderID
	Kind       ProviderKind
	Template   string
	// ExternalID is the provider's id for it; empty until we learn of one.
	ExternalID string
	State      VerificationState
	Try        string
	ObservedAt time.Time
	// Evidence is what an importer relied on, for a holder verified elsewhere.
	Evidence string
}

// External reports whether there is a provider to call.
func (v Verification) External() bool { return v.Kind != "" && v.Kind != ProviderManual }

// VerificationReport is what a provider says of a verification, in an event or
// in answer to a call. It holds ids and codes only.
type VerificationReport struct {
	// VerificationID is our reference as the provider has it. It may be empty, or not ours.
	VerificationID VerificationID    `json:"verification_id"`
	ExternalID     string            `json:"external_id"`
	State          VerificationState `json:"state"`
	// Error is the provider's code for what went wrong with the latest try.
	Error string `json:"error,omitempty"`
	// Try tells one of the customer's tries from the next, where the provider does.
	Try string `json:"try,omitempty"`
}

// Observe applies what the provider reported as true at the given time. A
// report that contradicts what has already happened changes nothing, and comes
// back as a finding.
func (o *Onboarding) Observe(report VerificationReport, at time.Time, provider Actor, now time.Time) (EventType, *Finding) {
	v := &o.Verification
	if v.ExternalID != "" && v.ExternalID != report.ExternalID {
		return NoChange, o.finding(FindingSecondVerification, report.ExternalID, now,
			fmt.Sprintf("the provider has a second verification for this onboarding, beside %s", v.ExternalID))
	}
	v.ExternalID = report.ExternalID

	// Providers date their events to the second. Within one, the state that
	// comes later in a try is taken to be the newer, and so is another try's
	// report of the same state.
	at = at.Truncate(time.Second)
	later := report.State.rank() > v.State.rank() || report.State == v.State && report.Try != v.Try
	newer := at.After(v.ObservedAt) || at.Equal(v.ObservedAt) && later
	if !report.State.Final() && (v.State.Final() || !newer) {
		return NoChange, nil
	}
	news := v.State != report.State || v.Try != report.Try || Deref(o.VerificationError) != report.Error
	v.State, v.Try, v.ObservedAt = report.State, report.Try, at
	if report.State.Final() {
		return o.observeDecision(report, provider, now)
	}
	if !news || !o.Status.AwaitsDecision() {
		return NoChange, nil
	}

	o.VerificationError = Optional(report.Error)
	if report.State == VerificationReview {
		return o.Review(now), nil
	}
	o.resume(now)
	if report.State == VerificationActionRequired {
		o.UpdatedAt = now
		return EventOnboardingActionRequired, nil
	}
	return NoChange, nil
}

func (o *Onboarding) observeDecision(report VerificationReport, provider Actor, now time.Time) (EventType, *Finding) {
	event, err := o.Decide(Verdict{Outcome: Outcome(report.State), Reason: report.Error}, provider, now)
	switch {
	case err != nil && o.Decision != nil:
		return NoChange, o.finding(FindingContraryDecision, report.ExternalID, now,
			fmt.Sprintf("the provider %s a holder who had been %s", report.State, o.Decision.Outcome))
	case err != nil:
		return NoChange, o.finding(FindingLateDecision, report.ExternalID, now,
			fmt.Sprintf("the provider %s the holder after the onboarding was %s", report.State, o.Status))
	case event != NoChange:
		o.VerificationError = Optional(report.Error)
	}
	return event, nil
}

// RefusedByProvider records that the provider will never accept our call. That
// is our fault or theirs, not the customer's, so an operator takes over.
func (o *Onboarding) RefusedByProvider(code string, now time.Time) (EventType, *Finding) {
	if o.Status != StatusVerifying {
		return NoChange, nil
	}
	o.VerificationError = Optional(code)
	return o.Review(now), o.finding(FindingProviderRefused, o.Verification.ExternalID, now,
		"the provider refused our call for this verification: "+code)
}

// NeedsCall reports whether the verification has yet to be bought, and still should be.
func (o Onboarding) NeedsCall(now time.Time) bool {
	return o.Verification.External() && o.Verification.ExternalID == "" &&
		o.Status == StatusVerifying && now.Before(*o.ExpiresAt)
}

// NeedsWithdrawal reports whether the onboarding has ended unapproved while the
// customer might still finish, and we be billed for, its verification.
func (o Onboarding) NeedsWithdrawal() bool {
	return o.Verification.External() && !o.Verification.State.Final() && !o.Status.Live() && !o.Status.Approved()
}

func (o *Onboarding) finding(kind FindingKind, externalID string, now time.Time, detail string) *Finding {
	return &Finding{
		ID: NewID[FindingID](), Kind: kind, Status: FindingOpen, SubjectID: string(o.ID),
		Provider: Deref(o.Provider), ExternalID: externalID, Detail: detail, CreatedAt: now,
		AccountID: o.AccountID, ProviderID: o.Verification.ProviderID,
	}
}
