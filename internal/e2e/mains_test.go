package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/testkit"
)

func TestStarterAndWorker_OnboardACustomer(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	starter, worker := s.shell, s.shell
	starter.program, worker.program = testkit.Program(t, "starter"), testkit.Program(t, "worker")

	working := worker.spawn()
	id := starter.onboarding("cust-1", "--currency", "EUR").ID
	s.inside.Decide(id, domain.Approved)
	require.Len(t, starter.onboarding("cust-1", "--currency", "EUR", "--wait").Wallets, 1)
	starter.run().exits(2)
	working.stop()
}
