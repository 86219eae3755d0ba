package compat

import (
	"fmt"
	"net/http"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/enums/v1"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/provider/sandbox"
	"example.com/onceboard/internal/replay"
	"example.com/onceboard/internal/testkit"
)

// story uses this version until every table has rows, and stops with work of every kind unfinished.
type story struct {
	*site
	manifest
	wallet string
}

func (s *story) tell() {
	s.setUp()
	s.serve()
	_, stopWorker := s.spawn("worker")
	s.finishSome()
	s.leaveWaiting()
	decided := s.start("decided --currency EUR,JPY")
	s.awaitIdle(decided.ID)
	s.loseTheProvider()
	stopWorker()

	s.json("decide decided approved")
	s.reading("reference,currencies\nimport-unfinished,EUR\n").json("import - --accepted")
	s.loseTemporal()
}

func (s *story) start(words string) object { return decode[object](s.t, s.json("start "+words)) }

func (s *story) setUp() {
	s.json("migrate")
	s.json("account create other")
	s.AppKey = decode[object](s.t, s.json("key create backend --role app")).Secret
	s.OperatorKey = decode[object](s.t, s.json("key create desk --role operator")).Secret
	revoked := decode[object](s.t, s.json("key create leaked --role app"))
	s.json("key revoke " + revoked.ID)
	s.RevokedKey = revoked.Secret

	address := fmt.Sprintf(" --base-url http://%s --rate %d", providerHost, sandbox.Rate)
	s.json("provider add stripe --kind stripe" + address)
	s.json("provider use stripe --for payments")
	persona := s.with("ONCEBOARD_PROVIDER_API_KEY=" + sandbox.PersonaKey)
	persona.json("provider add persona --kind persona --template " + sandbox.PersonaTemplate + address)
	// The sandbox goes on signing with the secret that this replaces.
	persona.with("ONCEBOARD_PROVIDER_WEBHOOK_SECRET=whsec_next").json("provider rotate persona")

	endpoint := decode[object](s.t, s.json("endpoint add http://"+receiverHost+"/hooks?token=sealed --event onboarding.approved,deposit.credited"))
	s.EndpointSecrets = []string{endpoint.Secret, decode[object](s.t, s.json("endpoint rotate "+endpoint.ID)).Secret}
}

func (s *story) finishSome() {
	s.Kept = keptAnswer{
		Path: "/v1/onboardings", Key: "first-click",
		Request: `{"reference": "completed", "currencies": ["EUR", "USD"], "name": "Zoë O'Neill", "email": "zoe@example.com"}`,
	}
	first := s.request(s.AppKey, s.Kept.Path, s.Kept.Request, "Idempotency-Key", s.Kept.Key)
	require.Equal(s.t, http.StatusCreated, first.status)
	s.Kept.Status, s.Kept.Body = first.status, first.body
	s.start("completed --currency EUR") // a repeat, to be counted
	s.wallet = decode[object](s.t, s.json("decide completed approved --reason checked --note by-phone --wait")).Wallets[0].ID

	s.start("cancelled --currency EUR")
	s.json("cancel cancelled")
	s.await(s.AppKey, "/v1/onboardings/"+s.start("expired --currency EUR --timeout 1s").ID, "expired")
	s.start("elsewhere --currency GBP --account other")
	s.json("decide elsewhere approved --account other --wait")
	s.reading("reference,currencies,name,evidence\n007,CHF,Ada,file 7\n").json("import - --accepted --wait")

	s.pay(s.deposit("credited", 2500), "credited", sandbox.Pay)
	s.pay(s.deposit("cancelled", 100), "cancelled", sandbox.Cancel)
	s.pay(s.deposit("disputed", 700), "credited", sandbox.Pay, sandbox.Refund, sandbox.Dispute)
	s.eventually(func(c *assert.CollectT) { require.Len(c, s.list(s.OperatorKey, "/v1/findings"), 2) })
	s.json("finding resolve --note repaid " + s.list(s.OperatorKey, "/v1/findings")[0].ID)
	s.json("reconcile")

	signIn := s.request("", "/console/sign-in", "key="+s.OperatorKey, "Content-Type", "application/x-www-form-urlencoded")
	require.Equal(s.t, http.StatusSeeOther, signIn.status)
}

func (s *story) deposit(reference string, amount int) object {
	body := fmt.Sprintf(`{"wallet_id": %q, "reference": %q, "amount": %d}`, s.wallet, reference, amount)
	return decode[object](s.t, s.call(s.AppKey, "/v1/deposits", body))
}

func (s *story) pay(d object, status string, actions ...sandbox.Action) {
	s.awaitBilled(d.ID)
	for _, action := range actions {
		require.NoError(s.t, s.sandbox.ActOnPayment(domain.DepositID(d.ID), action))
		s.await(s.AppKey, "/v1/deposits/"+d.ID, status)
	}
}

func (s *story) leaveWaiting() {
	rejected := s.start("second-try --currency EUR")
	s.json("decide second-try rejected --reason blurred")
	s.awaitIdle(s.start("second-try --currency EUR --retry-of " + rejected.ID).ID)
	s.awaitIdle(s.start("at-stripe --currency EUR --provider stripe").ID)

	review := s.start("in-review --currency EUR --provider persona")
	s.awaitIdle(review.ID)
	require.NoError(s.t, s.sandbox.ActOnVerification(review.VerificationID, sandbox.Review))
	s.await(s.AppKey, "/v1/onboardings/"+review.ID, "in_review")
	s.awaitEvent(review.ID, enums.EVENT_TYPE_TIMER_CANCELED)
	s.awaitIdle(review.ID)

	unpaid := s.deposit("unpaid", 1000)
	s.awaitEvent(unpaid.ID, enums.EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED)
}

// loseTheProvider leaves two workflows in the middle of a call.
func (s *story) loseTheProvider() {
	s.sandbox.SetFaults(sandbox.Faults{Down: true})
	s.awaitEvent(s.start("provider-down --currency EUR --provider stripe").ID, enums.EVENT_TYPE_ACTIVITY_TASK_SCHEDULED)
	s.awaitEvent(s.deposit("provider-down", 40).ID, enums.EVENT_TYPE_ACTIVITY_TASK_SCHEDULED)
}

// loseTemporal leaves rows in the outbox.
func (s *story) loseTemporal() {
	gone := testkit.NewProxy(s.t, s.temporalAddress)
	gone.Down()
	cut := s.with("TEMPORAL_ADDRESS=" + gone.Addr())
	cut.json("start untold --currency EUR")
	cut.json("decide untold approved")
	cut.reading("reference,currencies\nimport-paced,EUR\n").json("import - --verify")
	s.Overdue = decode[object](s.t, cut.json("start overdue --currency EUR --timeout "+(downtime/2).String())).ID
}

func (s *story) awaitEvent(id string, kind enums.EventType) {
	s.eventually(func(c *assert.CollectT) {
		history, err := replay.Fetch(s.t.Context(), s.temporal, id, "")
		require.NoError(c, err)
		require.Contains(c, outline(history), kind.String())
	})
}

// awaitIdle waits until a workflow has nothing to do but wait.
func (s *story) awaitIdle(id string) {
	s.eventually(func(c *assert.CollectT) {
		described, err := s.describe(id)
		require.NoError(c, err)
		require.Nil(c, described.GetPendingWorkflowTask())
		require.Empty(c, described.GetPendingActivities())
	})
}

// questions reach every stored object that a route or a command shows.
func (s *story) questions() []string {
	questions := []string{
		"/v1/onboardings", "/v1/onboardings?limit=2", "/v1/wallets", "/v1/deposits", "/v1/findings",
		"/v1/wallets/" + s.wallet, "/v1/wallets/" + s.wallet + "/entries",
		"list --account other", "status second-try", "key list", "provider list", "endpoint list", "endpoint deliveries", "inbox list",
	}
	onboardings := s.list(s.AppKey, "/v1/onboardings")
	for _, o := range onboardings {
		questions = append(questions, "/v1/onboardings/"+o.ID+"/events")
	}
	first := decode[struct {
		NextCursor string `json:"next_cursor"`
	}](s.t, s.call(s.AppKey, "/v1/onboardings?limit=2", ""))
	return append(questions, "/v1/onboardings?limit=2&cursor="+first.NextCursor, "/v1/onboardings/"+onboardings[0].ID)
}

// script runs, after the upgrade, the commands that the questions leave out.
func (s *story) script() []step {
	endpoint := decode[page](s.t, s.json("endpoint list")).Data[0].ID
	key := decode[page](s.t, s.json("key list")).Data[0].ID
	return []step{
		{Command: "version"},
		{Command: "migrate"},
		{Command: "audit"},
		{Command: "account create third"},
		{Command: "key create cron --role app"},
		{Command: "key revoke " + key},
		{Command: "start new --currency EUR,USD --name Bo --email bo@example.com --timeout 24h"},
		{Command: "decide new approved --reason fine --wait"},
		{Command: "cancel cancelled"},
		{Command: "timeline completed"},
		{Command: "wallet open completed SEK"},
		{Command: "wallet list completed"},
		{Command: "wallet open nobody EUR", Status: 1},
		{Command: "start nothing", Status: 2},
		{Command: "import - --accepted --dry-run", Stdin: "reference,currencies\ngood,EUR\nbad,EURO\n", Status: 1},
		{Command: "provider add second --kind stripe --base-url http://" + providerHost},
		{Command: "provider use second --for verification --percent 10"},
		{Command: "provider rotate stripe --reseal"},
		{Command: "reconcile --since 2h"},
		{Command: "inbox reprocess"},
		{Command: "finding list --status open"},
		{Command: "finding resolve " + s.list(s.OperatorKey, "/v1/findings")[0].ID},
		{Command: "endpoint add http://" + receiverHost + "/more --event wallet.opened"},
		{Command: "endpoint rotate " + endpoint},
		{Command: "endpoint redeliver " + endpoint + " --failed"},
		{Command: "endpoint remove " + endpoint},
		{Command: "history --query WorkflowType='Deposit' --out saved"},
		{Command: "replay saved"},
	}
}
