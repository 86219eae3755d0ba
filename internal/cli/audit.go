package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/onceboard/internal/audit"
)

func init() { register(groupChecks, auditCommand) }

func auditCommand(t *tool) *cobra.Command {
	return &cobra.Command{
		Use:   "audit",
		Short: "Check that every effect happened once, across all accounts",
		Long: fmt.Sprintf(`Check the invariants across all accounts, in plain SQL that shares no logic with
the code it checks. It only reads, from one snapshot, so it is exact while the
service runs.

The exit status is 1 if it finds a violation. Each check lists up to %d.`, audit.MaxPerCheck),
		Example: "  onceboard audit --json",
		RunE: t.withService(func(ctx context.Context, s session, _ []string) error {
			report, err := audit.Run(ctx, s.settings.DatabaseURL)
			if err != nil {
				return err
			}
			if err := t.print(report, func(w io.Writer) { writeAudit(w, report) }); err != nil || report.OK {
				return err
			}
			return errors.New("the audit found " + count(len(report.Violations), "violation"))
		}),
	}
}

func writeAudit(w io.Writer, report audit.Report) {
	if report.OK {
		fmt.Fprintf(w, "All %d checks pass:\n", len(report.Checks))
		for _, name := range report.Checks {
			fmt.Fprintf(w, "  %s\n", name)
		}
		return
	}
	rows := [][]string{{"CHECK", "SUBJECT", "DETAIL"}}
	for _, v := range report.Violations {
		rows = append(rows, []string{v.Check, v.SubjectID, v.Detail})
	}
	table(w, rows...)
}
