package e2e

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/audit"
	"example.com/onceboard/internal/domain"
)

func TestCommands_TakeACustomerFromStartToWallets(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.worker()
	started := s.onboarding("start", "cust-1", "--currency", "usd,EUR", "--name", "Ada", "--email", "ada@example.com")
	require.Equal(t, []domain.Currency{"EUR", "USD"}, started.Currencies)
	require.Contains(t, s.ok("start", "cust-1", "--currency", "eur").stdout, "Already started")
	require.Equal(t, started, s.onboarding("status", string(started.ID)))

	status := s.ok("status", "cust-1").stdout
	require.Regexp(t, `Waiting for +an operator's decision`, status)
	s.paste(suggested(t, status, "decide")).exits(0)
	completed := s.onboarding("status", "cust-1", "--wait")
	require.Equal(t, domain.Actor{Type: domain.ActorUser, Name: "olive"}, completed.Decision.Actor)
	require.Equal(t, completed, s.onboarding("decide", "cust-1", "approved"), "a repeat")

	require.ElementsMatch(t, completed.Wallets, decode[domain.Page[domain.Wallet]](s.ok("wallet", "list", "cust-1", "--json")).Data)
	require.Regexp(t, string(completed.Wallets[1].ID)+` +USD +0.00 USD`, s.ok("wallet", "list", "cust-1").stdout)
	require.Contains(t, s.ok("wallet", "open", "cust-1", "eur").stdout, "Already open")
	require.Len(t, decode[domain.Page[domain.Event]](s.ok("timeline", "cust-1", "--json")).Data, 5)
	require.Regexp(t, `(?s)onboarding.created +user olive +EUR, USD.*wallet.opened +system +wal_.*onboarding.completed`,
		s.ok("timeline", "cust-1").stdout)
}

// suggested returns the first command of that name that the output tells the user to type.
func suggested(t *testing.T, output, command string) string {
	t.Helper()
	line := regexp.MustCompile(`(?m)^(?:Next)? +(onceboard (?:--\S+ \S+ )*` + command + ` .*)$`).FindStringSubmatch(output)
	require.NotNil(t, line, output)
	return line[1]
}

func TestRefusal_IsStatusOneAndAProblemObject(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.inside.Start("waiting", "EUR")
	s.approved("approved", "EUR")
	for _, c := range []struct {
		code domain.Code
		args []string
	}{
		{domain.CodeInvalidRequest, []string{"start", "new", "--currency", "EURO"}},
		{domain.CodeInvalidRequest, []string{"start", "bad\xff", "--currency", "EUR"}},
		{domain.CodeInvalidRequest, []string{"list", "--cursor", "nonsense"}},
		{domain.CodeOnboardingConflict, []string{"start", "waiting", "--currency", "GBP"}},
		{domain.CodeNotFound, []string{"status", "nobody"}},
		{domain.CodeNotFound, []string{"list", "--account", "nowhere"}},
		{domain.CodeHolderNotFound, []string{"wallet", "list", "nobody"}},
		{domain.CodeHolderNotAccepted, []string{"wallet", "open", "waiting", "EUR"}},
		{domain.CodeDecisionConflict, []string{"decide", "approved", "rejected"}},
		{domain.CodeDecisionConflict, []string{"cancel", "approved"}},
	} {
		forPrograms := s.run(append(c.args, "--json")...).exits(1)
		problem := decode[domain.Problem](forPrograms)
		require.Equal(t, domain.NewProblem(c.code, problem.Detail), problem, c.args)
		require.Empty(t, forPrograms.stderr, c.args)

		forPeople := s.run(c.args...).exits(1)
		require.Empty(t, forPeople.stdout, c.args)
		require.Contains(t, forPeople.stderr, problem.Detail, c.args)
	}
}

func TestWrongUsage_IsStatusTwo(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	require.Contains(t, s.run("startt").exits(2).stderr, "did you mean start")
	require.Equal(t, domain.CodeInvalidRequest, decode[domain.Problem](s.run("start", "cust-1", "--json").exits(2)).Code)
}

func TestWait_IsStatusOneUnlessItCompleted(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.worker()
	expired := s.run("start", "slow", "--currency", "EUR", "--timeout", "1s", "--wait", "--json").exits(1)
	require.Equal(t, domain.StatusExpired, decode[domain.Onboarding](expired).Status)
	require.Contains(t, expired.stderr, "ended as expired")
	s.ok("status", "slow")
}

func TestList_PagesAndFilters(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.JSONEq(t, `{"data": [], "next_cursor": null}`, s.ok("list", "--json").stdout)
	for _, reference := range []string{"a", "b", "c"} {
		s.inside.Start(reference, "EUR")
	}
	s.ok("cancel", "b")
	list := func(args ...string) (references []string, cursor string) {
		page := decode[domain.Page[domain.Onboarding]](s.ok(append([]string{"list", "--json"}, args...)...))
		for _, o := range page.Data {
			references = append(references, o.Reference)
		}
		return references, domain.Deref(page.NextCursor)
	}
	first, cursor := list("--limit", "2")
	require.Equal(t, []string{"c", "b"}, first)
	require.Contains(t, s.ok("list", "--limit", "2").stderr, "--cursor "+cursor)
	rest, cursor := list("--limit", "2", "--cursor", cursor)
	require.Equal(t, []string{"a"}, rest)
	require.Empty(t, cursor)
	cancelled, _ := list("--status", "cancelled")
	require.Equal(t, []string{"b"}, cancelled)
}

func TestSuggestedCommand_KeepsAReferenceAsText(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for _, reference := range []string{`O'Neil & "Sons" $(touch made) *`, "--wait", "right\u202eleft"} {
		cancelled := s.inside.Start(reference, "EUR", "USD").ID
		output := s.ok("cancel", string(cancelled)).stdout
		require.NotContains(t, output, "\u202e")
		s.paste(suggested(t, output, "start")).exits(0)
		require.Equal(t, &cancelled, s.onboarding("status", "--", reference).RetryOf, reference)
	}
	made, err := os.ReadDir(s.dir)
	require.NoError(t, err)
	require.Empty(t, made)
}

func TestCompletion_OffersReferences(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for _, reference := range []string{"cust-1", "cust $(x)", "other"} {
		s.inside.Start(reference, "EUR")
	}
	require.Equal(t, "cust-1\tverifying\n:4\n", s.ok("__complete", "decide", "cu").stdout)
}

func TestAudit_AViolationIsStatusOne(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id := s.approved("cust-1", "EUR")
	require.JSONEq(t, `{"ok": true, "violations": []}`, s.ok("audit", "--json").stdout)

	_, err := s.inside.SQL.Exec(t.Context(), `UPDATE onboardings SET status = 'completed'`)
	require.NoError(t, err)
	report := decode[audit.Report](s.run("audit", "--json").exits(1))
	require.False(t, report.OK)
	require.Equal(t, string(id), report.Violations[0].SubjectID)
	require.Contains(t, s.run("audit").exits(1).stdout, string(id))
}
