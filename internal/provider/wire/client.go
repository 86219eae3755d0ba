// Package wire holds what every adapter needs to talk to a provider and to
// distrust what comes back.
package wire

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"time"

	"example.com/onceboard/internal/provider"
)

const (
	// callTimeout and maxQueueing together bound a call to 7 s.
	callTimeout = 5 * time.Second
	// MaxAnswer is the largest answer, in bytes, that is read.
	MaxAnswer = 16 << 20
	// idleConnections lets that many simultaneous callers each keep one open.
	idleConnections = 64
)

// CodeReader finds the provider's code in the body of a failed answer.
type CodeReader func(body []byte) string

// NewClient returns a client that makes at most rate calls a second. Whatever
// is not a whole 2xx answer comes back as an error that Failure can unwrap.
// That includes a redirect, so a credential never follows one.
func NewClient(rate int, code CodeReader) *http.Client {
	pool := http.DefaultTransport.(*http.Transport).Clone()
	pool.MaxIdleConnsPerHost = idleConnections
	pool.MaxResponseHeaderBytes = 64 << 10
	return &http.Client{Transport: &transport{pool: pool, pace: newPace(rate), code: code, timeout: callTimeout}}
}

type transport struct {
	pool    http.RoundTripper
	pace    *pace
	code    CodeReader
	timeout time.Duration
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := t.pace.wait(request.Context()); err != nil {
		if request.Body != nil {
			request.Body.Close()
		}
		return nil, err
	}
	ctx, cancel := context.WithTimeout(request.Context(), t.timeout)
	defer cancel()
	response, err := t.pool.RoundTrip(request.WithContext(ctx))
	if err != nil {
		return nil, unanswered(err)
	}
	defer response.Body.Close()

	body, err := io.ReadAll(io.LimitReader(response.Body, MaxAnswer+1))
	switch {
	case err != nil:
		return nil, unanswered(err)
	case len(body) > MaxAnswer:
		return nil, &provider.Error{Failure: provider.Outage, Status: response.StatusCode, Code: "answer too large"}
	case response.StatusCode/100 != 2:
		failed := classify(response, t.code(body))
		if failed.Failure == provider.Throttled {
			t.pace.pause(failed.RetryAfter)
		}
		return nil, failed
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}
