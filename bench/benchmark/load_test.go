package main

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestLoad_RunsEachJobOnceAndSoManyAtATime(t *testing.T) {
	const concurrency = 8
	var runs [100]atomic.Int32
	var together sync.WaitGroup
	together.Add(concurrency)
	_, err := load{concurrency: concurrency, count: len(runs)}.run(t.Context(), func(_ context.Context, number int) error {
		if number < concurrency {
			together.Done()
			together.Wait()
		}
		runs[number].Add(1)
		return nil
	})
	require.NoError(t, err)
	for i := range runs {
		require.EqualValues(t, 1, runs[i].Load())
	}
}

func TestLoad_GoesOnPastItsCountUntilTheDurationIsOver(t *testing.T) {
	const duration = 30 * time.Millisecond
	elapsed, err := load{concurrency: 1, count: 1, duration: duration}.run(t.Context(), func(context.Context, int) error { return nil })
	require.NoError(t, err)
	require.GreaterOrEqual(t, elapsed, duration)
}

func TestLoad_OneFailureFailsTheWhole(t *testing.T) {
	refused := errors.New("refused")
	_, err := load{concurrency: 4, count: 1, duration: time.Hour}.run(t.Context(), func(_ context.Context, number int) error {
		if number == 50 {
			return refused
		}
		return nil
	})
	require.ErrorIs(t, err, refused)
}
