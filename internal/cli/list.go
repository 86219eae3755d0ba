package cli

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/onceboard/internal/domain"
)

func init() { register(groupOnboardings, listCommand) }

func listCommand(t *tool) *cobra.Command {
	var reference, status string
	var page domain.PageRequest
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List onboardings, newest first",
		Example: `  onceboard list --status in_review
  onceboard list --reference cust-42 --json`,
		PreRunE: func(*cobra.Command, []string) (err error) {
			if status != "" {
				_, err = oneOf("--status", status, domain.Statuses()...)
			}
			return err
		},
		RunE: t.asUser(func(ctx context.Context, s session, _ []string) error {
			found, err := s.App.Onboardings(ctx, s.caller, reference, domain.Status(status), page)
			if err != nil {
				return err
			}
			return printPage(t, found, listing[domain.Onboarding]{
				empty:   "No onboardings.",
				heading: []string{"ID", "STATUS", "CURRENCIES", "PROVIDER", "STARTED", "REFERENCE"},
				row: func(o domain.Onboarding) []string {
					return []string{string(o.ID), string(o.Status), join(o.Currencies), domain.Deref(o.Provider), when(o.CreatedAt), o.Reference}
				},
			})
		}),
	}
	cmd.Flags().StringVar(&status, "status", "", "only those that are one of: "+join(domain.Statuses()))
	cmd.Flags().StringVar(&reference, "reference", "", "only this holder's")
	completeFlag(cmd, "status", choices(domain.Statuses()...))
	completeFlag(cmd, "reference", t.references)
	pageFlags(cmd, &page)
	return cmd
}
