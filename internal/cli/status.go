package cli

import (
	"context"

	"github.com/spf13/cobra"
)

func init() { register(groupOnboardings, statusCommand) }

const aboutOnboarding = "\n\nONBOARDING is an onboarding's id, or a holder's reference for their latest."

func statusCommand(t *tool) *cobra.Command {
	var wait bool
	cmd := &cobra.Command{
		Use:   "status ONBOARDING",
		Short: "Show an onboarding, what it waits for, and what to do next",
		Long: `Show an onboarding, what it waits for, its last error, and what to type next.
It works while Temporal is down, and says so.` + aboutOnboarding,
		Example: `  onceboard status cust-42
  onceboard status cust-42 --wait --json`,
		ValidArgsFunction: completeArgs(t.references),
		RunE: t.asUser(func(ctx context.Context, s session, args []string) error {
			o, err := s.App.FindOnboarding(ctx, s.caller, args[0])
			switch {
			case err != nil:
				return err
			case wait:
				return t.printWhenEnded(ctx, s, o)
			case t.json:
				return t.print(o, nil) // the API's object has no diagnosis, so Temporal need not be asked
			}
			diagnosis, err := s.App.Diagnose(ctx, o)
			if err != nil {
				return err
			}
			return t.printDiagnosed("", o, &diagnosis)
		}),
	}
	waitFlag(cmd, &wait)
	return cmd
}
