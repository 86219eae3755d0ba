package e2e

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/domain"
)

func TestStarterAndWorker_OnboardACustomer(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	bin := t.TempDir()
	output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", bin, "../../starter", "../../worker").CombinedOutput()
	require.NoError(t, err, "%s", output)
	starter, worker := s.shell, s.shell
	starter.program, worker.program = filepath.Join(bin, "starter"), filepath.Join(bin, "worker")

	working := worker.spawn()
	id := starter.onboarding("cust-1", "--currency", "EUR").ID
	s.inside.Decide(id, domain.Approved)
	require.Len(t, starter.onboarding("cust-1", "--currency", "EUR", "--wait").Wallets, 1)
	starter.run().exits(2)
	working.stop()
}
