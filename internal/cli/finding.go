package cli

import (
	"context"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/onceboard/internal/domain"
)

func init() { register(groupChecks, findingCommand) }

func findingCommand(t *tool) *cobra.Command {
	cmd := &cobra.Command{Use: "finding", Short: "List and resolve what needs an operator"}
	cmd.AddCommand(findingListCommand(t), findingResolveCommand(t))
	return cmd
}

func findingListCommand(t *tool) *cobra.Command {
	var status string
	var page domain.PageRequest
	statuses := []domain.FindingStatus{domain.FindingOpen, domain.FindingResolved}
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List findings, newest first",
		Example: "  onceboard finding list --status open",
		PreRunE: func(*cobra.Command, []string) (err error) {
			if status != "" {
				_, err = oneOf("--status", status, statuses...)
			}
			return err
		},
		RunE: t.asUser(func(ctx context.Context, s session, _ []string) error {
			found, err := s.App.Findings(ctx, s.caller, domain.FindingStatus(status), page)
			if err != nil {
				return err
			}
			return printPage(t, found, listing[domain.Finding]{
				empty:   "No findings.",
				heading: []string{"ID", "STATUS", "KIND", "ABOUT", "PROVIDER", "DETAIL"},
				row: func(f domain.Finding) []string {
					return []string{string(f.ID), string(f.Status), string(f.Kind), f.SubjectID, f.Provider, f.Detail}
				},
			})
		}),
	}
	cmd.Flags().StringVar(&status, "status", "", "only those that are one of: "+join(statuses))
	completeFlag(cmd, "status", choices(statuses...))
	pageFlags(cmd, &page)
	return cmd
}

func findingResolveCommand(t *tool) *cobra.Command {
	var note string
	cmd := &cobra.Command{
		Use:   "resolve ID",
		Short: "Close a finding",
		Long: `Close a finding, with a note of what was done. It moves no money and changes no
decision. A repeat changes nothing, its note included.`,
		Example: "  onceboard finding resolve fnd_06h2k8w3j9t5b7m4q1x0c6r8dg --note 'Refunded the second payment'",
		RunE: t.asUser(func(ctx context.Context, s session, args []string) error {
			finding, err := s.App.ResolveFinding(ctx, s.caller, domain.FindingID(args[0]), note)
			if err != nil {
				return err
			}
			return t.print(finding, func(w io.Writer) {
				r := finding.Resolution
				var f fields
				f.add("Finding", string(finding.ID))
				f.add("Kind", string(finding.Kind))
				f.add("About", finding.SubjectID)
				f.add("Detail", finding.Detail)
				f.add("Resolved", when(r.ResolvedAt))
				f.add("By", strings.TrimSpace(string(r.Actor.Type)+" "+r.Actor.Name))
				f.add("Note", strings.Split(r.Note, "\n")...)
				f.write(w)
			})
		}),
	}
	cmd.Flags().StringVar(&note, "note", "", "what was done about it")
	return cmd
}
