package workflows_test

import (
	"bytes"
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	enumspb "go.temporal.io/api/enums/v1"
	historypb "go.temporal.io/api/history/v1"
	taskqueuepb "go.temporal.io/api/taskqueue/v1"
	"google.golang.org/protobuf/reflect/protopath"
	"google.golang.org/protobuf/reflect/protorange"
	"google.golang.org/protobuf/reflect/protoreflect"

	"example.com/onceboard/internal/replay"
	"example.com/onceboard/workflows"
)

var (
	record = flag.Bool("record", false, "save each scenario's history in testdata, unless its file exists")
	suffix = flag.String("suffix", "", "with -record, end the files' names with this, to record a changed workflow beside the old")
)

// TestRecord runs every scenario on real servers and replays what it produced.
func TestRecord(t *testing.T) {
	t.Parallel()
	for name, play := range scenarios {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			history := play(newStage(t))
			requireNothingPersonal(t, history)
			scrub(t, history)
			var file bytes.Buffer
			require.NoError(t, replay.Write(&file, history))

			saved, err := replay.Read(bytes.NewReader(file.Bytes()))
			require.NoError(t, err)
			result, err := replay.Replayer{Register: workflows.Register}.Check(t.Context(), saved)
			require.NoError(t, err)
			requirePassed(t, result)

			if *record {
				saveOnce(t, filepath.Join("testdata", name+*suffix+".json"), file.Bytes())
			}
			assert.FileExists(t, filepath.Join("testdata", name+".json"), "record it: go test ./workflows -run TestRecord -record")
		})
	}
}

// saveOnce never replaces a history: it stands for workflows that are still
// running somewhere, and recording it anew would hide that they are broken.
func saveOnce(t *testing.T, path string, content []byte) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return
	}
	require.NoError(t, err)
	_, err = file.Write(content)
	require.NoError(t, errors.Join(err, file.Close()))
	t.Logf("recorded %s", path)
}

func TestSaveOnce_KeepsTheFirstRecording(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "history.json")
	saveOnce(t, path, []byte("first"))
	saveOnce(t, path, []byte("second"))

	content, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "first", string(content))
}

// scrub removes what describes the recording machine. Replay reads none of it.
func scrub(t *testing.T, history *historypb.History) {
	t.Helper()
	eachMessage(t, history, func(message protoreflect.Message) {
		for _, name := range []protoreflect.Name{"identity", "stack_trace", "binary_checksum", "worker_version"} {
			if field := message.Descriptor().Fields().ByName(name); field != nil {
				message.Clear(field)
			}
		}
		if queue, ok := message.Interface().(*taskqueuepb.TaskQueue); ok && queue.GetKind() == enumspb.TASK_QUEUE_KIND_STICKY {
			queue.Name = "sticky"
		}
	})
}

func eachMessage(t *testing.T, history *historypb.History, visit func(protoreflect.Message)) {
	t.Helper()
	require.NoError(t, protorange.Range(history.ProtoReflect(), func(path protopath.Values) error {
		if message, ok := path.Index(-1).Value.Interface().(protoreflect.Message); ok {
			visit(message)
		}
		return nil
	}))
}
