// Package testkit gives tests real servers. Each server starts when a test first
// asks for it and is shared by the rest of that test binary. A package that uses
// one calls Main from its TestMain.
package testkit

import (
	"fmt"
	"io"
	"os"
	"sync"
	"testing"
)

var started struct {
	sync.Mutex
	servers []io.Closer
}

// Main runs the tests, stops the servers that they started, and exits.
func Main(m *testing.M) {
	status := m.Run()
	started.Lock()
	for _, server := range started.servers {
		if err := server.Close(); err != nil {
			fmt.Fprintln(os.Stderr, "testkit:", err)
			status = 1
		}
	}
	os.Exit(status)
}

func closeAtExit(server io.Closer) {
	started.Lock()
	defer started.Unlock()
	started.servers = append(started.servers, server)
}

// must returns what get returns, or fails the test.
func must[T any](t testing.TB, get func() (T, error)) T {
	t.Helper()
	value, err := get()
	if err != nil {
		t.Fatalf("testkit: %v", err)
	}
	return value
}
