package e2e

import (
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/domain"
)

func TestTemporalDown_WritesAreAcceptedAndTakeEffectOnItsReturn(t *testing.T) {
	t.Parallel()
	s, temporal := newSite(t).behindTemporalProxy()
	worker := s.worker()
	temporal.Down()

	started := s.ok("start", "cust-1", "--currency", "EUR", "--json")
	require.Equal(t, domain.StatusVerifying, decode[domain.Onboarding](started).Status)
	require.Contains(t, started.stderr, "This is saved")
	require.Contains(t, started.stderr, temporal.Addr())
	require.Contains(t, s.ok("decide", "cust-1", "approved").stderr, "This is saved")
	require.Contains(t, s.ok("status", "cust-1").stdout, "Temporal does not answer")
	require.Empty(t, s.ok("start", "cust-1", "--currency", "EUR").stderr, "a repeat needs no Temporal")

	temporal.Up()
	require.Len(t, s.onboarding("status", "cust-1", "--wait").Wallets, 1)
	worker.stop()
}

func TestNoWorker_StatusSaysSoAndWorkResumesWithOne(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.ok("start", "cust-1", "--currency", "EUR")
	s.ok("decide", "cust-1", "approved")
	status := s.ok("status", "cust-1").stdout
	require.Contains(t, status, "a worker to open its wallets")
	require.Contains(t, status, "No worker has picked up its work")
	require.Regexp(t, `Next +onceboard worker\n`, status)

	s.worker()
	require.Equal(t, domain.StatusCompleted, s.onboarding("status", "cust-1", "--wait").Status)
}

func TestPostgresDown_WaitAndWorkerOutlastIt(t *testing.T) {
	t.Parallel()
	s, postgres := newSite(t).behindPostgresProxy()
	worker := s.worker()
	id := s.inside.Start("cust-1", "EUR").ID
	waiting := s.spawn("status", "cust-1", "--wait").says("Waiting for an operator's decision")

	postgres.Down()
	s.inside.Decide(id, domain.Approved)
	waiting.says("PostgreSQL does not answer")
	worker.says("step failed and will be tried again")
	postgres.Up()

	require.Regexp(t, `Status +completed`, waiting.wait().exits(0).stdout)
	worker.stop()
}

func TestWait_InterruptedIsNotSuccess(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	waiting := s.spawn("start", "cust-1", "--currency", "EUR", "--wait").says("Waiting for")
	require.Contains(t, waiting.signal(syscall.SIGTERM).wait().exits(1).stderr, "interrupted")
}

func TestUnreachablePostgres_IsNamedWithWhatToDo(t *testing.T) {
	t.Parallel()
	s, postgres := newSite(t).behindPostgresProxy()
	postgres.Down()
	for _, args := range [][]string{
		{"migrate"}, {"worker"}, {"audit"}, {"list"}, {"status", "cust-1"}, {"start", "cust-1", "--currency", "EUR"},
	} {
		problem := decode[domain.Problem](s.run(append(args, "--json")...).exits(1))
		require.Equal(t, domain.CodeUnavailable, problem.Code, args)
		require.Contains(t, problem.Detail, "cannot reach PostgreSQL at "+postgres.Addr(), args)
		require.Contains(t, problem.Detail, "ONCEBOARD_DATABASE_URL", args)
	}
}

func TestNoSettings_SaysHowToGetADatabase(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"migrate", "worker", "audit", "list"} {
		require.Contains(t, newShell(t).run(command).exits(1).stderr, "run `onceboard dev`", command)
	}
}

func TestWorker_FailsIfTemporalIsUnusableAtItsStart(t *testing.T) {
	t.Parallel()
	s, temporal := newSite(t).behindTemporalProxy()
	require.Contains(t, s.run("worker", "--temporal-namespace", "nowhere").exits(1).stderr, `no namespace "nowhere"`)
	temporal.Down()
	said := s.run("worker").exits(1).stderr
	require.Contains(t, said, "cannot reach Temporal at "+temporal.Addr())
	require.Contains(t, said, "TEMPORAL_ADDRESS")
}
