package compat

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/testkit"
)

// shell runs the binary in a directory of its own, with no settings but those it is given.
type shell struct {
	t     *testing.T
	dir   string
	env   []string
	stdin string
}

func newShell(t *testing.T) shell {
	t.Helper()
	dir := t.TempDir()
	return shell{t: t, dir: dir, env: []string{"HOME=" + dir, "TZ=UTC", "GORACE=atexit_sleep_ms=0 halt_on_error=1"}}
}

func (s shell) with(env ...string) shell {
	s.env = slices.Concat(s.env, env)
	return s
}

func (s shell) reading(stdin string) shell {
	s.stdin = stdin
	return s
}

func (s shell) command(args ...string) *exec.Cmd {
	cmd := exec.Command(testkit.Binary(s.t), args...)
	cmd.Dir, cmd.Env, cmd.Stdin = s.dir, s.env, strings.NewReader(s.stdin)
	return cmd
}

func (s shell) run(args ...string) (stdout []byte, stderr string, status int) {
	s.t.Helper()
	var notices bytes.Buffer
	cmd := s.command(args...)
	cmd.Stderr = &notices
	stdout, err := cmd.Output()
	require.NotNil(s.t, cmd.ProcessState, err)
	return stdout, notices.String(), cmd.ProcessState.ExitCode()
}

// ok runs a command that must succeed, and returns its output.
func (s shell) ok(args ...string) []byte {
	s.t.Helper()
	stdout, stderr, status := s.run(args...)
	require.Zero(s.t, status, "onceboard %s\n%s%s", args, stdout, stderr)
	return stdout
}

// json is ok for a line whose words hold no spaces, with --json.
func (s shell) json(line string) []byte {
	s.t.Helper()
	return s.ok(append(strings.Fields(line), "--json")...)
}

// spawn runs a process until stop is called or the test ends. It must log no error.
func (s shell) spawn(args ...string) (log func() string, stop func()) {
	s.t.Helper()
	file, err := os.Create(filepath.Join(s.t.TempDir(), "log"))
	require.NoError(s.t, err)
	defer file.Close()
	log = func() string {
		text, _ := os.ReadFile(file.Name())
		return string(text)
	}
	cmd := s.command(args...)
	cmd.Stderr = file
	require.NoError(s.t, cmd.Start())
	stop = sync.OnceFunc(func() {
		assert.NoError(s.t, cmd.Process.Signal(syscall.SIGTERM))
		assert.NoError(s.t, cmd.Wait())
		assert.NotContains(s.t, log(), `"level":"error"`)
		if s.t.Failed() {
			s.t.Logf("the log of %s:\n%s", args, log())
		}
	})
	s.t.Cleanup(stop)
	return log, stop
}
