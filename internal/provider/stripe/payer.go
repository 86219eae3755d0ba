package stripe

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	sdk "github.com/stripe/stripe-go/v85"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/provider"
	"example.com/onceboard/internal/provider/wire"
)

const intentsPath = "/v1/payment_intents"

// CheckPayment refuses what Stripe's units cannot express. Its least and
// greatest amounts depend on the account, so those are left for it to refuse.
func (a *Adapter) CheckPayment(amount int64, currency domain.Currency) error {
	_, err := toStripe(amount, currency)
	return err
}

// FindPayment reads the intents made since the deposit was, at one call per
// hundred: a list cannot filter by metadata, and a search lags by up to an hour.
func (a *Adapter) FindPayment(ctx context.Context, payment provider.Payment) (domain.PaymentReport, bool, error) {
	params := &sdk.PaymentIntentListParams{CreatedRange: createdSince(searchFrom(payment.CreatedAt))}
	for item, err := range a.list(ctx, intentsPath, params) {
		if err != nil {
			return domain.PaymentReport{}, false, err
		}
		var listed intent
		if json.Unmarshal(item, &listed) != nil {
			return domain.PaymentReport{}, false, wire.Unreadable()
		}
		if listed.Metadata[depositKey] == string(payment.DepositID) {
			report, err := listed.report()
			return report, err == nil, err
		}
	}
	return domain.PaymentReport{}, false, nil
}

// searchFrom allows for Stripe's clock being behind ours. A young deposit is
// still guarded by its idempotency key, so its search can be narrow and cheap.
func searchFrom(created time.Time) time.Time {
	if time.Since(created) < time.Hour {
		return created.Add(-time.Second)
	}
	return created.Add(-10 * time.Minute)
}

// CreatePayment makes an intent that offers the account's own payment methods.
func (a *Adapter) CreatePayment(ctx context.Context, payment provider.Payment) (domain.PaymentReport, error) {
	amount, err := toStripe(payment.Amount, payment.Currency)
	if err != nil {
		return domain.PaymentReport{}, &provider.Error{Failure: provider.Refused, Code: "invalid_amount"}
	}
	params := &sdk.PaymentIntentCreateParams{
		Amount:   &amount,
		Currency: new(strings.ToLower(string(payment.Currency))),
		Metadata: map[string]string{depositKey: string(payment.DepositID)},
	}
	params.IdempotencyKey = idempotencyKey(string(payment.DepositID))
	created, err := call[intent](ctx, a, http.MethodPost, intentsPath, params)
	if err != nil {
		return domain.PaymentReport{}, err
	}
	return created.report()
}

// ReadPayment reports an intent as it now stands.
func (a *Adapter) ReadPayment(ctx context.Context, externalID string) (domain.PaymentReport, error) {
	current, err := a.readIntent(ctx, externalID)
	if err != nil {
		return domain.PaymentReport{}, err
	}
	return current.report()
}

// PaymentLink returns the secret that Stripe.js needs, while there is anything
// to pay. Stripe hosts no page for an intent.
func (a *Adapter) PaymentLink(ctx context.Context, externalID string) (domain.Link, error) {
	current, err := a.readIntent(ctx, externalID)
	if err != nil || current.state() != domain.PaymentPending {
		return domain.Link{}, err
	}
	return domain.Link{ClientSecret: current.ClientSecret}, nil
}

func (a *Adapter) readIntent(ctx context.Context, id string) (intent, error) {
	return call[intent](ctx, a, http.MethodGet, sdk.FormatURLPath(intentsPath+"/%s", id), &sdk.PaymentIntentRetrieveParams{})
}

func createdSince(t time.Time) *sdk.RangeQueryParams {
	return &sdk.RangeQueryParams{GreaterThanOrEqual: max(t.Unix(), 1)}
}
