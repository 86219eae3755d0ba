package workflows

import (
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/internal/protocol"
)

// listen takes in signals for the rest of the run.
func (r *onboardingRun) listen(ctx workflow.Context) {
	wakes := workflow.GetSignalChannel(ctx, protocol.SignalWake)
	confirmations := workflow.GetSignalChannel(ctx, protocol.SignalWalletOpened)
	workflow.Go(ctx, func(ctx workflow.Context) {
		for workflow.Await(ctx, func() bool { return wakes.Len()+confirmations.Len() > 0 }) == nil {
			r.drain(ctx)
		}
	})
}

// drain takes in the signals that have arrived. A run calls it last of all, so
// that one which came with its last workflow task is counted too.
func (r *onboardingRun) drain(ctx workflow.Context) {
	for workflow.GetSignalChannel(ctx, protocol.SignalWake).ReceiveAsync(nil) {
		r.woken = true
	}
	for {
		// Received raw, because the SDK drops a signal that does not decode.
		var raw converter.RawValue
		if !workflow.GetSignalChannel(ctx, protocol.SignalWalletOpened).ReceiveAsync(&raw) {
			return
		}
		var wallet protocol.WalletOpened
		if converter.GetDefaultDataConverter().FromPayload(raw.Payload(), &wallet) != nil {
			wallet = protocol.WalletOpened{}
		}
		r.state.confirm(wallet)
	}
}
