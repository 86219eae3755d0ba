package orchestrator

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/client"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// handshakes counts a client's requests for the server's capabilities.
type handshakes struct{ atomic.Int64 }

func (h *handshakes) CheckCallAllowed(_ context.Context, method string, _, _ any) error {
	if strings.HasSuffix(method, "/GetSystemInfo") {
		h.Add(1)
	}
	return nil
}

func TestOrchestrator_SimultaneousFirstCallsConnectOnce(t *testing.T) {
	var made handshakes
	options := client.Options{HostPort: testkit.TemporalAddress(t), TrafficController: &made}
	lazy, err := client.NewLazyClient(options)
	require.NoError(t, err)
	defer lazy.Close()
	o := New(lazy, options, testkit.TaskQueue(t))

	testkit.Together(12, func(i int) {
		id := fmt.Sprint(o.taskQueue, "-", i/3)
		switch i % 3 {
		case 0:
			assert.NoError(t, o.Deliver(t.Context(), domain.Message{Kind: domain.MessageStart, Workflow: domain.WorkflowOnboarding, WorkflowID: id}))
		case 1:
			_, err := o.NotRunning(t.Context(), []string{id})
			assert.NoError(t, err)
		default:
			assert.NoError(t, o.Check(t.Context()))
		}
	})
	require.EqualValues(t, 1, made.Load())
}
