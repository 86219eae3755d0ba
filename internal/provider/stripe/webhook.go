package stripe

import (
	"net/http"
	"slices"
	"strings"

	"github.com/stripe/stripe-go/v85/webhook"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/provider/wire"
)

const signatureHeader = "Stripe-Signature"

// ParseWebhook reads an event that is signed with any of the secrets.
func (a *Adapter) ParseWebhook(header http.Header, body []byte) (domain.ProviderEvent, error) {
	signature := header.Get(signatureHeader)
	signs := func(secret string) bool { return webhook.ValidatePayload(body, signature, secret) == nil }
	if !fresh(signature) || !slices.ContainsFunc(a.secrets, signs) {
		return domain.ProviderEvent{}, wire.BadSignature(signatureHeader)
	}
	return a.parseEvent(body)
}

// fresh refuses a time in the future, which stripe-go accepts.
func fresh(signature string) bool {
	for part := range strings.SplitSeq(signature, ",") {
		if timestamp, ok := strings.CutPrefix(part, "t="); ok && !wire.Fresh(timestamp) {
			return false
		}
	}
	return true
}
