package testkit

import "sync"

// Together calls f(0) to f(n-1) in goroutines that are released at the same
// moment, and waits for them all. Inside f use assert: require must not be
// called outside the test's own goroutine.
func Together(n int, f func(i int)) {
	var waiting, running sync.WaitGroup
	waiting.Add(n)
	for i := range n {
		running.Go(func() {
			waiting.Done()
			waiting.Wait()
			f(i)
		})
	}
	running.Wait()
}
