package domain_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/domain"
)

func TestDeposit_EndsOnceUnderAnyReports(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(4, 4))
	states := []domain.PaymentState{domain.PaymentPending, domain.PaymentSucceeded, domain.PaymentSucceeded, domain.PaymentCancelled}
	ended := map[domain.DepositStatus]int{}
	for range 2000 {
		now := domain.Now()
		d, err := domain.NewDeposit(domain.DepositRequest{Amount: 100}, domain.Wallet{Currency: "EUR"}, domain.Provider{}, now)
		require.NoError(t, err)
		first, endings := "", 0
		for range 1 + random.IntN(8) {
			report := domain.PaymentReport{
				ExternalID: []string{"pi_1", "pi_1", "pi_2"}[random.IntN(3)],
				State:      states[random.IntN(len(states))],
				Received:   []int64{100, 100, 99}[random.IntN(3)],
				Currency:   []domain.Currency{"EUR", "EUR", "USD"}[random.IntN(3)],
				Inexact:    random.IntN(8) == 0,
			}
			if first == "" {
				first = report.ExternalID
			}
			if d.Observe(report, now) != domain.NoChange {
				endings++
			}
			due, finding := d.CreditDue(report, now)
			if due {
				d.Status = domain.DepositCredited
				endings++
			}

			paid := report.State == domain.PaymentSucceeded
			inFull := report == domain.PaymentReport{ExternalID: first, State: domain.PaymentSucceeded, Received: 100, Currency: "EUR"}
			require.Equal(t, first, *d.PaymentID)
			require.True(t, inFull || !due, "only its own payment, in full, credits")
			require.Equal(t, paid && (!inFull || d.Status != domain.DepositCredited), finding != nil, "money is credited or found")
			require.LessOrEqual(t, endings, 1)
		}
		ended[d.Status]++
	}
	require.Len(t, ended, 3)
}

func TestRoute_RaisingThePercentageMovesNobodyBack(t *testing.T) {
	t.Parallel()
	route, trial := domain.Route{Provider: domain.Provider{ID: "prv_old"}}, domain.Provider{ID: "prv_new"}
	moved := map[int]bool{}
	for _, percent := range []int{0, 10, 50, 99, 100} {
		var err error
		route, err = route.Give(trial, percent)
		require.NoError(t, err)
		for holder := range 2000 {
			if route.Pick(string(rune('一'+holder))).ID == trial.ID {
				moved[holder] = true
			} else {
				require.False(t, moved[holder])
			}
		}
		require.InDelta(t, percent*20, len(moved), 60)
	}
}
