package compat

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/enums/v1"

	"example.com/onceboard/internal/replay"
)

var newRelease = flag.String("release", "", "record this version as a release, such as v1.1.0")

// TestRecord makes a release's folder, and keeps it only if this version passes with it.
// Without -release it checks no more than that a release cannot be recorded twice.
func TestRecord(t *testing.T) {
	if *newRelease == "" {
		_, err := folderFor("v1.0.0")
		require.ErrorContains(t, err, "is never edited")
		return
	}
	folder, err := folderFor(*newRelease)
	require.NoError(t, err)
	r := release(t.TempDir())
	var script []step
	require.True(t, t.Run("record", func(t *testing.T) { script = record(t, r) }))
	require.True(t, t.Run("upgrade", func(t *testing.T) {
		s := upgrade(t, r)
		for i, planned := range script {
			script[i] = s.perform(planned)
			require.Equal(t, planned.Status, script[i].Status, planned.Command)
		}
	}))
	r.write(t, scriptFile, encodeList(t, script))
	requireNothingLocal(t, r)
	require.NoError(t, os.CopyFS(folder, os.DirFS(string(r))))
}

func folderFor(version string) (string, error) {
	if !regexp.MustCompile(`^v\d+\.\d+\.\d+$`).MatchString(version) {
		return "", fmt.Errorf("%q is not a version such as v1.1.0", version)
	}
	folder := filepath.Join("testdata", version)
	if _, err := os.Stat(folder); err == nil {
		return "", fmt.Errorf("%s exists, and a release is never edited", folder)
	}
	return folder, nil
}

func record(t *testing.T, r release) []step {
	t.Helper()
	s := &story{site: newSite(t)}
	s.tell()
	s.eventually(func(c *assert.CollectT) { require.Zero(c, s.sandbox.Deliveries().Pending) })
	for name, rows := range readTables(t, s.db) {
		require.NotEqual(t, "[]", string(rows), "the story must leave rows in %s", name)
	}
	require.Len(t, column(t, s.db, `SELECT DISTINCT status FROM onboardings`), 7)

	var answers []answer
	for _, question := range s.questions() {
		answers = append(answers, s.ask(s.manifest, question))
	}
	r.write(t, answersFile, encodeList(t, answers))
	r.write(t, dumpFile, s.dump())
	require.NoError(t, s.sandbox.Save(r.path(sandboxFile)))
	s.recordHistories(r)
	s.RecordedAt = time.Now().UTC().Truncate(time.Second)
	r.write(t, manifestFile, encode(t, s.manifest))

	r.write(t, openAPIFile, s.call("", "/openapi.json", ""))
	r.write(t, commandLineFile, currentCommandLine(t).text())
	r.write(t, namesFile, currentNames(t).text())
	r.write(t, checksumsFile, checksums(t, checkout).text())
	return s.script()
}

// The SDK names a worker, and its sticky queue, after its host.
var (
	identity    = regexp.MustCompile(`"identity":"[^"]*"`)
	stickyQueue = regexp.MustCompile(`"name":"[^"]*(","kind":"TASK_QUEUE_KIND_STICKY")`)
)

// recordHistories saves those of the workflows that are running.
func (s *story) recordHistories(r release) {
	for name, id := range s.workflowIDs() {
		described, err := s.describe(id)
		if err != nil || described.GetWorkflowExecutionInfo().GetStatus() != enums.WORKFLOW_EXECUTION_STATUS_RUNNING {
			continue
		}
		history, err := replay.Fetch(s.t.Context(), s.temporal, id, "")
		require.NoError(s.t, err)
		var indented, compact bytes.Buffer
		require.NoError(s.t, replay.Write(&indented, history))
		require.NoError(s.t, json.Compact(&compact, indented.Bytes()))
		text := identity.ReplaceAll(compact.Bytes(), []byte(`"identity":"worker"`))
		r.write(s.t, filepath.Join(historiesDir, name+".json"), stickyQueue.ReplaceAll(text, []byte(`"name":"sticky$1`)))
	}
	require.Len(s.t, r.histories(s.t), 7, "five onboardings, a deposit and an import")
}

// workflowIDs gives the latest of each holder, deposit and import a file's name.
func (s *story) workflowIDs() map[string]string {
	return decode[map[string]string](s.t, []byte(column(s.t, s.db, `
		SELECT jsonb_object_agg(name, id ORDER BY id)::text FROM (
			SELECT 'onboarding-' || h.reference AS name, o.id FROM onboardings o JOIN holders h ON h.id = o.holder_id
			UNION ALL SELECT 'deposit-' || reference, id FROM deposits
			UNION ALL SELECT 'import', id FROM imports) workflows`)[0]))
}

func requireNothingLocal(t *testing.T, r release) {
	t.Helper()
	host, err := os.Hostname()
	require.NoError(t, err)
	here, err := filepath.Abs("../..")
	require.NoError(t, err)
	local := regexp.MustCompile(`@` + regexp.QuoteMeta(host) + `|"` + regexp.QuoteMeta(host) + `:|` +
		regexp.QuoteMeta(here) + `|` + regexp.QuoteMeta(os.TempDir()))
	require.NoError(t, fs.WalkDir(os.DirFS(string(r)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			require.Empty(t, string(local.Find(r.read(t, name))), "%s names this machine", name)
		}
		return err
	}))
}
