package domain_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/domain"
)

func TestAnswer_FollowsTheTableForStartingTwice(t *testing.T) {
	past := func(id domain.OnboardingID, status domain.Status, currencies ...domain.Currency) domain.Onboarding {
		return domain.Onboarding{ID: id, Status: status, Currencies: currencies}
	}
	retry := func(o domain.Onboarding, of domain.OnboardingID) domain.Onboarding {
		o.RetryOf = &of
		return o
	}
	const fresh, conflict = "a new one", "a conflict"
	type H = domain.History
	for name, c := range map[string]struct {
		history H
		retryOf domain.OnboardingID
		want    string
	}{
		"retry_of has a successor":        {H{past("a", "rejected", "EUR"), retry(past("b", "expired", "GBP"), "a")}, "a", "b"},
		"retry_of is not the latest":      {H{past("a", "completed", "GBP"), past("b", "completed", "JPY")}, "a", conflict},
		"retry_of is another holder's":    {H{past("a", "rejected", "EUR")}, "z", conflict},
		"retry_of with no holder":         {nil, "z", conflict},
		"retry_of is live":                {H{past("a", "in_review", "EUR")}, "a", conflict},
		"retry_of is completed":           {H{past("a", "completed", "EUR")}, "a", conflict},
		"retry_of is rejected":            {H{past("a", "rejected", "EUR")}, "a", fresh},
		"retry_of is expired":             {H{past("a", "expired", "EUR")}, "a", fresh},
		"retry_of is cancelled":           {H{past("a", "cancelled", "EUR")}, "a", fresh},
		"the first completed that covers": {H{past("a", "completed", "EUR", "USD"), past("b", "completed", "EUR", "JPY")}, "", "a"},
		"completed comes before live":     {H{past("a", "completed", "EUR"), past("b", "opening_wallets", "EUR", "JPY")}, "", "a"},
		"the live one covers":             {H{past("a", "verifying", "EUR", "USD")}, "", "a"},
		"another is live":                 {H{past("a", "verifying", "USD")}, "", conflict},
		"the holder is accepted":          {H{past("a", "rejected", "EUR"), past("b", "completed", "USD")}, "", fresh},
		"the latest was rejected":         {H{past("a", "expired", "EUR"), past("b", "rejected", "USD")}, "", "b"},
		"there is none":                   {nil, "", fresh},
	} {
		t.Run(name, func(t *testing.T) {
			existing, err := c.history.Answer(domain.Start{Currencies: []domain.Currency{"EUR"}, RetryOf: c.retryOf})
			got := fresh
			if existing != nil {
				got = string(existing.ID)
			} else if err != nil {
				require.Equal(t, domain.CodeOnboardingConflict, domain.CodeOf(err))
				got = conflict
			}
			require.Equal(t, c.want, got)
		})
	}
}

func TestParse_GivesOneSetOfCurrenciesOneSpelling(t *testing.T) {
	start, err := domain.StartRequest{Reference: " 007", Currencies: []string{"usd", "eur", " Eur ", "EUR"}}.Parse()
	require.NoError(t, err)
	require.Equal(t, domain.Start{Reference: " 007", Currencies: []domain.Currency{"EUR", "USD"}, Timeout: 168 * time.Hour}, start)
}

func TestParse_RefusalNamesTheField(t *testing.T) {
	type R = domain.StartRequest
	tooMany := strings.Fields(`AED AUD BRL CAD CHF CLP CNY COP CZK DKK EUR GBP HKD HUF IDR ILS INR JPY KRW MXN MYR NOK NZD PHP
		PLN RON SAR SEK SGD THB TRY USD ZAR`)
	for want, spoil := range map[string]func(*R){
		"reference is required":                      func(r *R) { r.Reference = "" },
		"reference has 201 characters":               func(r *R) { r.Reference = strings.Repeat("é", 201) },
		"reference holds the control character":      func(r *R) { r.Reference = "a\nb" },
		"name holds the control character U+0000":    func(r *R) { r.Name = "a\x00b" },
		"email is not valid UTF-8":                   func(r *R) { r.Email = "a\xff@b" },
		"email has no @":                             func(r *R) { r.Email = "nobody" },
		"provider holds the control character":       func(r *R) { r.Provider = "\x00" },
		"retry_of is not valid UTF-8":                func(r *R) { r.RetryOf = "\xc3" },
		"currency is required":                       func(r *R) { r.Currencies = []string{"EUR", " "} },
		"currency is not valid UTF-8":                func(r *R) { r.Currencies = []string{"EU\xff"} },
		`currency "EURO" is not an ISO 4217 code`:    func(r *R) { r.Currencies = []string{"EURO"} },
		"currencies must list at least one":          func(r *R) { r.Currencies = nil },
		"currencies lists 33 currencies":             func(r *R) { r.Currencies = tooMany },
		"timeout must be between 1 second and 365 d": func(r *R) { r.Timeout = -time.Second },
		"timeout must be between 1 second":           func(r *R) { r.Timeout = time.Nanosecond },
	} {
		request := R{Reference: strings.Repeat("é", 200), Currencies: tooMany[:32]}
		_, err := request.Parse()
		require.NoError(t, err)
		spoil(&request)
		_, err = request.Parse()
		require.ErrorContains(t, err, want)
		require.Equal(t, domain.CodeInvalidRequest, domain.CodeOf(err))
	}
}
