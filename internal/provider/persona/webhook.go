package persona

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/provider/wire"
)

const (
	signatureHeader = "Persona-Signature"
	// maxSignatures bounds the hashing that a stranger can ask for. Persona
	// sends two while it rotates a secret.
	maxSignatures = 4
)

// ParseWebhook reads an event that is signed with any of the secrets.
func (a *Adapter) ParseWebhook(header http.Header, body []byte) (domain.ProviderEvent, error) {
	signatures := strings.Fields(header.Get(signatureHeader))
	signs := func(signature string) bool { return a.signs(signature, body) }
	if len(signatures) > maxSignatures || !slices.ContainsFunc(signatures, signs) {
		return domain.ProviderEvent{}, wire.BadSignature(signatureHeader)
	}
	var webhook struct {
		Data json.RawMessage `json:"data"`
	}
	if json.Unmarshal(body, &webhook) != nil {
		return domain.ProviderEvent{}, notAnEvent()
	}
	return parseEvent(webhook.Data)
}

// signs checks one "t=…,v1=…".
func (a *Adapter) signs(signature string, body []byte) bool {
	timestamp, digest, _ := strings.Cut(signature, ",v1=")
	timestamp, dated := strings.CutPrefix(timestamp, "t=")
	claimed, err := hex.DecodeString(digest)
	if !dated || err != nil || !wire.Fresh(timestamp) {
		return false
	}
	return slices.ContainsFunc(a.secrets, func(secret string) bool {
		mac := hmac.New(sha256.New, []byte(secret))
		mac.Write([]byte(timestamp + "."))
		mac.Write(body)
		return hmac.Equal(mac.Sum(nil), claimed)
	})
}
