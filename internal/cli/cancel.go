package cli

import (
	"context"

	"github.com/spf13/cobra"
)

func init() { register(groupOnboardings, cancelCommand) }

func cancelCommand(t *tool) *cobra.Command {
	return &cobra.Command{
		Use:   "cancel ONBOARDING",
		Short: "Cancel an onboarding that awaits its decision",
		Long: `Cancel an onboarding that awaits its decision. A repeat changes nothing.
After a decision or the deadline it is refused.` + aboutOnboarding,
		Example:           "  onceboard cancel cust-42",
		ValidArgsFunction: completeArgs(t.references),
		RunE: t.asUser(func(ctx context.Context, s session, args []string) error {
			o, err := s.App.FindOnboarding(ctx, s.caller, args[0])
			if err != nil {
				return err
			}
			if o, err = s.App.Cancel(ctx, s.caller, o.ID); err != nil {
				return err
			}
			return t.printOnboarding("", o)
		}),
	}
}
