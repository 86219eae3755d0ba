package domain

import "time"

// Reconciliation is what one pass did.
type Reconciliation struct {
	// OK is false when a provider could not be reconciled or an event could not be applied.
	OK        bool                     `json:"ok"`
	Providers []ProviderReconciliation `json:"providers"`
}

// ProviderReconciliation is what one pass did for one provider.
type ProviderReconciliation struct {
	Provider string `json:"provider"`
	// Since is how far back its events were read.
	Since time.Time `json:"since"`
	// Events were listed. Applied were new to the inbox, or had failed before.
	Events  int `json:"events"`
	Applied int `json:"applied"`
	Failed  int `json:"failed"`
	// Verifications and Deposits were compared with the provider's state.
	Verifications int `json:"verifications_checked"`
	Deposits      int `json:"deposits_checked"`
	// OpenFindings counts all of the provider's, not only those of this pass.
	OpenFindings int     `json:"open_findings"`
	Error        *string `json:"error"`
}
