package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"
	"go.temporal.io/sdk/client"

	"example.com/onceboard/internal/replay"
	"example.com/onceboard/workflows"
)

func init() { register(groupChecks, replayCommand) }

func replayCommand(t *tool) *cobra.Command {
	var (
		query      string
		allowDrift bool
	)
	cmd := &cobra.Command{
		Use:   "replay [FILE|DIR]... [--query QUERY]",
		Short: "Test workflow histories against this binary's code",
		Long: `Replay workflow histories against this binary, and name the first event at which
its code differs. No step is run and nothing is changed.

A history diverges when the code takes other steps, which would stop a running
workflow. It drifts when the steps are the same but an argument, a timer or the
result is not. Both fail, as does a file that is not a whole history.

Files and folders (every *.json below them) need no server. A query needs
Temporal but no database.`,
		Example: `  onceboard replay workflows/testdata
  onceboard replay --query "ExecutionStatus = 'Running'"`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			ctx := cmd.Context()
			switch {
			case cmd.Flags().Changed("query"):
				return t.withTemporal(ctx, func(c client.Client) error {
					return t.replay(ctx, allowDrift, replay.Files(paths...), replay.Query(c, query))
				})
			case len(paths) == 0:
				return usagef("no histories to replay: name a file or a folder, or give --query")
			}
			return t.replay(ctx, allowDrift, replay.Files(paths...))
		},
	}
	cmd.Flags().StringVar(&query, "query", "", "replay the workflows that match this Temporal visibility query")
	cmd.Flags().BoolVar(&allowDrift, "allow-drift", false, "report drift, but do not fail on it")
	return cmd
}

func (t *tool) replay(ctx context.Context, allowDrift bool, sources ...replay.Source) error {
	progress, erase := t.historyProgress("Replaying")
	report, err := replay.Replayer{Register: workflows.Register, Progress: progress}.Run(ctx, sources...)
	erase()
	if err != nil {
		return err
	}
	verdict := struct {
		OK bool `json:"ok"`
		replay.Report
	}{report.OK(allowDrift), report}
	if err := t.print(verdict, func(w io.Writer) { writeReplayReport(w, report) }); err != nil || verdict.OK {
		return err
	}
	switch {
	case report.Diverged > 0:
		return errors.New("this code cannot continue the workflows that diverged: put the change behind workflow.GetVersion")
	case report.Unreadable > 0:
		first := report.Histories[slices.IndexFunc(report.Histories, func(r replay.Result) bool { return r.Status == replay.Unreadable })]
		return fmt.Errorf("cannot replay %s: %s", printable(first.Source), printable(first.Cause))
	case report.Drifted > 0:
		return errors.New("this code differs from the histories that drifted: if that is intended, pass --allow-drift")
	case report.Skipped > 0:
		return errors.New("nothing was replayed: every history was skipped")
	}
	return errors.New("nothing was replayed: no workflow matches the query")
}

// writeReplayReport details every history that did not pass, then counts them all.
func writeReplayReport(w io.Writer, report replay.Report) {
	for _, result := range report.Histories {
		if result.Status == replay.Passed {
			continue
		}
		fmt.Fprintf(w, "%s: %s\n", printable(result.Source), result.Status)
		for _, drift := range result.Drift {
			writeDifference(w, "drifts", drift)
		}
		if result.Divergence != nil {
			writeDifference(w, "diverges", *result.Divergence)
		} else if result.Cause != "" {
			fmt.Fprintf(w, "  %s\n", printable(result.Cause))
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, "%s: %d passed", countHistories(len(report.Histories)), report.Passed)
	for _, other := range []struct {
		status replay.Status
		n      int
	}{{replay.Drifted, report.Drifted}, {replay.Diverged, report.Diverged}, {replay.Unreadable, report.Unreadable}, {replay.Skipped, report.Skipped}} {
		if other.n > 0 {
			fmt.Fprintf(w, ", %d %s", other.n, other.status)
		}
	}
	fmt.Fprintln(w)
}

func writeDifference(w io.Writer, verb string, d replay.Difference) {
	fmt.Fprintf(w, "  %s at event %d, %s\n    history: %s\n    code:    %s\n", verb, d.EventID, d.EventType, printable(d.History), printable(d.Code))
}
