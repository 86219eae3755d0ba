package cli

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/spf13/cobra"

	"example.com/onceboard/internal/domain"
)

func init() { register(groupOnboardings, timelineCommand) }

func timelineCommand(t *tool) *cobra.Command {
	var page domain.PageRequest
	cmd := &cobra.Command{
		Use:               "timeline ONBOARDING",
		Short:             "List what has happened to an onboarding, and who did it",
		Long:              "List the events of an onboarding and of its wallets, oldest first." + aboutOnboarding,
		Example:           "  onceboard timeline cust-42",
		ValidArgsFunction: completeArgs(t.references),
		RunE: t.asUser(func(ctx context.Context, s session, args []string) error {
			o, err := s.App.FindOnboarding(ctx, s.caller, args[0])
			if err != nil {
				return err
			}
			events, err := s.App.Timeline(ctx, s.caller, o.ID, page)
			if err != nil {
				return err
			}
			return printPage(t, events, listing[domain.Event]{
				empty:   "No events.",
				heading: []string{"TIME", "EVENT", "BY", "DETAIL"},
				row: func(e domain.Event) []string {
					return []string{when(e.Timestamp), string(e.Type), describeActor(e.Actor), eventDetail(e)}
				},
			})
		}),
	}
	pageFlags(cmd, &page)
	return cmd
}

// eventDetail picks from an event's object what its type leaves unsaid.
func eventDetail(e domain.Event) string {
	var object struct {
		ID                string          `json:"id"`
		Currency          domain.Currency `json:"currency"`
		Currencies        []string        `json:"currencies"`
		Amount            int64           `json:"amount"`
		VerificationError string          `json:"verification_error"`
		Decision          domain.Decision `json:"decision"`
	}
	if json.Unmarshal(e.Data, &object) != nil {
		return ""
	}
	switch {
	case e.Type == domain.EventOnboardingCreated:
		return join(object.Currencies)
	case e.Type == domain.EventOnboardingApproved, e.Type == domain.EventOnboardingRejected:
		return domain.Deref(object.Decision.Reason)
	case e.Type == domain.EventWalletOpened:
		return object.ID + " " + string(object.Currency)
	case strings.HasPrefix(string(e.Type), "deposit."):
		return object.ID + " " + object.Currency.Format(object.Amount)
	case strings.HasPrefix(string(e.Type), "onboarding."):
		return object.VerificationError
	}
	return object.ID
}
