package app

import (
	"cmp"
	"context"

	"example.com/onceboard/internal/domain"
)

// Decide accepts or rejects an onboarding's holder. The same outcome again
// changes nothing. A contrary or late one is a decision_conflict.
func (a *App) Decide(ctx context.Context, caller domain.Caller, id domain.OnboardingID, verdict domain.Verdict) (domain.Onboarding, error) {
	if err := cmp.Or(caller.RequireOperator(), verdict.Check()); err != nil {
		return domain.Onboarding{}, err
	}
	return a.moveFor(ctx, caller, id, func(o *domain.Onboarding) (domain.EventType, error) {
		return o.Decide(verdict, caller.Actor, domain.Now())
	})
}
