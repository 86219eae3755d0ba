package workflows

import (
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/protocol"
)

// onboarding sees one onboarding to its end.
func onboarding(ctx workflow.Context, in protocol.OnboardingInput) (*state, error) {
	r := &onboardingRun{ref: protocol.OnboardingRef{OnboardingID: in.ID}, state: newState(in), outer: ctx}
	// A cancellation from Temporal is a request, which PostgreSQL may turn
	// down. So it is noticed on r.outer, and does not reach the steps.
	ctx, _ = workflow.NewDisconnectedContext(ctx)
	if err := workflow.SetQueryHandler(ctx, protocol.QueryState, func() (*state, error) { return r.state, nil }); err != nil {
		return nil, err
	}

	if err := r.learn(store(ctx, protocol.LoadOnboarding, r.ref)); err != nil {
		return nil, err
	}
	r.listen(ctx)
	if err := r.awaitDecision(ctx); err != nil {
		return nil, err
	}
	if r.stored.Status == domain.StatusOpeningWallets {
		if err := r.openWallets(ctx); err != nil {
			return nil, err
		}
		completion := protocol.Completion{OnboardingID: in.ID, IgnoredConfirmations: r.state.IgnoredConfirmations}
		if err := r.learn(store(ctx, protocol.CompleteOnboarding, completion)); err != nil {
			return nil, err
		}
	}
	if r.stored.NeedsWithdrawal {
		if err := r.learn(call(ctx, protocol.WithdrawVerification, r.ref)); err != nil {
			return nil, err
		}
	}

	r.drain(ctx)
	if r.cancelRequested() && r.stored.Status == domain.StatusCancelled {
		return nil, temporal.NewCanceledError()
	}
	return r.state, nil
}

// onboardingRun is one run of the workflow.
type onboardingRun struct {
	ref    protocol.OnboardingRef
	outer  workflow.Context
	stored protocol.Progress // as last read
	state  *state

	// woken says that PostgreSQL may have changed since it was last read.
	woken bool
	// called says that this run has begun the provider's call.
	called bool
	// deadline is the one being watched, and stopWatch ends the watch.
	deadline  time.Time
	stopWatch workflow.CancelFunc
}

// learn takes in the result of a step that returns what is stored.
func (r *onboardingRun) learn(stored protocol.Progress, err error) error {
	if err == nil {
		r.stored = stored
		r.state.learn(stored)
	}
	return err
}

func (r *onboardingRun) cancelRequested() bool { return r.outer.Err() != nil }

// awaitDecision waits on the provider's call, signals and the deadline
// together. None of them says who won: each only prompts another read. That
// also holds after a reset, when what the history remembers may be stale.
func (r *onboardingRun) awaitDecision(ctx workflow.Context) error {
	for r.stored.Status.AwaitsDecision() {
		if workflow.GetInfo(ctx).GetContinueAsNewSuggested() && !r.cancelRequested() {
			r.drain(ctx)
			return workflow.NewContinueAsNewError(ctx, string(domain.WorkflowOnboarding), protocol.OnboardingInput{
				ID: r.ref.OnboardingID, IgnoredConfirmations: r.state.IgnoredConfirmations, Anomalies: r.state.Anomalies,
			})
		}
		r.requestVerification(ctx)
		r.watchDeadline(ctx)
		if err := workflow.Await(ctx, func() bool { return r.woken || r.cancelRequested() }); err != nil {
			return err
		}
		r.woken = false
		step := protocol.LoadOnboarding
		if r.cancelRequested() {
			step = protocol.CancelOnboarding
		}
		if err := r.learn(store(ctx, step, r.ref)); err != nil {
			return err
		}
	}
	return nil
}

// requestVerification begins the provider's call, once, and does not wait for it.
func (r *onboardingRun) requestVerification(ctx workflow.Context) {
	if r.called || !r.stored.NeedsCall {
		return
	}
	r.called = true
	workflow.Go(ctx, func(ctx workflow.Context) {
		_, _ = call(ctx, protocol.RequestVerification, r.ref) // the read that follows meets the same refusal
		r.woken = true
	})
}

// watchDeadline keeps one timer, on the stored deadline. The last timer is left
// to end with the workflow: cancelling it would cost an event.
func (r *onboardingRun) watchDeadline(ctx workflow.Context) {
	deadline := r.stored.Deadline
	if deadline.Equal(r.deadline) {
		return
	}
	if r.stopWatch != nil {
		r.stopWatch()
	}
	if r.deadline = deadline; deadline.IsZero() {
		return
	}
	ctx, r.stopWatch = workflow.WithCancel(ctx)
	workflow.Go(ctx, func(ctx workflow.Context) {
		err := workflow.Sleep(ctx, max(deadline.Sub(workflow.Now(ctx)), 0))
		if err != nil || !r.stored.Status.AwaitsDecision() {
			return
		}
		_, _ = call(ctx, protocol.ExpireOnboarding, protocol.Expiry{OnboardingID: r.ref.OnboardingID, Deadline: deadline})
		r.woken = true
	})
}

// openWallets opens every currency at once, and returns when each has been
// confirmed: by its step or by a signal, whichever is first.
func (r *onboardingRun) openWallets(ctx workflow.Context) error {
	var refusal error
	for _, currency := range r.stored.Currencies {
		if r.state.isOpen(currency) {
			continue
		}
		workflow.Go(ctx, func(ctx workflow.Context) {
			wallet, err := store(ctx, protocol.OpenWallet, protocol.WalletRef{HolderID: r.stored.HolderID, Currency: currency})
			if err != nil {
				refusal = err
				return
			}
			r.state.confirm(wallet)
		})
	}
	if err := workflow.Await(ctx, func() bool { return refusal != nil || r.state.allOpen(r.stored.Currencies) }); err != nil {
		return err
	}
	return refusal
}
