package main

import (
	"context"
	"errors"
	"log"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const progressInterval = 20 * time.Second

// A campaign is one run.
type campaign struct {
	options
	*rig
	client  *client
	journal *journal
	arrived atomic.Int64
	strikes tally
}

// conduct runs a campaign. An error means that it could not be carried out; a
// broken promise is in the result.
func conduct(ctx context.Context, opts options, dir string) (_ result, err error) {
	r := &rig{}
	defer func() { err = errors.Join(err, r.close()) }()
	if err := r.start(ctx, opts, dir); err != nil {
		return result{}, err
	}
	c := &campaign{options: opts, rig: r, journal: &journal{}}
	c.client = newClient(r.serves, r.operatorKey, opts.patience)

	began := time.Now()
	log.Print("the storm begins")
	if err := c.storm(ctx); err != nil {
		return result{}, err
	}
	stormed := time.Now()
	log.Print("the faults are over; settling")
	e := &evidence{journal: c.journal}
	if e.unsettled, err = c.settle(ctx); err != nil {
		return result{}, err
	}
	settled := time.Now()
	log.Print("reading what stands")
	if err := c.gather(ctx, e); err != nil {
		return result{}, err
	}
	log.Print("repeating every request and every provider's event")
	if e.encore, err = c.repeatEverything(ctx); err != nil {
		return result{}, err
	}
	if err := c.gatherTraces(ctx, e); err != nil {
		return result{}, err
	}
	return result{
		options: opts, evidence: e, strikes: c.strikes.snapshot(), outcomes: judge(e),
		storm: stormed.Sub(began), settling: settled.Sub(stormed), checking: time.Since(settled),
	}, ctx.Err()
}

// storm returns when every fault has struck and every customer is finished.
func (c *campaign) storm(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go c.logProgress(ctx)

	faults, faultsCtx := errgroup.WithContext(ctx)
	for i, l := range lanes() {
		faults.Go(func() error { return c.runLane(faultsCtx, uint64(i), l) })
	}
	var faultsOver atomic.Bool
	var customers sync.WaitGroup
	customers.Go(func() { c.admit(ctx, &customers, faultsOver.Load) })
	err := faults.Wait()
	if err == nil {
		err = c.runLane(ctx, uint64(len(lanes())), lastingFaults())
	}
	if faultsOver.Store(true); err != nil {
		cancel()
	}
	customers.Wait()
	return errors.Join(err, ctx.Err())
}

// admit lets customers in at a steady pace, so that every fault meets work under way.
func (c *campaign) admit(ctx context.Context, customers *sync.WaitGroup, faultsOver func() bool) {
	room := make(chan struct{}, c.crowd)
	for n := 0; (n < c.customers || !faultsOver()) && sleep(ctx, c.arrival); n++ {
		room <- struct{}{}
		c.arrived.Add(1)
		customers.Go(func() {
			defer func() { <-room }()
			c.journal.add(c.visit(ctx, newScript(c.seed, n)))
		})
	}
}

func (c *campaign) logProgress(ctx context.Context) {
	for sleep(ctx, progressInterval) {
		log.Printf("%d customers have arrived and %d are finished; %d faults have struck",
			c.arrived.Load(), len(c.journal.all()), total(c.strikes.snapshot()))
	}
}
