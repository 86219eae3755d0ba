package service_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/service"
	"example.com/onceboard/internal/service/servicetest"
	"example.com/onceboard/internal/testkit"
)

func TestOnboarding_AcceptedWhileTemporalIsDownProceedsWhenItReturns(t *testing.T) {
	t.Parallel()
	proxy := testkit.NewProxy(t, testkit.TemporalAddress(t))
	proxy.Down()
	e := servicetest.New(t, func(o *service.Options) { o.Settings.Temporal.HostPort = proxy.Addr() })
	e.StartWorker()
	o := e.Decide(e.Start("cust-1", "EUR", "USD").ID, domain.Approved)
	require.ErrorContains(t, e.Flush(t.Context()), proxy.Addr())

	diagnosis, err := e.App.Diagnose(t.Context(), o)
	require.NoError(t, err)
	require.Equal(t, 2, diagnosis.Undelivered)
	require.Contains(t, diagnosis.LastError(), proxy.Addr())

	proxy.Up()
	e.Await(o.ID, domain.StatusCompleted)
	require.Equal(t, completedTimeline, e.EventTypes(o.ID))
	require.Eventually(t, func() bool { return e.Count(`SELECT count(*) FROM outbox`) == 0 }, servicetest.Patience, servicetest.Poll)
	e.RequireNoErrorLogs()
}

func TestDiagnose_SaysWhenNoWorkerIsThere(t *testing.T) {
	t.Parallel()
	e := servicetest.New(t)
	o := e.Start("cust-1", "EUR")
	require.NoError(t, e.Flush(t.Context()))
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		diagnosis, err := e.App.Diagnose(t.Context(), o)
		require.NoError(c, err)
		require.Equal(c, domain.Diagnosis{Run: domain.Run{Running: true, NoWorker: true}}, diagnosis)
	}, servicetest.Patience, servicetest.Poll)
}
