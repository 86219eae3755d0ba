package main

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// A load is a closed loop: so many jobs at a time, each begun when another
// ends, until there have been count and the duration is over.
type load struct {
	concurrency, count int
	duration           time.Duration
}

func (b *bench) times(count int) load { return load{concurrency: b.concurrency, count: count} }

// run numbers the jobs from zero and returns the time from the first one's
// beginning to the last one's end. The first failure stops them all.
func (l load) run(ctx context.Context, job func(ctx context.Context, number int) error) (time.Duration, error) {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	began := time.Now()
	for range l.concurrency {
		group.Go(func() error {
			for ctx.Err() == nil {
				number := int(taken.Add(1)) - 1
				if number >= l.count && time.Since(began) >= l.duration {
					return nil
				}
				jobCtx, cancel := context.WithTimeout(ctx, patience)
				err := job(jobCtx, number)
				cancel()
				if err != nil {
					return err
				}
			}
			return context.Cause(ctx)
		})
	}
	err := group.Wait()
	return time.Since(began), err
}
