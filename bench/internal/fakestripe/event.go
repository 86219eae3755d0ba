package fakestripe

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"time"
)

// An Event is the body of a webhook.
type Event []byte

// Verified is the event that approves a verification session.
func Verified(session Object) Event {
	session.Status = "verified"
	return newEvent("identity.verification_session.verified", session)
}

// Succeeded is the event that confirms a payment intent in full.
func Succeeded(intent Object) Event {
	intent.Status, intent.AmountReceived = "succeeded", intent.Amount
	return newEvent("payment_intent.succeeded", intent)
}

func newEvent(kind string, object Object) Event {
	data, _ := json.Marshal(object) // An Object cannot fail to encode.
	return fmt.Appendf(nil, `{"id":"evt_%s","object":"event","type":%q,"created":%d,"livemode":false,"data":{"object":%s}}`,
		object.ID, kind, time.Now().Unix(), data)
}

// Signature returns the Stripe-Signature header for a delivery made now.
func (e Event) Signature() string {
	now := time.Now().Unix()
	mac := hmac.New(sha256.New, []byte(WebhookSecret))
	fmt.Fprintf(mac, "%d.%s", now, e)
	return fmt.Sprintf("t=%d,v1=%x", now, mac.Sum(nil))
}
