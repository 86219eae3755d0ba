package workflows

import (
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/protocol"
)

// deposit creates a deposit's payment at its provider, and ends. It does not
// wait for the money: only the provider's event credits, through the inbox.
func deposit(ctx workflow.Context, in protocol.Input) (protocol.DepositState, error) {
	state, err := call(ctx, protocol.RequestPayment, protocol.DepositRef{DepositID: domain.DepositID(in.ID)})
	// The sweep restarts a workflow with a wake, which this one has no use for.
	for wakes := workflow.GetSignalChannel(ctx, protocol.SignalWake); wakes.Len() > 0; {
		wakes.ReceiveAsync(nil)
	}
	return state, err
}
