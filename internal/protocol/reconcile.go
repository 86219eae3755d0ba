package protocol

// ReconcileProviders is the Reconcile workflow's one step.
const ReconcileProviders Step[struct{}, Reconciled] = "ReconcileProviders"

// Reconciled sums up one pass over every provider.
type Reconciled struct {
	Providers       int `json:"providers"`
	FailedProviders int `json:"failed_providers"`
	AppliedEvents   int `json:"applied_events"`
	FailedEvents    int `json:"failed_events"`
	OpenFindings    int `json:"open_findings"`
}
