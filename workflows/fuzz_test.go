package workflows_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/replay"
	"example.com/onceboard/workflows"
)

// Whatever a history file holds, it is refused with a cause or given a verdict.
func FuzzReplayFile(f *testing.F) {
	for _, name := range []string{"waiting", "completed"} {
		saved, err := os.ReadFile("testdata/" + name + ".json")
		require.NoError(f, err)
		var compact bytes.Buffer
		require.NoError(f, json.Compact(&compact, saved))
		f.Add(compact.Bytes())
	}
	f.Add([]byte(`[{"eventId": 1, "eventType": "WorkflowExecutionStarted", "workflowExecutionStartedEventAttributes": {"input": [{"id": "a"}]}}]`))
	f.Add([]byte("\xff\xfe[\x00]\x00"))
	f.Fuzz(func(t *testing.T, file []byte) {
		history, err := replay.Read(bytes.NewReader(file))
		if err != nil {
			require.NotEmpty(t, err.Error())
			return
		}
		result, err := replay.Replayer{Register: workflows.Register}.Check(t.Context(), history)
		require.NoError(t, err)
		explained := result.Cause != "" || result.Divergence != nil || len(result.Drift) > 0
		require.Equal(t, result.Status != replay.Passed, explained, "%+v", result)
	})
}
