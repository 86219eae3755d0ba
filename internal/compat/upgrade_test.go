package compat

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	commonpb "go.temporal.io/api/common/v1"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/provider/sandbox"
	"example.com/onceboard/internal/service/servicetest"
	"example.com/onceboard/internal/testkit"
)

func TestUpgrade_OpensWhatTheReleaseStoredAndFinishesItsWork(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		s := upgrade(t, r)
		for _, released := range decode[[]step](t, r.read(t, scriptFile)) {
			now := s.perform(released)
			require.Equal(t, released.Status, now.Status, "the exit status of `onceboard %s`", released.Command)
			requireNoBreaks(t, "the JSON of `onceboard "+released.Command+"`", factsOf(released.Shape...), factsOf(now.Shape...))
		}
	})
}

// upgrade puts this version on what a release left behind, and sees all its work to the end.
func upgrade(t *testing.T, r release) *site {
	t.Helper()
	s, m := newSite(t), decode[manifest](t, r.read(t, manifestFile))
	by := shiftFrom(m.RecordedAt, time.Now())
	restore(t, s.databaseURL, by.apply(r.read(t, dumpFile)))
	release(s.dir).write(t, sandboxFile, by.apply(r.read(t, sandboxFile)))
	require.NoError(t, s.sandbox.Load(release(s.dir).path(sandboxFile)))

	stored := readTables(t, s.db)
	s.ok("migrate")
	require.Empty(t, damaged(t, s.db, stored), "the migrations lost or changed values in these tables")
	s.ok("audit")

	s.serve()
	for _, released := range decode[[]answer](t, by.apply(r.read(t, answersFile))) {
		requireNoBreaks(t, "the answer to "+released.Question, valuesOf(t, released.JSON), valuesOf(t, s.ask(m, released.Question).JSON))
	}
	require.Equal(t, http.StatusUnauthorized, s.request(m.RevokedKey, "/v1/onboardings", "").status)
	require.Equal(t, http.StatusForbidden, s.request(m.AppKey, "/v1/findings", "").status)
	kept := s.request(m.AppKey, m.Kept.Path, m.Kept.Request, "Idempotency-Key", m.Kept.Key)
	require.Equal(t, m.Kept.Status, kept.status)
	require.Equal(t, string(m.Kept.Body), string(kept.body))
	require.Equal(t, "true", kept.header.Get("Idempotent-Replayed"))

	unsent := decode[page](t, s.json("endpoint deliveries --status pending")).Data
	runs := s.reenact(r.histories(t), by)
	s.spawn("worker")
	s.finishOnboardings(m)
	s.finishDeposits(m)
	s.requireCompleted(runs)
	s.requireDelivered(m, unsent)
	s.ok("audit")
	require.Empty(t, testkit.PostgresErrors(t, s.databaseURL))
	return s
}

// answer is what a route or a command said of the stored data.
type answer struct {
	// Question is a path to GET, or a command's words.
	Question string          `json:"question"`
	JSON     json.RawMessage `json:"json"`
}

func (s *site) ask(m manifest, question string) answer {
	s.t.Helper()
	if strings.HasPrefix(question, "/") {
		return answer{question, s.call(m.OperatorKey, question, "")}
	}
	return answer{question, s.json(question)}
}

// step is a line of a user's script, and how it ended.
type step struct {
	Command string   `json:"command"`
	Stdin   string   `json:"stdin,omitempty"`
	Status  int      `json:"status"`
	Shape   []string `json:"shape"`
}

func (s *site) perform(line step) step {
	s.t.Helper()
	stdout, stderr, status := s.reading(line.Stdin).run(append(strings.Fields(line.Command), "--json")...)
	require.NotEmpty(s.t, stdout, "onceboard %s: %s", line.Command, stderr)
	line.Status, line.Shape = status, shapeOf(s.t, stdout).lines()
	return line
}

// finishOnboardings approves all that await a decision. Those at a provider need
// its sealed API key and webhook secret.
func (s *site) finishOnboardings(m manifest) {
	s.t.Helper()
	var live []object
	for _, status := range []string{"verifying", "in_review", "opening_wallets"} {
		live = append(live, s.list(m.AppKey, "/v1/onboardings?status="+status)...)
	}
	for _, o := range live {
		switch {
		case o.ID == m.Overdue || o.Status == "opening_wallets":
		case o.Provider == "manual":
			s.call(m.OperatorKey, "/v1/onboardings/"+o.ID+"/decision", `{"outcome": "approved"}`)
		default:
			s.awaitBilled(string(o.VerificationID))
			require.NoError(s.t, s.sandbox.ActOnVerification(o.VerificationID, sandbox.Approve))
		}
	}
	for _, o := range live {
		if o.ID != m.Overdue {
			s.await(m.AppKey, "/v1/onboardings/"+o.ID, "completed")
			require.LessOrEqual(s.t, s.sandbox.BilledFor(string(o.VerificationID)), 1, o.Reference)
		}
	}
	s.await(m.AppKey, "/v1/onboardings/"+m.Overdue, "expired")
}

// finishDeposits pays the pending ones, and has the provider send all its old events again.
func (s *site) finishDeposits(m manifest) {
	s.t.Helper()
	balances := map[string]int64{}
	for _, d := range s.list(m.AppKey, "/v1/deposits") {
		if d.Status == "pending" {
			s.awaitBilled(d.ID)
			require.NoError(s.t, s.sandbox.ActOnPayment(domain.DepositID(d.ID), sandbox.Pay))
			s.await(m.AppKey, "/v1/deposits/"+d.ID, "credited")
		}
		if d.Status != "cancelled" {
			balances[d.WalletID] += d.Amount
		}
		require.Equal(s.t, 1, s.sandbox.BilledFor(d.ID), d.Reference)
	}
	s.sandbox.Resend("")
	s.eventually(func(c *assert.CollectT) { require.Zero(c, s.sandbox.Deliveries().Pending) })
	require.Zero(s.t, s.sandbox.Deliveries().Abandoned)
	require.NotEmpty(s.t, balances)
	for id, balance := range balances {
		require.Equal(s.t, balance, decode[object](s.t, s.call(m.AppKey, "/v1/wallets/"+id, "")).Balance)
	}
}

// requireCompleted asks for the very runs, since a new one could finish the work of one that had failed.
func (s *site) requireCompleted(runs []*commonpb.WorkflowExecution) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), servicetest.Patience)
	defer cancel()
	for _, run := range runs {
		require.NoError(s.t, s.temporal.GetWorkflow(ctx, run.GetWorkflowId(), run.GetRunId()).Get(ctx, nil), run.GetWorkflowId())
	}
}

// requireDelivered needs the endpoint's sealed URL and secrets.
func (s *site) requireDelivered(m manifest, deliveries []object) {
	s.t.Helper()
	require.NotEmpty(s.t, deliveries)
	for _, d := range deliveries {
		s.eventually(func(c *assert.CollectT) {
			sent, arrived := s.received.Load(d.EventID)
			require.True(c, arrived, d.EventID)
			for _, secret := range m.EndpointSecrets {
				receiver, err := standardwebhooks.NewWebhook(secret)
				require.NoError(c, err)
				require.NoError(c, receiver.Verify(sent.(webhook).body, sent.(webhook).header))
			}
		})
	}
}
