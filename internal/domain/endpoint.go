package domain

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode"
)

// EndpointID names an endpoint.
type EndpointID string

func (EndpointID) prefix() string { return "end_" }

// Limits on endpoints.
const (
	MaxEndpointURL = 2000
	// MaxOldSecrets is how many replaced secrets can still be signing.
	MaxOldSecrets = 4
	// DefaultOverlap and MaxOverlap say for how long.
	DefaultOverlap = 24 * time.Hour
	MaxOverlap     = 30 * 24 * time.Hour
)

// EndpointStatus says whether an endpoint is sent anything.
type EndpointStatus string

// The statuses of an endpoint. It is disabled by answering 410.
const (
	EndpointActive   EndpointStatus = "active"
	EndpointDisabled EndpointStatus = "disabled"
	EndpointRemoved  EndpointStatus = "removed"
)

// Endpoint is a receiver of an account's events.
type Endpoint struct {
	ID EndpointID `json:"id"`
	// URL leaves out the user, the password and the query, which can be credentials.
	URL string `json:"url"`
	// Events is empty for an endpoint that takes every type.
	Events []EventType    `json:"events"`
	Status EndpointStatus `json:"status"`
	// PausedUntil is set while the receiver's request to slow down is heeded.
	PausedUntil *time.Time `json:"paused_until"`
	CreatedAt   time.Time  `json:"created_at"`
	// Secret is set only by adding the endpoint and by rotating its secret.
	Secret string `json:"secret,omitempty"`

	AccountID AccountID      `json:"-"`
	Sealed    SealedEndpoint `json:"-"`
}

// SealedEndpoint is what is stored of an endpoint in encrypted form.
type SealedEndpoint struct {
	URL    []byte
	Secret []byte
	// OldSecrets are those whose overlap has not ended.
	OldSecrets [][]byte
}

// EndpointURL is an address that webhooks can be sent to.
type EndpointURL struct {
	Whole string
	Shown string
	// Digest is the endpoint's business key. A new password does not make a new endpoint.
	Digest []byte
}

// ParseEndpointURL checks an address. Its refusals never quote it.
func ParseEndpointURL(text string) (EndpointURL, error) {
	if err := CheckRequiredLine("url", text, MaxEndpointURL); err != nil {
		return EndpointURL{}, err
	}
	u, err := url.Parse(strings.TrimSpace(text))
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" {
		return EndpointURL{}, Errorf(CodeInvalidRequest, "url must be an http or https address, such as https://example.com/hooks")
	}
	// A query is sent as it stands, and a space would break the request's first line.
	if strings.ContainsFunc(u.RawQuery, unicode.IsSpace) {
		return EndpointURL{}, Errorf(CodeInvalidRequest, "url has white space in its query: write a space as %%20")
	}
	u.Host, u.Fragment = strings.ToLower(u.Host), ""
	if u.Path == "" {
		u.Path = "/"
	}
	whole := u.String()
	u.User = nil
	digest := sha256.Sum256([]byte(u.String()))
	if u.RawQuery != "" {
		u.RawQuery = "..."
	}
	return EndpointURL{Whole: whole, Shown: u.String(), Digest: digest[:]}, nil
}

// ParseEventTypes reads an endpoint's filter. The result is sorted and has no repeats.
func ParseEventTypes(texts []string) ([]EventType, error) {
	types := make([]EventType, len(texts))
	for i, text := range texts {
		types[i] = EventType(strings.TrimSpace(text))
		if !slices.Contains(EventTypes(), types[i]) {
			return nil, Errorf(CodeInvalidRequest, "event type %q is not one of %v", text, EventTypes())
		}
	}
	slices.Sort(types)
	return slices.Compact(types), nil
}

// NewEndpointSecret makes a signing secret in the form of Standard Webhooks.
func NewEndpointSecret() string {
	key := make([]byte, 32)
	_, _ = rand.Read(key) // it never fails
	return "whsec_" + base64.StdEncoding.EncodeToString(key)
}
