package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
	"go.temporal.io/api/workflowservice/v1"

	"example.com/onceboard/internal/replay"
)

type replayVerdict struct {
	OK bool `json:"ok"`
	replay.Report
}

// editedHistory saves a recorded history with one pattern replaced, and returns its name.
func (s shell) editedHistory(name, pattern, replacement string) string {
	s.t.Helper()
	recorded, err := os.ReadFile(filepath.Join("../../workflows/testdata", name))
	require.NoError(s.t, err)
	edited := regexp.MustCompile(pattern).ReplaceAllLiteral(recorded, []byte(replacement))
	require.NotEqual(s.t, recorded, edited)
	require.NoError(s.t, os.WriteFile(filepath.Join(s.dir, name), edited, 0o600))
	return name
}

func TestReplay_FilesNeedNoServer(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	testdata, err := filepath.Abs("../../workflows/testdata")
	require.NoError(t, err)
	require.Regexp(t, `^\d+ histories: \d+ passed\n$`, s.ok("replay", testdata).stdout)

	drifted := s.editedHistory("waiting.json", `"startToFireTimeout": "[^"]+"`, `"startToFireTimeout": "60s"`)
	require.Contains(t, s.run("replay", drifted).exits(1).stdout, "drifts at event 6, TimerStarted\n    history: timer 1m0s\n")
	require.False(t, decode[replayVerdict](s.run("replay", drifted, "--json").exits(1)).OK)
	allowed := decode[replayVerdict](s.ok("replay", drifted, "--json", "--allow-drift"))
	require.True(t, allowed.OK)
	require.Equal(t, 1, allowed.Drifted)

	diverged := s.editedHistory("expired.json", `"ExpireOnboarding"`, `"Old\u001b[2J"`)
	require.Contains(t, s.run("replay", diverged, "--allow-drift").exits(1).stdout,
		"diverges at event 11, ActivityTaskScheduled\n    history: activity Old\\x1b[2J")

	cut := s.editedHistory("rejected.json", `(?s)"eventId": "9".*`, "")
	require.Contains(t, s.run("replay", testdata, cut).exits(1).stderr, "cannot replay rejected.json: the file is cut off")
	require.Contains(t, s.run("replay").exits(2).stderr, "no histories")
}

func TestHistory_WhatItPrintsAndSavesReplays(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.inside.StartWorker()
	s.approved("cust-1", "EUR", "USD")
	s.approved("cust-2", "EUR")
	query := "WorkflowType = 'Onboarding' AND ExecutionStatus = 'Completed' AND TaskQueue = '" + s.inside.Settings.TaskQueue + "'"
	eventually(t, "both are listed as completed", func() bool {
		listed, err := s.inside.Temporal.CountWorkflow(t.Context(), &workflowservice.CountWorkflowExecutionsRequest{Query: query})
		return err == nil && listed.GetCount() == 2
	})

	require.Equal(t, "1 history: 1 passed\n", s.paste("onceboard history cust-1 > one.json && onceboard replay one.json").exits(0).stdout)
	require.Contains(t, s.run("history", "nobody").exits(1).stderr, "not_found")
	s.run("history", "--query", query).exits(2)

	noDatabase := s.with("ONCEBOARD_DATABASE_URL=")
	require.Equal(t, "Saved 2 histories in saved\n", noDatabase.ok("history", "--query", query, "--out", "saved").stdout)
	require.Equal(t, "4 histories: 4 passed\n", noDatabase.ok("replay", "saved", "--query", query).stdout)
	require.Contains(t, noDatabase.run("replay", "--query", "WorkflowId = 'nobody'").exits(1).stderr, "no workflow matches")
	require.Contains(t, noDatabase.run("replay", "--query", "Colour = 'red'").exits(2).stderr, "Colour")

	away, proxy := s.behindTemporalProxy()
	proxy.Down()
	require.Contains(t, away.run("replay", "--query", query).exits(1).stderr, "cannot reach Temporal at "+proxy.Addr())
}
