// Package e2e tests Onceboard as its users run it: through the built binary,
// on real servers.
package e2e

import (
	"flag"
	"testing"

	"example.com/onceboard/internal/testkit"
)

func TestMain(m *testing.M) {
	// These tests mostly wait for leases and timeouts, so more of them than
	// there are cores can run at once. A -parallel that is given still wins.
	if err := flag.Set("test.parallel", "8"); err != nil {
		panic(err)
	}
	testkit.Main(m)
}
