package compat

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	commonpb "go.temporal.io/api/common/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"

	"example.com/onceboard/internal/devstack"
	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/provider/sandbox"
	"example.com/onceboard/internal/service/servicetest"
	"example.com/onceboard/internal/testkit"
)

// The releases' databases hold these, some of them sealed, so they never change.
// The site's processes reach both hosts through a proxy that the test plays.
const (
	secretKey    = "the compatibility test's key"
	providerHost = "provider.test"
	receiverHost = "receiver.test"
	taskQueue    = "onceboard"
)

// site is one installation, used as its users would: by the binary and over
// HTTP. It has a Temporal of its own, as its workflows' ids are given.
type site struct {
	shell
	databaseURL     string
	db              *pgx.Conn
	temporal        client.Client
	temporalAddress string
	sandbox         *sandbox.Sandbox
	// received holds the webhooks sent to the application, by event id.
	received sync.Map
	url      string
}

type webhook struct {
	header http.Header
	body   []byte
}

// newSite has an empty database, and no process yet.
func newSite(t *testing.T) *site {
	t.Helper()
	s := &site{databaseURL: testkit.EmptyDatabase(t), sandbox: sandbox.New(1)}
	s.db = connect(t, s.databaseURL)
	server, err := devstack.StartTemporal(t.Context(), devstack.Options{NoSync: true, Progress: os.Stderr, TemporalSettings: map[string]string{
		"matching.numTaskqueueReadPartitions": "1", "matching.numTaskqueueWritePartitions": "1",
	}})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, server.Close()) })
	s.temporalAddress = server.Addr()
	s.temporal, err = server.Dial(t.Context())
	require.NoError(t, err)
	t.Cleanup(s.temporal.Close)

	hosts := http.NewServeMux()
	hosts.Handle(providerHost+"/", s.sandbox)
	hosts.HandleFunc(receiverHost+"/", func(_ http.ResponseWriter, r *http.Request) {
		if body, err := io.ReadAll(r.Body); err == nil {
			s.received.Store(r.Header.Get("Webhook-Id"), webhook{r.Header, body})
		}
	})
	proxy := httptest.NewServer(hosts)
	t.Cleanup(proxy.Close)
	t.Cleanup(s.sandbox.Close)

	s.shell = newShell(t).with("HTTP_PROXY="+proxy.URL, "TEMPORAL_ADDRESS="+server.Addr(),
		"ONCEBOARD_DATABASE_URL="+s.databaseURL, "ONCEBOARD_SECRET_KEY="+secretKey, "ONCEBOARD_ACTOR=operator",
		"ONCEBOARD_PROVIDER_API_KEY="+sandbox.StripeKey, "ONCEBOARD_PROVIDER_WEBHOOK_SECRET="+sandbox.WebhookSecret)
	return s
}

// serve starts the API, and has the sandbox send its webhooks there.
func (s *site) serve() {
	s.t.Helper()
	log, _ := s.spawn("serve", "--no-worker", "--listen", "127.0.0.1:0")
	s.eventually(func(c *assert.CollectT) {
		address := regexp.MustCompile(`"address":"(.*?)"`).FindStringSubmatch(log())
		require.NotNil(c, address, log())
		s.url = "http://" + address[1]
	})
	for _, p := range decode[page](s.t, s.json("provider list")).Data {
		if p.WebhookPath != "" {
			s.sandbox.SetEndpoint(p.Kind, sandbox.Endpoint{URL: s.url + p.WebhookPath})
		}
	}
}

// object is what these tests read of any of the API's objects.
type object struct {
	ID             string                `json:"id"`
	Secret         string                `json:"secret"`
	Status         string                `json:"status"`
	Reference      string                `json:"reference"`
	Provider       string                `json:"provider"`
	VerificationID domain.VerificationID `json:"verification_id"`
	Wallets        []object              `json:"wallets"`
	WalletID       string                `json:"wallet_id"`
	Amount         int64                 `json:"amount"`
	Balance        int64                 `json:"balance"`
	Kind           domain.ProviderKind   `json:"kind"`
	WebhookPath    string                `json:"webhook_path"`
	EventID        string                `json:"event_id"`
}

type page struct {
	Data []object `json:"data"`
}

type response struct {
	status int
	header http.Header
	body   []byte
}

// request is a POST if it has a body. The header is names and values in turn.
func (s *site) request(key, path, body string, header ...string) response {
	s.t.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	r, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body))
	require.NoError(s.t, err)
	r.Header.Set("Authorization", "Bearer "+key)
	r.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	answer, err := http.DefaultTransport.RoundTrip(r)
	require.NoError(s.t, err)
	defer answer.Body.Close()
	text, err := io.ReadAll(answer.Body)
	require.NoError(s.t, err)
	return response{answer.StatusCode, answer.Header, text}
}

// call is a request that must succeed.
func (s *site) call(key, path, body string) []byte {
	s.t.Helper()
	r := s.request(key, path, body)
	require.Less(s.t, r.status, http.StatusMultipleChoices, "%s: %s", path, r.body)
	return r.body
}

func (s *site) list(key, path string) []object {
	s.t.Helper()
	return decode[page](s.t, s.call(key, path, "")).Data
}

func (s *site) eventually(holds func(*assert.CollectT)) {
	s.t.Helper()
	require.EventuallyWithT(s.t, holds, servicetest.Patience, 50*time.Millisecond)
}

func (s *site) await(key, path, status string) {
	s.t.Helper()
	s.eventually(func(c *assert.CollectT) {
		o := decode[object](c, s.request(key, path, "").body)
		require.Equal(c, status, o.Status, o.Reference)
	})
}

// awaitBilled waits until the provider has our verification or payment.
func (s *site) awaitBilled(id string) {
	s.t.Helper()
	s.eventually(func(c *assert.CollectT) { require.NotZero(c, s.sandbox.BilledFor(id), id) })
}

func (s *site) describe(workflowID string) (*workflowservice.DescribeWorkflowExecutionResponse, error) {
	return s.temporal.WorkflowService().DescribeWorkflowExecution(s.t.Context(), &workflowservice.DescribeWorkflowExecutionRequest{
		Namespace: client.DefaultNamespace, Execution: &commonpb.WorkflowExecution{WorkflowId: workflowID},
	})
}
